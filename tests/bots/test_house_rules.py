"""What `normal` makes of the house rules."""

import pytest

from game.bots.fights import trophy
from game.bots.kit import getting, keeping
from game.bots.options.setting_out import as_a_character
from game.bots.outlook import Outlook
from game.cli.trial import Ending, Plan, play_trial
from game.rules.flow import Option, Question, Verb
from game.session.session import Place, Session
from tests.rules.options.summit import ALL_SETS, FIELDS, PLAIN, ruled
from tests.table import content, elf, troll, warrior, wizard

PORTAL = "main/portal_of_power"


def outlook(options, hero, **plan):
    view = ruled(options, hero, elf(), **plan).engine.view(0)
    return Outlook(view, view.me)


def opening(*options, character=""):
    places = [Place("A", "normal", character=character), Place("B", "normal", character="elf")]
    session = Session.start(content(ALL_SETS, (), options), places, 5)
    session.advance(1)
    return session


def test_it_picks_the_character_that_it_thinks_best():
    session = opening("character_choice=free")
    decision, game = session.decision, session.engine.game
    assert decision.question is Question.CHARACTER
    worths = {option.key: as_a_character(game, 0, option) for option in decision.options}
    assert worths[session.computer_choice(decision).key] == max(worths.values())
    assert worths["play:troll"] > worths["play:minstrel"]


@pytest.mark.parametrize(("ending", "best"), [("crown_of_command", 0), ("demon_lord", 1)])
def test_the_ending_sways_its_pick(ending, best):
    game = ruled(f"ending={ending}", warrior(), elf()).game
    options = [Option(c, Verb.CHOOSE, c, card=f"character:{c}") for c in ("troll", "priest")]
    assert max(options, key=lambda option: as_a_character(game, 0, option)) is options[best]


@pytest.mark.parametrize(
    ("character", "ending", "strength"),
    [("warrior", "crown_of_command", range(4, 6)), ("wizard", "demon_lord", range(3))],
)
def test_it_shares_a_head_start_to_suit_the_way_and_the_ending(character, ending, strength):
    session = opening("starting_bonus=5", f"ending={ending}", character=character)
    while session.decision.seat:
        session.answer(session.computer_choice(session.decision).key)
        session.advance(1)
    assert session.decision.question is Question.HEAD_START
    assert session.computer_choice(session.decision).amount in strength


def test_a_head_start_counts_towards_being_ready():
    plain = outlook("", warrior(objects=["talisman"]))
    assert plain.supposing(innate_strength=6).ready
    assert not plain.ready


def test_trophies_are_worth_what_they_buy():
    def worth(options, card):
        seen = outlook(options, wizard(), board={FIELDS: [card]})
        return trophy(seen, seen.game.cards_on(FIELDS)[0])

    assert worth("trophy_price=5", "wolf") == pytest.approx(worth("", "wolf") * 7 / 5)
    assert worth("", "ghost") == 0 < worth("craft_trophies", "ghost")


def test_it_cashes_each_kind_of_trophy_at_the_true_price(play):
    hero = wizard(at=FIELDS, trophies=["wraith", "ghost", "spectre", "bear", "wolf"])
    game = play(ruled("trophy_price=5 craft_trophies", hero, elf(), top=["bag_of_gold"] * 2))
    assert (game.wizard.gained_strength, game.wizard.gained_craft) == (1, 2)


@pytest.mark.parametrize(("lives", "spends"), [(1, True), (5, False)])
def test_it_rerolls_a_lost_fight_only_when_the_life_is_dear(choice, lives, spends):
    plan = {"board": {FIELDS: ["bear"]}, "dice": [1, 5], "begin": "encounter"}
    game = ruled("rerolls=2", troll(at=FIELDS, lives=lives), elf(), **plan)
    assert "use:house_reroll" in game.options
    assert (choice(game) == "use:house_reroll") is spends


@pytest.mark.parametrize(("dice", "spends"), [([6, 6, 6], True), ([1, 1, 1], False)])
def test_it_rerolls_a_failed_test_on_the_last_stretch(choice, dice, spends):
    hero = troll(at=PLAIN, gained_strength=4, objects=["talisman"])
    game = ruled("rerolls=1", hero, elf(), dice=dice).answer("main/crypt")
    assert (choice(game) == "use:house_reroll") is spends


def test_it_spends_no_reroll_on_a_move_that_only_misses_its_goal(choice):
    hero = troll(at="main/runes_3", gained_strength=6, objects=["talisman"])
    for die in range(1, 7):
        game = ruled("rerolls=3", hero, elf(), dice=[die]).go_on()
        assert "use:house_reroll" in game.options
        assert choice(game) != "use:house_reroll"


def test_it_fears_death_by_what_it_would_cost():
    hero = warrior(lives=1, gained_strength=4, objects=["sword", "helmet"])
    costs = [
        -outlook(f"death={way}", hero).lives(-1) for way in ("inherit", "restart", "permanent")
    ]
    assert costs == [6, 10, 20]


def test_a_mule_for_eight_is_as_good_as_any():
    hero = warrior(objects=["sword", "helmet", "axe", "shield"])
    usual, limited = (outlook(options, hero) for options in ("", "mule_capacity=8"))
    assert getting(limited, "mule") == getting(usual, "mule") == keeping(usual, "mule")


def test_it_wants_no_oversize_object_that_it_would_have_to_leave():
    hero = warrior(objects=["mule"] * 4)
    assert (
        getting(outlook("oversize_limit", hero), "mule") <= 0 < getting(outlook("", hero), "mule")
    )


@pytest.mark.parametrize(
    ("options", "enters"), [("", False), ("sudden_death", True), ("command_spell=sweeping", True)]
)
def test_it_takes_a_long_chance_when_coming_second_is_worthless(choice, options, enters):
    hero = warrior(at=PORTAL, gained_strength=3, objects=["talisman"])
    leader = troll(at=PLAIN, gained_strength=9, objects=["talisman"])
    assert (choice(ruled(options, hero, leader, dice=[1]).go_on()) == PLAIN) is enters


def test_a_quick_game_is_played_to_its_end():
    plan = Plan(("normal",) * 4, options=("preset=quick",), max_rounds=60)
    trial = play_trial(content(ALL_SETS, (), plan.options), plan, 100)
    assert (trial.error, trial.ending) == ("", Ending.FINISHED)
