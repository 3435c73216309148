"""What is in the box: each card's deck, type, number, copies and tags."""

import re

import pytest

from game.content.loader import load_content
from game.rules.wording import rules_text

rule = pytest.mark.rule

LAIR_DECK = {
    ("event", 1): "dragon_droppings poisonous_vapors plea_for_assistance dragon_pies dragons_roar "
    "cave_in",
    ("animal", 2): "stirge fire_beetle",
    ("monster", 2): "piercer wererat rust_monster bugbear peryton group_of_skeletons mummy xorn "
    "expert_assassin ettin umber_hulk manticore stone_golem",
    ("dragon", 2): "wyvern",
    ("spirit", 3): "giant_undead_rat trio_of_ghouls barbed_devil lair_wraith bone_devil "
    "mindflayer beholder",
    ("stranger", 4): "lair_rogue insane_priest",
    ("follower", 5): "spelunker",
    ("object", 5): "bottle_of_dragon_wine dragon_bones leather_backpack dragon_scale_shield "
    "ingot_of_mithral pouch_of_gemstones",
    ("magic_object", 5): "bracers_of_defense prayer_beads_of_antioch javelin_of_lightning "
    "ring_of_poison_resistance amulet_of_spell_storing spectacles_of_prophecy flying_carpet scroll",
    ("place", 6): "gate_to_the_netherworld shimmering_pool pit_with_spikes altar_of_dark_magic "
    "secret_one_way_passage assassins_guild",
}
TREASURE_DECK = {
    ("object", 5): "chest_of_gold mithral_coat",
    ("magic_object", 5): "wyrmbane girdle_of_giants circlet_of_stars elixir_of_life "
    "heart_of_the_wyrm horn_of_recall",
}
TAGS = {
    "move": "plea_for_assistance dragons_roar lair_rogue flying_carpet gate_to_the_netherworld "
    "secret_one_way_passage lair_entrance horn_of_recall",
    "undead": "group_of_skeletons mummy giant_undead_rat trio_of_ghouls lair_wraith",
    "all": "xorn",
    "dragon": "wyvern",
    "weapon": "dragon_bones javelin_of_lightning mithral_sword wyrmbane",
    "armour": "dragon_scale_shield bracers_of_defense mithral_coat",
    "ranged": "javelin_of_lightning",
}


@pytest.fixture(scope="module")
def catalogue():
    return load_content(("base", "lair"), (), ("treasure_deck",)).catalogue


@pytest.fixture(scope="module")
def added(catalogue):
    base = load_content(("base",)).catalogue.cards
    return [card for card in catalogue.cards.values() if card.id not in base]


@rule("LC-01", "LC-52", "LT-01", "LT-08")
@pytest.mark.parametrize(("deck", "sheet"), [("lair", LAIR_DECK), ("treasure", TREASURE_DECK)])
def test_a_deck_holds_one_copy_of_each_of_its_cards(added, deck, sheet):
    held = {card.id: (card.type, card.number, card.copies) for card in added if card.deck == deck}
    assert held == {card: (*kind, 1) for kind, cards in sheet.items() for card in cards.split()}


@rule("LX-01", "LX-02", "LX-03", "LX-04")
def test_the_other_cards_start_in_their_piles_and_dens(starts, catalogue):
    game = starts({"character": "elf", "objects": ["sword"]})
    others = ("lair_entrance", "torch", "dragon_slayer_follower", "dragon_master")
    faces = [catalogue.cards[card] for card in others]
    assert [(face.type, face.number, face.copies) for face in faces] == [
        ("place", 6, 4),
        ("object", 5, 4),
        ("follower", 5, 1),
        ("follower", 5, 1),
    ]
    assert [face.deck for face in faces[:2]] == ["adventure", "purchase"]
    assert game.on("lair/green_den") == ["dragon_slayer_follower"]
    assert game.on("lair/blue_den") == ["dragon_master"]


@rule("LC-03", "LC-14", "LC-16", "LC-22", "LC-34", "LC-36", "LC-41", "LX-01", "LT-08")
@pytest.mark.parametrize("tag", TAGS)
def test_the_cards_bear_the_tags_of_the_sheet(added, tag):
    assert {card.id for card in added if tag in card.tags} == set(TAGS[tag].split())


@rule("LC-26", "LC-36", "LC-37", "LC-43", "LT-02", "LT-03")
def test_only_these_count_as_another_card(added):
    assert {card.id: card.counts_as for card in added if card.counts_as} == {
        "lair_wraith": "wraith",
        "dragon_scale_shield": "shield",
        "mithral_sword": "sword",
        "mithral_coat": "armour",
        "wyrmbane": "sword",
    }


def test_every_card_has_a_text_with_no_raw_name_in_it(catalogue, added):
    texts = [rules_text(catalogue, card) for card in added]
    assert [text for text in texts if not text or re.search(r'[_{"#]', text)] == []
