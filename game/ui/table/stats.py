"""A Character's figures and conditions, each of which explains itself."""

from functools import partial

from pygame import FRect

from game.rules.queries import HEALED_LIVES, Term, breakdown, spell_limit, statuses_on, total
from game.rules.state import Mortal
from game.rules.terms import Stat
from game.rules.view import View
from game.rules.wording import rules_text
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
        canvas.spot(Spot(f"{name}:{stat}", cell.copy(), tip=partial(stat_tip, view, mortal, stat)))
        canvas.icon(theme.STAT_ICONS[stat], take_left(cell, rect.h * 0.85, 3).center, rect.h * 0.8)
        value = total(view, mortal, stat)
        frail = stat is Stat.LIVES and value == 1
        canvas.text(
            str(value), cell, rect.h * 0.78, theme.BAD if frail else theme.PAPER, Face.TITLE
        )


def conditions(view: View, mortal: Mortal) -> list[Tip]:
    """Whatever is the matter with them, or in their favour, just now."""
    found = []
    if mortal.toad_turns:
        toad = view.catalogue.toad
        title = f"Toad for {counted(mortal.toad_turns, 'turn')}"
        found.append(Tip(title, rules_text(view.catalogue, toad), f"character:{toad.id}"))
    if mortal.missed_turns:
        found.append(
            Tip(f"Misses {counted(mortal.missed_turns, 'turn')}", "They still defend themselves.")
        )
    if mortal.extra_turns:
        found.append(
            Tip(counted(mortal.extra_turns, "extra turn"), "Taken straight after this one.")
        )
    for lasting in statuses_on(view, mortal):
        status = view.catalogue.statuses[lasting.status]
        found.append(Tip(status.name, rules_text(view.catalogue, status), f"status:{status.id}"))
    return found


def draw_conditions(canvas: Canvas, tips: list[Tip], rect: FRect, name: str) -> None:
    """A pill for each, or one for all if there is no room."""
    size = rect.h * 0.74
    if (
        sum(canvas.measure(tip.title, size, Face.BOLD) + 15 for tip in tips) > rect.w
        and len(tips) > 1
    ):
        text = "\n".join(f"{tip.title}: {tip.text}" for tip in tips)
        tips = [Tip(f"{tips[0].title.partition(':')[0]} +{len(tips) - 1}", text)]
    rest = rect.copy()
    for number, tip in enumerate(tips):
        pill = take_left(rest, min(rest.w, canvas.measure(tip.title, size, Face.BOLD) + 12), 3)
        canvas.spot(Spot(f"{name}:condition:{number}", pill, tip=tip))
        canvas.box(pill, (84, 56, 118), radius=rect.h / 2)
        canvas.text(tip.title, pill.inflate(-8, 0), size, face=Face.BOLD, align="centre")
