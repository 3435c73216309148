"""Taking back a choice, and handing a seat over."""

import pytest

from game.content.scenarios import read_scenario
from game.rules.chance import Chance
from game.rules.events import Rolled
from game.rules.flow import RESIGN, Roll
from game.rules.view import freeze
from game.session import undo
from game.session.saves import Autosave, load
from game.session.session import PERSON, Place, Session
from game.session.undo import CannotUndo
from tests.session.playing import from_scenario, moment, play
from tests.table import content

HERE, THERE = "main/plains_1", "main/crags"
ALL_SETS = ("base", "city", "lair", "heroes")


def game(me=None, rival=None, **rest):
    seats = [
        {"character": "warrior", "at": HERE, **(me or {})},
        {"character": "troll", "at": THERE, "player": "normal", **(rival or {})},
    ]
    session = from_scenario(seats=seats, **rest)
    session.advance()
    return session


def shopping():
    return game({"gold": 9}, begin="encounter", board={HERE: ["market"]})


def choose(session, start):
    session.answer(next(o.key for o in session.decision.options if o.key.startswith(start)))


def to_the_dice(session):
    """As far as the screen goes before it waits for a click."""
    while not isinstance(session.step(), Roll):
        assert not session.decision


def test_purchases_are_taken_back_one_by_one_until_none_is_left():
    session, moments = shopping(), []
    for ware in ("buy:sword", "buy:helmet"):
        moments.append(moment(session))
        choose(session, ware)
        session.advance()
    for earlier in reversed(moments):
        session.undo(0)
        assert moment(session) == earlier
    with pytest.raises(CannotUndo, match="no choice of yours"):
        session.undo(0)


def test_a_choice_stays_open_until_the_die_is_rolled():
    session = game({"objects": ["sword"]})
    session.answer("pass")
    to_the_dice(session)
    assert not session.trails.refusal(0)
    session.step()
    assert session.trails.refusal(0) == undo.ROLLED


def test_a_card_that_is_drawn_ends_it():
    session = game(dice=[2], top={"adventure": ["found_sword"]})
    choose(session, "main/fields")
    session.advance()
    assert session.trails.refusal(0) == undo.SHOWN


def test_a_card_that_comes_to_be_foreseen_ends_it_though_no_event_tells_of_it():
    raw = {"seats": [{"character": "gypsy", "objects": ["sword"]}]}
    session = Session.from_scenario(read_scenario(raw, content(ALL_SETS), "the test"))
    session.advance()
    session.answer(next(o.key for o in session.decision.options if "bury" in o.key))
    session.advance()
    assert session.trails.refusal(0) == undo.SHOWN


def test_any_use_of_the_generator_ends_it():
    session = shopping()
    choose(session, "buy:sword")
    session.engine.game.state.chance.next()
    session.advance()
    assert session.trails.refusal(0) == undo.CHANCED


def test_the_last_choice_of_a_turn_stays_open_until_the_next_is_under_way():
    def ended():
        session = game({"objects": ["sword"]}, begin="end")
        before = moment(session)
        session.answer("pass")
        assert session.step().seat == 1
        return session, before

    session, before = ended()
    session.undo(0)
    assert moment(session) == before
    session, _ = ended()
    session.step()
    assert session.trails.refusal(0) == undo.PASSED_ON


def test_giving_up_is_for_good():
    session = shopping()
    choose(session, "buy:sword")
    session.advance()
    session.answer(RESIGN)
    assert session.trails.refusal(0) == undo.GAVE_UP


def beside_a_rival(spell):
    """The rival is a person, so the test answers for them."""
    return game({"objects": ["sword"]}, {"character": "monk", "spells": [spell], "player": PERSON})


def test_a_quiet_window_that_is_passed_does_not_show():
    asked, unasked = beside_a_rival("immobility"), beside_a_rival("counterspell")
    before = moment(asked)
    for session in asked, unasked:
        session.answer("pass")
    asked.advance()
    assert (asked.decision.seat, asked.decision.quiet) == (1, True)
    asked.answer("pass")
    for session in asked, unasked:
        to_the_dice(session)
        assert not session.trails.refusal(0)
    asked.undo(0)
    assert moment(asked) == before


def test_a_spell_cast_in_a_quiet_window_ends_it():
    session = beside_a_rival("immobility")
    session.answer("pass")
    session.advance()
    choose(session, "cast")
    assert session.trails.refusal(0) == undo.ACTED


@pytest.mark.parametrize(
    ("held", "refusal"),
    [([], ""), (["counterspell"], undo.PROVOKED), (["mesmerism"], undo.PROVOKED)],
)
def test_a_spell_cannot_be_cast_to_sound_out_a_hand(held, refusal):
    me = {"character": "priest", "spells": ["healing"], "lives": 1, "objects": ["helmet"]}
    session = game(me, {"character": "monk", "spells": held, "player": PERSON})
    choose(session, "cast")
    session.advance()
    if session.decision.seat == 1:
        session.answer("pass")
        session.advance()
    assert session.trails.refusal(0) == refusal


def test_the_save_follows_an_undo_and_a_loaded_game_can_undo():
    session, autosave = shopping(), Autosave()
    session.on_decision, first = autosave.write, moment(session)
    choose(session, "buy:sword")
    second = moment(play(session, 1))
    choose(session, "buy:helmet")
    play(session, 1).undo(0)
    loaded = load(autosave.path).session
    assert moment(loaded) == second
    loaded.undo(0)
    assert moment(loaded) == first


def test_the_save_follows_an_undo_into_the_turn_before():
    session = from_scenario(seats=[{"character": "warrior", "objects": ["sword"]}], begin="end")
    autosave = Autosave()
    session.on_decision, before = autosave.write, moment(play(session, 1))
    session.answer("pass")
    assert play(session, 2).round == 2
    session.undo(0)
    assert moment(load(autosave.path).session) == before


def test_loading_opens_no_choice_that_a_die_had_closed():
    session, autosave = game({"objects": ["sword"]}), Autosave()
    session.on_decision = autosave.write
    session.answer("pass")
    play(session, 1)
    assert load(autosave.path).session.trails.refusal(0) == undo.ROLLED


def test_the_computer_plays_on_as_if_nothing_had_been_taken_back():
    ends = []
    for dithers in range(3):
        session = game({"objects": ["sword", "axe"]}, {"player": "random"}, begin="end", seed=4)
        for _ in range(dithers):
            choose(session, "drop")
            session.advance()
            session.undo(0)
        session.hand_over(0, "random")
        ends.append(moment(play(session, 6)))
    assert ends[0] == ends[1] == ends[2]


def settle(session):
    """To a Decision, but no further than the screen goes while a choice is open."""
    while (step := session.step()) and not session.decision and not isinstance(step, Roll):
        if getattr(step, "round", None):
            return


@pytest.mark.parametrize("seed", range(3))
def test_do_undo_and_redo_give_the_same_game_at_every_decision(seed):
    roles = ["", "", "", "guardian", "destroyer"][: 3 + seed]
    places = [Place(f"Player {n}", PERSON, role=role) for n, role in enumerate(roles)]
    session, twin = (Session.start(content(ALL_SETS), places, seed) for _ in range(2))
    luck, undone, refused = Chance.seeded(seed), 0, 0
    for _ in range(250):
        session.advance()
        twin.advance()
        assert moment(session) == moment(twin)
        if not (decision := session.decision):
            break
        key = decision.options[luck.below(len(decision.options))].key
        before, seat, seen = moment(session), decision.seat, session.view(decision.seat)
        generator, told = session.engine.game.state.chance.value, len(session.journal)
        twin.answer(key, chosen=False)
        session.answer(key, chosen=True)
        settle(session)
        if session.trails.refusal(seat):
            refused += 1
            continue
        assert session.engine.game.state.chance.value == generator
        assert not any(isinstance(event, Rolled) for event in session.journal[told:])
        assert _in_sight(session.view(seat)) <= _in_sight(seen)
        done = moment(session)
        session.undo(seat)
        assert moment(session) == before
        session.answer(key, chosen=True)
        settle(session)
        assert moment(session) == done
        undone += 1
    assert undone > 50
    assert refused > 10


def _in_sight(view):
    return (
        {card for zone in view.zones() for card in zone}
        | {
            lasting.card
            for lasting in view.state.lasting + [s for m in view.mortals() for s in m.statuses]
        }
        | {""}
    )


def test_a_seat_changes_hands_and_the_save_says_so():
    session, autosave = shopping(), Autosave()
    session.on_decision = autosave.write
    choose(session, "buy:sword")
    state = freeze(play(session, 1).engine.game.state)
    session.hand_over(0, "normal")
    session.hand_over(1, PERSON)
    loaded = load(autosave.path).session
    assert (loaded.players, freeze(loaded.engine.game.state)) == (["normal", PERSON], state)
    assert session.trails.refusal(0)
    assert play(session, 3).decision.seat == 1


def test_a_seat_is_not_handed_to_an_unknown_player():
    session = shopping()
    with pytest.raises(ValueError, match='no player "norml"'):
        session.hand_over(0, "norml")
    assert session.players[0] == PERSON
