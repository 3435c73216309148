"""Effects made of other effects: dice are averaged, and of a choice the best is taken."""

from msgspec.structs import replace

from game.bots.appraisal import appraises, triggered, worth
from game.bots.city.debts import borrowing
from game.bots.city.heists import price_of
from game.bots.outlook import Outlook
from game.rules.cards import unbound
from game.rules.effects.branching import Aim, Each, EachFollower, If, MeetPrinted, UseRoutine
from game.rules.effects.choices import Choose, May
from game.rules.effects.dice import DiceOff, RollOn, Trial, result
from game.rules.game import Context, Occasion
from game.rules.odds import totals
from game.rules.queries import holds
from game.rules.resolving import idle
from game.rules.terms import HIDDEN, Moment, Stat
from game.rules.vocabulary import Effects


@appraises(If)
def _if(effect: If, outlook: Outlook, context: Context) -> float:
    return worth(effect.branch(outlook.game, context), outlook, context)


@appraises(UseRoutine)
def _routine(effect: UseRoutine, outlook: Outlook, context: Context) -> float:
    return worth(outlook.game.catalogue.routines[effect.name].effects, outlook, context)


def choosing(outlook: Outlook, context: Context, key: str, effects: Effects, price: int) -> float:
    subject = context.subject
    if outlook.atlas.town.lends(effects):
        return borrowing(outlook, effects)
    context = replace(context, paid=price, willing=context.chooser == subject.seat)
    found = worth(effects, outlook, context) + outlook.gold(-price)
    return found + triggered(outlook, subject, Occasion(Moment.CHOSE, subject.seat, topics=(key,)))


@appraises(Choose)
def _choose(effect: Choose, outlook: Outlook, context: Context) -> float:
    game, subject = outlook.game, context.subject
    if HIDDEN in subject.spells:
        # What a rival could do with a Spell that we cannot see is not guessed at.
        known = [spell for spell in subject.spells if spell != HIDDEN]
        context = replace(context, subject=replace(subject, spells=known))
    worths = [0.0] * effect.optional
    for choice in effect.options:
        price = price_of(outlook, subject, choice)
        if price <= subject.gold and holds(game, choice.when, context):
            found = choosing(outlook, context, choice.key, choice.effects, price)
            if found <= 0 or not idle(game, choice.effects, context):
                worths.append(found)
    theirs = effect.by_subject and subject.seat != outlook.me.seat
    if effect.different and not theirs:
        return sum(sorted(worths, reverse=True)[: effect.times])
    return (min if theirs else max)(worths, default=0.0)


@appraises(May)
def _may(effect: May, outlook: Outlook, context: Context) -> float:
    return _choose(effect.as_choice, outlook, context)


@appraises(Aim)
def _aim(effect: Aim, outlook: Outlook, context: Context) -> float:
    """From afar it counts for nothing: spite is not worth a journey."""
    if outlook.depth:
        return 0.0
    aims = [replace(context, subject=rival) for rival in outlook.game.rivals(context.subject)]
    fitting = [aim for aim in aims if holds(outlook.game, effect.only, aim)]
    return max((worth(effect.effects, outlook, aim) for aim in fitting), default=0.0)


@appraises(MeetPrinted)
def _meet(effect: MeetPrinted, outlook: Outlook, context: Context) -> float:
    source = f"printed:{effect.stranger}"
    return worth(outlook.game.card(source).on_meet, outlook, replace(context, source=source))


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
    bonus, lift = effect.bonus(outlook.game, context), effect.raise_for(outlook.game, context)
    top = max([6 * effect.dice + bonus, *(row.low for row in effect.table)])
    rows: dict[int, float] = {}

    def reading(total: int) -> float:
        effects = result(effect.table, min(total + bonus, top))
        if id(effects) not in rows:
            rows[id(effects)] = worth(effects, outlook, context)
        return rows[id(effects)]

    outcomes = [
        (max(reading(rolled), reading(rolled + lift)) if lift else reading(rolled), chance)
        for rolled, chance in totals(effect.dice).items()
    ]
    found = worse = 0.0
    for outcome, chance in sorted(outcomes):
        found += outcome * ((worse + chance) ** effect.pick_of - worse**effect.pick_of)
        worse += chance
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
