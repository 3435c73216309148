"""Turning trophies into Strength (B-40)."""

from collections.abc import Iterable

from game.rules.asking import ask, card_options
from game.rules.cards import discard
from game.rules.flow import Decision, Flow, Option, Question, Verb, passing
from game.rules.game import Game, Occasion
from game.rules.state import Mortal
from game.rules.stats import change_points
from game.rules.terms import Card, Moment, Stat, Tag

TROPHY_PRICE = 7


def trophy_points(game: Game, cards: Iterable[Card]) -> int:
    return sum([game.card(card).strength for card in cards])


def cashable(game: Game, mortal: Mortal) -> list[Card]:
    if mortal.toad_turns:
        return []
    cards = mortal.trophies + [c for c in mortal.objects if Tag.TROPHY in game.card(c).tags]
    return [card for card in cards if game.card(card).strength]


def cash_options(game: Game, mortal: Mortal) -> list[Option]:
    if trophy_points(game, cashable(game, mortal)) < TROPHY_PRICE:
        return []
    return [Option("cash", Verb.CASH, "Cash trophies for Strength", free=True)]


def cash_trophies(game: Game, mortal: Mortal, bonus: int = 0) -> Flow[None]:
    """`bonus` is points that come with no card, and are lost unless they are used now."""
    held = cashable(game, mortal)
    spare = trophy_points(game, held) + bonus - TROPHY_PRICE
    if spare < 0:
        return
    all_needed = all(game.card(card).strength > spare for card in held) and not (bonus and held)
    picked = tuple(held) if all_needed else (yield from _pick(game, mortal, bonus))
    for card in picked or ():
        yield from discard(game, card, mortal)
    if picked is not None:
        gain = (trophy_points(game, picked) + bonus) // TROPHY_PRICE
        yield from change_points(game, mortal, Stat.STRENGTH, gain, "")


def _pick(game: Game, mortal: Mortal, bonus: int) -> Flow[tuple[Card, ...] | None]:
    picked: tuple[Card, ...] = ()
    while True:
        points = trophy_points(game, picked) + bonus
        gain, waste = divmod(points, TROPHY_PRICE)
        rest = [card for card in cashable(game, mortal) if card not in picked]
        done = Option(
            "done",
            Verb.DONE,
            f"Gain {gain} Strength" if gain else "Cash them",
            amount=gain,
            warnings=(f"{waste} left over will be lost.",) if gain and waste else (),
            barred="" if gain else f"It takes {TROPHY_PRICE} points.",
        )
        prompt = f"Pick trophies to cash: {points} of {TROPHY_PRICE} points."
        occasion = Occasion(Moment.OWN_DECISION, mortal.seat, count=bonus) if bonus else None
        question = Decision(
            mortal.seat, Question.TROPHIES, prompt, occasion=occasion, picked=picked
        )
        options = [*card_options(game, Verb.GIVE, "Add {}", rest), done, passing("Keep them")]
        choice = yield from ask(game, question, options)
        if choice.verb is not Verb.GIVE:
            return picked if choice.verb is Verb.DONE else None
        picked += (choice.card,)
