"""What is left to people who are out of the game: to watch it, to speed it up, or to leave."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.session.settings import Speed
from game.ui.canvas import Canvas, columns, take_bottom
from game.ui.table.playback import Playback
from game.ui.widgets.buttons import Button

_PACES = {Speed.NORMAL: "Watch", Speed.FAST: "Speed up", Speed.INSTANT: "Skip to the end"}


def draw_watching(
    canvas: Canvas, playback: Playback, inside: FRect, leave: Callable[[], None]
) -> None:
    """The buttons are cut off the foot of `inside`."""

    def watch(pace: Speed | None) -> None:
        playback.pace = pace
        playback.go_on()

    buttons = [
        Button(f"watch:{pace}", label, partial(watch, pace), on=playback.speed is pace, size=15)
        for pace, label in _PACES.items()
    ]
    if playback.pause:
        buttons[0] = Button("go_on", "Watch", partial(watch, None), primary=True, size=15)
        buttons[1].on = buttons[2].on = False
    buttons.append(Button("leave", "Leave for the title", leave, size=15))
    for pair in (buttons[2:], buttons[:2]):
        for button, place in zip(pair, columns(take_bottom(inside, 34, 5), 2, 5), strict=True):
            button.draw(canvas, place)
