"""The example Dungeon: a whole board as a mod, which no Python knows of."""

import re
from functools import partial
from pathlib import Path

import pytest

import game
from game.bots.levels import LEVELS
from game.rules.chance import Chance
from game.rules.divine.events import Smote
from tests.table import content, elf, ids, locksmith, warrior

MOD = Path(__file__).parents[2] / "docs" / "examples" / "dungeon"
SETS = ("base", "city")
STREET, STAIRS, CELLS, VAULT = (
    "city/mint_street",
    "dungeon/stairs",
    "dungeon/cells",
    "dungeon/vault",
)
PURSE = {"dungeon": ["jailers_purse"]}


@pytest.fixture
def play(table):
    return partial(table, sets=SETS, mods=[MOD])


@pytest.fixture
def meets(play):
    """A Character draws one card in the Drain."""

    def meet(card, hero=warrior, dice=(), **plan):
        seat = hero(at="dungeon/drain", **plan)
        return play(seat, elf(), top={"dungeon": [card]}, begin="encounter", dice=dice)

    return meet


def catalogue():
    return content(SETS, (MOD,)).catalogue


def deck():
    return {card.id for card in catalogue().cards.values() if card.deck == "dungeon"}


def test_it_has_no_problem_and_nothing_without_art(talisman):
    report = talisman("check", MOD)
    assert (report["problems"], report["without_art"]) == ([], [])
    assert len([space for space in report["spaces"] if space.startswith("dungeon/")]) == 11
    assert len(deck()) == 13


def test_no_python_names_any_of_it():
    spaces = [space for space in catalogue().spaces.values() if space.board == "dungeon"]
    names = {"dungeon", "locksmith", "warden", *deck(), *(space.id for space in spaces)}
    for path in Path(game.__file__).parent.rglob("*.py"):
        assert not names & set(re.findall(r'"([\w/]+)"', path.read_text("utf-8"))), path


@pytest.mark.rule("C-37")
def test_it_wakes_the_doorways():
    assert "dungeon_doorway" not in content(SETS).catalogue.cards
    assert catalogue().cards["dungeon_doorway"].copies == 2


def test_its_scenario_loads(talisman):
    assert talisman("run", MOD / "doorway.toml", "--mod", MOD)["decision"]


def test_in_by_a_doorway_and_out_with_the_wardens_talisman(play):
    board = {STREET: ["dungeon_doorway"]}
    game = play(locksmith(at=STREET), board=board, top=PURSE, dice=[6, 6, 1]).go_on()
    game.answer(next(key for key in game.options if key.endswith("doorway")))
    assert (game.locksmith.space, game.on(STAIRS)) == (STAIRS, ["jailers_purse"])
    game.answer("take:jailers_purse", VAULT)
    hero = game.locksmith
    assert (hero.space, hero.objects, hero.strength, hero.gold) == (
        "main/ruins",
        ["talisman"],
        4,
        7,
    )


def test_nobody_robs_the_warden_twice(play):
    game = play(warrior(at=VAULT, marks={"robbed_the_vault": 1}), elf(), begin="encounter")
    assert (game.rolls, game.warrior.objects, game.warrior.lives) == ([], [], 4)


def test_the_stairs_join_it_to_the_ruins(play):
    assert STAIRS in play(warrior(at="main/ruins"), elf(), dice=[1]).go_on().choices
    assert "main/ruins" in play(warrior(at=STAIRS), elf(), dice=[1]).go_on().choices


def test_the_well_comes_up_in_the_village(play):
    game = play(warrior(at="dungeon/old_well"), elf(), begin="encounter").answer("choose:climb")
    assert game.warrior.space == "main/village"


def test_the_skeleton_key_is_spent_on_reaching_the_vault(play):
    game = play(warrior(at=STAIRS, objects=["skeleton_key"]), elf(), dice=[1, 1, 6]).go_on()
    game.answer(next(key for key in game.options if key.endswith("unlock_the_vault")))
    assert (game.warrior.space, game.discards("dungeon")) == (VAULT, ["skeleton_key"])


def test_the_bone_sentry_drags_a_loser_to_the_cells(meets):
    hero = meets("bone_sentry", locksmith, dice=[1, 6]).locksmith
    assert (hero.space, hero.lives) == (CELLS, 3)


@pytest.mark.parametrize(("foe", "lives"), [("creeping_ooze", 3), ("bone_sentry", 4)])
def test_a_sword_is_no_use_against_the_ooze(meets, foe, lives):
    dice = [1, 4] if foe == "creeping_ooze" else [1, 3]
    assert meets(foe, locksmith, dice, objects=["sword"]).locksmith.lives == lives


def test_traps_catch_all_but_the_locksmith(meets):
    assert meets("spiked_pit", dice=[1]).warrior.lives == 3
    assert meets("spiked_pit", locksmith, dice=[1]).locksmith.lives == 4
    assert meets("portcullis").warrior.missed_turns == 1
    assert meets("portcullis", gained_strength=1).warrior.missed_turns == 0


def test_a_divinity_draws_its_cards_and_plays_them_only_there(play):
    seats = {"role": "destroyer", "power": 6}, locksmith(at=CELLS), elf()
    game = play(*seats, top={"dungeon": ["hungry_chest"]}, dice=[1, 6]).answer("draw:dungeon")
    assert ids(game.state.seats[0].divinity.cards) == ["hungry_chest"]
    assert "not on the board" in game.barred["play:hungry_chest:elf"]
    game.answer("play:hungry_chest:locksmith")
    assert (game.locksmith.lives, game.on(CELLS)) == (3, ["hungry_chest"])


@pytest.mark.parametrize("level", ["normal", "random"])
def test_computer_players_go_in_and_the_game_holds_together(talisman, level):
    seats = ["--seats", ",".join([level] * 4), "--sets", ",".join(SETS), "--mod", MOD]
    totals = talisman("simulate", "--games", 1, "--seed", 1, "--max-rounds", 40, "--verify", *seats)
    assert totals["errors"] == 0
    assert len([space for space in totals["spaces_entered"] if "dungeon/" in space]) >= 4
    assert deck() & set(totals["cards_met"])


def played(game, answers):
    """`normal` answers for everyone, until the test has seen enough."""
    for _ in range(answers):
        decision = game.go_on().decision if game.decision is None else game.decision
        if decision is None:
            return
        look = partial(game.engine.view, decision.seat)
        yield game.answer(LEVELS["normal"](decision, look, Chance(1)).key)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_normal_player_in_need_of_a_talisman_robs_the_vault_and_comes_out(play, seed):
    game = play(warrior(at="main/ruins", gained_strength=8, gained_craft=4), seed=seed)
    assert any(
        "robbed_the_vault" in game.warrior.marks and game.warrior.space.startswith("main/")
        for _ in played(game, 80)
    )


@pytest.mark.parametrize(
    ("god", "card"),
    [
        ({"role": "guardian", "servant": "elf"}, "jailers_cat"),
        ({"role": "destroyer"}, "hungry_chest"),
    ],
)
def test_a_normal_divinity_draws_and_plays_its_cards(play, god, card):
    """A Destroyer follows only the frail on to another board."""
    game = play(
        god | {"power": 6}, elf(at=CELLS, lives=2, missed_turns=20), top={"dungeon": [card]}
    )
    assert any(card in ids(event.card for event in game.happened(Smote)) for _ in played(game, 30))
