"""The replay's controls, in the place of the panel that asks."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import FRect

from game.session.story.turning import TurningPoint
from game.ui import theme
from game.ui.canvas import GO_ON, Canvas, Spot, Tip, around, columns, take_bottom, take_top
from game.ui.lettering import Face
from game.ui.spots import Drag
from game.ui.stage import Stage
from game.ui.story.chart import draw_badge, spread
from game.ui.story.replaying import Replaying
from game.ui.widgets.buttons import Button

_KEYS = {
    "step": (pygame.K_LEFT, pygame.K_RIGHT, "Left", "Right"),
    "turn": (pygame.K_UP, pygame.K_DOWN, "Up", "Down"),
    "round": (pygame.K_PAGEUP, pygame.K_PAGEDOWN, "Page Up", "Page Down"),
    "point": (pygame.K_COMMA, pygame.K_PERIOD, "comma", "full stop"),
    "end": (pygame.K_HOME, pygame.K_END, "Home", "End"),
}
_MISSING = "This moment cannot be shown: it is damaged, or holds something no longer in the game."
_NEWS = 4
_LATE = "The replay begins here, since the table was not recorded any earlier."


class Transport:
    def __init__(
        self,
        stage: Stage,
        replaying: Replaying,
        points: Sequence[TurningPoint],
        go_to: Callable[[int], None],
    ) -> None:
        self.stage, self.replaying, self.go_to = stage, replaying, go_to
        self.rerun = rerun = replaying.rerun
        self.points = {n: point for n, point in enumerate(points) if point.at >= rerun.first}
        self._stops = {
            "step": rerun.steps,
            "turn": rerun.turns,
            "round": rerun.rounds,
            "point": [point.at for point in self.points.values()],
            "end": [],
        }

    def key(self, key: int) -> None:
        for stride, (back, on, *_) in _KEYS.items():
            if key in (back, on):
                self._move(stride, 1 if key == on else -1)

    def _move(self, stride: str, way: int) -> None:
        self.go_to(self.rerun.beside(self._stops[stride], way))

    def _scrub(self, track: FRect, drag: Drag | None = None) -> None:
        rerun, x = self.rerun, (drag.at if drag else self.stage.mouse)[0]
        share = min(1, max(0, (x - track.x) / track.w))
        self.go_to(rerun.first + round(share * (rerun.last - rerun.first)))

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect, theme.GOLD)
        inside, replaying = rect.inflate(-20, -16), self.replaying
        heading = take_top(inside, 24, 3)
        canvas.text("Replay", heading, 17, theme.GOLD, Face.TITLE)
        tip = Tip("Speed", "Click for the next speed.")
        Button(
            "haste",
            f"Speed ×{replaying.haste}",
            replaying.hasten,
            tip=tip,
            size=13,
            repeats=True,
            docked=True,
        ).draw(canvas, FRect(heading.right - 84, heading.y, 84, heading.h))
        self._draw_buttons(canvas, take_bottom(inside, 46, 6))
        self._draw_scrubber(canvas, take_bottom(inside, 44, 2))
        words, colour = self._caption(canvas, inside)
        canvas.prose(words, inside, 16, colour)

    def _caption(self, canvas: Canvas, room: FRect) -> tuple[str, theme.Colour]:
        rerun, replaying = self.rerun, self.replaying
        if rerun.missing:
            return _MISSING, theme.BAD
        if point := next((p for p in self.points.values() if p.at == rerun.at), None):
            return point.text, theme.BRIGHT_GOLD
        if rerun.at == rerun.first and rerun.first:
            return _LATE, theme.MUTED
        view, told = replaying.view, replaying.told
        lines = replaying.chronicle.lines[max(replaying.turn_began, told - _NEWS) : told]
        news = [str(line) for line in lines]
        while news[1:] and canvas.room_for("\n".join(news), room.w, 16) > room.h:
            del news[0]
        if news:
            return "\n".join(news), theme.PAPER
        seat = view.state.turn.outermost.seat
        return f"The {view.title(seat)}'s turn." if view.state.round else "", theme.PAPER

    def _draw_scrubber(self, canvas: Canvas, room: FRect) -> None:
        rerun, track = self.rerun, FRect(room.x + 10, room.bottom - 14, room.w - 20, 6)

        def x_of(at: int) -> float:
            return track.x + track.w * (at - rerun.first) / max(1, rerun.last - rerun.first)

        scrub = partial(self._scrub, track)
        spot = Spot("scrubber", track.inflate(20, 18), scrub, repeats=True, drag=scrub)
        spot.wheel = lambda clicks: self._move("step", -clicks)
        hovered, here = canvas.spot(spot), x_of(rerun.at)
        canvas.box(track, theme.EDGE, radius=3)
        canvas.box(FRect(track.topleft, (max(6, here - track.x), track.h)), theme.GOLD, radius=3)
        true = [x_of(point.at) for point in self.points.values()]
        places = spread(true, 22, track.right)
        for (number, point), x, place in zip(self.points.items(), true, places, strict=True):
            centre, tip = (place, room.y + 11), Tip(f"Round {point.round}", point.text)
            mark = Spot(f"mark:{number}", around(centre, 20), partial(self.go_to, point.at), tip)
            mark.docked = True
            canvas.box(FRect(x - 1, track.y - 5, 2, 5), theme.GOLD, radius=0)
            draw_badge(canvas, centre, number, lit=canvas.spot(mark) or point.at == rerun.at)
        knob = theme.BRIGHT_GOLD if hovered else theme.PAPER
        canvas.box(around((here, track.centery), 16), knob, theme.INK, 8, 1.5)

    def _draw_buttons(self, canvas: Canvas, row: FRect) -> None:
        cells, rerun = columns(row, 7, 4), self.rerun
        for distance, stride in enumerate(("step", "turn", "round"), 1):
            for way, word, key in zip((-1, 1), ("back", "on"), _KEYS[stride][2:], strict=True):
                live = rerun.at != (rerun.last if way > 0 else rerun.first)
                click = partial(self._move, stride, way) if live else None
                button = Button(
                    f"{stride}_{word}", "", click, tip=Tip(f"A {stride} {word}", f"Key: {key}")
                )
                _draw_control(canvas, button, cells[3 + way * distance], button.name, stride)
        word = "pause" if self.replaying.playing else "play"
        tip = Tip(word.title(), "Key: Space")
        play = Button("play", "", self.replaying.toggle, tip=tip, primary=True, keys=GO_ON)
        _draw_control(canvas, play, cells[3], word, word)


def _draw_control(canvas: Canvas, button: Button, cell: FRect, icon: str, word: str) -> None:
    button.repeats = button.docked = True
    button.draw(canvas, cell)
    ink = theme.INK if button.primary else theme.PAPER if button.click else theme.DIM
    canvas.icon(f"replay/{icon}", (cell.centerx, cell.y + 16), 18, ink)
    label = FRect(cell.x, cell.bottom - 19, cell.w, 15)
    canvas.text(word.title(), label, 12.5, ink, Face.BOLD, "centre")
