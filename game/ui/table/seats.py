"""The left of the table: a panel for each seat."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.rules.queries import shape
from game.rules.state import Divinity, Mortal
from game.rules.view import View
from game.rules.words import counted, listed
from game.session.session import PERSON
from game.ui import theme
from game.ui.canvas import (
    Canvas,
    Spot,
    Tip,
    take_bottom,
    take_left,
    take_right,
    take_top,
)
from game.ui.divine.bonds import draw_halo
from game.ui.divine.panels import draw_means, draw_servant, role_tip
from game.ui.gallery import Gallery
from game.ui.lettering import Face
from game.ui.table.playback import Playback
from game.ui.table.standing import conditions, draw_conditions
from game.ui.table.stats import draw_stats
from game.ui.widgets.buttons import Button
from game.ui.widgets.card_words import tip_for
from game.ui.widgets.pieces import draw_piece, figure_of

SEAT_HEIGHT = 76
_PLACE_ROW, _FULL_TABLE = 16, 6


def seat_height(view: View, number: int) -> float:
    """Conditions have a row of their own, except at a full table, which has no room for it."""
    mortal = view.mortal(number)
    roomy = mortal and len(view.state.seats) < _FULL_TABLE and conditions(view, mortal)
    return SEAT_HEIGHT + _PLACE_ROW * bool(roomy)


def hero_tip(view: View, mortal: Mortal) -> Tip:
    held = [view.name(card) for card in mortal.objects + mortal.followers]
    held += [counted(len(mortal.spells), "Spell")] if mortal.spells else []
    more = [f"Holds {listed(held)}."]
    if found := conditions(view, mortal):
        more.append(f"In force: {listed(one.tip.title for one in found)}.")
    if patrons := [view.state.seats[patron.seat].name for patron in view.patrons(mortal.seat)]:
        more.append(f"Servant of {listed(patrons)}, who shares their fate.")
    tip = tip_for(view.catalogue, f"character:{mortal.character}", "\n".join(more))
    player = view.state.seats[mortal.seat].name
    text = f"{mortal.alignment.title()}. Played by {player}.\n" + tip.text.partition("\n")[2]
    return Tip(tip.title, text, shape(view, mortal))


def _holds_spell(view: View, seat: int) -> bool:
    if divinity := view.divinity(seat):
        return bool(divinity.hand.get(view.catalogue.spell_deck))
    mortal = view.mortal(seat)
    return bool(mortal and mortal.spells)


def stop_button(playback: Playback, seat: int, name: str) -> Button:
    armed = seat in playback.stops
    text = (
        "In other players' turns the game does not stop for your Spells unless you are threatened. "
        "Switch this on, and it stops at your next chance to cast one."
    )
    if playback.view.divinity(seat):
        text = (
            "In other players' turns the game stops for your Spell only when a Spell is cast or "
            "your Servant is threatened. Switch this on, and it stops at your next chance to cast "
            "it, if you have the Power."
        )
    click = (
        partial(playback.toggle_stop, seat) if armed or _holds_spell(playback.view, seat) else None
    )
    tip = Tip("Stop for my Spells", text, warning="" if click else "You hold no Spell.")
    return Button(name, "Spells", click, tip=tip, on=armed, size=14)


def draw_seat(
    canvas: Canvas,
    gallery: Gallery,
    playback: Playback,
    number: int,
    rect: FRect,
    look: Callable[[], None],
) -> None:
    view = playback.view
    seat, name = view.state.seats[number], f"seat:{number}"
    mortal, divinity = seat.mortal, None if seat.out else seat.divinity
    tip = partial(hero_tip, view, mortal) if mortal else None
    if divinity:
        tip = partial(role_tip, view, divinity)
    canvas.spot(Spot(name, rect, tip=tip, look=look if tip else None))
    moving = view.state.turn.outermost.seat == number
    canvas.box(rect, theme.PANEL, theme.GOLD if moving else theme.EDGE, line=3 if moving else 1.4)
    inside = rect.inflate(-14, -10)
    figures = take_bottom(inside, 20, 2)
    canvas.anchors[name] = piece = FRect(take_left(inside, 44, 7).topleft, (44, 44))
    draw_piece(canvas, gallery, number, figure_of(view, number), piece)
    draw_halo(canvas, view, number, piece)
    heading = take_top(inside, 22)
    if number in playback.people and len(playback.people) > 1 and _holds_spell(view, number):
        stop_button(playback, number, f"stop:{number}").draw(canvas, take_right(inside, 50, 3))
    if divinity:
        draw_servant(canvas, gallery, view, divinity, heading)
        _draw_title(canvas, view.title(number), heading)
        _draw_player(canvas, playback, number, _errand(view, divinity), inside)
        draw_means(canvas, gallery, view, divinity, figures)
        return
    if not mortal:
        _draw_vacancy(canvas, playback, number, heading, inside, figures)
        return
    _draw_tokens(canvas, view, mortal, heading)
    _draw_title(canvas, view.title(number), heading)
    found, place = conditions(view, mortal), view.name(mortal.space)
    if not found:
        _draw_player(canvas, playback, number, place, inside)
    elif rect.h > SEAT_HEIGHT:
        _draw_player(canvas, playback, number, place, take_top(inside, _PLACE_ROW + 1))
    else:
        wide = min(canvas.measure(place, 12) + 1, inside.w - 30)
        canvas.text(place, take_left(inside, wide, 4), 12, _colour(playback, number))
    draw_conditions(canvas, found, inside.inflate(0, -3), name)
    draw_stats(canvas, view, mortal, figures, name)


def _draw_vacancy(
    canvas: Canvas, playback: Playback, number: int, heading: FRect, row: FRect, foot: FRect
) -> None:
    """A seat with no Character goes by its last one, if it has had any."""
    view, last = playback.view, playback.chronicle.characters[number]
    seat = view.state.seats[number]
    if last and view.state.round:
        _draw_title(canvas, view.name(f"character:{last}"), heading, theme.MUTED)
        _draw_player(canvas, playback, number, "", row)
        row = foot
    else:
        canvas.text(seat.name, heading, 15, theme.DIM, Face.BOLD)
    waiting = "A new Character comes" if view.state.round else ""
    canvas.text("Out of the game" if seat.out else waiting, row, 13, theme.DIM, Face.ITALIC)


def _draw_title(
    canvas: Canvas, title: str, heading: FRect, colour: theme.Colour = theme.PAPER
) -> None:
    """Capitals are wide, so a long name beside its tokens does without them."""
    roomy = canvas.fits(title, heading.w, 14.5, Face.TITLE)
    canvas.text(title, heading, 14.5, colour, Face.TITLE if roomy else Face.BOLD)


def _errand(view: View, divinity: Divinity) -> str:
    return "" if divinity.servant is None else f"for the {view.title(divinity.servant)}"


def _draw_player(canvas: Canvas, playback: Playback, seat: int, aside: str, rect: FRect) -> None:
    """The `aside` gives way to the name, since the pieces show it too."""
    name = "You" if playback.people == [seat] else playback.view.state.seats[seat].name
    name = _standing_in(playback, seat) or name
    both = f"{name} · {aside}" if aside else name
    colour = _colour(playback, seat)
    canvas.text(both if canvas.fits(both, rect.w, 13) else name, rect, 13, colour)


def _colour(playback: Playback, seat: int) -> theme.Colour:
    return theme.GOLD if seat in playback.people else theme.MUTED


def _standing_in(playback: Playback, seat: int) -> str:
    """For a seat that was set up as a person's, and so bears their name."""
    places = playback.session.places
    left = places and places[seat].player == PERSON and seat not in playback.people
    return "Computer" if left else ""


def _draw_tokens(canvas: Canvas, view: View, mortal: Mortal, heading: FRect) -> None:
    """How many Spells they hold, and whether they have a Talisman."""
    if mortal.spells:
        cell = take_right(heading, 24)
        known = [view.name(spell) for spell in mortal.spells if view.is_card(spell)]
        tip = Tip(counted(len(mortal.spells), "Spell"), f"Known to you: {listed(known)}.")
        canvas.spot(Spot(f"seat:{mortal.seat}:spells", cell.copy(), tip=tip))
        canvas.icon("spell", take_left(cell, 15, 1).center, 15)
        canvas.text(str(len(mortal.spells)), cell, 12, face=Face.TITLE)
    if key := next((card for card in mortal.objects if "talisman" in view.card(card).tags), None):
        cell = take_right(heading, 18)
        canvas.spot(
            Spot(f"seat:{mortal.seat}:talisman", cell, tip=partial(tip_for, view.catalogue, key))
        )
        canvas.icon("talisman", cell.center, 17)
