"""Secrets, resuming, looking ahead, odds and luck."""

from collections import Counter
from itertools import product

import pytest
from msgspec.structs import replace

from game.rules import events, odds
from game.rules.chance import Chance
from game.rules.engine import Engine, IllegalAnswer
from game.rules.events import Outcome
from game.rules.fights.creatures import as_foes, creature_fight
from game.rules.fights.duels import duel
from game.rules.invariants import state_faults
from game.rules.terms import HIDDEN, Stat
from game.rules.view import freeze
from game.rules.wording import rules_text
from tests.table import content, elf, monk, prophetess, thief, troll, warrior

HILLS = "main/hills_1"


@pytest.mark.rule("B-03")
def test_a_spell_gained_shows_only_to_those_who_may_see_it(landed):
    top = {"adventure": ["book_of_spells"], "spell": ["teleport"]}
    (gained,) = landed(thief(at=HILLS), troll(), prophetess(), top=top).happened(
        events.SpellGained
    )[:1]
    seen = [gained.seen_by(seat).card for seat in (0, 1, 2, None)]
    assert seen == ["teleport#1", HIDDEN, "teleport#1", HIDDEN]


@pytest.mark.rule("B-03")
def test_spells_divined_show_only_to_the_diviner_and_their_owner(table):
    game = table(thief(spells=["divination"]), elf(spells=["teleport"]), troll())
    (shown,) = game.answer("cast:divination").happened(events.SpellsSeen)
    seen = [shown.seen_by(seat).cards for seat in (0, 1, 2, None)]
    assert seen == [("teleport#1",), ("teleport#1",), (HIDDEN,), (HIDDEN,)]


@pytest.mark.parametrize(("key", "reason"), [("choose:doctor", "barred"), ("fly", "no answer")])
def test_an_illegal_answer_is_refused_and_the_question_stands(landed, key, reason):
    game = landed(thief())
    with pytest.raises(IllegalAnswer, match=reason):
        game.engine.answer(key)
    assert game.engine.position().answers == ()
    assert game.decision.question == "choice"


@pytest.mark.parametrize(
    ("change", "lost", "question"),
    [('name = "Cur"', 0, "turn_end"), ("strength = 1", 1, "take")],
)
def test_a_changed_rule_resumes_at_the_last_match(table, modded, change, lost, question):
    game = table(thief(), board={"main/fields_1": ["wolf", "ring"]}, dice=[1, 6, 1])
    game.answer("main/fields_1", "take:ring")
    changed = content(("base",), modded("cards", f"[card.wolf]\n{change}")).catalogue
    engine, missing = Engine.resume(changed, game.engine.position())
    engine.advance()
    assert (missing, engine.decision.question) == (lost, question)
    assert engine.game.mortal(0).space == "main/fields_1"


def divined(table, secret, seed):
    """The Thief has seen the Elf's Teleport, but not the Spell that she gained afterwards."""
    game = table(
        thief(spells=["divination"]),
        elf(at="main/hills_1", spells=["teleport"]),
        top={"adventure": ["healer", "book_of_spells"], "spell": [secret]},
        dice=[1, 1, 2],
        seed=seed,
    )
    return game.answer("cast:divination", "main/fields_1", "pass", "main/plains_1").go_on()


def test_an_imagined_game_keeps_all_that_the_seat_knows(table):
    true = divined(table, "counterspell", 1).engine
    before = freeze(true.game.state)
    dreams = [true.imagine(0, seed) for seed in range(8)]
    assert true.view(0).mortal(1).spells == ["teleport#1", HIDDEN]
    for dream in dreams:
        assert freeze(dream.view(0).state) == freeze(true.view(0).state)
        assert (dream.decision, state_faults(dream.game)) == (true.decision, [])
    assert len({dream.game.mortal(1).spells[1] for dream in dreams}) > 3
    assert freeze(true.game.state) == before


def test_an_imagined_game_depends_on_nothing_hidden(table):
    dreams = [
        divined(table, secret, seed).engine.imagine(0, 7)
        for secret, seed in [("counterspell", 1), ("preservation", 2)]
    ]
    futures = []
    for dream in dreams:
        future = [freeze(dream.game.state), list(dream.turn_events), dream.position()]
        for _ in range(30):
            dream.answer(dream.decision.options[0].key)
            future += [dream.advance(), dream.position()]
        futures.append(future)
    assert futures[0] == futures[1]


def all_outcomes(game, answer, dice):
    """The share of each Outcome when the open Decision is so answered, over every roll."""
    tally, lives_kept = Counter(), 0
    for roll in product(range(1, 7), repeat=dice):
        engine, _ = Engine.resume(game.game.catalogue, game.engine.position())
        engine.advance()
        engine.game.state.dice = list(roll)
        hero = engine.game.mortal(0)
        engine.answer(answer)
        happened = engine.advance(1)
        tally[next(e.outcome for e in happened if isinstance(e, events.FightDecided))] += 1
        lives_kept += hero.lives == 4
    shares = [
        tally[outcome] / 6**dice for outcome in (Outcome.WON, Outcome.STAND_OFF, Outcome.LOST)
    ]
    return shares, lives_kept / 6**dice


@pytest.mark.parametrize(
    ("hero", "foes", "dice"),
    [
        (thief(at=HILLS, objects=["shield", "sword"]), ["ogre"], 3),
        (warrior(at="main/runes_2", objects=["sword", "axe"]), ["wolf", "bear"], 3),
        (monk(at=HILLS, objects=["holy_lance", "armour"]), ["dragon"], 2),
        (elf(at="main/cursed_glade", objects=["ring", "armour"]), ["wraith"], 2),
    ],
)
def test_the_odds_against_creatures_are_the_engines(landed, hero, foes, dice):
    game = landed(hero, troll(at=hero["at"]), board={hero["at"]: foes})
    mortal, enemies = game.game.mortal(0), as_foes(game.game, game.game.cards_on(hero["at"]))
    chances = odds.creature_odds(game.game, mortal, enemies)
    saved = odds.save_chance(game.game, creature_fight(game.game, mortal, enemies), mortal)
    shares, unhurt = all_outcomes(game, "explore", dice)
    assert list(chances) == pytest.approx(shares)
    assert 1 - chances.lose * (1 - saved) == pytest.approx(unhurt)


def test_the_odds_of_a_duel_are_the_engines(landed):
    game = landed(troll(at=HILLS), warrior(at=HILLS, objects=["sword"]))
    first, second = game.game.mortals()
    chances = odds.fight_odds(game.game, duel(first, second, Stat.STRENGTH), first, second)
    assert list(chances) == pytest.approx(all_outcomes(game, "attack:warrior", 3)[0])


@pytest.mark.parametrize(
    ("dice", "value", "chance"), [(1, 2, 2 / 6), (2, 7, 21 / 36), (3, 10, 0.5)]
)
def test_the_odds_of_a_test(dice, value, chance):
    assert odds.at_most(dice, value) == pytest.approx(chance)


def test_luck_is_splitmix64():
    assert Chance.seeded(0).next() == 0xE220A8397B1DCDAF
    chance = Chance.seeded(1234567)
    assert [chance.next() for _ in range(3)] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
    ]


def test_dice_and_shuffles_are_fair():
    chance = Chance.seeded(1)
    faces, orders = Counter(chance.die() for _ in range(6000)), Counter()
    for _ in range(6000):
        items = [1, 2, 3]
        chance.shuffle(items)
        orders[tuple(items)] += 1
    assert (sorted(faces), len(orders)) == ([1, 2, 3, 4, 5, 6], 6)
    assert all(900 < count < 1100 for count in [*faces.values(), *orders.values()])


def test_a_trigger_that_sets_itself_off_still_ends(landed, modded):
    mods = modded(
        "cards",
        """
        [[card.ring.traits]]
        on = "life_about_to_be_lost"
        when = { alignment = "neutral" }
        effects = [{ do = "gain", lives = 1 }, { do = "lose", lives = 1 }]
        """,
    )
    game = landed(thief(at="main/desert_1", objects=["ring"]), mods=mods)
    assert (game.thief.lives, game.decision.question) == (3, "turn_end")


def test_a_card_with_no_text_is_described_in_english():
    catalogue = content().catalogue
    text = rules_text(catalogue, replace(catalogue.cards["mercenary"], text=""))
    assert "at any time in your turn, before your encounter or before the dice in a fight" in text
    assert "for 1 Gold, 1 use a turn" in text
