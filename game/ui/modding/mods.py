"""The player's mods: which are on, their order, and what is wrong with each."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from game.content.listing import entries
from game.content.problems import BadFile
from game.session import mod_shelf
from game.session.mod_order import load_order
from game.session.watch import Watch
from game.ui import theme
from game.ui.canvas import Canvas, columns, take_bottom, take_left, take_right, take_top
from game.ui.lettering import Face
from game.ui.modding.adopting import load_again
from game.ui.modding.browser import BrowserScene
from game.ui.modding.findings import Finding, draw_findings, examine
from game.ui.modding.folders import open_folder
from game.ui.modding.new_mod import NewModScene
from game.ui.modding.rows import ROW_HEIGHT, ModRow
from game.ui.scenes.notice import NoticeScene
from game.ui.stage import Scene, Stage
from game.ui.widgets.buttons import Button, Scroll
from game.ui.widgets.page import draw_page

_SECONDS_BETWEEN_LOOKS = 0.3
_HOW = "To add a mod, drop its zip or folder on this window, or put it in the mods folder."
_NONE = (
    "You have no mods yet.\nA mod adds or changes cards, Characters and boards. New mod makes one "
    "that works at once: change its files in any text editor, and the game shows each as you save."
)


class ModsScene(Scene):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.list, self.scroll = Scroll("mods"), Scroll("problems")
        self.selected: Path | None = None
        self.findings: list[Finding] | None = None
        """Of the selected mod. They take a moment, so the screen is drawn first."""
        self._watch, self._wait, self._drawn = Watch(), 0.0, False
        self.renew()

    def renew(self) -> None:
        self.mods, self.warning = mod_shelf.shelved_mods(), load_order()[1]
        self._listing = self._list_folder()
        paths = [mod.path for mod in self.mods]
        troubled = [path for path in paths if path in self.stage.left_out]
        self.select(self.selected if self.selected in paths else next(iter(troubled + paths), None))

    def select(self, path: Path | None) -> None:
        if path != self.selected:
            self.scroll.offset = 0
        self.selected, self.findings, self._drawn = path, None, False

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
        elif self.selected and self.findings is None and self._drawn:
            paths = [mod.path for mod in self.mods]
            self.findings, changed = examine(self.selected, self.stage.content.sets, paths), True
        return changed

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
        stage, inside, self._drawn = self.stage, draw_page(canvas, "Mods"), True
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
            canvas.prose(_NONE, inside.inflate(-480, -380), 21, align="centre")
            return
        step = ROW_HEIGHT + 6
        with self.list.showing(canvas, take_left(inside, 480, 16), len(self.mods) * step) as whole:
            for number, mod in enumerate(self.mods):
                row, out = take_top(whole, ROW_HEIGHT, 6), mod.path in stage.left_out
                self._row(number).draw(
                    canvas, row, selected=mod.path == self.selected, left_out=out
                )
        for mod in (mod for mod in self.mods if mod.path == self.selected):
            self._draw_details(canvas, inside, mod)

    def _draw_details(self, canvas: Canvas, room: FRect, mod: mod_shelf.Shelved) -> None:
        canvas.panel(room)
        room = room.inflate(-32, -24)
        heading = take_top(room, 36, 2)
        if mod.path.is_dir():
            show = partial(open_folder, self.stage, mod.path)
            Button("own_folder", "Open its folder", show).draw(canvas, take_right(heading, 160, 12))
        canvas.text(mod.name, heading, 24, theme.GOLD, Face.BOLD)
        about = " · ".join(filter(None, (mod.version and f"Version {mod.version}", mod.path.name)))
        canvas.text(about, take_top(room, 22, 6), 15, theme.MUTED)
        tall = min(100, canvas.room_for(mod.description, room.w, 17))
        canvas.prose(mod.description, take_top(room, tall, 14), 17)
        verdict = take_top(room, 26, 6)
        if self.findings is None:
            canvas.text("Checking…", verdict, 18, theme.DIM, Face.ITALIC)
        elif not self.findings:
            canvas.text("No problems.", verdict, 18, theme.GOOD, Face.BOLD)
        else:
            count, grave = len(self.findings), any(finding.grave for finding in self.findings)
            fate = "It cannot be used until mended." if grave else "It can still be played."
            text = f"{count} problem{'s' * (count > 1)}. {fate}"
            canvas.text(text, verdict, 18, theme.BAD if grave else theme.GOLD, Face.BOLD)
            draw_findings(canvas, room, self.scroll, self.findings)
