"""What it costs to end a move within one roll of a rival who would attack."""

from collections.abc import Iterator

from game.bots.appraisal import worth
from game.bots.fights import losing_to_a_rival
from game.bots.outlook import Outlook
from game.bots.roads import FACES
from game.rules.effects.holdings import Take
from game.rules.fights.duels import duel
from game.rules.game import Context
from game.rules.odds import fight_odds
from game.rules.queries import active, granted
from game.rules.state import Mortal
from game.rules.terms import Moment, Query, Stat
from game.rules.vocabulary import Action


def exposure(outlook: Outlook, space: str) -> float:
    """Below 0. Nobody is counted on to pass a guard."""
    if space in outlook.atlas.town.locations:
        return 0.0
    found = 0.0
    for rival in outlook.rivals:
        steps, guards = outlook.atlas.roads.between(rival.space, space)
        if steps in FACES and not (guards or rival.missed_turns or rival.toad_turns):
            found += _being_attacked(outlook, rival) / len(FACES)
    return outlook.style.wariness * found


def _being_attacked(outlook: Outlook, rival: Mortal) -> float:
    """A rival attacks in whichever way suits them, and only with the odds on their side."""
    key, game, me = ("attacked by", rival.character), outlook.game, outlook.me
    if key not in outlook.known:
        psychic = [Stat.CRAFT] * bool(granted(game, rival, Query.PSYCHIC_ATTACK))
        fights = [duel(rival, me, stat) for stat in (Stat.STRENGTH, *psychic)]
        odds = [fight_odds(game, fight, rival, me) for fight in fights]
        outlook.known[key] = min(
            chances.win * losing_to_a_rival(outlook, me, fight) * (chances.win > chances.lose)
            for fight, chances in zip(fights, odds, strict=True)
        )
        outlook.known[key] = min([outlook.known[key], *_thefts(outlook, rival)])
    return outlook.known[key]


def _thefts(outlook: Outlook, rival: Mortal) -> Iterator[float]:
    for source, trait in active(outlook.game, rival, Moment.ON_CHARACTER):
        parts = outlook.atlas.parts_of(trait)
        if isinstance(trait, Action) and any(isinstance(part, Take) for part in parts):
            yield worth(trait.effects, outlook, Context(outlook.me, source, rival, rival.seat))
