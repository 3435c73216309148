"""What light and armour are worth, over and above their everyday use, with Dragons in mind."""

from game.bots.hazards import Hazard
from game.bots.lair import weights
from game.bots.outlook import Outlook
from game.rules.lair.terms import LairQuery
from game.rules.terms import Query, Source


def ways_in(outlook: Outlook) -> list[tuple[str, Source]]:
    """Each card that leads underground, and where it lies."""
    game, known = outlook.game, outlook.atlas.caves.ways_in
    board = game.state.board.items() if known else ()
    return [
        (space, card) for space, cards in board for card in cards if game.card(card).id in known
    ]


def fit(outlook: Outlook) -> bool:
    """A cheap test of whether the dens deserve a closer look."""
    prowess = outlook.prowess
    if outlook.me.toad_turns or outlook.ready or outlook.pressed:
        return False
    dens = outlook.atlas.caves.dens.values()
    dragon = next((den.source for den in dens), "")
    if prowess.has(Query.PEACE, dragon) or prowess.has(LairQuery.BURGLAR, dragon):
        return prowess.footing(dragon).lead >= weights.FIT_FOR_THE_TUNNELS
    return bool(dragon) and prowess.footing(dragon).lead >= outlook.style.fit_strength


def sated(outlook: Outlook) -> bool:
    """Whether there is no time, or no need, to grow any stronger."""
    if outlook.pressed or (outlook.ready and not outlook.style.lingers):
        return True
    return any(_good_enough(outlook, hazard) for _, hazard in outlook.ways)


def _good_enough(outlook: Outlook, hazard: Hazard) -> bool:
    """No den gives Lives, nor lessens the luck that some endings ask of whoever arrives."""
    if hazard.chance >= weights.SURE_WAY or outlook.promise(hazard) >= outlook.style.sated:
        return True
    arriving = hazard.chance * hazard.survival(outlook.me.lives)
    return arriving >= outlook.style.sated and outlook.strong_enough


def outfitting(outlook: Outlook, card: Source) -> float:
    game, me, caves = outlook.game, outlook.me, outlook.atlas.caves
    face = game.card(card)
    if not (face.saves_on or face.id in caves.aids):
        return 0.0
    if not (outlook.underground or (ways_in(outlook) and fit(outlook))):
        return 0.0
    others = [game.card(held) for held in me.objects + me.followers if held != card]
    if face.saves_on:
        best = min((other.saves_on for other in others if other.saves_on), default=7)
        usable = not outlook.prowess.has(Query.CANNOT_WIELD, card)
        return weights.ARMOUR_IN_PROSPECT * max(0, best - face.saves_on) / 6 * usable
    shift, had = caves.aids[face.id], max((caves.aids.get(o.id, 0) for o in others), default=0)
    if had:
        return weights.FURTHER_SHIFT * max(0, shift - had)
    first = weights.AID_UNDERGROUND if outlook.underground else weights.AID_IN_PROSPECT
    return outlook.style.light * first + weights.FURTHER_SHIFT * (shift - 1)
