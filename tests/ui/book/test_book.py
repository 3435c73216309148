"""What the Book holds, what its links lead to, and what a search finds."""

from functools import cache
from pathlib import Path

import pytest

from game.content.loader import load_content
from game.rules.wording import rules_text
from game.ui.book.book import Book
from game.ui.book.entries import Division
from game.ui.book.writing import volumes
from tests.session.modding import write_mod
from tests.ui.driver import all_content, base_content

DUNGEON = Path(__file__).parents[3] / "docs" / "examples" / "dungeon"
ODD = r"""
[card.odd]
name = "Zoë's (Æther) [Eel]+"
type = "monster"
deck = "adventure"
strength = 2
text = 'Pay $death or ${x} <b>{0}</b> [here](term:gold) \1 to the Sentinel.'

[card.shrine]
remove = true

[ending.crown_of_command]
text = "Win $5, or ${death}."
"""


@cache
def whole():
    return Book(all_content())


@pytest.fixture
def odd(tmp_path):
    return Book(load_content(["base"], [write_mod(tmp_path / "odd", ODD)]))


def linked(book, text):
    links = book.links(text, book.entries[book.first])
    return [(text[link.start : link.end], link.key) for link in links]


def found(book, words):
    return [entry.key for entry in book.search(words)]


@pytest.mark.parametrize("mods", [[], [DUNGEON]], ids=["shipped", "dungeon"])
def test_everything_loaded_has_a_page_that_is_listed_and_says_its_rule(mods):
    book = Book(load_content(None, mods)) if mods else whole()
    catalogue = book.content.catalogue
    in_contents = {entry.key for division in Division for entry in book.division(division)}
    assert in_contents == set(book.entries)
    for source, thing in catalogue.things.items():
        entry = book.entry(source)
        assert entry.name.startswith(thing.name), source
        if not source.startswith(("foe:", "site:")):
            assert all(line in entry.text for line in rules_text(catalogue, thing).splitlines())
    for name, rule in book.content.house_rules.items():
        assert rule.text in book.entry(f"option:{name}").text
    if mods:
        assert ("Mod", "The Dungeon") in book.entry("character:locksmith").facts
        assert book.entry("dungeon/vault").division is Division.SPACES


@pytest.mark.parametrize("extra", [[], ["city"], ["lair"], ["heroes"]], ids=str)
def test_every_link_and_picture_resolves_with_each_set_alone(extra):
    book = Book(load_content(["base", *extra], []) if extra else base_content())
    keys = [key for volume in volumes(book.content) for key in volume.short_names.values()]
    for entry in book.entries.values():
        pictures = [p for part in entry.sections for p in (part.picture, *part.pictures)]
        keys += [*entry.see, *filter(None, [entry.picture, *pictures])]
        keys += [link.key for line in entry.text.splitlines() for link in book.links(line, entry)]
    assert len(keys) > 1000
    assert {key for key in keys if not book.entry(key)} == set()
    assert ("chapter:law" in book.entries) == ("term:arrest" in book.entries) == ("city" in extra)
    assert ("chapter:dens" in book.entries) == ("lair" in extra)


def test_no_two_terms_claim_one_word():
    terms = [entry for entry in whole().entries.values() if entry.key.startswith("term:")]
    for term in terms:
        assert {whole().names.keys[word] for word in (term.name, *term.words)} == {term.key}


def test_the_longest_whole_name_is_linked_once_in_a_paragraph():
    text = "Magic Objects, an Ogre's Sword, Swordplay, an ogre, the Crown and another Ogre."
    assert linked(whole(), text) == [
        ("Magic Objects", "term:magic_object"),
        ("Ogre", "ogre"),
        ("Sword", "sword"),
        ("Crown", "main/crown_of_command"),
    ]
    assert linked(whole(), "Healer: rest.") == []


def test_pages_point_to_their_namesakes_and_to_what_mentions_them():
    book = whole()
    assert book.entry("lair_wraith") in book.related(book.entry("wraith#1"))
    assert {"main/village", "city/armoury"} <= set(book.mentions(book.entry("sword")))
    assert "main/chapel" not in book.mentions(book.entry("sword"))
    assert book.entry("main/fields_4") is book.entry("main/fields_1")


def test_the_text_follows_the_house_rules():
    book = Book(load_content(["base"], [], ["trophy_price=5", "rerolls=1"]))
    assert "Cash 5 points" in book.entry("term:trophy").text
    assert "Trophy price: 5." in book.entry("chapter:start").text
    assert ("Now", "5") in book.entry("option:trophy_price").facts
    assert book.entry("rule:rerolls").key == "option:rerolls"
    assert "Trophy price" not in whole().entry("chapter:start").text


def test_a_search_gives_names_before_texts():
    keys = found(whole(), "  RAFT ")
    assert set(keys[:2]) == {"raft", "found_raft"}
    assert keys.index("term:craft") < keys.index("axe") < keys.index("term:spell")
    assert found(whole(), "tower vampires")[0] == "main/vampires_tower"
    assert found(whole(), "trophies")[:2] == ["term:trophy", "chapter:fights"]
    assert found(whole(), "(.*") == []


def test_a_search_ignores_accents_either_way(odd):
    assert found(odd, "zoes (aether") == found(odd, "ZOË’S") == ["odd"]
    assert found(odd, "ógrè")[0] == "ogre"


def test_a_modders_text_stays_text(odd):
    text = r"Pay $death or ${x} <b>{0}</b> [here](term:gold) \1 to the Sentinel."
    assert odd.entry("odd").text == text
    assert linked(odd, text) == [("death", "term:death"), ("Sentinel", "main/sentinel")]
    assert linked(odd, "Flee Zoë's (Æther) [Eel]+ now") == [("Zoë's (Æther) [Eel]+", "odd")]
    assert "Win $5, or ${death}." in odd.entry("chapter:start").text
    assert not odd.entry("shrine")
