"""What an option would bring, in a few words and at length. Every chance comes from the rules."""

import re
from collections.abc import Sequence

from game.rules.effects.dice import Trial
from game.rules.effects.fighting import FightFoe
from game.rules.encounter import to_draw
from game.rules.fights.creatures import as_foes
from game.rules.fights.duels import duel
from game.rules.flow import Decision, Option, Question, Verb
from game.rules.forecast import enemy_groups, standing_on
from game.rules.game import Context
from game.rules.odds import creature_odds, fight_odds
from game.rules.queries import statuses_on
from game.rules.resolving import DEATH_WARNING
from game.rules.state import Mortal
from game.rules.terms import Stat
from game.rules.travel import guard_between
from game.rules.view import View
from game.rules.vocabulary import Effects
from game.rules.wording import phrase, rules_text
from game.rules.words import capital, counted, listed, sentence
from game.ui.canvas import Tip
from game.ui.widgets.cards import tip_for

_BRIEF = 34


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


def note(view: View, decision: Decision, option: Option) -> str:
    if option.barred:
        return option.barred
    if DEATH_WARNING in option.warnings:
        return " · ".join(filter(None, ["Could kill you", _gist(view, decision, option)]))
    return " · ".join(
        filter(None, [f"{option.cost} Gold" * bool(option.cost), _gist(view, decision, option)])
    )


def _gist(view: View, decision: Decision, option: Option) -> str:
    me = view.me
    if not me:
        return ""
    if option.verb in (Verb.GO, Verb.EXPLORE):
        return space_gist(view, me, option)
    if option.verb is Verb.ATTACK and option.stat and (other := view.mortal(option.seat)):
        odds = fight_odds(view, duel(me, other, option.stat), me, other)
        win, _, lose = percents(odds)
        return f"win {win}, lose {lose}"
    if decision.question is Question.TEST:
        return _chance(view, me, option.effects, option.stat)
    if option.warnings and DEATH_WARNING not in option.warnings:
        return option.warnings[0]
    if option.verb is Verb.SELL:
        return f"+{option.amount} Gold"
    if option.verb is Verb.GIVE and decision.question is Question.TROPHIES:
        return counted(view.card(option.card).strength, "point")
    if option.verb is Verb.CHOOSE and option.effects:
        return _brief(phrase(view.catalogue, option.effects))
    return ""


def _brief(text: str) -> str:
    """Its first line, or the names of the things to choose from."""
    choices = re.findall(r"^([^\W\d][^\d:\n]*): ", text, re.MULTILINE)
    first = ", ".join(choices) if len(choices) > 1 else text.partition("\n")[0].rstrip(".")
    return first if len(first) <= _BRIEF else ""


def _chance(view: View, me: Mortal, effects: Effects, stat: Stat | None = None) -> str:
    for effect in effects:
        if isinstance(effect, Trial):
            context = Context.of(me, me.space)
            stats = [stat] if stat else effect.stats
            return f"pass {percent(max(effect.chance(view, context, one) for one in stats))}"
        if isinstance(effect, FightFoe):
            return f"win {percents(creature_odds(view, me, effect.foes(view)))[0]}"
    return ""


def space_gist(view: View, me: Mortal, option: Option) -> str:
    """The first thing that a player would want to know about landing there."""
    for start, end in zip((me.space, *option.path), option.path, strict=False):
        if guard := guard_between(view, start, end):
            chance = _chance(view, standing_on(me, start), guard.effects)
            return f"{capital(guard.name.removeprefix('the '))}: {chance}".rstrip(": ")
    there = standing_on(me, option.space)
    cards = view.cards_on(option.space)
    if groups := enemy_groups(view, cards):
        odds = creature_odds(view, there, as_foes(view, groups[0]))
        name = view.name(groups[0][0]) if len(groups[0]) == 1 else f"{len(groups[0])} Enemies"
        return f"{name}: win {percents(odds)[0]}"
    marks = [view.name(f"status:{s.status}") for s in statuses_on(view, there) if s.space]
    if option.verb is Verb.GO:
        marks += [view.character(m).name for m in view.rivals(me) if m.space == option.space]
    marks += (
        [view.name(cards[0]) if len(cards) == 1 else counted(len(cards), "card")] if cards else []
    )
    marks += [f"{gold} Gold"] if (gold := view.state.loose_gold.get(option.space)) else []
    if marks or option.verb is Verb.EXPLORE:
        return ", ".join(marks[:2])
    if count := to_draw(view, there):
        return f"draw {counted(count, 'card')}"
    text = view.space_of(there).kind.on_visit
    return _chance(view, there, text) or (_brief(phrase(view.catalogue, text)) if text else "")


def space_tip(view: View, space: str) -> Tip:
    cards = [view.name(card) for card in view.cards_on(space)]
    cards += [f"{gold} Gold"] if (gold := view.state.loose_gold.get(space)) else []
    more = [f"Lying here: {listed(cards)}."] if cards else []
    for lasting in view.state.lasting:
        if lasting.space == space:
            status = view.catalogue.statuses[lasting.status]
            more.append(f"{status.name}: {rules_text(view.catalogue, status)}")
    if here := [view.who(mortal) for mortal in view.mortals() if mortal.space == space]:
        more.append(f"Standing here: {listed(here)}.")
    return tip_for(view.catalogue, space, "\n".join(more))


def option_tip(view: View, option: Option) -> Tip:
    warning = " ".join([option.barred, *option.warnings]).strip()
    about = option.source if option.verb in (Verb.CAST, Verb.USE) else option.card or option.source
    aimed_at_space = option.group and option.space and not option.card
    if about in view.catalogue.things and not aimed_at_space:
        tip = tip_for(view.catalogue, about)
    elif option.space:
        tip = space_tip(view, option.space)
    elif option.effects:
        tip = Tip(option.label, sentence(phrase(view.catalogue, option.effects)))
    else:
        tip = Tip(option.label, _EXPLANATIONS.get(option.verb, ""))
    return Tip(tip.title, tip.text, tip.source, warning)


_EXPLANATIONS = {
    Verb.ATTACK: "The winner takes a Life, 1 Gold or an Object from the loser. "
    "You do not encounter the space.",
    Verb.CASH: "Discard trophies to gain Strength. Points left over are lost.",
}
