"""The story of a finished game: the chart, the turning points and the luck."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.session.session import Session
from game.session.story.story import Story
from game.ui import theme
from game.ui.canvas import (
    Canvas,
    Spot,
    around,
    columns,
    take_bottom,
    take_left,
    take_right,
    take_top,
)
from game.ui.lettering import Face
from game.ui.scene import Scene
from game.ui.stage import Stage
from game.ui.story.chart import Chart, draw_badge
from game.ui.story.luck_table import draw_luck, luck_height, picked_seat
from game.ui.story.replay_scene import ReplayScene
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import draw_page
from game.ui.widgets.pieces import draw_piece

_POINT = 90
_UNEVENTFUL = "The game was over before anything could turn it."


class StoryScene(Scene):
    def __init__(
        self, stage: Stage, session: Session, ending: str, leave: Callable[[], None]
    ) -> None:
        super().__init__(stage)
        self.session, self.ending, self.leave = session, ending, leave
        self.story, self.view = Story(session), session.view(None)
        self.chart = Chart(self.story, self.view, self.replay)

    def back(self) -> None:
        self.stage.pop()

    def replay(self, at: int | None = None) -> None:
        """It stands still at the Event `at`, or with none plays from the start."""
        self.stage.push(ReplayScene(self.stage, self.session, self.story.turning_points, at))

    def draw(self, canvas: Canvas) -> None:
        inside, gallery = draw_page(canvas, "The story of the game"), self.stage.gallery
        canvas.text(self.ending, take_top(inside, 24, 8).move(0, -3), 18, align="centre")
        side = take_right(inside, 340, 12)
        back, leave = columns(take_bottom(side, 36, 6), 2, 6)
        Button("back", "Back", self.back).draw(canvas, back)
        Button("leave", "Back to the title", self.leave).draw(canvas, leave)
        Button("replay", "Replay the game", self.replay, primary=True, size=18).draw(
            canvas, take_bottom(side, 42, 10)
        )
        self._draw_turning_points(canvas, side)
        luck = self.story.luck
        draw_luck(canvas, gallery, self.view, luck, take_bottom(inside, luck_height(len(luck)), 10))
        canvas.panel(inside)
        self._draw_chart(canvas, inside.inflate(-16, -14))

    def _draw_chart(self, canvas: Canvas, room: FRect) -> None:
        tabs = take_top(room, 26)
        for yardstick in self.story.yardsticks:
            click, on = partial(self.chart.show, yardstick), yardstick is self.chart.yardstick
            place = take_left(tabs, canvas.measure(yardstick, 17, Face.BOLD) + 26, 5)
            Button(f"by:{yardstick.name.lower()}", yardstick, click, size=14, on=on).draw(
                canvas, place
            )
        key = take_right(tabs, 70)
        canvas.icon("skull", take_left(key, 16, 4).center, 15, theme.MUTED)
        canvas.text("Fallen", key.inflate(0, -8), 13.5, theme.MUTED)
        if number := self.story.recorded_from:
            words = (
                f"Before round {number} this game kept only its chronicle. The shaded part has no "
                "gear, Followers or inheritance in it, and its fights and tests are left out."
            )
            canvas.prose(words, take_bottom(room, 34).inflate(-8, 0), 14, theme.MUTED, Face.ITALIC)
        self.chart.draw(canvas, self.stage.gallery, room, picked_seat(self.stage.pointed))

    def _draw_turning_points(self, canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect)
        inside, points = rect.inflate(-16, -14), self.story.turning_points
        canvas.text(
            "Turning points", take_top(inside, 24, 2).inflate(-8, 0), 15, theme.GOLD, Face.TITLE
        )
        if not points:
            canvas.prose(_UNEVENTFUL, inside.inflate(-8, -8), 16, theme.MUTED, Face.ITALIC)
        tall = min(_POINT, inside.h / max(1, len(points)))
        for number, point in enumerate(points):
            row, recorded = take_top(inside, tall), point.at >= self.story.first_recorded
            click = partial(self.replay, point.at) if recorded else None
            lit = canvas.spot(Spot(f"point:{number}", row.copy(), click))
            lit |= canvas.hovered == f"mark:{number}"
            if lit:
                canvas.box(row, theme.RAISED, radius=6)
            row = row.inflate(-10, -6)
            piece = around(take_left(row, 50, 10).center, 46).move(3, 0)
            hero = self.story.rise.hero_at(point.seat, point.at)
            draw_piece(canvas, self.stage.gallery, point.seat, hero.figure if hero else "", piece)
            draw_badge(canvas, (piece.x + 4, piece.y + 4), number, lit=lit)
            words = min(row.h - 18, canvas.room_for(point.text, row.w, 15))
            take_top(row, (row.h - 18 - words) / 2)
            heading = take_top(row, 17, 1)
            canvas.text(f"Round {point.round}", heading, 13, theme.GOLD, Face.BOLD)
            if lit and recorded:
                canvas.text("Replay it", heading, 13, theme.MUTED, Face.ITALIC, "right")
            canvas.prose(point.text, row, 15)
