"""The endings: one turned up, a great foe wounded, the Box opened and the Void fed."""

from dataclasses import dataclass
from math import cos, pi

from pygame import FRect, Vector2

from game.rules.endings.events import BoxOpened, EndingShown, FoeWounded
from game.rules.terms import Card, Source
from game.ui import art, theme
from game.ui.canvas import Canvas, around
from game.ui.table.brush import WHITE, Brush, paint, swell
from game.ui.table.motion import Cue, Motion, ease, ease_out, motion_for, spring
from game.ui.table.vignette import FIRE, MAGIC, draw_vignette, presence
from game.ui.widgets.cards import face, tile

SUMMIT, HEART = "summit", "heart"
"""The anchors of the Crown scene's own picture, and of each of its foe's Lives."""
_CARD, _TILE = around((0, 0), 300, 420), around((0, 0), 60, 80)
_TURNED = 0.36


@dataclass
class Unveiling(Motion):
    """A face-down ending rises and turns over. With no `old` side it is only laid down."""

    old: Source
    new: Source

    grand = True


@dataclass
class Wounding(Motion):
    foe: Source
    left: int
    words: str

    pose = 0.5
    grand = True


@dataclass
class Outpouring(Motion):
    cards: tuple[Card, ...]
    picture: Source

    pose = 0.9
    grand = True


@dataclass
class Engulfing(Motion):
    """A piece spirals into the ending that destroys it."""

    seat: int
    shape: Source
    ending: Source
    words: str

    pose = 0.45
    grand = True


@motion_for.register
def _shown(event: EndingShown, cue: Cue) -> Motion:
    endings, new = cue.view.catalogue.endings, f"ending:{event.ending}"
    if endings[event.ending].face_down:
        return Unveiling(1.4, "", new, lands=0.5)
    back = next((f"ending:{one.id}" for one in endings.values() if one.face_down), "")
    return Unveiling(4.5, back, new, lands=_TURNED)


@motion_for.register
def _wounded(event: FoeWounded, cue: Cue) -> Motion:
    return Wounding(1.3 if event.left else 2, event.foe, event.left, cue.told, lands=0.25)


@motion_for.register
def _opened(event: BoxOpened, cue: Cue) -> Motion:
    picture = f"ending:{cue.view.ending.id}" if cue.view.ending else ""
    return Outpouring(2.2, event.cards, picture)


def _setting(brush: Brush, motion: Motion, picture: Source, words: str, *, fiery: bool) -> FRect:
    """The Crown scene's picture if that is on show, or else a small one on the board."""
    if frame := brush.canvas.anchors.get(SUMMIT):
        return frame
    brush.alpha = presence(motion)
    frame = draw_vignette(brush, FIRE if fiery else MAGIC, 400, 270, words).inflate(-4, -4)

    def draw(own: Canvas) -> None:
        own.blit(art.masked(brush.gallery.picture(picture, own.surface.size), own.px(12)), own.rect)

    if picture:
        brush.lay(brush.sprite(("setting", picture), *frame.size, draw), Vector2(frame.center))
    return frame


@paint.register
def _unveil(unveiling: Unveiling, brush: Brush) -> None:
    canvas, at = brush.canvas, Vector2(brush.board.center)
    brush.alpha = presence(unveiling)
    brush.lay(art.rounded(canvas.pixels(brush.board).size, 0, theme.NIGHT), at, alpha=0.97)
    turn = cos(pi * ease(unveiling.during(_TURNED - 0.12, _TURNED + 0.04))) if unveiling.old else -1
    if unveiling.old:
        with canvas.within(brush.board):
            grown = ease_out(unveiling.during(_TURNED - 0.04, _TURNED + 0.2))
            brush.lay(brush.light("rays", 680, theme.BRIGHT_GOLD), at, grown)
            brush.sparks(at, 340, theme.BRIGHT_GOLD, unveiling.during(_TURNED, 0.7), 26)
    card = face(canvas, brush.gallery, unveiling.old if turn > 0 else unveiling.new, _CARD)
    brush.lay(card, at, 0.3 + 0.7 * ease_out(unveiling.during(0, 0.16)), wide=abs(turn))


@paint.register
def _wound(wounding: Wounding, brush: Brush) -> None:
    frame = _setting(brush, wounding, wounding.foe, wounding.words, fiery=True)
    heart, anchors = brush.icon("life", 40), brush.canvas.anchors
    if place := anchors.get(f"{HEART}:{wounding.left}"):
        at = Vector2(place.center)
    else:
        at = Vector2(frame.centerx + 22 * wounding.left, frame.bottom - 30)
        for number in range(wounding.left):
            brush.lay(heart, at - (44 * (number + 1), 0))
    apart, half = wounding.during(wounding.lands, 1), heart.width // 2
    grown = 1 + 0.7 * spring(wounding.during(0, wounding.lands))
    brush.glow(at, 150, (220, 40, 30), swell(wounding.phase))
    for number, way in enumerate((-1, 1)):
        part = heart.subsurface(number * half, 0, half, heart.height)
        flung = Vector2(way * (10 * grown + 26 * ease_out(apart)), 44 * apart**2)
        brush.lay(part, at + flung, grown, 1 - apart**3, -way * 45 * apart)
    brush.sparks(at, 90, theme.BAD, apart, 14)


@paint.register
def _pour(outpouring: Outpouring, brush: Brush) -> None:
    frame = _setting(brush, outpouring, outpouring.picture, "", fiery=False)
    mouth, count = Vector2(frame.centerx, frame.y + frame.h * 0.62), len(outpouring.cards)
    brush.glow(mouth, 260, (176, 255, 200), swell(outpouring.during(0, 0.8)))
    step = min(_TILE.w + 4, (frame.w - _TILE.w - 12) / max(1, count - 1))
    for number, card in enumerate(outpouring.cards):
        late = 0.45 * number / count
        flown = ease_out(outpouring.during(late, late + 0.3))
        end = Vector2(frame.centerx + (number - (count - 1) / 2) * step, frame.y + 56)
        surface = tile(brush.canvas, brush.gallery, card, _TILE)
        brush.lay(surface, mouth.lerp(end, flown), flown, 1, 50 * (1 - flown))
    brush.sparks(mouth, 170, WHITE, outpouring.during(0, 0.7), 18)


@paint.register
def _engulf(engulfing: Engulfing, brush: Brush) -> None:
    frame = _setting(brush, engulfing, engulfing.ending, engulfing.words, fiery=False)
    hole = brush.canvas.anchors.get(f"{SUMMIT}:figure", frame)
    at, gone = Vector2(hole.center), ease(engulfing.during(0.08, 0.8))
    with brush.canvas.within(frame):
        for late in (0, 0.15, 0.3, 0.45):
            brush.ring(at, 360, theme.MAGIC, 1 - engulfing.during(late, late + 0.4))
        way = Vector2(-frame.w * 0.36 * (1 - gone), 0).rotate(-620 * gone)
        piece = brush.piece(engulfing.seat, engulfing.shape, 110)
        brush.lay(piece, at + Vector2(way.x, way.y * 0.55), 1 - gone, 1, 620 * gone)
        brush.glow(at, 200, WHITE, swell(engulfing.during(0.78, 0.92)))
