"""Effects made of other effects: conditions, routines, and those that reach many."""

from collections.abc import Mapping
from typing import ClassVar

from msgspec.structs import replace

from game.rules import events
from game.rules.asking import ask
from game.rules.cards import unbound
from game.rules.catalogue import Catalogue
from game.rules.definitions import Routine
from game.rules.flow import Decision, Flow, Option, Question, Verb
from game.rules.game import Context, Game
from game.rules.lazily import lazily
from game.rules.limits import settle
from game.rules.queries import granted, holds
from game.rules.resolving import cautions, commit, deed, idle, lives_at_risk, run
from game.rules.scopes import acting, attempt, whole
from game.rules.state import Mortal
from game.rules.terms import PrintedId, Query, RoutineId
from game.rules.vocabulary import Effect, Effects, When, cautions_of, peril
from game.rules.wording import clause, phrase
from game.rules.words import titled


class If(Effect, frozen=True):
    """Do `then` if `when` holds, and `otherwise` if not."""

    word: ClassVar[str] = "if"
    impersonal: ClassVar[bool] = True
    when: When
    then: Effects = ()
    otherwise: Effects = ()

    def branch(self, game: Game, context: Context) -> Effects:
        return self.then if holds(game, self.when, context) else self.otherwise

    def run(self, game: Game, context: Context) -> Flow[None]:
        return run(game, self.branch(game, context), context)

    def idle(self, game: Game, context: Context) -> str:
        if branch := self.branch(game, context):
            return idle(game, branch, context)
        return (
            f"Only if {clause(game.catalogue, self.when)}." if self.then else "It would do nothing."
        )

    def lives_at_risk(self, game: Game, context: Context) -> int:
        return lives_at_risk(game, self.branch(game, context), context)

    @lazily
    def peril(self) -> int:
        return max(peril(self.then), peril(self.otherwise))

    def cautions(self, game: Game, context: Context) -> list[str]:
        return cautions_of(game, self.branch(game, context), context)

    @lazily
    def cautious(self) -> bool:
        return any(effect.cautious for effect in self.nested)

    def describe(self, catalogue: Catalogue) -> str:
        condition = clause(catalogue, self.when)
        if not self.then:
            return f"unless {condition}, {phrase(catalogue, self.otherwise)}"
        text = f"if {condition}, {phrase(catalogue, self.then)}"
        return f"{text}; if not, {phrase(catalogue, self.otherwise)}" if self.otherwise else text


class Each(Effect, frozen=True):
    """Every Character undergoes `effects` in turn, from the subject round (R-38)."""

    word: ClassVar[str] = "each"
    effects: Effects
    in_this_region: bool = False  # only those in the subject's Region
    when: When = ()  # only those for whom this holds

    def reaches(self, game: Game, context: Context) -> list[Mortal]:
        region = game.space_of(context.subject).realm
        return [
            mortal
            for mortal in game.mortals(context.subject.seat)
            if (not self.in_this_region or game.space_of(mortal).realm == region)
            and (mortal is context.actor or not granted(game, mortal, Query.ISOLATED))
            and holds(game, self.when, Context.of(mortal, context.source))
        ]

    def run(self, game: Game, context: Context) -> Flow[None]:
        yield from whole(game, self._in_turn(game, context))
        yield from settle(game, *game.mortals())

    def _in_turn(self, game: Game, context: Context) -> Flow[None]:
        for mortal in self.reaches(game, context):
            own = Context.of(mortal, context.source)
            yield from attempt(game, (mortal.seat,), run(game, self.effects, own))

    def lives_at_risk(self, game: Game, context: Context) -> int:
        return lives_at_risk(game, self.effects, context) if holds(game, self.when, context) else 0

    @lazily
    def peril(self) -> int:
        return peril(self.effects)

    def describe(self, catalogue: Catalogue) -> str:
        where = " in this Region" if self.in_this_region else ""
        condition = f"if {clause(catalogue, self.when)}, " if self.when else ""
        return f"every Character{where}: {condition}{phrase(catalogue, self.effects)}"


class EachFollower(Effect, frozen=True):
    """Run `effects` once for each Follower, oldest first, as the card in question."""

    word: ClassVar[str] = "each_follower"
    effects: Effects

    def run(self, game: Game, context: Context) -> Flow[None]:
        for card in unbound(game, context.subject.followers):
            if card in context.subject.followers:
                yield from run(game, self.effects, replace(context, card=card))

    def describe(self, catalogue: Catalogue) -> str:
        return f"for each Follower, {phrase(catalogue, self.effects)}"


class UseRoutine(Effect, frozen=True):
    """Run the effects of a `[routine.name]` table. A `brief` use shows none of its figures."""

    word: ClassVar[str] = "routine"
    name: RoutineId  # which one
    brief: bool = False

    def run(self, game: Game, context: Context) -> Flow[None]:
        return run(game, game.catalogue.routines[self.name].effects, context)

    def idle(self, game: Game, context: Context) -> str:
        return idle(game, game.catalogue.routines[self.name].effects, context)

    def lives_at_risk(self, game: Game, context: Context) -> int:
        return lives_at_risk(game, game.catalogue.routines[self.name].effects, context)

    def cautions(self, game: Game, context: Context) -> list[str]:
        return cautions_of(game, game.catalogue.routines[self.name].effects, context)

    def spelt_out(self, routines: Mapping[str, Routine]) -> Effects:
        return routines[self.name].effects if self.name in routines else (self,)

    def figures(self, catalogue: Catalogue) -> list[str]:
        effects = () if self.brief else catalogue.routines[self.name].effects
        return [line for effect in effects for line in effect.figures(catalogue)]

    def describe(self, catalogue: Catalogue) -> str:
        routine = catalogue.routines[self.name]
        return routine.text or phrase(catalogue, routine.effects)


class Other(Effect, frozen=True):
    """The Character whom the moment concerns undergoes `effects`."""

    word: ClassVar[str] = "concerned"
    effects: Effects

    def run(self, game: Game, context: Context) -> Flow[None]:
        if other := game.mortal(context.occasion.concerned if context.occasion else None):
            theirs = replace(context, subject=other, willing=False)
            yield from acting(game, other, run(game, self.effects, theirs))

    def describe(self, catalogue: Catalogue) -> str:
        return f"that Character: {phrase(catalogue, self.effects)}"


class Aim(Effect, frozen=True):
    """The subject picks a rival, anywhere, who fits `only`, to undergo `effects`."""

    word: ClassVar[str] = "aim"
    effects: Effects
    only: When = ()

    def options(self, game: Game, context: Context) -> list[Option]:
        aims = [replace(context, subject=rival) for rival in game.rivals(context.subject)]
        return [
            Option(
                f"aim:{at.subject.character}",
                Verb.CHOOSE,
                game.character(at.subject).name,
                seat=at.subject.seat,
                effects=self.effects,
                barred=idle(game, self.effects, at),
            )
            for at in aims
            if holds(game, self.only, at)
        ]

    def run(self, game: Game, context: Context) -> Flow[None]:
        question = Decision(
            context.chooser, Question.TARGET, "Name your victim.", source=context.source
        )
        choice = yield from ask(game, question, self.options(game, context))
        if other := game.mortal(choice.seat):
            theirs = replace(context, subject=other, willing=False, free=False)
            yield from acting(game, other, run(game, self.effects, theirs))

    def idle(self, game: Game, context: Context) -> str:
        anyone = any(not option.barred for option in self.options(game, context))
        return "" if anyone else "There is nobody to name."

    def describe(self, catalogue: Catalogue) -> str:
        return f"name another Character: {phrase(catalogue, self.effects)}"


class MeetPrinted(Effect, frozen=True):
    """Meet a printed `stranger`, whose `on_meet` effects run."""

    word: ClassVar[str] = "meet"
    stranger: PrintedId

    def run(self, game: Game, context: Context) -> Flow[None]:
        source = f"printed:{self.stranger}"
        yield events.Met(context.subject.seat, source)
        yield from run(game, game.card(source).on_meet, replace(context, source=source))

    def describe(self, catalogue: Catalogue) -> str:
        return f"meet the {catalogue.printed[self.stranger].name}"


class Deed(Effect, frozen=True):
    """The actor has done the deed of this `name`, which sets off `deed` triggers such as laws."""

    word: ClassVar[str] = "deed"
    name: str

    def run(self, game: Game, context: Context) -> Flow[None]:
        return commit(game, context, deed(self.name, context.subject))

    def cautions(self, game: Game, context: Context) -> list[str]:
        return cautions(game, context.actor, deed(self.name, context.subject))

    def describe(self, catalogue: Catalogue) -> str:
        return f"commit {titled(self.name)}"


class Nothing(Effect, frozen=True):
    """Nothing happens. It keeps an option open that would otherwise be barred as pointless."""

    word: ClassVar[str] = "nothing"

    def run(self, game: Game, context: Context) -> Flow[None]:
        yield from ()

    def describe(self, catalogue: Catalogue) -> str:
        return "nothing happens"
