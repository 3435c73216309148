"""What is known to wait on a space, for warnings and for whoever weighs a move."""

from msgspec.structs import replace

from game.rules.game import Context, Game
from game.rules.queries import active, granted
from game.rules.resolving import DEATH_WARNING, lives_at_risk, warnings
from game.rules.state import Mortal
from game.rules.terms import Card, Moment, Query
from game.rules.travel import guard_between
from game.rules.vocabulary import Trigger

_FEWEST_SAFE_LIVES = 4
"""No one move is worth a warning to a Character with this many Lives."""


def standing_on(mortal: Mortal, space: str) -> Mortal:
    """`mortal` as if on `space`, to put queries to. Its lists are shared: change nothing."""
    return mortal if mortal.space == space else replace(mortal, space=space, ordeal=None)


def enemy_groups(game: Game, cards: list[Card]) -> list[list[Card]]:
    """The Enemies among `cards`, as the groups that fight as one, in order (B-31)."""
    groups: dict[tuple[int, str], list[Card]] = {}
    for card in cards:
        face = game.card(card)
        if face.is_enemy:
            groups.setdefault((face.number, face.fights_with), []).append(card)
    return [groups[key] for key in sorted(groups)]


def landing_risk(game: Game, mortal: Mortal, space: str) -> int:
    """The most Lives that what is in plain sight could cost on landing there."""
    there = standing_on(mortal, space)
    cards = game.cards_on(space)
    risk = 1 if enemy_groups(game, cards) else 0
    for source, trait in active(game, there, Moment.LANDED):
        if isinstance(trait, Trigger):
            risk += lives_at_risk(game, trait.effects, Context.of(there, source))
    for card in cards:
        risk += lives_at_risk(game, game.card(card).on_meet, Context.of(there, card))
    text = game.catalogue.spaces[space].kind.on_visit
    if text and not granted(game, there, Query.SAFE):
        risk += lives_at_risk(game, text, Context.of(there, space))
    return risk


def landing_warnings(game: Game, mortal: Mortal, space: str) -> tuple[str, ...]:
    frail = mortal.lives < _FEWEST_SAFE_LIVES
    return (DEATH_WARNING,) if frail and landing_risk(game, mortal, space) >= mortal.lives else ()


def move_warnings(game: Game, mortal: Mortal, path: tuple[str, ...]) -> tuple[str, ...]:
    found = landing_warnings(game, mortal, path[-1])
    for start, end in zip((mortal.space, *path), path, strict=False):
        if guard := guard_between(game, start, end):
            context = Context.of(standing_on(mortal, start), start)
            found = found or warnings(game, guard.effects, context)
            found += (f"You must get past {guard.name}.",)
    return found
