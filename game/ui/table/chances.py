"""Chances in words. Every figure comes from the rules."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.rules.city.law import Arrest, out_of_reach, watch
from game.rules.effects.cards import Tame
from game.rules.effects.dice import Trial
from game.rules.effects.fighting import FightFoe
from game.rules.endings.bouts import Siege
from game.rules.endings.outlook import siege_chance
from game.rules.flow import Decision, Option
from game.rules.forecast import standing_on
from game.rules.game import Context, Occasion
from game.rules.heroes.feats import Duel
from game.rules.odds import creature_odds, fight_odds
from game.rules.queries import active_at
from game.rules.resolving import context_at
from game.rules.state import Mortal
from game.rules.table_odds import TableOdds, ahead, table_ahead
from game.rules.terms import Moment, Stat, Travel
from game.rules.travel import leaving
from game.rules.view import View
from game.rules.vocabulary import Effects, Trigger
from game.rules.wording import phrase
from game.rules.words import sentence
from game.ui.canvas import TableRow

ARREST = "Arrest"


def percent(chance: float) -> str:
    """Only a certainty reads 0% or 100%."""
    shown = round(chance * 100)
    return f"{min(99, max(1, shown)) if 1e-9 < chance < 1 - 1e-9 else shown}%"


def percents(chances: Sequence[float]) -> list[str]:
    """Chances that cover every case. The likeliest takes up the rounding, so they make 100%."""
    shown = [int(percent(chance).rstrip("%")) for chance in chances]
    if shown.count(max(shown)) == 1:
        shown[shown.index(max(shown))] += 100 - sum(shown)
    else:  # equal chances must read the same
        shown[shown.index(min(shown))] += 100 - sum(shown)
    return [f"{share}%" for share in shown]


def chance_of(view: View, context: Context, effects: Effects, stat: Stat | None = None) -> str:
    """Of coming through the first test, fight or arrest that `effects` lead to."""
    me = context.subject
    for effect in ahead(view, context, effects):
        if isinstance(effect, Trial):
            stats = [stat] if stat else effect.stats
            return f"pass {percent(max(effect.chance(view, context, one) for one in stats))}"
        if isinstance(effect, FightFoe):
            odds = creature_odds(view, me, effect.foes(view), bare=effect.bare)
            return f"win {percents(odds)[0]}"
        if isinstance(effect, Siege):
            return f"win {percent(siege_chance(view, effect, me))}"
        if isinstance(effect, Tame) and context.card in view.catalogue.faces:
            return f"tame {percent(effect.chance(view, context))}"
        if isinstance(effect, Duel) and context.actor is not me:
            win, _, lose = percents(fight_odds(view, effect.fight(context), context.actor, me))
            return f"win {win}, lose {lose}"
        if isinstance(effect, Arrest) and not out_of_reach(view, me):
            win, _, lose = percents(creature_odds(view, me, watch(view, effect.strength)))
            return f"{ARREST}: win {win}, jail {lose}"
    return ""


def chance_on_the_way(view: View, me: Mortal, option: Option) -> str:
    """Against whatever would stop them at a border, or set upon them as they land."""
    starts = [standing_on(me, space) for space in (me.space, *option.path)]
    moments = [
        (there, leaving(view, there, end, Travel.WALK, willing=True))
        for there, end in zip(starts, option.path, strict=False)
    ]
    moments.append((standing_on(me, option.space), Occasion(Moment.BEFORE_ENCOUNTER, me.seat)))
    for there, occasion in moments:
        for source, trait in active_at(view, there, occasion) if occasion else ():
            if isinstance(trait, Trigger) and occasion:
                context = context_at(view, there, source, occasion)
                if chance := chance_of(view, context, trait.effects):
                    return chance
    return ""


def context_of(view: View, decision: Decision, option: Option) -> Context | None:
    """That in which the option's effects would run."""
    if not (me := view.mortal(decision.seat)):
        return None
    known = (s for s in (option.source, decision.source) if s in view.catalogue.things)
    context = Context.of(me, next(known, me.space))
    card = option.card or (decision.occasion.card if decision.occasion else "") or context.card
    return replace(context, subject=view.mortal(option.seat) or me, card=card, paid=option.cost)


def table_for(view: View, decision: Decision, option: Option) -> TableOdds | None:
    context = context_of(view, decision, option) if option.effects else None
    return table_ahead(view, context, option.effects) if context else None


def table_rows(view: View, odds: TableOdds) -> tuple[TableRow, ...]:
    rows = [
        TableRow(
            row.span,
            sentence(phrase(view.catalogue, row.effects)).replace("\n", " "),
            percent(chance),
        )
        for row, chance in zip(odds.roll.table, odds.rows, strict=True)
    ]
    rest = [TableRow("Else", "Nothing happens.", percent(odds.no_row))]
    return tuple(rows + rest * (odds.no_row > 1e-9))


def roll_words(odds: TableOdds) -> str:
    dice = "a die" if odds.roll.dice == 1 else f"{odds.roll.dice} dice"
    bonus = f" {odds.bonus:+}" * bool(odds.bonus)
    picks = f", pick 1 of {odds.roll.pick_of}" * (odds.roll.pick_of > 1)
    return f"roll {dice}{bonus}{picks}"
