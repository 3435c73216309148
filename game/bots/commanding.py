"""Whom to name from the Crown: the rival whose death does most, for the castings that it takes."""

import math

from game.bots import weights
from game.bots.hazards import way_hazard
from game.bots.lures import journey
from game.bots.outlook import Outlook
from game.rules.endings.outlook import duel_chance
from game.rules.state import Mortal


def commanding(outlook: Outlook, rival: Mortal) -> float:
    theirs = outlook.of(rival)
    chance, turns = _way_ahead(theirs)
    if not theirs.has_talisman and rival.space not in outlook.atlas.locks:
        turns += weights.TURNS_TO_A_TALISMAN
    beats_us = 1 - duel_chance(outlook.game, outlook.me, rival)
    danger = (chance + weights.YET_TO_GROW) * (beats_us + weights.NUISANCE)
    return danger * math.pow(weights.DANGER_KEPT, turns) / rival.lives


def _way_ahead(theirs: Outlook) -> tuple[float, float]:
    """The chance of getting through by the best way, and the turns that it would take."""
    me, atlas = theirs.me, theirs.atlas
    begun = [way[way.index(me.space) + 1 :] for way in atlas.ways if me.space in way]
    if begun and not me.retreating:
        return max((way_hazard(theirs.game, me, rest).chance, len(rest)) for rest in begun)
    chance, steps = max(((way.chance, len(path)) for path, way in theirs.ways), default=(0.0, 0))
    if me.space == atlas.gateway:
        return chance, steps
    far = journey(theirs, me.space, atlas.gateway)
    return chance, steps + min(far, weights.FURTHEST_THREAT)
