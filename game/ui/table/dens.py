"""What the screen says of a den: whose it is, who has won it, and the odds of a visit."""

from functools import lru_cache

from game.rules.definitions import Space
from game.rules.forecast import standing_on
from game.rules.lair.dens import Dragon
from game.rules.lair.entrances import DEN_MARK
from game.rules.lair.exact_odds import exact_visit
from game.rules.lair.odds import VisitOdds
from game.rules.state import Mortal
from game.rules.view import View
from game.ui.table.shares import percent


def dragon_of(space: Space) -> Dragon | None:
    return next((effect for effect in space.kind.on_visit if isinstance(effect, Dragon)), None)


def conquerors(view: View, space: str) -> list[Mortal]:
    return [mortal for mortal in view.mortals(0) if DEN_MARK + space in mortal.marks]


def dens_won(mortal: Mortal) -> list[str]:
    return [mark.removeprefix(DEN_MARK) for mark in mortal.marks if mark.startswith(DEN_MARK)]


@lru_cache(maxsize=16)
def _visit(view: View, seat: int, space: str) -> VisitOdds | None:
    """It can take several frames to work out, so it is kept for as long as the View is on show."""
    dragon, mortal = dragon_of(view.catalogue.spaces[space]), view.mortal(seat)
    return exact_visit(view, standing_on(mortal, space), dragon) if dragon and mortal else None


def _odds(view: View, mortal: Mortal, space: str) -> VisitOdds | None:
    return _visit(view, mortal.seat, space) if dragon_of(view.catalogue.spaces[space]) else None


def den_gist(view: View, mortal: Mortal, space: str) -> str:
    if not (odds := _odds(view, mortal, space)):
        return ""
    return f"win {percent(odds.win)}" + f", die {percent(odds.death)}" * (odds.death > 1e-9)


def den_outlook(view: View, mortal: Mortal, space: str) -> str:
    if not (odds := _odds(view, mortal, space)):
        return ""
    death = percent(odds.death) if odds.death > 1e-9 else "nil"
    return (
        f"As you are, your chance of winning is {percent(odds.win)}, and of dying {death}. "
        f"A visit costs you {odds.lives_lost:.1f} Lives on average."
    )
