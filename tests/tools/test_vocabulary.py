"""docs/vocabulary.md is what the code says, and leaves nothing out."""

import re
from enum import StrEnum, auto

import pytest
from msgspec import Struct

from game.content.tables import KINDS
from game.rules import registry
from game.rules.terms import CardId, Count
from tools.vocabulary.chapters import PAGE, written
from tools.vocabulary.page import Page


@pytest.fixture(scope="module")
def page():
    return written()


def test_the_page_is_up_to_date(page):
    assert PAGE.read_text(encoding="utf-8") == page.text, "run `python -m tools.vocabulary`"


def test_everything_has_a_description(page):
    assert page.undescribed == []


def test_every_word_is_there(page):
    expected = [f'### `do = "{word}"`' for word in registry.EFFECTS]
    expected += [f'### `by = "{word}"`' for word in (*registry.MOVEMENTS, *registry.CALLINGS)]
    expected += [f"`[{kind}.id]`" for kind in KINDS]
    for words in (registry.CONDITIONS, registry.MOMENTS, registry.QUERIES):
        expected += [f"\n| `{word}` |" for word in words]
    assert [text for text in expected if text not in page.text] == []


def test_every_link_leads_to_a_heading(page):
    headings = re.findall(r"^#+ (.*)", page.text, flags=re.M)
    anchors = {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}
    assert set(re.findall(r"\]\(#([^)]+)\)", page.text)) - anchors == set()


def test_it_shows_no_python_and_cites_no_rule_id(page):
    assert re.findall(r"Annotated|tuple\[|`(?:None|True|False)`|\b[A-Z]{1,2}-\d\d", page.text) == []


class Gift(Struct):
    """Give a `card` (B-01)."""

    card: CardId
    count: Count = 1  # how many
    wrapped: bool = False


class Mood(StrEnum):
    GLAD = auto()  # after a gift
    GLUM = auto()


def test_an_entry_is_spelt_as_toml_and_what_it_lacks_is_noted():
    page = Page()
    page.entry("Gift", Gift)
    page.words(Mood, {})
    assert "Give a `card`.\n" in page.text
    assert (
        "| `card` | card id | **needed** | See above. |\n| `count` | 0 to 99 | `1` | How many. |"
        in page.text
    )
    assert [name.rpartition(".")[2] for name in page.undescribed] == ["wrapped", "GLUM"]
