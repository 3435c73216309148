"""Effects that sell and trade."""

from collections.abc import Callable
from typing import ClassVar

from msgspec.structs import replace

from game.rules.asking import card_options
from game.rules.cards import discard, in_hand, note_parting
from game.rules.catalogue import Catalogue
from game.rules.deciding import decide
from game.rules.definitions import CardDef
from game.rules.flow import Decision, Flow, Option, Question, Verb, passing
from game.rules.game import Context, Game
from game.rules.limits import settle
from game.rules.state import Mortal
from game.rules.stats import gain_gold
from game.rules.terms import CardType, Count
from game.rules.trade import make_offer
from game.rules.vocabulary import Effect


def sell(game: Game, context: Context, choice: Option) -> Flow[None]:
    note_parting(game, context.subject, choice.card)
    yield from discard(game, choice.card, context.subject)
    yield from gain_gold(game, context.subject, choice.amount, context.source)
    yield from settle(game, context.subject)


def sale_options(
    game: Game, mortal: Mortal, price: Callable[[CardDef], int | None]
) -> list[Option]:
    wares = card_options(game, Verb.SELL, "Sell {}", in_hand(game, mortal, mortal.objects))
    priced = [(ware, price(game.card(ware.card))) for ware in wares]
    return [replace(ware, amount=gold) for ware, gold in priced if gold is not None]


class Sell(Effect, frozen=True):
    """Discard from `at_least` to `at_most` Objects, for `price` Gold each, or `magic_price`."""

    word: ClassVar[str] = "sell"
    price: Count = 1
    magic_price: Count = 0
    at_least: Count = 0
    at_most: Count = 99

    def price_paid(self, face: CardDef) -> int:
        return (face.type is CardType.MAGIC_OBJECT and self.magic_price) or self.price

    def run(self, game: Game, context: Context) -> Flow[None]:
        sold = 0

        def options() -> list[Option]:
            done = [passing("Done")] if sold >= self.at_least else []
            return sale_options(game, context.subject, self.price_paid) + done

        question = Decision(
            context.chooser, Question.SELL, "What will you sell?", source=context.source
        )
        while sold < self.at_most:
            choice = yield from decide(game, context, question, options)
            if choice.verb is not Verb.SELL:
                return
            sold += 1
            yield from sell(game, context, choice)

    def idle(self, game: Game, context: Context) -> str:
        mortal = context.subject
        return "" if in_hand(game, mortal, mortal.objects) else "You have no Object to sell."

    def describe(self, catalogue: Catalogue) -> str:
        magic = f", or {self.magic_price} for a Magic Object" * bool(self.magic_price)
        if self.at_most == 1:
            return f"sell one Object for {self.price} Gold{magic}"
        count = f"{self.at_least} or more" if self.at_least else "any"
        return f"sell {count} Objects for {self.price} Gold each{magic}"


class Trade(Effect, frozen=True):
    """The subject may make one offer to one other Character, wherever they are (R-30)."""

    word: ClassVar[str] = "trade"

    def run(self, game: Game, context: Context) -> Flow[None]:
        return make_offer(game, context.subject, context.source)

    def describe(self, catalogue: Catalogue) -> str:
        return "you may offer a trade to another Character"
