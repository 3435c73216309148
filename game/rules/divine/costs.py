"""What a card costs a Divinity, worked out from its data (D-13 to D-15, D-28 to D-30)."""

from math import ceil

from game.rules.definitions import CardDef
from game.rules.divine.terms import MOST_POWER
from game.rules.game import Game
from game.rules.state import Divinity
from game.rules.terms import Card, CardType, Tag

_BY_TYPE = {CardType.OBJECT: 2, CardType.EVENT: 4, CardType.STRANGER: 4, CardType.SPELL: 4}
_MEAN_DIE = 3.5


def printed_cost(face: CardDef) -> int:
    if Tag.ALL in face.tags or Tag.MOVE in face.tags:
        return MOST_POWER
    return ceil(_points(face)) if face.is_enemy else _BY_TYPE.get(face.type, MOST_POWER)


def _points(enemy: CardDef) -> float:
    if stats := [figure for figure in (enemy.strength, enemy.craft) if figure]:
        return sum(stats) / len(stats) * enemy.bouts
    if enemy.rolled_might is None:
        return MOST_POWER
    return (enemy.rolled_might + _MEAN_DIE) * enemy.bouts


def cost(game: Game, divinity: Divinity, card: Card) -> int:
    """What is left to pay for a card in its hand."""
    return printed_cost(game.card(card)) - divinity.paid.get(card, 0)


def too_dear(divinity: Divinity, price: int) -> str:
    if price <= divinity.power:
        return ""
    return f"It costs {price} Power, and you have {divinity.power}."
