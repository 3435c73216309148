"""A brief notice over whatever scene is showing. It takes no input, and play goes on under it."""

from pygame import FRect

from game.ui import theme
from game.ui.canvas import Canvas, take_left, take_top
from game.ui.lettering import Face

_SECONDS, _SECONDS_A_LETTER = 2.0, 0.04
_NARROWEST, _WIDEST, _TEXT, _PAD, _SIGN = 190, 610, 16, 12, 26
_TO_THE_BOARD, _BELOW_THE_TABS = -81, 42


class Banner:
    def __init__(self) -> None:
        self.heading = self.text = ""
        self.grave = False
        """A grave one stays until it is cleared, or another takes its place."""
        self._left = 0.0

    def say(self, heading: str, text: str = "", *, grave: bool = False) -> None:
        self.heading, self.text, self.grave = heading, text, grave
        self._left = _SECONDS + _SECONDS_A_LETTER * len(heading + text)

    def clear(self) -> None:
        self.say("")

    def update(self, seconds: float) -> bool:
        """Gives whether it has just gone."""
        self._left -= seconds
        if gone := bool(self.heading) and not self.grave and self._left <= 0:
            self.clear()
        return gone

    def draw(self, canvas: Canvas, *, playing: bool) -> None:
        if not self.heading:
            return
        colour, sign = (theme.BAD, _SIGN) if self.grave else (theme.GOOD, 0)
        heading = canvas.measure(self.heading, canvas.grown(18), Face.BOLD) + sign
        width = min(
            _WIDEST, max(_NARROWEST, heading, canvas.measure(self.text, canvas.grown(_TEXT))) + 8
        )
        line, words = canvas.grown(18) + 6, min(220, canvas.room_for(self.text, width, _TEXT))
        inside = FRect(
            canvas.rect.centerx - width / 2, 14 if self.text or playing else 30, width, line + words
        )
        if playing:
            # One that passes keeps clear of a fight's heading, and one that stays, of the tabs.
            inside.move_ip(_TO_THE_BOARD, _BELOW_THE_TABS * self.grave)
        canvas.box(inside.inflate(3 * _PAD, 1.5 * _PAD), theme.NIGHT, colour, 10, 2)
        top = take_top(inside, line)
        if self.grave:
            canvas.icon("warning", take_left(top, _SIGN - 6, 6).center, 18)
        canvas.text(self.heading, top, 18, colour, Face.BOLD, "left" if self.text else "centre")
        canvas.prose(self.text, inside, _TEXT)
