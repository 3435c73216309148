"""How the options of each Question are scored. Passing scores nothing.

To teach it a new Question, add a function to `SCORERS`. Until then, the options are scored by
the effects and prices that they carry.
"""

from collections.abc import Callable

from msgspec.structs import replace

from game.bots import weights
from game.bots.appraisal import worth
from game.bots.bargains import accepting, best_pile
from game.bots.city.gambling import staking, turning_or_stopping
from game.bots.city.law import offence
from game.bots.city.shopping import buying, purchase, selling
from game.bots.city.spells import spell_worth
from game.bots.city.ways import departure
from game.bots.effects.branching import choosing, testing
from game.bots.effects.fighting import swapping
from game.bots.effects.moving import teleporting
from game.bots.fights import attacking, taking_a_life
from game.bots.heroes.foresight import burying
from game.bots.heroes.rolls import shifting
from game.bots.heroes.shots import aiming
from game.bots.kit import asking_price, getting, keeping, seizing
from game.bots.lair.markers import is_a_marker
from game.bots.lair.questions import approaching, searching, stabling
from game.bots.landings import exploring, meeting_card
from game.bots.lures import prospect
from game.bots.moves import best_move
from game.bots.options.setting_out import sharing
from game.bots.options.summit import duelling, fighting_on, loosing, moving_or_waiting
from game.bots.outlook import Outlook
from game.bots.predicament import evading, own_fight
from game.bots.spoiling import last_hope
from game.rules.city.snakebite import SnakebiteQuestion
from game.rules.effects.dice import Trial
from game.rules.flow import Decision, Option, Question, Verb
from game.rules.game import Context
from game.rules.lair.entrances import LairQuestion
from game.rules.state import Phase
from game.rules.terms import CardType, Stat, Travel

Scorer = Callable[[Outlook, Decision, Option], float]


def _context(outlook: Outlook, decision: Decision) -> Context:
    return Context.of(outlook.me, decision.source or outlook.me.space)


def by_effects(outlook: Outlook, decision: Decision, option: Option) -> float:
    key = option.key.removeprefix("choose:")
    return choosing(outlook, _context(outlook, decision), key, option.effects, option.cost)


def _encounter(outlook: Outlook, decision: Decision, option: Option) -> float:
    if (rival := outlook.game.mortal(option.seat)) and option.stat:
        return attacking(outlook, outlook.me, rival, option.stat)
    return exploring(outlook, outlook.me.space)


def _card_ahead(outlook: Outlook, decision: Decision, option: Option) -> float:
    outlook.depth += 1
    found = meeting_card(outlook, outlook.me, option.card)
    outlook.depth -= 1
    return -found if option.verb is Verb.LOSE else found


def _take(outlook: Outlook, decision: Decision, option: Option) -> float:
    """One thing at a time, since each changes the worth of the next."""
    if option.verb is Verb.TAKE_ALL:
        return -weights.WORTH_THE_BOTHER
    if not option.card:
        return outlook.gold(option.amount)
    if is_a_marker(outlook, option.card):
        return -weights.WORTH_THE_BOTHER
    return buying(outlook, option.card, option.cost) - weights.WORTH_THE_BOTHER


def _shop(outlook: Outlook, decision: Decision, option: Option) -> float:
    deals: dict[Verb, Scorer] = {Verb.BUY: purchase, Verb.SELL: selling}
    deal = deals.get(option.verb, by_effects)
    return deal(outlook, decision, option) - weights.WORTH_THE_BOTHER


def _teleport(outlook: Outlook, decision: Decision, option: Option) -> float:
    alone = decision.source in outlook.atlas.town.lone_travels
    found = departure(outlook, outlook.me.space, option.space, Travel.TELEPORT).worth
    return found + teleporting(outlook, option.space, alone=alone)


def _target(outlook: Outlook, decision: Decision, option: Option) -> float:
    if option.card and (owner := outlook.game.mortal(decision.about)):
        return -outlook.regard(owner) * keeping(outlook.of(owner), option.card)
    subject = outlook.game.mortal(option.seat) or outlook.me
    return worth(option.effects, outlook, replace(_context(outlook, decision), subject=subject))


def _seize(outlook: Outlook, decision: Decision, option: Option) -> float:
    game, fight = outlook.game, outlook.game.state.fight
    if option.stat is Stat.LIVES and fight and (loser := game.mortal(option.seat)):
        # On the Crown only Lives settle anything: an Object would just be won back.
        return weights.CROWN if outlook.crowned else taking_a_life(outlook, loser, fight)
    for rival in game.rivals(outlook.me):
        if option.card in rival.objects + rival.followers:
            if option.card == last_hope(outlook, rival):
                return weights.CROWN
            crime = offence(outlook, outlook.me, "take", rival) if option.warnings else 0.0
            return crime + seizing(outlook, outlook.of(rival), [option.card], gold=False)
    if option.card:
        return getting(outlook, option.card)
    return outlook.gold(option.amount)


def _part_with(outlook: Outlook, decision: Decision, option: Option) -> float:
    if option.stat is Stat.GOLD and not option.effects:
        return outlook.gold(-option.amount)
    if not option.card:
        owed = max(1, option.amount)
        return worth(option.effects, outlook, _context(outlook, decision)) / owed
    face = outlook.game.card(option.card)
    if face.type is CardType.SPELL:
        return -outlook.style.spell * len(face.cast)
    if option.verb is Verb.SELL:
        return outlook.gold(option.amount) - asking_price(outlook, option.card)
    return -keeping(outlook, option.card)


def _evade(outlook: Outlook, decision: Decision, option: Option) -> float:
    if not own_fight(outlook):
        return weights.WORTH_THE_BOTHER
    found = evading(outlook, option.card) + outlook.gold(-option.cost)
    return found - weights.WORTH_THE_BOTHER


def _weapons(outlook: Outlook, decision: Decision, option: Option) -> float:
    if not ((fight := own_fight(outlook)) and (side := fight.side_of(outlook.me.seat))):
        return 0.0
    found = swapping(outlook, fight, side, replace(side, weapons=list(option.cards)))
    return found + weights.KEEPSAKE * sum(keeping(outlook, card) for card in option.cards)


def _test(outlook: Outlook, decision: Decision, option: Option) -> float:
    trial, context = option.effects[0], _context(outlook, decision)
    if not (isinstance(trial, Trial) and option.stat):
        return 0.0
    chance = trial.chance(outlook.game, context, option.stat)
    found = testing(trial, outlook, context, option.stat)
    if outlook.game.state.turn.phase is not Phase.MOVE:
        return weights.WAY_CLEARED * chance + found
    # A guard is tried until it is passed, so what counts is the cost of all the tries.
    haste = weights.HASTE * (2 if outlook.pressed else 1)
    return (found - haste * outlook.style.turn) / max(chance, weights.HOPELESS**2)


def _trophies(outlook: Outlook, decision: Decision, option: Option) -> float:
    bonus = decision.occasion.count if decision.occasion else 0
    stat = next(o.stat for o in decision.options + decision.barred if o.stat)
    pile = best_pile(outlook, stat, decision.picked, bonus)
    wanted = [outlook.game.card(card).id for card in pile[len(decision.picked) :]]
    if option.verb is Verb.DONE:
        return float(not wanted)
    return float(outlook.game.card(option.card).id in wanted)


def _search(outlook: Outlook, decision: Decision, option: Option) -> float:
    is_spell = outlook.game.card(option.card).type is CardType.SPELL
    return (spell_worth if is_spell else getting)(outlook, option.card)


def _raise(outlook: Outlook, decision: Decision, option: Option) -> float:
    if decision.occasion and decision.occasion.dice:
        return shifting(outlook, decision.occasion, option.amount)
    return by_effects(outlook, decision, option)


SCORERS: dict[str, Scorer] = {
    Question.MOVE: moving_or_waiting,
    Question.TELEPORT: _teleport,
    Question.DISTANCE: lambda outlook, _, option: best_move(outlook, option.amount),
    Question.TARGET: _target,
    Question.SEARCH: _search,
    Question.RAISE: _raise,
    Question.SHOT: aiming,
    Question.PEEK: lambda outlook, _, option: burying(outlook, option.card),
    LairQuestion.BURGLE: approaching,
    LairQuestion.MOUNT: stabling,
    LairQuestion.FIND: searching,
    LairQuestion.LEAVE_DEN: lambda outlook, _, option: prospect(outlook, option.space),
    SnakebiteQuestion.STAKE: lambda outlook, _, option: staking(outlook, option.cost),
    SnakebiteQuestion.TURN_OR_STOP: turning_or_stopping,
    Question.ENCOUNTER: _encounter,
    Question.DRAWN: _card_ahead,
    Question.ORDER: _card_ahead,
    Question.TAKE: _take,
    Question.SHOP: _shop,
    Question.EVADE: _evade,
    Question.FIGHT: _evade,
    Question.WEAPONS: _weapons,
    Question.REWARD: _seize,
    Question.STEAL: _seize,
    Question.SHED: _part_with,
    Question.GIVE_UP: _part_with,
    Question.SELL: _part_with,
    Question.TEST: _test,
    Question.HEAL: lambda outlook, _, o: outlook.lives(o.amount) + outlook.gold(-o.cost),
    Question.HEAD_START: sharing,
    Question.FLIGHT: fighting_on,
    Question.QUARRY: duelling,
    Question.BOX: loosing,
    Question.TROPHIES: _trophies,
    Question.TRADE_REPLY: lambda outlook, d, _: accepting(outlook, d.offer) if d.offer else -1.0,
}
