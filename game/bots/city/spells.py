"""Which Spell to pick, when any may be had."""

from game.bots import weights as general
from game.bots.city import weights
from game.bots.city.heists import haul
from game.bots.outlook import Outlook
from game.rules.effects.fighting import AddToFight
from game.rules.effects.fortunes import Heal
from game.rules.effects.magic import Counter, Spare
from game.rules.effects.teleporting import Teleport
from game.rules.effects.turns import ExtraTurns
from game.rules.lives import wounds
from game.rules.terms import Source


def spell_worth(outlook: Outlook, spell: Source) -> float:
    """By what sort of thing it does, since its moment has not come. One of a kind is enough."""
    game, face = outlook.game, outlook.game.card(spell)
    if any(game.card(held).id == face.id for held in outlook.me.spells):
        return general.KEEPSAKE
    found = max(outlook.style.spell, haul(outlook, spell) if outlook.style.heists else 0.0)
    for part in outlook.atlas.parts_of(face.cast):
        if isinstance(part, Counter | Spare) and outlook.game.state.crown_reached:
            found = max(found, weights.SPELL_THAT_GUARDS)
        elif isinstance(part, AddToFight | Teleport):
            found = max(found, weights.SPELL_THAT_HELPS)
        elif isinstance(part, ExtraTurns):
            found = max(found, outlook.style.turn * part.count)
        elif isinstance(part, Heal):
            found = max(found, outlook.lives(min(part.most, wounds(outlook.me))))
    return found
