"""The card or space in hand, with its dice table, the odds, or the way to win beside it."""

import re
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.rules.odds import Odds
from game.rules.queries import shape
from game.rules.terms import Source, Stat
from game.rules.view import View
from game.rules.wording import rules_text
from game.rules.words import capital, counted
from game.ui import theme
from game.ui.canvas import Canvas, Spot, TableRow, take_left, take_top
from game.ui.divine.aim import Aim
from game.ui.divine.guidance import way_to_aim, way_to_win
from game.ui.endings.goal import in_place_of, steps_to_win
from game.ui.gallery import Gallery
from game.ui.lettering import Face
from game.ui.table.bout import Bout
from game.ui.table.chances import roll_words, table_rows
from game.ui.table.hero import draw_bar
from game.ui.table.motion import FOCUS, Flight
from game.ui.table.playback import Playback
from game.ui.table.shares import percents
from game.ui.table.standing_roll import table_total
from game.ui.table.stats import figures
from game.ui.widgets.card_words import split_text, tip_for
from game.ui.widgets.cards import PROPORTIONS, face
from game.ui.widgets.pieces import figure_of
from game.ui.widgets.tables import draw_table

_WHOSE_ROLL = re.compile(r"(?:^|\n)(\w+): [^\n:]*[Rr]oll[^\n]*$")
"""A last line such as "Mystic: Roll a die." Longer names would not fit the heading."""


def draw_focus(
    canvas: Canvas,
    gallery: Gallery,
    playback: Playback,
    rect: FRect,
    look: Callable[[Source], None],
    aim: Aim | None = None,
) -> None:
    view, side = playback.view, rect.copy()
    canvas.anchors[FOCUS] = place = take_left(side, min(rect.h * PROPORTIONS, rect.w / 2), 8)
    picked = aim.card if aim else ""
    source = picked or playback.drawn or playback.attention.focus or _mover(view)
    motion = playback.motion
    arriving = isinstance(motion, Flight) and motion.end == FOCUS and motion.progress < 0.5
    leaving = isinstance(motion, Flight) and motion.start == FOCUS and motion.card == source
    source = "" if arriving else in_place_of(view, source)
    canvas.panel(side)
    inside = side.inflate(-20, -16)
    text = rules_text(view.catalogue, view.catalogue.things[source]) if source else ""
    words, rows = split_text(text)
    if source.startswith("character:"):
        rows = []  # an ability's table would pass for that of the roll to move
    whose = _WHOSE_ROLL.search(words)
    heading, how = whose[1] if whose else "The roll", ""
    if source and (found := playback.rolls.beside(view, source, playback.decision)):
        heading, rows = found[0] or heading, list(table_rows(view, found[1]))
        how = capital(roll_words(found[1]))
    if misses := playback.rolls.misses(view, source):
        rows = [row._replace(roll=row.roll.removeprefix("Over by ")) for row in misses]
        how = "Pass, or be over by"
    if playback.attention.passed == source and rows and rows[0].roll.startswith("Over by"):
        rows = []  # they tell only of failing
    if playback.gambling or (playback.at_the_crown and source.startswith("ending:")):
        rows = []
    if source and not leaving:
        canvas.spot(
            Spot(
                FOCUS,
                place,
                tip=partial(tip_for, view.catalogue, source),
                look=partial(look, source),
            )
        )
        now = next((figures(view, m) for m in view.mortals() if shape(view, m) == source), None)
        if (visit := playback.visit).might and source in (visit.dragon, visit.breath):
            now = visit.might, visit.might
        if (siege := playback.audience and playback.audience.siege) and source == siege.source:
            now = siege.might(view, Stat.STRENGTH), siege.might(view, Stat.CRAFT)
        canvas.blit(face(canvas, gallery, source, place, table=False, figures=now), place)
    else:
        canvas.box(place, None, theme.RAISED, 10)
    if playback.bout:
        _draw_bout(canvas, inside, playback.bout, playback.viewer)
    elif aim and picked and not rows:
        _heading(canvas, inside, "To play it")
        canvas.prose(way_to_aim(aim), inside, 15)
    elif rows:
        _heading(canvas, inside, heading)
        if how:
            canvas.text(how, take_top(inside, 12, 3).move(0, -3), 13, theme.MUTED, Face.ITALIC)
        read = playback.attention.result
        if (total := table_total(view, playback.decision)) is not None:
            read = source, total
        draw_table(
            canvas, inside, rows, row_of(rows, read[1]) if read and read[0] == source else ""
        )
    elif playback.audience and not source.startswith("ending:"):
        _heading(canvas, inside, "To win")
        canvas.prose(playback.audience.ending.text, inside, 15, theme.MUTED)
    elif left := view.state.counters.get(source):
        _heading(canvas, inside, "On this card")
        canvas.prose(f"{counted(left, 'counter')} left.", inside, 15)
    else:
        _heading(canvas, inside, "To win")
        divinity = view.divinity(seat_in_hand(view))
        canvas.prose(
            way_to_win(view, divinity) if divinity else steps_to_win(view, seat_in_hand(view)),
            inside,
            15,
            theme.MUTED,
        )


def seat_in_hand(view: View) -> int:
    """Whoever is at the screen and in the game, or else the mover."""
    return (
        view.seat if view.seat is not None and figure_of(view, view.seat) else view.state.turn.seat
    )


def _mover(view: View) -> Source:
    seat = view.state.turn.seat
    choosing = not view.state.round and view.divinity(view.seat)
    return figure_of(view, seat_in_hand(view) if choosing else seat)


def _heading(canvas: Canvas, inside: FRect, words: str) -> None:
    canvas.text(words, take_top(inside, 20, 4), 13, theme.GOLD, Face.TITLE)


def row_of(rows: list[TableRow], total: int) -> str:
    for span, *_ in rows:
        low, _, high = span.rstrip("+").partition("–")
        if (
            low.isdigit()
            and int(low) <= total
            and (span.endswith("+") or total <= int(high or low))
        ):
            return span
    return ""


def _draw_bout(canvas: Canvas, inside: FRect, bout: Bout, viewer: int | None) -> None:
    _heading(canvas, inside, bout.title)
    ours = bout.side_of(viewer)
    for number in (ours, 1 - ours):
        corner, line = bout.corners[number], take_top(inside, 21)
        figure = str(corner.base)
        if bout.scores:
            figure += f" + {bout.scores[number] - corner.base} = {bout.scores[number]}"
        line.w -= canvas.text(figure, line, 16, face=Face.BOLD, align="right") + 6
        canvas.text(corner.name if canvas.fits(corner.name, line.w, 14) else corner.brief, line, 15)
    take_top(inside, 8)
    if bout.scores:
        canvas.prose(f"{bout.verdict}.", inside, 18, theme.BRIGHT_GOLD, Face.BOLD)
    else:
        draw_odds(canvas, [take_top(inside, 30, 10) for _ in bout.odds], bout.odds_for(ours))


def draw_odds(canvas: Canvas, places: list[FRect], odds: Odds) -> None:
    kinds = ("Win", theme.GOOD), ("Stand-off", theme.MUTED), ("Lose", theme.BAD)
    for place, chance, share, (label, colour) in zip(
        places, odds, percents(odds), kinds, strict=True
    ):
        words = take_top(place, place.h - 9, 2)
        words.w -= canvas.text(share, words, 15, colour, Face.BOLD, "right") + 6
        canvas.text(label, words, 15)
        draw_bar(canvas, place, chance if chance > 1e-9 else 0, colour)
