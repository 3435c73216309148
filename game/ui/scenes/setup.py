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
from game.rules.setup import MAX_SEATS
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
from game.ui.scenes.notice import NoticeScene
from game.ui.scenes.picker import PickerScene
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

    @property
    def most(self) -> int:
        return min(MAX_SEATS, len(self.stage.content.catalogue.playable))

    def _switch_set(self, expansion: str) -> None:
        content = self.stage.content
        sets = [name for name in SETS if (name in content.sets) != (name == expansion)]
        self._load(sets, list(content.options))

    def _switch_option(self, option: str) -> None:
        content = self.stage.content
        self._load(content.sets, sorted({*content.options} ^ {option}))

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
        panel = around(canvas.rect.center, 960, 620)
        canvas.box(panel, (24, 18, 28, 235), theme.GOLD, 14, 1.5)
        inside = panel.inflate(-56, -44)
        canvas.text("New game", take_top(inside, 36, 8), 30, theme.GOLD, Face.TITLE, "centre")
        back, _, start = columns(take_bottom(inside, 52, 14), 3, 20)
        Button("back", "Back", self.stage.pop, size=18).draw(canvas, back)
        Button("start", "Start", self._begin, primary=True, size=22).draw(canvas, start)
        draw_switches(
            canvas,
            inside,
            self.stage.content,
            self.expansions,
            self._switch_set,
            self._switch_option,
        )
        for seat in range(len(self.places)):
            self._draw_place(canvas, take_top(inside, 54, 5), seat)
        if len(self.places) < self.most:
            add = partial(self.places.append, Place("", "normal"))
            Button("add", "Add a seat", add).draw(
                canvas, around(take_top(inside, 50).center, 220, 40)
            )

    def _draw_place(self, canvas: Canvas, row: FRect, seat: int) -> None:
        place, catalogue = self.places[seat], self.stage.content.catalogue
        character = f"character:{place.character}" if place.character else ""
        canvas.box(row, theme.PANEL, theme.EDGE)
        row = row.inflate(-20, -16)
        draw_piece(
            canvas, self.stage.gallery, seat, character, around(take_left(row, 46, 12).center, 46)
        )
        remove = partial(self._remove, seat) if len(self.places) > 1 else None
        Button(f"remove:{seat}", "Remove", remove, size=14).draw(canvas, take_right(row, 76, 14))
        label = catalogue.name(character) if character else "Dealt at random"
        tip = Tip("Character", "Click to pick one.")
        Button(f"pick:{seat}", label, partial(self._pick, seat), tip=tip).draw(
            canvas, take_right(row, 170, 14)
        )
        cells = columns(take_right(row, 285, 14), len(_PLAYERS), 4)
        for (player, (label, text)), cell in zip(_PLAYERS.items(), cells, strict=True):
            click = partial(self._change, seat, player=player)
            Button(
                f"{player}:{seat}",
                label,
                click,
                tip=Tip(label, text),
                primary=place.player == player,
                size=15,
            ).draw(canvas, cell)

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
