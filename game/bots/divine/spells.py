"""What a Divinity's Spell is worth, now or later, and the choices that it makes within one."""

from msgspec.structs import replace

from game.bots.appraisal import worth
from game.bots.divine import weights
from game.bots.divine.stakes import Stakes
from game.bots.kit import getting, keeping
from game.bots.outlook import Outlook
from game.bots.questions import SCORERS, by_effects
from game.rules.cards import unbound
from game.rules.effects.becoming import BecomeToad
from game.rules.effects.commerce import Sell
from game.rules.effects.fortunes import Heal, Lose
from game.rules.effects.holdings import Holding, Take
from game.rules.effects.magic import Counter, Spare
from game.rules.effects.turns import ExtraTurns, LoseTurn
from game.rules.flow import Decision, Option, Question, Verb
from game.rules.game import Occasion
from game.rules.resolving import context_at
from game.rules.terms import Card, Moment


def casting(stakes: Stakes, option: Option, occasion: Occasion | None = None) -> float:
    """The worth to us of all that it does, whatever it costs."""
    if option.vessel is None:
        return 0.0
    vessel = stakes.closely[option.vessel]
    subject = vessel if option.seat is None else stakes.closely[option.seat]
    occasion = occasion or Occasion(Moment.OWN_DECISION, option.vessel)
    context = replace(
        context_at(stakes.game, vessel.me, option.source, occasion, stakes.me.seat),
        subject=subject.me,
        card=option.card or occasion.card,
        space=option.space,
    )
    regard = stakes.regard[subject.me.seat]
    sales = [effect for effect in option.effects if isinstance(effect, Sell)]
    if sales and regard < 0:
        return regard * sum(_forced_sale(subject, sale) for sale in sales)
    return sum(
        stakes.regard[seat] * worth(option.effects, theirs, context)
        for seat, theirs in stakes.closely.items()
        if option.seat is None or seat in (option.seat, option.vessel)
    )


def _forced_sale(theirs: Outlook, sale: Sell) -> float:
    """It is we who pick what is sold."""
    game = theirs.game
    profits = sorted(
        theirs.gold(sale.price_paid(game.card(card))) - keeping(theirs, card)
        for card in unbound(game, theirs.me.objects)
    )
    return sum(min(0.0, profit) for profit in profits[: sale.at_most])


def spell_promise(stakes: Stakes, spell: Card) -> float:
    """By what sort of thing it does, since its moment has not come."""
    found = 0.0
    for part in stakes.atlas.parts_of(stakes.game.card(spell).cast):
        robs = isinstance(part, Take) and Holding.OBJECTS in part.of
        if robs or isinstance(part, Sell | BecomeToad):
            found = max(found, weights.SPELL_THAT_RUINS)
        elif isinstance(part, Heal | Spare) and not stakes.destroys:
            found = max(found, weights.SPELL_THAT_SAVES)
        elif isinstance(part, Lose | LoseTurn | Take | Counter | ExtraTurns):
            found = max(found, weights.SPELL_THAT_HINDERS)
    return found


def within_a_spell(stakes: Stakes, decision: Decision, option: Option) -> float:
    """What is good for a Mortal is good for us, or bad, by our regard for them."""
    spell = stakes.me.casting
    if not spell or option.verb in (Verb.PASS, Verb.DONE):
        return 0.0
    if decision.question is Question.STEAL:
        return _stealing(stakes, spell.seat, option)
    seat = spell.seat if spell.victim is None else spell.victim
    if not (theirs := stakes.closely.get(seat)):
        return 0.0
    scorer = SCORERS.get(decision.question, by_effects)
    return stakes.regard[seat] * scorer(theirs, decision, option)


def _stealing(stakes: Stakes, thief: int, option: Option) -> float:
    found = 0.0
    for seat, theirs in stakes.closely.items():
        if option.card in theirs.me.objects + theirs.me.followers:
            found -= stakes.regard[seat] * keeping(theirs, option.card)
        elif seat == thief:
            gain = getting(theirs, option.card) if option.card else theirs.gold(option.amount)
            found += stakes.regard[seat] * gain
    return found
