"""The seats of a table that is being set up, each a row of choices."""

from functools import partial

import pygame
from msgspec.structs import replace
from pygame import FRect

from game.content.win_rates import MORTAL
from game.rules.setup import MAX_SEATS, withheld
from game.session.session import PERSON, Place, seats_of
from game.ui import theme
from game.ui.canvas import Canvas, Spot, Tip, around, columns, take_left, take_right, take_top
from game.ui.lettering import Face
from game.ui.scenes.picker import PickerScene
from game.ui.scenes.seating import role_name, role_text, roles_of
from game.ui.stage import Stage
from game.ui.widgets.buttons import Button
from game.ui.widgets.pieces import draw_piece
from game.ui.widgets.text_field import ENTER, draw_field, typed

LONGEST_NAME = 40
_PLAYERS = {
    PERSON: ("Person", "Someone at this screen plays this seat."),
    "easy": ("Easy", "The computer plays this seat, with a beginner's mistakes."),
    "normal": ("Normal", "The computer plays this seat, sensibly."),
    "expert": ("Expert", "The computer plays this seat to win, and looks ahead."),
    "random": ("Random", "The computer plays this seat by pure chance."),
}
_UNPICKED = {"three": "One of three", "free": "Picked at the start"}


class PlaceRows:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.places = [Place("", PERSON), *[Place("", "normal")] * 3][: self.most]
        self.typing: int | None = None

    @property
    def most(self) -> int:
        return min(MAX_SEATS, len(self.stage.content.catalogue.playable))

    @property
    def named(self) -> list[Place]:
        return [replace(place, name=self._name(seat)) for seat, place in enumerate(self.places)]

    def renew(self) -> None:
        """Give up whatever the content no longer offers."""
        catalogue, self.typing = self.stage.content.catalogue, None
        del self.places[self.most :]
        for seat, place in enumerate(self.places):
            if place.character not in catalogue.playable:
                self._change(seat, character="")
            if place.role not in catalogue.divinities:
                self._change(seat, role="")

    def key(self, event: pygame.Event) -> None:
        if self.typing is None:
            return
        self._change(self.typing, name=typed(self.places[self.typing].name, event, LONGEST_NAME))
        if event.type == pygame.KEYDOWN and event.key in ENTER:
            self.typing = None
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_TAB:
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

    def _pick(self, seat: int) -> None:
        self.typing = None
        barred = withheld(self.stage.content.catalogue, seats_of(self.places))
        others = [place.character for other, place in enumerate(self.places) if other != seat]
        taken = dict.fromkeys(barred, "Can have no Patron") | dict.fromkeys(others, "Taken")
        current = self.places[seat].character
        self.stage.push(
            PickerScene(self.stage, current, taken, lambda c: self._change(seat, character=c))
        )

    def _remove(self, seat: int) -> None:
        self.typing = None
        del self.places[seat]

    def draw(self, canvas: Canvas, inside: FRect, dealing: str = "") -> None:
        """`dealing` is the value of the house rule by which Characters are given out."""
        headings = take_top(inside, 18, 2).inflate(-16, 0)
        take_left(headings, 54)
        take_right(headings, 82)
        for words, wide in (("Character", 146), ("Plays as", 372), ("Played by", 330)):
            canvas.text(words, take_right(headings, wide, 10), 13, theme.GOLD, Face.TITLE, "centre")
        canvas.text("Name", headings, 13, theme.GOLD, Face.TITLE, "centre")
        unpicked = _UNPICKED.get(dealing, "Dealt at random")
        for seat in range(len(self.places)):
            self._draw_place(canvas, take_top(inside, 51, 4), seat, unpicked)
        if len(self.places) < self.most:
            add = partial(self.places.append, Place("", "normal"))
            Button("add", "Add a seat", add).draw(
                canvas, around(take_top(inside, 50).center, 220, 40)
            )

    def _draw_place(self, canvas: Canvas, row: FRect, seat: int, unpicked: str) -> None:
        place, catalogue = self.places[seat], self.stage.content.catalogue
        figure = f"character:{place.character}" if place.character else ""
        figure = f"divinity:{place.role}" if place.role else figure
        canvas.box(row, theme.PANEL, theme.EDGE)
        row = row.inflate(-16, -10)
        portrait = around(take_left(row, 44, 10).center, 44)
        draw_piece(canvas, self.stage.gallery, seat, figure, portrait)
        remove = partial(self._remove, seat) if len(self.places) > 1 else None
        Button(f"remove:{seat}", "Remove", remove, size=14).draw(canvas, take_right(row, 72, 10))
        cell = take_right(row, 146, 10)
        if place.role:
            canvas.text("Has no piece", cell, 15, theme.MUTED, Face.ITALIC, "centre")
        else:
            label = catalogue.name(figure) if figure else unpicked
            tip = Tip("Character", "Click to pick one.")
            Button(f"pick:{seat}", label, partial(self._pick, seat), tip=tip).draw(canvas, cell)
        roles = roles_of(catalogue)
        for role, cell in zip(roles, columns(take_right(row, 372, 10), len(roles), 3), strict=True):
            label, click = role_name(catalogue, role), partial(self._set_role, seat, role)
            tip, on = Tip(label, role_text(catalogue, role)), place.role == role
            name = f"role:{role or MORTAL}:{seat}"
            Button(name, label, click, tip=tip, on=on, size=15).draw(canvas, cell)
        cells = columns(take_right(row, 330, 10), len(_PLAYERS), 3)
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
        draw_field(canvas, row, place.name, "" if typing else self._name(seat), typing=typing)
