import pytest

from game.rules import events
from tests.table import content, elf, priest, thief, troll

DESERT, HILLS = "main/desert_1", "main/hills_1"


@pytest.mark.rule("B-54")
def test_the_dead_leave_their_belongings_and_lose_the_rest(landed):
    hero = thief(
        at=DESERT,
        lives=1,
        gold=3,
        objects=["ring"],
        followers=["guide"],
        spells=["teleport"],
        trophies=["wolf"],
    )
    game = landed(hero, troll())
    assert game.state.seats[0].mortal is None
    assert (game.on(DESERT), game.state.loose_gold) == (["ring", "guide"], {DESERT: 3})
    assert (game.discards(), game.discards("spell")) == (["wolf"], ["teleport"])


@pytest.mark.rule("B-54", "B-55", "R-39")
@pytest.mark.parametrize("seed", range(8))
def test_a_fresh_character_plays_the_seats_next_turn(landed, seed):
    victim = thief(
        lives=1, gained_strength=3, missed_turns=2, toad_turns=3, statuses=["quest_enemy"]
    )
    game = landed(troll(at=HILLS), victim, top=["pestilence"], seed=seed).go_on()
    fresh = game.game.mortal(1)
    assert fresh.character not in ("thief", "troll")
    assert fresh.space == content().catalogue.characters[fresh.character].start
    assert (fresh.lives, fresh.gold, fresh.gained_strength, fresh.statuses) == (4, 1, 0, [])
    assert (fresh.missed_turns, fresh.toad_turns, game.decision.seat) == (0, 0, 1)


@pytest.mark.rule("B-55")
@pytest.mark.parametrize("dealt", ["thief", "elf"])
def test_the_dead_character_is_dealt_only_when_there_is_no_other(landed, modded, dealt):
    others = [c for c in content().catalogue.playable if c not in ("thief", "troll", dealt)]
    mods = modded("characters", "".join(f"[character.{c}]\nremove = true\n" for c in others))
    for seed in range(12):
        game = landed(thief(at=DESERT, lives=1), troll(missed_turns=1), mods=mods, seed=seed)
        assert game.go_on().game.mortal(0).character == dealt


@pytest.mark.rule("B-56")
def test_once_the_crown_is_reached_every_death_is_final(table):
    game = table(thief(at="main/valley_of_fire"), troll(lives=1), elf(), priest(), dice=[4])
    game.answer("main/crown_of_command", "cast:printed:command_spell:troll")
    assert (game.state.seats[1].out, game.state.turn.seat) == (True, 2)


@pytest.mark.rule("B-56", "B-60")
def test_death_is_final_even_if_the_crown_is_empty_again(landed):
    game = landed(thief(at=DESERT, lives=1), troll(), crown_reached=True)
    assert game.happened(events.GameEnded) == [events.GameEnded((1,))]


@pytest.mark.rule("R-39", "B-60")
def test_a_waiting_seat_is_no_target_and_restarts_though_the_crown_is_reached(landed):
    game = landed(thief(at=DESERT, lives=1), troll(at="main/valley_of_fire"))
    game.answer("main/crown_of_command")
    assert (game.state.winners, game.happened(events.SpellCast)) == (None, [])
    assert game.go_on().game.mortal(0).lives == 4


@pytest.mark.rule("R-39")
def test_dying_ends_your_turn_and_missed_turns_pass_the_seat_by(landed):
    game = landed(
        elf(at=HILLS, lives=1), troll(), board={HILLS: ["devil", "healer"]}, top=["storm"], dice=[1]
    )
    assert (game.game.mortal(0), game.state.turn.seat) == (None, 1)
    game.answer("main/plains_4").go_on()
    assert (game.decision.seat, game.happened(events.TurnMissed)) == (0, [])


@pytest.mark.rule("B-60")
def test_a_lone_mortal_must_reach_the_crown(table):
    game = table(thief(at="main/pits", objects=["talisman"])).answer("main/valley_of_fire")
    assert game.state.winners is None
    assert game.answer("main/crown_of_command").state.winners == [0]


@pytest.mark.rule("B-61", "B-60")
def test_resigning_is_a_final_death_and_never_an_option(table):
    game = table(thief(objects=["ring"]), troll(), elf())
    assert "resign" not in game.options
    game.answer("resign")
    assert (game.state.seats[0].out, game.on("main/city")) == (True, ["ring"])
    assert game.state.winners is None
    assert game.go_on().answer("resign").state.winners == [2]


@pytest.mark.rule("B-60")
def test_with_no_mortal_left_nobody_wins(table):
    assert table(thief()).answer("resign").happened(events.GameEnded) == [events.GameEnded(())]


@pytest.mark.rule("R-38")
def test_an_effect_on_all_runs_from_its_drawer_and_outlives_them(table):
    game = table(troll(missed_turns=1), thief(lives=1), elf(), top=["pestilence"], dice=[1]).answer(
        "main/fields_1"
    )
    assert [change.seat for change in game.happened(events.Changed)] == [1, 2, 0]
    assert game.discards() == ["pestilence"]


@pytest.mark.rule("R-38")
def test_those_killed_together_leave_no_winner(landed):
    game = landed(thief(at=HILLS, lives=1), troll(lives=1), top=["pestilence"], crown_reached=True)
    assert game.state.winners == []


@pytest.mark.rule("R-40")
def test_death_comes_at_once(landed):
    game = landed(thief(at="main/chasm", lives=1, followers=["pixie"]), troll(), dice=[1, 1])
    assert (game.thief.lives, game.on("main/chasm"), len(game.rolls)) == (0, ["pixie"], 1)
