"""What the statuses that powers inflict are worth to whoever bears them."""

from game.bots.heroes import weights
from game.bots.outlook import Outlook
from game.rules.definitions import StatusDef
from game.rules.effects.becoming import Mark
from game.rules.effects.lasting import EndStatus
from game.rules.effects.turns import BonusTurn, EndTurn
from game.rules.vocabulary import Effect, Trigger

_BANE = "bane"


def burden(outlook: Outlook, status: StatusDef) -> float | None:
    """What bearing it costs, or None if it is neither a bane nor a mere tally of turns."""
    if _BANE not in status.tags:
        tally = all(isinstance(trait, Trigger) for trait in status.traits) and {
            type(part) for part in outlook.atlas.parts_of(status) if isinstance(part, Effect)
        } == {Mark, EndStatus}
        return 0.0 if tally else None
    if status.movement:
        return weights.COMPELLED
    held = any(isinstance(part, EndTurn) for part in outlook.atlas.parts_of(status))
    return weights.HELD if held else weights.HINDERED


def yields_a_turn(outlook: Outlook, status: StatusDef) -> bool:
    """Whether whoever inflicts it takes a turn by it."""
    parts = outlook.atlas.parts_of(status)
    return _BANE in status.tags and any(isinstance(part, BonusTurn) for part in parts)
