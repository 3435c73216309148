"""What is in the City's box, and how it reads."""

import re

import pytest

from game.rules.wording import rules_text
from tests.table import content

rule = pytest.mark.rule
SHEET_TAGS = {"law", "move", "undead", "outlaw", "armour", "weapon", "defensive"}
SHEET_TAGS |= {"oversize", "mount", "living"}
MOUNT = "oversize mount living"

# Each card: its type, its copies and its tags.
CITY_DECK = {
    "watch_patrol": ("event", 5, "law"),
    "watch_sergeant": ("event", 3, "law"),
    "crooked_watchman": ("event", 2, "law"),
    "watch_captain": ("event", 2, "law"),
    "sewer_rats": ("animal", 2, ""),
    "mad_dog": ("animal", 1, ""),
    "cutpurse": ("monster", 3, "outlaw"),
    "footpad": ("monster", 3, "outlaw"),
    "racketeer": ("monster", 2, "outlaw"),
    "press_gang": ("monster", 1, "outlaw move"),
    "duellist": ("monster", 1, ""),
    "sewer_horror": ("monster", 1, ""),
    "gallows_ghost": ("spirit", 1, "undead"),
    "misers_shade": ("spirit", 2, "undead"),
    "master_thief_rival": ("monster", 1, "outlaw"),
    "tax_collector": ("event", 1, ""),
    "pickpocket": ("event", 2, ""),
    "mistaken_identity": ("event", 2, ""),
    "royal_amnesty": ("event", 1, ""),
    "riot": ("event", 1, ""),
    "royal_procession": ("event", 1, ""),
    "runaway_cart": ("event", 1, ""),
    "horse_thieves": ("event", 1, ""),
    "beggar": ("stranger", 6, ""),
    "foreman": ("stranger", 2, ""),
    "scrivener": ("stranger", 2, ""),
    "rich_merchant": ("stranger", 2, ""),
    "fence": ("stranger", 1, ""),
    "forger": ("stranger", 1, ""),
    "master_of_arms": ("stranger", 1, ""),
    "old_scholar": ("stranger", 1, ""),
    "errand_boy": ("follower", 1, ""),
    "urchins": ("follower", 2, ""),
    "dropped_purse": ("object", 4, ""),
    "sealed_letter": ("object", 2, ""),
    "contraband": ("object", 1, ""),
    "broken_sword": ("object", 1, ""),
    "battered_armour": ("object", 1, "armour"),
    "prize_ring": ("place", 1, ""),
    "sewer_grate": ("place", 1, "move"),
}
ADVENTURES = {"river_barge": ("event", 3, "move"), "county_patrol": ("event", 2, "law")}
SPELLS = {
    "false_witness": ("spell", 1, ""),
    "disguise": ("spell", 1, "defensive"),
    "call_of_the_bells": ("spell", 1, "move"),
    "light_fingers": ("spell", 1, ""),
    "fleet_foot": ("spell", 1, ""),
    "rust": ("spell", 1, ""),
}
PURCHASES = {
    "horse": ("object", 3, MOUNT),
    "warhorse": ("object", 2, MOUNT),
    "horse_and_cart": ("object", 2, MOUNT),
    "plate_mail": ("object", 2, "armour"),
    "broadsword": ("object", 2, "weapon"),
    "warhammer": ("object", 2, "weapon"),
    "healing_draught": ("object", 2, ""),
    "giants_brew": ("object", 2, ""),
    "owls_tincture": ("object", 2, ""),
    "quicksilver_cordial": ("object", 2, ""),
    "throat_burn": ("object", 2, ""),
}


@pytest.fixture(scope="module")
def catalogue():
    return content(("base", "city"), ()).catalogue


def added_to(catalogue, deck):
    return {
        card.id: (card.type, card.copies, SHEET_TAGS & set(card.tags))
        for card in catalogue.cards.values()
        if card.deck == deck and card.id not in content().catalogue.cards
    }


def as_listed(cards):
    return {key: (kind, copies, set(tags.split())) for key, (kind, copies, tags) in cards.items()}


@rule("CC-01", "CC-24", "CC-25", "CC-42")
def test_the_city_deck_is_seventy_cards_with_no_king_and_no_doorway(catalogue):
    found = added_to(catalogue, "city")
    assert found == as_listed(CITY_DECK)
    assert sum(copies for _, copies, _ in found.values()) == 70


@rule("CX-01", "CX-02", "CX-03", "CX-09", "CX-22")
@pytest.mark.parametrize(
    ("deck", "cards"), [("adventure", ADVENTURES), ("spell", SPELLS), ("purchase", PURCHASES)]
)
def test_what_the_city_adds_to_the_other_decks(catalogue, deck, cards):
    assert added_to(catalogue, deck) == as_listed(cards)


@rule("CO-01", "CO-02")
@pytest.mark.parametrize(
    ("character", "figures"),
    [("minotaur", (5, 2, "evil", "main/crags")), ("valkyrie", (3, 4, "good", "main/ruins"))],
)
def test_the_new_characters_figures(city, character, figures):
    hero = getattr(city({"character": character}, dice=[1]), character)
    assert (hero.strength, hero.craft, hero.alignment, hero.space) == figures
    assert (hero.lives, hero.gold) == (4, 1)


def test_everything_that_a_player_can_read_is_in_plain_words(catalogue):
    kinds = [space.kind for space in catalogue.spaces.values() if space.board == "city"]
    things = [*catalogue.cards.values(), *catalogue.statuses.values(), *kinds]
    texts = [(thing.id, rules_text(catalogue, thing)) for thing in things]
    raw = re.compile(r'_|" marks?|it is not so|it concerns|Over by 1\+')
    assert [name for name, text in texts if not text or raw.search(text)] == []


@pytest.mark.parametrize(
    ("source", "row"),
    [
        ("beggar", "3: Heal 1 Life."),
        ("city/enchantress", "1: Become a Toad."),
        ("city/high_temple", "8: Gain 1 Life."),
    ],
)
def test_a_table_that_several_options_share_is_shown_once(catalogue, source, row):
    assert rules_text(catalogue, catalogue.things[source]).splitlines().count(row) == 1


def test_two_tables_on_one_card_are_told_apart(catalogue):
    lines = rules_text(catalogue, catalogue.statuses["prisoner"]).splitlines()
    assert [line for line in lines if line.endswith(":")] == ["Try to escape:", "Face judgement:"]


def test_the_errand_boy_does_not_promise_sales_or_repairs(catalogue):
    boy = catalogue.cards["errand_boy"]
    assert rules_text(catalogue, boy) == boy.text
