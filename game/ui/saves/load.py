"""Every save, to load, rename or delete. A file is read only once its row comes into sight."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from game.content.problems import BadFile
from game.session.named_saves import delete, every_save, is_named, rename
from game.session.saves import saves_folder
from game.ui import theme
from game.ui.canvas import Canvas, around, columns, take_bottom, take_right, take_top
from game.ui.modding.folders import open_folder
from game.ui.saves.naming import KEPT, NamingScene
from game.ui.saves.rows import ROW_HEIGHT, SaveRow
from game.ui.scene import Scene
from game.ui.scenes.notice import Answers, NoticeScene
from game.ui.stage import Stage
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import draw_page
from game.ui.widgets.scroll import Scroll

_STEP = ROW_HEIGHT + 6
_NONE = "Nothing is here yet. Every game saves itself, and Save, in its menu, keeps one by name."


class LoadScene(Scene):
    def __init__(
        self, stage: Stage, play: Callable[[Path], None], leave: Callable[[], None]
    ) -> None:
        super().__init__(stage)
        self.play, self.leave = play, leave
        self.list, self.kind = Scroll("saves"), "All"
        self._look()

    def _look(self) -> None:
        paths = every_save()
        self.kinds = {
            "All": paths,
            "Named": [path for path in paths if is_named(path)],
            "Autosaves": [path for path in paths if not is_named(path)],
        }
        self.rows: dict[Path, SaveRow] = {}

    def back(self) -> None:
        self.leave()

    def _show(self, kind: str) -> None:
        self.kind, self.list.offset = kind, 0

    def _change(self, change: Callable[[], object]) -> None:
        """Closes the question that led to it."""
        self.stage.pop()
        try:
            change()
        except BadFile as error:
            self.stage.push(NoticeScene(self.stage, "That cannot be done", str(error)))
        self._look()

    def _ask_name(self, row: SaveRow) -> None:
        def named(name: str) -> None:
            self._change(partial(rename, row.path, name))

        about, usual = "Only its name changes.", row.name
        if row.save and not is_named(row.path):
            about, usual = f"This autosave becomes a named save. {KEPT}", row.save.slot.summary
        self.stage.push(NamingScene(self.stage, "Rename", about, usual, named))

    def _ask_to_delete(self, row: SaveRow) -> None:
        answers: Answers = {
            "Delete it": partial(self._change, partial(delete, row.path)),
            "Keep it": self.stage.pop,
        }
        text = f"{row.described}\n\nIt cannot be brought back."
        self.stage.push(NoticeScene(self.stage, "Delete this save?", text, answers))

    def draw(self, canvas: Canvas) -> None:
        inside = draw_page(canvas, "Load a game")
        back, _, _, folder = columns(take_bottom(inside, 48, 10), 4, 16)
        Button("back", "Back", self.leave, size=18).draw(canvas, back)
        show_files = partial(open_folder, self.stage, saves_folder())
        Button("folder", "Open folder", show_files, size=18).draw(canvas, folder)
        tabs = columns(around(take_top(inside, 36, 10).center, 600, 36), len(self.kinds), 6)
        for (kind, paths), tab in zip(self.kinds.items(), tabs, strict=True):
            label, click = f"{kind} ({len(paths)})", partial(self._show, kind)
            Button(f"kind:{kind}", label, click, on=kind == self.kind).draw(canvas, tab)
        if not (paths := self.kinds[self.kind]):
            canvas.prose(_NONE, around(inside.center, 560, 100), 20, theme.MUTED, align="centre")
        with self.list.showing(canvas, inside, len(paths) * _STEP) as whole:
            first = int(self.list.offset // _STEP)
            for number in range(first, min(len(paths), first + int(inside.h // _STEP) + 2)):
                rect = FRect(whole.x, whole.y + number * _STEP, whole.w, ROW_HEIGHT)
                self._draw_row(canvas, number, paths[number], rect)

    def _draw_row(self, canvas: Canvas, number: int, path: Path, rect: FRect) -> None:
        row = self.rows[path] = self.rows.get(path) or SaveRow(path)
        canvas.panel(rect)
        inside = rect.inflate(-16, -16)
        buttons = take_right(inside, 210, 12)
        if row.save:
            label = "See its story" if row.save.slot.finished else "Load"
            load = Button(f"load:{number}", label, partial(self.play, path), size=20)
            load.draw(canvas, take_top(buttons, 56, 8))
        left, right = columns(take_bottom(buttons, 40), 2, 8)
        if row.save:
            Button(f"rename:{number}", "Rename", partial(self._ask_name, row)).draw(canvas, left)
        Button(f"delete:{number}", "Delete", partial(self._ask_to_delete, row)).draw(canvas, right)
        row.draw(canvas, self.stage.gallery, inside)
