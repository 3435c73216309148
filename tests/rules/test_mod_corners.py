"""What a mod can write is honoured, though no shipped card does the like."""

import pytest

from tests.table import warrior, wizard

WARNS_TWICE = """
[rule.bog]
name = "Bog"
traits = [{ on = ["landed", "before_encounter"], warning = "It is boggy." }]
"""

HANGED = """
[card.hangman]
name = "Hangman"
type = "event"
deck = "adventure"
tags = ["law"]
on_meet = [{ do = "lose", lives = 9 }]

[rule.curfew]
name = "Curfew"
traits = [{ on = "turn_over", effects = [{ do = "watch_draw", deck = "adventure" }] }]
"""

SECOND_WIND = """
[card.second_wind]
name = "Second Wind"
type = "spell"
deck = "spell"
cast = [{ action = "Cast Second Wind", at = "fight_scored", effects = [{ do = "refight" }] }]
"""

SNARE = """
[card.snare]
name = "Snare"
type = "place"
deck = "adventure"
on_meet = [{ %s }]

[status.weary]
name = "Weary"
traits = [{ modify = "object_limit", by = -3 }]
"""

MIRE = """
[rule.mire]
name = "Mire"
traits = [{ modify = "object_limit", by = -3, when = { space = "plains" } }]
"""

HALE = """
[routine.tonic]
name = "Tonic"
effects = [{ do = "status", name = "hale", until = "turn_end" }]

[status.hale]
name = "Hale"
traits = [{ modify = "object_limit", by = 1 }]
"""


def test_a_warning_that_two_moments_give_is_shown_once(table, modded):
    game = table(warrior(at="main/hills_1"), wizard(), mods=modded("cards", WARNS_TWICE), dice=[1])
    assert set(game.go_on().warnings.values()) == {"It is boggy."}


def test_a_card_that_kills_once_the_turn_is_over_is_discarded_in_that_turn(table, modded):
    game = table(warrior(), wizard(), mods=modded("cards", HANGED), top=["hangman"], begin="end")
    assert game.warrior.lives == 0
    assert (game.state.resolving, game.discards()) == ([], ["hangman"])


def test_a_spell_is_offered_on_the_scores_though_no_ability_in_play_is(table, modded):
    game = table(
        wizard(at="main/plains_1", spells=["second_wind"]),
        warrior(),
        mods=modded("cards", SECOND_WIND),
        top=["wolf"],
        dice=[1, 6],
        begin="encounter",
    )
    assert "fight_scored" not in game.game.catalogue.traits
    assert "cast:second_wind" in game.choices


def meeting(table, modded, effect, **plan):
    mods, hero = modded("cards", SNARE % effect), warrior(at="main/plains_1", **plan)
    return table(hero, wizard(), mods=mods, top=["snare"], begin="encounter")


@pytest.mark.parametrize("on", ["subject", "space", "region", "everyone"])
def test_a_status_that_lowers_the_object_limit_has_its_way_at_once(table, modded, on):
    effect = f'do = "status", name = "weary", on = "{on}"'
    game = meeting(table, modded, effect, objects=["axe", "sword"])
    assert game.options == ["drop:axe", "drop:sword"]


def test_all_trophies_can_be_lost(table, modded):
    game = meeting(table, modded, 'do = "lose_all", of = "trophies"', trophies=["wolf"])
    assert (game.warrior.trophies, game.discards()) == ([], ["wolf"])


def test_ground_that_lowers_the_object_limit_has_its_way_on_landing(table, modded):
    hero, mods = warrior(at="main/hills_1", objects=["axe", "sword"]), modded("cards", MIRE)
    game = table(hero, wizard(), mods=mods, dice=[1]).answer("main/plains_1")
    assert (game.options, game.state.turn.drawn) == (["drop:axe", "drop:sword"], [])


def test_what_a_status_made_room_for_is_left_when_it_runs_out(table, modded):
    hero = warrior(objects=["axe", "sword", "helmet", "shield", "armour"], statuses=["hale"])
    game = table(hero, wizard(), mods=modded("cards", HALE), begin="end").end_turn()
    assert (game.decision.question, game.state.turn.seat) == ("shed", 0)
