"""What is known to wait on a space, for warnings and for whoever weighs a move."""

from msgspec.structs import replace

from game.rules.game import Context, Game, Occasion
from game.rules.queries import active, granted
from game.rules.resolving import DEATH_WARNING, cautions, lives_at_risk, warnings
from game.rules.state import Mortal
from game.rules.terms import Card, Moment, Query, Travel
from game.rules.travel import borders, guard_between, leaving
from game.rules.vocabulary import WARNS, Trigger

_FEWEST_SAFE_LIVES = 4
"""No one move is worth a warning to a Character with this many Lives."""


def standing_on(mortal: Mortal, space: str) -> Mortal:
    """`mortal` as if on `space`, to put queries to. Its lists are shared: change nothing."""
    return mortal if mortal.space == space else replace(mortal, space=space, ordeal=None)


def enemy_groups(game: Game, cards: list[Card]) -> list[list[Card]]:
    """The Enemies among `cards`, as the groups that fight as one, in order (B-31)."""
    groups: dict[tuple[int, str, Card], list[Card]] = {}
    for card in cards:
        face = game.card(card)
        if face.is_enemy:
            groups.setdefault(
                (face.number, face.fights_with, card if face.alone else ""), []
            ).append(card)
    return [groups[key] for key in sorted(groups)]


def joining(game: Game, card: Card, space: str) -> list[Card]:
    """The Enemies on a space that would fight beside one that a Divinity plays there (D-37)."""
    fought = game.state.turn.outermost.fought
    fresh = [other for other in game.cards_on(space) if other != card and other not in fought]
    return next((group[1:] for group in enemy_groups(game, [card, *fresh]) if card in group), [])


def landing_risk(game: Game, mortal: Mortal, space: str) -> int:
    """The most Lives that what is in plain sight could cost on landing there."""
    there = standing_on(mortal, space)
    cards = [] if game.catalogue.spaces[space].kind.hoard else game.cards_on(space)
    enemies = cards and any(game.card(card).is_enemy for card in cards)
    risk = 1 if enemies and not granted(game, there, Query.NO_ENEMIES) else 0
    for source, trait in active(game, there, Moment.LANDED):
        if isinstance(trait, Trigger):
            risk += lives_at_risk(game, trait.effects, Context.of(there, source))
    for card in cards:
        if meeting := game.card(card).on_meet:
            risk += lives_at_risk(game, meeting, Context.of(there, card))
    text = game.catalogue.spaces[space].kind.on_visit
    if text and not granted(game, there, Query.SAFE):
        risk += lives_at_risk(game, text, Context.of(there, space))
    return risk


def landing_warnings(game: Game, mortal: Mortal, space: str) -> tuple[str, ...]:
    frail = mortal.lives < _FEWEST_SAFE_LIVES
    found = [DEATH_WARNING] if frail and landing_risk(game, mortal, space) >= mortal.lives else []
    if space in game.catalogue.traits.get(WARNS, ()) or mortal.statuses:
        for moment in (Moment.LANDED, Moment.BEFORE_ENCOUNTER):
            found += cautions(game, standing_on(mortal, space), Occasion(moment, mortal.seat))
    return tuple(found)


def move_warnings(game: Game, mortal: Mortal, path: tuple[str, ...]) -> tuple[str, ...]:
    found = list(landing_warnings(game, mortal, path[-1]))
    for start, end in borders(game.catalogue, mortal.space, path):
        there = standing_on(mortal, start)
        if border := leaving(game, there, end, Travel.WALK, willing=True):
            found += cautions(game, there, border)
        if guard := guard_between(game, start, end):
            found += warnings(game, guard.effects, Context.of(there, start))
            found.append(f"You must get past {guard.name}.")
    return tuple(dict.fromkeys(found)) if found else ()
