"""All that is wrong with a mod is found at once, and nothing that is not."""

from random import Random

import pytest

from game.content.cautions import cautions
from game.content.idle_traits import ONLY_FIRED, ONLY_OFFERED
from game.content.loader import load_content
from game.content.reading import Reading
from game.rules import actions, resolving
from game.rules.engine import Engine
from game.rules.setup import new_game
from game.rules.state import Seat
from tests.content.modding import BOG_LURKER, load, write_mod

ISLE = """
[board.isle]
name = "Isle"
map = "isle.tmx"
shares = { ruins = "main/ruins" }
[region.isle]
name = "Isle"
movement = { by = "%s" }
[space.sand]
name = "Sand"
"""
RUINS = 9


def isle(*spaces, by="die", more=""):
    """Each space is its links, and may set other properties. They are named s1, s2..."""
    objects = f'<object id="{RUINS}" name="ruins" type="link" width="8" height="8"/>'
    for number, given in enumerate(spaces, 1):
        properties = "".join(
            f'<property name="{k}" type="{"object" if type(v) is int else "string"}" value="{v}"/>'
            for k, v in ({"kind": "sand", "region": "isle"} | given).items()
        )
        objects += f'<object id="{number}" name="s{number}" type="space" width="8" height="8">'
        objects += f"<properties>{properties}</properties></object>"
    tmx = f'<map width="4" height="4" tilewidth="8" tileheight="8"><objectgroup>{objects}'
    return {"spaces/isle.toml": ISLE % by + more, "maps/isle.tmx": tmx + "</objectgroup></map>"}


def found(*mods):
    reading = Reading(["base"], mods)
    return [str(problem) for problem in reading.problems + cautions(reading)]


def assert_each_once(messages, *causes):
    assert [sum(cause in message for message in messages) for cause in causes] == [1] * len(causes)
    assert len(messages) == len(causes), messages


def test_no_fault_hides_another_or_makes_a_false_one(tmp_path):
    files = isle({"road": RUINS, "road_2": 77}, {"road": 1, "kind": "snad", "region": "ilse"}) | {
        "mod.toml": 'nmae = "Mine"',
        "cards/a.toml": '[card.imp]\nname = "Imp\n',
        "cards/b.toml": '[card.elf]\nlike = "imp"\n[card.ape]\ncounts_as = "elf"\n[card.dargon]',
        "cards/c.toml": "[card.wolf]\nlies_where = { spaec = 1, regoin = 2 }",
        "cards/d.toml.txt": BOG_LURKER,
        "card/e.toml": BOG_LURKER,
        "spaces/f.toml": '[board.cave]\nname = "C"\nmap = "cave.tmx"\n[card.bear]\nhome = "cave/a"',
    }
    cards = BOG_LURKER.replace("strength = 5", "").replace("bog-lurker.svg", "bog-lurkr.svg")
    assert_each_once(
        found(write_mod(tmp_path / "mine", cards, files)),
        'mod.toml: nmae: there is no field "nmae"; did you mean "name"?',
        "a.toml: it is not valid TOML",
        'b.toml: card.dargon: there is no card "dargon" to change; did you mean "dragon"?',
        'no condition "spaec"; did you mean "space"?',
        'no condition "regoin"; did you mean "region"?',
        "d.toml.txt: it is not read; rename it",
        'folder; did you mean "cards"?',
        'f.toml: board.cave.map: there is no map "cave.tmx"',
        'did you mean "bog-lurker.svg"?',
        'needs a "strength"',
        '"s1" (object 1): its "road_2" leads nowhere',
        'did you mean "sand"?',
        'did you mean "isle"?',
    )


WAY_IN = '[card.wolf]\non_loss = { do = "teleport", %s }\n'
WAY_OUT = '[space.jetty]\nname = "Jetty"\non_visit = { do = "routine", name = "sail" }\n'
WAY_OUT += '[routine.sail]\nname = "Sail"\neffects = { do = "teleport", board = "main" }\n'
FACES = {f"face_{face}": 2 for face in range(1, 7)}
MAPS = {
    "joined": (isle({"road": RUINS}, {"road": 1}), []),
    "island": (isle({"road": RUINS}, {"road": 3}, {}), ['2): it cannot be reached, nor can "s3"']),
    "misspelt": (isle({"road": RUINS, "raod": 2}, {"road": 1}), ['did you mean "road"?']),
    "trap": (isle({"road": 2}, {}, more=WAY_IN % 'to = "isle/s1"'), ["cannot be left"]),
    "ferry": (isle({"road": 2}, {"kind": "jetty"}, more=WAY_IN % 'board = "isle"' + WAY_OUT), []),
    "one-way": (isle({"road": RUINS, "onward": 2}, {}, by="path"), ["2): it cannot be left"]),
    "eddy": (
        isle(FACES | {"face_1": RUINS}, dict.fromkeys(FACES, 3), FACES, by="face"),
        ['2): it cannot be left for the Crown, nor can "s3"'],
    ),
    "blank faces": (
        isle(FACES | {"face_1": RUINS}, {"face_1": 1, "face_2": 1, "face_4": 1}, by="face"),
        ["a roll of 3, 5 or 6 leads nowhere"],
    ),
}


@pytest.mark.parametrize("name", MAPS)
def test_the_ways_of_a_map(tmp_path, name):
    files, causes = MAPS[name]
    assert_each_once(found(write_mod(tmp_path / "mine", files=files)), *causes)


def test_mods_that_clash_are_named_and_still_play(tmp_path):
    shared = "[card.ape]\nstrength = 4\n"
    files = isle({"road": RUINS})
    first = BOG_LURKER + shared + "[card.wolf]\nstrength = 4\n[card.bear]\ncopies = 3"
    second = BOG_LURKER.replace("= 5", "= 6") + shared + "[card.wolf]\nstrength = 5\ncopies = 2\n"
    second += "[card.bear]\nremove = true"
    mods = [write_mod(tmp_path / "a", first, files), write_mod(tmp_path / "b", second, files)]
    assert_each_once(
        found(*mods),
        f"card.bog_lurker: it clashes with {mods[0] / 'cards/mine.toml'}: both define it",
        'both set "strength".',
        "one removes it",
        "both supply this map",
    )
    assert load(*mods).cards["wolf"].strength == 5
    (mods[1] / "mod.toml").write_text('name = "B"\nrequires = ["a"]')
    assert found(*mods) == []


def test_traits_that_can_never_work(tmp_path):
    cards = """
[card.sword]
traits = [
  { on = "spell_cast", effects = { do = "gain", gold = 1 } },
  { action = "Act", at = "landed", effects = [] },
]
[card.maze]
traits = { modify = "strength", by = 1 }
[card.wolf]
foe = { on = "turn_end", effects = { do = "gain", gold = 1 } }
"""
    assert_each_once(
        found(write_mod(tmp_path / "mine", cards)),
        'card.sword.traits[1]: no trigger fires on "spell_cast"',
        'card.sword.traits[2]: no action is offered at "landed"',
        "card.maze.traits: they hold for whoever keeps it",
        'card.wolf.foe[1]: "turn_end" never comes',
    )


def test_the_moments_said_never_to_come_do_not(monkeypatch):
    fired, offered, active_at = set(), set(), resolving.active_at
    for module, seen in (resolving, fired), (actions, offered):

        def noting(game, mortal, occasion, query="", seen=seen):
            seen.add(occasion.moment)
            return active_at(game, mortal, occasion, query)

        monkeypatch.setattr(module, "active_at", noting)
    catalogue, luck = load_content().catalogue, Random(1)
    for seed in range(3):
        engine = Engine(catalogue, new_game(catalogue, [Seat(name) for name in "ABCD"], seed))
        while engine.advance(40) is not None and engine.decision:
            engine.answer(luck.choice(engine.decision.options).key)
    assert fired & ONLY_FIRED
    assert offered & ONLY_OFFERED
    assert not fired & ONLY_OFFERED
    assert not offered & ONLY_FIRED


@pytest.mark.parametrize("blank", ["", "\N{BYTE ORDER MARK}\r\n"])
def test_an_empty_file_is_named_and_stops_nothing(tmp_path, blank):
    mod = write_mod(tmp_path / "mine", BOG_LURKER, {"cards/new.toml": blank})
    assert "bog_lurker" in load(mod).cards
    assert_each_once(found(mod), "new.toml: it is empty")


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ('needs = ["card.dargon"]', "card.dragon"),
        ('needs = ["crad.dragon"]', "card.dragon"),
        ('needs = ["dragon"]', "card.dragon"),
        ('needs = ["option.sudden_deth"]', "option.sudden_death"),
        ('with."option.sudden_deth".copies = 1', "option.sudden_death"),
        ('needs = ["option.sudden_death", "card.dragon"]', ""),
        ('needs = ["board.moon"]', ""),
    ],
)
def test_a_need_that_is_nearly_a_real_one(tmp_path, line, meant):
    mod = write_mod(tmp_path / "mine", BOG_LURKER + line)
    assert_each_once(found(mod), *[f'did you mean "{meant}"?'] * bool(meant))


def test_an_object_with_an_enemys_figure(tmp_path):
    club = '[card.club]\nname = "Club"\ntype = "object"\ndeck = "adventure"\n'
    mend = 'traits = [{ modify = "strength", by = 2 }]'
    assert_each_once(found(write_mod(tmp_path / "a", club + "strength = 2")), mend)
    assert found(write_mod(tmp_path / "b", club + mend)) == []
