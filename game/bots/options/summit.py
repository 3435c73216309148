"""The questions that endings ask: whether to flee or wait, whom to duel, and what to loose."""

from game.bots.appraisal import worth
from game.bots.divine.blows import to_the_victim
from game.bots.divine.stakes import Fearful, Selfish, glance
from game.bots.moves import moving
from game.bots.options import weights
from game.bots.outlook import Outlook
from game.rules.effects.branching import Each
from game.rules.effects.magic import CastPrinted
from game.rules.endings.bouts import Siege
from game.rules.endings.outlook import duel_chance, siege_chance
from game.rules.flow import Decision, Option, Verb
from game.rules.forecast import standing_on
from game.rules.game import Context
from game.rules.queries import granted
from game.rules.state import Mortal
from game.rules.terms import Card, Query


def fighting_on(outlook: Outlook, decision: Decision, option: Option) -> float:
    """Chances of winning the game. With a Life to spare, one can still flee after the next bout."""
    game, me = outlook.game, outlook.me
    if option.verb is Verb.RETREAT:
        later = weights.COMEBACK / (len(game.standing()) + len(game.destroyers()))
        return later if me.lives == 1 else weights.WORTH_A_LIFE
    sieges = (part for part in outlook.atlas.parts_of(game.ending) if isinstance(part, Siege))
    ours = (siege for siege in sieges if siege.source == decision.source)
    return max((siege_chance(game, siege, me) for siege in ours), default=0.0)


def moving_or_waiting(outlook: Outlook, decision: Decision, option: Option) -> float:
    """Before a way that is shut, turning back forgoes whatever going on would be worth."""
    game, me = outlook.game, outlook.me
    if option.verb is Verb.RETREAT:
        ways = [way for way in decision.barred if way.verb is Verb.GO and way.space]
        if shut := [w for w in ways if granted(game, standing_on(me, w.space), Query.NO_ENTRY)]:
            return -max(moving(outlook, way) for way in shut)
    return moving(outlook, option)


def duelling(outlook: Outlook, decision: Decision, option: Option) -> float:
    """The safest first, or else one who may soon be at the Crown."""
    if not (rival := outlook.game.mortal(option.seat)):
        return 0.0
    near = outlook.of(rival).inside or outlook.of(rival).crowned
    return duel_chance(outlook.game, outlook.me, rival) + weights.INTRUDER * near


def loosing(outlook: Outlook, decision: Decision, option: Option) -> float:
    game, card = outlook.game, option.card
    if not (rival := game.mortal(option.seat)):
        return 0.0
    if (wounds := _wounds(outlook, card, rival)) and _sweep_is_better(outlook):
        return -wounds
    harm = -to_the_victim(glance(outlook.game, Selfish, rival), card)
    found = outlook.of(rival).menace * (harm + weights.LIFE_FROM_THE_BOX * wounds)
    effects = game.card(card).on_meet
    if any(isinstance(part, Each) for part in outlook.atlas.parts_of(effects)):
        found += worth(effects, glance(outlook.game, Selfish, outlook.me), Context.of(rival, card))
    return found


def _wounds(outlook: Outlook, card: Card, rival: Mortal) -> float:
    lives = -to_the_victim(glance(outlook.game, Fearful, rival), card) / Fearful.LIFE
    return max(0.0, round(lives, 1))


def _sweep_is_better(outlook: Outlook) -> bool:
    """The first wound forfeits the Crown's own Spell, which may strike every rival."""
    game, rivals = outlook.game, outlook.rivals
    text = outlook.atlas.parts_of(game.space_of(outlook.me).kind.on_visit)
    sweeps = any(isinstance(part, CastPrinted) and part.at_each for part in text)
    if not sweeps or any(rival.seat in game.state.turn.wounded for rival in rivals):
        return False
    cards = [card for card in game.state.box if not game.card(card).cast]
    return sum(max(_wounds(outlook, card, r) for r in rivals) for card in cards) < len(rivals)
