"""The content for new games: the sets, and every wanted mod that can be used with them."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from game.content.loader import Content, load_content
from game.content.problems import BadFile, Problem
from game.session.mod_shelf import chosen_mods


class Lineup(Struct, frozen=True):
    content: Content
    left_out: dict[Path, tuple[Problem, ...]] = {}


def wanted_mods(given: Sequence[Path]) -> list[Path]:
    """Those switched on, then those `given`, each of which stands in for one of its name."""
    names = {path.resolve().stem for path in given}
    return [*(path for path in chosen_mods() if path.stem not in names), *given]


def line_up(
    sets: Sequence[str] | None, mods: Sequence[Path], options: Sequence[str] = ()
) -> Lineup:
    """Raises BadFile only if the sets themselves cannot be loaded."""
    kept = list(mods)
    left_out: dict[Path, tuple[Problem, ...]] = {}
    while True:
        try:
            return Lineup(load_content(sets, kept, options), left_out)
        except BadFile as error:
            if not kept:
                raise
            culprit = next((mod for mod in kept if _own(mod, error.problems)), None)
            culprit = culprit or _first_to_fail(sets, kept, options)
            left_out[culprit] = _own(culprit, error.problems) or error.problems
            kept.remove(culprit)


def why_left_out(left_out: dict[Path, tuple[Problem, ...]]) -> str:
    """One message for them all, or nothing."""
    return "\n".join(
        f'The mod "{mod.name}" is left out. {in_brief(problems, [mod])}'
        for mod, problems in left_out.items()
    )


def in_brief(problems: Sequence[Problem], mods: Sequence[Path]) -> str:
    """The first of them, with its file named from the mod's folder down."""
    text, others = str(problems[0]), len(problems) - 1
    more = f" (and {others} more; the Mods screen lists them)" if others else ""
    return shortened(text, mods) + more


def shortened(text: str, mods: Sequence[Path]) -> str:
    for mod in mods:
        for written in (mod.resolve(), mod.absolute()):
            text = text.replace(str(written), written.name)
    return text


def _own(mod: Path, problems: Sequence[Problem]) -> tuple[Problem, ...]:
    return tuple(p for p in problems if Path(p.file).resolve().is_relative_to(mod.resolve()))


def _first_to_fail(sets: Sequence[str] | None, mods: list[Path], options: Sequence[str]) -> Path:
    """A fault can lie in a shipped file, as when a mod takes away something that it names."""
    for count in range(1, len(mods)):
        try:
            load_content(sets, mods[:count], options)
        except BadFile:
            return mods[count - 1]
    return mods[-1]
