"""The rules on one page. Cards and spaces explain the rest themselves."""

from functools import cache
from string import Template

from game.content.loader import Content
from game.paths import data_root
from game.rules.game import Game
from game.rules.trophies import CRAFT_TROPHIES, trophy_price
from game.ui import theme
from game.ui.canvas import Canvas, around, take_bottom, take_left, take_top
from game.ui.endings.agreement import Agreement
from game.ui.endings.goal import death_words, goal_words
from game.ui.lettering import Face
from game.ui.stage import Scene, Stage
from game.ui.widgets.buttons import Button, Scroll

_COLUMNS, _GAP, _BAR, _SIZE, _HEADING = 4, 22, 16, 15.5, 16


@cache
def _page() -> Template:
    return Template((data_root() / "assets" / "ui" / "how-to-play.txt").read_text("utf-8"))


def sections(content: Content, game: Game | None = None) -> list[tuple[str, str]]:
    """Each paragraph's first line is its heading. The house rules in force come second."""
    catalogue = content.catalogue
    craft = catalogue.switched_on(CRAFT_TROPHIES)
    words = {
        "ending": goal_words(catalogue, game).replace("\n", " "),
        "trophy_price": trophy_price(catalogue),
        "craft_trophies": ", or from Spirits 1 Craft" * craft,
        "death": death_words(catalogue, game),
    }
    paragraphs = [block.splitlines() for block in _page().substitute(words).strip().split("\n\n")]
    found = [(heading, " ".join(lines)) for heading, *lines in paragraphs]
    if in_force := Agreement(content).in_force:
        found.insert(1, ("House rules", f"{'. '.join(in_force)}."))
    return found


class RulesScene(Scene):
    overlay = True

    def __init__(self, stage: Stage, game: Game | None = None) -> None:
        super().__init__(stage)
        self.scroll = Scroll("rules")
        self.sections = sections(stage.gallery.content, game)

    def draw(self, canvas: Canvas) -> None:
        canvas.veil()
        panel = around(canvas.rect.center, 1250, 700)
        canvas.panel(panel, theme.GOLD)
        inside = panel.inflate(-48, -28)
        canvas.text("How to play", take_top(inside, 40, 10), 28, theme.GOLD, Face.TITLE, "centre")
        place = around(take_bottom(inside, 42, 10).center, 200, 42)
        Button("close", "Close", self.stage.pop, primary=True).draw(canvas, place)
        across = round(_COLUMNS / canvas.growth)
        rows = [self.sections[n : n + across] for n in range(0, len(self.sections), across)]
        width = (inside.w - _BAR - _GAP * (across - 1)) / across
        head = canvas.grown(_HEADING) + 8
        heights = [
            head + 2 + max(canvas.room_for(text, width, _SIZE) for _, text in row) for row in rows
        ]
        gap = max(10, (inside.h - sum(heights)) / len(rows))
        with self.scroll.showing(canvas, inside, sum(heights) + gap * (len(rows) - 1)) as whole:
            for row, height in zip(rows, heights, strict=True):
                strip = take_top(whole, height, gap)
                for heading, text in row:
                    cell = take_left(strip, width, _GAP)
                    canvas.text(heading, take_top(cell, head, 2), _HEADING, theme.GOLD, Face.TITLE)
                    canvas.prose(text, cell, _SIZE)
