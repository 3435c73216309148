"""An offer from one Character to another, built a pick at a time and answered whole (R-30)."""

from msgspec.structs import replace

from game.rules import events
from game.rules.asking import ask, card_options
from game.rules.belongings import receive
from game.rules.cards import note_parting, show, unbound
from game.rules.flow import Decision, Flow, Offer, Option, Question, Verb, passing
from game.rules.game import Game
from game.rules.limits import refusal, settle, spell_gained
from game.rules.scopes import acting
from game.rules.state import Mortal
from game.rules.stats import gain_gold, pay
from game.rules.terms import Card, Source, Stat


def make_offer(game: Game, mortal: Mortal, source: Source) -> Flow[None]:
    if mortal.toad_turns:
        return
    options = [
        Option(
            f"trade:{other.character}",
            Verb.CHOOSE,
            f"Trade with {game.who(other)}",
            seat=other.seat,
        )
        for other in game.rivals(mortal)
        if not other.toad_turns
    ]
    question = Decision(
        mortal.seat, Question.TRADE_PARTNER, "You may make one offer.", source=source
    )
    partner = game.mortal((yield from ask(game, question, [*options, passing("No trade")])).seat)
    if not partner or not (offer := (yield from _haggle(game, mortal, partner, source))):
        return
    for card in offer.gives:
        if card in mortal.spells:
            show(game, card, partner.seat)
    prompt = f"The {game.character(mortal).name} offers you a trade."
    question = Decision(partner.seat, Question.TRADE_REPLY, prompt, source=source, offer=offer)
    replies = [Option("accept", Verb.DONE, "Accept"), passing("Refuse")]
    if not (reply := (yield from acting(game, partner, ask(game, question, replies)))):
        return
    yield events.Traded(mortal.seat, partner.seat, reply.verb is Verb.DONE)
    if reply.verb is Verb.DONE:
        yield from _hand_over(game, mortal, partner, offer.gives, offer.gives_gold)
        yield from _hand_over(game, partner, mortal, offer.asks, offer.asks_gold)
        yield from settle(game, mortal, partner)


def _haggle(game: Game, mortal: Mortal, partner: Mortal, source: Source) -> Flow[Offer | None]:
    offer = empty = Offer(mortal.seat, partner.seat)
    while True:
        spells = [spell for spell in mortal.spells if spell not in offer.gives]
        options = [
            *_picks(game, Verb.GIVE, "Offer", mortal, partner, offer.gives, offer.gives_gold),
            *_picks(game, Verb.ASK, "Ask for", partner, mortal, offer.asks, offer.asks_gold),
            *[
                replace(o, group="Offer")
                for o in card_options(game, Verb.GIVE, "Offer: {}", spells)
            ],
            Option("done", Verb.DONE, "Propose it", barred="It is empty." * (offer == empty)),
            passing("No trade"),
        ]
        prompt = f"Your offer to {game.who(partner)}."
        question = Decision(mortal.seat, Question.TRADE_OFFER, prompt, source=source, offer=offer)
        choice = yield from ask(game, question, options)
        card = (choice.card,) if choice.card else ()
        if choice.verb is Verb.GIVE:
            offer = replace(
                offer, gives=offer.gives + card, gives_gold=offer.gives_gold + choice.amount
            )
        elif choice.verb is Verb.ASK:
            offer = replace(
                offer, asks=offer.asks + card, asks_gold=offer.asks_gold + choice.amount
            )
        else:
            return offer if choice.verb is Verb.DONE else None


def _picks(
    game: Game,
    verb: Verb,
    group: str,
    giver: Mortal,
    taker: Mortal,
    picked: tuple[Card, ...],
    gold: int,
) -> list[Option]:
    cards = [card for card in unbound(game, giver.objects + giver.followers) if card not in picked]
    options = [
        replace(option, group=group, barred=refusal(game, taker, option.card))
        for option in card_options(game, verb, group + ": {}", cards)
    ]
    if gold < giver.gold:
        options.append(
            Option(f"{verb}:gold", verb, f"{group}: 1 Gold", stat=Stat.GOLD, amount=1, group=group)
        )
    return options


def _hand_over(
    game: Game, giver: Mortal, taker: Mortal, cards: tuple[Card, ...], gold: int
) -> Flow[None]:
    yield from pay(giver, gold)
    yield from gain_gold(game, taker, gold)
    for card in cards:
        if card in giver.spells:
            game.move_card(card, taker.spells)
            show(game, card, giver.seat)
            yield spell_gained(game, taker, card, giver.seat)
        else:
            note_parting(game, giver, card)
            yield from receive(game, taker, card, giver)
