"""Who is meeting the ending just now, and what stands against them."""

from dataclasses import dataclass, replace

from game.rules.definitions import EndingDef
from game.rules.endings.bouts import Siege
from game.rules.queries import shape
from game.rules.state import Mortal
from game.rules.terms import Source
from game.rules.view import View
from game.rules.vocabulary import parts


@dataclass(frozen=True)
class Audience:
    """A snapshot, so that it can still be shown once somebody in it is dead."""

    ending: EndingDef
    seat: int
    shape: Source
    siege: Siege | None = None
    left: int = 0
    """Of the Lives of the siege's foe."""
    rival: int | None = None
    rival_shape: Source = ""

    @property
    def picture(self) -> Source:
        return self.siege.source if self.siege else f"ending:{self.ending.id}"


def audience_in(view: View, last: Audience | None) -> Audience | None:
    """`last` is the one before it in this turn, which may outlive what began it."""
    state, ending = view.state, view.ending
    if not ending or not (ending.on_visit or ending.on_arrival):
        return None
    if (fight := state.fight) and fight.to_the_death:
        first, second = view.mortal(fight.first.seat), view.mortal(fight.second.seat)
        if first and second:
            shapes = shape(view, first), shape(view, second)
            return Audience(ending, first.seat, shapes[0], None, 0, second.seat, shapes[1])
        if first and fight.second.foes:
            return _facing(view, ending, first, siege_of(view, ending, fight.second.foes[0].source))
        return last
    if fight or state.turn.within:
        return None
    if last and _lingers(view, last):
        return last
    mover = view.mortal(last.seat if last else state.turn.seat)
    if last and last.siege and mover and mover.seat != state.turn.seat:
        return replace(last, left=last.siege.lives_left(mover))
    if not mover or view.space_of(mover).kind.role != "crown":
        return None
    if any(rival.space == mover.space for rival in view.rivals(mover)):
        return None
    wounded = (
        last.siege
        if last and last.siege and last.siege.lives_left(mover) < last.siege.lives
        else None
    )
    waiting = next((effect for effect in ending.on_visit if isinstance(effect, Siege)), None)
    return _facing(view, ending, mover, wounded or waiting)


def _lingers(view: View, last: Audience) -> bool:
    """A death, a win, a duel or an ending that is spent stays in sight."""
    spent = (
        view.state.past_endings[-1:] == [last.ending.id] and view.ending and view.ending.face_down
    )
    over = view.state.winners is not None or not view.mortal(last.seat)
    return bool(spent or over or last.rival is not None)


def _facing(view: View, ending: EndingDef, mortal: Mortal, siege: Siege | None) -> Audience:
    left = siege.lives_left(mortal) if siege else 0
    return Audience(ending, mortal.seat, shape(view, mortal), siege, left)


def siege_of(view: View, ending: EndingDef, foe: Source) -> Siege | None:
    found = parts((ending, *view.catalogue.routines.values()))
    return next((part for part in found if isinstance(part, Siege) and part.source == foe), None)
