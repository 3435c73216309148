import pytest

from tests.rules.divine.heavens import destroyer
from tests.rules.options.summit import CROWN, FIELDS, HILLS, rule, ruled, victims
from tests.table import dwarf, elf, thief, troll, wizard

ONE = "one_spell_at_a_time"


def ambushed(options, first, *others):
    """A Bear is about to be fought, and will win."""
    first = {**first, "at": FIELDS}
    return ruled(options, first, *others, begin="encounter", top=["bear"], dice=[1, 6])


@rule("H-01")
@pytest.mark.parametrize(
    "caster", [wizard(spells=["acquisition"]), destroyer("acquisition")], ids=["mortal", "divinity"]
)
def test_nobody_casts_an_ordinary_spell_out_of_turn(caster):
    assert ambushed("", thief(), caster, troll()).decision.seat == 1
    game = ambushed("spells_own_turn", thief(), caster, troll())
    assert (game.thief.lives, game.state.turn.seat) == (3, 1)


@rule("H-01")
@pytest.mark.parametrize(
    "caster",
    [wizard(spells=["preservation"]), destroyer("preservation")],
    ids=["mortal", "divinity"],
)
def test_a_defensive_spell_is_still_cast_at_its_moment(caster):
    game = ambushed("spells_own_turn", thief(), caster, troll())
    assert game.decision.occasion.moment == "life_about_to_be_lost"
    assert game.answer(game.options[0]).thief.lives == 4


@rule("H-01")
def test_any_spell_is_cast_in_ones_own_turn():
    game = ruled("spells_own_turn", wizard(spells=["acquisition"]), thief())
    assert "cast:acquisition:thief" in game.options
    game = ruled("spells_own_turn", destroyer("acquisition"), thief(), elf(), begin="encounter")
    assert "cast:acquisition:elf:thief" in game.options


@rule("H-02")
@pytest.mark.parametrize(("options", "again"), [("", True), (ONE, False)])
def test_all_the_free_moments_of_a_turn_count_as_one(options, again):
    caster = wizard(spells=["acquisition", "healing"], lives=2)
    game = ruled(options, caster, thief(), dice=[1]).answer("cast:acquisition:thief")
    game.go_on()
    assert game.decision.question == "move"
    assert ("cast:healing:wizard" in game.options) == again


@rule("H-02")
def test_one_spell_is_cast_each_time_that_a_moment_comes():
    caster = wizard(spells=["psionic_blast", "psionic_blast", "healing"], gained_craft=1, lives=2)
    game = ambushed(ONE, caster, troll()).answer("cast:psionic_blast")
    assert (len(game.rolls), game.wizard.spells) == (2, ["psionic_blast", "healing"])
    assert "cast:healing:wizard" in game.options
    assert ambushed("", caster, troll()).answer("cast:psionic_blast").rolls == []


@rule("H-02")
def test_each_seat_has_its_own_casting():
    caster = wizard(spells=["acquisition"])
    rivals = thief(spells=["counterspell"]), elf(spells=["counterspell"])
    game = ruled(ONE, caster, *rivals).answer("cast:acquisition:thief", "cast:counterspell")
    assert (game.decision.seat, game.options) == (2, ["cast:counterspell", "pass"])


@rule("H-02")
def test_the_command_spell_and_the_box_are_exempt():
    caster = elf(at=CROWN, spells=["healing"], lives=2)
    top = {"spell": ["light_fingers", "acquisition"], "adventure": ["wolf"]}
    game = ruled(f"{ONE} ending=pandoras_box", caster, thief(gold=5), top=top, dice=[2, 1, 4])
    game.answer("cast:healing:elf", "cast:light_fingers:thief", "cast:acquisition:thief", "pass")
    assert (game.thief.gold, game.thief.lives) == (2, 3)


@rule("H-10")
def test_a_sure_command_spell_needs_no_roll_and_has_one_victim():
    game = ruled("command_spell=sure", troll(at=CROWN), thief(), elf())
    game.answer("cast:printed:command_spell:elf")
    assert (game.thief.lives, game.elf.lives, game.rolls) == (4, 3, [])


@rule("H-10")
def test_a_sweeping_one_is_cast_at_every_rival_in_turn_order_and_each_may_counter_theirs():
    rivals = thief(spells=["counterspell"]), elf(at=HILLS), dwarf(lives=1)
    game = ruled("command_spell=sweeping", troll(at=CROWN), *rivals).answer("cast:counterspell")
    assert (victims(game), game.rolls) == ([1, 2, 3], [])
    assert (game.thief.lives, game.elf.lives, game.state.seats[3].out) == (4, 3, True)


@rule("H-10", "E-3")
def test_the_box_ends_in_the_same_command_spell():
    options = "command_spell=sweeping ending=pandoras_box"
    game = ruled(options, troll(at=CROWN), thief(), elf(), top=["wolf"], dice=[1, 1])
    assert victims(game.answer("pass")) == [1, 2]
