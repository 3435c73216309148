"""Each seat's luck against expectation. Its rows are also the chart's key."""

from pygame import FRect

from game.rules.view import View
from game.session.story.luck import Luck, Tally
from game.ui import theme
from game.ui.canvas import Canvas, Spot, around, take_left, take_top
from game.ui.gallery import Gallery
from game.ui.lettering import Face
from game.ui.story.telling import dice_tip, tally_tip, verdict_tip
from game.ui.widgets.pieces import draw_piece

_ROW, _HEAD, _FOOT = 24, 22, 22
_COLUMNS = {"Luck": 206, "Fights won": 152, "Tests passed": 140, "Average die": 120, "Verdict": 168}
_EXPLAINED = (
    "Expected adds up the odds at each roll: four even chances make 2. A fair die averages 3.5."
)


def luck_height(seats: int) -> float:
    return _HEAD + seats * _ROW + _FOOT + 14


def picked_seat(hovered: str) -> int | None:
    """The seat whose row the mouse is on."""
    return int(hovered.split(":")[1]) if hovered.startswith("luck:") else None


def _cells(row: FRect) -> list[FRect]:
    scale = row.w / sum(_COLUMNS.values())
    return [take_left(row, width * scale - 6, 6) for width in _COLUMNS.values()]


def draw_luck(canvas: Canvas, gallery: Gallery, view: View, luck: list[Luck], rect: FRect) -> None:
    canvas.panel(rect)
    inside = rect.inflate(-24, -14)
    for heading, cell in zip(_COLUMNS, _cells(take_top(inside, _HEAD)), strict=True):
        canvas.text(heading, cell.inflate(0, -4), 13, theme.GOLD, Face.TITLE)
    for seat, own in enumerate(luck):
        row = take_top(inside, _ROW)
        if picked_seat(canvas.hovered) == seat:
            canvas.box(row.inflate(12, 0), theme.RAISED, radius=5)
        canvas.spot(Spot(f"luck:{seat}", row.copy()))
        name, fights, tests, dice, verdict = _cells(row)
        _draw_name(canvas, gallery, view, seat, name)
        for kind, tally, cell in (("fights", own.fights, fights), ("tests", own.tests, tests)):
            canvas.spot(Spot(f"luck:{seat}:{kind}", cell.copy(), tip=tally_tip(kind, tally)))
            _draw_tally(canvas, tally, cell.inflate(0, -4))
        canvas.spot(Spot(f"luck:{seat}:dice", dice, tip=dice_tip(own)))
        average, ink = (f"{own.average:.2f}", theme.PAPER) if own.dice else ("None", theme.DIM)
        canvas.text(average, dice.inflate(0, -4), 15, ink, Face.BOLD if own.dice else Face.ITALIC)
        canvas.spot(Spot(f"luck:{seat}:verdict", verdict.copy(), tip=verdict_tip(own.overall)))
        _draw_verdict(canvas, own.overall, verdict)
    canvas.text(_EXPLAINED, inside.inflate(0, -3).move(0, 2), 13.5, theme.MUTED, Face.ITALIC)


def _draw_name(canvas: Canvas, gallery: Gallery, view: View, seat: int, cell: FRect) -> None:
    piece = around(take_left(cell, 22, 3).center, 22)
    draw_piece(canvas, gallery, seat, view.figurehead(seat), piece)
    canvas.icon(f"emblem_{seat + 1}", take_left(cell, 12, 5).center, 12, theme.SEATS[seat])
    title, name = view.title(seat), view.state.seats[seat].name
    both = f"{title} · {name}" if title != name else name
    words = both if canvas.fits(both, cell.w, 15, Face.BOLD) else title
    canvas.text(words, cell.inflate(0, -4), 15, theme.SEATS[seat], Face.BOLD)


def _draw_tally(canvas: Canvas, tally: Tally, cell: FRect) -> None:
    if not tally.count:
        canvas.text("None", cell, 15, theme.DIM, Face.ITALIC)
        return
    take_left(cell, canvas.text(f"{tally.won} of {tally.count}", cell, 15, face=Face.BOLD), 6)
    canvas.text(f"{tally.expected:.1f} expected", cell, 13.5, theme.MUTED)


def _draw_verdict(canvas: Canvas, tally: Tally, cell: FRect) -> None:
    colour = theme.MUTED
    if tally.remarkable:
        colour = theme.GOOD if tally.lean > 0 else theme.BAD
    gauge = around(take_left(cell, 76, 8).center, 68, 5)
    canvas.box(gauge, theme.EDGE, radius=2.5)
    canvas.box(around(gauge.center, 1.5, 11), theme.DIM, radius=0)
    if tally.count:
        centre = gauge.centerx + gauge.w / 2 * tally.lean, gauge.centery
        canvas.box(around(centre, 12), colour, theme.NIGHT, 6)
    canvas.text(tally.verdict, cell.inflate(0, -4), 15, colour, Face.BOLD)
