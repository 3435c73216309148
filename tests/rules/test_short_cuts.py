"""What the rules skip for speed changes no game, no Option and no warning."""

from enum import StrEnum

import pytest

from game.cli.trial import Plan
from game.rules.game import Context, Game
from game.rules.terms import Moment
from game.rules.vocabulary import ANY_LIVES, Effect, parts
from game.session.session import Session
from tests.table import content, troll, warrior

EVERY_SET = ("base", "city", "lair", "heroes")
MORTALS = ("random",) * 4
TABLES = {
    "classic": (MORTALS, ()),
    "divine": ((*MORTALS, "guardian:random", "destroyer:random"), ()),
    "house rules": (MORTALS, ("ending=hidden", "oversize_limit", "death=inherit")),
}


def begin(name, seed):
    seats, options = TABLES[name]
    return Session.start(content(EVERY_SET, (), options), Plan(seats).places, seed)


def asked(session, rounds):
    """Each Decision as it stood, with its barred options and warnings."""
    return [repr(decision) for decision, _ in session.play_out(rounds)]


@pytest.mark.parametrize("name", TABLES)
def test_a_game_is_the_same_when_every_question_is_looked_into(name, monkeypatch):
    quick = begin(name, 3)
    decisions = asked(quick, 60)
    assert any("last Life" in decision for decision in decisions)
    monkeypatch.setattr(Game, "attune", lambda game, mortal: None)
    thorough = begin(name, 3)
    assert asked(thorough, 60) == decisions
    assert thorough.journal == quick.journal
    assert all("anything" in mortal.ears for mortal in thorough.engine.game.mortals())


@pytest.mark.parametrize("rounds", [1, 12, 30])
def test_playing_out_ends_where_single_steps_do(rounds):
    """In 30 rounds a Snapshot is taken on the way. In fewer, the position comes from the first."""
    quick, slow = begin("classic", 5), begin("classic", 5)
    asked(quick, rounds)
    slow.advance(rounds)
    while slow.decision and slow.round <= rounds:
        slow.answer(slow.computer_choice(slow.decision).key)
        slow.advance(rounds)
    assert (quick.journal, quick.answers) == (slow.journal, slow.answers)
    assert quick.engine.position() == slow.engine.position()
    assert quick.engine.position().start.round == rounds + 1


def test_a_position_can_be_had_in_the_middle_of_playing_out():
    eager, late = begin("divine", 2), begin("divine", 2)
    positions = [eager.engine.position() for _ in eager.play_out(8)]
    for number, _ in enumerate(late.play_out(8)):
        if number > len(positions) - 9:
            assert late.engine.position() == positions[number]


def test_no_effect_risks_more_lives_than_its_peril(table):
    game = table(warrior(at="city/town_square", statuses=["warrant"]), troll(), sets=EVERY_SET).game
    things = (*game.catalogue.things.values(), *game.catalogue.routines.values())
    effects = [part for part in parts(things) if isinstance(part, Effect)]
    tight = set()
    for mortal in game.mortals():
        for effect in (effect for effect in effects if effect.peril < ANY_LIVES):
            lives = effect.lives_at_risk(game, Context.of(mortal, mortal.space))
            assert lives <= effect.peril, effect
            tight |= {effect.word} if 0 < lives == effect.peril else set()
    assert {"lose", "drain", "fight", "ordeal", "roll", "test", "if", "each", "choose"} <= tight


OMENS = """
[card.omen]
name = "Omen"
type = "event"
deck = "adventure"
on_meet = [%s]

[status.uneasy]
name = "Uneasy"
tags = ["mood"]

[rule.hush_money]
name = "Hush money"
traits = [{ on = "after_visit", when = { %s }, effects = [{ do = "gain", gold = 5 }] }]
"""


@pytest.mark.parametrize(
    ("effect", "condition"),
    [
        ('{ do = "mark", name = "seen" }', "marked = { seen = 1 }"),
        ('{ do = "mark", name = "seen", game = true }', "marked = { seen = 1 }"),
        ('{ do = "mark", name = "seen {space}" }', 'marked = { "seen {space}" = 1 }'),
        ('{ do = "nothing" }', "marked = { seen = 0 }"),
        ('{ do = "status", name = "uneasy" }', 'status = "mood"'),
        ('{ do = "status", name = "uneasy", on = "region" }', 'status = "uneasy"'),
    ],
)
def test_a_rule_holds_as_soon_as_what_it_waits_for_is_gained(table, modded, effect, condition):
    mods = modded("cards", OMENS % (effect, condition))
    game = table(warrior(at="main/plains_1"), troll(), mods=mods, top=["omen"], begin="encounter")
    assert game.warrior.gold == 6


def test_enums_still_answer_for_their_members_alone():
    class Awkward(StrEnum):
        name = "a"
        value = "b"

    assert (Awkward.name, Awkward.value, Moment.LANDED) == ("a", "b", "landed")
    assert not hasattr(Moment, "SUPPER")
