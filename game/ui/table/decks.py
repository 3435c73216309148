"""The decks on the bar. One whose top card the viewer foresees shows it, to them alone."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.rules.terms import HIDDEN, Source
from game.rules.view import View
from game.rules.words import counted, listed
from game.ui import theme
from game.ui.canvas import Canvas, Spot, Tip, around, take_left, take_right
from game.ui.gallery import Gallery
from game.ui.lettering import Face
from game.ui.widgets.cards import back, tile

_MOST_ROOMY = 5
Show = Callable[[list[Source], str], None]


def draw_decks(canvas: Canvas, gallery: Gallery, view: View, bar: FRect, show: Show) -> None:
    """They are cut off the right of `bar`. `show` opens some cards under a heading."""
    decks = [deck.id for deck in view.catalogue.decks.values() if "unshown" not in deck.tags]
    roomy = len(decks) <= _MOST_ROOMY and len(gallery.content.boards) < 3
    for deck in reversed(decks):
        rect = take_right(bar, 54 if roomy else 28, 2)
        foreseen = _mark(canvas, view, deck, rect.copy(), show)
        canvas.anchors[f"deck:{deck}"] = place = take_left(rect, 23, 4).inflate(0, 2)
        cards = view.state.decks[deck].cards
        if foreseen and cards[-1] != HIDDEN:
            canvas.blit(tile(canvas, gallery, cards[-1], place, named=False), place)
        else:
            canvas.blit(back(canvas, gallery, deck, place), place)
        if foreseen:
            canvas.box(place.inflate(4, 4), None, theme.MAGIC, 5, 2)
        if roomy:
            canvas.text(str(len(cards)), rect, 13, theme.MUTED, Face.TITLE)
        else:
            pill = around((place.centerx, place.bottom - 4), 25, 13)
            canvas.box(pill, theme.NIGHT, theme.EDGE, 6)
            canvas.text(str(len(cards)), pill, 12, face=Face.BOLD, align="centre")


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
