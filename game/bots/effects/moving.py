"""Effects that move a Character."""

from game.bots import weights
from game.bots.appraisal import befalls, worth
from game.bots.city import weights as city
from game.bots.city.town import fare_of
from game.bots.city.ways import departure, stowing_away
from game.bots.lair.expedition import coming_out
from game.bots.landings import calling_at
from game.bots.lures import arriving, crossing, prospect, strongest_pull
from game.bots.moves import best_move, usual_move
from game.bots.outlook import Outlook
from game.rules.effects.moving import ChangeMove, Clear
from game.rules.effects.teleporting import Picker, Teleport
from game.rules.game import Context
from game.rules.terms import Moment, Travel


@befalls(Teleport)
def _teleport(effect: Teleport, outlook: Outlook, context: Context) -> float:
    here, town = context.subject.space, outlook.atlas.town
    found = worth(effect.first, outlook, context) + worth(effect.then, outlook, context)
    urban = here in town.spaces or effect.to in town.spaces
    below = here in outlook.atlas.caves.faces
    moment = context.occasion.moment if context.occasion else ""
    if below and moment == Moment.BEFORE_MOVE_ROLL and context.source == here:
        return found + coming_out(outlook)
    if not (effect.encounter or urban or below) or (outlook.depth and not effect.to):
        return found
    if not (destinations := effect.destinations(outlook.game, context.subject)):
        return found
    if effect.picked_by is Picker.RIGHT:
        found += _put_ashore(effect, outlook, context, destinations[0])
    else:
        found += max(_coming_down(effect, outlook, context, space) for space in destinations)
    if effect.by in (Travel.RAFT, Travel.FERRY):
        found += crossing(outlook)
    if context.occasion and moment == Moment.AFTER_MOVE_ROLL and not outlook.depth:
        return found - best_move(outlook, context.occasion.count)
    if moment == Moment.BEFORE_MOVE_ROLL:
        if not outlook.depth and (urban or below or here == town.gate or outlook.style.ferry):
            return found - usual_move(outlook)
        return found - prospect(outlook, here) / outlook.style.patience - weights.USUAL_MOVE
    return found - prospect(outlook, here)


def _put_ashore(effect: Teleport, outlook: Outlook, context: Context, space: str) -> float:
    """Where a rival will pick is not known, so the gate stands for anywhere outside."""
    found = strongest_pull(outlook, outlook.atlas.town.gate or space) - city.PUT_ASHORE
    found += stowing_away(outlook)
    if context.willing:
        found += departure(outlook, context.subject.space, space, effect.by).worth
    return found


def _coming_down(effect: Teleport, outlook: Outlook, context: Context, space: str) -> float:
    here, found = context.subject.space, 0.0
    if context.willing or not effect.to:
        found, stopped = departure(outlook, here, space, effect.by, fare_of(effect))
        if stopped:
            return found + prospect(outlook, here)
    # From afar, only where it leads is weighed: what waits there might be another teleport.
    if outlook.depth or not effect.encounter:
        return found + prospect(outlook, space)
    return found + teleporting(outlook, space, alone=effect.alone)


def teleporting(outlook: Outlook, space: str, *, alone: bool) -> float:
    if alone:
        return calling_at(outlook, space) + prospect(outlook, space)
    return arriving(outlook, space)


@befalls(ChangeMove)
def _change_move(effect: ChangeMove, outlook: Outlook, context: Context) -> float:
    if outlook.depth or not context.occasion or not (distances := effect.distances(context)):
        return 0.0
    rolled = context.occasion.count
    best = max(best_move(outlook, steps) for steps in distances)
    return best - (best_move(outlook, rolled) if rolled else usual_move(outlook))


@befalls(Clear)
def _clear(effect: Clear, outlook: Outlook, context: Context) -> float:
    return weights.WAY_CLEARED
