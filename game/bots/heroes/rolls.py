"""What a roll that has been seen would bring, for judging whether to change it."""

from game.bots.appraisal import worth
from game.bots.heroes import weights
from game.bots.outlook import Outlook
from game.rules.effects.dice import RollOn, Trial, result
from game.rules.events import Outcome
from game.rules.fights.verdict import standing, verdict
from game.rules.game import Context, Occasion
from game.rules.lair.entrances import DEN_MARK
from game.rules.state import Fight, Side

_STEPS = {Outcome.WON: 1, Outcome.LOST: -1}


def showing(outlook: Outlook, occasion: Occasion, total: int) -> float:
    """The worth of the dice coming to `total`. Only differences mean anything."""
    game, me, fight = outlook.game, outlook.me, outlook.game.state.fight
    if not occasion.card:
        side = fight.side_of(me.seat) if fight else None
        return _in_a_fight(outlook, fight, side, total) if fight and side else 0.0
    if (den := outlook.atlas.caves.dens.get(me.space)) and occasion.card == den.source:
        # The winner, who has the mark by then, rolls low to find. A thief rolls high.
        return weights.PIP * (-total if DEN_MARK + me.space in me.marks else total)
    context = Context.of(me, occasion.card)
    for part in outlook.atlas.parts_of(game.catalogue.things.get(occasion.card)):
        if isinstance(part, Trial):
            for stat in part.stats:
                if stat in occasion.topics:
                    return weights.STEP_OF_OUTCOME * (total <= part.needed(game, context, stat))
        elif isinstance(part, RollOn) and not occasion.topics:
            return worth(result(part.table, total + part.bonus(game, context)), outlook, context)
    return weights.PIP * total


def _in_a_fight(outlook: Outlook, fight: Fight, side: Side, die: int) -> float:
    game, me, other = outlook.game, outlook.me, fight.against(side)
    ours = standing(game, fight, side, me)
    theirs = standing(game, fight, other, game.mortal(other.seat) or me)
    outcome = verdict(ours, die, theirs, max(other.dice, default=0))
    return weights.STEP_OF_OUTCOME * _STEPS.get(outcome, 0)


def shifting(outlook: Outlook, occasion: Occasion, face: int) -> float:
    """What is gained if the highest die becomes `face`."""
    before, after = occasion.dice, (*sorted(occasion.dice)[:-1], face)
    count = sum if occasion.card else max
    return showing(outlook, occasion, count(after)) - showing(outlook, occasion, count(before))
