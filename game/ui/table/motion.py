"""An animation, as data. The modules of `motions` say which an Event has, and paint it."""

from dataclasses import dataclass, field
from functools import singledispatch
from typing import ClassVar

from game.rules.events import Event
from game.rules.terms import Source
from game.rules.view import View
from game.ui.table.bout import Bout
from game.ui.theme import Colour
from game.ui.widgets.pieces import figure_of

FOCUS = "focus"


@dataclass
class Motion:
    """On its own, a pause in which to read what has just been shown."""

    seconds: float
    elapsed: float = field(default=0, kw_only=True)
    lands: float = field(default=1, kw_only=True)
    """Until its progress reaches this, the table shows the game as it was before the Event."""
    landed: bool = field(default=False, kw_only=True)
    calm: bool = field(default=False, kw_only=True)
    """With reduced motion it is held at its `pose`, and only fades."""
    bout: Bout | None = field(default=None, kw_only=True)
    """The computers' fight during which it plays."""

    pose: ClassVar[float] = 0.75
    grand: ClassVar[bool] = False
    """Whether it takes its full time even in a computer's turn."""
    staged: ClassVar[bool] = False
    """Whether a scene animates it from the new state, so that only the chronicle waits."""

    @property
    def progress(self) -> float:
        return min(1, self.elapsed / self.seconds)

    @property
    def phase(self) -> float:
        """The point of it to draw."""
        return self.pose if self.calm else self.progress

    def during(self, begin: float, end: float) -> float:
        """From 0 to 1, as its phase goes from `begin` to `end`."""
        return max(0, min(1, (self.phase - begin) / (end - begin)))


@dataclass
class Walk(Motion):
    seat: int
    spaces: tuple[str, ...]
    shape: Source = ""

    pose = 1.0

    @property
    def step(self) -> tuple[int, float]:
        """Which step is being taken, and how much of it has been."""
        gone = self.phase * (len(self.spaces) - 1)
        step = min(int(gone), len(self.spaces) - 2)
        return step, gone - step


@dataclass
class Flight(Motion):
    """A card flies between two anchors, turning face up on the way if it has a `deck`."""

    card: Source
    start: str
    end: str
    deck: str = ""

    pose = 1.0


@dataclass
class Tumble(Motion):
    seat: int | None
    dice: tuple[int, ...]
    caption: str

    staged = True

    @property
    def settled(self) -> float:
        return self.during(0, self.lands)


@dataclass
class Float(Motion):
    """Words rise from a seat's piece, with a picture from `assets/ui` if it has an `emblem`."""

    seat: int
    words: str
    colour: Colour
    emblem: str = ""


@dataclass
class Flip(Motion):
    """The card of Snakebite that has just been picked turns over."""

    staged = True

    @property
    def turned(self) -> float:
        return ease(self.during(0, self.lands))


@dataclass
class Rise(Motion):
    """A Dragon rears up as its Might is shown."""

    dragon: Source
    might: int

    pose = 1.0


@dataclass
class Sweep(Motion):
    """A breath sweeps across the den."""

    dragon: Source
    breath: Source

    pose = 1.0


@dataclass
class Banner(Motion):
    """With a `picture`, that thing is shown above the words."""

    words: str
    picture: Source = ""


def ease(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def spring(progress: float) -> float:
    """Overshoots a little before it comes to rest."""
    return 1 + 2.7 * (progress - 1) ** 3 + 1.7 * (progress - 1) ** 2


@dataclass(frozen=True)
class Cue:
    """The game on each side of an Event, and the chronicle's sentence for it."""

    before: View
    view: View
    told: str

    def shapes(self, seat: int) -> tuple[Source, Source]:
        """What a seat's piece shows, before and after. It is empty with no Character."""
        return figure_of(self.before, seat), figure_of(self.view, seat)


@singledispatch
def motion_for(event: Event, cue: Cue) -> Motion | None:
    """A module of `motions` gives an Event its animation with `@motion_for.register`."""
    return None
