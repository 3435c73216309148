"""Coming by Objects, Followers and Gold: from a space, a pile or another Character."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.rules import events
from game.rules.asking import card_options
from game.rules.cards import discard, leave, unbound
from game.rules.deciding import decide
from game.rules.flow import Decision, Flow, Option, Question, Verb, passing
from game.rules.game import Context, Game, Occasion
from game.rules.limits import held_as_object, refusal, settle
from game.rules.queries import granted
from game.rules.resolving import fire, run, unaffordable
from game.rules.state import Mortal
from game.rules.stats import gain_gold, pay
from game.rules.terms import Card, Moment, Query, Stat


def receive(game: Game, mortal: Mortal, card: Card, giver: Mortal | None = None) -> Flow[None]:
    """`mortal` comes to hold a card. The caller then settles them, and any giver."""
    face = game.catalogue.faces[card]
    is_object = face.is_object or held_as_object(game, card)
    if giver and face.is_enemy and not is_object:
        yield from discard(game, card, giver)
        return
    space = game.lies_on(card)
    likely = game.cards_on(space), game.state.decks[face.deck].cards
    game.move_card(card, mortal.objects if is_object else mortal.followers, likely)
    yield events.Took(mortal.seat, card, giver.seat if giver else None, space)
    if mortal.toad_turns and (face.is_object or not face.bound):
        yield from leave(game, mortal, card)
        return
    if Moment.RECEIVED in mortal.ears:
        yield from fire(game, mortal, Occasion(Moment.RECEIVED, mortal.seat, card))
    if face.on_take and not giver:
        yield from run(game, face.on_take, Context.of(mortal, card))


def seizable(game: Game, taker: Mortal, cards: Iterable[Card]) -> list[Option]:
    """Options to take each of another Character's `cards`."""
    options = card_options(game, Verb.TAKE, "Take {}", unbound(game, cards))
    return [replace(option, barred=refusal(game, taker, option.card)) for option in options]


def gold_option(gold: int) -> Option:
    return Option("take:gold", Verb.TAKE, f"Take {gold} Gold", stat=Stat.GOLD, amount=gold)


def seize(game: Game, taker: Mortal, owner: Mortal, choice: Option) -> Flow[None]:
    """Take the card or Gold that `choice` names from its owner."""
    if choice.card:
        yield from receive(game, taker, choice.card, owner)
        yield from settle(game, owner, taker)
    elif choice.amount:
        yield from pay(owner, choice.amount, f"character:{taker.character}")
        yield from gain_gold(game, taker, choice.amount)


def pick_up(
    game: Game, context: Context, cards: list[Card], *, others_gold: int = 0, fees: bool = True
) -> Flow[None]:
    """Let the subject take any of `cards`, and of the Gold, that lie on their space (B-27)."""
    mortal = context.subject
    loose, untaken = game.state.loose_gold, set(cards)

    def lying() -> list[Card]:
        found = []
        for card in game.state.board.get(mortal.space, ()):
            if card in untaken:
                found.append(card)
        return found

    def options() -> list[Option]:
        return _takings(game, mortal, lying(), loose.get(mortal.space, 0) - others_gold, fees)

    while not mortal.toad_turns and ((left := lying()) or mortal.space in loose):
        source = left[0] if left else mortal.space
        question = Decision(mortal.seat, Question.TAKE, "Take what you like.", source=source)
        choice = yield from decide(game, context, question, options)
        if choice.verb is Verb.PASS:
            return
        if choice.cost:
            yield from pay(mortal, choice.cost)
        if choice.amount:
            loose[mortal.space] -= choice.amount
            if not loose[mortal.space]:
                del loose[mortal.space]
            yield from gain_gold(game, mortal, choice.amount, mortal.space)
        for card in (choice.card,) if choice.card else choice.cards:
            untaken.discard(card)
            if not refusal(game, mortal, card):
                yield from receive(game, mortal, card)
        yield from settle(game, mortal)


def _fee(game: Game, mortal: Mortal, card: Card) -> int:
    price = game.card(card).price
    return 0 if price and granted(game, mortal, Query.WAIVED, card) else price


def _takings(game: Game, mortal: Mortal, cards: list[Card], gold: int, fees: bool) -> list[Option]:
    options: dict[str, Option] = {}
    gratis = []
    for card in cards:
        face = game.catalogue.faces[card]
        fee = _fee(game, mortal, card) if fees and face.price else 0
        barred = refusal(game, mortal, card) or (unaffordable(mortal, fee) if fee else "")
        if face.id not in options:
            options[face.id] = Option(
                f"take:{card}", Verb.TAKE, f"Take {face.name}", card, cost=fee, barred=barred
            )
        if not (fee or barred):
            gratis.append(card)
    offered = list(options.values())
    if gold:
        offered.append(gold_option(gold))
    if len(gratis) + bool(gold) > 1:
        offered.append(Option("take", Verb.TAKE_ALL, "Take all", cards=tuple(gratis), amount=gold))
    return [*offered, passing("Leave the rest" if len(offered) > 1 else "Leave it")]
