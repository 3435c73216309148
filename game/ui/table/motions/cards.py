"""Cards on the move: dealt and turned over, flying to their owner, shuffled or destroyed."""

from dataclasses import dataclass
from math import cos, pi, sin

from pygame import FRect, Vector2

from game.rules import events as e
from game.rules.city.law import WatchDrawn
from game.rules.lair.finds import TurnedUp
from game.rules.terms import HIDDEN, Source
from game.rules.view import View
from game.ui import theme
from game.ui.canvas import around
from game.ui.table.brush import Brush, paint, swell
from game.ui.table.motion import FOCUS, Cue, Flight, Motion, ease, ease_out, motion_for
from game.ui.theme import Colour
from game.ui.widgets.cards import PROPORTIONS, back, face

TO_FOCUS = 0.5
"""A card bound for the focus arrives in this share of its time, and rests there to be read."""
_SHARDS = 3


@dataclass
class Riffle(Motion):
    deck: str


@dataclass
class Glint(Motion):
    """Light runs round the card in hand, while there is time to read it."""


@dataclass
class Shatter(Motion):
    card: Source
    colour: Colour

    pose = 0.1


def _deck(view: View, card: Source) -> str:
    return view.catalogue.spell_deck if card == HIDDEN else view.card(card).deck


def _place(seat: int | None, space: str, otherwise: str) -> str:
    return f"seat:{seat}" if seat is not None else f"space:{space}" if space else otherwise


@motion_for.register
def _dealt(event: e.Drew | WatchDrawn | TurnedUp, cue: Cue) -> Motion:
    deck, seconds = _deck(cue.view, event.card), 0.6 if isinstance(event, TurnedUp) else 1.2
    return Flight(seconds, event.card, f"deck:{deck}", FOCUS, deck, lands=TO_FOCUS)


@motion_for.register
def _gained(event: e.Took | e.SpellGained, cue: Cue) -> Motion:
    pile = f"deck:{_deck(cue.view, event.card)}"
    start = _place(event.giver, event.space if isinstance(event, e.Took) else "", pile)
    return Flight(0.55 if cue.view.state.round else 0.35, event.card, start, f"seat:{event.seat}")


@motion_for.register
def _stowed(event: e.Stowed, _: Cue) -> Motion:
    ends = f"seat:{event.seat}", f"space:{event.space}"
    return Flight(0.5, event.card, ends[event.fetched], ends[not event.fetched])


@motion_for.register
def _placed(event: e.Placed, _: Cue) -> Motion:
    return Flight(0.4, event.card, _place(event.seat, event.start, FOCUS), f"space:{event.space}")


@motion_for.register
def _discarded(event: e.Discarded, cue: Cue) -> Motion:
    pile = f"discards:{_deck(cue.view, event.card)}"
    return Flight(0.35, event.card, _place(event.seat, event.space, FOCUS), pile)


@motion_for.register
def _slew(event: e.Slew, _: Cue) -> Motion:
    if event.trophy:
        return Flight(0.55, event.foe, FOCUS, f"seat:{event.seat}")
    return Shatter(0.6, event.foe, theme.MAGIC if event.banished else theme.BAD)


@motion_for.register
def _shuffled(event: e.Shuffled, _: Cue) -> Motion:
    return Riffle(0.9, event.deck)


@motion_for.register
def _read(_: e.Met | e.Resulted, cue: Cue) -> Motion:
    return Glint(0.9 if cue.told else 0.2, lands=0)


def _model(brush: Brush) -> FRect:
    """Every card in the air is scaled from the size of the one in hand, which is drawn already."""
    return brush.canvas.anchors.get(FOCUS) or around(brush.board.center, 178, 250)


@paint.register
def draw_flight(flight: Flight, brush: Brush) -> None:
    if flight.landed:
        _draw_glint(brush, flight.during(flight.lands, 0.9))
        return
    canvas, model = brush.canvas, _model(brush)
    first, last = brush.find(flight.start), brush.find(flight.end)
    start, end, along = (
        Vector2(first.center),
        Vector2(last.center),
        ease(flight.during(0, flight.lands)),
    )
    middle = Vector2(brush.board.center) if flight.deck else start.lerp(end, 0.5) - (0, 60)
    at = start.lerp(middle, along).lerp(middle.lerp(end, along), along)
    lift = swell(along)
    scale = (first.h + (last.h - first.h) * along + lift * 80) / model.h
    turn = cos(along * pi) if flight.deck else -1
    if turn > 0:
        surface = back(canvas, brush.gallery, flight.deck, model)
    else:
        surface = face(canvas, brush.gallery, flight.card, model, table=False)
    shadow = brush.light("glow", model.h * 0.5, theme.NIGHT)
    brush.lay(shadow, at + Vector2(10, 22) * lift, 2.4 * scale, lift, wide=PROPORTIONS * abs(turn))
    brush.lay(surface, at, scale, 1, lift * (9 if end.x < start.x else -9), abs(turn))


def _draw_glint(brush: Brush, gone: float) -> None:
    card = _model(brush).inflate(-10, -10)
    for number, corner in enumerate(
        (card.topleft, card.topright, card.bottomright, card.bottomleft)
    ):
        shine = 0.6 if brush.calm else swell(max(0, min(1, gone * 1.9 - number * 0.3)))
        brush.lay(brush.light("spark", 44, theme.BRIGHT_GOLD), Vector2(corner), shine)


@paint.register
def _glint(glint: Glint, brush: Brush) -> None:
    _draw_glint(brush, glint.phase)


@paint.register
def _riffle(riffle: Riffle, brush: Brush) -> None:
    home, model = brush.find(f"deck:{riffle.deck}"), around((0, 0), 100 * PROPORTIONS, 100)
    out = ease(min(riffle.during(0, 0.25), 1 - riffle.during(0.75, 1)))
    at = Vector2(home.center).lerp(brush.board.center, out)
    surface = back(brush.canvas, brush.gallery, riffle.deck, model)
    for number in range(8):
        apart = sin(2 * pi * riffle.during(0.15 + number * 0.02, 0.7 + number * 0.02))
        apart *= 1 if number % 2 else -1
        place = at + Vector2(52 * apart, -2 * number) * out
        brush.lay(surface, place, 0.3 + 0.7 * out, 1, -14 * apart)


@paint.register
def _shatter(shatter: Shatter, brush: Brush) -> None:
    canvas, model = brush.canvas, _model(brush)
    surface = face(canvas, brush.gallery, shatter.card, model, table=False)
    at, gone = Vector2(model.center), shatter.during(0.1, 1)
    canvas.box(model, theme.NIGHT, theme.RAISED, 10)
    wide, tall = surface.width // _SHARDS, surface.height // _SHARDS
    for number in range(_SHARDS**2):
        row, column = divmod(number, _SHARDS)
        shard = surface.subsurface(column * wide, row * tall, wide, tall)
        away = Vector2((column - 1) * wide, (row - 1) * tall) / canvas.scale
        place = at + away * (1 + 0.6 * ease_out(gone)) + (0, 50 * gone**2)
        brush.lay(shard, place, 1 - 0.5 * gone, 1 - gone**2, (number * 37 % 90 - 45) * gone)
    brush.sparks(at, 130, shatter.colour, gone, 16)
