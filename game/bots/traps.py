"""The cards that Divinities have laid on the last stretch, which are met once each (D-35)."""

from game.bots.hazards import Hazard, can_evade, hazard
from game.bots.prowess import Prowess
from game.rules.forecast import enemy_groups, standing_on
from game.rules.game import Context, Game
from game.rules.roads import Path
from game.rules.state import Mortal
from game.rules.terms import Card


def might_of(game: Game, group: list[Card]) -> int:
    faces = [game.card(card) for card in group]
    return sum(face.might or (face.rolled_might or 0) + 3 for face in faces)


def traps_on(game: Game, mortal: Mortal, prowess: Prowess, way: Path) -> Hazard:
    lives = 0.0
    for space in way:
        if laid := [card for card in game.cards_on(space) if card in game.state.laid]:
            lives += _toll(game, standing_on(mortal, space), prowess, laid)
    return Hazard(lives=lives)


def _toll(game: Game, there: Mortal, prowess: Prowess, cards: list[Card]) -> float:
    """The first fight that is not won ends the meeting."""
    lives, still_going = 0.0, 1.0
    for group in enemy_groups(game, cards):
        if not all(can_evade(game, there, card) for card in group):
            footing = prowess.footing(group[0])
            odds = footing.odds(might_of(game, group))
            lives += still_going * odds.lose * footing.unsaved
            still_going *= odds.win
    for card in cards:
        for effect in () if game.card(card).is_enemy else game.card(card).on_meet:
            lives += still_going * hazard(effect, game, Context.of(there, card)).lives
    return lives
