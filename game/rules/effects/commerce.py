"""Effects that buy, sell and trade."""

from typing import ClassVar

from msgspec.structs import replace

from game.rules.asking import card_options
from game.rules.belongings import receive
from game.rules.cards import discard, in_stock, unbound
from game.rules.catalogue import Catalogue
from game.rules.deciding import decide
from game.rules.effects.fortunes import stock_refusal
from game.rules.flow import Decision, Flow, Option, Question, Verb, passing
from game.rules.game import Context, Game, Occasion
from game.rules.limits import settle
from game.rules.queries import (
    load,
    object_limit,
)
from game.rules.resolving import fire, unaffordable
from game.rules.state import Mortal
from game.rules.stats import gain_gold, pay
from game.rules.terms import CardId, Count, Moment, Query
from game.rules.trade import make_offer
from game.rules.vocabulary import Effect


class Shop(Effect, frozen=True):
    """Buy any number of `wares`, each a card from an open pile at its price in Gold (B-47)."""

    word: ClassVar[str] = "shop"
    wares: dict[CardId, Count]

    def options(self, game: Game, mortal: Mortal) -> list[Option]:
        limit = object_limit(game, mortal)
        room = None if limit is None else limit - load(game, mortal)
        options = []
        for ware, price in self.wares.items():
            face = game.card(ware)
            roomy = any(Query.ANY_LOAD in trait.keys for trait in face.traits)
            tight = room is not None and face.is_object and face.bulk > room and not roomy
            options.append(
                Option(
                    f"buy:{ware}",
                    Verb.BUY,
                    f"Buy {face.name}",
                    card=ware,
                    cost=price,
                    amount=len(in_stock(game, ware)),
                    warnings=("You will have to leave something here.",) if tight else (),
                    barred="A Toad buys nothing."
                    if mortal.toad_turns
                    else stock_refusal(game, mortal, ware) or unaffordable(mortal, price),
                )
            )
        return options

    def run(self, game: Game, context: Context) -> Flow[None]:
        mortal = context.subject
        topics = (game.catalogue.things[context.source].id,)
        yield from fire(game, mortal, Occasion(Moment.BEFORE_SHOPPING, mortal.seat, topics=topics))
        question = Decision(
            context.chooser, Question.SHOP, "What will you buy?", source=context.source
        )
        while True:
            choice = yield from decide(
                game,
                context,
                question,
                lambda: [*self.options(game, mortal), passing("Leave the shop")],
            )
            if choice.verb is not Verb.BUY:
                return
            yield from pay(mortal, choice.cost)
            yield from receive(game, mortal, in_stock(game, choice.card)[0])
            yield from settle(game, mortal)

    def idle(self, game: Game, context: Context) -> str:
        anything = any(not option.barred for option in self.options(game, context.subject))
        return "" if anything else "There is nothing that you can buy."

    def figures(self, catalogue: Catalogue) -> list[str]:
        prices = sorted((price, catalogue.name(ware)) for ware, price in self.wares.items())
        return [", ".join(f"{name} {price}" for price, name in prices) + " Gold."]

    def describe(self, catalogue: Catalogue) -> str:
        return f"buy what you like.\n{self.figures(catalogue)[0]}"


class Sell(Effect, frozen=True):
    """Discard any number of Objects, but `at_least` so many, for `price` Gold each."""

    word: ClassVar[str] = "sell"
    price: Count = 1
    at_least: Count = 0

    def run(self, game: Game, context: Context) -> Flow[None]:
        mortal, sold = context.subject, 0

        def options() -> list[Option]:
            wares = card_options(game, Verb.SELL, "Sell {}", unbound(game, mortal.objects))
            done = [passing("Done")] if sold >= self.at_least else []
            return [replace(ware, amount=self.price) for ware in wares] + done

        prompt = f"Each Object fetches {self.price} Gold."
        question = Decision(context.chooser, Question.SELL, prompt, source=context.source)
        while (choice := (yield from decide(game, context, question, options))).verb is Verb.SELL:
            sold += 1
            yield from discard(game, choice.card, mortal)
            yield from gain_gold(game, mortal, choice.amount, context.source)
            yield from settle(game, mortal)

    def idle(self, game: Game, context: Context) -> str:
        return "" if unbound(game, context.subject.objects) else "You have no Object to sell."

    def describe(self, catalogue: Catalogue) -> str:
        count = f"{self.at_least} or more" if self.at_least else "any"
        return f"sell {count} Objects for {self.price} Gold each"


class Trade(Effect, frozen=True):
    """The subject may make one offer to one other Character, wherever they are (R-30)."""

    word: ClassVar[str] = "trade"

    def run(self, game: Game, context: Context) -> Flow[None]:
        return make_offer(game, context.subject, context.source)

    def describe(self, catalogue: Catalogue) -> str:
        return "you may offer a trade to another Character"
