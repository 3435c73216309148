"""The two ways of moving on the main board: by a die, and a step at a time along a path."""

from typing import ClassVar

from msgspec.structs import replace

from game.rules import events
from game.rules.asking import roll
from game.rules.deciding import decide
from game.rules.flow import Decision, Flow, Option, Question, Roll, Verb, passing
from game.rules.forecast import (
    move_warnings,
    standing_on,
)
from game.rules.game import Context, Game, Occasion
from game.rules.onlookers import open_to_divinities
from game.rules.queries import Term, granted, modifiers
from game.rules.resolving import fire
from game.rules.roads import destinations, step_option
from game.rules.scopes import end_turn
from game.rules.state import Mortal
from game.rules.statuses import end_statuses
from game.rules.terms import Moment, Query
from game.rules.travel import walk
from game.rules.vocabulary import Movement

UNALTERABLE = "unalterable move"
"""Noted among a turn's uses when its roll to move was a roll to escape (X-11)."""


def roll_prompt(occasion: Occasion) -> str:
    return f"You rolled {sum(occasion.dice)}."


def after_move_roll(game: Game, mortal: Mortal, occasion: Occasion) -> Flow[None]:
    yield from fire(game, mortal, occasion)
    if game.divine:
        prompt = f"The {game.character(mortal).name} has rolled {occasion.count} to move."
        yield from open_to_divinities(game, occasion, prompt)


class ByDie(Movement, frozen=True):
    """Roll a die and go exactly that far along the roads (B-08, B-18, BS-24)."""

    word: ClassVar[str] = "die"
    counts_steps: ClassVar[bool] = True

    def rolls(self, game: Game, mortal: Mortal) -> bool:
        fixed = game.state.turn.distance or granted(game, mortal, Query.SLOWED)
        return not fixed or bool(modifiers(game, mortal, Query.ESCAPE_ROLL))

    def move(self, game: Game, mortal: Mortal) -> Flow[None]:
        turn, seat = game.state.turn, mortal.seat
        dice: tuple[int, ...] = ()
        if Query.ESCAPE_ROLL in mortal.ears and (
            held := modifiers(game, mortal, Query.ESCAPE_ROLL)
        ):
            dice = ((yield from _break_free(game, mortal, held[0])),)
        elif not (turn.distance or granted(game, mortal, Query.SLOWED)):
            dice = yield from roll(Roll(seat, turn.move_dice, "to move"))
        occasion = Occasion(Moment.AFTER_MOVE_ROLL, seat, count=sum(dice), dice=dice)
        alterable = dice and UNALTERABLE not in turn.uses
        if alterable and (game.divine or occasion.moment in mortal.ears):
            yield from after_move_roll(game, mortal, occasion)
        slowed = ""

        def options() -> list[Option]:
            nonlocal slowed
            slowed = granted(game, mortal, Query.SLOWED)
            return destinations(game, mortal, 1 if slowed else occasion.count or turn.distance or 1)

        def prompt() -> str:
            if slowed:
                return f"Move one step: {game.name(slowed)}."
            return roll_prompt(occasion) if dice else f"Move {turn.distance}."

        # What alters the roll is offered beside the destinations, so that both are seen at once.
        question = Decision(seat, Question.MOVE, "", occasion=occasion if alterable else None)
        context = Context.of(mortal, mortal.space, free=True)
        choice = yield from decide(game, context, question, options, prompt=prompt)
        turn.moved_by_die = bool(dice)
        yield from walk(game, mortal, choice.path)


def _break_free(game: Game, mortal: Mortal, hold: Term) -> Flow[int]:
    """The roll to escape, which is also the roll to move."""
    source, needed = hold.source, hold.amount
    purpose = f"to break free on {needed} or more"
    request = Roll(mortal.seat, 1, purpose, source, passes=(needed, 6), deed="break free")
    (die,) = yield from roll(request)
    free = die >= needed
    yield events.Resulted(mortal.seat, source, die, words="free" if free else "still held")
    if not free:
        end_turn(game, mortal)
    yield from end_statuses(game, mortal, lambda lasting: f"status:{lasting.status}" == source)
    game.state.turn.uses[UNALTERABLE] = 1
    return die


class ByPath(Movement, frozen=True):
    """One space a turn: onward once this one is cleared, or back (B-14 to B-17, B-57)."""

    word: ClassVar[str] = "path"
    halts: ClassVar[bool] = True

    def move(self, game: Game, mortal: Mortal) -> Flow[None]:
        question = Decision(mortal.seat, Question.MOVE, "Move one space.")
        context = Context.of(mortal, mortal.space, free=True)
        choice = yield from decide(game, context, question, lambda: _steps(game, mortal))
        if choice.path:
            mortal.retreating = choice.verb is Verb.RETREAT
            yield from walk(game, mortal, choice.path)
        elif choice.verb is Verb.PASS and game.space_of(mortal).onward:
            end_turn(game, mortal)


def _steps(game: Game, mortal: Mortal) -> list[Option]:
    here = game.space_of(mortal)
    if not here.onward and not here.roads:
        return []
    back = [step_option(game, mortal, (to,), Verb.RETREAT) for to in here.back]
    if mortal.retreating and back:
        return back
    if not mortal.cleared:
        warnings = move_warnings(game, mortal, (here.id,))
        label = f"Face {game.catalogue.the(here.id)} again"
        return [Option(here.id, Verb.GO, label, space=here.id, warnings=warnings), *back]
    ways = [step_option(game, mortal, (to,)) for to in here.onward + here.roads]
    for number, way in enumerate(list(ways)):
        if cause := granted(game, standing_on(mortal, way.space), Query.NO_ENTRY):
            ways[number] = replace(way, barred=f"The way is shut: {game.name(cause)}.")
            back = [*back, passing("Wait here")]
    return ways + back
