"""A Prospect's figures, against what the whole engine does with every fall of the dice."""

from collections import Counter
from itertools import product

import pytest

from game.rules import events
from game.rules.divine.fates import Fate, Lot
from game.rules.divine.prospects import prospect
from game.rules.divine.terms import DivineQuestion
from game.rules.effects.dice import RollOn
from game.rules.engine import Engine, find_option
from game.rules.fights.creatures import as_foes
from game.rules.flow import Decision, Question, Roll
from game.rules.odds import creature_odds
from game.rules.view import freeze, thaw
from game.rules.vocabulary import parts
from game.ui.table.portents import portent, portent_text
from tests.table import Table, content, priest, thief, troll, warrior, wizard

SETS = ("base", "city", "lair")
CATALOGUE = content(SETS).catalogue
HILLS = "main/hills_1"
MORTALS = [(troll, {"objects": ["helmet"], "gold": 0}), (priest, {"lives": 1})]
CARDS = [
    card.id
    for card in CATALOGUE.cards.values()
    if card.deck in ("adventure", "city", "lair")
    and not card.home
    and (card.is_enemy or any(isinstance(part, RollOn) for part in parts(card.on_meet)))
]


def holding(card, *mortals, **scenario):
    """At the Destroyer's choice of play, with any first part of the card's cost paid."""
    god = {"role": "destroyer", "power": 6, "hand": [card]}
    game = Table(god, *mortals, sets=SETS, begin="encounter", **scenario)
    if any(key.startswith("summon") for key in game.options):
        state = thaw(game.laid_out)
        divinity = state.seats[0].divinity
        face = CATALOGUE.cards[card]
        divinity.paid[divinity.cards[0]] = max(face.strength, face.craft, 7) * face.bouts - 1
        game.begin_again(state)
    return game


def open_space(deck):
    spaces = CATALOGUE.spaces.values()
    return next(s.id for s in spaces if s.kind.draw == 1 and s.kind.deck == deck)


def played_out(game, key, dice=()):
    """Each chance and its Events, up to a move, a real choice or the Destroyer's next play."""
    state = game.engine.position().start
    state.dice = list(dice)
    engine, happened = Engine(CATALOGUE, state), []
    engine.advance()
    engine.answer(key)
    while step := engine.step():
        if isinstance(step, Roll) and not state.dice:
            for more in product(range(1, 7), repeat=step.dice):
                yield from played_out(game, key, dice + more)
            return
        if isinstance(step, Decision) and step.question in (Question.FIGHT, Question.MOMENT):
            engine.answer("pass")
        elif isinstance(step, Decision | events.Moved | events.TurnBegan | events.Drew):
            break
        else:
            happened.append(step)
    yield 6 ** -len(dice), happened


def tally(happened):
    kinds = {type(event) for event in happened}
    if events.Died in kinds:
        return [(Lot.DIES, "", 0)]
    net = Counter()
    for event in happened:
        if isinstance(event, events.Changed):
            net[event.stat] += event.by
    found = [(Lot.GAINS if by > 0 else Lot.LOSES, stat, abs(by)) for stat, by in net.items() if by]
    found += [(Lot.TOAD, "", 0)] * (events.Toaded in kinds)
    trophy = any(isinstance(event, events.Slew) and event.trophy for event in happened)
    return found + [(Lot.TROPHY, "", 0)] * trophy


@pytest.mark.parametrize("card", CARDS)
def test_the_figures_are_the_engines_own(card):
    face = CATALOGUE.cards[card]
    for plan, kit in MORTALS if face.bouts == 1 else [(troll, {"lives": 1})]:
        mortal = plan(at=open_space(face.deck), **kit)
        game = holding(card, mortal)
        assert game.decision.question is DivineQuestion.PLAY
        option = find_option(game.decision, f"play:{card}:{mortal['character']}")
        found = prospect(game.engine.view(0), option)
        if face.bouts > 1:  # too many throws to play out, so it is reckoned from one bout
            bout = creature_odds(game.game, game.game.mortal(1), as_foes(game.game, [option.card]))
            lost = sum(bout.win**won * bout.lose for won in range(face.bouts))
            assert found.fates[Fate(Lot.DIES, 1)] == pytest.approx(lost)
            continue
        true = Counter()
        for chance, happened in played_out(game, option.key):
            true.update(dict.fromkeys(tally(happened), chance))
        counted = (Lot.DIES, Lot.GAINS, Lot.LOSES, Lot.TOAD, Lot.TROPHY)
        ours = {(f.lot, f.what, f.number): c for f, c in found.fates.items() if f.lot in counted}
        assert ours == pytest.approx(dict(true))


def told(game, key):
    view, option = game.engine.view(0), find_option(game.decision, key)
    before = freeze(view.state)
    words = portent(view, option), portent_text(view, option)
    assert freeze(view.state) == before
    return words


@pytest.mark.parametrize(
    ("card", "mortal", "words"),
    [
        ("giant", wizard(), "loses a Life 92%"),
        ("giant", wizard(lives=1), "dies 92%"),
        ("giant", wizard(objects=["helmet"]), "loses a Life 76%"),
        ("wolf", troll(), "gains a trophy 92%"),
        ("imp", troll(), "is teleported"),
        ("witch", troll(), "Toad 17%"),
        ("found_sword", troll(), "gains the Sword"),
        ("holy_grail", troll(alignment="evil"), "can't use it"),
    ],
)
def test_a_label(card, mortal, words):
    game = holding(card, mortal | {"at": HILLS})
    assert told(game, f"play:{card}:{mortal['character']}")[0] == words


def test_enemies_that_lie_there_join_in_and_every_mortal_is_told_of():
    game = holding("wolf", troll(at=HILLS), thief(), board={HILLS: ["bear"]})
    label, text = told(game, "play:wolf:troll")
    assert label == "gains a trophy 58%"
    assert text.startswith("It is joined by the Bear.")
    assert told(game, f"place:wolf:{HILLS}")[1].splitlines()[1:] == [
        "Troll: gains a trophy 58%.",
        "Thief: loses a Life 72%.",
    ]


def test_a_hidden_spell_is_never_named_and_changes_no_figure():
    tips = {
        told(holding("giant", warrior(at=HILLS, spells=[spell], gained_craft=2)), key)
        for spell in ("psionic_blast", "invisibility")
        for key in ["play:giant:warrior"]
    }
    ((_, text),) = tips
    assert text.endswith("A Spell could change this.")
