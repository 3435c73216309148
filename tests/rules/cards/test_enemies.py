import pytest

from tests.rules.cards.reading import HERE, fights, offered, scores
from tests.table import thief, troll

rule = pytest.mark.rule


@pytest.mark.parametrize(
    ("card", "strength"),
    [
        pytest.param("boar", 1, marks=rule("BA-15")),
        pytest.param("wolf", 2, marks=rule("BA-16")),
        pytest.param("ape", 3, marks=rule("BA-17")),
        pytest.param("bear", 3, marks=rule("BA-18")),
        pytest.param("lion", 3, marks=rule("BA-19")),
        pytest.param("goblin", 2, marks=rule("BA-20")),
        pytest.param("hobgoblin", 3, marks=rule("BA-21")),
        pytest.param("bandit", 4, marks=rule("BA-22")),
        pytest.param("ogre", 4, marks=rule("BA-23")),
        pytest.param("serpent", 4, marks=rule("BA-24")),
        pytest.param("giant", 6, marks=rule("BA-25")),
        pytest.param("dragon", 7, marks=rule("BA-26")),
    ],
)
def test_an_enemy_fights_with_its_strength(draws, card, strength):
    game = draws(card, troll(gold=0), dice=[6, 1])
    assert (scores(game), game.troll.trophies) == ((12, strength + 1), [card])


@pytest.mark.parametrize(
    ("card", "craft"),
    [
        pytest.param("spectre", 3, marks=rule("BA-27")),
        pytest.param("ghost", 4, marks=rule("BA-28")),
        pytest.param("wraith", 5, marks=rule("BA-29")),
        pytest.param("demon", 10, marks=rule("BA-30")),
    ],
)
def test_a_spirit_fights_with_its_craft(lands, card, craft):
    game = lands(troll(), board={HERE: [card]}, dice=[1, 1])
    assert (scores(game), game.troll.lives) == ((2, craft + 1), 3)


@rule("BA-22")
def test_the_bandit_takes_a_bribe_and_stays(draws):
    game = draws("bandit", troll(gold=2)).answer("evade:bandit")
    assert (game.troll.gold, game.on(HERE), game.state.loose_gold) == (1, ["bandit"], {})
    assert fights(game) == 0


@rule("BA-22")
def test_the_bribe_may_be_refused(draws):
    game = draws("bandit", troll(), dice=[6, 1]).answer("pass")
    assert (game.troll.gold, game.troll.trophies) == (1, ["bandit"])


@rule("BA-28")
@pytest.mark.parametrize(
    ("die", "space"),
    list(enumerate(["city", "village", "graveyard", "chapel", "castle", "temple"], 1)),
)
def test_a_ghost_goes_haunting(draws, die, space):
    game = draws("ghost", thief(), dice=[die])
    assert (game.on(f"main/{space}"), game.on(HERE)) == (["ghost"], [])
    assert (fights(game), offered(game)) == (0, [])
