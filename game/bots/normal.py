"""The `normal` computer player: it scores each option in points of worth, and takes the best."""

from collections.abc import Callable

from game.bots import weights
from game.bots.actions import acting, timely
from game.bots.bargains import time_to_cash
from game.bots.bracing import bracing
from game.bots.city.discretion import put_off
from game.bots.city.savings import savings
from game.bots.commanding import commanding
from game.bots.divine.answers import answer_divinely
from game.bots.leavings import leaving_behind
from game.bots.lures import arriving
from game.bots.options.setting_out import as_a_character
from game.bots.outlook import Outlook
from game.bots.questions import SCORERS, by_effects
from game.bots.spoiling import at_the_last_moment
from game.bots.style import NORMAL, Style
from game.rules.chance import Chance
from game.rules.divine.terms import DivineQuestion
from game.rules.flow import Decision, Option, Question, Verb
from game.rules.lair.entrances import LairQuestion
from game.rules.state import Mortal
from game.rules.terms import Stat
from game.rules.view import View

_DECLINED = (Question.TRADE_PARTNER, Question.TRADE_OFFER)
_NOTHING_FOR_SALE = (Question.TURN_START, Question.TURN_END, Question.ORDER, Question.TAKE)
_WHIMS = 1000


def play_normally(decision: Decision, look: Callable[[], View], luck: Chance) -> Option:
    return judge(decision, look, luck, NORMAL)


def judge(decision: Decision, look: Callable[[], View], luck: Chance, style: Style) -> Option:
    if isinstance(decision.question, DivineQuestion):
        return answer_divinely(look(), decision, list(decision.options), style)
    options = [option for option in decision.options if timely(decision, option)]
    if style.discreet:
        options += put_off(decision, look)
    if style.spoiling:
        options += [o for o in at_the_last_moment(decision, look) if o not in options]
    if decision.question in _DECLINED:
        options = [option for option in options if option.verb is Verb.PASS]
    if (style.markers or style.rides_alone) and (drop := leaving_behind(decision, look, style)):
        return drop
    if len(options) < 2:
        return (options or decision.options)[0]
    view = look()
    if view.divinity(decision.seat):
        return answer_divinely(view, decision, options, style)
    if decision.question is Question.DESTINATION and (moved := view.mortal(decision.about)):
        theirs, sign = Outlook(view, moved, style), 1 if moved.seat == decision.seat else -1
        return max(options, key=lambda option: sign * arriving(theirs, option.space))
    if decision.question is Question.CHARACTER:
        return max(options, key=lambda option: as_a_character(view, decision.seat, option))
    if not (me := view.me):
        return options[0]
    outlook = Outlook(view, me, style)
    if not (decision.quiet or decision.question in _NOTHING_FOR_SALE):
        outlook.save_up(savings(outlook))

    restless = view.state.round > weights.RESTLESS_ROUND
    most = weights.RESTLESS_WHIM if restless else weights.WHIM

    def score(option: Option) -> float:
        whim = luck.below(_WHIMS) / _WHIMS * most if option.verb is Verb.GO else 0.0
        return _score(outlook, decision, option) + whim

    # A free action forgoes no other option, so any gain is reason enough.
    extras = [(score(option), option) for option in options if option.free]
    gain, extra = max(extras, key=lambda scored: scored[0], default=(0.0, options[0]))
    if gain > 0:
        return extra
    rest = [option for option in options if not option.free] or options
    if len(rest) == 1:
        return rest[0]
    best = max(rest, key=lambda option: (score(option), option.verb is Verb.PASS))
    return bracing(outlook, decision, best) or best


def _commanded(outlook: Outlook, decision: Decision, option: Option) -> Mortal | None:
    printed = option.verb is Verb.CAST and not outlook.game.is_card(option.source)
    naming = printed and decision.question is Question.TARGET and outlook.crowned
    return outlook.game.mortal(option.seat) if naming else None


def _score(outlook: Outlook, decision: Decision, option: Option) -> float:
    if option.verb is Verb.PASS:
        return 0.0
    if option.verb is Verb.CASH:
        return (
            outlook.style.strength if time_to_cash(outlook, option.stat or Stat.STRENGTH) else 0.0
        )
    if outlook.style.commands_by_threat and (victim := _commanded(outlook, decision, option)):
        return commanding(outlook, victim)
    if option.action and decision.question != LairQuestion.BURGLE:
        return acting(outlook, decision, option, option.action)
    return SCORERS.get(decision.question, by_effects)(outlook, decision, option)
