"""A use for a card that has been weighed, whether or not there is Power for it yet."""

from typing import NamedTuple

from game.rules.flow import Option, Verb
from game.rules.game import Game
from game.rules.terms import Card


class Play(NamedTuple):
    card: Card
    verb: Verb
    power: int
    worth: float
    seat: int | None = None
    space: str = ""
    vessel: int | None = None
    aim: Card = ""  # of a Spell
    wounds: float = 0.0  # the chance that it takes a Life from `seat`


def option_for(game: Game, play: Play, options: list[Option]) -> Option | None:
    """Twins have one set of options between them, so either's will do."""
    aimed = (play.verb, play.power, play.seat, play.space, play.vessel)
    for option in options:
        if (option.verb, option.power, option.seat, option.space, option.vessel) == aimed:
            same = game.card(option.source) is game.card(play.card)
            if same and (play.verb is not Verb.CAST or option.card == play.aim):
                return option
    return None
