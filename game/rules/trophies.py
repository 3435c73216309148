"""Turning trophies into Strength, or under a house rule into Craft (B-40, H-07, H-08)."""

from collections.abc import Iterable

from game.rules.asking import ask, card_options
from game.rules.cards import discard
from game.rules.catalogue import Catalogue, settled
from game.rules.flow import Decision, Flow, Option, Question, Verb, passing
from game.rules.game import Game, Occasion
from game.rules.state import Mortal
from game.rules.stats import change_points
from game.rules.terms import Card, CardType, Moment, Stat

TROPHY_PRICE = 7
CRAFT_TROPHIES = "craft_trophies"


@settled
def trophy_price(catalogue: Catalogue) -> int:
    return max(1, catalogue.figure("trophy_price", TROPHY_PRICE))


def trophy_points(game: Game, cards: Iterable[Card], stat: Stat = Stat.STRENGTH) -> int:
    return _points(game.catalogue, cards, stat)


def _points(catalogue: Catalogue, cards: Iterable[Card], stat: Stat) -> int:
    faces = [catalogue.faces[card] for card in cards]
    if stat is Stat.STRENGTH:
        return sum([face.strength for face in faces])
    return sum([face.craft for face in faces if face.type is CardType.SPIRIT])


def cashable(game: Game, mortal: Mortal, stat: Stat = Stat.STRENGTH) -> list[Card]:
    if mortal.toad_turns:
        return []
    return [card for card in _trophies(game, mortal) if trophy_points(game, (card,), stat)]


def _trophies(game: Game, mortal: Mortal) -> list[Card]:
    return [*mortal.trophies, *filter(game.catalogue.prizes.__contains__, mortal.objects)]


def cash_options(game: Game, mortal: Mortal) -> tuple[Option, ...]:
    if mortal.toad_turns:
        return ()
    return _cashings(
        game.catalogue, *(_trophies(game, mortal) if mortal.objects else mortal.trophies)
    )


@settled
def _cashings(catalogue: Catalogue, *held: Card) -> tuple[Option, ...]:
    keys = {Stat.STRENGTH: "cash"}
    if catalogue.switched_on(CRAFT_TROPHIES):
        keys[Stat.CRAFT] = "cash:craft"
    return tuple(
        Option(key, Verb.CASH, f"Cash trophies for {stat.title()}", stat=stat, free=True)
        for stat, key in keys.items()
        if _points(catalogue, held, stat) >= trophy_price(catalogue)
    )


def cash_trophies(
    game: Game, mortal: Mortal, bonus: int = 0, stat: Stat = Stat.STRENGTH
) -> Flow[None]:
    """`bonus` is points that come with no card, and are lost unless they are used now."""
    held, price = cashable(game, mortal, stat), trophy_price(game.catalogue)
    spare = trophy_points(game, held, stat) + bonus - price
    if spare < 0:
        return
    needed = all(trophy_points(game, (card,), stat) > spare for card in held)
    obvious = needed and not (bonus and held)
    picked = tuple(held) if obvious else (yield from _pick(game, mortal, bonus, stat))
    for card in picked or ():
        yield from discard(game, card, mortal)
    if picked is not None:
        gain = (trophy_points(game, picked, stat) + bonus) // price
        yield from change_points(game, mortal, stat, gain, "")


def _pick(game: Game, mortal: Mortal, bonus: int, stat: Stat) -> Flow[tuple[Card, ...] | None]:
    picked: tuple[Card, ...] = ()
    price = trophy_price(game.catalogue)
    while True:
        points = trophy_points(game, picked, stat) + bonus
        gain, waste = divmod(points, price)
        rest = [card for card in cashable(game, mortal, stat) if card not in picked]
        done = Option(
            "done",
            Verb.DONE,
            f"Gain {gain} {stat.title()}" if gain else "Cash them",
            stat=stat,
            amount=gain,
            warnings=(f"{waste} left over will be lost.",) if gain and waste else (),
            barred="" if gain else f"It takes {price} points.",
        )
        tally = f"{points} points so far" if points > price else f"{points} of {price} points"
        prompt = f"Pick trophies to cash: {tally}."
        occasion = Occasion(Moment.OWN_DECISION, mortal.seat, count=bonus) if bonus else None
        question = Decision(
            mortal.seat, Question.TROPHIES, prompt, occasion=occasion, picked=picked
        )
        options = [*card_options(game, Verb.GIVE, "Add {}", rest), done, passing("Keep them")]
        choice = yield from ask(game, question, options)
        if choice.verb is not Verb.GIVE:
            return picked if choice.verb is Verb.DONE else None
        picked += (choice.card,)
