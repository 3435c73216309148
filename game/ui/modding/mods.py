"""The player's mods: which are on, their order, and what is wrong with each."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.content.listing import entries
from game.content.problems import BadFile
from game.session import mod_shelf
from game.session.mod_order import load_order
from game.session.watch import Watch
from game.ui import theme
from game.ui.canvas import Canvas, columns, take_bottom, take_left, take_top
from game.ui.lettering import Face
from game.ui.modding.adopting import load_again
from game.ui.modding.browser import BrowserScene
from game.ui.modding.details import ModDetails
from game.ui.modding.folders import open_folder
from game.ui.modding.new_mod import NewModScene
from game.ui.modding.rows import ROW_HEIGHT, ModRow
from game.ui.scene import Scene
from game.ui.scenes.notice import NoticeScene
from game.ui.stage import Stage
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import draw_page
from game.ui.widgets.scroll import Scroll

_SECONDS_BETWEEN_LOOKS = 0.3
_HOW = "To add a mod, drop its zip or folder on this window, or put it in the mods folder."
_NONE = (
    "A mod adds or changes cards, Characters and boards. New mod makes one "
    "that works at once: change its files in any text editor, and the game shows each as you save."
)


class ModsScene(Scene):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.list = Scroll("mods")
        self.selected: Path | None = None
        self._watch, self._wait = Watch(), 0.0
        self.renew()

    def renew(self) -> None:
        self.mods, self.warning = mod_shelf.shelved_mods(), load_order()[1]
        self._listing = self._list_folder()
        paths = [mod.path for mod in self.mods]
        troubled = [path for path in paths if path in self.stage.left_out]
        self.select(self.selected if self.selected in paths else next(iter(troubled + paths), None))

    def select(self, path: Path | None) -> None:
        """It may be one that the next `renew` will find."""
        self.selected = path
        mod = next((mod for mod in self.mods if mod.path == path), None)
        self.details = ModDetails(self.stage, mod, self.mods) if mod else None

    def _list_folder(self) -> list[str]:
        return [entry.name for entry in entries(mod_shelf.mods_folder())]

    def update(self, seconds: float) -> bool:
        self._wait -= seconds
        # Those that are on are watched wherever the player is.
        changed = bool(self._watch.saved([mod.path for mod in self.mods if not mod.on], seconds))
        if self._wait <= 0:
            self._wait = _SECONDS_BETWEEN_LOOKS
            changed |= self._list_folder() != self._listing
        if changed:
            self.renew()
        return changed or bool(self.details and self.details.update())

    def back(self) -> None:
        self.stage.pop()

    def _change(self, path: Path, change: Callable[[], object]) -> None:
        try:
            change()
        except BadFile as error:
            self.stage.push(NoticeScene(self.stage, "The change cannot be kept", str(error)))
        else:
            self.select(path)
            load_again(self.stage)

    def _row(self, number: int) -> ModRow:
        mod = self.mods[number]
        change, move = partial(self._change, mod.path), partial(mod_shelf.move, mod.path)
        return ModRow(
            mod,
            partial(self.select, mod.path),
            partial(change, partial(mod_shelf.switch, mod.path, on=not mod.on)),
            partial(change, partial(move, -1)) if number else None,
            partial(change, partial(move, 1)) if number + 1 < len(self.mods) else None,
        )

    def draw(self, canvas: Canvas) -> None:
        stage, inside = self.stage, draw_page(canvas, "Mods")
        buttons = [
            Button("back", "Back", stage.pop),
            Button("folder", "Open folder", partial(open_folder, stage, mod_shelf.mods_folder())),
            Button("cards", "Cards", lambda: stage.push(BrowserScene(stage))),
            Button("new_mod", "New mod", lambda: stage.push(NewModScene(stage, self.select))),
        ]
        buttons[-1].primary = True
        for button, cell in zip(buttons, columns(take_bottom(inside, 48, 8), 4, 16), strict=True):
            button.size = 18
            button.draw(canvas, cell)
        ink, line = theme.BAD if self.warning else theme.MUTED, take_bottom(inside, 24, 8)
        canvas.prose(self.warning or _HOW, line, 15, ink, align="centre")
        if not self.mods:
            words = inside.inflate(-540, -320)
            canvas.text("No mods yet", take_top(words, 40, 12), 28, face=Face.BOLD, align="centre")
            canvas.prose(_NONE, words, 20, theme.MUTED, align="centre")
            return
        step = ROW_HEIGHT + 6
        with self.list.showing(canvas, take_left(inside, 480, 16), len(self.mods) * step) as whole:
            for number, mod in enumerate(self.mods):
                row, out = take_top(whole, ROW_HEIGHT, 6), mod.path in stage.left_out
                self._row(number).draw(
                    canvas, row, selected=mod.path == self.selected, left_out=out
                )
        if self.details:
            self.details.draw(canvas, inside)
