"""The Mods screen's panel for one mod: what is wrong with it, or else what it brings."""

from functools import partial
from math import ceil
from time import perf_counter

from pygame import FRect

from game.rules.terms import Source
from game.rules.words import counted
from game.session.browsing import CardIndex
from game.session.mod_shelf import Shelved
from game.ui import theme
from game.ui.canvas import Canvas, Spot, columns, take_right, take_top
from game.ui.lettering import Face
from game.ui.modding.browser import BrowserScene
from game.ui.modding.findings import Finding, draw_findings, examine
from game.ui.modding.folders import open_folder
from game.ui.stage import Stage
from game.ui.widgets.buttons import Button
from game.ui.widgets.card_words import tip_for
from game.ui.widgets.cards import tile
from game.ui.widgets.scroll import Scroll

_SECONDS_A_FRAME = 0.008
_ACROSS, _TILE, _GAP = 7, 114, 8


class ModDetails:
    def __init__(self, stage: Stage, mod: Shelved, shelf: list[Shelved]) -> None:
        self.stage, self.mod, self.scroll = stage, mod, Scroll("problems")
        self.findings: list[Finding] = []
        self.checked = self._drawn = False
        self._steps = examine(mod.path, stage.content, [other.path for other in shelf])
        index = CardIndex(stage.content)
        self._cards = [s for s in index.sources if s in index.of_mod.get(mod.path, ())]

    def update(self) -> bool:
        """Checking takes a while, so it is done between frames. Gives whether there is news."""
        if self.checked or not self._drawn:
            return False
        self.stage.thinking, until = True, perf_counter() + _SECONDS_A_FRAME
        for found in self._steps:
            self.findings += found
            if found or perf_counter() > until:
                return bool(found)
        self.checked = True
        return True

    def draw(self, canvas: Canvas, room: FRect) -> None:
        mod, self._drawn = self.mod, True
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
        verdict = take_top(room, 26, 8)
        if self.findings:
            grave = any(finding.grave for finding in self.findings)
            fate = "It cannot be used until mended." if grave else "It can still be played."
            text = f"{counted(len(self.findings), 'problem')}. {fate}"
            canvas.text(text, verdict, 18, theme.BAD if grave else theme.GOLD, Face.BOLD)
            draw_findings(canvas, room, self.scroll, self.findings)
            return
        if self.checked:
            canvas.text("No problems.", verdict, 18, theme.GOOD, Face.BOLD)
        else:
            canvas.text("Checking…", verdict, 18, theme.DIM, Face.ITALIC)
        tall = ceil(len(self._cards) / _ACROSS) * (_TILE + _GAP) - _GAP
        with self.scroll.showing(canvas, room, tall) as whole:
            for first in range(0, len(self._cards), _ACROSS):
                if (row := take_top(whole, _TILE, _GAP)).colliderect(room):
                    cells = columns(row, _ACROSS, _GAP)
                    for source, place in zip(self._cards[first:], cells, strict=False):
                        self._draw_card(canvas, place, source)

    def _draw_card(self, canvas: Canvas, place: FRect, source: Source) -> None:
        stage = self.stage
        tip = partial(tip_for, stage.gallery.catalogue, source)
        canvas.spot(
            Spot(f"card:{source}", place, lambda: stage.push(BrowserScene(stage, source)), tip)
        )
        canvas.blit(tile(canvas, stage.gallery, source, place), place)
