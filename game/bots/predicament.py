"""The fight or encounter that is about to happen, for judging what would change it."""

from msgspec.structs import replace

from game.bots import weights
from game.bots.appraisal import worth
from game.bots.fights import fighting
from game.bots.hazards import can_evade
from game.bots.lair.dens import spoils
from game.bots.landings import exploring, past_the_enemies
from game.bots.options import weights as house
from game.bots.outlook import Outlook
from game.rules.encounter import loose_gold
from game.rules.game import Context
from game.rules.queries import granted
from game.rules.state import Fight, Phase
from game.rules.terms import Query, Source


def own_fight(outlook: Outlook) -> Fight | None:
    """Our fight, if it is yet to be decided and is not one that we merely imagine."""
    fight = outlook.game.state.fight
    ours = fight and fight.side_of(outlook.me.seat) and not fight.decided
    return fight if ours and not outlook.depth else None


def fight_worth(outlook: Outlook, fight: Fight) -> float:
    outlook.depth += 1
    found = fighting(outlook, fight, _beyond(outlook, fight))
    outlook.depth -= 1
    return found


def _played_on(outlook: Outlook) -> bool:
    """Whether we meet a Divinity's card alone, so that the space itself is not at stake."""
    turn = outlook.game.state.turn
    return turn.within is not None and loose_gold(outlook.me.space) in turn.met


def _beyond(outlook: Outlook, fight: Fight) -> float:
    if fight.to_the_death:
        return house.BOUT
    if fight.second.seat is not None or _played_on(outlook):
        return 0.0
    game = outlook.game
    if outlook.inside:
        return weights.GUARD_PASSED
    if game.state.turn.phase is Phase.MOVE:
        return weights.WAY_CLEARED if outlook.nearly_ready else weights.GUARD_PASSED
    begun = game.state.fight or fight
    if any(game.is_card(foe.source) for foe in begun.second.foes):
        return past_the_enemies(outlook, outlook.me)
    return _prize(outlook, begun)


def _prize(outlook: Outlook, fight: Fight) -> float:
    """What the space gives for beating a printed foe. Evading it would forgo that."""
    me = outlook.me
    if den := outlook.atlas.caves.dens.get(me.space):
        dragons = [foe for foe in fight.second.foes if foe.source == den.source]
        return sum(spoils(outlook, me.space, dragon.might) for dragon in dragons)
    prizes = outlook.atlas.town.prizes.get(me.space, {})
    won = [effects for foe in fight.second.foes if (effects := prizes.get(foe.source))]
    return sum(worth(effects, outlook, Context.of(me, me.space)) for effects in won)


def changing(outlook: Outlook, fight: Fight, changed: Fight) -> float:
    return fight_worth(outlook, changed) - fight_worth(outlook, fight)


def evading(outlook: Outlook, foe: Source) -> float:
    """What is gained by being rid of one creature in our fight, or of the other Character."""
    if not (fight := own_fight(outlook)):
        return 0.0
    if fight.second.seat is not None or _prize(outlook, fight):
        return -fight_worth(outlook, fight)
    rest = [other for other in fight.second.foes if other.source != foe]
    return changing(outlook, fight, replace(fight, second=replace(fight.second, foes=rest)))


def predicament(outlook: Outlook) -> float:
    """The worth of what we face now. Compare it with that of a supposed Outlook."""
    game, me, turn = outlook.game, outlook.me, outlook.game.state.turn
    if fight := own_fight(outlook):
        found = fight_worth(outlook, fight)
        if not _can_escape(outlook, fight):
            return found
        return max(found, 0.0 if _prize(outlook, fight) else _beyond(outlook, fight))
    facing = game.in_own_turn(me) and turn.phase is Phase.ENCOUNTER and me.space not in turn.met
    facing = facing and not (outlook.depth or _played_on(outlook))
    return exploring(outlook, me.space) if facing else 0.0


def _can_escape(outlook: Outlook, fight: Fight) -> bool:
    game, me = outlook.game, outlook.me
    if fight.second.seat is None:
        return all(can_evade(game, me, foe.source) for foe in fight.second.foes)
    return fight.second.seat == me.seat and bool(granted(game, me, Query.EVADE, fight=fight))
