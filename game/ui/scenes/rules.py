"""The rules on one page. Cards and spaces explain the rest themselves."""

from functools import cache
from math import ceil

from game.paths import data_root
from game.ui import theme
from game.ui.canvas import Canvas, around, columns, take_bottom, take_top
from game.ui.lettering import Face
from game.ui.stage import Scene
from game.ui.widgets.buttons import Button

_COLUMNS = 4


@cache
def _sections() -> list[tuple[str, str]]:
    """Each paragraph's first line is its heading."""
    text = (data_root() / "assets" / "ui" / "how-to-play.txt").read_text("utf-8")
    paragraphs = [paragraph.splitlines() for paragraph in text.split("\n\n")]
    return [(heading, " ".join(lines)) for heading, *lines in paragraphs]


class RulesScene(Scene):
    overlay = True

    def draw(self, canvas: Canvas) -> None:
        canvas.veil()
        panel = around(canvas.rect.center, 1250, 700)
        canvas.panel(panel, theme.GOLD)
        inside = panel.inflate(-48, -28)
        canvas.text("How to play", take_top(inside, 40, 10), 28, theme.GOLD, Face.TITLE, "centre")
        place = around(take_bottom(inside, 42, 10).center, 200, 42)
        Button("close", "Close", self.stage.pop, primary=True).draw(canvas, place)
        deep = ceil(len(_sections()) / _COLUMNS)
        for number, column in enumerate(columns(inside, _COLUMNS, 22)):
            sections = _sections()[number * deep : (number + 1) * deep]
            for heading, text in sections:
                cell = take_top(column, inside.h / deep)
                canvas.text(heading, take_top(cell, 24, 2), 16, theme.GOLD, Face.TITLE)
                canvas.prose(text, cell, 15.5)
