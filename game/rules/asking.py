"""Asking a seat, and rolling dice: the two ways that a rule learns what it cannot know."""

from collections.abc import Iterable
from operator import attrgetter

from msgspec.structs import replace

from game.rules import events
from game.rules.cards import distinct
from game.rules.death import resign
from game.rules.flow import Decision, Flow, Option, Roll, Verb, passing
from game.rules.game import Game
from game.rules.scopes import CutShort
from game.rules.terms import Card

NOTHING = passing("Go on")
_KEY = attrgetter("key")


def ask(game: Game, question: Decision, options: Iterable[Option]) -> Flow[Option]:
    """The option that the seat picks. A lone legal one is forced; with none, it is a pass."""
    legal: list[Option] = []
    barred: list[Option] = []
    for option in options:
        (barred if option.barred else legal).append(option)
    if len(legal) < 2:
        return legal[0] if legal else NOTHING
    shut = _ranked(barred) if barred else ()
    choice: Option | None = yield replace(question, options=_ranked(legal), barred=shut)
    if choice is None:
        yield from resign(game, question.seat)
        raise CutShort
    return choice


def forced(options: list[Option]) -> Option:
    """As `ask`, of options that leave no choice."""
    for option in options:
        if not option.barred:
            return option
    return NOTHING


def _ranked(options: list[Option]) -> tuple[Option, ...]:
    """By key, but with the pass after the rest, and free actions after that."""
    options.sort(key=_KEY)
    main, passes, free = [], [], []
    for option in options:
        if option.free:
            free.append(option)
        elif option.key == "pass":
            passes.append(option)
        else:
            main.append(option)
    return tuple(main + passes + free)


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
