"""Why a Character should give an answer that is not a move."""

from game.rules.effects.fortunes import Heal
from game.rules.effects.lasting import BeginStatus
from game.rules.fights.creatures import as_foes
from game.rules.flow import Decision, Option, Question, Verb
from game.rules.gambles.fights import as_it_lies
from game.rules.gambles.gamble import WIN
from game.rules.gambles.options import context_of, of_an_option
from game.rules.odds import creature_odds
from game.rules.queries import total
from game.rules.roads import routes
from game.rules.state import Mortal
from game.rules.terms import Source, Stat
from game.rules.trophies import cashable, trophy_points, trophy_price
from game.rules.view import View
from game.rules.words import amount, counted
from game.ui.table.bout import bout_in
from game.ui.table.cautions import alarm
from game.ui.table.chances import table_for
from game.ui.table.hints import note
from game.ui.table.reasons.clauses import (
    chances,
    costing,
    few,
    outcome,
    passed_over,
    quoted,
    warned,
)
from game.ui.table.reasons.declining import declined, rolled
from game.ui.table.reasons.spells import why_now
from game.ui.table.shares import percents

_PARTINGS = (Question.SHED, Question.GIVE_UP, Question.SELL)
_CLOSING = (Verb.PASS, Verb.DONE)


def of_a_choice(view: View, decision: Decision, option: Option) -> list[str]:
    me = view.me
    if decision.question is Question.CHARACTER or not me:
        return [_figures(view, option), quoted(view, option.card)]
    if decision.question is Question.TROPHIES or option.verb is Verb.CASH:
        return [_trophies(view, me, decision, option)]
    if option.verb in _CLOSING and not option.effects:
        fight = _fight(view, me) * (decision.question is not Question.SELL)
        said, forgone = [*declined(view, me, decision, option), ""][:2]
        return [rolled(view, decision), fight, said, _otherwise(view, decision, option) or forgone]
    found = _gamble(view, me, decision, option)
    if decision.question in _PARTINGS:
        found.append(sooner_kept(view, decision, option))
    elif not found[0] or option.verb in (Verb.BUY, Verb.TAKE):
        found.insert(0, _about(view, me, decision, option))
    if now := why_now(view, decision, option):
        found.insert(0, now)
    if decision.question is Question.DRAWN:
        found += [_card(view, me, o.card) for o in decision.options if o.card and o is not option]
    if decision.question is Question.HEAD_START:
        found = [f"it gives you {note(view, decision, option)}"]
    if decision.question is Question.DISTANCE:
        found = [_within_reach(view, me, option.amount)]
    if option.verb is Verb.ATTACK and (rival := view.mortal(option.seat)):
        found.append(_purse(view, rival))
    if decision.question is Question.MOVE:
        places = [view.catalogue.the(o.space) for o in decision.options if o.verb is Verb.GO]
        found.append(f"the expert hopes for better than {few(places, 'or')}" * bool(places))
    if any(isinstance(effect, Heal) for effect in option.effects) and option.seat in (
        None,
        me.seat,
    ):
        found.insert(0, f"you are down to {amount(me.lives, Stat.LIVES)}")
    if option.verb is Verb.SELL:
        found.append(f"it takes your Gold from {me.gold} to {me.gold + option.amount}")
    if option.verb is Verb.CHOOSE and not option.cost:
        found.insert(0, _thrift(decision, option))
    if option.cost:
        found.append(costing(option.cost, me.gold, "Gold"))
    return [
        *found,
        warned(view, option),
        _otherwise(view, decision, option) or _rivals(decision, option),
    ]


def _figures(view: View, option: Option) -> str:
    if not (hero := view.catalogue.characters.get(option.card.removeprefix("character:"))):
        return ""
    return f"the {hero.name} begins with Strength {hero.strength} and Craft {hero.craft}"


def _trophies(view: View, me: Mortal, decision: Decision, option: Option) -> str:
    stat = option.stat or next(
        (o.stat for o in decision.options + decision.barred if o.verb is Verb.DONE), None
    )
    stat = stat or Stat.STRENGTH
    rate = f"every {trophy_price(view.catalogue)} buy 1 {stat.title()}"
    if option.verb in (Verb.CASH, Verb.PASS):
        points = trophy_points(view, cashable(view, me, stat), stat)
        return f"your trophies come to {counted(points, 'point')}, and {rate}"
    pile = [*decision.picked, *filter(None, [option.card])]
    points = trophy_points(view, pile, stat) + (decision.occasion.count if decision.occasion else 0)
    return f"that makes a pile of {counted(points, 'point')}, and {rate}"


def _fight(view: View, me: Mortal) -> str:
    fight = view.state.fight
    if not (fight and fight.side_of(me.seat) and not fight.decided and (bout := bout_in(view))):
        return ""
    side = bout.side_of(me.seat)
    ours, theirs = bout.corners[side], bout.corners[1 - side]
    if not all(foe.might for foe in fight.second.foes):
        return ""  # a Dragon that has yet to rise
    if ours.dice or theirs.dice:
        return f"before the dice you have {ours.base} against {theirs.base}"
    win, _, lose = percents(bout.odds_for(side))
    return f"as the fight stands, your chance to win is {win}, and to lose {lose}"


def _gamble(view: View, me: Mortal, decision: Decision, option: Option) -> list[str]:
    """What an answer brings, beside the dice or the fight as they stand."""
    gamble, words = of_an_option(view, decision, option), chances(note(view, decision, option))
    if dice := rolled(view, decision):
        return [dice, f"rolling again, {words}" if words else _outcome(view, decision, option)]
    if decision.question in (Question.WEAPONS, Question.SELL):
        return [words]
    fight = view.state.fight
    now = as_it_lies(view, fight, me.seat) if fight and not fight.decided else None
    if now and gamble and WIN in gamble.chances:
        before, after = (percents(list(each.chances.values()))[0] for each in (now, gamble))
        if before != after:
            return [f"it takes your chance to win from {before} to {after}"]
    return [words or _outcome(view, decision, option), _fight(view, me)]


def _outcome(view: View, decision: Decision, option: Option) -> str:
    effects = option.action.effects if option.action else option.effects
    context = context_of(view, decision, option)
    if not (context and effects):
        return ""
    if status := next((e.name for e in effects if isinstance(e, BeginStatus) and e.name), ""):
        return quoted(view, option.source) or quoted(view, f"status:{status}")
    if option.verb is Verb.CAST and not table_for(view, decision, option):
        return quoted(view, option.source)
    words = outcome(view, context, effects)
    return "" if words.lower() == f"it means “{option.label.lower()}”" else words


def _card(view: View, me: Mortal, card: Source) -> str:
    if card in view.catalogue.faces and view.card(card).is_enemy and view.card(card).might:
        win = percents(creature_odds(view, me, as_foes(view, [card])))[0]
        return f"your chance to beat {view.catalogue.the(card)} on its own is {win}"
    return quoted(view, card)


def _within_reach(view: View, me: Mortal, steps: int) -> str:
    ends = [path[-1] for path in routes(view.catalogue, me.space, steps)]
    if faces := view.space_of(me).faces:
        ends = list(faces[steps - 1 : steps])
    for end in ends:
        if finds := [card for card in view.cards_on(end) if not view.card(card).is_enemy]:
            there = few(map(view.catalogue.the, finds))
            return f"among its spaces is {view.catalogue.the(end)}, which has {there}"
    return f"it reaches {few(map(view.catalogue.the, ends), 'or')}" if ends else ""


def _about(view: View, me: Mortal, decision: Decision, option: Option) -> str:
    if option.verb is Verb.EVADE:
        return ""
    if option.cards:
        return "; ".join(filter(None, (quoted(view, card) for card in option.cards)))
    if option.card:
        return _card(view, me, option.card)
    if option.stat is Stat.LIVES and (loser := view.mortal(option.seat)):
        left = amount(loser.lives - 1, Stat.LIVES)
        return f"unless it is saved, that leaves {view.who(loser)} with {left}"
    if option.stat is Stat.LIVES:
        return f"you have {amount(me.lives, Stat.LIVES)}, and with none you die"
    if option.stat is Stat.GOLD:
        gain = option.amount * (option.verb is Verb.TAKE)
        return (
            f"it takes your Gold from {me.gold} to {me.gold + gain}"
            if gain
            else f"you have {me.gold} Gold"
        )
    if option.stat:
        return f"your {option.stat.title()} is {total(view, me, option.stat)}"
    return quoted(view, option.source or decision.source)


def _purse(view: View, rival: Mortal) -> str:
    has = [amount(rival.lives, Stat.LIVES), f"{rival.gold} Gold"]
    return f"{view.who(rival)} has {few([*has, counted(len(rival.objects), 'Object')])}"


def sooner_kept(view: View, decision: Decision, option: Option) -> str:
    others = [o.card for o in decision.options if o.card and not o.free and o is not option]
    return (
        f"the expert values it least, and would sooner keep {few(map(view.catalogue.the, others))}"
        * bool(others)
    )


def _thrift(decision: Decision, option: Option) -> str:
    """Where the only other way is to pay."""
    others = [o for o in decision.options if o.key != option.key and not o.free]
    if len(others) != 1 or not others[0].cost:
        return ""
    return f"it saves the {others[0].cost} Gold that “{others[0].label}” costs"


def _rivals(decision: Decision, option: Option) -> str:
    choices = sum(other.verb is Verb.CHOOSE for other in decision.options)
    due = decision.question is Question.CHOICE and option.verb is Verb.CHOOSE and choices > 1
    return f"the expert rates that above {passed_over(decision, option)}" * due


def _otherwise(view: View, decision: Decision, option: Option) -> str:
    """The odds or the warning of the first other answer that has any."""
    others = [o for o in decision.options if o is not option and not o.free]
    for other in [] if option.free else others[:6]:
        if words := chances(note(view, decision, other)):
            return f"with “{other.label}”, {words}"
        if (warning := alarm(view, other)) and warning != alarm(view, option):
            return f"“{other.label}” has the warning “{warning}”"
    return ""
