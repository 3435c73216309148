"""Asking a seat, and rolling dice: the two ways that a rule learns what it cannot know."""

from collections.abc import Iterable
from operator import attrgetter
from typing import NoReturn

from msgspec.structs import replace

from game.rules import events
from game.rules.cards import distinct
from game.rules.death import resign
from game.rules.flow import Decision, Flow, Option, Roll, Verb, passing
from game.rules.game import Game
from game.rules.scopes import CutShort
from game.rules.terms import Card

Options = tuple[Option, ...]

NOTHING = passing("Go on")
_KEY, _FREE_LAST = attrgetter("key"), attrgetter("free", "key")


def ask(game: Game, question: Decision, options: Iterable[Option]) -> Flow[Option]:
    """The option that the seat picks. A lone legal one is forced; with none, it is a pass."""
    legal, barred = ranked(options)
    if len(legal) < 2:
        return legal[0] if legal else NOTHING
    choice: Option | None = yield replace(question, options=legal, barred=barred)
    return choice or (yield from give_up(game, question.seat))


def give_up(game: Game, seat: int) -> Flow[NoReturn]:
    yield from resign(game, seat)
    raise CutShort


def ranked(options: Iterable[Option]) -> tuple[Options, Options]:
    """The legal and the barred, by key. The pass follows the rest, and free actions follow it."""
    main, passes, free, barred = [], [], [], []
    for option in options:
        if option.barred:
            barred.append(option)
        elif option.free:
            free.append(option)
        elif option.key == "pass":
            passes = [option]
        else:
            main.append(option)
    if len(main) > 1:
        main.sort(key=_KEY)
    if len(free) > 1:
        free.sort(key=_KEY)
    if len(barred) > 1:
        barred.sort(key=_FREE_LAST)
    return tuple(main + passes + free), tuple(barred)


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
