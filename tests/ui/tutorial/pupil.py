"""A newcomer, who clicks only what the coach points at."""

from collections.abc import Iterator

from game.content.tutorial import Step, shipped
from game.session.settings import Speed
from game.ui.tutorial.lesson import LessonScene
from tests.ui.driver import SMALL, Driver


class Pupil(Driver):
    @classmethod
    def at_the_list(cls, size=SMALL, content=None) -> "Pupil":
        pupil = cls(size, content=content or shipped(()))
        pupil.stage.settings.speed = pupil.stage.settings.computer_speed = Speed.INSTANT
        pupil.click("learn")
        return pupil

    @classmethod
    def of(cls, chapter: str, size=SMALL) -> "Pupil":
        pupil = cls.at_the_list(size)
        pupil.click(f"begin:{chapter}")
        return pupil

    @property
    def table(self) -> LessonScene:
        table = self.stage.scenes[0]
        assert isinstance(table, LessonScene)
        return table

    @property
    def step(self) -> Step:
        return self.table.lesson.step

    @property
    def at_the_end(self) -> bool:
        return self.table.lesson.completed

    def obey(self, way: int = 0) -> None:
        """One click. Of several that are ringed, `way` says which."""
        if self.step.answer:
            assert self.table.ways, f"nothing is ringed for {self.step.say!r} among {self.names}"
            self.click(self.table.ways[way].name)
        else:
            self.click("coach:next")

    def follow(self, way: int = 0) -> Iterator[Step]:
        """Gives the step before each click, and the last."""
        for _ in range(60):
            yield self.step
            if self.at_the_end:
                return
            self.obey(way)
        raise AssertionError(f"stuck at {self.step.say!r}")

    def go_to(self, words: str) -> None:
        assert any(words in step.say for step in self.follow()), words


TOURS = {
    "tutorial": (
        Pupil.at_the_list,
        ["chapter:divine", "option:draw:adventure", "menu", "Settings", "close", "Leave"],
        {"Chapters", "Lesson", "Notice", "Settings"},
    ),
}
