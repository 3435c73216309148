"""What keeps a slowed Mortal from pacing for ever between two safe spaces."""

from game.bots import weights
from game.bots.outlook import Outlook

_STRIDE = 7
"""Through a list of spaces, so that one goal is far from the last."""


def roaming(outlook: Outlook) -> tuple[str, float] | None:
    """A goal and the urge to near it, in every other spell of a game that has dragged on.

    A bot remembers nothing, so the round picks the goal. The urge grows until any risk is taken.
    """
    overdue = outlook.game.state.round - weights.ROUNDS_TO_GROW_RESTLESS
    spell = overdue // weights.ROUNDS_OF_ROAMING
    if spell < 0 or spell % 2 or outlook.inside:
        return None
    region = outlook.game.space_of(outlook.me).region
    spaces = [
        space.id for space in outlook.game.catalogue.spaces.values() if space.region is region
    ]
    return spaces[spell // 2 * _STRIDE % len(spaces)], weights.PLOD * (2 + spell)
