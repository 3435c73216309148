"""Whether to go underground, which way to go there, and when to come out."""

from game.bots.kit import keeping
from game.bots.lair import weights
from game.bots.lair.dens import holds_a_talisman, visiting
from game.bots.lair.outfit import fit, sated, ways_in
from game.bots.lair.routes import rolling_on
from game.bots.landings import unseen_card
from game.bots.outlook import Outlook
from game.bots.roads import FACES
from game.bots.weights import WORTH_THE_BOTHER
from game.rules.lair.entrances import GoIn


def _rounded(figure: float, grain: float) -> float:
    return round(figure / grain) * grain


def toll(outlook: Outlook) -> float:
    """What each turn underground costs."""
    style = outlook.style
    if sated(outlook) or not style.lingers:
        if outlook.ready or outlook.pressed:
            return max(weights.TURN_IN_HASTE, style.turn_without_a_talisman)
        if outlook.strong_enough:
            return style.turn_without_a_talisman
    forgone = style.turn_outside - unseen_card(outlook, outlook.atlas.caves.tunnel)
    forgone = max(weights.LEAST_TURN, forgone)
    if style.lingers:
        hope = max((outlook.promise(hazard) for _, hazard in outlook.ways), default=0.0)
        forgone += weights.GROWING_HASTE * max(0.0, hope - style.ready)
    return _rounded(forgone, weights.GRAIN_OF_A_TURN)


def _rolling(outlook: Outlook) -> dict[str, float]:
    if outlook.tunnels is None:
        caves, cost = outlook.atlas.caves, toll(outlook)
        ends = tuple(_rounded(_den(outlook, den, cost), weights.GRAIN) for den in caves.dens)
        outlook.tunnels = rolling_on(caves, outlook.prowess.reach, ends, cost, _landings(outlook))
    return outlook.tunnels


def _landings(outlook: Outlook) -> tuple[str, ...]:
    """Where a den would leave us (L-30)."""
    caves, cards_on = outlook.atlas.caves, outlook.game.cards_on
    marked = [space for space in caves.faces if cards_on(space) and space not in caves.dens]
    return tuple(marked or filter(None, [caves.entrance]))


def _den(outlook: Outlook, den: str, cost: float) -> float:
    """No spoils make up for a turn to one who wants to get out, or they would never go."""
    found = visiting(outlook, den)
    if sated(outlook):
        wanted = holds_a_talisman(outlook, den) and not outlook.has_talisman
        return found if wanted else min(found, weights.SPOILS_ON_THE_WAY_OUT * cost)
    further = outlook.style.further_dens - 1
    return found + further * max(0.0, found) - weights.TURNS_AFTER_A_DEN * cost


def promise(outlook: Outlook, space: str) -> float:
    """The worth of ending a turn on a space underground, against that of being outside."""
    caves = outlook.atlas.caves
    if space in caves.dens:
        onward = max((promise(outlook, landing) for landing in _landings(outlook)), default=0.0)
        return _den(outlook, space, toll(outlook)) - visiting(outlook, space) + min(0.0, onward)
    found = _rolling(outlook)[space]
    return max(found, -toll(outlook)) if space in caves.exits else found


def headway(outlook: Outlook, space: str) -> float:
    """The toll allows for a card in every turn, so no card is a reason to put off a den or door."""
    place = outlook.game.catalogue.spaces[space]
    if place.kind.draw or not place.faces:
        return 0.0
    return max(0.0, unseen_card(outlook, outlook.atlas.caves.tunnel))


def coming_out(outlook: Outlook) -> float:
    """What is gained by taking the way out that we stand on, rather than rolling."""
    return -toll(outlook) - _rolling(outlook)[outlook.me.space]


def going_in(outlook: Outlook, way: GoIn) -> float:
    """It asks more than staying in does, so nobody turns round at the door."""
    if not fit(outlook) or _race_looms(outlook):
        return 0.0
    mounts = sum(keeping(outlook, card) for card in way.mounts(outlook.game, outlook.me))
    return _rolling(outlook)[way.to] - weights.GOING_IN - weights.MOUNT_LEFT * mounts


def _race_looms(outlook: Outlook) -> bool:
    """Whether a rival is a move from the last stretch, which would only call us out again."""
    atlas = outlook.atlas
    near = [r for r in outlook.rivals if atlas.roads.between(r.space, atlas.gateway)[0] in FACES]
    return any(outlook.of(rival).ready for rival in near)


def expeditions(outlook: Outlook) -> list[tuple[str, float]]:
    """The ways in that are near, and their pull."""
    game, atlas = outlook.game, outlook.atlas
    near = [
        (space, going_in(outlook, atlas.caves.ways_in[game.card(card).id]))
        for space, card in ways_in(outlook)
        if atlas.roads.between(outlook.me.space, space)[0] <= weights.FURTHEST_WAY_IN
    ]
    return [
        (space, gain + outlook.style.pull_of_a_way_in)
        for space, gain in near
        if gain > WORTH_THE_BOTHER
    ]
