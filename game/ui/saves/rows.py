"""One save in the list: its picture, name, date, round and seats, or else what is wrong with it."""

import time
from math import ceil
from pathlib import Path

from pygame import FRect

from game.content.problems import BadFile
from game.rules.setup import MAX_SEATS
from game.rules.state import Seat
from game.session.named_saves import Listed, is_named, listed
from game.session.session import PERSON
from game.ui import art, theme
from game.ui.canvas import Canvas, around, take_left, take_top
from game.ui.gallery import Gallery
from game.ui.lettering import Face
from game.ui.saves.snapshot import developed
from game.ui.widgets.pieces import draw_piece

ROW_HEIGHT = 120


class SaveRow:
    """Making one reads the front of its file."""

    def __init__(self, path: Path) -> None:
        self.path, self.fault = path, ""
        self.save: Listed | None = None
        try:
            self.save = listed(path)
        except BadFile as error:
            self.fault = f"{path.name}: {error.problems[0].message}"

    @property
    def name(self) -> str:
        if not self.save:
            return self.path.name
        return self.save.label.name or ("Unnamed" if is_named(self.path) else "Autosave")

    @property
    def described(self) -> str:
        """Enough to tell it from any other, in a question about it."""
        if not self.save:
            return self.name
        return f'"{self.name}"\n{self.save.slot.summary}\n{_date(self.save.label.saved_at)}'

    def draw(self, canvas: Canvas, gallery: Gallery, rect: FRect) -> None:
        picture = take_left(rect, rect.h, 14)
        canvas.box(picture, theme.NIGHT, radius=6)
        if not (save := self.save):
            canvas.icon("warning", picture.center, 40)
            heading = take_top(rect, 30, 2)
            canvas.text("This file cannot be opened", heading, 20, theme.BAD, Face.BOLD)
            canvas.prose(self.fault, rect, 16)
            return
        seats = save.slot.position.start.seats[:MAX_SEATS]
        if not _draw_picture(canvas, gallery, save.label.picture, picture):
            _draw_pieces(canvas, gallery, seats, picture)
        colour = theme.GOLD if is_named(self.path) else theme.PAPER
        canvas.text(self.name, take_top(rect, 30), 21, colour, Face.BOLD)
        canvas.text(save.slot.summary, take_top(rect, 26), 17)
        names = [
            seat.name if player == PERSON else f"{seat.name} ({player})"
            for seat, player in zip(seats, save.slot.players, strict=False)
        ]
        canvas.text(", ".join(names), take_top(rect, 24), 16, theme.MUTED)
        when = _date(save.label.saved_at) + " · Finished" * save.slot.finished
        canvas.text(when, take_top(rect, 24), 16, theme.MUTED)


def _date(seconds: int) -> str:
    try:
        moment = time.localtime(seconds)
        return f"{moment.tm_mday} {time.strftime('%B %Y, %H:%M', moment)}"
    except (OverflowError, OSError, ValueError):
        return "Undated"


def _draw_picture(canvas: Canvas, gallery: Gallery, picture: bytes, rect: FRect) -> bool:
    """Gives whether there is one."""
    size = canvas.pixels(rect).size
    kept = gallery.keep(
        ("save", hash(picture), size), lambda: developed(picture, size) or art.clear((1, 1))
    )
    canvas.blit(kept, rect)
    return kept.size == size


def _draw_pieces(canvas: Canvas, gallery: Gallery, seats: list[Seat], rect: FRect) -> None:
    """One from a set or mod that is not loaded shows only its seat's emblem."""
    across = 2 if len(seats) < 5 else 3
    step = (rect.w - 6) / across
    for number, seat in enumerate(seats):
        row, column = divmod(number, across)
        x = rect.centerx + (column - (min(across, len(seats) - row * across) - 1) / 2) * step
        y = rect.centery + (row - (ceil(len(seats) / across) - 1) / 2) * step
        god = seat.divinity
        figure = f"divinity:{god.role}" if god else f"character:{seat.character}"
        known = figure if figure in gallery.catalogue.things else ""
        draw_piece(canvas, gallery, number, known, around((x, y), step - 2))
