"""A message, with a button for each answer to it."""

from collections.abc import Callable, Mapping

from game.ui import theme
from game.ui.canvas import Canvas, around, columns, take_bottom, take_top
from game.ui.lettering import Face
from game.ui.scene import Scene
from game.ui.stage import Stage
from game.ui.widgets.buttons import Button

Answers = Mapping[str, Callable[[], object]]


class NoticeScene(Scene):
    """The last answer is the harmless one, which Escape also gives."""

    overlay = True

    def __init__(
        self,
        stage: Stage,
        title: str,
        text: str,
        answers: Answers | None = None,
    ) -> None:
        super().__init__(stage)
        self.title, self.text = title, text
        self.answers = answers or {"OK": stage.pop}

    def back(self) -> None:
        list(self.answers.values())[-1]()

    def draw(self, canvas: Canvas) -> None:
        canvas.veil()
        panel = around(canvas.rect.center, 600, min(520, canvas.room_for(self.text, 552, 18)) + 150)
        canvas.panel(panel, theme.GOLD)
        inside = panel.inflate(-48, -40)
        canvas.text(self.title, take_top(inside, 34, 12), 22, theme.GOLD, Face.TITLE)
        places = columns(take_bottom(inside, 42, 16), len(self.answers), 12)
        canvas.prose(self.text, inside, 18)
        for (label, click), place in zip(self.answers.items(), places, strict=True):
            Button(label, label, click, primary=place is places[-1]).draw(canvas, place)
