"""Names and short cuts for stories of the further Characters."""

from game.rules.events import FightDecided
from game.rules.flow import Question
from game.rules.terms import HIDDEN
from game.rules.view import View
from tests.rules.cards.reading import idle_until, turns
from tests.table import ids

HERE, ONE_OFF, TWO_OFF = "main/plains_1", "main/woods_1", "main/plains_2"
THREE_OFF, FOUR_OFF = "main/tavern", "main/fields_2"
GATE, CHAPEL, RUINS, VILLAGE = "main/city", "main/chapel", "main/ruins", "main/village"
PERIL, CROWN = "main/plain_of_peril", "main/crown_of_command"
WITH_CITY = ("base", "city", "heroes")

QUIET = ["found_axe", "found_helmet", "found_shield", "found_sword", "guide", "amulet", "ring"]
"""Cards that do nothing to whoever leaves them lying."""

WIN, LOSE = [6, 1], [1, 6]
"""Dice for a fight: the first side's, then the other's."""


def outcome(game):
    return game.happened(FightDecided)[-1].outcome


def destinations(game):
    """The spaces on offer, without the name of their board."""
    return {key.split("/")[1] for key in game.choices if "/" in key}


def foreseen(game, seat, deck="adventure"):
    """What a seat's View shows of a deck, from the top."""
    cards = View(game.game, seat).state.decks[deck].cards
    return ids(card for card in reversed(cards) if card != HIDDEN)


def until_turn(game, count):
    """Idle to the first question asked once the `count`th turn has begun."""
    return idle_until(game, lambda: len(turns(game)) >= count and game.decision)


def finish_turn(game):
    """Idle until the turn is over, or has only its last question left."""
    return idle_until(
        game, lambda: game.decision is None or game.decision.question is Question.TURN_END
    )
