"""The decks on the bar. One whose top card the viewer foresees shows it, to them alone."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.rules.terms import HIDDEN, Source
from game.rules.view import View
from game.rules.words import counted, listed
from game.ui import theme
from game.ui.canvas import Canvas, Spot, Tip, around, take_right
from game.ui.gallery import Gallery
from game.ui.lettering import Face
from game.ui.widgets.cards import back, tile

_CARD, _GAP = 23, 5
Show = Callable[[list[Source], str], None]


def draw_decks(canvas: Canvas, gallery: Gallery, view: View, bar: FRect, show: Show) -> None:
    """They are cut off the right of `bar`. `show` opens some cards under a heading."""
    decks = [deck for deck in view.catalogue.decks.values() if "unshown" not in deck.tags]
    # A mod's many decks close up, so that the tabs of the boards keep their half of the bar.
    wanted = sum((_CARD + 2) * (1 if deck.open else 2) + _GAP for deck in decks)
    squeeze = min(1, bar.w / 2 / max(1, wanted))
    for deck in reversed(decks):
        if not deck.open:
            place = take_right(bar, _CARD * squeeze, 2 * squeeze).inflate(0, 2)
            _draw_discards(canvas, gallery, view, deck.id, place, show)
        place = take_right(bar, _CARD * squeeze, (2 + _GAP) * squeeze).inflate(0, 2)
        canvas.anchors[f"deck:{deck.id}"] = place
        canvas.anchors.setdefault(f"discards:{deck.id}", place)
        foreseen = _mark(canvas, view, deck.id, place.copy(), show)
        cards = view.state.decks[deck.id].cards
        if not cards:
            _draw_empty(canvas, place)
        elif foreseen and cards[-1] != HIDDEN:
            canvas.blit(tile(canvas, gallery, cards[-1], place, named=False), place)
        else:
            canvas.blit(back(canvas, gallery, deck.id, place), place)
        if foreseen:
            canvas.box(place.inflate(4, 4), None, theme.MAGIC, 5, 2)
        _draw_count(canvas, place, len(cards))


def _draw_discards(
    canvas: Canvas, gallery: Gallery, view: View, deck: str, place: FRect, show: Show
) -> None:
    """Face up beside their deck, with the latest on top."""
    cards, name = view.state.decks[deck].discards[::-1], view.name(f"deck:{deck}")
    heading = f"Discards of the {name} deck"
    canvas.anchors[f"discards:{deck}"] = place
    if cards:
        text = f"{counted(len(cards), 'card')}, with {view.name(cards[0])} on top. Click to look."
        tip = Tip(heading, text, cards[0])
        canvas.blit(tile(canvas, gallery, cards[0], place, named=False), place)
        _draw_count(canvas, place, len(cards))
    else:
        tip = Tip(heading, "There are none yet.")
        _draw_empty(canvas, place)
    canvas.spot(Spot(f"discards:{deck}", place, tip=tip, look=partial(show, cards, heading)))


def _draw_empty(canvas: Canvas, place: FRect) -> None:
    canvas.box(place, theme.PANEL, theme.EDGE, 3)


def _draw_count(canvas: Canvas, place: FRect, count: int) -> None:
    pill = around((place.centerx, place.bottom - 3), place.w + 1, 13)
    canvas.box(pill, theme.NIGHT, theme.EDGE, 6)
    canvas.text(str(count), pill, 12, face=Face.BOLD, align="centre")


def _mark(canvas: Canvas, view: View, deck_id: str, rect: FRect, show: Show) -> bool:
    """Gives whether the viewer knows where any of its cards lie."""
    deck, face_up = view.state.decks[deck_id], view.catalogue.decks[deck_id].open
    name = f"{view.name(f'deck:{deck_id}')} {'pile' if face_up else 'deck'}"
    text = f"{counted(len(deck.cards), 'card')} left"
    text += "." if face_up else f", {len(deck.discards)} discarded."
    known = [(n, card) for n, card in enumerate(deck.cards[::-1]) if card != HIDDEN and not face_up]
    if known:
        places = listed(f"{view.name(c)} ({f'{n} down' if n else 'on top'})" for n, c in known)
        tip = Tip(name, f"{text}\nYou foresee: {places}. Click to look.", known[0][1])
        look = partial(show, [card for _, card in known], f"Foreseen in the {name}")
    elif face_up:
        tip, look = Tip(name, f"{text} Click to see them."), partial(show, sorted(deck.cards), name)
    else:
        tip = Tip(name, f"{text} Click to see the discards.")
        look = partial(show, deck.discards[::-1], f"Discards of the {name}")
    canvas.spot(Spot(f"deck:{deck_id}", rect, tip=tip, look=look))
    return bool(known)
