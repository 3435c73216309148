"""The effect that opens a shop (B-47)."""

from typing import ClassVar

from msgspec import field
from msgspec.structs import replace

from game.rules.actions import ability_options
from game.rules.asking import roll
from game.rules.belongings import receive
from game.rules.burdens import load, object_limit
from game.rules.cards import in_stock
from game.rules.catalogue import Catalogue
from game.rules.deciding import decide
from game.rules.definitions import CardDef
from game.rules.effects.choices import Choice, take_choice
from game.rules.effects.commerce import sale_options, sell
from game.rules.effects.fortunes import SOLD_OUT
from game.rules.flow import Decision, Flow, Option, Question, Roll, Trying, Verb, passing
from game.rules.gambles.gamble import Gamble
from game.rules.game import Context, Game, Occasion
from game.rules.limits import refusal, settle
from game.rules.odds import at_most
from game.rules.queries import granted, holds
from game.rules.resolving import fire, unaffordable
from game.rules.runaways import may_run
from game.rules.state import Mortal
from game.rules.stats import pay
from game.rules.terms import Card, CardId, CardType, Count, Moment, Query
from game.rules.vocabulary import Effect, When
from game.rules.words import sentence, titled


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
        piles: dict[str, set[Card]] = {}
        for ware, price in self.stock(game.catalogue).items():
            face, cost = game.card(ware), (price + 1) // 2 if halved else price
            if face.deck not in piles:
                piles[face.deck] = set(game.state.decks[face.deck].cards)
            left = len(game.catalogue.copies_of[ware] & piles[face.deck])
            tight = room is not None and face.is_object and face.bulk > room
            tight = tight and not any(Query.ANY_LOAD in trait.keys for trait in face.traits)
            barred = (
                "A Toad buys nothing." * bool(mortal.toad_turns)
                or "None is for sale today." * (rolled < self.needs_roll.get(ware, 0))
                or (refusal(game, mortal, ware) if left else SOLD_OUT)
                or unaffordable(mortal, cost)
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
                    barred=barred,
                )
            )
        return options

    def price_paid(self, face: CardDef) -> int | None:
        return self.buys.get(face.identity, self.buys_any.get(face.type))

    def dealings(self, game: Game, context: Context) -> list[Option]:
        """The options that sell, and the services."""
        if not holds(game, self.deals_when, context):
            return []
        buying = context.subject.objects and (self.buys or self.buys_any)
        sales = sale_options(game, context.subject, self.price_paid) if buying else []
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
                yield from sell(game, context, choice)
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

    def stock_gamble(self, game: Game) -> Gamble:
        """It is not the shop's `gamble`, since a visitor stakes nothing on it."""
        return Gamble(
            {
                f"find the {game.name(ware)}": (1 - at_most(1, least - 1))
                * bool(in_stock(game, ware))
                for ware, least in self.needs_roll.items()
            }
        )

    def describe(self, catalogue: Catalogue) -> str:
        return "\n".join(["buy what you like.", *self.figures(catalogue)])
