"""A seat's few rerolls, which are kept for the rolls on which much hangs."""

from msgspec.structs import replace

from game.bots.appraisal import befalls, worth
from game.bots.effects.fighting import swapping
from game.bots.heroes.rolls import showing
from game.bots.landings import landing
from game.bots.moves import paths_for
from game.bots.options import weights
from game.bots.outlook import Outlook
from game.bots.predicament import fight_worth, own_fight
from game.bots.roads import FACES
from game.rules.effects.dice import Trial, result
from game.rules.effects.rerolls import Reroll
from game.rules.game import Context, Occasion
from game.rules.house.luck import SpendReroll, rerolls_left
from game.rules.state import Boost, Phase
from game.rules.terms import Moment

_AGAIN = (Reroll(),)
_OVERWHELMING = 99


@befalls(SpendReroll)
def _spend_reroll(effect: SpendReroll, outlook: Outlook, context: Context) -> float:
    if outlook.depth or not (occasion := context.occasion):
        return 0.0
    if occasion.moment == Moment.AFTER_MOVE_ROLL:
        gain = worth(_AGAIN, outlook, context) if _cornered(outlook, occasion.count) else 0.0
    elif occasion.card:
        gain = worth(_AGAIN, outlook, context) * _at_stake(outlook, occasion)
    else:
        gain = _in_a_fight(outlook, occasion)
    return gain - _reserve(outlook)


def _reserve(outlook: Outlook) -> float:
    if outlook.inside or outlook.crowned:
        return weights.REROLL_AT_THE_END
    last = rerolls_left(outlook.game, outlook.me.seat) == 1
    return weights.LAST_REROLL if last else weights.SPARE_REROLL


def _cornered(outlook: Outlook, rolled: int) -> bool:
    """A move that merely misses its goal costs one turn, however strong the pull."""
    ends = [path[-1] for path in paths_for(outlook, rolled)]
    return all(landing(outlook, space) < weights.BAD_LANDING for space in ends)


def _at_stake(outlook: Outlook, occasion: Occasion) -> float:
    """What passing a test is worth. A table's results are in points already."""
    game, context = outlook.game, Context.of(outlook.me, occasion.card)
    for part in outlook.atlas.parts_of(game.catalogue.things.get(occasion.card)):
        if isinstance(part, Trial) and (stats := [s for s in part.stats if s in occasion.topics]):
            if outlook.inside or (game.state.turn.phase is Phase.MOVE and outlook.ready):
                return weights.ROLL_ON_THE_WAY
            over = max(1, occasion.count - part.needed(game, context, stats[0]))
            failing = worth(result(part.misses, over), outlook, context)
            return max(0.0, worth(part.on_pass, outlook, context) - failing)
    return 1.0


def _in_a_fight(outlook: Outlook, occasion: Occasion) -> float:
    if not ((fight := own_fight(outlook)) and (side := fight.side_of(outlook.me.seat))):
        return 0.0
    even = fight_worth(outlook, fight)
    won, lost = (
        even + swapping(outlook, fight, side, replace(side, boosts=[Boost(outlook.me.space, edge)]))
        for edge in (_OVERWHELMING, -_OVERWHELMING)
    )

    def rolling(die: int) -> float:
        step = showing(outlook, occasion, die)
        return won if step > 0 else lost if step < 0 else 0.0

    return sum(map(rolling, FACES)) / len(FACES) - rolling(max(occasion.dice))
