"""Seats for Divinities, and random play with the invariants on."""

from game.rules.flow import RESIGN, Question
from game.rules.invariants import state_faults, verify
from game.rules.registry import CHECKS

ALL_SETS = ("base", "city", "lair", "heroes")
FIELDS, PLAINS, HILLS = "main/fields_1", "main/plains_1", "main/hills_1"
CROWN = "main/crown_of_command"
STREET, BANK, DONJON = "city/mint_street", "city/bank", "city/donjon"
TUNNEL, DEN = "lair/bone_pit", "lair/white_den"


def destroyer(*hand, power=6):
    return {"role": "destroyer", "power": power, "hand": hand}


def guardian(servant, *hand, power=6):
    return {"role": "guardian", "servant": servant, "power": power, "hand": hand}


def god(game, seat=0):
    return game.state.seats[seat].divinity


def keys(game, start):
    return [key for key in game.options if key.startswith(start)]


def check_quickly(engine):
    """The invariants that need no replay and no View."""
    game = engine.game
    assert not state_faults(game)
    assert not [fault for check in CHECKS for fault in check(game, engine.decision)]


def play_randomly(engine, chance, going_on, check=verify, resigning=0):
    """Answer at random while `going_on()`. One Decision in `resigning` is a resignation."""
    while going_on():
        step = engine.step()
        if step is None:
            check(engine)
            return
        if step is engine.decision:
            check(engine)
            engine.answer(_random_answer(step, chance, resigning))


def _random_answer(decision, chance, resigning):
    if resigning and not chance.below(resigning):
        return RESIGN
    options = decision.options
    if decision.question is not Question.SHED:
        # By verb first, or the many places for a card would crowd out every other play.
        verbs = sorted({option.verb for option in options})
        verb = verbs[chance.below(len(verbs))]
        options = [option for option in options if option.verb is verb]
    return options[chance.below(len(options))].key
