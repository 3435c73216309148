"""How `easy` and `expert` differ from `normal`."""

import pytest

from game.bots.easy import RASH, TIMID, forgets, temperament
from game.bots.expert import EXPERT
from game.bots.eyes import Eyes
from game.bots.levels import LEVELS
from game.bots.normal import judge
from game.bots.outlook import Outlook
from game.rules.chance import Chance
from game.rules.engine import without_copies
from game.rules.flow import Verb
from game.rules.terms import Stat
from game.session.session import Place, Session
from tests.table import content, elf, seat, warrior


def pick(game, level):
    decision = game.decision
    return without_copies(LEVELS[level](decision, Eyes(game.engine, decision.seat), Chance(1)).key)


def judged(game, style):
    decision = game.decision
    return without_copies(judge(decision, Eyes(game.engine, decision.seat), Chance(1), style).key)


@pytest.mark.parametrize(
    ("seats", "options"),
    [
        (["easy", "expert"], ("preset=quick",)),
        (["easy", "guardian:expert", "expert", "destroyer:easy"], ("preset=quick",)),
        (["easy", "guardian:easy", "expert", "destroyer:expert"], ("preset=quick",)),
    ],
)
def test_they_finish_a_game_in_every_role(seats, options):
    parts = [name.rpartition(":") for name in seats]
    places = [Place("", level, role=role) for role, _, level in parts]
    session = Session.start(content(options=options), places, seed=2)
    while session.step() and session.round < 300:
        pass
    assert session.over


def test_what_one_level_has_worked_out_is_not_taken_for_anothers(table):
    game = table(warrior(), elf()).game
    outlooks = [Outlook(game, game.mortal(0), style) for style in (RASH, EXPERT, RASH)]
    worths = [outlook.prowess.point(Stat.STRENGTH) for outlook in outlooks]
    assert worths == [RASH.strength, EXPERT.strength, RASH.strength]


def test_easy_is_rash_with_some_characters_and_timid_with_others(table):
    names = ["warrior", "elf", "troll", "thief", "wizard", "dwarf"]
    found = {temperament(table(seat(name)).engine.view(0), 0) for name in names}
    assert found == {RASH, TIMID}


def test_easy_forgets_its_trophies_in_some_rounds_and_not_in_others(table):
    game = table(warrior(at="main/plains_1", trophies=["dragon"]), elf())
    seen = set()
    for game.state.round in range(1, 60, 4):
        forgotten = forgets(game.engine.view(0), 0, Verb.CASH)
        assert (pick(game, "easy") == "pass") == forgotten
        seen.add(forgotten)
    assert seen == {True, False}


def test_easy_never_forgets_the_command_spell(table):
    hero = warrior(at="main/crown_of_command")
    game = table(hero, elf(), seat("troll"), begin="encounter", crown_reached=True)
    for game.state.round in range(1, 60, 4):
        assert "command" in pick(game, "easy")


def test_the_timid_put_off_a_run_that_normal_makes(table):
    hero = warrior(at="main/plain_of_peril", gained_strength=3, objects=["talisman"])
    game = table(hero, elf(), begin="move")
    assert (pick(game, "normal"), judged(game, TIMID)) == ("main/crypt", "main/portal_of_power")


def test_the_expert_crosses_to_the_richer_region_when_it_can(table):
    game = table(warrior(at="main/woods_3", objects=["axe"]), elf()).go_on()
    assert "raft" in pick(game, "expert")


def test_the_expert_counts_on_a_hireling_for_the_crypt(table):
    hero = warrior(gained_strength=3, objects=["talisman"], followers=["mercenary"])
    rich, poor = (table({**hero, "gold": gold}, elf()).game for gold in (3, 0))
    assert Outlook(rich, rich.mortal(0), EXPERT).ready
    assert not Outlook(poor, poor.mortal(0), EXPERT).ready
    assert not Outlook(rich, rich.mortal(0)).ready


def test_the_expert_keeps_a_robbing_spell_for_more_than_a_coin(table):
    hero = seat("priest", spells=["acquisition"])
    poor, rich = (table(hero, elf(gold=3, objects=held)) for held in (["sword"], ["ring"]))
    assert pick(poor, "expert") == "pass"
    assert pick(rich, "expert").startswith("cast:acquisition")


def test_the_expert_keeps_out_of_a_stronger_rivals_reach(table):
    hero = elf(at="main/plains_1", objects=["ring"])
    brute = seat("troll", gained_strength=4)
    ends = set()
    for lair in ("main/plains_3", "main/plains_4", "main/village", "main/city", "main/chapel"):
        game = table(hero, {**brute, "at": lair}, begin="move", dice=[1])
        ends.add(pick(game, "expert"))
    assert len(ends) == 2
