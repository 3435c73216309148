"""What holds in every game: checked by random play, and checked in turn by corrupting a game."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.rules.chance import Chance
from game.rules.engine import Engine
from game.rules.flow import RESIGN
from game.rules.invariants import Broken, verify
from game.rules.scenario import Scenario, SeatPlan, lay_out
from game.rules.setup import new_game
from game.rules.state import Phase, Seat
from game.rules.terms import Alignment
from game.rules.view import View
from tests.rules.city.turmoil import CITY, city_brawl, keep_the_law
from tests.table import content, elf, thief

SEEDS = st.integers(0, 2**32)
SEATS = st.integers(1, 6)
ARENA = ("main/ruins", "main/fields_2", "main/woods_4", "main/temple", "main/plain_of_peril")


def play(state, chance, decisions, resign_one_in, sets=("base",), watch=None):
    play_on(Engine(content(sets).catalogue, state), chance, decisions, resign_one_in, watch)


def play_on(engine, chance, decisions, resign_one_in, watch):
    state = engine.game.state
    for _ in range(decisions):
        engine.advance(state.round + 50)
        if not (engine.decision or engine.over):
            return
        verify(engine)
        if watch:
            watch(engine)
        if engine.over:
            assert all(not state.seats[winner].out for winner in state.winners)
            return
        options = engine.decision.options
        resigns = not chance.below(resign_one_in)
        engine.answer(RESIGN if resigns else options[chance.below(len(options))].key)


def brawl(chance, seats):
    """Frail Characters, close together and laden with Spells, so that much is cut short."""
    catalogue = content().catalogue

    def shuffled(items):
        items = list(items)
        chance.shuffle(items)
        return items

    def cards(*types):
        faces = catalogue.copies.values()
        return shuffled(f.id for f in faces if f.type in types and not (f.barred_to or f.unique))

    spells, objects, followers = cards("spell"), cards("object", "magic_object"), cards("follower")
    objects = [card for card in objects if catalogue.cards[card].bulk]
    quests = [status for status in catalogue.statuses if status.startswith("quest")]
    plans = [
        SeatPlan(
            character=character,
            at=ARENA[chance.below(2 + chance.below(4))],
            lives=1 + chance.below(2),
            gold=chance.below(3),
            gained_craft=5,
            spells=tuple(spells.pop() for _ in range(3)),
            objects=tuple(objects.pop() for _ in range(chance.below(5))),
            followers=(followers.pop(),),
            statuses=tuple(shuffled(quests)[: chance.below(2)]),
        )
        for character in shuffled(catalogue.playable)[:seats]
    ]
    scenario = Scenario(
        seats=tuple(plans),
        seed=chance.below(2**32),
        begin=shuffled([Phase.START, Phase.ENCOUNTER])[0],
        top={"adventure": tuple(cards("event", "stranger", "dragon")[:12])},
        dice=tuple(shuffled([1] * 8 + [2, 3, 4, 5, 6])),
        crown_reached=seats > 1 and bool(chance.below(2)),
    )
    return lay_out(catalogue, scenario)


@settings(max_examples=20)
@given(SEEDS, SEATS)
def test_random_games_keep_the_invariants(seed, seats):
    state = new_game(content().catalogue, [Seat("Player")] * seats, seed)
    play(state, Chance.seeded(seed), decisions=80, resign_one_in=100)


@settings(max_examples=60)
@given(SEEDS, SEATS, st.sampled_from([6, 30]))
def test_brawls_keep_the_invariants(seed, seats, resign_one_in):
    chance = Chance.seeded(seed)
    play(brawl(chance, seats), chance, decisions=30, resign_one_in=resign_one_in)


@settings(max_examples=8)
@given(SEEDS, SEATS)
def test_random_games_with_the_city_keep_the_invariants(seed, seats):
    state = new_game(content(CITY).catalogue, [Seat("Player")] * seats, seed)
    play(state, Chance.seeded(seed), 60, 100, CITY, keep_the_law)


@settings(max_examples=40)
@given(SEEDS, SEATS, st.sampled_from([6, 30]))
def test_city_brawls_keep_the_invariants(seed, seats, resign_one_in):
    chance = Chance.seeded(seed)
    play(city_brawl(chance, seats), chance, 30, resign_one_in, CITY, keep_the_law)


@settings(max_examples=20)
@given(SEEDS, st.integers(2, 6))
def test_any_of_a_stowaways_pickers_may_resign(seed, seats):
    chance = Chance.seeded(seed)
    engine = Engine(content(CITY).catalogue, city_brawl(chance, seats, stowaway=True))
    for _ in range(12):
        engine.advance()
        if engine.decision.seat == 0 and "use:stow_away" in [
            o.key for o in engine.decision.options
        ]:
            break
        engine.answer("pass")
    engine.answer("use:stow_away")
    engine.advance()
    assert (engine.decision.seat, engine.decision.about) == (seats - 1, 0)
    for _ in range(1 + chance.below(seats - 1)):
        engine.answer(RESIGN)
        engine.advance()
        verify(engine)
    play_on(engine, chance, 8, 6, keep_the_law)


def set_on_hero(**fields):
    def corrupt(game):
        for name, value in fields.items():
            setattr(game.thief.mortal, name, value)

    return corrupt


def hand_over(zone, *cards):
    def corrupt(game):
        for card in cards:
            game.game.move_card(card, getattr(game.thief.mortal, zone))

    return corrupt


def ask_with(change):
    def corrupt(game):
        game.engine.decision = replace(game.decision, **change(game.decision))

    return corrupt


def end_mid_card(game):
    game.game.move_card("imp#1", game.state.resolving)
    game.engine.decision = None


@pytest.mark.parametrize(
    ("corrupt", "fault"),
    [
        (lambda game: game.game.lift("wolf#1"), "wolf#1 lies in 0 zones"),
        (lambda game: game.state.resolving.append("wolf#1"), "wolf#1 lies in 2 zones"),
        (lambda game: game.state.resolving.append("wolf#9"), "wolf#9 is no card"),
        (lambda game: game.state.loose_gold.update({"main/city": 0}), "has a count of 0"),
        (lambda game: game.state.counters.update({"maze#1": -1}), "has a count of -1"),
        (set_on_hero(gold=-1), "negative gold"),
        (set_on_hero(lives=0), "lives with no Lives"),
        (set_on_hero(alignment=Alignment.GOOD), "holds a barred card"),
        (set_on_hero(toad_turns=1), "Toad with belongings"),
        (set_on_hero(gold=7), "resumes to another game"),
        (hand_over("objects", "axe#1", "axe#2", "axe#3", "ring#1"), "carries too much"),
        (hand_over("spells", "hex#1", "random#1"), "too many Spells"),
        (ask_with(lambda asked: {"options": asked.options[:1]}), "offers"),
        (ask_with(lambda asked: {"options": asked.options * 2}), "offers"),
        (ask_with(lambda asked: {"picked": ("teleport#1",)}), "seat 0 sees teleport#1"),
        (lambda game: setattr(game.state.seats[0], "out", True), "seat with no Character"),
        (end_mid_card, "something unresolved"),
    ],
)
def test_verify_finds_each_corruption(table, corrupt, fault):
    game = table(thief(objects=["runesword"]), elf(spells=["teleport"]))
    corrupt(game)
    with pytest.raises(Broken, match=fault):
        verify(game.engine)


@pytest.mark.parametrize(
    ("part", "fault"),
    [("decks", "sees into the adventure deck"), ("chance", "dice to come"), ("seats", "teleport")],
)
def test_verify_finds_a_view_that_leaks(table, monkeypatch, part, fault):
    game = table(thief(), elf(spells=["teleport"]))

    def leaky(seat):
        view = View(game.game, seat, game.decision)
        setattr(view.state, part, getattr(game.state, part))
        return view

    monkeypatch.setattr(game.engine, "view", leaky)
    with pytest.raises(Broken, match=fault):
        verify(game.engine)
