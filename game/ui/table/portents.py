"""What a Divinity's Option is likely to bring, in a few words for a label and at length for a tip.

Each call runs the rules several times, so keep the answer for as long as the Decision is open.
"""

from game.rules.divine.fates import Fate, Lot
from game.rules.divine.prospects import Prospect, prospect, prospects
from game.rules.flow import Option, Verb
from game.rules.terms import HIDDEN, Stat
from game.rules.view import View
from game.rules.words import amount, capital, counted, listed
from game.ui.table.city_news import status_words
from game.ui.table.shares import percent

_SURE, _MOST_LINES = 1 - 1e-9, 7
_GRAVE = (Lot.DIES, Lot.TOAD)
_PLAIN = {
    Lot.DIES: "dies",
    Lot.TOAD: "becomes a Toad",
    Lot.TROPHY: "gains a trophy",
    Lot.KILLS: "wins the fight",
    Lot.UNHARMED: "is unharmed",
    Lot.REFUSED: "can't use it",
}


def portent(view: View, option: Option) -> str:
    """The label for a card played on a Mortal, or for a Spell. It may be empty."""
    found = prospect(view, option)
    return label(view, found) if found else ""


def portent_text(view: View, option: Option) -> str:
    """The tip for a card played or placed, or for a Spell. It may be empty."""
    found = prospects(view, option)
    if option.verb is not Verb.PLACE:
        return "".join(at_length(view, one) for one in found)
    lines = [f"{view.title(one.seat)}: {words}." for one in found if (words := label(view, one))]
    return "\n".join(["What it would do to whoever landed here:", *lines]) if lines else ""


def label(view: View, found: Prospect) -> str:
    """The gravest Fate if there is one, or else the likeliest, with any way out."""
    own = [fate for fate in _told(found) if fate.seat == found.seat]
    if not own:
        shared = [fate for fate in _told(found) if fate.seat is None]
        if shared and found.fates[shared[0]] > _SURE:
            return _words(view, shared[0])
        return "has a choice" if found.choices and found.open > _SURE else ""
    telling = [fate for fate in own if fate.lot is not Lot.UNHARMED] or own
    grave = [fate for fate in telling if fate.lot in _GRAVE]
    telling.sort(key=lambda one: one.lot is not Lot.TAKES or one.what == HIDDEN)
    fate = grave[0] if grave else max(telling, key=lambda one: round(found.fates[one], 9))
    if fate.lot is Lot.MOVED and len(moves := [one for one in own if one.lot is Lot.MOVED]) > 1:
        fate = Fate(Lot.MOVED, fate.seat)
        found = found._replace(fates={fate: sum(found.fates[move] for move in moves)})
    words, chance = _words(view, fate), _chance(found, fate)
    if fate.lot is Lot.TOAD and chance:
        words = "Toad"
    return f"{words} {chance}".strip() + ", may Evade" * found.evades


def at_length(view: View, found: Prospect) -> str:
    lines = []
    if found.joined:
        lines.append(f"It is joined by {listed(map(view.catalogue.the, found.joined))}.")
    told = _told(found)
    for fate in told[:_MOST_LINES]:
        who = "" if fate.seat is None else f"The {view.title(fate.seat)} "
        chance = _chance(found, fate)
        lines.append(f"{who}{_words(view, fate)}" + (f": {chance}." if chance else "."))
    lines += ["There is more besides."] * (len(told) > _MOST_LINES)
    if found.choices:
        lines.append(f"They may have a choice: {'; '.join(found.choices)}.")
    elif lines and found.open:
        lines.append("More hangs on a choice or a hidden card.")
    lines += ["They may Evade instead."] * found.evades
    if lines and found.aids:
        lines.append(f"Not counted: {'; '.join(found.aids)}.")
    if lines and any(mortal.spells for mortal in view.mortals()):
        lines.append("A Spell could change this.")
    return "\n".join(map(capital, lines))


def _told(found: Prospect) -> list[Fate]:
    fates = [fate for fate in found.fates if fate.lot is not Lot.OTHER]
    return sorted(fates, key=lambda fate: (fate.seat != found.seat, list(Lot).index(fate.lot)))


def _chance(found: Prospect, fate: Fate) -> str:
    chance = found.fates[fate]
    return "" if chance > _SURE else percent(chance) + " or more" * bool(found.open)


def _words(view: View, fate: Fate) -> str:
    match fate.lot:
        case Lot.LOSES | Lot.GAINS:
            one_life = fate.what == Stat.LIVES and fate.number == 1
            return f"{fate.lot} {'a Life' if one_life else amount(fate.number, Stat(fate.what))}"
        case Lot.TAKES | Lot.PARTS:
            card = "a Spell" if fate.what == HIDDEN else view.catalogue.the(fate.what)
            return f"{'gains' if fate.lot is Lot.TAKES else 'loses'} {card}"
        case Lot.MOVED:
            return f"goes to {view.catalogue.the(fate.what)}" if fate.what else "is teleported"
        case Lot.MISSES:
            return f"misses {counted(fate.number, 'turn')}"
        case Lot.TURNS:
            return f"gains {counted(fate.number, 'turn')}"
        case Lot.ALIGNED:
            return f"becomes {fate.what.title()}"
        case Lot.STATUS | Lot.CURED:
            status, ends = view.catalogue.statuses[fate.what], fate.lot is Lot.CURED
            if fate.seat is None:
                return f"{status.name} {'ends' if ends else 'takes hold'}"
            return status_words(status)[ends] or f"no longer has: {status.name}"
    return _PLAIN[fate.lot]
