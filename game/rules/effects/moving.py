"""Effects on moves by road, and on where cards lie."""

from typing import Annotated, ClassVar

from game.rules import events
from game.rules.asking import ask
from game.rules.cards import discard, hoarded, may_lie
from game.rules.catalogue import Catalogue
from game.rules.effects.rerolls import SETTLED
from game.rules.flow import Decision, Flow, Option, Question, Verb
from game.rules.game import Context, Game
from game.rules.influences import movement_of
from game.rules.queries import granted
from game.rules.roads import routes
from game.rules.state import Mortal
from game.rules.terms import Between, Moment, Query, SpaceId
from game.rules.travel import abandon_encounter, walk
from game.rules.vocabulary import Effect
from game.rules.words import counted, listed


class Send(Effect, frozen=True):
    """This card, or the one `in_question`, goes `to` a space, if it can lie there."""

    word: ClassVar[str] = "send"
    impersonal: ClassVar[bool] = True
    to: SpaceId
    in_question: bool = False

    def run(self, game: Game, context: Context) -> Flow[None]:
        card = context.card if self.in_question else context.source
        if not (start := game.lies_on(card)) or start == self.to:
            return
        if not may_lie(game, context.subject, card, self.to):
            return
        game.place_card(card, self.to)
        yield events.Placed(card, self.to, start=start)
        if game.catalogue.spaces[self.to].kind.hoard and not hoarded(game.card(card)):
            yield from discard(game, card)

    def describe(self, catalogue: Catalogue) -> str:
        return f"it goes to the {catalogue.name(self.to)}"


class Clear(Effect, frozen=True):
    """The subject may go on along the path from this space."""

    word: ClassVar[str] = "clear"

    def run(self, game: Game, context: Context) -> Flow[None]:
        context.subject.cleared = True
        yield from ()

    def describe(self, catalogue: Catalogue) -> str:
        return "you may go on"


def rolls_a_distance(game: Game, mortal: Mortal) -> bool:
    movement = movement_of(game, mortal)
    return game.in_own_turn(mortal) and movement.counts_steps and movement.rolls(game, mortal)


class ChangeMove(Effect, frozen=True):
    """Change the roll to move `by` an amount, to no less than 1, or `to` one. The subject picks.

    At `before_move_roll`, `to` takes the place of the roll.
    """

    word: ClassVar[str] = "change_move"
    by: tuple[Annotated[int, Between(-6, 6)], ...] = ()
    to: tuple[Annotated[int, Between(1, 12)], ...] = ()
    shorter: bool = False  # to any number below the roll

    def distances(self, context: Context) -> list[int]:
        rolled = context.occasion.count if context.occasion else 0
        shifted = [max(1, rolled + by) for by in self.by] if rolled else []
        return sorted({*shifted, *self.to, *range(1, rolled * self.shorter)} - {rolled})

    def run(self, game: Game, context: Context) -> Flow[None]:
        if self.idle(game, context) or not context.occasion:
            return
        mortal = context.subject
        options = [
            Option(f"move:{n}", Verb.CHOOSE, f"Move {n}", amount=n) for n in self.distances(context)
        ]
        question = Decision(context.chooser, Question.DISTANCE, "How far?", source=context.source)
        steps = (yield from ask(game, question, options)).amount
        if context.occasion.moment == Moment.BEFORE_MOVE_ROLL:
            game.state.turn.distance = steps
        else:
            context.occasion.count = steps
            context.occasion.used.append(SETTLED)
        yield events.Resulted(mortal.seat, context.source, steps, words=f"a move of {steps}")

    def idle(self, game: Game, context: Context) -> str:
        mortal, occasion = context.subject, context.occasion
        timely = occasion and occasion.moment in (Moment.BEFORE_MOVE_ROLL, Moment.AFTER_MOVE_ROLL)
        rolls = rolls_a_distance(game, mortal)
        return "" if timely and rolls and self.distances(context) else "There is no roll to change."

    def describe(self, catalogue: Catalogue) -> str:
        shifts = listed((f"{by:+}" for by in self.by), "or")
        ways = [f"change your roll by {shifts}"] if self.by else []
        ways += ["move less than your roll"] if self.shorter else []
        ways += [f"move {listed(map(str, self.to), 'or')}"] if self.to else []
        return listed(ways, "or")


class Shove(Effect, frozen=True):
    """Move the subject so many `steps` by road within their Region, where the chooser picks."""

    word: ClassVar[str] = "shove"
    steps: Annotated[int, Between(1, 12)]

    def options(self, game: Game, mortal: Mortal) -> list[Option]:
        spaces, region = game.catalogue.spaces, game.space_of(mortal).region
        if granted(game, mortal, Query.IMMOVABLE) or region.movement.halts:
            return []
        return [
            Option(path[-1], Verb.GO, game.name(path[-1]), space=path[-1], path=path)
            for path in routes(game.catalogue, mortal.space, self.steps)
            if all(spaces[step].region is region and not spaces[step].kind.hoard for step in path)
        ]

    def run(self, game: Game, context: Context) -> Flow[None]:
        mortal = context.subject
        prompt = f"Where does {game.who(mortal)} go?"
        question = Decision(
            context.chooser, Question.DESTINATION, prompt, source=context.source, about=mortal.seat
        )
        if path := (yield from ask(game, question, self.options(game, mortal))).path:
            yield from walk(game, mortal, path, willing=False)
            abandon_encounter(game, mortal)

    def idle(self, game: Game, context: Context) -> str:
        return "" if self.options(game, context.subject) else "There is nowhere to go."

    def describe(self, catalogue: Catalogue) -> str:
        return f"be moved {counted(self.steps, 'space')}"
