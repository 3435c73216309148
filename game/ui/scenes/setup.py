"""Who sits at the table. Its defaults are ready to start."""

import secrets
from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.content.lengths import read_lengths
from game.content.mods import SETS, open_all
from game.content.win_rates import WinRates, read_win_rates
from game.paths import data_root
from game.rules.words import counted, listed
from game.session.session import Session
from game.ui import theme
from game.ui.canvas import (
    Canvas,
    Spot,
    Tip,
    columns,
    take_bottom,
    take_left,
    take_top,
)
from game.ui.endings.agreement import Agreement
from game.ui.endings.terms_row import draw_ending, draw_others, draw_presets
from game.ui.modding.adopting import load_again, tell_left_out
from game.ui.scene import Scene
from game.ui.scenes.house_rules import HouseRulesScene
from game.ui.scenes.places import PlaceRows
from game.ui.scenes.seating import fault, remarks
from game.ui.stage import Stage
from game.ui.widgets.buttons import Button
from game.ui.widgets.page import draw_page
from game.ui.widgets.switches import draw_switches


class SetupScene(Scene):
    def __init__(self, stage: Stage, start: Callable[[Session], None]) -> None:
        super().__init__(stage)
        self.start = start
        self.expansions = [mod for mod in open_all(None, []) if mod.id != SETS[0]]
        self.rows = PlaceRows(stage)
        self.places = self.rows.places
        self.rates: WinRates = read_win_rates(data_root() / "assets" / "ui" / "odds.toml")
        self.lengths = read_lengths(data_root() / "assets" / "ui" / "lengths.toml")
        self.agreement = Agreement(stage.content)

    def _switch_set(self, expansion: str) -> None:
        content = self.stage.content
        sets = [name for name in SETS if (name in content.sets) != (name == expansion)]
        self._load(sets, list(self.agreement.entries))

    def _open_house_rules(self) -> None:
        self.rows.typing = None
        self.stage.push(HouseRulesScene(self.stage, self.agreement, self._agree))

    def _agree(self) -> None:
        if (entries := self.agreement.entries) != self.stage.content.options:
            self._load(self.stage.content.sets, list(entries))

    def _load(self, sets: list[str], options: list[str]) -> None:
        tell_left_out(self.stage, load_again(self.stage, sets, options))

    def renew(self) -> None:
        self.rows.renew()
        self.agreement.offer(self.stage.content)

    def back(self) -> None:
        self.stage.pop()
        self._agree()

    def key(self, event: pygame.Event) -> None:
        self.rows.key(event)

    def _begin(self) -> None:
        self._agree()
        if self.stage.top is not self:  # a notice says why these rules cannot be had as they are
            return
        seed = secrets.randbelow(10**9) if self.stage.seed is None else self.stage.seed
        self.start(Session.start(self.stage.content, self.rows.named, seed))

    def draw(self, canvas: Canvas) -> None:
        inside = draw_page(canvas, "New game")
        stop_typing = partial(setattr, self.rows, "typing", None)
        canvas.spot(Spot("outside", canvas.rect, stop_typing, repeats=True))
        back, mods, start = columns(take_bottom(inside, 48, 8), 3, 20)
        Button("back", "Back", self.back, size=18).draw(canvas, back)
        self._draw_mods(canvas, mods)
        content = self.stage.content
        barred = fault(content.catalogue, self.places)
        begin, tip = (None, Tip("Start", barred)) if barred else (self._begin, None)
        keys = None if self.rows.typing is None else ()  # Space and Enter belong to the name
        Button("start", "Start", begin, tip=tip, primary=True, size=22, keys=keys).draw(
            canvas, start
        )
        draw_switches(canvas, take_top(inside, 36, 6), content, self.expansions, self._switch_set)
        self._draw_terms(canvas, take_top(inside, 44, 8))
        self._draw_remarks(canvas, take_bottom(inside, 124, 4))
        self.rows.draw(canvas, inside, self.agreement.values.get("character_choice", ""))

    def _draw_mods(self, canvas: Canvas, place: FRect) -> None:
        names = [mod.manifest.name for mod in self.stage.content.mods if not mod.shipped]
        lines = [(f"With {listed(names)}", f"With {counted(len(names), 'mod')}", theme.GOLD)]
        missing = [mod.name for mod in self.stage.left_out]
        lack = f"Left out: {listed(missing)}", f"{counted(len(missing), 'mod')} left out", theme.BAD
        lines = lines * bool(names) + [lack] * bool(missing)
        if lines:
            tip = Tip("Mods", "\n".join(f"{whole}." for whole, *_ in lines))
            canvas.spot(Spot("mods_in_use", place.copy(), tip=tip))
        tall = place.h / max(1, len(lines))
        for whole, brief, ink in lines:
            text = whole if canvas.fits(whole, place.w, 16) else brief
            canvas.text(text, take_top(place, tall), 16, ink, align="centre")

    def _draw_terms(self, canvas: Canvas, row: FRect) -> None:
        mortals = 0 if any(place.role for place in self.places) else len(self.places)
        draw_presets(canvas, take_left(row, 440, 22), self.agreement, self.lengths, mortals)
        draw_ending(canvas, take_left(row, 320, 22), self.stage, self.agreement)
        draw_others(canvas, row, self.agreement, self._open_house_rules)

    def _draw_remarks(self, canvas: Canvas, room: FRect) -> None:
        found = remarks(self.stage.content.catalogue, self.rates, self.places)
        step = min(24, room.h / len(found))
        take_top(room, room.h - step * len(found))
        for text, grave in found:
            line = take_top(room, step)
            sign = take_left(line, 18, 4)
            if grave:
                canvas.icon("warning", sign.center, 15)
            canvas.text(text, line, 15, theme.BAD if grave else theme.PAPER)
