"""What `normal` makes of each ending."""

import pytest

from game.bots.hazards import Hazard
from game.bots.outlook import Outlook
from game.rules.flow import Question
from game.rules.terms import Stat
from tests.rules.options.summit import CROWN, LOSE, PITS, PLAIN, WIN, crowned, ruled
from tests.table import elf, priest, thief, troll, warrior, wizard

PORTAL = "main/portal_of_power"
TALISMAN = {"objects": ["talisman"]}


def outlook(game):
    view = game.engine.view(0)
    return Outlook(view, view.me)


def finale(ending, hero, *rivals, **plan):
    return outlook(ruled(f"ending={ending}", hero, *(rivals or [elf()]), **plan)).finale(Hazard())


@pytest.mark.parametrize(
    ("ending", "craft", "enters"),
    [("crown_of_command", 0, True), ("demon_lord", 0, False), ("demon_lord", 11, True)],
)
def test_strength_alone_does_not_make_it_ready_for_a_psychic_siege(choice, ending, craft, enters):
    hero = warrior(at=PORTAL, gained_strength=8, gained_craft=craft, **TALISMAN)
    game = ruled(f"ending={ending}", hero, elf(), dice=[1]).go_on()
    assert (choice(game) == PLAIN) is enters


def test_it_judges_the_demon_lord_by_his_present_craft():
    game = ruled("ending=demon_lord", wizard(gained_craft=2), elf(), crown_reached=True)
    game.state.marks["met demon_lord"] = game.state.round
    assert outlook(game).finale(Hazard()) < 0.01
    game.state.round += 25
    assert outlook(game).finale(Hazard()) == pytest.approx(0.5)
    assert outlook(game).finale(Hazard(lives=2)) == pytest.approx(3 / 16)


def test_it_will_wake_a_demon_lord_whom_it_could_beat_once_he_wanes():
    assert 0.3 < finale("demon_lord", wizard(gained_craft=2)) < 0.5


def test_craft_is_dearer_than_strength_only_when_the_ending_is_won_by_it():
    for ending, dearer in (("demon_lord", True), ("dragon_king", False)):
        prowess = outlook(ruled(f"ending={ending}", troll(), elf())).prowess
        assert (prowess.point(Stat.CRAFT) > prowess.point(Stat.STRENGTH)) is dearer


def test_the_kings_table_favours_the_mighty_and_those_with_weak_rivals():
    mighty = {"gained_strength": 10, "gained_craft": 11}
    plain = finale("dragon_king", warrior())
    assert finale("dragon_king", warrior(), elf(**mighty)) < plain - 0.1
    assert 1 / 3 < plain < 0.6 < 0.8 < finale("dragon_king", warrior(**mighty))


def test_an_unknown_ending_is_the_mean_of_those_that_it_may_be():
    assert 0.5 < finale("hidden", troll()) < finale("hidden", wizard(gained_craft=9)) < 5 / 6


def test_it_dreads_the_open_void_unless_it_has_no_rival():
    alone = outlook(ruled("ending=black_void", troll())).finale(Hazard())
    assert finale("black_void", troll()) == pytest.approx(alone / 2, abs=0.03)
    assert alone > 0.6


@pytest.mark.parametrize(
    ("craft", "lives", "dice", "answer"),
    [
        (7, 4, LOSE, "stay"),
        (1, 4, LOSE, "flee"),
        (7, 2, LOSE, "flee"),
        (10, 1, WIN, "stay"),
    ],
)
def test_it_fights_on_while_there_is_hope(choice, craft, lives, dice, answer):
    game = crowned("demon_lord", wizard(gained_craft=craft, lives=lives), elf(), dice=dice)
    assert game.decision.question is Question.FLIGHT
    assert choice(game) == answer


@pytest.mark.parametrize(("craft", "waits"), [(11, True), (0, False)])
def test_it_waits_before_a_shut_valley_only_if_it_could_win(choice, craft, waits):
    hero = warrior(at=PITS, gained_strength=6, gained_craft=craft, **TALISMAN)
    game = ruled("ending=demon_lord", hero, elf(at=CROWN), crown_reached=True).go_on()
    assert "pass" in game.options
    assert (choice(game) == "pass") is waits


def test_it_duels_the_rival_whom_it_is_surest_to_beat(choice):
    wearer = warrior(gained_strength=8, statuses=["belt_of_hercules"])
    game = crowned("belt_of_hercules", wearer, troll(gained_strength=7), priest())
    assert choice(game) == "duel:priest"


def box(cards, *rivals, options=""):
    top = {"adventure": cards, "spell": ["counterspell"]}
    plan = {"top": top, "dice": [1, len(cards)], "begin": "encounter"}
    return ruled(f"ending=pandoras_box {options}", warrior(at=CROWN), *rivals, **plan)


def test_it_looses_a_monster_on_the_rival_who_will_lose_to_it(choice):
    assert choice(box(["dragon"], troll(gained_strength=7), priest())) == "play:dragon:priest"


def test_it_gives_no_rival_a_present_from_the_box(choice):
    assert choice(box(["bag_of_gold", "unicorn"], troll(), priest())) == "pass"


def test_it_does_not_forfeit_a_sweeping_command_spell_for_one_wound(choice):
    assert choice(box(["dragon"], thief(), priest(), options="command_spell=sweeping")) == "pass"
