"""A merchant's swaps: with a Character who cannot refuse, and in a shop (CH-15, X-21)."""

from typing import ClassVar

from msgspec.structs import replace

from game.rules.asking import ask, card_options
from game.rules.belongings import gold_option, receive, seizable
from game.rules.cards import discard, drop, in_hand, in_stock
from game.rules.catalogue import Catalogue
from game.rules.effects.fortunes import stock_refusal
from game.rules.flow import Decision, Flow, Option, Question, Verb
from game.rules.game import Context, Game
from game.rules.limits import refusal, settle
from game.rules.resolving import cautions, deed, fire
from game.rules.state import Mortal
from game.rules.stats import gain_gold, pay
from game.rules.terms import Stat
from game.rules.vocabulary import Effect


def _payments(game: Game, mortal: Mortal) -> list[Option]:
    options = card_options(game, Verb.GIVE, "Give {}", in_hand(game, mortal, mortal.objects))
    gold = Option("give:gold", Verb.GIVE, "Give 1 Gold", stat=Stat.GOLD, amount=1)
    return options + [gold] * bool(mortal.gold)


def _pick_payment(game: Game, context: Context) -> Flow[Option]:
    question = Decision(
        context.chooser, Question.GIVE_UP, "What will you give?", source=context.source
    )
    return ask(game, question, _payments(game, context.actor))


class Barter(Effect, frozen=True):
    """The actor gives the subject 1 Gold or an Object, and takes 1 Gold or an Object."""

    word: ClassVar[str] = "barter"

    def takings(self, game: Game, context: Context) -> list[Option]:
        other = context.subject
        return seizable(game, context.actor, other.objects) + [gold_option(1)] * bool(other.gold)

    def run(self, game: Game, context: Context) -> Flow[None]:
        trader, other = context.actor, context.subject
        if self.idle(game, context):
            return
        prompt = f"What will you take from {game.who(other)}?"
        question = Decision(context.chooser, Question.STEAL, prompt, source=context.source)
        taken = yield from ask(game, question, self.takings(game, context))
        given = yield from _pick_payment(game, context)
        yield from fire(game, trader, deed("take", other))
        for choice, giver, taker in ((taken, other, trader), (given, trader, other)):
            yield from pay(giver, choice.amount)
            yield from gain_gold(game, taker, choice.amount)
            if choice.card and refusal(game, taker, choice.card):
                yield from drop(game, giver, choice.card)
            elif choice.card:
                yield from receive(game, taker, choice.card, giver)
        yield from settle(game, trader, other)

    def idle(self, game: Game, context: Context) -> str:
        if context.actor is context.subject or not _payments(game, context.actor):
            return "You have nothing to give."
        anything = any(not option.barred for option in self.takings(game, context))
        return "" if anything else "They have nothing that you could take."

    def cautions(self, game: Game, context: Context) -> list[str]:
        return cautions(game, context.actor, deed("take", context.subject))

    def describe(self, catalogue: Catalogue) -> str:
        return "give them 1 Gold or an Object, and take 1 Gold or an Object"


class Haggle(Effect, frozen=True):
    """At `shopping`: discard 1 Gold or an Object to take any one ware that is in stock."""

    word: ClassVar[str] = "haggle"

    def wares(self, game: Game, context: Context) -> list[Option]:
        wares = context.occasion.cards if context.occasion else ()
        options = card_options(game, Verb.TAKE, "Take {}", wares)
        return [replace(o, barred=stock_refusal(game, context.subject, o.card)) for o in options]

    def run(self, game: Game, context: Context) -> Flow[None]:
        mortal = context.subject
        if self.idle(game, context):
            return
        question = Decision(context.chooser, Question.STEAL, "Which ware?", source=context.source)
        ware = yield from ask(game, question, self.wares(game, context))
        given = yield from _pick_payment(game, context)
        yield from pay(mortal, given.amount)
        if given.card:
            yield from discard(game, given.card, mortal)
        yield from receive(game, mortal, in_stock(game, ware.card)[0])
        yield from settle(game, mortal)

    def idle(self, game: Game, context: Context) -> str:
        if not _payments(game, context.subject):
            return "You have nothing to give."
        return (
            ""
            if any(not ware.barred for ware in self.wares(game, context))
            else "Nothing is in stock."
        )

    def describe(self, catalogue: Catalogue) -> str:
        return "discard 1 Gold or an Object to take any one ware"
