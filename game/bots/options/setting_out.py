"""Which Character to be, and how to share a head start."""

from game.bots.appraisal import worth
from game.bots.divine.beginnings import as_a_servant
from game.bots.options import weights
from game.bots.outlook import Outlook
from game.rules.effects.fortunes import Gain
from game.rules.flow import Decision, Option
from game.rules.game import Context, Game
from game.rules.setup import new_mortal


def as_a_character(game: Game, seat: int, option: Option) -> float:
    mortal = new_mortal(game.catalogue, seat, option.card.removeprefix("character:"))
    outlook = Outlook(game, mortal).from_afar()
    kit = tuple(effect for effect in game.character(mortal).on_start if isinstance(effect, Gain))
    return as_a_servant(outlook) + worth(kit, outlook, Context.of(mortal, option.card))


def sharing(outlook: Outlook, decision: Decision, option: Option) -> float:
    """The chance of winning by the better way, after the gains that any Character makes."""
    me, strength = outlook.me, option.amount
    craft = max(other.amount for other in decision.options) - strength
    grown = outlook.supposing(
        innate_strength=me.innate_strength + strength,
        innate_craft=me.innate_craft + craft,
        gained_strength=me.gained_strength + weights.GROWTH_IN_STRENGTH,
        gained_craft=me.gained_craft + weights.GROWTH_IN_CRAFT,
    )
    best = max((grown.promise(hazard) for _, hazard in grown.prowess.ways), default=0.0)
    return best + weights.EARLY_STRENGTH * strength
