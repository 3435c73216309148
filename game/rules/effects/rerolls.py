"""Effects on a roll that has just been seen (X-10, X-11)."""

from typing import Annotated, ClassVar

from game.rules import events
from game.rules.asking import ask, roll
from game.rules.catalogue import Catalogue
from game.rules.flow import Decision, Flow, Option, Question, Roll, Verb
from game.rules.gambles.effects import of_a_roll
from game.rules.gambles.fights import as_it_lies
from game.rules.gambles.gamble import Gamble
from game.rules.game import Context, Game
from game.rules.resolving import fire
from game.rules.terms import Between, Moment, Stat
from game.rules.vocabulary import Effect
from game.rules.words import listed

SETTLED = "settled"
"""Noted on an Occasion whose roll has been re-rolled or changed, and so cannot be re-rolled."""


def _second_try(game: Game, context: Context, *, both_sides: bool) -> Gamble | None:
    occasion, fight, seat = context.occasion, game.state.fight, context.actor.seat
    if occasion and occasion.request:
        return of_a_roll(game, occasion.request)
    if fight and (side := fight.side_of(seat)):
        return as_it_lies(game, fight, seat, side, *[fight.against(side)] * both_sides)
    return None


class Reroll(Effect, frozen=True):
    """At `after_roll` or `after_move_roll`: roll all those dice again. The second roll stands."""

    word: ClassVar[str] = "reroll"

    def run(self, game: Game, context: Context) -> Flow[None]:
        occasion, mortal = context.occasion, context.subject
        if occasion and not self.idle(game, context):
            occasion.used.append(SETTLED)
            moving = occasion.moment == Moment.AFTER_MOVE_ROLL
            request = Roll(mortal.seat, len(occasion.dice), "to move" if moving else "again")
            occasion.dice = yield from roll(request)
            occasion.count = sum(occasion.dice)
            if moving:
                yield from fire(game, mortal, occasion)

    def idle(self, game: Game, context: Context) -> str:
        occasion = context.occasion
        fresh = occasion and occasion.dice and SETTLED not in occasion.used
        return "" if fresh else "That roll stands."

    def gamble(self, game: Game, context: Context, stat: Stat | None = None) -> Gamble | None:
        return _second_try(game, context, both_sides=False)

    def describe(self, catalogue: Catalogue) -> str:
        return "roll again"


class Shift(Effect, frozen=True):
    """At `after_roll`: change the highest die `by` one of these amounts, within 1 to 6."""

    word: ClassVar[str] = "shift"
    by: tuple[Annotated[int, Between(-5, 5)], ...]

    def faces(self, context: Context) -> list[int]:
        dice = context.occasion.dice if context.occasion else ()
        return [max(dice) + by for by in self.by if dice and by and 1 <= max(dice) + by <= 6]

    def run(self, game: Game, context: Context) -> Flow[None]:
        if not (occasion := context.occasion) or not (faces := self.faces(context)):
            return
        options = [Option(f"shift:{n}", Verb.CHOOSE, f"Make it {n}", amount=n) for n in faces]
        question = Decision(
            context.chooser, Question.RAISE, "Which way?", source=occasion.card, occasion=occasion
        )
        face = (yield from ask(game, question, options)).amount
        occasion.dice = (*sorted(occasion.dice)[:-1], face)
        occasion.count = sum(occasion.dice)
        occasion.used.append(SETTLED)
        yield events.Resulted(
            context.subject.seat, context.source, face, words=f"it counts as {face}"
        )

    def idle(self, game: Game, context: Context) -> str:
        return "" if self.faces(context) else "There is no roll to shift."

    def describe(self, catalogue: Catalogue) -> str:
        return f"shift the roll by {listed((f'{by:+}' for by in self.by), 'or')}"


class Refight(Effect, frozen=True):
    """At `fight_scored`: the result is cancelled, and both sides roll afresh."""

    word: ClassVar[str] = "refight"

    def run(self, game: Game, context: Context) -> Flow[None]:
        if context.occasion and not self.idle(game, context):
            context.occasion.count = 1
        yield from ()

    def idle(self, game: Game, context: Context) -> str:
        occasion = context.occasion
        due = occasion and occasion.moment == Moment.FIGHT_SCORED and not occasion.count
        return "" if due else "There is no result to cancel."

    def gamble(self, game: Game, context: Context, stat: Stat | None = None) -> Gamble | None:
        return _second_try(game, context, both_sides=True)

    def describe(self, catalogue: Catalogue) -> str:
        return "both sides roll again"
