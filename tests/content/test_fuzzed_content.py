"""Whatever a modder writes is either refused with a message, or plays."""

import tomllib
from random import Random

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from game.content.loader import load_content
from game.content.problems import BadFile
from game.content.scenarios import read_scenario
from game.rules import registry
from game.rules.engine import Engine
from game.rules.invariants import state_faults
from game.rules.terms import Target
from game.rules.wording import rules_text
from tests.content import samples
from tests.content.modding import BOG_LURKER, write_mod
from tests.table import content

TURNS = 8
STEPS_PER_TURN = 3000

effects = st.lists(
    st.sampled_from([samples.effect(w) for w in samples.EFFECTS]), min_size=1, max_size=3
).map(lambda items: f"[{', '.join(items)}]")
whens = st.sampled_from(["{}"] * 9 + [samples.condition(word) for word in samples.CONDITIONS])
moments = st.sampled_from(registry.MOMENTS)
queries = st.sampled_from(registry.QUERIES)
actions = st.builds(
    '{{ action = "Act", at = "{}", target = "{}", per_turn = 2, effects = {} }}'.format,
    moments,
    st.sampled_from(list(Target)),
    effects,
)
traits = st.one_of(
    actions,
    st.builds('{{ on = "{}", when = {}, effects = {} }}'.format, moments, whens, effects),
    st.builds('{{ grant = "{}", when = {} }}'.format, queries, whens),
    st.builds(
        '{{ modify = "{}", by = {}, when = {} }}'.format,
        queries,
        st.sampled_from(["-9", "3", '"craft"', '"card_strength"']),
        whens,
    ),
)
bodies = st.one_of(
    st.builds(
        'type = "{}"\nstrength = 2\n{} = {}'.format,
        st.sampled_from(["event", "stranger", "place", "monster"]),
        st.sampled_from(["on_draw", "on_meet"]),
        effects,
    ),
    st.builds(
        'type = "animal"\nstrength = 3\n{} = {}'.format,
        st.sampled_from(["on_win", "on_loss"]),
        effects,
    ),
    st.builds('type = "follower"\non_take = {}'.format, effects),
)
junk = st.sampled_from(
    [
        "0",
        "-1",
        "99",
        "1.5",
        "nan",
        "true",
        '""',
        '"hex"',
        '"dragon"',
        '"toad"',
        '"main/crypt"',
        '"end"',
        "[]",
        "[[1]]",
        "{}",
        '["raft", "raft"]',
        "1979-05-27",
    ]
)

SCENARIO = """
begin = "encounter"
dice = [1, 6]
board = { "main/oasis" = ["wolf"] }
gold = { "main/oasis" = 2 }
[[seats]]
character = "wizard"
at = "main/ruins"
lives = 3
gold = 2
alignment = "neutral"
objects = ["sword"]
followers = ["guide"]
spells = ["random"]
trophies = ["dragon"]
statuses = []
toad_turns = 0
missed_turns = 0
[[seats]]
character = "thief"
at = "main/tavern"
"""

fuzz = settings(max_examples=15, phases=[Phase.generate], suppress_health_check=list(HealthCheck))


def mutated(text, line, value):
    lines = text.splitlines()
    fields = [number for number, words in enumerate(lines) if " = " in words]
    number = fields[line % len(fields)]
    lines[number] = f"{lines[number].partition(' = ')[0]} = {value}"
    return "\n".join(lines)


def play(laid, seed):
    """Some turns at random, none of which may go on for ever."""
    engine, luck = Engine(laid.content.catalogue, laid.state), Random(seed)
    for _ in range(TURNS):
        turn = laid.state.turn
        for _ in range(STEPS_PER_TURN):
            if engine.step() is None or laid.state.turn is not turn:
                break
            if engine.decision:
                assert state_faults(engine.game) == []
                engine.answer(luck.choice(engine.decision.options).key)
        else:
            pytest.fail("a turn never ends")


def load_and_play(folder, cards, scenario):
    try:
        loaded = load_content(["base"], [write_mod(folder, cards)])
        tables = [read_scenario({**scenario, "seed": seed}, loaded, "trial") for seed in range(4)]
    except BadFile as error:
        named = [problem.file for problem in error.problems]
    else:
        for thing in loaded.catalogue.things.values():
            rules_text(loaded.catalogue, thing)
        for seed, laid in enumerate(tables):
            play(laid, seed)
        return
    assert set(named) <= {str(folder / "cards" / "mine.toml"), "trial"}


@fuzz
@given(body=bodies, trait=traits, cast=actions)
def test_any_mix_of_the_vocabulary_is_refused_or_plays(tmp_path, body, trait, cast):
    cards = f"""{samples.ALMS}
[card.oddity]
name = "Oddity"
deck = "adventure"
copies = 60
{body}
[card.guide]
traits = [{trait}]
[card.random]
cast = [{cast}]
"""
    load_and_play(tmp_path / "mine", cards, tomllib.loads(SCENARIO))


@fuzz
@given(line=st.integers(0, 20), value=junk)
def test_a_mutated_card_is_refused_or_plays(tmp_path, line, value):
    scenario = {**tomllib.loads(SCENARIO), "top": {"adventure": ["bog_lurker"]}}
    load_and_play(tmp_path / "mine", mutated(BOG_LURKER, line, value), scenario)


@settings(fuzz, max_examples=200)
@given(line=st.integers(0, 20), value=junk)
def test_a_mutated_scenario_is_refused_or_plays(line, value):
    try:
        laid = read_scenario(tomllib.loads(mutated(SCENARIO, line, value)), content(), "trial")
    except BadFile:
        return
    play(laid, line)
