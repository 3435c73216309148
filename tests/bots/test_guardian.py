"""`normal` as a Guardian."""

from functools import partial

import pytest

from game.bots.atlas import atlas_of
from game.rules.divine.terms import DivineQuestion
from game.rules.flow import Question
from tests.table import elf, priest, thief, troll, warrior

HILLS, FAR = "main/hills_1", "main/chasm"
CHAMPION = {"gained_strength": 6, "objects": ["talisman"]}


@pytest.fixture
def guardian(god):
    return partial(god, "guardian")


def test_it_arms_its_servant(guardian, choice):
    game = guardian(6, ["marsh", "magic_belt"], priest(), elf())
    assert choice(game) == "play:magic_belt:priest"


def test_it_feeds_its_servant_only_enemies_that_they_can_beat(guardian, choice):
    strong = guardian(6, ["ogre"], troll(at=HILLS, gained_strength=3), elf(gained_strength=9))
    weak = guardian(6, ["ogre"], priest(at=HILLS), elf(gained_strength=9))
    assert (choice(strong), choice(weak)) == ("play:ogre:troll", "gather")


def test_it_saves_up_for_the_better_card(guardian, choice):
    servant = troll(at=HILLS, gold=0)
    assert choice(guardian(5, ["two_bags_of_gold"], servant, elf())).startswith("play")
    assert choice(guardian(5, ["two_bags_of_gold", "unicorn"], servant, elf())) == "gather"


def test_it_spends_on_a_trifle_only_when_the_gain_would_be_lost(guardian, choice):
    picks = [choice(guardian(power, ["bag_of_gold"], troll(), elf())) for power in (2, 6)]
    assert picks == ["gather", "play:bag_of_gold:troll"]


def test_it_heals_a_servant_in_danger_and_not_a_scratch(guardian, choice):
    dying, scratched = (guardian(4, ["healing"], troll(lives=n), elf(lives=1)) for n in (1, 3))
    dying.answer(choice(dying))
    assert (dying.troll.lives, dying.elf.lives) == (4, 1)
    assert choice(scratched) == "gather"


@pytest.mark.parametrize(("servant", "lives"), [("priest", 2), ("troll", 1)])
def test_out_of_turn_it_spares_only_its_own_servant(table, play, servant, lives):
    patron = {"role": "guardian", "power": 4, "hand": ["preservation"], "servant": servant}
    seats = priest(at=HILLS, lives=2), troll(at=FAR), patron
    game = play(table(*seats, top=["dragon"], dice=[3, 3], begin="encounter"))
    assert game.priest.lives == lives


def test_it_leaves_a_talisman_where_its_servant_wins_the_race(guardian, choice):
    game = guardian(6, ["found_talisman"], troll(at="main/tavern"), elf(at="main/chapel"))
    game.answer(choice(game))
    (space,) = game.state.board
    steps = [steps_between(game, start, space) for start in ("main/tavern", "main/chapel")]
    assert steps[0] <= 6 < steps[1]


def steps_between(game, start, end):
    return atlas_of(game.game.catalogue).roads.between(start, end)[0]


def test_it_gives_up_a_talisman_only_if_its_servant_has_one(guardian, choice):
    picks = [choice(guardian(0, ["found_talisman"], troll(**has), elf())) for has in (CHAMPION, {})]
    assert picks == ["sacrifice:found_talisman", "gather"]


def test_it_strikes_at_the_rival_on_the_crown(guardian, choice):
    crowned = thief(at="main/crown_of_command", lives=2)
    game = guardian(6, ["wraith", "unicorn"], troll(at=HILLS), priest(lives=2), crowned)
    assert choice(game) == "play:wraith:thief"


def test_it_banishes_a_leader_only_from_the_last_step(guardian, choice):
    def pick(space):
        return choice(guardian(6, ["imp", "unicorn"], troll(), warrior(at=space, **CHAMPION)))

    assert pick("main/werewolf_den") == "gather"
    assert pick("main/valley_of_fire") == "play:imp:warrior"


def test_it_steals_a_rivals_talisman_for_its_servant(guardian, play):
    rival = warrior(gained_strength=6, objects=["water_bottle", "talisman", "helmet"])
    game = play(guardian(4, ["acquisition"], troll(), rival))
    assert game.troll.objects == ["talisman"]


def test_it_discards_what_is_of_least_use(guardian, choice):
    hand = ["unicorn", "magic_belt", "imp", "maiden", "ring", "raiders"]
    game = guardian(1, hand, troll(), elf(), begin="start", top=["ghost"])
    assert game.decision.question is DivineQuestion.DISCARD
    assert choice(game) == "lose:ghost"


def test_it_buys_a_spell_only_with_power_that_has_no_other_use(guardian, choice):
    def pick(power, hand):
        return choice(guardian(power, hand, troll(), elf(), begin="start"))

    assert pick(6, ["ghost"]) == "draw:spell"
    assert pick(6, ["unicorn"]) == pick(4, ["ghost"]) == "draw:adventure"


def test_it_draws_for_the_board_that_its_servant_is_on(guardian, choice):
    def pick(space):
        return choice(guardian(1, [], troll(at=space), elf(), begin="start", sets=("base", "city")))

    assert (pick("city/town_square"), pick(HILLS)) == ("draw:city", "draw:adventure")


def test_it_puts_its_servant_ashore_in_a_better_place_than_a_rival(table, choice):
    def pick(servant):
        patron = {"role": "guardian", "servant": servant}
        seats = priest(at="city/wharf", gold=0), troll(at=FAR), patron
        board = {"main/plains_1": ["magic_belt", "unicorn"], "main/woods_1": ["dragon"]}
        game = table(*seats, board=board, begin="move", sets=("base", "city"))
        game.answer(next(key for key in game.options if "stow" in key))
        assert (game.decision.question, game.decision.seat) == (Question.DESTINATION, 2)
        return choice(game)

    assert "plains_1" in pick("priest")
    assert "plains_1" not in pick("troll")
