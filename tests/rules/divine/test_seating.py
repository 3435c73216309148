"""Setting up a game with Divinities."""

import pytest

from game.content.problems import BadFile
from game.rules import events
from game.rules.divine.events import Bonded, Declared, PowerChanged
from game.rules.engine import Engine
from game.rules.setup import new_game, seat_for, withheld
from tests.rules.divine.heavens import ALL_SETS, destroyer, guardian
from tests.table import content, dwarf, elf, warrior_of_chaos

CATALOGUE = content(ALL_SETS).catalogue
CHAOS = "warrior_of_chaos"


def seats(*names):
    """Each name is a role, a Character, or nothing for a Character that is dealt."""
    return [
        seat_for(n, f"Player {n}", *(("", name) if name in CATALOGUE.divinities else (name,)))
        for n, name in enumerate(names)
    ]


def begun(*names, first=0, dice=(), seed=1):
    state = new_game(CATALOGUE, seats(*names), seed)
    state.first_seat = state.turn.seat = first
    state.dice = list(dice)
    engine = Engine(CATALOGUE, state)
    return engine, engine.advance(0)


def offered(engine):
    return [option.key for option in engine.decision.options]


@pytest.mark.rule("D-02")
def test_a_game_needs_a_mortal():
    with pytest.raises(ValueError, match="at least one seat must be a Mortal"):
        new_game(CATALOGUE, seats("destroyer", "undeclared"), 1)
    with pytest.raises(ValueError, match="a Divinity plays no Character"):
        new_game(CATALOGUE, [seat_for(0, "Ann", "elf", "destroyer"), seat_for(1, "Bo")], 1)


@pytest.mark.rule("D-01", "D-03", "D-04", "D-21")
def test_mortals_enter_then_power_is_rolled_then_roles_are_declared_then_servants_picked():
    engine, happened = begun("undeclared", "elf", "guardian", "dwarf", first=2, dice=[5, 2])
    assert [e.seat for e in happened if isinstance(e, events.Entered)] == [3, 1]
    assert happened[-1:] == [Declared(2, "guardian")]
    assert [e for e in happened if isinstance(e, PowerChanged)] == [
        PowerChanged(2, 5),
        PowerChanged(0, 2),
    ]
    assert (engine.decision.seat, offered(engine)) == (0, ["become:destroyer", "become:guardian"])
    engine.answer("become:destroyer")
    engine.advance()
    assert (engine.decision.seat, offered(engine)) == (2, ["serve:dwarf", "serve:elf"])
    engine.answer("serve:elf")
    assert engine.advance(0) == [Bonded(2, 1)]
    gods = engine.game.divinities(0)
    assert [(g.role, g.power, g.servant, g.cards) for g in gods] == [
        ("destroyer", 2, None, []),
        ("guardian", 5, 1, []),
    ]
    assert [mortal.seat for mortal in engine.game.mortals(0)] == [1, 3]


@pytest.mark.rule("D-05", "D-22")
def test_a_servant_is_shared_only_when_every_eligible_mortal_has_a_patron():
    engine, _ = begun("guardian", "guardian", "guardian", "elf", "dwarf", CHAOS)
    assert offered(engine) == ["serve:dwarf", "serve:elf"]
    engine.answer("serve:elf")
    assert engine.advance() == [Bonded(0, 3), Bonded(1, 4)]
    assert (engine.decision.seat, offered(engine)) == (2, ["serve:dwarf", "serve:elf"])


@pytest.mark.rule("D-23")
def test_a_guardians_lone_mortal_is_never_the_warrior_of_chaos():
    assert withheld(CATALOGUE, seats("", "guardian")) == [CHAOS]
    assert withheld(CATALOGUE, seats("", "", "guardian")) == []
    with pytest.raises(ValueError, match="Warrior of Chaos can have no Patron"):
        new_game(CATALOGUE, seats(CHAOS, "guardian"), 1)

    def dealt(role):
        return {begun("", role, seed=seed)[0].game.mortal(0).character for seed in range(150)}

    assert CHAOS in dealt("destroyer")
    assert CHAOS not in dealt("guardian")


@pytest.mark.rule("D-23")
def test_an_undeclared_divinity_with_nobody_to_guard_is_a_destroyer():
    assert Declared(1, "destroyer") in begun(CHAOS, "undeclared")[1]


@pytest.mark.parametrize(
    ("plans", "complaint"),
    [
        ([destroyer()], "at least one seat must be a Mortal"),
        ([{"role": "gardian"}, elf()], "guardian"),
        ([{"role": "undeclared"}, elf()], "must be one of guardian, destroyer"),
        ([{"role": "guardian"}, elf()], 'a Guardian needs a "servant"'),
        ([destroyer() | {"servant": "elf"}, elf()], 'a Destroyer has no "servant"'),
        ([guardian("troll"), elf()], 'the Servant "troll" is not in the game'),
        ([guardian(CHAOS), warrior_of_chaos(), elf()], "can have no Patron"),
        ([destroyer(power=7), elf()], "6"),
        ([destroyer("sword"), elf()], 'no Divinity can draw "sword"'),
        ([destroyer("hex", "random"), elf()], "holds too many cards"),
        ([destroyer() | {"gold": 2}, elf()], "it is not for a Divinity"),
        ([destroyer(), dwarf(power=2)], "it is not for a Mortal"),
    ],
)
def test_a_scenarios_mistake_gets_one_clear_message(drawn, plans, complaint):
    with pytest.raises(BadFile) as caught:
        drawn(*plans)
    (problem,) = caught.value.problems
    assert complaint in problem.message


@pytest.mark.rule("D-07", "D-50")
def test_a_guardian_is_out_if_its_only_possible_servant_resigns_during_the_set_up(modded):
    gift = '{ do = "may", label = "Take a purse", effects = [{ do = "gain", gold = 1 }] }'
    mods = modded("characters", f"[character.elf]\non_start = [{gift}]")
    catalogue = content(ALL_SETS, mods).catalogue
    engine = Engine(catalogue, new_game(catalogue, seats("elf", CHAOS, "guardian", "destroyer"), 1))
    engine.advance()
    engine.answer("resign")
    engine.advance(0)
    assert [seat.out for seat in engine.game.state.seats] == [True, False, True, False]
