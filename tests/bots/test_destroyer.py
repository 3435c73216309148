"""`normal` as a Destroyer."""

from functools import partial

import pytest

from tests.table import elf, priest, thief, troll, warrior

HILLS, FAR = "main/hills_1", "main/chasm"
VALLEY, CROWN = "main/valley_of_fire", "main/crown_of_command"
CHAMPION = {"gained_strength": 6, "objects": ["talisman"]}


@pytest.fixture
def destroyer(god):
    return partial(god, "destroyer")


def test_it_strikes_the_one_whom_it_can_kill(destroyer, choice):
    game = destroyer(4, ["ogre"], thief(at=HILLS), priest(at=FAR, lives=1), troll(lives=1))
    assert choice(game) == "play:ogre:priest"


def test_it_holds_a_sure_blow_until_it_tells(destroyer, choice):
    picks = [choice(destroyer(6, ["devil"], priest(lives=n), elf(lives=5))) for n in (4, 1)]
    assert picks == ["gather", "play:devil:priest"]


def test_it_gives_up_a_talisman_for_a_burst_that_kills(destroyer, play):
    hand = ["devil", "pestilence", "found_talisman"]
    game = play(destroyer(4, hand, priest(lives=2), troll(at=FAR)))
    assert game.state.seats[1].out


def test_it_weighs_a_burst_as_more_than_its_blows(destroyer, play):
    hand = ["devil", "pestilence", "wolf", "found_talisman"]
    victim, other = priest(lives=3), troll(at=FAR)
    assert play(destroyer(4, hand[:1], victim, other)).priest.lives == 3
    assert play(destroyer(4, hand, victim, other, dice=[1, 6])).priest.lives == 0


def test_it_feeds_nobody_a_trophy(destroyer, choice):
    game = destroyer(3, ["ape"], troll(at=HILLS, gained_strength=2), warrior(gained_strength=4))
    assert choice(game) == "gather"


def test_it_banks_spare_power_in_a_summoning(destroyer, choice):
    assert choice(destroyer(6, ["dragon"], priest(), elf())) == "summon:dragon"


def test_it_piles_enemies_where_every_way_leads(destroyer, choice):
    mortals = troll(at=HILLS, gained_strength=2), warrior(gained_strength=4)
    game = destroyer(6, ["ogre"], *mortals, board={VALLEY: ["bandit"]})
    assert choice(game) == f"place:ogre:{VALLEY}"


def test_it_lays_a_trap_ahead_of_a_leader_and_not_behind(destroyer, choice):
    leader = warrior(at="main/dice_with_death", **CHAMPION)
    board = {"main/werewolf_den": ["giant"], "main/crypt": ["ogre", "bandit"]}
    assert choice(destroyer(6, ["ogre"], leader, board=board)) == "place:ogre:main/werewolf_den"


def test_it_spares_the_one_who_keeps_the_crown_from_winning(destroyer, choice):
    racer = priest(at="main/mines", lives=1, objects=["talisman"])
    assert choice(destroyer(6, ["devil"], racer, troll(at=CROWN))) == "gather"


def test_it_turns_a_leaders_talisman_to_gold(destroyer, play):
    leader = warrior(at="main/crypt", gained_strength=6, objects=["talisman", "sword"])
    game = play(destroyer(4, ["alchemy"], leader, elf()))
    assert game.warrior.objects == []


def test_it_keeps_the_spell_that_can_do_harm(destroyer, choice):
    game = destroyer(3, ["healing"], priest(), elf(), begin="start", top={"spell": ["random"]})
    assert choice(game.answer("draw:spell")) == "lose:healing"
