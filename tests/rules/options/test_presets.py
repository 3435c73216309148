import pytest

from game.content.options import options_fault
from tests.rules.options.summit import ALL_SETS, CROWN, VALLEY, rule, ruled
from tests.table import content, thief, troll

SHARED = {"craft_trophies": "on", "command_spell": "sweeping", "death": "inherit"}
TUNED = ("trophy_price", "starting_bonus", "starting_talisman", "character_choice", "rerolls")
"""The sheet leaves these to be tuned until the games are short enough."""


def chosen(*options):
    return content(ALL_SETS, (), options).catalogue.options


@rule("H-16")
def test_classic_is_the_default_and_changes_nothing():
    assert chosen() == chosen("preset=classic")
    assert content(ALL_SETS, (), ("preset=classic",)).options == ()
    usual = "7 0 off dealt 0 off normal restart off crown_of_command"
    names = (*TUNED, *SHARED, "sudden_death", "ending")
    assert [chosen()[name] for name in names] == usual.split()


@rule("H-16")
@pytest.mark.parametrize(("preset", "more"), [("evening", {}), ("quick", {"sudden_death": "on"})])
def test_a_preset_sets_its_options_and_leaves_the_rest(preset, more):
    values = chosen(f"preset={preset}")
    changed = {name: value for name, value in values.items() if value != chosen()[name]}
    assert {"trophy_price", "starting_bonus", "rerolls"} <= set(changed)
    fixed = {name: value for name, value in changed.items() if name not in TUNED}
    assert fixed == {"preset": preset, **SHARED, **more}


@rule("H-16")
def test_a_preset_is_really_played():
    assert ruled("preset=quick", troll(at=VALLEY), thief()).answer(CROWN).state.winners == [0]


@rule("H-16")
@pytest.mark.parametrize("named", ["rerolls=0", "rerolls=5", "death=restart"])
def test_a_named_option_overrides_it_in_either_order(named):
    name, value = named.split("=")
    expected = {**chosen("preset=evening"), name: value}
    assert chosen("preset=evening", named) == chosen(named, "preset=evening") == expected


@rule("H-11")
@pytest.mark.parametrize("ending", ["crown_of_command", "demon_lord"])
def test_naming_an_ending_turns_off_a_presets_sudden_death_and_naming_both_is_refused(ending):
    named = f"ending={ending}"
    assert chosen("preset=quick", named)["sudden_death"] == "off"
    assert options_fault(content(), ["preset=quick", named]) == ""
    assert options_fault(content(), ["sudden_death=off", named]) == ""
    refusal = options_fault(content(), [named, "sudden_death"])
    assert refusal == "sudden_death and ending cannot both be named"


@pytest.mark.parametrize(
    "options",
    [
        ("preset=quick",),
        ("preset=quick", "ending=crown_of_command"),
        ("preset=evening", "rerolls=0", "ending=hidden"),
        ("sudden_death",),
    ],
)
def test_what_a_save_records_is_accepted_and_gives_the_same_rules(options):
    loaded = content(ALL_SETS, (), options)
    assert options_fault(loaded, loaded.options) == ""
    assert chosen(*loaded.options) == loaded.catalogue.options
