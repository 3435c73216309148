"""Turning trophies into Strength (B-40)."""

from collections.abc import Iterable

from game.rules.asking import ask, card_options
from game.rules.cards import discard
from game.rules.flow import Decision, Flow, Option, Question, Verb, passing
from game.rules.game import Game
from game.rules.state import Mortal
from game.rules.stats import change_points
from game.rules.terms import Card, Stat

TROPHY_PRICE = 7


def trophy_points(game: Game, cards: Iterable[Card]) -> int:
    return sum([game.card(card).strength for card in cards])


def cash_options(game: Game, mortal: Mortal) -> list[Option]:
    if mortal.toad_turns or trophy_points(game, mortal.trophies) < TROPHY_PRICE:
        return []
    return [Option("cash", Verb.CASH, "Cash trophies for Strength", free=True)]


def cash_trophies(game: Game, mortal: Mortal) -> Flow[None]:
    held = mortal.trophies
    spare = trophy_points(game, held) - TROPHY_PRICE
    all_needed = all(game.card(card).strength > spare for card in held)
    picked = tuple(held) if all_needed else (yield from _pick(game, mortal))
    for card in picked:
        yield from discard(game, card, mortal)
    gain = trophy_points(game, picked) // TROPHY_PRICE
    yield from change_points(game, mortal, Stat.STRENGTH, gain, "")


def _pick(game: Game, mortal: Mortal) -> Flow[tuple[Card, ...]]:
    picked: tuple[Card, ...] = ()
    while True:
        points = trophy_points(game, picked)
        gain, waste = divmod(points, TROPHY_PRICE)
        rest = [card for card in mortal.trophies if card not in picked]
        done = Option(
            "done",
            Verb.DONE,
            f"Gain {gain} Strength" if gain else "Cash them",
            amount=gain,
            warnings=(f"{waste} left over will be lost.",) if gain and waste else (),
            barred="" if gain else f"It takes {TROPHY_PRICE} points.",
        )
        prompt = f"Pick trophies to cash: {points} of {TROPHY_PRICE} points."
        question = Decision(mortal.seat, Question.TROPHIES, prompt, picked=picked)
        options = [*card_options(game, Verb.GIVE, "Add {}", rest), done, passing("Keep them")]
        choice = yield from ask(game, question, options)
        if choice.verb is not Verb.GIVE:
            return picked if choice.verb is Verb.DONE else ()
        picked += (choice.card,)
