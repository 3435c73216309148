"""The Enemies of the City deck, and their purses."""

import pytest

from game.rules.events import FightDecided
from tests.rules.cards.reading import fights, offered, scores
from tests.rules.city.cards.reading import DONJON, LOSE, MARKET, PLAINS, STREET, WIN, wanted, warned
from tests.table import dwarf, elf, ghoul, priest, troll

rule = pytest.mark.rule
RIVAL = "master_thief_rival"
THIEF = ["master_thief"]


@rule("CC-05", "CC-06", "CC-07", "CC-08", "CC-09", "CC-10", "CC-11", "CC-12", "CR-33")
@pytest.mark.parametrize(
    ("card", "strength", "purse"),
    [
        ("sewer_rats", 1, 0),
        ("mad_dog", 3, 1),
        ("cutpurse", 2, 1),
        ("footpad", 3, 2),
        ("racketeer", 4, 3),
        ("press_gang", 5, 2),
        ("duellist", 6, 4),
        ("sewer_horror", 7, 5),
    ],
)
def test_a_killed_enemy_is_a_trophy_and_pays_its_purse(draws, card, strength, purse):
    game = draws(card, troll(gold=0), dice=WIN)
    if not fights(game):
        game.answer("pass")
    assert (scores(game), game.troll.gold) == ((12, strength + 1), purse)
    assert game.troll.trophies == [card]


@rule("CC-13", "CC-14")
@pytest.mark.parametrize(
    ("card", "craft", "purse"), [("gallows_ghost", 3, 1), ("misers_shade", 4, 3)]
)
def test_the_spirits_are_fought_by_craft_and_pay_too(draws, card, craft, purse):
    game = draws(card, elf(gold=0), dice=WIN)
    assert (scores(game), game.elf.gold, game.discards("city")) == ((10, craft + 1), purse, [card])


@rule("CC-08", "CR-33")
@pytest.mark.parametrize(("dice", "lives"), [(LOSE, 3), ([1, 1], 4)], ids=["loss", "stand-off"])
def test_an_enemy_stays_with_its_purse_until_killed(draws, dice, lives):
    game = draws("footpad", dwarf(), dice=dice)
    assert (game.dwarf.lives, game.dwarf.gold, game.on(STREET)) == (lives, 1, ["footpad"])


@rule("CC-07")
@pytest.mark.parametrize(("gold", "after"), [(2, (1, 4)), (0, (0, 3))])
def test_the_cutpurse_takes_gold_in_place_of_the_life(draws, gold, after):
    game = draws("cutpurse", dwarf(gold=gold), dice=LOSE)
    assert (game.dwarf.gold, game.dwarf.lives) == after


@pytest.mark.parametrize(("gold", "after"), [(2, (1, 4)), (0, (0, 3))])
def test_a_group_costs_no_life_if_any_of_it_takes_something_instead(lands, gold, after):
    game = lands(dwarf(at=MARKET, gold=gold), top=["footpad", "cutpurse"], dice=LOSE)
    assert (game.dwarf.gold, game.dwarf.lives) == after


@rule("CC-09", "CC-11", "CR-33")
@pytest.mark.parametrize(("card", "gold"), [("racketeer", 0), ("duellist", 1)])
def test_the_racketeer_is_evaded_for_gold_and_the_duellist_for_nothing(draws, card, gold):
    game = draws(card, dwarf()).answer(f"evade:{card}")
    assert (fights(game), game.dwarf.gold, game.on(STREET)) == (0, gold, [card])


@rule("CC-09")
def test_the_penniless_must_fight_the_racketeer(draws):
    assert draws("racketeer", dwarf(gold=0), dice=LOSE).dwarf.lives == 3


@rule("CC-10")
def test_the_press_gang_puts_its_victim_ashore_where_the_seat_to_the_right_says(draws):
    game = draws("press_gang", dwarf(statuses=["loan"]), troll(), elf(), dice=LOSE)
    assert game.decision.seat == 2
    assert all(space.startswith("main/") for space in game.options)
    assert "main/oasis" not in game.options
    game.answer("main/crags")
    assert (game.dwarf.space, game.dwarf.lives, game.dwarf.toad_turns) == ("main/crags", 4, 0)
    assert (len(game.rolls), game.on(STREET)) == (2, ["press_gang"])


@rule("CC-11", "CC-15")
@pytest.mark.parametrize(("card", "answer"), [("duellist", "pass"), (RIVAL, "choose:challenge")])
def test_the_duellist_and_the_master_thief_fight_alone(lands, card, answer):
    game = lands(troll(at=MARKET), board={MARKET: [card, "footpad"]}, dice=WIN + WIN)
    game.answer("choose:footpad", answer)
    assert (fights(game), game.on(MARKET)) == (2, [])


@rule("CR-33")
def test_enemies_fought_together_pay_every_purse(lands):
    game = lands(troll(at=MARKET, gold=0), top=["footpad", "mad_dog"], dice=WIN)
    assert (scores(game), game.troll.gold) == ((12, 7), 3)


@rule("CR-33")
def test_the_priest_who_banishes_a_spirit_has_its_purse(draws):
    game = draws("misers_shade", priest(gold=0))
    assert (fights(game), game.priest.gold) == (0, 3)


@rule("CR-33", "CR-28")
def test_destruction_removes_a_city_card_but_wins_no_purse(city):
    game = city(elf(gold=0, spells=["destruction"]), board={STREET: ["sewer_horror"]})
    game.answer("cast:destruction:sewer_horror")
    assert (game.elf.gold, game.on(STREET), game.discards("city")) == (0, [], ["sewer_horror"])


@rule("CC-15")
@pytest.mark.parametrize(("gold", "left"), [(3, 2), (0, 0)])
def test_the_master_thief_robs_whoever_goes_on_and_stays(lands, gold, left):
    game = lands(dwarf(at=MARKET, gold=gold), top=[RIVAL, "broken_sword"]).answer("choose:go_on")
    assert (fights(game), game.dwarf.gold) == (0, left)
    game.answer("take:broken_sword")
    assert game.on(MARKET) == [RIVAL]


@rule("CC-15", "C-57", "C-60")
@pytest.mark.parametrize(("answer", "held"), [("choose:accept", [*THIEF, "warrant"]), ("pass", [])])
def test_beating_the_master_thief_gives_gold_and_the_offer_of_his_post(draws, answer, held):
    game = draws(RIVAL, troll(), dice=WIN).answer("choose:challenge", answer)
    assert (scores(game), game.troll.gold, game.troll.statuses) == ((12, 8), 4, held)
    assert (game.troll.trophies, game.discards("city")) == ([], [RIVAL])


@rule("CC-15")
def test_a_failed_challenge_costs_a_life_and_he_stays(draws):
    game = draws(RIVAL, dwarf(), dice=LOSE).answer("choose:challenge")
    assert (game.dwarf.lives, game.dwarf.gold, game.on(STREET)) == (3, 1, [RIVAL])


@rule("CC-15")
@pytest.mark.parametrize(("lives", "warning"), [(1, "This could cost your last Life."), (2, "")])
def test_a_challenge_that_could_kill_says_so(draws, lives, warning):
    assert warned(draws(RIVAL, dwarf(lives=lives)), "choose:challenge") == warning


@rule("CC-15", "CX-14")
def test_the_warhammer_wins_a_tie_in_defence_of_the_post(draws):
    game = draws(RIVAL, troll(statuses=THIEF, objects=["warhammer"]), dice=[1, 2])
    assert (scores(game), game.happened(FightDecided)[-1].outcome) == ((9, 9), "won")


@rule("CC-15")
def test_the_ghoul_cannot_raise_the_master_thief(draws):
    game = draws(RIVAL, ghoul(gained_strength=3), dice=WIN).answer("choose:challenge", "pass")
    assert "use:raise" not in offered(game)
    assert (game.ghoul.followers, game.discards("city")) == ([], [RIVAL])


@rule("CC-15", "C-65", "C-69")
@pytest.mark.parametrize("at", [PLAINS, "main/oasis", "city/moon_lane"])
@pytest.mark.parametrize(("dice", "keeps"), [(WIN, True), ([2, 2], True), (LOSE, False)])
def test_the_holder_must_defend_the_post_when_the_card_is_drawn(draws, at, dice, keeps):
    game = draws(RIVAL, dwarf(), troll(at=at, statuses=[*THIEF, "warrant"]), dice=dice)
    assert scores(game) == (7 + dice[0], 7 + dice[1])
    assert ("master_thief" in game.troll.statuses, wanted(game.troll)) == (keeps, True)
    assert (game.troll.lives, game.troll.gold, game.dwarf.gold) == (4, 1, 1)
    assert game.discards("city") == [RIVAL]


@rule("CC-15")
@pytest.mark.parametrize("at", ["city/bank", "city/town_square", "main/city", DONJON, "main/crypt"])
def test_a_holder_in_a_location_or_the_inner_region_is_not_found(draws, at):
    game = draws(RIVAL, dwarf(), troll(at=at, statuses=THIEF))
    assert (fights(game), game.troll.statuses, game.discards("city")) == (0, THIEF, [RIVAL])


@rule("CC-15", "CO-05")
def test_the_holder_cannot_evade_the_card_when_he_finds_it_lying(lands):
    game = lands(dwarf(statuses=THIEF), board={STREET: [RIVAL]}, dice=LOSE)
    assert (game.dwarf.statuses, game.dwarf.lives, game.discards("city")) == ([], 4, [RIVAL])
