"""A Character's own dice, which some can re-roll or shift on seeing them (X-10)."""

from game.rules.asking import roll
from game.rules.flow import Flow, Roll
from game.rules.game import Game, Occasion
from game.rules.moments import stirs, window
from game.rules.state import Mortal
from game.rules.terms import Moment
from game.rules.words import listed

OWN_FATE = "own_fate"
"""The topic of a Character's roll for themselves on a table or test, unless an ending's."""


def throw(game: Game, mortal: Mortal, request: Roll, *topics: str) -> Flow[tuple[int, ...]]:
    """Dice that a Divinity rolls through `mortal` stand as they fall."""
    dice = yield from roll(request)
    if Moment.AFTER_ROLL not in mortal.ears or game.divinity(request.seat):
        return dice
    return (yield from second_thoughts(game, mortal, dice, request.source, topics, request))


def second_thoughts(
    game: Game,
    mortal: Mortal,
    dice: tuple[int, ...],
    source: str,
    topics: tuple[str, ...],
    request: Roll | None = None,
) -> Flow[tuple[int, ...]]:
    """The dice as they finally stand."""
    occasion = Occasion(
        Moment.AFTER_ROLL, mortal.seat, source, topics, sum(dice), dice=dice, request=request
    )
    if stirs(game, mortal, occasion.moment):
        prompt = f"You rolled {listed(map(str, dice))}."
        yield from window(game, mortal, occasion, prompt, "Keep it")
    return occasion.dice
