"""What each side of a fight adds to its die, and the gear that it can use (B-33, B-34)."""

from itertools import combinations

from msgspec.structs import replace

from game.rules.cards import distinct
from game.rules.game import Game
from game.rules.queries import (
    Term,
    add_up,
    breakdown,
    granted,
    measure,
    modified,
    modifiers,
    shape,
    unaided,
    works,
)
from game.rules.state import Fight, Mortal, Side
from game.rules.terms import Card, Query, Source, Stat, Tag
from game.rules.vocabulary import Grant, Trigger


def terms(game: Game, fight: Fight, side: Side, mortal: Mortal) -> list[Term]:
    """The parts of a side's score. `mortal` is that side, or for creatures their opponent."""
    boosts = []
    for boost in side.boosts:
        boosts.append(Term(boost.source, measure(game, mortal, boost.by)))
    if rival := mortal if side.seat is None else game.mortal(fight.against(side).seat):
        for sapped in modifiers(game, rival, Query.WEAKEN, fight=fight):
            boosts.append(Term(sapped.source, -sapped.amount))
    if side.seat is None:
        foes = [Term(foe.source, foe.might) for foe in side.foes]
        # A creature that is shot at fights on its own space.
        lair = game.lies_on(foes[0].source) if foes and fight.first.shooting else ""
        there = replace(mortal, space=lair) if lair else mortal
        return foes + modifiers(game, there, Query.CREATURE_SCORE, fight=fight) + boosts
    if side.fixed is not None:
        return [Term("", side.fixed, "Strength"), *boosts]
    found = breakdown(game, mortal, side.stat or fight.stat, fight)
    if fight.stat is Stat.CRAFT:
        found += modifiers(game, mortal, Query.PSYCHIC_CRAFT, fight=fight)
    elif not (side.shooting or side.stat) and (
        bonuses := modifiers(game, mortal, Query.COMBAT_STRENGTH, fight=fight)
    ):
        weapons = in_hands(game, fight, side, mortal)
        found += [t for t in bonuses if t.source in weapons or not is_weapon(game, t.source)]
    if fight.bare:
        found = [term for term in found if not unaided(game, fight, mortal, term.source)]
    return found + boosts


def in_hands(game: Game, fight: Fight, side: Side, mortal: Mortal) -> list[Card]:
    """Their weapons. Until those are picked, they are taken to be the best."""
    return loadouts(game, fight, mortal)[0] if side.weapons is None else side.weapons


def dice_for(game: Game, fight: Fight, side: Side, mortal: Mortal) -> int:
    """How many dice the side rolls, to count the highest."""
    if side.helpless:
        return 0
    if side.shooting or fight.stat is Stat.CRAFT:
        return 1
    query = Query.CREATURE_DICE if side.seat is None else Query.COMBAT_DICE
    return max(1, 1 + modified(game, mortal, query, fight=fight))


def is_weapon(game: Game, source: str) -> bool:
    return game.is_card(source) and Tag.WEAPON in game.card(source).tags


def _usable(game: Game, fight: Fight, mortal: Mortal, card: Card) -> bool:
    side = fight.side_of(mortal.seat)
    face = game.card(card)
    if fight.bare or (side and side.disarmed) or not works(game, mortal, face, fight):
        return False
    return Tag.FITS_ANYONE in face.tags or not granted(
        game, mortal, Query.CANNOT_WIELD, card, fight=fight
    )


def loadouts(game: Game, fight: Fight, mortal: Mortal) -> list[list[Card]]:
    """The ways to take up weapons that differ in effect, the strongest first."""
    side = fight.side_of(mortal.seat)
    if not mortal.objects or fight.stat is Stat.CRAFT or (side and (side.shooting or side.stat)):
        return [[]]
    weapons = [c for c in mortal.objects if is_weapon(game, c) and _usable(game, fight, mortal, c)]
    if len(weapons) < 2:
        return [weapons]
    hands = 1 + modified(game, mortal, Query.WEAPONS, fight=fight)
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


def armour(game: Game, fight: Fight, mortal: Mortal, weapons: list[Card]) -> Source:
    """The best means that `mortal` has beside `weapons` to save a Life in this fight, if any."""
    physical = fight.stat is Stat.STRENGTH or fight.armoured
    hands = len(weapons)
    for weapon in weapons:
        hands += Tag.TWO_HANDED in game.card(weapon).tags
    usable = [
        card
        for card in mortal.objects
        if game.card(card).saves_on
        and (physical or Tag.PSYCHIC_ARMOUR in game.card(card).tags)
        and not (hands > 1 and Tag.OFF_HAND in game.card(card).tags)
        and _usable(game, fight, mortal, card)
    ]
    if physical and game.character(mortal).saves_on and not mortal.toad_turns:
        usable.append(shape(game, mortal))
    if not usable or granted(game, mortal, Query.NO_ARMOUR, fight=fight):
        return ""
    return min(usable, key=lambda means: needed_to_save(game, fight, mortal, means))


def needed_to_save(game: Game, fight: Fight, mortal: Mortal, means: Source) -> int:
    wearer = game.card(means) if game.is_card(means) else game.character(mortal)
    bonus = add_up(modifiers(game, mortal, Query.SAVE_BONUS, fight=fight, card=means))
    return max(1, wearer.saves_on - bonus)
