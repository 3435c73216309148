"""Effects that change a roll, or roll again."""

from game.bots.appraisal import befalls
from game.bots.heroes import weights
from game.bots.heroes.rolls import shifting, showing
from game.bots.lures import arriving
from game.bots.moves import best_move, mean_move, usual_move
from game.bots.outlook import Outlook
from game.bots.predicament import fight_worth, own_fight
from game.bots.roads import FACES
from game.rules.effects.rerolls import Refight, Reroll, Shift
from game.rules.events import Outcome
from game.rules.game import Context
from game.rules.heroes.feats import MoveAgain, MoveDice
from game.rules.odds import totals
from game.rules.terms import Moment


@befalls(Reroll)
def _reroll(effect: Reroll, outlook: Outlook, context: Context) -> float:
    if outlook.depth or not (occasion := context.occasion):
        return 0.0
    dice = len(occasion.dice)
    if occasion.moment != Moment.AFTER_MOVE_ROLL:
        rolls = totals(dice if occasion.card else 1).items()
        afresh = sum(chance * showing(outlook, occasion, total) for total, chance in rolls)
        shown = occasion.count if occasion.card else max(occasion.dice)
        return afresh - showing(outlook, occasion, shown)
    if outlook.underground and outlook.game.is_card(context.source):
        # A move has one aid at most, so the second roll could not be shifted.
        ways = outlook.atlas.caves.faces[outlook.me.space]
        afresh = sum(arriving(outlook, way) for way in ways) / len(FACES)
    else:
        afresh = mean_move(outlook, dice)
    return afresh - best_move(outlook, occasion.count)


@befalls(Shift)
def _shift(effect: Shift, outlook: Outlook, context: Context) -> float:
    if outlook.depth or not (occasion := context.occasion):
        return 0.0
    return max((shifting(outlook, occasion, face) for face in effect.faces(context)), default=0.0)


@befalls(Refight)
def _refight(effect: Refight, outlook: Outlook, context: Context) -> float:
    if not (fight := own_fight(outlook)) or Outcome.WON in context.topics:
        return 0.0
    lost = Outcome.LOST in context.topics
    return weights.STEP_OF_OUTCOME if lost else fight_worth(outlook, fight)


@befalls(MoveDice)
def _move_dice(effect: MoveDice, outlook: Outlook, context: Context) -> float:
    return 0.0 if outlook.depth else mean_move(outlook, effect.dice) - usual_move(outlook)


@befalls(MoveAgain)
def _move_again(effect: MoveAgain, outlook: Outlook, context: Context) -> float:
    return 0.0 if outlook.depth else usual_move(outlook) - arriving(outlook, outlook.me.space)
