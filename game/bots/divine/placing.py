"""Where a card is worth placing: a trap on the last stretch, or a Talisman for a Servant."""

from collections.abc import Iterator

from game.bots.divine import weights
from game.bots.divine.blows import strays
from game.bots.divine.stakes import Stakes
from game.bots.landings import meeting_card
from game.bots.lures import journey
from game.bots.outlook import Outlook
from game.bots.traps import might_of
from game.rules.forecast import enemy_groups, standing_on
from game.rules.terms import Card, CardType


def traffic(stakes: Stakes) -> dict[str, dict[int, float]]:
    """For each space of the last stretch, the chance that each seat's Mortal will come to it."""
    found: dict[str, dict[int, float]] = {}
    for seat, theirs in stakes.outlooks.items():
        ways = [way for way, _ in sorted(theirs.ways, key=lambda way: -way[1].chance)]
        if theirs.inside or theirs.crowned:
            ways = [way for way in ways if theirs.me.space in (stakes.atlas.gateway, *way)]
        coming = 1.0 if seat in stakes.leaders else weights.TRAFFIC / len(stakes.outlooks)
        for rank, way in enumerate(ways):
            share = weights.OTHER_WAY / (len(ways) - 1) if rank else 1 - weights.OTHER_WAY
            for space in theirs.ahead_on(way):
                comers = found.setdefault(space, {})
                comers[seat] = comers.get(seat, 0.0) + coming * (share if len(ways) > 1 else 1)
    for seat in found.get(stakes.atlas.crown, ()):
        found[stakes.atlas.crown][seat] *= weights.CROWN_TRAFFIC
    # Of spaces that are equally good the later is taken, since it is too late to turn back there.
    return dict(reversed(found.items()))


def traps(
    stakes: Stakes, card: Card, comers: dict[str, dict[int, float]]
) -> Iterator[tuple[str, float]]:
    """Spaces, and the worth of laying `card` on each."""
    face = stakes.game.card(card)
    if strays(stakes.atlas, card) or not (face.is_enemy or face.type is CardType.STRANGER):
        return
    for space, chances in comers.items():
        found = 0.0
        for seat, chance in chances.items():
            found += chance * stakes.regard[seat] * _sprung(stakes.outlooks[seat], card, space)
        yield space, found


def _sprung(theirs: Outlook, card: Card, space: str) -> float:
    game = theirs.game
    if game.card(card).is_enemy:
        lying = game.cards_on(space)
        added = _deadliness(theirs, [*lying, card]) - _deadliness(theirs, lying)
        return -weights.LIFE_ON_THE_WAY * added
    if (key := ("trap", card)) not in theirs.known:
        theirs.known[key] = meeting_card(theirs.from_afar(), standing_on(theirs.me, space), card)
    return theirs.known[key]


def _deadliness(theirs: Outlook, cards: list[Card]) -> float:
    """Enemies on a space fight as one, so a weak one counts as the start of a deadly pile."""
    if (pile := tuple(cards)) in theirs.perils:
        return theirs.perils[pile]
    game, unhurt = theirs.game, 1.0
    growth = 0 if theirs.contending or theirs.inside else weights.GROWTH
    for group in enemy_groups(game, cards):
        footing, might = theirs.prowess.footing(group[0]), might_of(game, group)
        size = min(1.0, might / max(1, footing.lead + growth + weights.SURE_TRAP))
        odds = footing.odds(might - growth).lose
        unhurt *= 1 - footing.unsaved * (odds + weights.TRAP_BEGUN * (size - odds))
    theirs.perils[pile] = 1 - unhurt
    return 1 - unhurt


def races(stakes: Stakes, region: str) -> Iterator[tuple[str, float]]:
    """The spaces of a Region, and the worth of leaving a Talisman on each."""
    servant = stakes.servant
    if not servant or servant.has_talisman or servant.me.toad_turns:
        return
    for space in stakes.game.catalogue.spaces.values():
        if space.region.id != region or enemy_groups(stakes.game, stakes.game.cards_on(space.id)):
            continue
        speeds = {seat: _speed(theirs, space.id) for seat, theirs in stakes.outlooks.items()}
        found = sum(
            speeds[seat] * stakes.regard[seat] * theirs.talisman
            for seat, theirs in stakes.outlooks.items()
            if not theirs.has_talisman
        )
        # Nor is a race worth much if it would take all day.
        yield space.id, found / (sum(speeds.values()) + weights.SLOW_RACE**-weights.KEENNESS)


def _speed(theirs: Outlook, space: str) -> float:
    turns = journey(theirs, theirs.me.space, space) + theirs.me.missed_turns
    keen = weights.PASSER_BY if theirs.has_talisman else 1.0
    return keen / float(turns**weights.KEENNESS)
