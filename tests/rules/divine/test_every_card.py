"""Every shipped card, from a Divinity's hand, in every place where it is legal."""

import pytest

from game.rules.chance import Chance
from game.rules.divine.costs import printed_cost
from game.rules.divine.events import Smote
from game.rules.engine import Engine
from game.rules.flow import Verb
from game.rules.invariants import verify
from game.rules.scenario import Scenario, SeatPlan, lay_out
from game.rules.state import Phase
from game.rules.view import freeze, thaw
from tests.rules.divine.heavens import ALL_SETS, DONJON, check_quickly, play_randomly
from tests.table import content

CATALOGUE = content(ALL_SETS).catalogue
BOARDS = {"adventure": "main", "city": "city", "lair": "lair"}
FACES = [face for face in CATALOGUE.cards.values() if face.copies and not face.home]
CARDS = [face.id for face in FACES if face.deck in BOARDS and f"{face.id}#1" in CATALOGUE.copies]
SPELLS = [face.id for face in FACES if face.deck == "spell"]
FULLY_VERIFIED = 23
"""One play in so many has the slow invariants too. It is prime, so each card takes other spaces."""


def holding(card, space, character="warrior"):
    """A Destroyer that can just pay for `card`, a Mortal on `space`, and a bystander."""
    prisoner = ("prisoner",) * (space == DONJON)
    goods = {"gold": 3, "objects": ("sword",), "gained_craft": 2}
    seats = (
        SeatPlan(role="destroyer", power=6, hand=(card,)),
        SeatPlan(character=character, at=space, statuses=prisoner, **goods),
        SeatPlan(character="troll", at="main/woods_1", gold=2),
    )
    state = lay_out(CATALOGUE, Scenario(seats=seats, begin=Phase.ENCOUNTER))
    divinity = state.seats[0].divinity
    if printed_cost(CATALOGUE.cards[card]) > 6:
        divinity.paid[divinity.cards[0]] = 6
    return state


def offered(state):
    engine = Engine(CATALOGUE, thaw(freeze(state)))
    turn = engine.game.state.turn
    while engine.step() is not engine.decision or engine.decision is None:
        if engine.game.state.turn is not turn:
            return []
    return engine.decision.options


def carry_out(frozen, key, seed):
    """Make one play, and answer at random to the end of the Divinity's turn."""
    state = thaw(frozen)
    state.chance = Chance.seeded(seed)
    engine, turn = Engine(CATALOGUE, state), state.turn
    engine.advance()
    engine.answer(key)
    happened = engine.turn_events
    check = check_quickly if seed % FULLY_VERIFIED else verify
    play_randomly(engine, Chance.seeded(seed), lambda: state.turn.outermost is turn, check)
    check_quickly(engine)
    assert not any((state.resolving, state.fight, state.casting, state.turn.within))
    assert not state.seats[0].divinity.cards
    assert engine.over or DONJON not in state.board
    return happened


def spaces_of(board):
    return [space.id for space in CATALOGUE.spaces.values() if space.board == board]


def standing(state, space):
    """The state with the Mortal moved, which is far quicker than laying out another."""
    moved = thaw(freeze(state))
    moved.seats[1].mortal.space = space
    return moved


def position(card, space, usual):
    return holding(card, space) if space == DONJON else standing(usual, space)


def is_barred_from(face, space):
    """The sheet's bans on playing (D-16, D-33, D-34)."""
    indoors = space.board == "city" and not space.kind.draw
    return "talisman" in face.tags or space.kind.hoard or (face.is_enemy and indoors)


@pytest.mark.rule("D-18", "D-31", "D-36")
@pytest.mark.parametrize("card", CARDS)
def test_a_card_is_played_on_a_mortal_on_every_space_of_its_board(card):
    face, usual = CATALOGUE.cards[card], holding(card, "main/fields_1")
    for seed, space in enumerate(spaces_of(BOARDS[face.deck]), CARDS.index(card)):
        state = position(card, space, usual)
        plays = [o.key for o in offered(state) if o.verb is Verb.PLAY and o.seat == 1]
        if not face.lies_where:
            assert bool(plays) != is_barred_from(face, CATALOGUE.spaces[space]), space
        for key in plays:
            assert Smote(0, f"{card}#1", space, 1) in carry_out(freeze(state), key, seed)


@pytest.mark.rule("D-19", "D-31", "D-40")
@pytest.mark.parametrize("card", CARDS)
def test_a_card_is_placed_on_every_space_of_its_board(card):
    face, state = CATALOGUE.cards[card], holding(card, "main/fields_1")
    places = [option for option in offered(state) if option.verb is Verb.PLACE]
    board = spaces_of(BOARDS[face.deck])
    if face.type == "event" or card == "found_raft":
        assert not places
    elif not (face.lies_where or "talisman" in face.tags):
        legal = [s for s in board if not is_barred_from(face, CATALOGUE.spaces[s])]
        hoards = [s for s in board if CATALOGUE.spaces[s].kind.hoard and face.is_object]
        assert sorted(option.space for option in places) == sorted(legal + hoards)
    else:
        assert {option.space for option in places} < set(board)
        assert places
    frozen = freeze(state)
    for seed, option in enumerate(places, CARDS.index(card)):
        assert Smote(0, f"{card}#1", option.space) in carry_out(frozen, option.key, seed)


@pytest.mark.rule("D-42", "D-44")
@pytest.mark.parametrize("spell", SPELLS)
def test_a_spell_is_cast_in_its_own_turn_through_a_mortal_on_every_space(spell):
    usual = holding(spell, "main/fields_1")
    usual.seats[1].mortal.lives = 3
    game = Engine(CATALOGUE, usual).game
    game.move_card("guide#1", usual.seats[2].mortal.followers)
    game.move_card("hex#1" if spell == "rust" else "rust#1", usual.seats[1].mortal.spells)
    game.move_card("wand#1", usual.seats[2].mortal.objects)
    game.move_card("random#2", usual.seats[2].mortal.spells)
    usual.seats[2].mortal.gained_craft = 3
    game.place_card("wolf#1", "main/ruins")
    cast = 0
    for seed, space in enumerate(CATALOGUE.spaces):
        state = position(spell, space, usual)
        casts = [o.key for o in offered(state) if o.verb is Verb.CAST and o.vessel == 1]
        if casts:
            carry_out(freeze(state), casts[seed % len(casts)], seed)
            cast += 1
    timely = "counterspell disguise fleet_foot invisibility preservation psionic_blast rust"
    assert (cast >= 35) if spell not in [*timely.split(), "spell_turning"] else not cast


@pytest.mark.parametrize("character", [c for c in CATALOGUE.playable if c != "troll"])
def test_every_character_meets_cards_out_of_turn(character):
    for seed, card in enumerate(["imp", "ogre", "wraith", "dragon", "witch", "found_mule"]):
        state = holding(card, "main/fields_1", character)
        carry_out(freeze(state), f"play:{card}:{character}", seed * FULLY_VERIFIED)
