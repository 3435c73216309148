"""What each side of a fight adds to its die, and the gear that it can use (B-33, B-34)."""

from itertools import combinations

from game.rules.cards import distinct
from game.rules.events import Outcome
from game.rules.game import Game
from game.rules.queries import (
    Term,
    active,
    add_up,
    breakdown,
    granted,
    measure,
    modifiers,
    unaided,
    works,
)
from game.rules.state import Fight, Mortal, Side
from game.rules.terms import Card, Query, Stat, Tag
from game.rules.vocabulary import Grant, Trigger


def terms(game: Game, fight: Fight, side: Side, mortal: Mortal) -> list[Term]:
    """The parts of a side's score. `mortal` is that side, or for creatures their opponent."""
    boosts = [Term(boost.source, measure(game, mortal, boost.by)) for boost in side.boosts]
    if side.seat is None:
        foes = [Term(foe.source, foe.might) for foe in side.foes]
        return foes + modifiers(game, mortal, Query.CREATURE_SCORE, fight=fight) + boosts
    found = breakdown(game, mortal, fight.stat)
    if fight.stat is Stat.CRAFT:
        found += modifiers(game, mortal, Query.PSYCHIC_CRAFT, fight=fight)
    else:
        bonuses = modifiers(game, mortal, Query.COMBAT_STRENGTH, fight=fight)
        weapons = side.weapons
        if weapons is None:
            weapons = loadouts(game, fight, mortal)[0]
        found += [t for t in bonuses if t.source in weapons or not _is_weapon(game, t.source)]
    return [term for term in found if not unaided(game, fight, mortal, term.source)] + boosts


def dice_for(game: Game, fight: Fight, side: Side, mortal: Mortal) -> int:
    """How many dice the side rolls, to count the highest."""
    if side.helpless:
        return 0
    if side.seat is None or fight.stat is Stat.CRAFT:
        return 1
    return max(1, 1 + add_up(modifiers(game, mortal, Query.COMBAT_DICE, fight=fight)))


def _is_weapon(game: Game, source: str) -> bool:
    return game.is_card(source) and Tag.WEAPON in game.card(source).tags


def _usable(game: Game, fight: Fight, mortal: Mortal, card: Card) -> bool:
    side = fight.side_of(mortal.seat)
    if fight.bare or (side and side.disarmed) or not works(game, mortal, game.card(card)):
        return False
    return not granted(game, mortal, Query.CANNOT_WIELD, card)


def loadouts(game: Game, fight: Fight, mortal: Mortal) -> list[list[Card]]:
    """The ways to take up weapons that differ in effect, the strongest first."""
    weapons = [c for c in mortal.objects if _is_weapon(game, c) and _usable(game, fight, mortal, c)]
    if len(weapons) < 2:
        return [weapons]
    hands = 1 + add_up(modifiers(game, mortal, Query.WEAPONS, fight=fight))
    pairable = [card for card in weapons if Tag.LONE not in game.card(card).tags]
    ways = [list(way) for way in combinations(pairable, hands)] if hands > 1 else []
    # One plain weapon is worth offering beside two only if it frees a hand for a Shield.
    if ways and armour(game, fight, mortal, ways[0]) == armour(game, fight, mortal, []):
        weapons = [card for card in weapons if card not in pairable]
    ways += [[card] for card in distinct(game, weapons)]

    bonuses = modifiers(game, mortal, Query.COMBAT_STRENGTH, fight=fight)
    by_effect: dict[tuple[int, int, str], list[Card]] = {}
    for way in ways:
        bonus = add_up([term for term in bonuses if term.source in way])
        powers = " ".join(game.card(card).id for card in way if _has_power(game, card))
        by_effect.setdefault((bonus, -len(way), powers), way)
    return [by_effect[effect] for effect in sorted(by_effect, reverse=True)]


def _has_power(game: Game, card: Card) -> bool:
    face = game.card(card)
    return Tag.TWO_HANDED in face.tags or any(isinstance(t, Trigger | Grant) for t in face.traits)


def armour(game: Game, fight: Fight, mortal: Mortal, weapons: list[Card]) -> Card:
    """The best armour that `mortal` can use beside `weapons`, if any."""
    hands = len(weapons) + sum(Tag.TWO_HANDED in game.card(card).tags for card in weapons)
    usable = [
        card
        for card in mortal.objects
        if game.card(card).saves_on
        and not (hands > 1 and Tag.OFF_HAND in game.card(card).tags)
        and _usable(game, fight, mortal, card)
    ]
    return min(usable, key=lambda card: game.card(card).saves_on, default="")


def tie_break(game: Game, fight: Fight, first: Mortal, second: Mortal | None) -> Outcome:
    """What equal scores come to. Weapons not yet picked are taken to be the best."""
    if not game.catalogue.traits.get(Query.WINS_TIES):
        return Outcome.STAND_OFF
    edges = []
    for side, mortal in ((fight.first, first), (fight.second, second)):
        found = active(game, mortal, Query.WINS_TIES, fight=fight) if mortal else []
        weapons = side.weapons
        if found and mortal and weapons is None:
            weapons = loadouts(game, fight, mortal)[0] if fight.stat is Stat.STRENGTH else []
        edges.append(any(s in (weapons or ()) or not _is_weapon(game, s) for s, _ in found))
    if edges[0] == edges[1]:
        return Outcome.STAND_OFF
    return Outcome.WON if edges[0] else Outcome.LOST
