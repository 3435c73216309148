"""A Playback that takes only the answers that its lesson asks for."""

from game.content.tutorial import GO_ON
from game.session.lesson import Lesson
from game.session.settings import Settings
from game.ui.table.retaking import Retaking

READ_FIRST = "One moment! Read this, then press the gold button below."
NOT_THAT = "In a real game you could. For now, follow the blue arrow."


class Coached(Retaking):
    def __init__(self, lesson: Lesson, settings: Settings) -> None:
        super().__init__(lesson.session, settings)
        self.lesson = lesson
        self.aside = ""
        """What the coach says to a click that it has turned down."""
        self.asides = 0

    def remark(self, aside: str) -> None:
        self.aside, self.asides = aside, self.asides + 1

    def _allowed(self, key: str) -> bool:
        if allowed := self.lesson.allows(key):
            self.aside = ""
        else:
            self.remark(NOT_THAT if self.lesson.step.answer else READ_FIRST)
        return allowed

    def answer(self, key: str, *, then_gather: bool = False) -> None:
        if self.decision and self._allowed(key):
            super().answer(key, then_gather=then_gather)

    def go_on(self) -> None:
        if self.pause and self._allowed(GO_ON):
            super().go_on()

    def read(self) -> None:
        self.aside = ""
        self.lesson.read()

    def undo(self) -> None:
        if not self.undo_refusal:
            super().undo()
            self.aside = ""
            self.lesson.rewind()

    @property
    def recap(self) -> None:
        """The coach tells what has happened, and a recap could lie over what it points at."""
        return None
