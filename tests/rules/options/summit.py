"""Tables at the top of the board, and dice for the fights there."""

import pytest

from game.rules import events
from tests.table import Table

rule = pytest.mark.rule

ALL_SETS = ("base", "city", "lair", "heroes")
CROWN, VALLEY, PITS = "main/crown_of_command", "main/valley_of_fire", "main/pits"
PLAIN, FIELDS, HILLS = "main/plain_of_peril", "main/fields_1", "main/hills_1"
STREET, BANK, DONJON = "city/mint_street", "city/bank", "city/donjon"
TUNNEL = "lair/bone_pit"
ENDINGS = (
    "crown_of_command",
    "demon_lord",
    "pandoras_box",
    "belt_of_hercules",
    "black_void",
    "dragon_king",
)
WIN, LOSE, TIE = [6, 1], [1, 6], [3, 3]
"""The dice of a bout between equals."""
DESTROYER = {"role": "destroyer"}


def ruled(options, *seats, **scenario):
    """A table with every set, and the options in one string."""
    return Table(*seats, **{"sets": ALL_SETS, **scenario}, options=options.split())


def arriving(ending, first, *others, **scenario):
    """The first seat has just stepped from the Valley of Fire on to the Crown."""
    return ruled(f"ending={ending}", {**first, "at": VALLEY}, *others, **scenario).answer(CROWN)


def crowned(ending, first, *others, **scenario):
    """The first seat is on the Crown, and about to encounter it."""
    scenario = {"begin": "encounter", **scenario}
    return ruled(f"ending={ending}", {**first, "at": CROWN}, *others, **scenario)


def idle(plan):
    """A seat whose turns pass without a question or a die."""
    return {**plan, "missed_turns": 50}


def next_round(game):
    """To the first seat's next turn, past others who are `idle`."""
    for _ in game.state.seats:
        game.next_turn()
    return game


def bouts(game):
    return game.happened(events.FightDecided)


def victims(game):
    """The seat at which each Command Spell was cast."""
    casts = game.happened(events.SpellCast)
    return [cast.victim for cast in casts if cast.spell == "printed:command_spell"]
