"""What mounts, potions and parcels are worth to hold."""

from game.bots.city import weights
from game.bots.prowess import Prowess
from game.rules.definitions import CardDef, Thing
from game.rules.effects.dice import RollOn
from game.rules.effects.fighting import AddToFight
from game.rules.effects.fortunes import Heal
from game.rules.effects.moving import ChangeMove
from game.rules.game import Context, Game
from game.rules.queries import granted, holds, measure
from game.rules.state import Fight, Mortal, Side
from game.rules.terms import Moment, Query, Source, Stat
from game.rules.vocabulary import Action


def action_worth(prowess: Prowess, card: Source, action: Action) -> float | None:
    """The worth of having a card's action to hand, or None if it is of no familiar sort."""
    game, me = prowess.game, prowess.me
    if granted(game, me, Query.CANNOT_USE, card):
        return 0.0
    if not action.shares and not action.spend:
        return None
    for effect in action.effects:
        match effect:
            case Heal() if action.spend:
                return weights.POTION
            case AddToFight() if action.spend:
                combat = Fight(Stat.STRENGTH, Side(me.seat), Side())
                usable = holds(game, action.when, Context(me, card, me, me.seat, fight=combat))
                return weights.POTION if usable else weights.LESSER_POTION
            case RollOn() | ChangeMove() if action.spend:
                return weights.LESSER_POTION
            case AddToFight():
                return prowess.style.charge * weights.CHARGE * measure(game, me, effect.by)
            case ChangeMove():
                usable = holds(game, action.when, Context.of(me, card))
                return prowess.style.steering * len(effect.by + effect.to) * usable
    return None


def distances(game: Game, rider: Mortal, card: Source) -> int:
    """How many other distances the card offers its rider, turn after turn."""
    actions = [t for t in game.card(card).traits if isinstance(t, Action) and not t.spend]
    return sum(
        len(effect.by + effect.to)
        for action in actions
        for effect in action.effects
        if isinstance(effect, ChangeMove) and holds(game, action.when, Context.of(rider, card))
    )


def fixed_worth(prowess: Prowess, face: CardDef) -> float:
    """For a card whose traits promise more than they keep. It is 0 for any other."""
    town = prowess.atlas.town
    if face.id in town.locals:
        return prowess.style.follower + weights.LOCAL_HELP
    return weights.PARCEL if face.id in town.parcels else 0.0


def thrown(mount: Thing) -> bool:
    """Whether it is lost in place of a Life, when it has been used in a fight that is lost."""
    return any(Moment.WOUNDED in trait.keys for trait in mount.traits)
