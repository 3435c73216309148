"""The modding guide, followed to the letter."""

import re
import shlex
from functools import partial

import pytest

from game.cli.main import main
from game.content.loader import load_content
from game.content.reading import Reading
from tests.table import content, elf, fen_witch, troll
from tools.guide import DOCS, GUIDE, blocks, follow

TEXT = GUIDE.read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def mod(tmp_path_factory):
    return follow(tmp_path_factory.mktemp("guide") / "my-mod")


@pytest.fixture
def play(table, mod):
    return partial(table, mods=[mod])


def test_every_example_names_its_file():
    assert len(blocks()) == TEXT.count("```toml") > 5
    assert [name for name, _ in blocks() if not re.fullmatch(r"[\w/-]+\.toml", name)] == []


def test_the_mod_loads_after_each_example(tmp_path):
    for steps in range(1, len(blocks())):
        loaded = load_content(["base"], [follow(tmp_path / f"step{steps}", steps)])
        assert loaded.catalogue.cards["bog_lurker"].strength == 5


def test_the_finished_mod_has_no_problem(talisman, mod):
    assert talisman("check", mod)["problems"] == []


def test_what_it_names_is_new_to_every_set():
    shipped = Reading(None, []).drafts
    named = re.findall(r"^\[(\w+)\.(\w+)\]\n(?:like = .*\n)?name = ", TEXT, flags=re.M)
    assert len(named) > 10
    assert [name for kind, name in named if name in shipped[kind]] == []


def test_the_lurker_costs_a_life_and_a_turn(play):
    hero = troll(at="main/plains_1")
    game = play(hero, elf(), top=["bog_lurker"], begin="encounter", dice=[1, 6])
    assert (game.troll.lives, game.troll.missed_turns) == (3, 1)


def test_a_wish_costs_a_gold(play):
    hero = troll(at="main/plains_1")
    game = play(hero, elf(), top=["wishing_well"], begin="encounter", dice=[6])
    game.answer("choose:make_a_wish")
    assert (game.troll.gold, game.troll.craft) == (0, 2)


@pytest.mark.parametrize(("foe", "lives"), [("black_wolf", 4), ("bog_lurker", 3)])
def test_the_spear_helps_only_against_animals(play, foe, lives):
    hero = fen_witch(at="main/plains_1", objects=["eel_spear"], gold=0)
    game = play(hero, elf(), top=[foe], begin="encounter", dice=[3, 1])
    assert game.fen_witch.lives == lives


def test_the_games_own_cards_are_changed(mod):
    cards = content(mods=(mod,)).catalogue.cards
    assert (cards["wolf"].strength, cards["black_wolf"].type, "ape" in cards) == (
        3,
        "animal",
        False,
    )


def test_the_witch_has_her_three_traits(play):
    assert play(fen_witch(), elf(), begin="encounter").rolls == []
    hero = fen_witch(at="main/plains_1")
    assert play(hero, elf(), top=["wraith"], begin="encounter", dice=[6, 1]).fen_witch.gold == 2
    game = play(fen_witch(lives=2, gold=4), elf())
    game.answer(next(key for key in game.options if key.endswith("brew_a_cure")))
    assert (game.fen_witch.lives, game.fen_witch.gold) == (3, 2)


def test_the_table_of_objects_is_what_the_map_holds(mod):
    objects = content(mods=(mod,)).boards["marsh"].map.objects
    names = {item.id: item.name for item in objects}
    assert len(objects) == 4
    for item in objects:
        kind, region = (item.properties.get(key) for key in ("kind", "region"))
        cells = item.name, item.cls, kind, region, names[item.properties["road"].id]
        assert "|".join(f" `{cell}` " if cell else " " for cell in cells) in TEXT


def test_the_scenario_leads_to_a_lurker_in_the_reeds(talisman, mod, tmp_path):
    scenario = tmp_path / "answered.toml"
    answers = 'answers = ["pass", "marsh/reeds"]\n'
    scenario.write_text(answers + (mod / "into-the-marsh.toml").read_text())
    events = talisman("run", scenario, "--mod", mod)["events"]
    assert any(event.get("card") == "marsh_lurker#1" for event in events)


def test_computer_players_play_it(talisman, mod):
    seats = ["--seats", "normal,normal,random,random", "--sets", "base", "--mod", mod]
    totals = talisman("simulate", "--games", 1, "--seed", 1, "--max-rounds", 40, "--verify", *seats)
    assert totals["errors"] == 0
    assert {"marsh/reeds", "marsh/hut", "marsh/mire"} & set(totals["spaces_entered"])


@pytest.mark.parametrize(
    ("verb", "made"),
    [("preview", "lurker.png"), ("mod new", "my-kingdom/maps/talisman.tiled-project")],
)
def test_its_commands_make_what_it_says(mod, monkeypatch, verb, made):
    monkeypatch.chdir(mod.parent)
    assert main(shlex.split(re.search(rf"talisman ({verb} [^`\n]+)", TEXT)[1])) == 0
    assert (mod.parent / made).is_file()


def test_its_links_and_pictures_exist():
    links = re.findall(r"\]\((?!http)([^)#]+)", TEXT)
    assert len(links) > 10
    assert [link for link in links if not (DOCS / link).exists()] == []
