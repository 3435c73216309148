"""The marks on the Mortals that a card can be aimed at: round their pieces, and on their panels.

A Mortal is violet and ringed, and a space gold and framed. Each says in words what a click does.
"""

from functools import partial

from pygame import FRect

from game.rules.flow import Verb
from game.rules.words import capital
from game.ui import theme
from game.ui.canvas import Canvas, Spot, around
from game.ui.divine.aim import Aim
from game.ui.divine.targets import Target, likely, spaces, target_tip, targets
from game.ui.gallery import Gallery
from game.ui.lettering import Face
from game.ui.spots import Drag
from game.ui.widgets.cards import tile

_WORDS, _WIDEST = 13, 150
_DEEP: theme.Colour = (74, 38, 128)


def _mark(canvas: Canvas, aim: Aim, target: Target, name: str, rect: FRect) -> None:
    canvas.spot(Spot(name, rect, target.click, partial(target_tip, aim, target), docked=True))


def _is_pointed(canvas: Canvas, target: Target) -> bool:
    names = [f"{kind}:{target.seat}" for kind in ("piece", "seat", "vessel")]
    return canvas.hovered in (*names, f"option:{target.option.key}" * target.final or None)


def mark_panels(canvas: Canvas, aim: Aim, panels: list[FRect]) -> None:
    for target in targets(aim):
        panel = panels[target.seat]
        _mark(canvas, aim, target, f"seat:{target.seat}", panel)
        if not target.click:
            canvas.box(panel, (*theme.NIGHT[:3], 130))
            continue
        pointed = _is_pointed(canvas, target)
        canvas.box(panel, (*theme.MAGIC[:3], 60 if pointed else 24), theme.MAGIC, line=2.5)
        pill = FRect(panel.x + 56, panel.y + 27, panel.w - 62, 21)
        canvas.box(pill, theme.MAGIC if pointed else _DEEP, theme.MAGIC, 10)
        result, inside = likely(aim, target), pill.inflate(-10, 0)
        briefer = filter(None, (result, result.partition(", ")[0]))
        fitting = (words for words in briefer if canvas.fits(words, inside.w, _WORDS, Face.BOLD))
        words = next(fitting, f"{target.deed} them")
        canvas.text(
            words, inside, _WORDS, theme.INK if pointed else theme.PAPER, Face.BOLD, "centre"
        )


def mark_pieces(canvas: Canvas, aim: Aim, board: FRect) -> None:
    pieces = {spot.name: spot for spot in canvas.spots}
    shown = [(t, piece) for t in targets(aim) if (piece := pieces.get(f"piece:{t.seat}"))]
    taken = [piece.rect for _, piece in shown]
    for target, piece in shown:
        ring = around(piece.rect.center, max(piece.rect.size) + 10)
        _mark(canvas, aim, target, piece.name, piece.rect.inflate(6, 6))
        if not target.click:
            canvas.box(ring, (*theme.NIGHT[:3], 140), radius=ring.w)
            continue
        wide = 12 if _is_pointed(canvas, target) else 6
        canvas.box(ring.inflate(wide, wide), None, (*theme.MAGIC[:3], 150), ring.w, wide)
        canvas.box(ring, None, theme.PAPER, ring.w, 2)
    for target, piece in shown:
        if target.click:
            taken.append(_label(canvas, aim, target, piece, board, taken))


def _words(canvas: Canvas, aim: Aim, target: Target) -> list[str]:
    """Those in a crowd get one line each, lest their labels hide the spaces around."""
    view, result = aim.view, likely(aim, target)
    where = {mortal.seat: mortal.space for mortal in view.mortals()}
    who = f"the {view.title(target.seat)}"
    if result and list(where.values()).count(where[target.seat]) > 2:
        return [f"{capital(target.deed.split()[-1])} {who}: {result.partition(', ')[0]}"]
    clauses = result.replace(", ", ",\n")
    return [f"{target.deed} {who}", *canvas.lines(clauses, _WIDEST, _WORDS + 1, Face.BOLD)]


def _label(
    canvas: Canvas, aim: Aim, target: Target, piece: Spot, board: FRect, taken: list[FRect]
) -> FRect:
    """Above the piece, or failing that as near as is clear of the other pieces and labels."""
    lines = _words(canvas, aim, target)
    wide = max(canvas.measure(line, _WORDS + 1, Face.BOLD) for line in lines) + 16
    tall = 15.5 * len(lines) + 7
    x, y = piece.rect.center
    steps = [
        way * (piece.rect.h / 2 + 7 + (tall + 2) * (far + 0.5))
        for far in range(6)
        for way in (-1, 1)
    ]
    places = [around((x, y + step), wide, tall).clamp(board) for step in steps]
    pill = next((place for place in places if place.collidelist(taken) < 0), places[0])
    _mark(canvas, aim, target, piece.name, pill)
    pointed = _is_pointed(canvas, target)
    canvas.box(pill, theme.MAGIC if pointed else _DEEP, theme.PAPER, 9, 1.5)
    for number, line in enumerate(lines):
        colour = theme.INK if pointed else theme.BRIGHT_GOLD if number else theme.PAPER
        row = FRect(pill.x + 4, pill.y + 3 + 15.5 * number, wide - 8, 15.5)
        canvas.text(line, row, _WORDS + bool(number), colour, Face.BOLD, "centre")
    return pill


def show_placing(canvas: Canvas, gallery: Gallery, aim: Aim, board: FRect) -> None:
    """The card as it would lie on the space under the mouse."""
    for option in spaces(aim):
        names = f"space:{option.space}", f"fan:{option.space}", f"option:{option.key}"
        pointed = canvas.hovered in names or canvas.hovered.startswith(f"card:{option.space}:")
        place = canvas.anchors.get(f"place:{option.space}")
        if not (pointed and place and option.verb is Verb.PLACE):
            continue
        card = FRect(place.right - 37, place.y + 5, 32, 43).clamp(board)
        canvas.box(card.inflate(5, 5), theme.BRIGHT_GOLD, radius=6)
        canvas.blit(tile(canvas, gallery, aim.card, card, named=False), card)
        pill = around((place.centerx, place.bottom - 9), 84, 21).clamp(board)
        canvas.box(pill, theme.BRIGHT_GOLD, theme.INK, 4, 1.5)
        canvas.text("Place here", pill, 14, theme.INK, Face.BOLD, "centre")


def draw_carried(canvas: Canvas, gallery: Gallery, aim: Aim, drag: Drag | None) -> None:
    """Beside the mouse, so that it hides no target."""
    if drag and aim.card and drag.name.startswith("hand:"):
        card = FRect(drag.at[0] + 14, drag.at[1] + 10, 62, 86).clamp(canvas.rect)
        canvas.box(card.inflate(6, 6).move(2, 4), (0, 0, 0, 130))
        canvas.blit(tile(canvas, gallery, aim.card, card), card)
