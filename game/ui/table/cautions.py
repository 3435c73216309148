"""An option's warnings, cut down to what fits on a button or a space."""

import re
from collections.abc import Sequence

from game.rules.flow import Option
from game.rules.resolving import DEATH_WARNING
from game.rules.travel import guard_between
from game.rules.view import View
from game.rules.words import capital


def cautions(view: View, option: Option) -> list[str]:
    """All but those of a guard, whom the option's note names along with the odds."""
    steps = zip((view.me.space, *option.path), option.path, strict=False) if view.me else ()
    guards = [guard.name for step in steps if (guard := guard_between(view, *step))]
    return [words for words in option.warnings if not any(name in words for name in guards)]


def headline(warning: str) -> str:
    """Its first clause, or of two joined by "and" the last, which holds the consequence."""
    if warning == DEATH_WARNING:
        return "Could kill you"
    first = re.split(r"[:.](?: |$)", warning)[0]
    return capital(first.rpartition(", and ")[2].removeprefix("This is "))


def alarm(view: View, option: Option) -> str:
    found = cautions(view, option)
    gravest = DEATH_WARNING if DEATH_WARNING in found else next(iter(found), "")
    return headline(gravest) if gravest else ""


def spelt_out(view: View, options: Sequence[Option]) -> str:
    """The warnings that a button cannot show in full: the fullest under each headline."""
    found = [
        words
        for option in options
        for words in cautions(view, option)
        if words not in (DEATH_WARNING, f"{alarm(view, option)}.")
    ]
    text = " ".join({headline(words): words for words in sorted(found, key=len)}.values())
    risky = [option for option in options if cautions(view, option)]
    if not text or len(risky) == len(options):
        return text
    which = f"“{capital(risky[0].label)}”" if len(risky) == 1 else "those with this sign"
    return f"Beware of {which}. {text}"
