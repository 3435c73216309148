"""Why a Spell is worth casting now: what its effects would meet at this table."""

from game.rules.effects.cards import Discard
from game.rules.effects.commerce import Sell
from game.rules.effects.fortunes import Heal
from game.rules.effects.holdings import Holding, LoseAll, Take, held
from game.rules.effects.lasting import BeginStatus, Cover
from game.rules.effects.magic import Counter, SeeSpells, Spare, TurnSpell
from game.rules.effects.moving import ChangeMove
from game.rules.effects.teleporting import Teleport
from game.rules.effects.turns import ExtraTurns, LoseTurn
from game.rules.flow import Decision, Option, Verb
from game.rules.gambles.options import context_of
from game.rules.game import Context
from game.rules.queries import total
from game.rules.state import Mortal
from game.rules.terms import Stat
from game.rules.view import View
from game.rules.vocabulary import Effect
from game.rules.words import amount, counted
from game.ui.table.reasons.clauses import few


def why_now(view: View, decision: Decision, option: Option) -> str:
    """Nothing, where the odds say it better or the effects are of no kind known here."""
    context = context_of(view, decision, option)
    if not (option.verb is Verb.CAST and option.action and context and view.me):
        return ""
    found = (_met(view, view.me, decision, option, context, e) for e in option.action.effects)
    return next(filter(None, found), "")


def _met(
    view: View, me: Mortal, decision: Decision, option: Option, context: Context, effect: Effect
) -> str:
    them, occasion, the = context.subject, decision.occasion, view.catalogue.the
    who, has = ("you", "have") if them.seat == me.seat else (view.who(them), "has")
    match effect:
        case Take():
            things = [the(card) for card in held(view, context, effect.of, effect.only)]
            things += [f"{them.gold} Gold"] * bool(them.gold and Holding.GOLD in effect.of)
            return f"{who} {has} {few(things)} for the taking" * bool(things)
        case LoseAll() if Holding.SPELLS in effect.of:
            return f"{who} {has} {counted(len(them.spells), 'Spell')} to lose"
        case Heal() if them.seat != me.seat:
            return f"{who} is down to {amount(them.lives, Stat.LIVES)}"
        case Spare():
            return f"{who} {has} {amount(them.lives, Stat.LIVES)}, and it lessens the coming loss"
        case Counter() | TurnSpell() if occasion and occasion.card in view.catalogue.things:
            return f"{the(occasion.card)} has just been cast, and this is the moment to stop it"
        case SeeSpells():
            count = sum(len(rival.spells) for rival in view.rivals(me))
            return f"your rivals hold {counted(count, 'Spell')}, and it shows you their hands"
        case Sell():
            return f"you have {me.gold} Gold, and {counted(len(me.objects), 'Object')} to sell"
        case Discard() if option.card:
            return f"it clears {the(option.card)} off the board before anyone else comes to it"
        case LoseTurn():
            return f"it takes away the turn that is beginning, and {_threat(view, them)}"
        case ExtraTurns():
            return f"you would take {effect.count + 1} turns before any rival moves"
        case ChangeMove() if occasion and occasion.count:
            return f"the expert would sooner pick a distance than move {occasion.count}"
        case Teleport():
            return f"you pick where you go from {the(them.space)}, rather than leave it to a die"
        case BeginStatus() if option.space:
            return _near(view, me, option.space)
        case BeginStatus() if them.seat != me.seat:
            return _threat(view, them)
        case BeginStatus(on=Cover.REGION):
            return _near(view, me, me.space)
        case BeginStatus() if not view.state.fight:
            foes = [the(card) for card in view.cards_on(me.space) if view.card(card).is_enemy]
            foes += [view.who(rival) for rival in view.rivals(me) if rival.space == me.space]
            return f"you share this space with {few(foes)}" * bool(foes)
    return ""


def _threat(view: View, rival: Mortal) -> str:
    strength, craft = (total(view, rival, stat) for stat in (Stat.STRENGTH, Stat.CRAFT))
    place = view.catalogue.the(rival.space)
    return f"{view.who(rival)} is at {place}, with Strength {strength} and Craft {craft}"


def _near(view: View, me: Mortal, space: str) -> str:
    region = view.catalogue.spaces[space].region
    near = [view.who(rival) for rival in view.rivals(me) if view.space_of(rival).region == region]
    return f"{view.catalogue.the(space)} is in the same Region as {few(near)}" * bool(near)
