"""Whether a Spell or ability is worth using now."""

from msgspec.structs import replace

from game.bots import weights
from game.bots.appraisal import worth
from game.bots.city import weights as city
from game.bots.city.discretion import better_later
from game.bots.city.law import offence
from game.bots.heroes.forgoing import rest_of_the_turn
from game.bots.outlook import Outlook
from game.bots.spoiling import is_a_spoiler, last_hope, too_soon
from game.rules.allowances import limit_keys
from game.rules.effects.becoming import Mark
from game.rules.effects.commerce import Sell
from game.rules.effects.fortunes import Gain
from game.rules.effects.lasting import BeginStatus
from game.rules.effects.magic import SeeSpells
from game.rules.effects.turns import EndTurn
from game.rules.flow import Decision, Option, Question, Verb
from game.rules.game import Occasion
from game.rules.heroes.feats import CashSpirits
from game.rules.queries import granted
from game.rules.resolving import context_at
from game.rules.terms import Moment, Query, Source, Target
from game.rules.vocabulary import Action, parts

_TIMES_TO_TAKE_STOCK = (Question.TURN_START, Question.TURN_END)


def timely(decision: Decision, option: Option) -> bool:
    """Whether an option deserves a thought. What can be done at any time waits for a pause."""
    if option.verb is Verb.CASH:
        return decision.question in (*_TIMES_TO_TAKE_STOCK, Question.ENCOUNTER)
    if not (action := option.action):
        return not option.free
    # Weighing every space on the board is slow, and once a turn is often enough.
    if action.target is Target.EMPTY_SPACE or (
        option.space and decision.question is not Question.FIGHT
    ):
        return decision.question is Question.TURN_START or Moment.OWN_DECISION not in action.at
    if decision.quiet:
        return Moment.OWN_DECISION not in action.at
    occasion = decision.occasion
    of_the_moment = occasion is not None and occasion.moment in action.at
    if option.free and not of_the_moment:
        return decision.question in _TIMES_TO_TAKE_STOCK and _runs_out(option, action)
    return True


def _runs_out(option: Option, action: Action) -> bool:
    """One that could be used for ever would be, by a player with no memory."""
    uses_a_card = action.target in (Target.OWN_OBJECT, Target.OWN_FOLLOWER)
    limited = _costs_gold(action) or action.spend or action.per_turn or action.once
    counts_down = any(isinstance(effect, Mark) and effect.by < 0 for effect in action.effects)
    uses_a_card = uses_a_card or any(isinstance(e, CashSpirits) for e in action.effects)
    return bool(option.verb is Verb.CAST or limited or uses_a_card or counts_down)


def _costs_gold(action: Action) -> bool:
    """A price is no limit to one that may pay it back."""
    gains = (part.gold for part in parts(action.effects) if isinstance(part, Gain))
    return action.price > 0 and action.price > sum(gains)


def acting(outlook: Outlook, decision: Decision, option: Option, action: Action) -> float:
    """Its worth, less its price and the worth of keeping it for later."""
    game, me = outlook.game, outlook.me
    occasion = decision.occasion or Occasion(Moment.OWN_DECISION, me.seat)
    used = any(key in occasion.used for key in limit_keys(me, option.source, action))
    if (used and not _runs_out(option, action)) or better_later(outlook, decision, option):
        return -weights.WORTH_THE_BOTHER
    if (victim := game.mortal(option.seat)) and is_a_spoiler(outlook, option.source):
        if last_hope(outlook, victim):
            return weights.CROWN
        if too_soon(outlook, victim):
            return -weights.WORTH_THE_BOTHER
    context = replace(
        context_at(game, me, option.source, occasion),
        subject=game.mortal(option.seat) or me,
        card=option.card or occasion.card,
        space=option.space,
    )
    context.willing = context.subject.seat == me.seat
    found = worth(action.effects, outlook, context) + outlook.gold(-option.cost)
    if action.effects and isinstance(action.effects[-1], EndTurn) and option.verb is Verb.USE:
        found -= rest_of_the_turn(outlook, occasion.moment)
    if option.verb is Verb.CAST and game.is_card(option.source):
        found += offence(outlook, me, "cast", card=option.source) - _reserve(outlook, option.source)
    elif action.spend and game.is_card(option.source):
        local = game.card(option.source).id in outlook.atlas.town.locals
        found -= city.LOCAL_HELP if local else weights.SPENT_ITEM
        if game.card(option.source).id in outlook.atlas.shortcuts.tonics and not outlook.inside:
            found -= outlook.style.tonic
    return found - weights.WORTH_THE_BOTHER


def _never_better(outlook: Outlook, part: object) -> bool:
    accuses = isinstance(part, BeginStatus) and part.name in outlook.atlas.town.warrants
    return accuses or isinstance(part, SeeSpells | Sell)


def _reserve(outlook: Outlook, spell: Source) -> float:
    game, me = outlook.game, outlook.me
    if spell in game.state.box:
        return 0.0
    key = ("reserve", spell)
    if key not in outlook.known:
        parts_cast = outlook.atlas.parts_of(game.card(spell).cast)
        # One who means to buy a better Spell needs room for it, even in a hand of one.
        full = len(me.spells) >= max(1 if outlook.style.heists else 2, outlook.prowess.spell_limit)
        kept = outlook.style.spare_spell_reserve if full else outlook.style.spell_reserve
        if game.card(spell).id in outlook.atlas.town.thefts:
            kept += outlook.style.theft_reserve
        elif any(_never_better(outlook, part) for part in parts_cast):
            # No better moment is likely to come, and it takes the place of a better Spell.
            kept = min(kept, outlook.style.spare_spell_reserve)
        refills = granted(game, me, Query.REFILL)
        outlook.known[key] = outlook.style.refilled_spell_reserve if refills else kept
    return outlook.known[key]
