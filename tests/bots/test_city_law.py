"""How `normal` deals with the Law, the Donjon and the Offices."""

import pytest

from game.rules.city.arrests import Jailed
from tests.table import elf, priest, thief, troll, warrior

FAR_AWAY, STREET = elf(at="main/chasm"), "city/herb_lane"
JAILED = {"at": "city/donjon", "statuses": ["warrant", "prisoner"]}


@pytest.mark.parametrize(("hero", "answer"), [(troll, "choose:rob"), (priest, "choose:escort")])
def test_only_the_strong_rob_a_merchant(city, choice, hero, answer):
    game = city(hero(at=STREET), FAR_AWAY, top={"city": ["rich_merchant"]}, begin="encounter")
    assert choice(game) == answer


@pytest.mark.parametrize(("strength", "answer"), [(0, "choose:pay"), (9, "choose:refuse")])
def test_it_evades_a_due_by_the_odds_of_arrest(city, choice, strength, answer):
    hero = priest(at="city/town_square", gold=1, gained_strength=strength)
    assert choice(city(hero, FAR_AWAY, begin="encounter")) == answer


def test_a_talisman_is_worth_a_crime(city, play):
    game = city(thief(at=STREET), troll(at=STREET, objects=["talisman"]), begin="encounter")
    assert play(game).thief.objects == ["talisman"]


@pytest.mark.parametrize("die", range(1, 7))
def test_the_wanted_keep_clear_of_the_gate_and_the_castle(city, choice, die):
    game = city(priest(at="city/mint_street", statuses=["warrant"]), FAR_AWAY, dice=[die]).go_on()
    assert choice(game).startswith("city/")
    assert choice(game) not in ("city/town_square", "city/royal_castle")


def test_the_wanted_stow_away(city, choice):
    game = city(priest(at="city/wharf", gold=0, statuses=["warrant"]), FAR_AWAY).go_on()
    assert choice(game) == "use:stow_away"


@pytest.mark.parametrize("dead", [False, True])
def test_it_puts_a_stowaway_somewhere_unpleasant(city, choice, dead):
    board = {"main/hills_1": ["dragon"], "main/woods_1": ["ring"]}
    game = city(priest(at="city/wharf", lives=1), FAR_AWAY, board=board).go_on()
    game.answer("use:stow_away")
    if dead:
        game.state.seats[1].mortal = None
    assert choice(game) == "main/hills_1"


@pytest.mark.parametrize(("gold", "answer"), [(2, "choose:bribery"), (0, "choose:judgement")])
def test_it_takes_the_best_way_out_of_jail(city, choice, gold, answer):
    assert choice(city(priest(gold=gold, **JAILED), FAR_AWAY).go_on()) == answer


def test_it_drinks_to_beat_the_watch(city, choice):
    hero = warrior(at=STREET, objects=["giants_brew"], statuses=["warrant"])
    game = city(hero, FAR_AWAY, top={"city": ["watch_sergeant"]}, begin="encounter")
    assert choice(game) == "use:giants_brew"


@pytest.mark.parametrize(("objects", "jailed"), [([], True), (["talisman"], False)])
def test_it_turns_the_wanted_in_unless_there_is_better_to_take(city, play, objects, jailed):
    outlaw = priest(at="main/plains_1", gold=0, objects=objects, statuses=["warrant"])
    game = city(troll(at="main/plains_1"), outlaw, dice=[6, 1], begin="encounter")
    assert bool(play(game.answer("attack:priest")).happened(Jailed)) is jailed


@pytest.mark.parametrize(("gift", "statuses"), [("cross", ["high_mage"]), ("talisman", [])])
def test_it_becomes_high_mage_but_not_at_any_price(visit, gift, statuses):
    game = visit(priest(at="city/magic_emporium", gold=0, gained_craft=5, objects=[gift]))
    assert game.priest.statuses == statuses


def test_it_applies_to_be_sheriff(visit):
    assert visit(warrior(at="city/royal_castle", gold=3), dice=[5]).warrior.statuses == ["sheriff"]


def test_it_gives_alms_in_hope_of_the_king(visit):
    game = visit(warrior(at=STREET, gold=3), top={"city": ["beggar"]}, dice=[5, 6])
    assert game.warrior.statuses == ["kings_champion"]


@pytest.mark.parametrize(
    ("hero", "answer"), [(troll, "choose:challenge"), (priest, "choose:go_on")]
)
def test_it_challenges_the_master_thief_if_it_may_win(city, choice, hero, answer):
    top = {"city": ["master_thief_rival"]}
    assert choice(city(hero(at=STREET), FAR_AWAY, top=top, begin="encounter")) == answer


def test_it_keeps_its_office_rather_than_swap_it_for_one_as_good(visit):
    champion = warrior(at="city/royal_castle", gold=3, statuses=["kings_champion"])
    assert visit(champion, dice=[6]).warrior.statuses == ["kings_champion"]
