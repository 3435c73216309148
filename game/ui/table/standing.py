"""Whatever is the matter with a Character, or in their favour, as pills and as badges."""

from typing import NamedTuple

from pygame import FRect

from game.rules.city.tethering import tethered
from game.rules.definitions import StatusDef
from game.rules.queries import statuses_on
from game.rules.state import Lasting, Mortal
from game.rules.view import View
from game.rules.wording import rules_text
from game.rules.words import counted, listed, titled
from game.ui import theme
from game.ui.canvas import Canvas, Spot, Tip, around, take_left
from game.ui.divine.bonds import draw_halo
from game.ui.lettering import Face
from game.ui.table.dens import dens_won

_ICONS = {"warrant": "warrant", "office": "office", "loan": "loan", "souls": "soul"}
"""By a status's role or tag, or by the name of a counter."""

_PILL, _GAP, _LEAST_FOR_WORDS = (84, 56, 118), 3, 130


class Condition(NamedTuple):
    """Where room is short it is shown by its icon and `brief` alone."""

    tip: Tip
    icon: str = ""
    brief: str = ""


def icon_of(status: StatusDef) -> str:
    return next((_ICONS[key] for key in (status.role, *status.tags) if key in _ICONS), "")


def _status(view: View, lasting: Lasting) -> Condition:
    status = view.catalogue.statuses[lasting.status]
    title = status.name + f": {counted(lasting.rounds, 'round')}" * bool(lasting.rounds)
    tip = Tip(title, rules_text(view.catalogue, status), f"status:{status.id}")
    return Condition(tip, icon_of(status), f"{status.name} {lasting.rounds}" * bool(lasting.rounds))


def conditions(view: View, mortal: Mortal) -> list[Condition]:
    found = []
    if mortal.toad_turns:
        toad = view.catalogue.toad
        title = f"Toad for {counted(mortal.toad_turns, 'turn')}"
        tip = Tip(title, rules_text(view.catalogue, toad), f"character:{toad.id}")
        found.append(Condition(tip, brief=f"Toad {mortal.toad_turns}"))
    if mortal.missed_turns:
        title = f"Misses {counted(mortal.missed_turns, 'turn')}"
        tip = Tip(title, "They still defend themselves.")
        found.append(Condition(tip, brief=f"Misses {mortal.missed_turns}"))
    if mortal.extra_turns:
        title = counted(mortal.extra_turns, "extra turn")
        found.append(Condition(Tip(title, "Taken straight after this one.")))
    found += [_status(view, lasting) for lasting in statuses_on(view, mortal)]
    character = view.character(mortal)
    for mark in character.shows:
        if count := mortal.marks.get(mark):
            tip = Tip(f"{titled(mark)} {count}", rules_text(view.catalogue, character))
            brief = str(count) if mark in _ICONS else f"{titled(mark).split()[-1]} {count}"
            found.append(Condition(tip, _ICONS.get(mark, ""), brief))
    if dens := dens_won(mortal):
        text = f"Won: {listed(map(view.name, dens))}. With a mark, any way out may be taken."
        found.append(Condition(Tip(counted(len(dens), "den mark"), text), "trophy", str(len(dens))))
    for title, cards, space in (
        ("Tethered", tethered(view, mortal), view.space_of(mortal).outside),
        ("Boarded", mortal.stowed, view.catalogue.space_with_role("stables")),
    ):
        if cards:
            text = f"{view.name(space)}: {listed(map(view.name, cards))}."
            found.append(Condition(Tip(title, text, cards[0]), "horse"))
    return sorted(found, key=lambda one: (not one.icon, not (one.icon or one.brief)))


def _fitted(canvas: Canvas, found: list[Condition], rect: FRect) -> list[tuple[Condition, float]]:
    """Each with its words as `brief`, and its width. The last give up their words first."""

    def sized(pills: list[Condition]) -> list[tuple[Condition, float]]:
        words = [canvas.measure(pill.brief, rect.h * 0.74, Face.BOLD) for pill in pills]
        return [
            (pill, rect.h + wide + 5 * bool(wide) if pill.icon else wide + 10)
            for pill, wide in zip(pills, words, strict=True)
        ]

    def fits(pills: list[Condition]) -> bool:
        return sum(wide + _GAP for _, wide in sized(pills)) <= rect.w + _GAP

    pills = [one._replace(brief=one.tip.title) for one in found]
    for number in reversed(range(len(found))):
        if not fits(pills) and (found[number].icon or found[number].brief):
            pills[number] = found[number]
    for kept in range(len(found) - 1, -1, -1):
        if (len(found) > 1 or rect.w < _LEAST_FOR_WORDS) and not fits(pills):
            text = "\n".join(f"{one.tip.title}: {one.tip.text}" for one in found[kept:])
            pills[kept:] = [Condition(Tip("In force", text), brief=f"+{len(found) - kept}")]
    return sized(pills)


def draw_conditions(canvas: Canvas, found: list[Condition], rect: FRect, name: str) -> None:
    rest = rect.copy()
    for number, (one, width) in enumerate(_fitted(canvas, found, rect)):
        pill = take_left(rest, min(rest.w, width), _GAP)
        canvas.spot(Spot(f"{name}:condition:{number}", pill.copy(), tip=one.tip))
        canvas.box(pill, _PILL, radius=rect.h / 2)
        if one.icon:
            canvas.icon(one.icon, take_left(pill, rect.h).center, rect.h - 2)
        words = pill if one.icon else pill.inflate(-8, 0)
        canvas.text(one.brief, words, rect.h * 0.74, face=Face.BOLD)


def draw_badges(canvas: Canvas, view: View, mortal: Mortal, piece: FRect) -> None:
    """Down the left of a piece. Animals and den marks are on the board already."""
    icons = [
        one.icon for one in conditions(view, mortal) if one.icon not in ("", "horse", "trophy")
    ]
    draw_halo(canvas, view, mortal.seat, piece)
    side = piece.w * 0.44
    for icon, (x, y) in zip(icons, ((0.1, 0.1), (0, 0.52), (0.14, 0.92), (0.9, 0.1)), strict=False):
        centre = piece.x + x * piece.w, piece.y + y * piece.h
        canvas.box(around(centre, side), theme.NIGHT, theme.GOLD, side)
        canvas.icon(icon, centre, side * 0.78)
