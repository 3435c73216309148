"""A card means the same however it has been typed and saved."""

import pytest

from game.content.loader import load_content
from game.content.starter import make_mod
from tests.content.modding import complaint, load, write_mod

PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>'
CARD = """[card.@]
name = "Bête's Club"
type = "magic_object"
deck = "adventure"
copies = 2
art = "things/big club.svg"
tags = ["weapon", "two_handed"]
unique = true
text = "It says art = \\"a\\\\b\\" and = True."
[[card.@.traits]]
modify = "combat_strength"
by = 2
when = { space = "main/ruins", marked = { "dug in" = 1 } }
"""
SPELLINGS = [
    ("card.@", ' Card . " @ " '),
    ("type = ", "  TYPE\t= "),
    ('"magic_object"', '" Magic Object "'),
    ('"adventure"', "'ADVENTURE '"),
    ("copies = 2", 'copies = " 2"'),
    ("copies = 2", "copies = 2.0"),
    ("by = 2", 'By = "+2"'),
    ("= true", "= True"),
    ("= true", '= "TRUE"'),
    ('"weapon", "two_handed"', '"Weapon ", "Two Handed",'),
    ('"main/ruins"', '"Main / Ruins"'),
    ("when = { space", "When = { Space"),
    ('"dug in"', '" Dug  In"'),
    ("things/big", r"things\big"),
    ("things/big", r"things\\big"),
    ("things/big club.svg", r"Art\Things\Big Club.SVG "),
    ('"things/big club.svg"', r"'.\things\big club.svg'"),
]
ENCODINGS = ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]


def test_every_spelling_and_encoding_gives_the_same_card(tmp_path):
    assert all(old in CARD for old, _ in SPELLINGS)
    forms = [
        CARD.replace(old, new).replace("@", f"c{n}").encode()
        for n, (old, new) in enumerate(SPELLINGS)
    ]
    for encoding in ENCODINGS:
        for ending in "\r\n", "\r":
            forms.append(CARD.replace("@", f"c{len(forms)}").replace("\n", ending).encode(encoding))
    files = {f"Cards/{number}.TOML": form for number, form in enumerate(forms)}
    files |= {"cards/plain.toml": CARD.replace("@", "plain"), "art/things/big club.svg": PICTURE}
    cards = load(write_mod(tmp_path / "mine", files=files)).cards
    plain = cards["plain"]
    assert (plain.name, plain.text) == ("Bête's Club", 'It says art = "a\\b" and = True.')
    for number, form in enumerate(forms):
        card = cards[f"c{number}"]
        for field in set(plain.__struct_fields__) - {"id"}:
            assert getattr(card, field) == getattr(plain, field), form


def test_backups_and_system_files_are_passed_over(tmp_path):
    litter = ["._a.toml", "~$a.toml", "#a.toml#", ".#a.toml", "a.toml~", "a.toml.bak", "Thumbs.db"]
    files = {f"cards/{name}": b"\0rubbish" for name in [*litter, ".DS_Store", "desktop.ini"]}
    mod = write_mod(tmp_path / "mine", "[card.wolf]\nstrength = 7", files)
    assert load(mod).cards["wolf"].strength == 7


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("type = ‘animal’", "curly quotes"),
        ('name = "Wolf”', "curly quotes"),
        ("type = animal", "straight quotes"),
        ("strength = 1\nStrength = 2", "one field twice"),
    ],
)
def test_what_cannot_be_read_is_named(tmp_path, line, cause):
    cards = f'[card.wolf]\nflavour = "It’s late."\n{line}'
    message = complaint(load, write_mod(tmp_path / "mine", cards))
    assert cause in message
    assert ("curly" in message) == ("curly" in cause)


def test_a_map_finds_its_pictures_as_windows_would(tmp_path):
    make_mod(tmp_path / "mine", "main")
    tileset = tmp_path / "mine/maps/kingdom.tsx"
    tileset.write_text(tileset.read_text().replace("tiles/castle.svg", r"Tiles\Castle.SVG"))
    tiles = load_content(["base"], [tmp_path / "mine"]).boards["main"].map.tilesets[0].tiles
    assert tmp_path / "mine/maps/tiles/castle.svg" in [t.picture.path for t in tiles.values()]
