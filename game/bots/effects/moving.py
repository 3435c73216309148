"""Effects that move a Character."""

from game.bots import weights
from game.bots.appraisal import befalls, worth
from game.bots.lures import arriving, crossing, prospect
from game.bots.outlook import Outlook
from game.rules.effects.moving import Clear
from game.rules.effects.teleporting import Teleport
from game.rules.game import Context
from game.rules.terms import Moment, Travel


@befalls(Teleport)
def _teleport(effect: Teleport, outlook: Outlook, context: Context) -> float:
    here = context.subject.space
    found = worth(effect.then, outlook, context)
    if not effect.encounter or (outlook.depth and not effect.to):
        return found
    if not (destinations := effect.destinations(outlook.game, context.subject)):
        return found
    # From afar, only where it leads is weighed: what waits there might be another teleport.
    weigh = prospect if outlook.depth else arriving
    found += max(weigh(outlook, space) for space in destinations)
    if effect.by in (Travel.RAFT, Travel.FERRY):
        found += crossing(outlook)
    if context.occasion and context.occasion.moment == Moment.BEFORE_MOVE_ROLL:
        return found - prospect(outlook, here) / weights.PATIENCE - weights.USUAL_MOVE
    return found - prospect(outlook, here)


@befalls(Clear)
def _clear(effect: Clear, outlook: Outlook, context: Context) -> float:
    return weights.WAY_CLEARED
