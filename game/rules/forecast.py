"""What is known to wait on a space, for warnings and for whoever weighs a move."""

from msgspec.structs import replace

from game.rules.definitions import Guard
from game.rules.game import Context, Game, Occasion
from game.rules.listeners import FOREBODES, HARMS_ON_LANDING, LANDING, warning_of
from game.rules.queries import active, granted
from game.rules.resolving import DEATH_WARNING, cautions, lives_at_risk, warnings
from game.rules.state import Mortal
from game.rules.terms import Card, Query, Travel
from game.rules.travel import borders, guard_between, leaving
from game.rules.vocabulary import WARNS, Trigger

_LANDING_KEYS = [(moment, warning_of(moment)) for moment in LANDING]
FEWEST_SAFE_LIVES = 4
"""No one move is worth a warning to a Character with this many Lives."""


def standing_on(mortal: Mortal, space: str) -> Mortal:
    """`mortal` as if on `space`, to put queries to. Its lists are shared: change nothing."""
    return mortal if mortal.space == space else replace(mortal, space=space, ordeal=None)


def _visiting(game: Game, mortal: Mortal, space: str) -> Mortal:
    """As `standing_on`, but with ears, for one who is to be asked much."""
    if mortal.space == space:
        return mortal
    there = replace(mortal, space=space, ordeal=None)
    there.ears = mortal.ears | game.catalogue.earshot.on(game.state, space)
    return there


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
    there, kind = _visiting(game, mortal, space), game.catalogue.spaces[space].kind
    risk, enemies = 0, False
    for card in () if kind.hoard else game.state.board.get(space, ()):
        face = game.catalogue.faces[card]
        enemies = enemies or face.is_enemy
        if face.on_meet:
            risk += lives_at_risk(game, face.on_meet, Context.of(there, card))
    if enemies and not granted(game, there, Query.NO_ENEMIES):
        risk += 1
    for source, trait in active(game, there, HARMS_ON_LANDING):
        if isinstance(trait, Trigger):
            risk += lives_at_risk(game, trait.effects, Context.of(there, source))
    text = kind.on_visit and lives_at_risk(game, kind.on_visit, Context.of(there, space))
    return risk + text if text and not granted(game, there, Query.SAFE) else risk


def landing_warnings(game: Game, mortal: Mortal, space: str) -> tuple[str, ...]:
    omens, board = game.catalogue.omens, game.state.board
    worst = omens[space]
    if space in board:
        for card in board[space]:
            worst += omens[card]
    if worst < mortal.lives and FOREBODES not in mortal.ears:
        return ()
    there = _visiting(game, mortal, space)
    found: tuple[str, ...] = ()
    if mortal.lives < FEWEST_SAFE_LIVES and landing_risk(game, there, space) >= mortal.lives:
        found = (DEATH_WARNING,)
    for moment, key in _LANDING_KEYS:
        if key in there.ears:
            warned = cautions(game, there, Occasion(moment, mortal.seat))
            found = tuple(dict.fromkeys([*found, *warned])) if warned else found
    return found


def guard_warning(guard: Guard) -> str:
    return f"You must get past {guard.name}."


def move_warnings(game: Game, mortal: Mortal, path: tuple[str, ...]) -> tuple[str, ...]:
    found = list(landing_warnings(game, mortal, path[-1]))
    for start, end in borders(game.catalogue, mortal.space, path):
        there = _visiting(game, mortal, start)
        if WARNS in there.ears and (border := leaving(game, there, end, Travel.WALK, willing=True)):
            found += cautions(game, there, border)
        if guard := guard_between(game, start, end):
            found += warnings(game, guard.effects, Context.of(there, start))
            found.append(guard_warning(guard))
    return tuple(dict.fromkeys(found)) if found else ()
