"""What `talisman check` counts as having no picture of its own."""

from tests.content.modding import write_mod

BORROWERS = """
[character.troll]
art = "characters/warrior.svg"
[printed.blue_dragon]
art = "dragons/red.svg"
[status.sheriff]
art = "offices/high_mage.svg"
[status.mayor]
name = "Mayor"
tags = ["office"]
[deck.spell]
art = "backs/adventure.svg"
"""


def card(key, name, art):
    return f"""
[card.{key}]
name = "{name}"
type = "monster"
deck = "adventure"
strength = 3
art = "{art}"
"""


def test_borrowers_are_listed_but_no_owner_no_twin_and_nothing_as_shipped(talisman, tmp_path):
    cards = [
        card("ash_dragon", "Ash Dragon", "dragons/red.svg"),
        card("bog_imp", "Bog Imp", "bog-lurker.svg"),
        card("bog_lurker", "Bog Lurker", "bog-lurker.svg"),
        card("lesser_lurker", "Bog Lurker", "bog-lurker.svg"),
        card("stray", "Wolf", "cards/wolf.svg"),
    ]
    result = talisman("check --json", write_mod(tmp_path / "mod", BORROWERS + "".join(cards)))
    assert (result.status, result.json["problems"]) == (0, [])
    listed = sorted(result.json["without_art"])
    assert listed == ["ash_dragon", "blue_dragon", "bog_imp", "mayor", "sheriff", "spell", "troll"]
