"""A card played on a Mortal, who meets it outside their turn."""

import pytest

from game.rules import events
from game.rules.city.law import WatchDrawn
from game.rules.flow import Question
from tests.rules.divine.heavens import (
    BANK,
    DEN,
    DONJON,
    FIELDS,
    PLAINS,
    STREET,
    TUNNEL,
    destroyer,
    god,
    guardian,
    keys,
)
from tests.table import dwarf, elf, hobbit, ninja, prophetess, seat, troll

WIN, LOSS = [6, 1], [1, 6]


@pytest.mark.rule("D-18", "D-36")
def test_the_mortal_fights_with_their_own_means_and_keeps_the_trophy(drawn):
    victim = dwarf(at=FIELDS, objects=["potion_of_strength"], spells=["psionic_blast"])
    game = drawn(destroyer("giant"), victim, dice=[1, 1]).answer("play:giant:dwarf")
    assert game.decision.seat == 1
    game.answer("cast:psionic_blast", *keys(game, "use"))
    assert (game.dwarf.trophies, game.rolls[0].seat) == (["giant"], 1)
    assert game.dwarf.statuses == []


@pytest.mark.rule("D-36")
def test_a_gift_is_taken_within_the_usual_limit_or_lies_there(drawn):
    game = drawn(guardian("dwarf", "found_sword"), dwarf(at=FIELDS))
    assert game.answer("play:found_sword:dwarf", "take:found_sword").dwarf.objects == [
        "found_sword"
    ]
    game = drawn(guardian("dwarf", "found_sword"), dwarf(at=FIELDS))
    assert game.answer("play:found_sword:dwarf", "pass").on(FIELDS) == ["found_sword"]
    laden = dwarf(at=FIELDS, objects=["axe", "helmet", "shield", "armour"])
    game = drawn(guardian("dwarf", "found_sword"), laden).answer("play:found_sword:dwarf")
    while game.decision:
        game.answer(game.choices[-1 if game.decision.question is Question.SHED else 0])
    assert (len(game.dwarf.objects), len(game.on(FIELDS))) == (4, 1)


@pytest.mark.rule("D-36")
def test_no_extra_card_is_drawn(drawn):
    seer = prophetess(at=FIELDS, objects=["orb_of_knowledge"])
    game = drawn(destroyer("angel"), seer).answer("play:angel:prophetess")
    assert (game.decision, game.happened(events.Drew), game.prophetess.lives) == (None, [], 5)


@pytest.mark.rule("D-37")
def test_nothing_else_on_the_space_is_met(drawn):
    desert = "main/desert_1"
    board = {"board": {desert: ["giant", "healer"]}, "gold": {desert: 2}}
    game = drawn(destroyer("angel"), dwarf(at=desert), troll(at=desert), **board)
    game.answer("play:angel:dwarf")
    assert (game.decision, game.rolls, game.dwarf.lives, game.dwarf.gold) == (None, [], 4, 1)


@pytest.mark.rule("D-37")
def test_a_ninja_is_not_asked_to_slip_past_a_space_that_is_not_met(drawn):
    game = drawn(destroyer("angel"), ninja(at="main/tavern")).answer("play:angel:ninja")
    assert game.decision is None


@pytest.mark.rule("D-37")
def test_the_runes_strengthen_a_played_enemy(drawn):
    game = drawn(destroyer("wolf"), dwarf(at="main/runes_1"), dice=[3, 3])
    assert game.answer("play:wolf:dwarf").dwarf.lives == 3


@pytest.mark.rule("D-37")
def test_enemies_that_lie_there_join_in_but_none_fights_twice(drawn):
    board = {FIELDS: ["giant", "wraith"]}
    game = drawn(destroyer("boar", "wolf"), dwarf(at=FIELDS), board=board, dice=[3, 1, 3, 1])
    game.answer("play:boar:dwarf")
    assert game.dwarf.lives == 3
    game.answer("play:wolf:dwarf")
    assert (game.dwarf.trophies, game.on(FIELDS)) == (["wolf"], ["giant", "wraith", "boar"])


@pytest.mark.rule("D-38")
def test_it_uses_no_turn_and_missed_turns_start_with_their_next(drawn):
    game = drawn(destroyer("storm", "wolf"), dwarf(at=FIELDS), board={FIELDS: ["healer"]}, dice=WIN)
    game.answer("play:storm:dwarf")
    assert (game.dwarf.missed_turns, game.dwarf.turns) == (1, 0)
    game.answer("play:wolf:dwarf")
    assert (game.dwarf.trophies, game.dwarf.missed_turns) == (["wolf"], 1)
    assert game.next_turn().happened(events.TurnMissed) == [events.TurnMissed(1)]


@pytest.mark.rule("D-38")
def test_a_lost_fight_ends_only_the_encounter(drawn):
    game = drawn(destroyer("wolf", "boar"), dwarf(at=FIELDS), dice=LOSS).answer("play:wolf:dwarf")
    assert (game.dwarf.lives, game.decision.seat) == (3, 0)
    assert game.answer("pass").go_on().decision.question is Question.MOVE


@pytest.mark.rule("D-38")
def test_a_raft_waits_for_their_next_move(drawn):
    game = drawn(guardian("dwarf", "found_raft"), dwarf(at=PLAINS))
    game.answer("play:found_raft:dwarf", "take:found_raft")
    assert (game.dwarf.space, game.dwarf.objects) == (PLAINS, ["found_raft"])
    assert "use:raft" in game.go_on().options


@pytest.mark.rule("D-38")
@pytest.mark.parametrize("victim", ["dwarf", "warrior_of_chaos", "centaur"])
def test_one_who_is_moved_encounters_the_new_space_and_no_character(drawn, victim):
    seats = seat(victim, at=FIELDS), elf(at="main/ruins")
    game = drawn(destroyer("imp"), *seats, top=["angel", "devil"], dice=[4])
    game.answer(f"play:imp:{victim}")
    assert [event.card for event in game.happened(events.Drew)] == ["angel#1", "devil#1"]


@pytest.mark.rule("D-38")
def test_a_move_that_ends_a_turn_brings_no_encounter(drawn):
    game = drawn(destroyer("press_gang"), dwarf(at=STREET), dice=LOSS)
    game.answer("play:press_gang:dwarf")
    assert game.decision.seat == 0
    game.answer(PLAINS)
    assert (game.dwarf.space, game.happened(events.Drew)) == (PLAINS, [])


@pytest.mark.rule("D-38")
def test_a_hobbit_cannot_hurry_on_out_of_turn(drawn):
    game = drawn(destroyer("teleport"), hobbit(at=FIELDS), top=["angel"])
    game.answer("cast:teleport:hobbit", PLAINS)
    assert (game.decision, game.discards()) == (None, ["angel"])


@pytest.mark.rule("D-38")
def test_rounds_are_counted_from_the_divinitys_seat(drawn):
    game = drawn(destroyer("blizzard"), dwarf(missed_turns=3), sets=("base",), top=["demon"])
    game.answer("play:blizzard:dwarf")
    while not game.happened(events.StatusEnded):
        if game.decision:
            game.answer("gather" if "gather" in game.options else game.options[0])
        else:
            game.next_turn()
    before = game.events[: game.events.index(game.happened(events.StatusEnded)[0])]
    began = [event for event in before if isinstance(event, events.TurnBegan)]
    assert (began[-1].seat, began[-1].round) == (0, 3)


@pytest.mark.rule("D-38", "D-34")
def test_one_who_is_sent_into_a_den_is_out_again_when_it_is_over(drawn):
    game = drawn(destroyer("plea_for_assistance"), dwarf(at=TUNNEL), dice=[1])
    game.answer("play:plea_for_assistance:dwarf", "pass", "choose:go")
    while game.decision:
        game.answer(game.choices[0])
    assert DEN in [move.path[-1] for move in game.happened(events.Moved)]
    assert (game.dwarf.space != DEN, game.dwarf.statuses) == (True, [])


@pytest.mark.rule("D-39", "CR-36")
def test_a_law_card_arrests_only_the_wanted(drawn):
    game = drawn(destroyer("watch_patrol"), dwarf(at=STREET)).answer("play:watch_patrol:dwarf")
    assert (game.rolls, game.dwarf.statuses, game.happened(WatchDrawn)) == ([], [], [])
    game = drawn(destroyer("watch_patrol"), dwarf(at=STREET, statuses=["warrant"]), dice=LOSS)
    assert game.answer("play:watch_patrol:dwarf").dwarf.space == DONJON


@pytest.mark.rule("D-39", "CR-36")
def test_a_divinitys_theft_is_nobodys_crime(drawn):
    game = drawn(destroyer("acquisition"), dwarf(at=STREET), elf(at=STREET))
    game.answer("cast:acquisition:dwarf:elf")
    assert (game.dwarf.gold, game.elf.gold) == (2, 0)
    assert game.happened(WatchDrawn) == game.happened(events.StatusBegan) == []


@pytest.mark.rule("D-39")
def test_what_the_mortal_chooses_can_be_a_crime_and_the_watch_follows_at_once(drawn):
    game = drawn(
        destroyer("tax_collector", "sewer_rats"),
        dwarf(at=STREET, gold=9),
        top={"city": ["watch_patrol"]},
        dice=LOSS,
    )
    game.answer("play:tax_collector:dwarf", "choose:refuse")
    assert (game.dwarf.space, game.decision.seat) == (DONJON, 0)


@pytest.mark.rule("D-42")
def test_a_debtor_whom_a_divinity_moves_out_is_no_toad_but_still_owes(drawn):
    game = drawn(destroyer("teleport"), dwarf(at=BANK, statuses=["loan"]), top=["angel"])
    game.answer("cast:teleport:dwarf", PLAINS)
    assert (game.dwarf.space, game.dwarf.toad_turns, game.dwarf.statuses) == (PLAINS, 0, ["loan"])


@pytest.mark.rule("D-49")
def test_a_toad_meets_a_card_as_a_toad_and_stays_a_servant(drawn):
    game = drawn(guardian("troll", "wolf"), troll(at=FIELDS, toad_turns=3), dice=[3, 3])
    game.answer("play:wolf:troll")
    assert (game.troll.lives, game.troll.toad_turns, god(game).servant) == (3, 3, 1)


@pytest.mark.rule("D-38", "D-49")
def test_one_who_is_made_a_toad_has_all_three_turns_of_it_to_come(drawn):
    game = drawn(guardian("dwarf", "witch"), dwarf(at=FIELDS), dice=[1]).answer("play:witch:dwarf")
    assert (game.dwarf.toad_turns, god(game).servant) == (3, 1)


@pytest.mark.rule("D-38")
def test_an_interlude_is_never_the_turn_that_is_missed(drawn):
    game = drawn(destroyer("imp"), troll(at=FIELDS), top=["storm", "wolf"], dice=[4, *WIN])
    game.answer("play:imp:troll")
    assert (game.troll.trophies, game.troll.missed_turns) == (["wolf"], 1)


@pytest.mark.rule("D-38")
def test_what_began_before_an_interlude_outlasts_it(drawn):
    game = drawn(destroyer("angel", "boar"), troll(at=FIELDS, statuses=["invisible"]))
    assert game.answer("play:angel:troll").troll.statuses == ["invisible"]
