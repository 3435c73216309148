"""What a shot is worth. It risks nothing and earns no trophy."""

from game.bots.appraisal import triggered
from game.bots.city.law import offence
from game.bots.fights import taking_a_life
from game.bots.heroes import weights
from game.bots.landings import meeting_card
from game.bots.outlook import Outlook
from game.rules.effects.shooting import Shoot
from game.rules.flow import Decision, Option
from game.rules.forecast import standing_on
from game.rules.game import Context, Occasion
from game.rules.terms import Moment


def shooting(outlook: Outlook, shot: Shoot, context: Context, target: Option) -> float:
    game, me = outlook.game, outlook.me
    fight, hit = shot.fight(game, context, target), shot.odds(game, context, target).win
    if rival := game.mortal(target.seat):
        return hit * taking_a_life(outlook, rival, fight) + offence(outlook, me, "attack", rival)
    met = meeting_card(outlook.from_afar(), standing_on(me, target.space), target.card)
    found = -weights.THREAT_REMOVED * met
    if game.card(target.card).is_enemy:
        found += weights.CARD_SHOT
        found += max(0.0, triggered(outlook, me, Occasion(Moment.SLEW, me.seat), fight))
    return hit * found


def aiming(outlook: Outlook, decision: Decision, option: Option) -> float:
    shot = option.effects[0]
    if not isinstance(shot, Shoot):
        return 0.0
    return shooting(outlook, shot, Context.of(outlook.me, decision.source), option)
