"""What the card tests read from a table."""

from game.rules.events import FightDecided, Rolled, TurnBegan, TurnMissed
from game.rules.flow import Question
from tests.table import ids

HERE = "main/plains_1"


def scores(game):
    """Of the latest fight: the attacker's or the Character's, then the other side's."""
    return game.happened(FightDecided)[-1].scores


def fights(game):
    return len(game.happened(FightDecided))


def dice_rolled(game):
    return [event.dice for event in game.happened(Rolled)]


def offered(game):
    """The open options, which are none once the turn has run to its end."""
    return game.options if game.decision else []


def pile(game, deck="purchase"):
    return ids(game.state.decks[deck].cards)


def turns(game):
    """The seat of each turn begun so far."""
    return [event.seat for event in game.happened(TurnBegan)]


def missed(game):
    return [event.seat for event in game.happened(TurnMissed)]


def idle_until(game, done):
    """Pass whatever can be passed, and take the first choice elsewhere, until `done()`."""
    for _ in range(200):
        if done():
            return game
        if game.decision is None:
            game.next_turn()
        else:
            game.answer("pass" if "pass" in game.options else game.choices[0])
    raise AssertionError("the game never got there")


def idle_to_turn(game, count):
    """To the first question of the `count`th turn of the story."""
    return idle_until(game, lambda: len(turns(game)) >= count and game.decision)


def idle_to_move(game, count):
    """To the choice of a destination in the `count`th turn of the story."""
    idle_to_turn(game, count)
    return idle_until(game, lambda: game.decision and game.decision.question is Question.MOVE)
