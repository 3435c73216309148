"""What cannot be seen to loop until it is played is stopped then, and named."""

import pytest

from game.content.loader import load_content
from game.content.scenarios import read_scenario
from game.rules.engine import Engine
from game.rules.events import Halted
from game.rules.invariants import state_faults
from tests.content.modding import complaint, load, write_mod

GOLD = '{ do = "gain", gold = 1 }'
LANDING = '{ on = "landed", when = { region = "outer" }, effects = { do = "teleport" } }'
RUNAWAYS = {
    "a trigger": ("sword", f"[card.sword]\ntraits = {LANDING}"),
    "a free action": (
        "sword",
        f'[card.sword]\ntraits = {{ action = "Mint", at = "own_decision", effects = {GOLD} }}',
    ),
    "two teleports": (
        "ruins",
        '[space.ruins]\ntraits = { on = "before_encounter", when = { region = "outer" }, '
        'effects = { do = "teleport", to = "main/crags" } }\n'
        '[space.crags]\ntraits = { on = "before_encounter", when = { region = "outer" }, '
        'effects = { do = "teleport", to = "main/ruins" } }',
    ),
    "a shop": (
        "wolf",
        '[card.wolf]\non_draw = { do = "shop", wares = {}, services = '
        f'[{{ label = "Mint", effects = {GOLD} }}] }}',
    ),
}


def halts(mod, swords=1):
    """Who is stopped in the first turn of a player who never passes if there is a choice."""
    troll = {"character": "troll", "at": "main/ruins", "objects": ["sword"] * swords}
    scenario = {"begin": "encounter", "top": {"adventure": ["wolf", "ape"]}}
    if "landed" in (mod / "cards/mine.toml").read_text():
        scenario = {}
    scenario["seats"] = [troll, {"character": "elf"}]
    laid = read_scenario(scenario, load_content(["base"], [mod]), "trial")
    engine, stopped = Engine(laid.content.catalogue, laid.state), []
    for _ in range(5000):
        step = engine.step()
        if laid.state.turn.seat:
            return stopped
        if isinstance(step, Halted):
            stopped.append(laid.content.catalogue.things[step.source].id)
        if engine.decision:
            assert state_faults(engine.game) == []
            keys = [option.key for option in engine.decision.options]
            engine.answer(next((key for key in keys if "mint" in key), keys[0]))
    pytest.fail("the turn never ends")


@pytest.mark.parametrize("name", RUNAWAYS)
def test_it_is_named_once_and_the_game_goes_on(tmp_path, name):
    culprit, cards = RUNAWAYS[name]
    assert halts(write_mod(tmp_path / "mine", cards)) == [culprit]


def test_many_copies_together_do_not_overflow_the_stack(tmp_path):
    cards = f"[card.sword]\ncopies = 20\nbulk = 0\ntraits = {LANDING}"
    assert set(halts(write_mod(tmp_path / "mine", cards), swords=20)) == {"sword"}


@pytest.mark.parametrize(("length", "width", "cause"), [(400, 1, "20 deep"), (9, 9, "1000 times")])
def test_routines_that_call_on_too_many_are_refused(tmp_path, length, width, cause):
    cards = f'[routine.r{length}]\nname = "Last"\neffects = {GOLD}\n'
    for number in range(length):
        calls = f'{{ do = "routine", name = "r{number + 1}" }},' * width
        cards += f'[routine.r{number}]\nname = "R"\neffects = [{calls}]\n'
    assert cause in complaint(load, write_mod(tmp_path / "mine", cards))
