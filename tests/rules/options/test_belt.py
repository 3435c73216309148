import pytest

from game.rules import events
from game.rules.flow import Question
from tests.rules.options.summit import (
    BANK,
    CROWN,
    DONJON,
    FIELDS,
    HILLS,
    LOSE,
    PITS,
    STREET,
    TIE,
    TUNNEL,
    VALLEY,
    WIN,
    arriving,
    bouts,
    crowned,
    idle,
    next_round,
    rule,
    victims,
)
from tests.table import astropath, elf, ghoul, swashbuckler, thief, troll

BELT = "belt_of_hercules"
WEARER = troll(statuses=[BELT], gained_strength=6, lives=5)
GIANT = thief(at=FIELDS, gained_strength=9)
"""As strong as the wearer."""


def hunt(quarry, dice, wearer=WEARER, **scenario):
    """A bystander keeps the game going."""
    game = crowned(BELT, wearer, quarry, idle(elf(at=HILLS)), dice=dice, **scenario)
    return game.answer(f"duel:{quarry['character']}")


@rule("E-4", "E-8")
@pytest.mark.parametrize(
    ("plan", "strength", "lives"),
    [
        (troll(lives=1), 12, 5),
        (troll(followers=["unicorn"], gained_strength=2), 13, 5),
        (troll(gained_strength=8, lives=7), 14, 7),
    ],
)
def test_putting_it_on_is_the_encounter_and_makes_up_what_is_lacking(plan, strength, lives):
    game = arriving(BELT, plan, thief()).end_turn()
    assert (game.troll.strength, game.troll.lives) == (strength, lives)
    assert (game.troll.statuses, game.troll.objects) == ([BELT], [])
    assert (bouts(game), victims(game), game.state.turn.seat) == ([], [], 1)


@rule("E-4")
def test_each_later_turn_is_one_duel_with_a_rival_of_the_wearers_choice():
    game = next_round(arriving(BELT, troll(), idle(thief()), idle(elf()), dice=TIE * 4))
    assert game.options == ["duel:elf", "duel:thief"]
    game.answer("duel:elf")
    assert (game.state.seats[2].out, game.thief.lives, game.troll.space) == (True, 4, CROWN)
    assert (len(bouts(game)), game.state.turn.seat) == (4, 1)


@rule("E-4", "E-11")
def test_combat_follows_combat_and_the_only_prize_is_a_life():
    quarry = {**GIANT, "lives": 2, "objects": ["water_bottle"]}
    game = hunt(quarry, WIN + TIE + LOSE + WIN)
    assert [bout.outcome for bout in bouts(game)] == ["won", "stand_off", "lost", "won"]
    assert (game.troll.lives, game.troll.objects, game.on(FIELDS)) == (4, [], ["water_bottle"])
    assert [moved.path for moved in game.happened(events.Moved)] == [(FIELDS,), (CROWN,)]


@rule("E-4")
def test_the_wearer_wins_when_no_rival_is_left():
    assert crowned(BELT, WEARER, thief(lives=1), dice=WIN).state.winners == [0]


@rule("E-4")
def test_the_belt_of_a_dead_wearer_is_there_for_the_next():
    game = hunt({**GIANT, "at": VALLEY, "gold": 0}, LOSE, {**WEARER, "lives": 1, "gold": 0})
    assert (game.state.seats[0].out, game.thief.statuses) == (True, [])
    assert game.answer(CROWN).thief.statuses == [BELT]


@rule("E-4")
@pytest.mark.parametrize("worn", [[], [BELT]])
def test_a_toad_neither_puts_it_on_nor_duels(worn):
    game = crowned(BELT, troll(toad_turns=2, statuses=worn), thief())
    assert (game.troll.statuses, game.troll.lives, bouts(game)) == (worn, 4, [])


@rule("E-4")
def test_a_wearer_made_a_toad_in_a_duel_goes_home_and_keeps_the_belt():
    game = hunt({**GIANT, "spells": ["random"]}, [1]).answer("cast:random:troll")
    assert (game.troll.space, game.troll.statuses, bouts(game)) == (CROWN, [BELT], [])


@rule("E-4")
def test_a_quarry_made_a_toad_fights_on():
    game = hunt({**GIANT, "spells": ["random"], "lives": 1}, [1, *TIE]).answer("cast:random:thief")
    assert (bouts(game)[0].scores, game.state.seats[1].out) == ((15, 4), True)


@rule("E-8")
def test_two_on_the_crown_fight_and_neither_takes_it():
    game = crowned(BELT, troll(), thief(at=CROWN), dice=WIN)
    assert (game.decision.question, game.troll.statuses) == (Question.REWARD, [])


@rule("E-8")
def test_the_wearer_duels_as_ever_with_another_on_the_crown():
    game = crowned(BELT, WEARER, thief(at=CROWN), elf())
    assert game.options == ["duel:elf", "duel:thief"]


@rule("E-10", "CR-29")
@pytest.mark.parametrize("at", [PITS, STREET, BANK, "city/royal_castle", DONJON, TUNNEL])
def test_a_duel_reaches_anywhere_and_meets_nothing_else(at):
    load = ["horse", "mule", "helmet", "shield", "armour", "water_bottle"]
    wearer = {**WEARER, "objects": load, "statuses": [BELT, "warrant"]}
    quarry = thief(at=at, lives=1, statuses=["prisoner"] * (at == DONJON))
    board = {at: ["dragon"]} if at in (STREET, TUNNEL) else {}
    game = hunt(quarry, WIN, wearer, board=board).end_turn()
    assert (game.state.seats[1].out, len(bouts(game)), game.happened(events.Drew)) == (True, 1, [])
    assert (game.troll.space, game.troll.objects) == (CROWN, load)


@rule("E-10", "CR-29")
def test_neither_a_duel_in_the_city_nor_a_spell_cast_in_it_is_a_crime():
    wearer = {**WEARER, "gained_craft": 3, "spells": ["rust"]}
    game = hunt(thief(at=STREET, lives=1), WIN, wearer)
    assert game.warnings == {}
    game.answer("cast:rust")
    assert (game.troll.statuses, game.discards("city"), game.state.turn.seat) == ([BELT], [], 2)


@rule("E-11")
@pytest.mark.parametrize(
    "quarry",
    [
        thief(spells=["invisibility"]),
        thief(spells=["disguise"]),
        thief(spells=["healing"]),
        thief(statuses=["invisible"]),
        astropath(),
    ],
    ids=["invisibility", "disguise", "healing", "invisible", "illusion"],
)
def test_the_quarry_is_offered_no_escape_and_no_healing(quarry):
    assert hunt({**quarry, "at": FIELDS, "lives": 1}, WIN).state.seats[1].out


@rule("E-11")
def test_weapons_and_armour_work_but_nothing_feeds_on_a_life():
    wearer = ghoul(statuses=[BELT], gained_strength=10, objects=["runesword"], lives=2)
    game = hunt({**GIANT, "lives": 1, "objects": ["armour"]}, [*WIN, 4, *WIN, 3], wearer)
    assert [bout.scores for bout in bouts(game)] == [(19, 13)] * 2
    assert (game.ghoul.lives, game.state.seats[1].out) == (2, True)


@rule("E-11")
def test_a_duel_earns_no_extra_turn():
    wearer = swashbuckler(statuses=[BELT], gained_strength=9)
    assert hunt(thief(at=FIELDS, lives=1), WIN, wearer).state.turn.seat == 2
