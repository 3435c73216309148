"""Who sits at the table. Its defaults are ready to start."""

import secrets
from collections.abc import Callable
from functools import partial

import pygame
from msgspec.structs import replace
from pygame import FRect

from game.content.loader import load_content
from game.content.mods import SETS, open_all
from game.content.problems import BadFile
from game.content.win_rates import MORTAL, WinRates, read_win_rates
from game.paths import data_root
from game.rules.setup import MAX_SEATS, withheld
from game.session.session import PERSON, Place, Session
from game.ui import art, theme
from game.ui.canvas import (
    Canvas,
    Spot,
    Tip,
    around,
    columns,
    take_bottom,
    take_left,
    take_right,
    take_top,
)
from game.ui.gallery import Gallery
from game.ui.lettering import Face, printable
from game.ui.scenes.house_rules import HouseRulesScene, summary
from game.ui.scenes.notice import NoticeScene
from game.ui.scenes.picker import PickerScene
from game.ui.scenes.seating import fault, remarks, role_name, role_text, roles_of, seats_of
from game.ui.stage import Scene, Stage
from game.ui.widgets.buttons import Button
from game.ui.widgets.pieces import draw_piece
from game.ui.widgets.switches import draw_switches

LONGEST_NAME = 40
_PLAYERS = {
    PERSON: ("Person", "Someone at this screen plays this seat."),
    "normal": ("Computer", "The computer plays this seat, sensibly."),
    "random": ("Random", "The computer plays this seat by pure chance."),
}


class SetupScene(Scene):
    def __init__(self, stage: Stage, start: Callable[[Session], None]) -> None:
        super().__init__(stage)
        self.start = start
        self.expansions = [mod for mod in open_all(None, []) if mod.id != SETS[0]]
        self.places = [Place("", PERSON), *[Place("", "normal")] * 3][: self.most]
        self.typing: int | None = None
        self.rates: WinRates = read_win_rates(data_root() / "assets" / "ui" / "odds.toml")

    @property
    def most(self) -> int:
        return min(MAX_SEATS, len(self.stage.content.catalogue.playable))

    def _switch_set(self, expansion: str) -> None:
        content = self.stage.content
        sets = [name for name in SETS if (name in content.sets) != (name == expansion)]
        self._load(sets, list(content.options))

    def _open_house_rules(self) -> None:
        self.typing = None
        self.stage.push(HouseRulesScene(self.stage, partial(self._load, self.stage.content.sets)))

    def _load(self, sets: list[str], options: list[str]) -> None:
        stage = self.stage
        try:
            stage.content = load_content(sets, stage.content.mod_folders, options)
        except BadFile as error:
            stage.push(NoticeScene(stage, "It cannot be switched", str(error)))
            return
        stage.gallery, self.typing = Gallery(stage.content), None
        del self.places[self.most :]
        for seat, place in enumerate(self.places):
            if place.character not in stage.content.catalogue.playable:
                self._change(seat, character="")

    def back(self) -> None:
        self.stage.pop()

    def key(self, event: pygame.Event) -> None:
        if self.typing is None:
            return
        name = self.places[self.typing].name
        if event.type == pygame.TEXTINPUT:
            self._change(self.typing, name=(name + printable(event.text))[:LONGEST_NAME])
        elif event.key == pygame.K_BACKSPACE:
            self._change(self.typing, name=name[:-1])
        elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            self.typing = None
        elif event.key == pygame.K_TAB:
            self.typing = (self.typing + 1) % len(self.places)

    def _change(self, seat: int, **changes: str) -> None:
        self.places[seat] = replace(self.places[seat], **changes)

    def _set_role(self, seat: int, role: str) -> None:
        self._change(seat, role=role, character="" if role else self.places[seat].character)

    def _name(self, seat: int) -> str:
        place = self.places[seat]
        return (
            place.name.strip() or f"{'Player' if place.player == PERSON else 'Computer'} {seat + 1}"
        )

    def _begin(self) -> None:
        places = [replace(place, name=self._name(seat)) for seat, place in enumerate(self.places)]
        seed = secrets.randbelow(10**9) if self.stage.seed is None else self.stage.seed
        self.start(Session.start(self.stage.content, places, seed))

    def _pick(self, seat: int) -> None:
        self.typing = None
        taken = [place.character for other, place in enumerate(self.places) if other != seat]
        taken += withheld(self.stage.content.catalogue, seats_of(self.places))
        current = self.places[seat].character
        self.stage.push(
            PickerScene(self.stage, current, taken, lambda c: self._change(seat, character=c))
        )

    def _remove(self, seat: int) -> None:
        self.typing = None
        del self.places[seat]

    def draw(self, canvas: Canvas) -> None:
        canvas.blit(art.landscape(canvas.surface.size), canvas.rect)
        canvas.spot(
            Spot("outside", canvas.rect, partial(setattr, self, "typing", None), repeats=True)
        )
        panel = around(canvas.rect.center, 1220, 696)
        canvas.box(panel, (24, 18, 28, 235), theme.GOLD, 14, 1.5)
        inside = panel.inflate(-44, -28)
        canvas.text("New game", take_top(inside, 36, 6), 30, theme.GOLD, Face.TITLE, "centre")
        back, _, start = columns(take_bottom(inside, 48, 8), 3, 20)
        Button("back", "Back", self.stage.pop, size=18).draw(canvas, back)
        content = self.stage.content
        barred = fault(content.catalogue, self.places)
        begin, tip = (None, Tip("Start", barred)) if barred else (self._begin, None)
        keys = None if self.typing is None else ()  # Space and Enter belong to the name
        Button("start", "Start", begin, tip=tip, primary=True, size=22, keys=keys).draw(
            canvas, start
        )
        draw_switches(canvas, take_top(inside, 36, 6), content, self.expansions, self._switch_set)
        self._draw_house_rules(canvas, take_top(inside, 36, 8))
        self._draw_remarks(canvas, take_bottom(inside, 132, 4))
        for seat in range(len(self.places)):
            self._draw_place(canvas, take_top(inside, 53, 5), seat)
        if len(self.places) < self.most:
            add = partial(self.places.append, Place("", "normal"))
            Button("add", "Add a seat", add).draw(
                canvas, around(take_top(inside, 50).center, 220, 40)
            )

    def _draw_house_rules(self, canvas: Canvas, row: FRect) -> None:
        content = self.stage.content
        click = self._open_house_rules if content.house_rules else None
        Button("house_rules", "House rules…", click).draw(canvas, take_left(row, 180, 12))
        if not canvas.fits(text := summary(content), row.w, 15):
            text = f"{len(content.options)} are in force."
        canvas.text(text or "None is in force.", row, 15, theme.GOLD if text else theme.MUTED)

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

    def _draw_place(self, canvas: Canvas, row: FRect, seat: int) -> None:
        place, catalogue = self.places[seat], self.stage.content.catalogue
        figure = f"character:{place.character}" if place.character else ""
        figure = f"divinity:{place.role}" if place.role else figure
        canvas.box(row, theme.PANEL, theme.EDGE)
        row = row.inflate(-16, -12)
        portrait = around(take_left(row, 44, 10).center, 44)
        draw_piece(canvas, self.stage.gallery, seat, figure, portrait)
        remove = partial(self._remove, seat) if len(self.places) > 1 else None
        Button(f"remove:{seat}", "Remove", remove, size=14).draw(canvas, take_right(row, 72, 12))
        cell = take_right(row, 156, 12)
        if place.role:
            canvas.text("Has no piece", cell, 15, theme.MUTED, Face.ITALIC, "centre")
        else:
            label = catalogue.name(figure) if figure else "Dealt at random"
            tip = Tip("Character", "Click to pick one.")
            Button(f"pick:{seat}", label, partial(self._pick, seat), tip=tip).draw(canvas, cell)
        roles = roles_of(catalogue)
        for role, cell in zip(roles, columns(take_right(row, 392, 12), len(roles), 3), strict=True):
            label, click = role_name(catalogue, role), partial(self._set_role, seat, role)
            tip, on = Tip(label, role_text(catalogue, role)), place.role == role
            name = f"role:{role or MORTAL}:{seat}"
            Button(name, label, click, tip=tip, on=on, size=15).draw(canvas, cell)
        cells = columns(take_right(row, 258, 12), len(_PLAYERS), 3)
        for (player, (label, text)), cell in zip(_PLAYERS.items(), cells, strict=True):
            click, on = partial(self._change, seat, player=player), place.player == player
            button = Button(f"{player}:{seat}", label, click, tip=Tip(label, text), on=on, size=15)
            button.draw(canvas, cell)
        self._draw_name(canvas, row, seat)

    def _draw_name(self, canvas: Canvas, row: FRect, seat: int) -> None:
        place = self.places[seat]
        typing = self.typing == seat
        canvas.spot(
            Spot(
                f"name:{seat}",
                row,
                partial(setattr, self, "typing", seat),
                Tip("Name", "Click, then type."),
            )
        )
        canvas.box(row, theme.NIGHT, theme.GOLD if typing else theme.HOVERED, 6)
        words = row.inflate(-20, 0)
        shown = place.name if typing else self._name(seat)
        width = canvas.text(shown, words, 18, theme.PAPER if place.name else theme.MUTED)
        if typing:
            canvas.box(
                FRect(words.x + width + 1, words.y + 9, 2, words.h - 18), theme.GOLD, radius=1
            )
