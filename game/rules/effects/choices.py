"""Effects that offer a choice."""

from typing import Annotated, ClassVar

from msgspec import Struct
from msgspec.structs import replace

from game.rules import events
from game.rules.catalogue import Catalogue
from game.rules.deciding import decide
from game.rules.flow import Decision, Flow, Option, Question, Verb, passing
from game.rules.game import Context, Game, Occasion
from game.rules.lazily import lazily
from game.rules.queries import holds, modified
from game.rules.resolving import (
    DEATH_WARNING,
    fire,
    idle,
    lives_at_risk,
    run,
    unaffordable,
    warnings,
)
from game.rules.state import Mortal
from game.rules.stats import pay
from game.rules.terms import Between, Count, Moment, Query
from game.rules.vocabulary import Effect, Effects, When, peril
from game.rules.wording import clause, phrase
from game.rules.words import listed, sentence, slug


class Choice(Struct, frozen=True, dict=True):
    """One option of `choose`. Its key is `choose:` and its id, by default made from its label."""

    label: str  # on its button
    effects: Effects = ()  # what comes of picking it
    id: str = ""  # for scenarios and `about`
    price: Count = 0  # in Gold
    when: When = ()  # who may pick it
    refusal: str = ""  # the reason given when `when` fails
    stake: Count = 0  # Lives risked by what follows from it, such as the fight with this Enemy

    @lazily
    def key(self) -> str:
        return self.id or slug(self.label)

    @lazily
    def _plain(self) -> Option:
        key = f"choose:{self.key}"
        return Option(key, Verb.CHOOSE, self.label, cost=self.price, effects=self.effects)

    def _price(self, game: Game, mortal: Mortal) -> int:
        return max(0, self.price + modified(game, mortal, Query.PRICE, (self.key,)))

    def barred(self, game: Game, context: Context) -> str:
        if self.when and not holds(game, self.when, context):
            return self.refusal or f"Only if {clause(game.catalogue, self.when)}."
        dear = self.price and unaffordable(context.subject, self._price(game, context.subject))
        return dear or idle(game, self.effects, context)

    def option(self, game: Game, context: Context) -> Option:
        price = self.price and self._price(game, context.subject)
        barred, risks = self.barred(game, context), warnings(game, self.effects, context)
        if self.stake >= context.subject.lives > 0 and DEATH_WARNING not in risks:
            risks = (DEATH_WARNING, *risks)
        if barred or risks or price != self.price:
            return replace(self._plain, cost=price, warnings=risks, barred=barred)
        return self._plain

    def describe(self, catalogue: Catalogue) -> str:
        terms = f"if {clause(catalogue, self.when)}, " if self.when else ""
        return terms + self.deed(catalogue)

    def deed(self, catalogue: Catalogue) -> str:
        steps = [f"pay {self.price} Gold"] if self.price else []
        steps += [phrase(catalogue, self.effects)] if self.effects else []
        return " to ".join(steps) or "nothing happens"


def take_choice(game: Game, context: Context, picked: Option) -> Flow[None]:
    """Carry out the Option of a Choice."""
    mortal = context.subject
    yield events.Acted(context.chooser, context.source, words=picked.label)
    if picked.cost:
        yield from pay(mortal, picked.cost)
    if Moment.CHOSE in mortal.ears:
        topics = (picked.key.removeprefix("choose:"),)
        yield from fire(game, mortal, Occasion(Moment.CHOSE, mortal.seat, topics=topics))
    willing = context.chooser == mortal.seat
    yield from run(game, picked.effects, replace(context, willing=willing, paid=picked.cost))


class Choose(Effect, frozen=True):
    """Pick one of the `options`, or none if that is `optional`, up to so many `times`.

    With `by_subject`, the subject chooses even when another set the effect going.
    """

    word: ClassVar[str] = "choose"
    options: tuple[Choice, ...]
    optional: bool = False
    prompt: str = "Choose one."  # the question asked
    times: Annotated[int, Between(1, 9)] = 1
    different: bool = False  # no option twice
    by_subject: bool = False
    decline_warning: str = ""  # what comes of picking none

    def run(self, game: Game, context: Context) -> Flow[None]:
        def options() -> list[Option]:
            offered = [choice.option(game, context) for choice in self.options]
            if taken:
                offered = [option for option in offered if option.key not in taken]
            return offered + self._decline

        taken: list[str] = []
        if self.by_subject:
            context = replace(context, chooser=context.subject.seat)
        question = Decision(context.chooser, Question.CHOICE, self.prompt, source=context.source)
        for _ in range(self.times):
            picked = yield from decide(game, context, question, options)
            if picked.verb is not Verb.CHOOSE:
                return
            taken += [picked.key] * self.different
            yield from take_choice(game, context, picked)

    @lazily
    def _decline(self) -> list[Option]:
        risks = (self.decline_warning,) if self.decline_warning else ()
        return [replace(passing("No, thank you"), warnings=risks)] if self.optional else []

    @lazily
    def cautious(self) -> bool:
        """Its own options give their cautions."""
        return False

    def idle(self, game: Game, context: Context) -> str:
        reasons = [choice.barred(game, context) for choice in self.options]
        return reasons[0] if reasons and all(reasons) else ""

    def lives_at_risk(self, game: Game, context: Context) -> int:
        if self.optional:
            return 0
        legal = [choice for choice in self.options if not choice.barred(game, context)]
        return min((lives_at_risk(game, choice.effects, context) for choice in legal), default=0)

    @lazily
    def peril(self) -> int:
        return 0 if self.optional else max((peril(c.effects) for c in self.options), default=0)

    def figures(self, catalogue: Catalogue) -> list[str]:
        """A table that options share is given once. Tables that differ are told apart by label."""
        labels: dict[tuple[str, ...], str] = {}
        for choice in self.options:
            if lines := [line for effect in choice.effects for line in effect.figures(catalogue)]:
                labels.setdefault(tuple(lines), choice.label)
        if len(labels) == 1:
            return list(*labels)
        return [line for table, label in labels.items() for line in (f"{label}:", *table)]

    def describe(self, catalogue: Catalogue) -> str:
        texts = [choice.describe(catalogue) for choice in self.options]
        plain = all((choice.effects or choice.price) and not choice.when for choice in self.options)
        if plain and not self.optional and not any("\n" in text for text in texts):
            return listed(texts, "or")
        again = f", up to {self.times} times" * (self.times > 1)
        lines = (f"\n{c.label}: {sentence(t)}" for c, t in zip(self.options, texts, strict=True))
        return f"{'you may ' * self.optional}choose one{again}." + "".join(lines)


class May(Effect, frozen=True):
    """Offer the subject some effects, perhaps at a `price`."""

    word: ClassVar[str] = "may"
    label: str  # on its button
    effects: Effects  # what comes of accepting
    id: str = ""  # for scenarios and `about`; by default made from the label
    price: Count = 0
    when: When = ()  # who may accept
    prompt: str = "The choice is yours."  # the question asked
    decline_warning: str = ""  # what comes of declining

    @lazily
    def as_choice(self) -> Choose:
        choice = Choice(self.label, self.effects, self.id, self.price, self.when)
        return Choose(
            (choice,), optional=True, prompt=self.prompt, decline_warning=self.decline_warning
        )

    def run(self, game: Game, context: Context) -> Flow[None]:
        return self.as_choice.run(game, context)

    def idle(self, game: Game, context: Context) -> str:
        return self.as_choice.idle(game, context)

    @lazily
    def cautious(self) -> bool:
        return False

    def describe(self, catalogue: Catalogue) -> str:
        terms = f"if {clause(catalogue, self.when)}, " if self.when else ""
        return f"{terms}you may {self.as_choice.options[0].deed(catalogue)}"
