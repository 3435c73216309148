"""What the page holds, in order."""

import runpy
from collections.abc import Iterable
from enum import StrEnum
from pathlib import Path

from msgspec import Struct
from msgspec.structs import fields

from game.content.boards import BoardDef
from game.content.reading import DEFINITIONS
from game.rules import phrasebook, registry
from game.rules.definitions import Thing
from game.rules.scenario import Scenario
from game.rules.terms import Measure, Tag, Target
from game.rules.vocabulary import Action, Grant, Modifier, Trigger
from game.rules.words import sentence
from tools.vocabulary.page import Page
from tools.vocabulary.remarks import remark
from tools.vocabulary.spelling import title

_ROOT = Path(__file__).parents[2]
PAGE = _ROOT / "docs" / "vocabulary.md"

_TRAITS = {
    Modifier: '{ modify = "combat_strength", by = 1 }',
    Grant: '{ grant = "safe", when = { space = "crags" } }',
    Trigger: '{ on = "crossed_river", effects = [{ do = "gain", gold = 1 }] }',
    Action: '{ action = "Drink", at = "own_decision", spend = true, effects = [{ do = "heal" }] }',
}
_PHRASES: dict[type, dict[str, str]] = {
    Target: {word.value: phrase for word, phrase in phrasebook.TARGETS.items()},
    Measure: {word.value: phrase for word, phrase in phrasebook.MEASURES.items()},
}


def written() -> Page:
    page = Page()
    page.say(Path(__file__).with_name("introduction.md").read_text(encoding="utf-8"))
    for chapter in (
        _definitions,
        _effects_and_conditions,
        _traits,
        _times,
        _ways,
        _scenarios,
        _linked,
    ):
        chapter(page)
    return page


def _definitions(page: Page) -> None:
    page.say(
        "## Definitions",
        "Each is a table such as `[card.bog_lurker]`. Any may also have "
        "[`like`, `needs` or `remove`](content.md#definitions).",
    )
    page.entry("Every definition but a board", Thing, without=["id"])
    names: dict[type[Struct], list[str]] = {}
    for name, kind in DEFINITIONS.items():
        names.setdefault(kind, []).append(f"`[{name}.id]`")
    for kind, tables in names.items():
        page.entry(" and ".join(tables), kind, without=Thing.__struct_fields__)
    page.entry("`[board.id]`", BoardDef, without=["id"])


def _effects_and_conditions(page: Page) -> None:
    # The tests load each sample and hold the game to its English, so none can be wrong.
    samples = runpy.run_path(str(_ROOT / "tests" / "content" / "samples.py"))
    page.say(
        "## Effects",
        "Something that happens. Under each example is what the game prints for it on a card that "
        "has no `text`. A few examples name things that you would define, such as `almoner`.",
        " · ".join(f"[{word}](#do--{word})" for word in sorted(registry.EFFECTS)),
    )
    for word, effect in sorted(registry.EFFECTS.items()):
        page.entry(f'`do = "{word}"`', effect)
        if word in samples["EFFECTS"]:
            english = sentence(samples["EFFECTS"][word][1]).replace("\n", " ")
            page.say(f"```toml\n{samples['effect'](word)}\n```", f"> {english}")
    page.say("## Conditions", "The keys of a `when`, `only` or `requires` table.")
    page.table(
        ("Condition", "Takes", "Holds if", "Example"),
        (
            (
                f"`{word}`",
                page.speller.takes(fields(condition)[0].type),
                page.described(condition),
                f"`{samples['condition'](word)}`" if word in samples["CONDITIONS"] else "",
            )
            for word, condition in sorted(registry.CONDITIONS.items())
        ),
    )


def _traits(page: Page) -> None:
    page.say("## Traits", "A trait holds while its card, Character or status is in play.")
    for trait, example in _TRAITS.items():
        page.entry(trait.__name__, trait)
        page.say(f"```toml\n{example}\n```")


def _members(values: Iterable[str], ending: str) -> list[StrEnum]:
    """The registry keeps bare words, and their comments are on the enums that they came from."""
    kinds = [kind for kind in StrEnum.__subclasses__() if kind.__name__.endswith(ending)]
    members = {word.value: word for kind in kinds for word in kind}
    return [members[value] for value in values]


def _times(page: Page) -> None:
    page.say("## Moments", "When a trigger fires (`on`), or an action is offered (`at`).")
    page.words(_members(registry.MOMENTS, "Moment"), phrasebook.MOMENTS)
    page.say("## Queries", "Numbers to `modify`, shown here with `by = 1`, and facts to `grant`.")
    numbers = {word: f"+1 {phrase}" for word, phrase in phrasebook.NUMBERS.items()}
    page.words(_members(registry.QUERIES, "Query"), numbers | phrasebook.FACTS)
    page.say("## Tags", page.described(Tag))
    page.words(Tag, {})


def _ways(page: Page) -> None:
    page.say("## Movements", 'A Region or status has one, as in `movement = { by = "die" }`.')
    for word, movement in registry.MOVEMENTS.items():
        page.entry(f'`by = "{word}"`', movement)
    page.say("## Ways of playing", "What a Divinity `plays` by.")
    for word, calling in registry.CALLINGS.items():
        page.entry(f'`by = "{word}"`', calling)


def _scenarios(page: Page) -> None:
    page.say("## Scenarios")
    page.entry("The top of the file", Scenario)


def _linked(page: Page) -> None:
    page.say("## Smaller tables and word lists")
    # An entry may link to yet another, which lengthens the list as it is gone through.
    for kind in page.speller.linked:
        if issubclass(kind, StrEnum):
            page.say(f"### {title(kind)}", page.described(kind))
            if any(remark(kind, word.name) for word in kind):
                page.words(kind, _PHRASES.get(kind, {}))
            else:
                page.say(", ".join(f"`{word}`" for word in kind))
        else:
            page.entry(title(kind), kind)
