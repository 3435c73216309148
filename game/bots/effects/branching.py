"""Effects made of other effects: dice are averaged, and of a choice the best is taken."""

from msgspec.structs import replace

from game.bots.appraisal import appraises, triggered, worth
from game.bots.outlook import Outlook
from game.rules.cards import unbound
from game.rules.effects.branching import Each, EachFollower, If, UseRoutine
from game.rules.effects.choices import Choose, May
from game.rules.effects.dice import DiceOff, RollOn, Trial
from game.rules.game import Context, Occasion
from game.rules.odds import totals
from game.rules.queries import holds
from game.rules.terms import Moment, Stat
from game.rules.vocabulary import Effects


@appraises(If)
def _if(effect: If, outlook: Outlook, context: Context) -> float:
    return worth(effect.branch(outlook.game, context), outlook, context)


@appraises(UseRoutine)
def _routine(effect: UseRoutine, outlook: Outlook, context: Context) -> float:
    return worth(outlook.game.catalogue.routines[effect.name].effects, outlook, context)


def choosing(outlook: Outlook, context: Context, key: str, effects: Effects, price: int) -> float:
    subject = context.subject
    found = worth(effects, outlook, context) + outlook.gold(-price)
    return found + triggered(outlook, subject, Occasion(Moment.CHOSE, subject.seat, topics=(key,)))


@appraises(Choose)
def _choose(effect: Choose, outlook: Outlook, context: Context) -> float:
    worths = [
        choosing(outlook, context, choice.key, choice.effects, choice.price)
        for choice in effect.options
        if choice.price <= context.subject.gold and holds(outlook.game, choice.when, context)
    ]
    return max(worths + [0.0] * effect.optional, default=0.0)


@appraises(May)
def _may(effect: May, outlook: Outlook, context: Context) -> float:
    return _choose(effect.as_choice, outlook, context)


@appraises(Each)
def _each(effect: Each, outlook: Outlook, context: Context) -> float:
    reached = effect.reaches(outlook.game, context)
    return sum(worth(effect.effects, outlook, Context.of(m, context.source)) for m in reached)


@appraises(EachFollower)
def _each_follower(effect: EachFollower, outlook: Outlook, context: Context) -> float:
    followers = unbound(outlook.game, context.subject.followers)
    return sum(worth(effect.effects, outlook, replace(context, card=card)) for card in followers)


@appraises(RollOn)
def _roll(effect: RollOn, outlook: Outlook, context: Context) -> float:
    rolls = totals(effect.dice)
    by_total: dict[int, float] = {}
    for row in reversed(effect.table):
        found = worth(row.effects, outlook, context)
        for rolled in range(row.low, 1 + (row.high or 6 * effect.dice)):
            by_total[rolled] = found
    lift, top = effect.raise_for(outlook.game, context), 6 * effect.dice
    found = 0.0
    for rolled, chance in rolls.items():
        kept = by_total.get(rolled, 0.0)
        found += chance * (max(kept, by_total.get(min(rolled + lift, top), 0.0)) if lift else kept)
    return found


def testing(effect: Trial, outlook: Outlook, context: Context, stat: Stat) -> float:
    """Where a failure would send us is left out: not passing is the loss that counts."""
    subject, chance = context.subject, effect.chance(outlook.game, context, stat)
    gained = subject.gained_strength if stat is Stat.STRENGTH else subject.gained_craft
    failed = outlook.lives(-effect.lives_at_risk(outlook.game, context))
    failed -= min(gained, effect.forfeit) * outlook.prowess.point(stat)
    return chance * worth(effect.on_pass, outlook, context) + (1 - chance) * failed


@appraises(Trial)
def _trial(effect: Trial, outlook: Outlook, context: Context) -> float:
    return max(testing(effect, outlook, context, stat) for stat in effect.stats)


@appraises(DiceOff)
def _dice_off(effect: DiceOff, outlook: Outlook, context: Context) -> float:
    return worth(effect.on_win + effect.on_loss, outlook, context) / 2
