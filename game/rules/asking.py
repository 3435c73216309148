"""Asking a seat, and rolling dice: the two ways that a rule learns what it cannot know."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.rules import events
from game.rules.cards import distinct
from game.rules.death import resign
from game.rules.flow import Decision, Flow, Option, Roll, Verb, passing
from game.rules.game import Game
from game.rules.scopes import CutShort
from game.rules.terms import Card

NOTHING = passing("Go on")


def ask(game: Game, question: Decision, options: Iterable[Option]) -> Flow[Option]:
    """The option that the seat picks. A lone legal one is forced; with none, it is a pass."""
    legal: list[Option] = []
    barred: list[Option] = []
    for option in options:
        (barred if option.barred else legal).append(option)
    if len(legal) < 2:
        return legal[0] if legal else NOTHING
    legal.sort(key=_rank)
    barred.sort(key=_rank)
    choice: Option | None = yield replace(question, options=tuple(legal), barred=tuple(barred))
    if choice is None:
        yield from resign(game, question.seat)
        raise CutShort
    return choice


def _rank(option: Option) -> tuple[bool, bool, str]:
    return option.free, option.key == "pass", option.key


def card_options(game: Game, verb: Verb, label: str, cards: Iterable[Card]) -> list[Option]:
    """An option for each different card. `label` has a {} for its name."""
    return [
        Option(f"{verb}:{card}", verb, label.format(game.name(card)), card=card)
        for card in distinct(game, cards)
    ]


def roll(request: Roll) -> Flow[tuple[int, ...]]:
    dice: tuple[int, ...] = yield request
    yield events.Rolled(request.seat, dice, words=request.purpose)
    return dice
