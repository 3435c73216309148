"""The table of a tutorial chapter. It is never saved, and the coach has the chronicle's place."""

from dataclasses import replace
from functools import partial
from math import pi, sin
from typing import Protocol

from pygame import FRect

from game.content.tutorial import GO_ON, Chapter, Part, chapters
from game.session.lesson import Lesson
from game.session.saves import Autosave
from game.session.settings import save_settings
from game.ui import canvas as drawing
from game.ui import theme
from game.ui.canvas import Canvas, Spot
from game.ui.scene import Scene
from game.ui.scenes.notice import Answers, NoticeScene
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.table import TableScene
from game.ui.stage import Stage
from game.ui.table.sparing import sparing_labels
from game.ui.tutorial.coach import PANEL, Coach
from game.ui.tutorial.coached import Coached
from game.ui.tutorial.pointing import arrow, ring, shade, sights, ways_to
from game.ui.tutorial.words import BLUE
from game.ui.widgets.buttons import Button

_NOD, _NODS, _SWING = 0.6, 3, 9
_WITHHELD = {
    "hint": "In a real game, Hint shows what an expert would do. Here, I am your hint.",
    "player": "In a real game, this changes who plays the seat.",
    "spells": "In a real game, this stops a rival's turn so that you can cast.",
}
"""By the start of a Spot's name. Each would take the game where the coach cannot follow."""


class Exits(Protocol):
    def to_chapters(self) -> None: ...

    def to_a_game(self) -> None: ...


def begin(stage: Stage, exits: Exits, chapter: Chapter, part: Part | None = None) -> None:
    stage.show(LessonScene(stage, exits, Lesson(chapter, part or chapter.part[0])))


class LessonScene(TableScene):
    def __init__(self, stage: Stage, exits: Exits, lesson: Lesson) -> None:
        self.coached = Coached(lesson, stage.settings)
        super().__init__(stage, lesson.session, Autosave(), exits.to_chapters, self.coached)
        stage.session = lesson.session
        self.exits, self.lesson = exits, lesson
        self.coach = Coach(stage, self.coached, self._next_chapter, self._restart, self.leave)
        self.tipster.tips = ()
        self.pointed: list[FRect] = []
        """What the last frame ringed, to be looked at."""
        self.ways: list[Spot] = []
        """What it ringed to be clicked."""
        self._cue: object = None
        self._nodding = 0.0

    @property
    def _sequel(self) -> Chapter | None:
        later = chapters()[chapters().index(self.lesson.chapter) + 1 :]
        return later[0] if later else None

    def _next_chapter(self) -> None:
        if sequel := self._sequel:
            begin(self.stage, self.exits, sequel)
        else:
            self.exits.to_a_game()

    def _restart(self) -> None:
        begin(self.stage, self.exits, self.lesson.chapter)

    def _onward(self) -> Button | None:
        lesson, name = self.lesson, "coach:next"
        if lesson.step.answer or not self.playback.waiting:
            return None
        if not lesson.ended:
            return Button(name, "Next", self.coached.read)
        if part := lesson.following:
            return Button(
                name, "Next", partial(begin, self.stage, self.exits, lesson.chapter, part)
            )
        return Button(name, "Next chapter" if self._sequel else "Play a game", self._next_chapter)

    def update(self, seconds: float) -> bool:
        changed, nodding = super().update(seconds), self._nodding > 0
        self._nodding = max(0, self._nodding - seconds)
        cue = self.lesson.at, self.coached.asides
        if self.playback.waiting and cue != self._cue:
            self._cue = cue
            self._bring_out()
            self._remember()
            self.stage.stir()
        return changed or nodding

    def _bring_out(self) -> None:
        """Turn and scroll to whatever the step is about."""
        self._nodding = 0 if self.stage.settings.reduced_motion else _NOD * _NODS
        spaces = [name.removeprefix("space:") for name in self.lesson.step.point]
        if (decision := self.playback.decision) and (wanted := self.lesson.wanted(decision)):
            self.question.scroll.sought = f"option:{wanted[0].key}"
            spaces.insert(0, wanted[0].space)
        if known := [space for space in spaces if space in self.playback.view.catalogue.spaces]:
            self.camera.sought = known[0]
            self.camera.lens.show_all()

    def _remember(self) -> None:
        settings, lesson = self.stage.settings, self.lesson
        if lesson.completed and lesson.chapter.id not in settings.chapters_done:
            settings.chapters_done += (lesson.chapter.id,)
            settings.tips_seen = tuple(dict.fromkeys(settings.tips_seen + lesson.chapter.teaches))
            if failure := save_settings(settings):
                self.stage.banner.say("Your progress is not remembered", failure)

    def _wanted(self) -> type[Scene] | None:
        """The coach has the last word, in place of the victory scene."""
        return None if self.playback.finished else super()._wanted()

    def _open_menu(self) -> None:
        stage, chapter = self.stage, self.lesson.chapter
        text = "The tutorial is not saved, and leaves your own games as they are."
        answers: Answers = {
            "Leave": self.leave,
            "Restart": self._restart,
            "Skip": self._next_chapter,
            "Settings": lambda: stage.push(SettingsScene(stage)),
            "Play on": stage.pop,
        }
        stage.push(NoticeScene(stage, chapter.name, text, answers))

    def _heading(self) -> str:
        """Each part is a game of its own, so a count of rounds would start again in each."""
        return f"Part {self.lesson.chapter.part.index(self.lesson.part) + 1}"

    def _draw_margin(self, canvas: Canvas, room: FRect) -> None:
        self.coach.draw(canvas, room, self._onward())

    def draw_advice(self, canvas: Canvas) -> None:
        step, waiting = self.lesson.step, self.playback.waiting
        canvas.spots[:] = [self._tamed(spot) for spot in canvas.spots]
        self.pointed = sights(canvas, step.point) if waiting else []
        self.ways = self._ways(canvas)
        coach, marks = sights(canvas, [PANEL]), [spot.rect for spot in self.ways]
        if waiting and not step.answer:
            shade(canvas, coach + self.pointed + sights(canvas, ["rules", "menu"]))
        with sparing_labels(canvas):
            for rect in self.pointed:
                ring(canvas, rect, theme.PAPER if marks else BLUE)  # blue would ask for a click
            for spot in self.ways:
                ring(canvas, spot.rect, BLUE)
        back = _SWING * abs(sin(pi * self._nodding / _NOD))
        for rect in marks or self.pointed:
            arrow(canvas, rect, coach + self.pointed + marks, back)

    def _tamed(self, spot: Spot) -> Spot:
        if spot.click and (aside := _WITHHELD.get(spot.name.partition(":")[0])):
            return replace(spot, click=partial(self.coached.remark, aside))
        reading = not self.lesson.step.answer and spot.name != "coach:next"
        return replace(spot, keys=()) if reading and spot.keys == drawing.GO_ON else spot

    def _ways(self, canvas: Canvas) -> list[Spot]:
        playback, lesson = self.playback, self.lesson
        if playback.pause and GO_ON in lesson.step.answer:
            picked = bool(self.question.aim.card)
            return [spot for spot in canvas.spots if spot.name in (GO_ON, "back" * picked)][-1:]
        if playback.decision and lesson.step.answer:
            return ways_to(canvas, lesson.wanted(playback.decision), self.question.aim.card)
        return []
