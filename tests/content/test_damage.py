"""Each kind of damage gives one message, which names the file and the cause."""

import pytest

from game.content.scenarios import open_scenario
from tests.content.modding import BOG_LURKER, complaint, load, write_mod

RING = '[card.band]\nname = "Band"\ntype = "magic_object"\ndeck = "adventure"\n'


def lurker(old, new):
    assert old in BOG_LURKER
    return BOG_LURKER.replace(old, new)


def on_loss(effect):
    return lurker('{ do = "miss_turns", count = 1 }', effect)


DAMAGE = [
    (lurker('"Bog Lurker"', '"Bog Lurker'), "line 3"),
    (lurker('"Bog Lurker"', "“Bog Lurker”"), "curly quotes"),
    (lurker("name = ", "name =\N{NO-BREAK SPACE}"), "no-break spaces"),
    (f"```toml{BOG_LURKER}```", "``` lines"),
    (lurker(", count = 1", ",\n    count = 1"), "between { and } must stay on one line"),
    (lurker("[{ do", "[{\n    do"), "between { and } must stay on one line"),
    (BOG_LURKER + "copies = 3\n", "given twice"),
    (BOG_LURKER * 2, "give this another id"),
    (lurker("bog_lurker", "Bog Lurker"), "with no spaces"),
    (lurker("copies =", "copies:"), "write field = value"),
    (lurker("also misses", "also\nmisses"), "text of several lines"),
    (lurker(", count", " count"), "a comma between fields"),
    (BOG_LURKER + 'tags = ["a" "b"]', "a comma between items"),
    (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
    (lurker("[card.", "[crad."), 'did you mean "card"'),
    (lurker("strength", "strenght"), 'did you mean "strength"'),
    (lurker('"adventure"', '"advneture"'), 'did you mean "adventure"'),
    (lurker("miss_turns", "miss_turn"), 'did you mean "miss_turns"'),
    (lurker("strength = 5", 'strength = "five"'), 'strength: it must be a number, not "five"'),
    (lurker("copies = 2", "copies = -2"), "from 0 to 99"),
    (lurker("strength = 5", ""), 'needs a "strength"'),
    (lurker('name = "Bog Lurker"', ""), '"name" is missing'),
    (lurker("bog-lurker.svg", "lurker.svg"), 'no picture "lurker.svg"'),
    (lurker('"monster"', '"place"'), "only an Enemy is fought"),
    (on_loss('{ do = "teleport", to = "main/tavren" }'), 'did you mean "main/tavern"'),
    (on_loss('{ do = "roll", table = { 7 = [] } }'), "never 7"),
    (on_loss('{ do = "gain", card = "ring" }'), "open pile"),
    (on_loss('{ do = "take", of = "spells" }'), "Spells cannot be taken"),
    (on_loss('{ do = "take", of = "trophies" }'), "trophies cannot be taken"),
    (on_loss('{ do = "test", stats = [] }'), 'one or more "stats"'),
    ("[card.dargon]\nstrength = 9", 'to change; did you mean "dragon"'),
    ("[card.dargon]\nremove = true", 'to remove; did you mean "dragon"'),
    ('[card.dragon]\nremove = "yes"', "true or false"),
    ("[card.dragon]\nstrength = 0", 'needs a "strength"'),
    ('[card.wyrm]\nlike = "dargon"', 'did you mean "dragon"'),
    ('[card.sword]\nbulk = "heavy"', "card.sword.bulk: it must be a number"),
    ('[card.sword]\ntraits = { grant = "craft" }', 'write modify = "craft"'),
    ('[card.wyrm]\nlike = "wyrm"', "like itself"),
    ('[space.woods]\ndeck = "spell"', "Spells cannot be drawn"),
    (RING + 'on_meet = { do = "toad" }', "never met"),
    (RING + 'traits = { grant = "strength" }', 'write modify = "strength"'),
    (RING + 'traits = { modify = "slowed", by = 1 }', 'write grant = "slowed"'),
]

LOOPS = [
    (RING + 'traits = { modify = "craft", by = "craft" }', "craft -> craft"),
    (
        RING + 'traits = { modify = "strength", by = 1, when = { below = { strength = 5 } } }',
        "strength -> strength",
    ),
    (
        RING + 'traits = { grant = "slowed", when = { not = { granted = "slowed" } } }',
        "slowed -> slowed",
    ),
    (
        RING + 'traits = { grant = "no_magic_objects", when = { below = { craft = 4 } } }',
        "no_magic_objects -> craft -> no_magic_objects",
    ),
    ('[status.blizzard]\nwhen = { granted = "slowed" }', "slowed -> slowed"),
    (RING + 'traits = { on = "landed", effects = { do = "teleport" } }', "landed -> landed"),
    (
        RING + 'traits = { on = "life_about_to_be_lost", effects = { do = "lose", lives = 1 } }',
        "life_about_to_be_lost -> life",
    ),
    ('[routine.wish]\neffects = { do = "routine", name = "wish" }', "routine.wish -> routine.wish"),
    ('[printed.farmer]\non_win = { do = "fight", foe = "farmer" }', "farmer -> printed.farmer"),
]


@pytest.mark.parametrize(
    ("cards", "cause"), DAMAGE + LOOPS, ids=[cause for _, cause in DAMAGE + LOOPS]
)
def test_a_damaged_card_file(tmp_path, cards, cause):
    mod = write_mod(tmp_path / "mine", cards)
    message = complaint(load, mod)
    assert message.startswith(f"{mod / 'cards' / 'mine.toml'}: ")
    assert cause in message


@pytest.mark.parametrize(
    ("manifest", "cause"),
    [
        ("", "it is empty"),
        ('version = "1"', '"name" is missing'),
        ('name = "Mine"\nrequires = ["moon"]', 'it needs "moon"'),
    ],
)
def test_a_damaged_manifest(tmp_path, manifest, cause):
    mod = write_mod(tmp_path / "mine", files={"mod.toml": manifest})
    message = complaint(load, mod)
    assert message.startswith(f"{mod / 'mod.toml'}: ")
    assert cause in message


TROLL = '[[seats]]\ncharacter = "troll"\n'


@pytest.mark.parametrize(
    ("scenario", "cause"),
    [
        ("", "it is empty"),
        ("seed = 1", '"seats" is missing'),
        ("seats = []", "1 to 6 seats"),
        (TROLL + TROLL, "the same Character"),
        (TROLL.replace("troll", "trol"), 'did you mean "troll"'),
        ('sets = ["moon"]\n' + TROLL, 'no set "moon"'),
        ("dice = [7]\n" + TROLL, "from 1 to 6"),
        ('board = { "main/oasis" = ["hex"] }\n' + TROLL, "cannot lie on a space"),
        (TROLL + 'at = "main/tavren"', 'did you mean "main/tavern"'),
        (TROLL + 'objects = ["ring", "ring"]', "more often than"),
        (TROLL + 'objects = ["dragon"]', "does not belong among objects"),
        (TROLL + 'followers = ["hex"]', "does not belong among followers"),
        (TROLL + 'spells = ["hex"]', "too little Craft"),
        (TROLL + 'alignment = "evil"\nobjects = ["holy_grail"]', "barred to the Evil"),
        (TROLL + 'toad_turns = 2\nobjects = ["sword"]', "a Toad cannot hold"),
        (TROLL + "toad_turns = 2\ngold = 1", "a Toad holds no Gold"),
    ],
)
def test_a_damaged_scenario(tmp_path, scenario, cause):
    path = tmp_path / "trial.toml"
    path.write_text(scenario)
    message = complaint(open_scenario, path)
    assert message.startswith(f"{path}: ")
    assert cause in message


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_on_windows_is_no_damage(tmp_path, encoding):
    cards = lurker("Bog Lurker", "Bête Noire").replace("\n", "\r\n").encode(encoding)
    assert load(write_mod(tmp_path / "mine", cards)).cards["bog_lurker"].name == "Bête Noire"
