"""What it is worth to end a move near a rival who could be robbed in the next."""

from game.bots import weights
from game.bots.city.gear import distances
from game.bots.landings import meeting
from game.bots.outlook import Outlook
from game.rules.state import Mortal


def quarry(outlook: Outlook, space: str) -> float:
    """The rival moves first, either way. Nobody is hunted in town, where it is a crime."""
    town, found = outlook.atlas.town.spaces, 0.0
    if space in town or outlook.prowess.slowed:
        return 0.0
    for rival in outlook.rivals:
        laden = (rival.objects or rival.lives == 1) and rival.space not in town
        if laden and (chance := outlook.atlas.roads.meeting(space, rival.space)):
            found += chance * _robbing(outlook, rival)
    return outlook.style.hunting * found


def _robbing(outlook: Outlook, rival: Mortal) -> float:
    """Over and above any other move. A mount gives more chances of it."""
    key, game, me = ("robbing", rival.character), outlook.game, outlook.me
    if key not in outlook.known:
        outlook.depth += 1
        gain = meeting(outlook, me, rival) - weights.USUAL_MOVE
        outlook.depth -= 1
        tries = 1 + max((distances(game, me, card) for card in me.objects), default=0) ** 0.5
        outlook.known[key] = max(0.0, gain) * tries
    return outlook.known[key]
