"""Effects that buy, sell and trade."""

from collections.abc import Callable
from typing import ClassVar

from msgspec import field
from msgspec.structs import replace

from game.rules.actions import ability_options
from game.rules.asking import card_options, roll
from game.rules.belongings import receive
from game.rules.cards import discard, in_hand, in_stock, note_parting
from game.rules.catalogue import Catalogue
from game.rules.deciding import decide
from game.rules.definitions import CardDef
from game.rules.effects.choices import Choice, take_choice
from game.rules.effects.fortunes import SOLD_OUT
from game.rules.flow import Decision, Flow, Option, Question, Roll, Trying, Verb, passing
from game.rules.game import Context, Game, Occasion
from game.rules.limits import refusal, settle
from game.rules.queries import (
    granted,
    holds,
    load,
    object_limit,
)
from game.rules.resolving import fire, unaffordable
from game.rules.runaways import may_run
from game.rules.state import Mortal
from game.rules.stats import gain_gold, pay
from game.rules.terms import CardId, CardType, Count, Moment, Query
from game.rules.trade import make_offer
from game.rules.vocabulary import Effect, When
from game.rules.words import sentence, titled


def _sale(game: Game, context: Context, choice: Option) -> Flow[None]:
    note_parting(game, context.subject, choice.card)
    yield from discard(game, choice.card, context.subject)
    yield from gain_gold(game, context.subject, choice.amount, context.source)
    yield from settle(game, context.subject)


def _sales(game: Game, mortal: Mortal, price: Callable[[CardDef], int | None]) -> list[Option]:
    wares = card_options(game, Verb.SELL, "Sell {}", in_hand(game, mortal, mortal.objects))
    priced = [(ware, price(game.card(ware.card))) for ware in wares]
    return [replace(ware, amount=gold) for ware, gold in priced if gold is not None]


def _prices(catalogue: Catalogue, wares: dict[str, int]) -> str:
    prices = sorted((price, catalogue.name(ware)) for ware, price in wares.items())
    return ", ".join(f"{name} {price}" for price, name in prices) + " Gold."


class Shop(Effect, frozen=True):
    """Buy any number of `wares`, each a card from an open pile at its price in Gold (B-47).

    A ware in `needs_roll` is on sale only if a die rolled on arrival shows that much. While
    `deals_when` holds, the shop also `buys` cards, or any Object by its type, and has `services`.
    """

    word: ClassVar[str] = "shop"
    wares: dict[CardId, Count]
    needs_roll: dict[CardId, Count] = field(default_factory=dict)
    buys: dict[CardId, Count] = field(default_factory=dict)
    buys_any: dict[CardType, Count] = field(default_factory=dict)
    """What it pays for any Object of a type."""
    services: tuple[Choice, ...] = ()
    deals_when: When = ()
    tags: tuple[str, ...] = ()  # it also stocks cards `sold_by` these

    def stock(self, catalogue: Catalogue) -> dict[str, int]:
        """Its `wares`, and every card that says that it is `sold_by` one of its tags."""
        more = {
            c.id: c.sold_by[tag]
            for c in catalogue.sidelines
            for tag in self.tags
            if tag in c.sold_by
        }
        return self.wares | more

    def _occasion(self, game: Game, context: Context) -> Occasion:
        topics = (game.catalogue.things[context.source].id, *self.tags)
        wares = tuple(self.stock(game.catalogue))
        return Occasion(Moment.SHOPPING, context.subject.seat, topics=topics, cards=wares)

    def options(self, game: Game, mortal: Mortal, rolled: int = 6) -> list[Option]:
        """Those that buy."""
        limit = object_limit(game, mortal)
        room = None if limit is None else limit - load(game, mortal)
        halved = granted(game, mortal, Query.HALF_PRICE, topics=self.tags)
        options = []
        for ware, price in self.stock(game.catalogue).items():
            left = len(in_stock(game, ware))
            face, cost = game.card(ware), (price + 1) // 2 if halved else price
            tight = room is not None and face.is_object and face.bulk > room
            tight = tight and not any(Query.ANY_LOAD in trait.keys for trait in face.traits)
            reasons = (
                "A Toad buys nothing." * bool(mortal.toad_turns),
                "None is for sale today." * (rolled < self.needs_roll.get(ware, 0)),
                refusal(game, mortal, ware) if left else SOLD_OUT,
                unaffordable(mortal, cost),
            )
            options.append(
                Option(
                    f"buy:{ware}",
                    Verb.BUY,
                    f"Buy {face.name}",
                    card=ware,
                    cost=cost,
                    amount=left,
                    warnings=("You will have to leave something here.",) if tight else (),
                    barred=next(filter(None, reasons), ""),
                )
            )
        return options

    def price_paid(self, face: CardDef) -> int | None:
        return self.buys.get(face.identity, self.buys_any.get(face.type))

    def dealings(self, game: Game, context: Context) -> list[Option]:
        """The options that sell, and the services."""
        if not holds(game, self.deals_when, context):
            return []
        sales = _sales(game, context.subject, self.price_paid) if self.buys or self.buys_any else []
        services = [choice.option(game, context) for choice in self.services]
        return [
            replace(sale, group="Sell", label=f"Sell: {game.name(sale.card)}") for sale in sales
        ] + services

    def run(self, game: Game, context: Context) -> Flow[None]:
        mortal, rolled = context.subject, 6
        topics = (game.catalogue.things[context.source].id, *self.tags)
        yield from fire(game, mortal, Occasion(Moment.BEFORE_SHOPPING, mortal.seat, topics=topics))
        if self.needs_roll:
            wager = Trying(self, mortal.seat)
            request = Roll(mortal.seat, 1, "for today's stock", context.source, wager=wager)
            (rolled,) = yield from roll(request)

        def options() -> list[Option]:
            wares = self.options(game, mortal, rolled)
            return [*wares, *self.dealings(game, context), passing("Leave the shop")]

        question = Decision(
            context.chooser,
            Question.SHOP,
            "What will you buy?",
            source=context.source,
            occasion=self._occasion(game, context),
        )
        while (
            choice := (yield from decide(game, context, question, options))
        ).verb is not Verb.PASS and (yield from may_run(game, context.source)):
            if choice.verb is Verb.SELL:
                yield from _sale(game, context, choice)
            elif choice.verb is Verb.CHOOSE:
                yield from take_choice(game, context, choice)
            else:
                yield from pay(mortal, choice.cost)
                yield from receive(game, mortal, in_stock(game, choice.card)[0])
                yield from settle(game, mortal)

    def idle(self, game: Game, context: Context) -> str:
        options = self.options(game, context.subject) + self.dealings(game, context)
        options += ability_options(game, context.subject, self._occasion(game, context))
        anything = any(not option.barred for option in options)
        return "" if anything else "There is nothing that you can buy."

    def figures(self, catalogue: Catalogue) -> list[str]:
        lines = [_prices(catalogue, self.stock(catalogue))]
        if self.needs_roll:
            rolls = sorted((least, catalogue.name(ware)) for ware, least in self.needs_roll.items())
            lines.append(
                "In stock on a roll of: " + ", ".join(f"{n} {least}+" for least, n in rolls) + "."
            )
        if self.buys:
            lines.append(f"Buys: {_prices(catalogue, self.buys)}")
        lines += [
            f"Buys any {titled(kind)} for {gold} Gold." for kind, gold in self.buys_any.items()
        ]
        return lines + [sentence(choice.describe(catalogue)) for choice in self.services]

    def describe(self, catalogue: Catalogue) -> str:
        return "\n".join(["buy what you like.", *self.figures(catalogue)])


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
            return _sales(game, context.subject, self.price_paid) + done

        question = Decision(
            context.chooser, Question.SELL, "What will you sell?", source=context.source
        )
        while sold < self.at_most:
            choice = yield from decide(game, context, question, options)
            if choice.verb is not Verb.SELL:
                return
            sold += 1
            yield from _sale(game, context, choice)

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
