"""Gathering and spending Power (D-12, D-16, D-27, H-15)."""

from game.rules.cards import discard_from_hand, distinct
from game.rules.divine.events import PowerChanged
from game.rules.divine.terms import MOST_POWER, POWER_OPTION
from game.rules.flow import Flow, Option, Verb
from game.rules.game import Game
from game.rules.state import Divinity
from game.rules.terms import Card, Tag


def spend(divinity: Divinity, power: int) -> Flow[None]:
    if power:
        divinity.power -= power
        yield PowerChanged(divinity.seat, -power)


def gain(divinity: Divinity, power: int, cause: Card = "") -> Flow[None]:
    if power := min(power, MOST_POWER - divinity.power):
        divinity.power += power
        yield PowerChanged(divinity.seat, power, cause)


def gathering(game: Game, divinity: Divinity) -> Option:
    power = min(game.catalogue.figure(POWER_OPTION, 1), MOST_POWER - divinity.power)
    label = f"Gather {power} Power" if power else "Bide your time"
    return Option("gather", Verb.GATHER, label, amount=power)


def is_talisman(game: Game, card: Card) -> bool:
    return Tag.TALISMAN in game.card(card).tags


def sacrifices(game: Game, divinity: Divinity) -> list[Option]:
    """The free action of giving up a Talisman for full Power."""
    return [
        Option(
            f"sacrifice:{card}",
            Verb.SACRIFICE,
            f"Give up the {game.name(card)} for full Power",
            card=card,
            amount=MOST_POWER - divinity.power,
            source=card,
            free=True,
            barred="Your Power is full already." * (divinity.power == MOST_POWER),
        )
        for card in distinct(game, divinity.cards)
        if is_talisman(game, card)
    ]


def let_go(game: Game, divinity: Divinity, card: Card) -> Flow[None]:
    """Discard a card by choice. A Talisman always brings its Power."""
    yield from discard_from_hand(game, divinity, card)
    if is_talisman(game, card):
        yield from gain(divinity, MOST_POWER, card)
