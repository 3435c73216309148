"""A Divinity's deeds: cards drawn, Power gathered, a card that strikes from above."""

from dataclasses import dataclass
from math import cos, pi

from pygame import Vector2

from game.rules.divine.events import DrewToHand, PowerChanged, Smote
from game.rules.terms import HIDDEN, Card
from game.ui import theme
from game.ui.canvas import around
from game.ui.table.brush import WHITE, Brush, arc, paint, swell
from game.ui.table.motion import FOCUS, Cue, Flight, Motion, ease, ease_out, motion_for, spring
from game.ui.widgets.cards import back, face

_CARD = around((0, 0), 150, 210)
_RISEN, _FALLS, _STRIKES = 0.24, 0.54, 0.66


@dataclass
class Deal(Motion):
    """A card goes face down to a hand that is not on the screen."""

    seat: int
    deck: str

    pose = 1.0


@dataclass
class Surge(Motion):
    """The pips between `before` and `after` fill or empty."""

    seat: int
    before: int
    after: int

    pose = 0.7


@dataclass
class Strike(Motion):
    """A card rises from a seat, hangs to be read, and falls on a space or on the `victim` there."""

    seat: int
    card: Card
    space: str
    victim: int | None

    pose = 0.5
    grand = True


@motion_for.register
def _drew(event: DrewToHand, _: Cue) -> Motion:
    if event.card == HIDDEN:
        return Deal(0.5, event.seat, event.deck)
    return Flight(0.8, event.card, f"deck:{event.deck}", FOCUS, event.deck, lands=0.7)


@motion_for.register
def _power_changed(event: PowerChanged, cue: Cue) -> Motion:
    divinity = cue.view.divinity(event.seat)
    after = divinity.power if divinity else 0
    return Surge(0.75 if event.by > 0 else 0.5, event.seat, after - event.by, after, lands=0.5)


@motion_for.register
def _smote(event: Smote, _: Cue) -> Motion:
    return Strike(1.9, event.seat, event.card, event.space, event.victim, lands=_STRIKES)


@paint.register
def _deal(deal: Deal, brush: Brush) -> None:
    start = Vector2(brush.find(f"deck:{deal.deck}").center)
    end, along = Vector2(brush.find(f"seat:{deal.seat}").center), ease(deal.phase)
    card = back(brush.canvas, brush.gallery, deal.deck, around((0, 0), 60, 84))
    brush.lay(card, arc(start, end, along, -70), 0.45 + 0.55 * swell(along), 1, 14 * swell(along))


@paint.register
def _surge(surge: Surge, brush: Brush) -> None:
    gained, coming = surge.after > surge.before, surge.during(0, surge.lands)
    gone, anchors = surge.during(surge.lands, 1), brush.canvas.anchors
    pips = range(*sorted((surge.before, surge.after)))
    names = [f"{panel}:{surge.seat}:power:{n}" for panel in ("seat", "hand") for n in pips]
    for pip in (anchors[name] for name in names if name in anchors):
        at = Vector2(pip.center)
        brush.glow(at, pip.w * 3.4, theme.MAGIC, swell(surge.phase))
        for number in range(5 if gained and coming < 1 else 0):
            way = Vector2(pip.w * 2.6 * (1 - coming**2), 0).rotate(72 * number + 200 * coming)
            brush.lay(brush.light("spark", 22, WHITE), at + way, ease(min(1, 3 * coming)))
        if not gained:
            brush.lay(brush.icon("power", pip.w), at - (0, 30 * ease_out(gone)), 1, 1 - gone)
        brush.ring(at, pip.w * 3, theme.MAGIC, gone)
    seat = brush.find(f"seat:{surge.seat}")
    words = f"{'+' if gained else '−'}{len(pips)} Power"
    above = Vector2(seat.right + 62, seat.centery - 10 * ease_out(surge.phase))
    brush.label(words, above, theme.MAGIC, spring(surge.during(0, 0.3)), 1 - surge.during(0.85, 1))


@paint.register
def _strike(strike: Strike, brush: Brush) -> None:
    anchors = [f"piece:{strike.victim}", f"space:{strike.space}", f"seat:{strike.victim}"]
    end = Vector2(brush.find(*anchors).center)
    colour = theme.BRIGHT_GOLD if strike.victim is None else theme.MAGIC
    # Over the top row there is no sky, so it hangs beside its target.
    low = end.y - 230 < brush.board.y
    way = 1 if end.x < brush.board.centerx else -1
    hung = around((end.x + 150 * way * low, end.y - 170), *_CARD.size).clamp(
        brush.canvas.rect.inflate(-16, -44)
    )
    risen, fallen = ease_out(strike.during(0, _RISEN)), strike.during(_FALLS, _STRIKES) ** 2
    after = strike.during(_STRIKES, 1)
    brush.shine_down(end, colour, 1.4 * strike.during(_RISEN, _FALLS) * (1 - after))
    brush.glow(end, 130, colour, strike.during(_RISEN, _FALLS) * (1 - after))
    if fallen < 1:
        start = Vector2(brush.find(f"hand:{strike.card}", f"seat:{strike.seat}").center)
        at = start.lerp(hung.center, risen).lerp(end, fallen)
        at.y -= 16 * swell(strike.during(_FALLS - 0.12, _FALLS + 0.04))
        scale, turn = (0.25 + 0.75 * risen) * (1 - 0.76 * fallen), cos(risen * pi)
        card = face(brush.canvas, brush.gallery, strike.card, _CARD, table=False)
        if turn > 0:
            deck = brush.gallery.catalogue.faces[strike.card].deck
            card = back(brush.canvas, brush.gallery, deck, _CARD)
        brush.lay(brush.light("rays", 330, colour), at, scale, risen * (1 - fallen))
        brush.lay(card, at, scale, wide=abs(turn))
    brush.glow(end, 220, WHITE, (1 - after) ** 3 * bool(after))
    brush.ring(end, 240, colour, after)
    brush.ring(end, 150, WHITE, strike.during(_STRIKES + 0.06, 1))
    brush.sparks(end, 120, colour, after, 18)
