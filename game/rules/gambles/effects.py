"""The gamble of an effect, and of a Roll that is about to be made."""

from msgspec.structs import replace

from game.rules.city.law import Arrest, WatchDraw, out_of_reach, watch
from game.rules.effects.cards import Tame
from game.rules.effects.dice import DiceOff, Trial
from game.rules.effects.fighting import FightFoe, Ordeal
from game.rules.effects.shops import Shop
from game.rules.endings.bouts import Siege
from game.rules.endings.crown import Swallow
from game.rules.endings.outlook import siege_chance
from game.rules.flow import Roll
from game.rules.gambles.fights import of_a_fight, of_an_ordeal, of_creatures
from game.rules.gambles.gamble import JAIL, LOSE, STAND_OFF, WIN, Gamble, Total
from game.rules.game import Context, Game
from game.rules.heroes.feats import Duel
from game.rules.odds import at_most, totals
from game.rules.queries import Term, breakdown, granted, measure, modifiers
from game.rules.table_odds import ahead
from game.rules.terms import HIDDEN, Query, Stat
from game.rules.vocabulary import Effect, Effects
from game.rules.words import counted, spaced


def gamble_ahead(
    game: Game, context: Context, effects: Effects, stat: Stat | None = None
) -> Gamble | None:
    """The first that `effects` lead to. A test is by `stat`, or else by the best that it allows."""
    found = (gamble_of(game, context, effect, stat) for effect in ahead(game, context, effects))
    return next(filter(None, found), None)


def gamble_of(
    game: Game, context: Context, effect: Effect, stat: Stat | None = None
) -> Gamble | None:
    me = context.subject
    match effect:
        case Trial():
            best = max(effect.stats, key=lambda one: effect.chance(game, context, one))
            return _of_a_trial(game, context, effect, stat or best)
        case FightFoe():
            return of_creatures(game, me, effect.foes(game, me), bare=effect.bare)
        case Ordeal():
            return of_an_ordeal(game, me, effect)
        case DiceOff():
            level = sum(chance**2 for chance in totals(effect.dice).values())
            return Gamble({WIN: (1 - level) / 2, STAND_OFF: level, LOSE: (1 - level) / 2})
        case Siege():
            fights = [effect.fight(game, me, one) for one in effect.stats(game)]
            sides = [side for fight in fights for side in of_a_fight(game, fight, me).totals]
            return Gamble({WIN: siege_chance(game, effect, me)}, tuple(sides))
        case Tame() if context.card in game.catalogue.faces:
            return _of_a_taming(game, context, effect)
        case Duel() if context.actor is not me:
            return of_a_fight(game, effect.fight(context), context.actor, me)
        case Arrest() if not out_of_reach(game, me):
            if fight := of_creatures(game, me, watch(game, effect.strength)):
                chances = zip((WIN, STAND_OFF, JAIL), fight.chances.values(), strict=True)
                return Gamble(dict(chances), fight.totals, two_sided=True)
        case WatchDraw():
            return _of_a_watch_draw(game, effect)
        case Swallow() if game.standing() != [me.seat] and not game.state.ending:
            return of_a_die("escape", effect.escape)
    return None


def of_a_die(deed: str, least: int, most: int = 6, dice: int = 1) -> Gamble:
    return Gamble({deed: at_most(dice, most) - at_most(dice, least - 1)})


def of_a_roll(game: Game, roll: Roll) -> Gamble | None:
    """There is none for a move, a table or a fight's own dice."""
    wager = roll.wager
    if not (wager and (subject := game.mortal(wager.seat))):
        return of_a_die(roll.deed, *roll.passes, roll.dice) if roll.passes else None
    if isinstance(wager.effect, Shop):
        needs = wager.effect.needs_roll.items()
        return Gamble({f"find the {game.name(w)}": 1 - at_most(1, least - 1) for w, least in needs})
    context = replace(Context.of(subject, roll.source), card=roll.source)
    return gamble_of(game, context, wager.effect, wager.stat)


def _of_a_trial(game: Game, context: Context, trial: Trial, stat: Stat) -> Gamble:
    me, needed = context.subject, trial.needed(game, context, stat)
    dice, topic = trial.dice_for(game, context, stat), game.catalogue.things[context.source].id
    if stat in (Stat.STRENGTH, Stat.CRAFT):
        terms = breakdown(game, me, stat)
    else:
        terms = [Term("", me.lives if stat is Stat.LIVES else me.gold, "Held")]
    asides = [f"{counted(dice, 'die', 'dice')} must show {needed} or less"]
    if dice < trial.dice:
        fewer = granted(game, me, Query.ONE_DIE_FEWER, topics=(stat,))
        asides.append(f"a die fewer for {game.catalogue.the(fewer)}")
    asides += [
        f"{term.amount:+} to the roll for {game.catalogue.the(term.source)}"
        for term in modifiers(game, me, Query.ROLL_BONUS, (topic,))
    ]
    over = {rolled - needed: share for rolled, share in totals(dice).items() if rolled > needed}
    misses = [(row, sum(s for by, s in over.items() if row.covers(by))) for row in trial.misses]
    total = Total(f"{game.character(me).name}'s {stat.title()}", terms, tuple(asides))
    return Gamble({"pass": trial.chance(game, context, stat)}, (total,), tuple(misses))


def _of_a_taming(game: Game, context: Context, tame: Tame) -> Gamble:
    foe = [Term(context.card, game.card(context.card).might)]
    sides = [Total("To be beaten", foe, ("a 1 fails",) * tame.one_fails)]
    if added := measure(game, context.subject, tame.add):
        name = "Bonus" if isinstance(tame.add, int) else spaced(tame.add).title()
        sides.insert(0, Total("Added to the die", [Term("", added, name)]))
    return Gamble({"tame": tame.chance(game, context)}, tuple(sides))


def _of_a_watch_draw(game: Game, draw: WatchDraw) -> Gamble | None:
    """The top card if it is known, and otherwise any that is not in sight."""
    deck = game.state.decks[draw.deck]
    cards = deck.cards[-1:] or deck.discards
    if cards == [HIDDEN]:
        seen = {card for zone in game.zones() for card in zone}
        copies = game.catalogue.copies.items()
        cards = [card for card, face in copies if face.deck == draw.deck and card not in seen]
    laws = sum("law" in game.card(card).tags for card in cards)
    return Gamble({"meet the Law": laws / len(cards)}) if cards else None
