"""Why to go to a space: what is there, where it leads, and what it keeps clear of."""

from game.bots.motives import Goal
from game.rules.effects.choices import Choose
from game.rules.effects.shops import Shop
from game.rules.encounter import to_draw
from game.rules.flow import Decision, Option, Verb
from game.rules.forecast import standing_on
from game.rules.game import Context
from game.rules.lair.entrances import LairQuestion
from game.rules.state import Mortal
from game.rules.table_odds import ahead
from game.rules.view import View
from game.rules.words import counted
from game.session.advice import Advice
from game.ui.endings.goal import in_place_of
from game.ui.table.cautions import alarm
from game.ui.table.dens import den_gist
from game.ui.table.hints import note, space_gist
from game.ui.table.reasons.clauses import chances, few, outcome, quoted, warned
from game.ui.table.wagers import ARREST

_MOST_COMPARED = 8


def of_a_place(view: View, mover: Mortal, decision: Decision, advice: Advice) -> list[str]:
    option = advice.option
    whose = "your" if mover.seat == decision.seat else f"{view.who(mover)}'s"
    if option.verb is Verb.RETREAT or not option.space:
        return [_avoided(view, mover, decision, option, whose)]
    goal, lying = advice.goal, _lying(view, option.space)
    gamble, rest = "", []
    if decision.question is not LairQuestion.LEAVE_DEN:
        gamble = _gamble(view, mover, option, whose)
        rest = [_company(view, mover, option), _drawing(view, mover, option.space, whose)]
        rest += [] if gamble else [_business(view, mover, option.space)]
    rest += [_avoided(view, mover, decision, option, whose)]
    heading, warning = _heading(view, mover, option, goal), warned(view, option)
    if goal and goal.onward:
        return [heading, gamble, warning, lying, *rest]
    found = [clause for clause in (lying, gamble, heading, warning, *rest) if clause]
    if lying and len(found) == 1:
        found += [quoted(view, card) for card in view.cards_on(option.space)[:1]]
    elif found == [_drawing(view, mover, option.space, whose)]:
        found.append("new cards are the way to grow")
    return found


def _things(view: View, space: str) -> list[str]:
    things = [view.catalogue.the(card) for card in view.cards_on(space)]
    return things + ([f"{gold} Gold"] if (gold := view.state.loose_gold.get(space)) else [])


def _lying(view: View, space: str) -> str:
    things = _things(view, space)
    return f"there you find {few(things)}" if things else ""


def _gamble(view: View, mover: Mortal, option: Option, whose: str) -> str:
    """The same figure that the space's label gives."""
    gist = den_gist(view, mover, option.space) or space_gist(view, mover, option)
    against, _, figures = gist.rpartition(": ")
    if not (words := chances(figures, whose)):
        return ""
    if against == ARREST:
        return f"against an arrest, {words}"
    foe = f"the {against.removeprefix('The ')}"
    if against and " to win is " in words:
        return words.replace(" to win is ", f" to win against {foe} is ")
    return f"{words} at {foe}" if against else words


def _company(view: View, mover: Mortal, option: Option) -> str:
    rivals = [view.who(rival) for rival in view.rivals(mover) if rival.space == option.space]
    if not rivals or option.verb is not Verb.GO:
        return ""
    verb = "stands" if len(rivals) == 1 else "stand"
    return f"{few(rivals)} {verb} at {view.catalogue.the(option.space)}"


def _drawing(view: View, mover: Mortal, space: str, whose: str) -> str:
    count = to_draw(view, standing_on(mover, space))
    who = "you draw" if whose == "your" else f"{view.who(mover)} draws"
    return f"{who} {counted(count, 'card')} at {view.catalogue.the(space)}" if count > 0 else ""


def _business(view: View, mover: Mortal, space: str) -> str:
    there = standing_on(mover, space)
    context, kind = Context.of(there, space), view.space_of(there).kind
    if in_place_of(view, space) != space:
        return quoted(view, in_place_of(view, space))
    if any(isinstance(effect, Shop) for effect in ahead(view, context, kind.on_visit)):
        return f"{view.catalogue.the(space)} has a shop, and there is {mover.gold} Gold to spend"
    if kind.draw and not kind.on_visit:
        return ""
    choosing = any(isinstance(effect, Choose) for effect in ahead(view, context, kind.on_visit))
    place = view.catalogue.the(space)
    due = "" if choosing else outcome(view, context, kind.on_visit, f"a visit to {place}")
    # The clause before may have named another space, further on.
    return due.replace("its roll's", f"at {place}, the roll's") or quoted(view, space)


def _named(view: View, space: str, beside: str) -> str:
    """Many spaces share a name."""
    twin = space != beside and beside and view.name(space) == view.name(beside)
    return f"the other {view.name(space)}" if twin else view.catalogue.the(space)


def _heading(view: View, mover: Mortal, option: Option, goal: Goal | None) -> str:
    if not goal:
        return ""
    place, there = _named(view, goal.space, option.space), goal.space == option.space
    if goal.onward:
        way = "this is the way in" if there else f"this heads for {place}"
        return f"the expert thinks you ready to try for the Crown, and {way}"
    if goal.inland:
        region = view.catalogue.spaces[goal.space].region.name
        return f"it brings you nearer to a way into the {region.removeprefix('The ')}"
    if there:
        return ""
    things = _things(view, goal.space) or [goal.offers] * bool(goal.offers)
    if not things and (draw := view.catalogue.spaces[goal.space].kind.draw):
        things = [f"{counted(draw, 'card')} to draw"]
    aim = "the plan is to come back to" if goal.space == mover.space else "it heads for"
    return f"{aim} {place}" + f", which has {few(things)}" * bool(things)


def _avoided(view: View, mover: Mortal, decision: Decision, option: Option, whose: str) -> str:
    """The first other answer that bears a warning, or else the first with a gamble."""
    others = [other for other in decision.options if not other.free and other is not option]
    gambles = []
    for other in others[:_MOST_COMPARED]:
        going = other.verb is Verb.GO
        name = _named(view, other.space, option.space) if going else f"“{other.label}”"
        if (warning := alarm(view, other)) and warning != alarm(view, option):
            return f"{name} has the warning “{warning}”"
        if going and (words := _gamble(view, mover, other, whose)):
            gambles.append(f"going instead to {name}, {words.replace(' is ', ' would be ')}")
        elif not going and (words := chances(note(view, decision, other), whose)):
            gambles.append(f"with {name}, {words}")
    return next(iter(gambles), "")
