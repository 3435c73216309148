"""What is in the box: every card's name, type, number, copies and tags, and every Character."""

from collections import Counter

import pytest

from game.rules.engine import Engine
from game.rules.events import TurnBegan
from game.rules.setup import new_game
from game.rules.state import Seat
from tests.table import Hero, content

rule = pytest.mark.rule

SHEET_TAGS = {
    "all",
    "armour",
    "defensive",
    "dragon",
    "living",
    "move",
    "oversize",
    "undead",
    "weapon",
}


def row(rule_id, *values):
    return pytest.param(*values, marks=rule(rule_id), id=values[0])


CHARACTERS = [
    row("BC-01", "assassin", 3, 3, "evil", "city", 0),
    row("BC-02", "druid", 2, 4, "neutral", "forest", 1),
    row("BC-03", "dwarf", 3, 3, "neutral", "crags", 0),
    row("BC-04", "elf", 3, 4, "good", "forest", 0),
    row("BC-05", "ghoul", 2, 4, "evil", "graveyard", 0),
    row("BC-06", "minstrel", 2, 4, "good", "tavern", 0),
    row("BC-07", "monk", 2, 3, "good", "village", 0),
    row("BC-08", "priest", 2, 4, "good", "chapel", 1),
    row("BC-09", "prophetess", 2, 4, "good", "chapel", 1),
    row("BC-10", "sorceress", 2, 4, "evil", "graveyard", 1),
    row("BC-11", "thief", 3, 3, "neutral", "city", 0),
    row("BC-12", "troll", 6, 1, "neutral", "crags", 0),
    row("BC-13", "warrior", 4, 3, "neutral", "tavern", 0),
    row("BC-14", "wizard", 2, 5, "evil", "graveyard", 2),
]

CARDS = [
    row("BA-01", "angel", "adventure", "event", 1, 1, ""),
    row("BA-02", "devil", "adventure", "event", 1, 1, ""),
    row("BA-03", "blizzard", "adventure", "event", 1, 1, ""),
    row("BA-04", "book_of_spells", "adventure", "event", 1, 1, ""),
    row("BA-05", "cursed_by_hag", "adventure", "event", 1, 1, "all"),
    row("BA-06", "evil_darkness", "adventure", "event", 1, 1, ""),
    row("BA-07", "imp", "adventure", "event", 1, 1, "move"),
    row("BA-08", "magical_vortex", "adventure", "event", 1, 1, ""),
    row("BA-09", "market_day", "adventure", "event", 1, 1, ""),
    row("BA-10", "mephistopheles", "adventure", "event", 1, 1, ""),
    row("BA-11", "pestilence", "adventure", "event", 1, 1, ""),
    row("BA-12", "poltergeist", "adventure", "event", 1, 1, ""),
    row("BA-13", "raiders", "adventure", "event", 1, 1, "all"),
    row("BA-14", "storm", "adventure", "event", 1, 1, ""),
    row("BA-15", "boar", "adventure", "animal", 2, 2, ""),
    row("BA-16", "wolf", "adventure", "animal", 2, 1, ""),
    row("BA-17", "ape", "adventure", "animal", 2, 1, ""),
    row("BA-18", "bear", "adventure", "animal", 2, 1, ""),
    row("BA-19", "lion", "adventure", "animal", 2, 1, ""),
    row("BA-20", "goblin", "adventure", "monster", 2, 2, ""),
    row("BA-21", "hobgoblin", "adventure", "monster", 2, 2, ""),
    row("BA-22", "bandit", "adventure", "monster", 2, 2, ""),
    row("BA-23", "ogre", "adventure", "monster", 2, 2, ""),
    row("BA-24", "serpent", "adventure", "monster", 2, 1, ""),
    row("BA-25", "giant", "adventure", "monster", 2, 1, ""),
    row("BA-26", "dragon", "adventure", "dragon", 2, 3, "dragon"),
    row("BA-27", "spectre", "adventure", "spirit", 3, 1, "undead"),
    row("BA-28", "ghost", "adventure", "spirit", 3, 2, "undead"),
    row("BA-29", "wraith", "adventure", "spirit", 3, 1, "undead"),
    row("BA-30", "demon", "adventure", "spirit", 3, 1, ""),
    row("BA-31", "enchanter", "adventure", "stranger", 4, 1, "move"),
    row("BA-32", "fairy", "adventure", "stranger", 4, 1, "move"),
    row("BA-33", "phantom", "adventure", "stranger", 4, 1, "move"),
    row("BA-34", "healer", "adventure", "stranger", 4, 1, ""),
    row("BA-35", "hermit", "adventure", "stranger", 4, 1, ""),
    row("BA-36", "mage", "adventure", "stranger", 4, 1, ""),
    row("BA-37", "siren", "adventure", "stranger", 4, 1, ""),
    row("BA-38", "sorcerer", "adventure", "stranger", 4, 1, ""),
    row("BA-39", "witch", "adventure", "stranger", 4, 1, ""),
    row("BA-40", "bag_of_gold", "adventure", "object", 5, 13, ""),
    row("BA-41", "two_bags_of_gold", "adventure", "object", 5, 3, ""),
    row("BA-42", "found_helmet", "adventure", "object", 5, 1, "armour"),
    row("BA-43", "found_shield", "adventure", "object", 5, 1, "armour"),
    row("BA-44", "found_armour", "adventure", "object", 5, 1, "armour"),
    row("BA-45", "found_sword", "adventure", "object", 5, 2, "weapon"),
    row("BA-46", "found_axe", "adventure", "object", 5, 1, "weapon"),
    row("BA-47", "found_water_bottle", "adventure", "object", 5, 1, ""),
    row("BA-48", "found_mule", "adventure", "object", 5, 1, "oversize living"),
    row("BA-49", "found_raft", "adventure", "object", 5, 1, "oversize move"),
    row("BA-50", "found_talisman", "adventure", "magic_object", 5, 2, ""),
    row("BA-51", "amulet", "adventure", "magic_object", 5, 1, ""),
    row("BA-52", "cross", "adventure", "magic_object", 5, 1, ""),
    row("BA-53", "holy_grail", "adventure", "magic_object", 5, 1, ""),
    row("BA-54", "holy_lance", "adventure", "magic_object", 5, 1, "weapon"),
    row("BA-55", "runesword", "adventure", "magic_object", 5, 1, "weapon"),
    row("BA-56", "magic_belt", "adventure", "magic_object", 5, 1, ""),
    row("BA-57", "ring", "adventure", "magic_object", 5, 1, ""),
    row("BA-58", "solomons_crown", "adventure", "magic_object", 5, 1, ""),
    row("BA-59", "orb_of_knowledge", "adventure", "magic_object", 5, 1, ""),
    row("BA-60", "potion_of_strength", "adventure", "magic_object", 5, 1, ""),
    row("BA-61", "wand", "adventure", "magic_object", 5, 1, ""),
    row("BA-62", "alchemist", "adventure", "follower", 5, 1, ""),
    row("BA-63", "gnome", "adventure", "follower", 5, 1, ""),
    row("BA-64", "guide", "adventure", "follower", 5, 2, ""),
    row("BA-65", "pixie", "adventure", "follower", 5, 1, ""),
    row("BA-66", "maiden", "adventure", "follower", 5, 1, ""),
    row("BA-67", "unicorn", "adventure", "follower", 5, 1, ""),
    row("BA-68", "mercenary", "adventure", "follower", 5, 1, ""),
    row("BA-69", "prince", "adventure", "follower", 5, 1, ""),
    row("BA-70", "princess", "adventure", "follower", 5, 1, ""),
    row("BA-71", "cave", "adventure", "place", 6, 1, ""),
    row("BA-72", "fountain_of_wisdom", "adventure", "place", 6, 1, ""),
    row("BA-73", "magic_stream", "adventure", "place", 6, 1, ""),
    row("BA-74", "pool_of_life", "adventure", "place", 6, 1, ""),
    row("BA-75", "magic_portal", "adventure", "place", 6, 1, "move"),
    row("BA-76", "market", "adventure", "place", 6, 1, ""),
    row("BA-77", "marsh", "adventure", "place", 6, 1, ""),
    row("BA-78", "maze", "adventure", "place", 6, 1, ""),
    row("BA-79", "shrine", "adventure", "place", 6, 1, "move"),
    row("BP-01", "acquisition", "spell", "spell", 0, 1, ""),
    row("BP-02", "alchemy", "spell", "spell", 0, 1, ""),
    row("BP-03", "counterspell", "spell", "spell", 0, 2, "defensive"),
    row("BP-04", "destroy_magic", "spell", "spell", 0, 1, ""),
    row("BP-05", "destruction", "spell", "spell", 0, 2, ""),
    row("BP-06", "divination", "spell", "spell", 0, 1, ""),
    row("BP-07", "healing", "spell", "spell", 0, 2, ""),
    row("BP-08", "hex", "spell", "spell", 0, 1, ""),
    row("BP-09", "immobility", "spell", "spell", 0, 2, ""),
    row("BP-10", "invisibility", "spell", "spell", 0, 1, "defensive"),
    row("BP-11", "mesmerism", "spell", "spell", 0, 1, ""),
    row("BP-12", "nullify", "spell", "spell", 0, 1, "all"),
    row("BP-13", "preservation", "spell", "spell", 0, 1, "defensive"),
    row("BP-14", "psionic_blast", "spell", "spell", 0, 2, "defensive"),
    row("BP-15", "random", "spell", "spell", 0, 2, ""),
    row("BP-16", "teleport", "spell", "spell", 0, 2, "move"),
    row("BP-17", "temporal_warp", "spell", "spell", 0, 1, ""),
    row("BU-01", "helmet", "purchase", "object", 5, 4, "armour"),
    row("BU-02", "shield", "purchase", "object", 5, 4, "armour"),
    row("BU-03", "armour", "purchase", "object", 5, 3, "armour"),
    row("BU-04", "sword", "purchase", "object", 5, 4, "weapon"),
    row("BU-05", "axe", "purchase", "object", 5, 3, "weapon"),
    row("BU-06", "water_bottle", "purchase", "object", 5, 3, ""),
    row("BU-07", "mule", "purchase", "object", 5, 4, "oversize living"),
    row("BU-08", "raft", "purchase", "object", 5, 3, "oversize move"),
    row("BU-09", "talisman", "talisman", "magic_object", 5, 4, ""),
]


@pytest.mark.parametrize(("card", "deck", "kind", "number", "copies", "tags"), CARDS)
def test_each_card_is_as_printed(card, deck, kind, number, copies, tags):
    face = content().catalogue.cards[card]
    assert face.name.lower().replace("'", "") == card.removeprefix("found_").replace("_", " ")
    assert (face.deck, face.type, face.number, face.copies) == (deck, kind, number, copies)
    assert SHEET_TAGS & set(face.tags) == set(tags.split())


def test_the_box_holds_nothing_else():
    catalogue = content().catalogue
    decks = Counter(face.deck for face in catalogue.copies.values())
    assert decks == {"adventure": 104, "spell": 24, "purchase": 28, "talisman": 4}
    assert len(catalogue.playable) == 14


@pytest.mark.parametrize(("name", "strength", "craft", "alignment", "start", "spells"), CHARACTERS)
def test_each_character_begins_as_printed(name, strength, craft, alignment, start, spells):
    catalogue = content().catalogue
    engine = Engine(catalogue, new_game(catalogue, [Seat("Ann", character=name)], seed=1))
    while not isinstance(engine.step(), TurnBegan):
        pass
    hero = Hero(engine.game, engine.game.mortal(0))
    assert (hero.strength, hero.craft, hero.alignment) == (strength, craft, alignment)
    assert (hero.space, hero.lives, hero.gold) == (f"main/{start}", 4, 1)
    assert len(hero.spells) == spells
