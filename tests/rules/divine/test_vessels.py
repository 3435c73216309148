"""A Divinity's Spells."""

import pytest

from game.rules import events
from game.rules.chance import Chance
from game.rules.flow import Verb
from tests.rules.divine.heavens import (
    ALL_SETS,
    DEN,
    FIELDS,
    HILLS,
    PLAINS,
    STREET,
    destroyer,
    god,
    guardian,
    keys,
    play_randomly,
)
from tests.table import content, dwarf, elf, ids, troll

SPELLS = [face for face in content(ALL_SETS).catalogue.cards.values() if face.deck == "spell"]
OUT_OF_TURN = {"after_move_roll", "before_encounter", "before_fight_roll", "other_turn_start"}
OUT_OF_TURN |= {"life_about_to_be_lost", "spell_cast"}
TIMELY = sorted({(s.id, at) for s in SPELLS for a in s.cast for at in a.at if at in OUT_OF_TURN})


@pytest.mark.rule("D-18", "D-42")
def test_the_vessel_lends_its_body_and_the_divinity_chooses(drawn):
    game = drawn(destroyer("acquisition"), troll(), elf(objects=["sword"]))
    assert keys(game, "cast") == ["cast:acquisition:elf:troll", "cast:acquisition:troll:elf"]
    game.answer("cast:acquisition:troll:elf")
    assert game.decision.seat == 0
    game.answer("take:sword")
    assert (game.troll.objects, god(game).power) == (["sword"], 2)
    assert game.discards("spell") == ["acquisition"]


@pytest.mark.rule("D-42")
def test_a_spell_at_a_rival_may_be_aimed_at_the_vessel(drawn):
    game = drawn(destroyer("nullify"), elf(spells=["fleet_foot"]))
    assert game.answer("cast:nullify:elf:elf").elf.spells == []


@pytest.mark.rule("D-42")
def test_the_divinity_alone_sees_what_its_spell_reveals(drawn):
    game = drawn(destroyer("divination"), troll(), elf(spells=["fleet_foot"]))
    game.answer("cast:divination:troll")
    seen = [ids(game.engine.view(seat).mortal(2).spells) for seat in (0, 1)]
    assert [spells == ["fleet_foot"] for spells in seen] == [True, False]


@pytest.mark.rule("D-42", "D-44")
@pytest.mark.parametrize("spell", ["healing", "destruction", "psionic_blast", "counterspell"])
def test_a_spell_with_no_target_or_no_moment_is_not_cast(drawn, spell):
    assert not keys(drawn(destroyer(spell, "boar"), elf()), "cast")


@pytest.mark.rule("D-43")
@pytest.mark.parametrize(
    "plight", [{"objects": ["amulet"]}, {"toad_turns": 2}, {"at": "main/cursed_glade"}]
)
def test_one_who_cannot_cast_is_no_vessel(drawn, plight):
    game = drawn(destroyer("random"), elf(**plight), troll())
    assert not keys(game, "cast:random:elf")
    assert "cast:random:troll:troll" in game.options


@pytest.mark.rule("D-43")
def test_the_amulet_stops_its_spells_but_not_its_other_cards(drawn):
    game = drawn(destroyer("random", "devil"), elf(objects=["amulet"]), troll())
    assert "No Spell reaches" in game.barred["cast:random:troll:elf"]
    assert game.answer("play:devil:elf").elf.lives == 3


@pytest.mark.rule("D-44", "D-38")
def test_teleport_moves_the_vessel_at_once_within_their_region(drawn):
    game = drawn(destroyer("teleport"), dwarf(at=FIELDS), top=["devil"], sets=("base",))
    game.answer("cast:teleport:dwarf")
    assert (game.decision.seat, len(game.options)) == (0, 23)
    game.answer(PLAINS)
    assert (game.dwarf.space, game.discards()) == (PLAINS, ["devil"])
    assert game.go_on().decision.question == "move"


@pytest.mark.rule("D-44", "D-38")
def test_a_spell_on_a_turn_applies_to_the_vessels_next(drawn):
    game = drawn(destroyer("temporal_warp"), dwarf(missed_turns=3))
    game.answer("cast:temporal_warp:dwarf").next_turn().next_turn().next_turn()
    turns = [(turn.seat, turn.extra) for turn in game.happened(events.TurnBegan)]
    assert turns[1:4] == [(1, False), (1, True), (1, True)]
    game = drawn(destroyer("immobility"), dwarf()).answer("cast:immobility:dwarf:dwarf")
    assert game.dwarf.missed_turns == 1


def reach_moment(table, spell, moment, power=6):
    """A Dwarf starts a turn, casts a Spell on the Elf, moves, and loses to a Giant."""
    mover = dwarf(at=HILLS, lives=3, spells=["random"], objects=["sword"], followers=["guide"])
    other = elf(at=HILLS, spells=["call_of_the_bells"], objects=["axe"], followers=["pixie"])
    game = table(
        mover,
        guardian("dwarf", spell, power=power),
        other,
        sets=ALL_SETS,
        board={PLAINS: ["giant"]},
        dice=[5, 1, 1, 6],
    )
    game.answer("cast:random:elf")
    while (decision := game.decision) and game.state.turn.seat == 0:
        if decision.seat == 1 and decision.occasion.moment == moment:
            return game
        game.answer(next(key for key in (PLAINS, "explore", "pass") if key in game.options))
    return None


@pytest.mark.rule("D-17", "D-45")
@pytest.mark.parametrize(
    ("spell", "moment"), [pair for pair in TIMELY if pair[0] not in ("disguise", "rust")]
)
def test_every_spell_is_cast_at_each_moment_that_it_lists_if_it_is_paid_for(table, spell, moment):
    assert not reach_moment(table, spell, moment, power=3)
    game = reach_moment(table, spell, moment)
    casts = [option for option in game.decision.options if option.verb is Verb.CAST]
    assert casts
    for seed, option in enumerate(casts[:: max(1, len(casts) // 2)]):
        game = reach_moment(table, spell, moment).answer(option.key)
        assert god(game, 1).power == (0 if spell == "nullify" else 2)
        turn = game.state.turn
        play_randomly(game.engine, Chance.seeded(seed), lambda g=game, t=turn: g.state.turn is t)


@pytest.mark.rule("D-17", "D-45")
@pytest.mark.parametrize("space", [FIELDS, STREET])
def test_a_move_is_altered_through_the_mover_alone(drawn, space):
    game = drawn(elf(at=space), destroyer("fleet_foot"), dwarf(), begin="move", dice=[2])
    assert keys(game, "cast") == ["cast:fleet_foot:elf"]


@pytest.mark.rule("D-17", "D-45")
@pytest.mark.parametrize("spell", ["disguise", "rust"])
def test_a_spell_for_one_kind_of_fight_is_cast_in_it(drawn, spell):
    wanted = elf(at=STREET, statuses=["warrant"])
    armed = dwarf(at=STREET, objects=["sword"])
    game = drawn(wanted, guardian("elf", spell), armed, top={"city": ["watch_patrol"]})
    game.answer("explore" if spell == "disguise" else "attack:dwarf")
    assert game.decision.occasion.moment == "before_fight_roll"
    game.answer(f"cast:{spell}:elf")
    assert game.discards("spell") == [spell]


@pytest.mark.rule("D-45")
@pytest.mark.parametrize("moment", ["card_drawn", "after_fight_roll"])
def test_a_modded_spell_is_cast_at_the_other_moments(drawn, modded, moment):
    luck = '[card.luck]\nname = "Luck"\ntype = "spell"\ndeck = "spell"\n'
    luck += f'cast = [{{ action = "Cast", at = "{moment}", effects = [{{ do="gain", gold=3 }}] }}]'
    seats = dwarf(at=FIELDS), destroyer("luck")
    game = drawn(*seats, mods=modded("cards", luck), top=["wolf"])
    assert game.answer("cast:luck:dwarf").dwarf.gold == 4


@pytest.mark.rule("D-45")
def test_it_casts_only_as_its_vessel_could_and_in_seat_order(drawn):
    seats = (
        troll(at=FIELDS),
        elf(spells=["hex"]),
        destroyer("psionic_blast"),
        dwarf(spells=["random"]),
    )
    game = drawn(*seats, top=["giant"], dice=[1, 1])
    assert game.decision.seat == 1
    game.answer("pass")
    assert (game.decision.seat, keys(game, "cast")) == (2, ["cast:psionic_blast:troll"])
    game.answer("cast:psionic_blast:troll")
    assert game.decision.seat == 3
    assert game.answer("pass", "pass").troll.trophies == ["giant"]


@pytest.mark.rule("L-17")
def test_a_patron_cannot_save_a_servant_in_a_den(drawn):
    game = drawn(elf(at=DEN), guardian("elf", "preservation"), dwarf(), dice=[1, 1, 6, 1, 6])
    while game.decision and game.state.turn.seat == 0:
        assert game.decision.seat == 0
        game.answer(game.choices[0])
    assert game.elf.lives < 4


@pytest.mark.rule("D-46", "D-28")
def test_its_spell_can_be_countered_by_the_vessel_or_another_divinity(drawn):
    seats = destroyer("random"), elf(spells=["counterspell"]), guardian("elf", "counterspell")
    for answers in (["cast:counterspell"], ["pass", "cast:counterspell:elf", "pass"]):
        game = drawn(*seats).answer("cast:random:elf:elf", *answers)
        assert (game.rolls, god(game).power) == ([], 2)
        assert game.happened(events.SpellCountered) == [events.SpellCountered("random#1")]


@pytest.mark.rule("D-46", "D-17")
def test_spell_turning_sends_it_back_on_the_vessel_or_cancels_it(drawn):
    seats = destroyer("random"), elf(spells=["spell_turning"]), troll()
    game = drawn(*seats, dice=[6]).answer("cast:random:troll:elf", "cast:spell_turning")
    assert (game.elf.lives, game.troll.lives) == (4, 5)
    game = drawn(*seats, dice=[6]).answer("cast:random:elf:elf", "cast:spell_turning")
    assert (game.elf.lives, game.rolls) == (4, [])


@pytest.mark.rule("L-17")
def test_no_divinity_counters_a_spell_that_is_cast_in_a_den(drawn):
    game = drawn(
        elf(at=DEN, spells=["psionic_blast"]), destroyer("counterspell"), troll(), dice=[1, 6, 1]
    )
    game.answer("cast:psionic_blast")
    assert game.discards("spell") == ["psionic_blast"]
