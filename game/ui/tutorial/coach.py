"""The coach's panel. It takes the chronicle's place, so it hides nothing of the game."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from game.ui import theme
from game.ui.book.pen import RUBRIC
from game.ui.canvas import GO_ON, Canvas, Spot, columns, take_bottom, take_left, take_top
from game.ui.lettering import Face
from game.ui.stage import Stage
from game.ui.table.hero import draw_bar
from game.ui.tutorial.coached import Coached
from game.ui.tutorial.words import BLUE, Words, draw_picture
from game.ui.widgets.buttons import Button

PANEL = "coach"


@dataclass
class Coach:
    stage: Stage
    playback: Coached
    skip: Callable[[], None]
    restart: Callable[[], None]
    leave: Callable[[], None]

    def __post_init__(self) -> None:
        self._words = Words(self.stage)
        self.said = self.playback.lesson.step.say
        """The last words stay while what they asked for is being shown."""

    def draw(self, canvas: Canvas, rect: FRect, onward: Button | None) -> None:
        playback, lesson = self.playback, self.playback.lesson
        if playback.waiting:
            self.said = lesson.step.say
        canvas.spot(Spot(PANEL, rect.copy()))
        canvas.box(rect, theme.PAPER, BLUE, 8, 2.5)
        inside = rect.inflate(-18, -18)
        heading = take_top(inside, 44, 5)
        draw_picture(canvas, self.stage.gallery, lesson.chapter.coach, take_left(heading, 44, 8))
        canvas.prose(lesson.chapter.name, heading.move(0, 3), 15, RUBRIC, Face.TITLE)
        draw_bar(canvas, take_top(inside, 5, 8), lesson.progress, BLUE)
        skip, leave = columns(take_bottom(inside, 24, 7), 2, 6)
        if lesson.completed:
            Button("coach:again", "Play again", self.restart, size=13).draw(canvas, skip)
        else:
            Button("coach:skip", "Skip chapter", self.skip, size=13).draw(canvas, skip)
        Button("coach:leave", "Leave", self.leave, size=13).draw(canvas, leave)
        if onward:
            onward.primary, onward.keys, onward.size = True, GO_ON, 18
            onward.draw(canvas, take_bottom(inside, 38, 6))
        if aside := playback.aside:
            tall = min(84, canvas.room_for(aside, inside.w - 12, 14, Face.BOLD))
            note = take_bottom(inside, tall + 10, 4)
            canvas.box(note, theme.NIGHT, radius=6)
            canvas.prose(aside, note.inflate(-12, -10), 14, BLUE, Face.BOLD)
        self._words.draw(canvas, self.said, inside, 19)
