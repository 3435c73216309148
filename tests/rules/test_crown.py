import pytest

from game.rules import events
from tests.table import elf, ghoul, thief, troll

CROWN = "main/crown_of_command"
COMMAND = "cast:printed:command_spell"


@pytest.mark.rule("B-57", "BS-33")
def test_the_crown_is_encountered_on_arrival_and_in_every_turn_after(table):
    game = table(troll(at="main/valley_of_fire"), thief(missed_turns=2), dice=[4, 4])
    assert game.answer(CROWN).thief.lives == 3
    game.next_turn().next_turn()
    assert (game.troll.space, game.thief.lives) == (CROWN, 2)


@pytest.mark.rule("B-58", "R-14")
@pytest.mark.parametrize(("die", "lives"), [(1, 4), (2, 4), (3, 4), (4, 3), (5, 3), (6, 3)])
def test_the_command_spell_must_be_cast_and_needs_no_craft(table, die, lives):
    game = table(troll(at=CROWN), thief(objects=["armour"]), elf(), dice=[die, 6])
    assert game.options == [f"{COMMAND}:elf", f"{COMMAND}:thief"]
    game.answer(f"{COMMAND}:thief")
    assert (game.thief.lives, game.elf.lives, game.troll.spells) == (lives, 4, [])


@pytest.mark.rule("B-58", "B-60")
def test_the_victim_is_asked_before_the_die_and_may_give_up(table):
    game = table(troll(at=CROWN), thief(spells=["counterspell"]))
    assert (game.decision.occasion.moment, game.rolls) == ("spell_cast", [])
    assert game.answer("resign").state.winners == [0]


@pytest.mark.rule("B-59")
def test_rivals_on_the_crown_must_fight_and_nobody_commands(table):
    game = table(thief(at=CROWN), troll(at=CROWN), elf(at=CROWN), ghoul(), dice=[1, 1])
    assert game.options == ["attack:elf", "attack:troll"]
    game.answer("attack:elf")
    assert (game.happened(events.SpellCast), game.state.turn.seat) == ([], 1)


@pytest.mark.rule("B-59")
@pytest.mark.parametrize("attack", ["attack", "psychic"])
def test_no_fight_on_the_crown_gives_a_life(table, attack):
    game = table(ghoul(at=CROWN, objects=["runesword"]), thief(at=CROWN), dice=[6, 1])
    game.answer(f"{attack}:thief", "take:life")
    assert (game.ghoul.lives, game.thief.lives) == (4, 3)


@pytest.mark.rule("R-37")
def test_what_lies_on_the_crown_may_be_taken_before_casting(table):
    game = table(troll(at=CROWN), thief(), board={CROWN: ["ring"]}, dice=[4])
    assert game.thief.lives == 4
    assert game.answer("take:ring").thief.lives == 3


@pytest.mark.rule("B-62")
@pytest.mark.parametrize(
    ("named", "card", "lives"),
    [(18, "angel", 3), (18, "healer", 4), (19, "angel", 2), (19, "healer", 2)],
)
@pytest.mark.parametrize("answer", ["cast:counterspell", "pass"])
def test_the_twentieth_naming_ends_all_healing_even_if_it_fails(table, named, lives, card, answer):
    victim = elf(at="main/city", lives=2, spells=["counterspell"], marks={"commanded": named})
    game = table(troll(at=CROWN), victim, top=[card], dice=[1, 1])
    game.answer(answer, "main/fields_1")
    assert game.elf.lives == lives
