"""Why a Character should give an answer that is not a move."""

from game.rules.effects.lasting import BeginStatus
from game.rules.fights.creatures import as_foes
from game.rules.flow import Decision, Option, Question, Verb
from game.rules.movement import routes
from game.rules.odds import creature_odds
from game.rules.queries import total
from game.rules.state import Mortal
from game.rules.terms import Source, Stat
from game.rules.trophies import cashable, trophy_points, trophy_price
from game.rules.view import View
from game.rules.words import amount, counted, listed
from game.ui.table.bout import bout_in
from game.ui.table.cautions import alarm
from game.ui.table.chances import context_of, percents, table_for
from game.ui.table.hints import note
from game.ui.table.reasons.clauses import chances, few, outcome, quoted, warned

_PARTINGS = (Question.SHED, Question.GIVE_UP, Question.SELL)
_CLOSING = (Verb.PASS, Verb.DONE)


def of_a_choice(view: View, decision: Decision, option: Option) -> list[str]:
    me = view.me
    if decision.question is Question.CHARACTER or not me:
        return [_figures(view, option), quoted(view, option.card)]
    if decision.question is Question.TROPHIES or option.verb is Verb.CASH:
        return [_trophies(view, me, decision, option)]
    if option.verb in _CLOSING and not option.effects:
        return [_fight(view, me), _dice(decision), *_declined(view, me, decision, option)]
    gist = note(view, decision, option)
    found = [chances(gist) or _outcome(view, decision, option), _fight(view, me)]
    if decision.question in _PARTINGS:
        found.append(sooner_kept(view, decision, option))
    elif not found[0] or option.verb in (Verb.BUY, Verb.TAKE):
        found.insert(0, _about(view, me, option))
    if decision.question is Question.DRAWN:
        found += [_card(view, me, o.card) for o in decision.options if o.card and o is not option]
    if decision.question is Question.HEAD_START:
        found = [f"it gives you {gist}"]
    if decision.question is Question.DISTANCE:
        found.append(_within_reach(view, me, option.amount))
    if option.verb is Verb.ATTACK and (rival := view.mortal(option.seat)):
        found.append(_purse(view, rival))
    if option.verb is Verb.SELL:
        found.append(f"it takes your Gold from {me.gold} to {me.gold + option.amount}")
    if option.cost:
        found.append(f"it costs {option.cost} of your {me.gold} Gold")
    return [*found, warned(view, option), _otherwise(view, decision, option)]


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


def _dice(decision: Decision) -> str:
    dice = decision.occasion.dice if decision.occasion else ()
    return f"you rolled {listed(map(str, dice))}" if dice else ""


def _declined(view: View, me: Mortal, decision: Decision, option: Option) -> list[str]:
    """What the adviser was offered, and did not take."""
    if option.verb is Verb.DONE:
        return []
    others = [other for other in decision.options if other is not option]
    others = [other for other in others if other.verb is not Verb.DROP] or others
    wares, left, kept, rest = (list[str]() for _ in range(4))
    for other in others:
        if other.verb is Verb.CAST:
            kept.append(view.catalogue.the(other.source))
        elif other.card and other.verb in (Verb.BUY, Verb.TAKE, Verb.DROP, Verb.SELL):
            pile = {Verb.BUY: wares, Verb.TAKE: left}.get(other.verb, kept)
            pile.append(view.catalogue.the(other.card))
        elif other.verb is not Verb.TAKE_ALL:
            rest.append(f"“{other.group or other.label}”")
    ways = [
        f"sooner keep your {me.gold} Gold than buy {few(wares, 'or')}" * bool(wares),
        f"leave {few(left)} behind" * bool(left),
        f"keep {few(kept)} for now" * bool(kept),
        f"do without {few(rest)}" * bool(rest),
    ]
    said = f"the expert would {', and '.join(filter(None, ways))}" * any(ways)
    about = next((o.card for o in others if o.verb is Verb.TAKE and o.card), "")
    return [said, _otherwise(view, decision, option) or quoted(view, about)]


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
    return f"it reaches {few(map(view.catalogue.the, ends), 'or')}" if ends else ""


def _about(view: View, me: Mortal, option: Option) -> str:
    if option.verb is Verb.EVADE:
        return ""
    if option.cards:
        return "; ".join(filter(None, (quoted(view, card) for card in option.cards)))
    if option.card:
        return _card(view, me, option.card)
    if option.stat is Stat.LIVES and (loser := view.mortal(option.seat)):
        return f"{view.who(loser)} has {amount(loser.lives, Stat.LIVES)} left"
    if option.stat is Stat.LIVES:
        return f"you have {amount(me.lives, Stat.LIVES)}"
    if option.stat is Stat.GOLD:
        return f"you have {me.gold} Gold"
    if option.stat:
        return f"your {option.stat.title()} is {total(view, me, option.stat)}"
    return quoted(view, option.source)


def _purse(view: View, rival: Mortal) -> str:
    has = [amount(rival.lives, Stat.LIVES), f"{rival.gold} Gold"]
    return f"{view.who(rival)} has {few([*has, counted(len(rival.objects), 'Object')])}"


def sooner_kept(view: View, decision: Decision, option: Option) -> str:
    others = [o.card for o in decision.options if o.card and not o.free and o is not option]
    return f"the expert would sooner keep {few(map(view.catalogue.the, others))}" * bool(others)


def _otherwise(view: View, decision: Decision, option: Option) -> str:
    """The odds or the warning of the first other answer that has any."""
    others = [o for o in decision.options if o is not option and not o.free]
    for other in [] if option.free else others[:6]:
        if words := chances(note(view, decision, other)):
            return f"with “{other.label}”, {words}"
        if (warning := alarm(view, other)) and warning != alarm(view, option):
            return f"“{other.label}” has the warning “{warning}”"
    return ""
