"""Effects made of other effects: conditions, choices, and those that reach many."""

from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace

from game.rules import events
from game.rules.cards import unbound
from game.rules.catalogue import Catalogue
from game.rules.deciding import decide
from game.rules.flow import Decision, Flow, Option, Question, Verb, passing
from game.rules.game import Context, Game, Occasion
from game.rules.limits import settle
from game.rules.queries import holds
from game.rules.resolving import fire, idle, lives_at_risk, run, unaffordable, warnings
from game.rules.scopes import attempt, whole
from game.rules.state import Mortal
from game.rules.stats import pay
from game.rules.terms import Count, Moment, RoutineId
from game.rules.vocabulary import Effect, Effects, When
from game.rules.wording import clause, phrase
from game.rules.words import listed, sentence, slug


class If(Effect, frozen=True):
    """Do `then` if `when` holds, and `otherwise` if not."""

    word: ClassVar[str] = "if"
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

    def describe(self, catalogue: Catalogue) -> str:
        condition = clause(catalogue, self.when)
        if not self.then:
            return f"unless {condition}, {phrase(catalogue, self.otherwise)}"
        text = f"if {condition}, {phrase(catalogue, self.then)}"
        return f"{text}; if not, {phrase(catalogue, self.otherwise)}" if self.otherwise else text


class Choice(Struct, frozen=True):
    """One option of `choose`. Its key is `choose:` and its id, by default made from its label."""

    label: str
    effects: Effects = ()
    id: str = ""
    price: Count = 0
    when: When = ()

    @property
    def key(self) -> str:
        return self.id or slug(self.label)

    def option(self, game: Game, context: Context) -> Option:
        barred = unaffordable(context.subject, self.price) or idle(game, self.effects, context)
        if not holds(game, self.when, context):
            barred = f"Only if {clause(game.catalogue, self.when)}."
        return Option(
            f"choose:{self.key}",
            Verb.CHOOSE,
            self.label,
            cost=self.price,
            effects=self.effects,
            warnings=warnings(game, self.effects, context),
            barred=barred,
        )

    def describe(self, catalogue: Catalogue) -> str:
        terms = f"if {clause(catalogue, self.when)}, " if self.when else ""
        return terms + self.deed(catalogue)

    def deed(self, catalogue: Catalogue) -> str:
        steps = [f"pay {self.price} Gold"] if self.price else []
        steps += [phrase(catalogue, self.effects)] if self.effects else []
        return " to ".join(steps) or "nothing happens"


class Choose(Effect, frozen=True):
    """Pick one of the `options`, or none if that is `optional`."""

    word: ClassVar[str] = "choose"
    options: tuple[Choice, ...]
    optional: bool = False
    prompt: str = "Choose one."

    def run(self, game: Game, context: Context) -> Flow[None]:
        def options() -> list[Option]:
            decline = [passing("No, thank you")] if self.optional else []
            return [choice.option(game, context) for choice in self.options] + decline

        mortal = context.subject
        question = Decision(context.chooser, Question.CHOICE, self.prompt, source=context.source)
        picked = yield from decide(game, context, question, options)
        if picked.verb is Verb.CHOOSE:
            yield events.Acted(context.chooser, context.source, words=picked.label)
            yield from pay(mortal, picked.cost)
            topics = (picked.key.removeprefix("choose:"),)
            yield from fire(game, mortal, Occasion(Moment.CHOSE, mortal.seat, topics=topics))
            yield from run(game, picked.effects, context)

    def idle(self, game: Game, context: Context) -> str:
        reasons = [choice.option(game, context).barred for choice in self.options]
        return reasons[0] if reasons and all(reasons) else ""

    def lives_at_risk(self, game: Game, context: Context) -> int:
        if self.optional:
            return 0
        legal = [choice for choice in self.options if not choice.option(game, context).barred]
        return min((lives_at_risk(game, choice.effects, context) for choice in legal), default=0)

    def describe(self, catalogue: Catalogue) -> str:
        texts = [choice.describe(catalogue) for choice in self.options]
        plain = all((choice.effects or choice.price) and not choice.when for choice in self.options)
        if plain and not self.optional and not any("\n" in text for text in texts):
            return listed(texts, "or")
        lines = (f"\n{c.label}: {sentence(t)}" for c, t in zip(self.options, texts, strict=True))
        return ("you may choose one." if self.optional else "choose one.") + "".join(lines)


class May(Effect, frozen=True):
    """Offer the subject some effects, perhaps at a `price`."""

    word: ClassVar[str] = "may"
    label: str
    effects: Effects
    id: str = ""
    price: Count = 0
    when: When = ()

    @property
    def as_choice(self) -> Choose:
        choice = Choice(self.label, self.effects, self.id, self.price, self.when)
        return Choose((choice,), optional=True, prompt="The choice is yours.")

    def run(self, game: Game, context: Context) -> Flow[None]:
        return self.as_choice.run(game, context)

    def idle(self, game: Game, context: Context) -> str:
        return self.as_choice.idle(game, context)

    def describe(self, catalogue: Catalogue) -> str:
        terms = f"if {clause(catalogue, self.when)}, " if self.when else ""
        return f"{terms}you may {self.as_choice.options[0].deed(catalogue)}"


class Each(Effect, frozen=True):
    """Every Character undergoes `effects` in turn, from the subject round (R-38)."""

    word: ClassVar[str] = "each"
    effects: Effects
    in_this_region: bool = False
    when: When = ()

    def reaches(self, game: Game, context: Context) -> list[Mortal]:
        region = game.space_of(context.subject).region
        return [
            mortal
            for mortal in game.mortals(context.subject.seat)
            if (not self.in_this_region or game.space_of(mortal).region is region)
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
    """Run the effects of a `[routine.name]` table."""

    word: ClassVar[str] = "routine"
    name: RoutineId

    def run(self, game: Game, context: Context) -> Flow[None]:
        return run(game, game.catalogue.routines[self.name].effects, context)

    def idle(self, game: Game, context: Context) -> str:
        return idle(game, game.catalogue.routines[self.name].effects, context)

    def lives_at_risk(self, game: Game, context: Context) -> int:
        return lives_at_risk(game, game.catalogue.routines[self.name].effects, context)

    def figures(self, catalogue: Catalogue) -> list[str]:
        effects = catalogue.routines[self.name].effects
        return [line for effect in effects for line in effect.figures(catalogue)]

    def describe(self, catalogue: Catalogue) -> str:
        routine = catalogue.routines[self.name]
        return routine.text or phrase(catalogue, routine.effects)
