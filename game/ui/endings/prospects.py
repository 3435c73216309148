"""The chances of an ending's fights, and what the house rules' options would bring, in words."""

from game.rules.endings.outlook import duel_chance, siege_chance
from game.rules.fights.creatures import as_foes
from game.rules.flow import Decision, Option, Question, Verb
from game.rules.gambles.options import of_an_option
from game.rules.game import Context
from game.rules.house.luck import SpendReroll, rerolls_left
from game.rules.odds import creature_odds
from game.rules.queries import total
from game.rules.state import Mortal
from game.rules.terms import Stat
from game.rules.view import View
from game.rules.words import amount, counted, listed
from game.ui.endings.audience import Audience, audience_in
from game.ui.endings.goal import ending_of, in_place_of
from game.ui.table.chances import chance_of
from game.ui.table.shares import percent, percents
from game.ui.table.wagers import gist


def prospect(view: View, audience: Audience, stat: Stat | None = None) -> str:
    """Of the whole fight, from a bout with `stat`."""
    mortal, rival = view.mortal(audience.seat), view.mortal(audience.rival)
    if mortal and rival:
        ours, chance = (
            rival if rival.seat == view.seat else mortal,
            duel_chance(view, mortal, rival, exact=True),
        )
        share = percent(chance if ours is mortal else 1 - chance)
        return f"The {view.title(ours.seat)}'s chance of winning the whole duel: {share}."
    if mortal and (siege := audience.siege) and audience.left:
        before = "losing a bout" if siege.on_loss else "dying"
        share = percent(siege_chance(view, siege, mortal, stat))
        return f"Chance of taking {amount(audience.left, Stat.LIVES)} before {before}: {share}."
    return ""


def waning(view: View, audience: Audience) -> str:
    if not (siege := audience.siege):
        return ""
    name, stats = view.name(siege.source), siege.stats(view)
    figures = listed(f"{stat.title()} {siege.might(view, stat)}" for stat in stats)
    return f"The {name} has {figures}, and {amount(audience.left, Stat.LIVES)} of {siege.lives}."


def option_gist(view: View, me: Mortal, decision: Decision, option: Option) -> str:
    if decision.question is Question.QUARRY and (rival := view.mortal(option.seat)):
        return f"win the duel {percent(duel_chance(view, me, rival, exact=True))}"
    victim = view.mortal(option.seat) if option.verb is Verb.PLAY else None
    if victim and view.card(option.card).is_enemy and view.card(option.card).might:
        return f"they lose {percents(creature_odds(view, victim, as_foes(view, [option.card])))[2]}"
    if decision.question is Question.FLIGHT and option.verb is Verb.ATTACK:
        audience = audience_in(view, None)
        if audience and audience.siege:
            return f"win in the end {percent(siege_chance(view, audience.siege, me))}"
    if decision.question is Question.HEAD_START:
        points = max(other.amount for other in decision.options)
        strength = total(view, me, Stat.STRENGTH) + option.amount
        return f"Strength {strength}, Craft {total(view, me, Stat.CRAFT) + points - option.amount}"
    if is_reroll(option):
        chance = gist(of_an_option(view, decision, option))
        return " · ".join(filter(None, [chance, f"{rerolls_left(view, me.seat)} left"]))
    return ""


def ending_gist(view: View, there: Mortal) -> str:
    """For a step on to the Crown, where its own text does not hold."""
    source, ending = in_place_of(view, there.space), ending_of(view.catalogue, view)
    if not ending:
        return "you win" * (view.space_of(there).kind.role == "crown")
    if source == there.space:
        return ""
    chance = chance_of(view, Context.of(there, source), ending.on_arrival + ending.on_visit)
    return ending.name + f": {chance}" * bool(chance)


def is_reroll(option: Option) -> bool:
    effects = option.action.effects if option.action else option.effects
    return any(isinstance(effect, SpendReroll) for effect in effects)


def legacy(view: View, seat: int) -> str:
    """What waits for a seat's next Character, as a list."""
    if not (estate := view.state.seats[seat].estate):
        return ""
    heir = view.mortal(seat)
    figures = (
        (estate.strength, Stat.STRENGTH),
        (estate.craft, Stat.CRAFT),
        (heir.gold if heir else estate.gold, Stat.GOLD),
    )
    things = [amount(figure, stat) for figure, stat in figures if figure]
    things += [counted(len(estate.objects), "Object")] * bool(estate.objects)
    trophies = len(estate.trophies)
    things += [f"{trophies} {'trophy' if trophies == 1 else 'trophies'}"] * bool(trophies)
    return listed(things)
