"""The Law cards, and what helps in an arrest."""

import pytest

from tests.rules.cards.reading import fights, offered, scores
from tests.rules.city.cards.reading import DONJON, LOSE, STREET, WIN, wanted
from tests.table import assassin, dwarf, minstrel, priest, troll, valkyrie

rule = pytest.mark.rule
WANTED = ["warrant"]


@rule("CC-01", "CC-02", "CC-03", "CC-04")
@pytest.mark.parametrize(
    ("card", "strength"),
    [("watch_patrol", 5), ("watch_sergeant", 6), ("crooked_watchman", 4), ("watch_captain", 8)],
)
def test_each_law_card_arrests_the_wanted_at_its_own_strength(draws, card, strength):
    game = draws(card, dwarf(statuses=WANTED, gold=0), dice=[1, 1])
    assert scores(game) == (4, strength + 1)
    assert (game.dwarf.space, game.dwarf.lives, game.discards("city")) == (DONJON, 4, [card])


@rule("CC-01", "CC-02", "CC-03", "CC-04")
@pytest.mark.parametrize(
    "card", ["watch_patrol", "watch_sergeant", "crooked_watchman", "watch_captain"]
)
def test_the_law_passes_an_unarmed_citizen_by(draws, card):
    game = draws(card, dwarf())
    assert (game.decision, fights(game), game.discards("city")) == (None, 0, [card])
    assert (game.dwarf.gold, game.dwarf.missed_turns) == (1, 0)


@rule("CC-02")
@pytest.mark.parametrize(("answer", "gold", "missed"), [("pay", 0, 0), ("refuse", 1, 1)])
def test_the_sergeant_asks_about_a_weapon(draws, answer, gold, missed):
    game = draws("watch_sergeant", dwarf(objects=["sword"])).answer(f"choose:{answer}")
    assert (game.dwarf.gold, game.dwarf.missed_turns) == (gold, missed)


@rule("CC-03")
@pytest.mark.parametrize(("answer", "gold", "space"), [("bribe", 0, STREET), ("resist", 1, DONJON)])
def test_the_crooked_watchman_can_be_bought(draws, answer, gold, space):
    game = draws("crooked_watchman", dwarf(statuses=WANTED), dice=LOSE).answer(f"choose:{answer}")
    assert (game.dwarf.gold, game.dwarf.space, wanted(game.dwarf)) == (gold, space, True)


@rule("CC-04")
@pytest.mark.parametrize(
    ("answers", "gold", "kept"),
    [(["choose:bounty", "lose:boar"], 4, ["wolf"]), (["pass"], 1, ["boar", "wolf"])],
)
def test_the_captain_pays_for_one_trophy(draws, answers, gold, kept):
    game = draws("watch_captain", dwarf(trophies=["boar", "wolf"])).answer(*answers)
    assert (game.dwarf.gold, game.dwarf.trophies) == (gold, kept)
    assert "choose:bounty" not in offered(game)


@rule("CX-02")
def test_the_county_patrol_arrests_the_wanted_far_from_the_city(meets):
    game = meets("county_patrol", dwarf(statuses=WANTED), dice=[1, 1])
    assert (scores(game), game.dwarf.space, game.discards()) == ((4, 7), DONJON, ["county_patrol"])


@rule("CX-02", "CC-37")
@pytest.mark.parametrize("objects", [[], ["contraband"]])
def test_the_county_patrol_troubles_nobody_else(meets, objects):
    game = meets("county_patrol", dwarf(objects=objects))
    assert (fights(game), game.discards()) == (0, ["county_patrol"])


@rule("CR-17")
def test_a_suspect_uses_weapons_followers_spells_and_potions(draws):
    suspect = dwarf(
        statuses=WANTED,
        objects=["sword", "giants_brew"],
        followers=["unicorn"],
        spells=["psionic_blast"],
    )
    game = draws("watch_captain", suspect, dice=[1, 1])
    game.answer("use:giants_brew", "cast:psionic_blast")
    assert scores(game) == (3 + 1 + 1 + 3 + 4 + 1, 9)


@rule("CR-17")
@pytest.mark.parametrize(("suspect", "score"), [(assassin, 9), (minstrel, 8)])
def test_the_watch_is_neither_assassinated_nor_charmed(draws, suspect, score):
    game = draws("watch_patrol", suspect(statuses=WANTED), dice=WIN)
    assert scores(game) == (score, 6)


@rule("CR-17")
def test_no_spell_spirits_the_watch_away(draws):
    game = draws("watch_patrol", priest(statuses=WANTED, spells=["immobility"]), dice=LOSE)
    assert game.priest.space == DONJON


@rule("CR-17")
def test_beating_the_watch_feeds_no_runesword_and_gives_no_trophy(draws):
    game = draws("watch_patrol", troll(statuses=WANTED, objects=["runesword"]), dice=WIN)
    assert (scores(game), game.troll.lives, game.troll.trophies) == ((13, 6), 4, [])


@rule("CR-17", "CO-02")
def test_beating_the_watch_gives_no_soul(draws):
    game = draws("watch_patrol", valkyrie(statuses=WANTED), dice=WIN)
    assert (scores(game), game.valkyrie.marks.get("souls", 0)) == ((9, 6), 0)


@rule("CR-17")
def test_a_warhorse_that_charges_the_watch_is_not_lost(draws):
    game = draws("watch_captain", dwarf(statuses=WANTED, objects=["warhorse"]), dice=LOSE)
    game.answer("use:charge")
    assert (scores(game), game.dwarf.space) == ((7, 14), DONJON)
    assert game.dwarf.stowed == ["warhorse"]
