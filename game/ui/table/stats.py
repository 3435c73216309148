"""A Character's figures and conditions, each of which explains itself."""

from functools import partial

from pygame import FRect

from game.rules.burdens import spell_limit
from game.rules.queries import HEALED_LIVES, Term, breakdown, total
from game.rules.state import Mortal
from game.rules.terms import Stat
from game.rules.view import View
from game.rules.words import counted
from game.ui import theme
from game.ui.canvas import Canvas, Spot, Tip, columns, take_left
from game.ui.lettering import Face

_USES = {
    Stat.STRENGTH: "Added to your die in Combat. The Portal of Power and the Crypt test it.",
    Stat.CRAFT: "Added to your die in Psychic Combat. The Portal of Power and the Mines test it.",
    Stat.LIVES: f"With none you die. Healing goes up to {HEALED_LIVES}; gains can go higher.",
    Stat.GOLD: "Buys gear, healing and favours.",
}


def term_name(view: View, term: Term) -> str:
    return term.note or view.name(term.source)


def figures(view: View, mortal: Mortal) -> tuple[int, int]:
    """For the badges of their card."""
    return total(view, mortal, Stat.STRENGTH), total(view, mortal, Stat.CRAFT)


def stat_tip(view: View, mortal: Mortal, stat: Stat) -> Tip:
    lines = [_USES[stat]]
    if stat is Stat.CRAFT:
        lines.append(f"It allows {counted(spell_limit(view, mortal), 'Spell')}.")
    if stat in (Stat.STRENGTH, Stat.CRAFT):
        terms = breakdown(view, mortal, stat)
        lines += [
            f"{term_name(view, t)}: {t.amount:{'+' if n else ''}}" for n, t in enumerate(terms)
        ]
    return Tip(f"{stat.title()} {total(view, mortal, stat)}", "\n".join(lines))


def draw_stats(canvas: Canvas, view: View, mortal: Mortal, rect: FRect, name: str) -> None:
    for stat, cell in zip(Stat, columns(rect, len(Stat), 0), strict=True):
        own = FRect(cell.topleft, (cell.w - 7, cell.h))  # so that a ring misses the next sign
        canvas.spot(Spot(f"{name}:{stat}", own, tip=partial(stat_tip, view, mortal, stat)))
        canvas.anchors[f"{name}:{stat}"] = icon = take_left(cell, rect.h * 0.85, 3)
        canvas.icon(theme.STAT_ICONS[stat], icon.center, rect.h * 0.8)
        value = total(view, mortal, stat)
        frail = stat is Stat.LIVES and value == 1
        canvas.text(
            str(value), cell, rect.h * 0.78, theme.BAD if frail else theme.PAPER, Face.TITLE
        )
