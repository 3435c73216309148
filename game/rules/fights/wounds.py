"""What losing a fight costs, and the armour that may save it (B-34)."""

from game.rules import events
from game.rules.fights.scores import armour, needed_to_save
from game.rules.flow import Flow, Roll
from game.rules.game import Game, Occasion
from game.rules.lives import lose_lives
from game.rules.queries import granted
from game.rules.resolving import fire
from game.rules.state import Fight, Mortal, Side
from game.rules.terms import Moment, Query, Source, Stat
from game.rules.throws import throw


def wound(game: Game, fight: Fight, loser: Mortal, cause: Source) -> Flow[int]:
    """The loser of a fight loses a Life, unless something saves it. Gives the Lives lost."""
    side = fight.side_of(loser.seat)
    assert side is not None
    winner = game.mortal(fight.against(side).seat)
    pierced = winner and granted(game, winner, Query.PIERCES)
    if pierced or fight.outright or granted(game, loser, Query.NO_SAVE):
        return (yield from lose_lives(game, loser, 1, cause, sure=True))
    occasion = Occasion(Moment.WOUNDED, loser.seat, count=1)
    yield from fire(game, loser, occasion)
    if not occasion.count or (yield from saved(game, fight, loser)):
        return 0
    return (yield from lose_lives(game, loser, 1, cause))


def saved(game: Game, fight: Fight, mortal: Mortal) -> Flow[bool]:
    """Roll for the best armour that they can use, if they have any."""
    side = fight.side_of(mortal.seat)
    if not (worn := armour(game, fight, mortal, (side and side.weapons) or [])):
        return False
    needed = needed_to_save(game, fight, mortal, worn)
    purpose = f"for {game.catalogue.the(worn)}, needing {needed}"
    request = Roll(mortal.seat, 1, purpose, worn, passes=(needed, 6), deed="save the Life")
    (die,) = yield from throw(game, mortal, request)
    if die >= needed:
        yield events.Spared(mortal.seat, worn)
    return die >= needed


def saved_from_mishap(game: Game, mortal: Mortal) -> Flow[bool]:
    """The same roll, for a Life that is not lost in a fight."""
    return saved(game, Fight(Stat.STRENGTH, Side(mortal.seat), Side()), mortal)
