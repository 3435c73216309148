"""What an Object or Follower is worth, judged by its traits and by what else is held."""

from msgspec.structs import replace

from game.bots import weights
from game.bots.appraisal import worth
from game.bots.city import weights as city
from game.bots.city.gear import action_worth, distances, fixed_worth
from game.bots.lair.outfit import outfitting
from game.bots.options import weights as house
from game.bots.outlook import Outlook
from game.bots.prowess import Prowess
from game.rules.burdens import OBJECT_LIMIT, load, object_limit, outsize
from game.rules.cards import unbound
from game.rules.definitions import CardDef
from game.rules.effects.cards import UseUp
from game.rules.effects.rerolls import Reroll
from game.rules.game import Context
from game.rules.limits import refusal
from game.rules.queries import granted, measure, modified
from game.rules.terms import Card, Moment, Query, Source, Stat, Tag
from game.rules.vocabulary import Action, Grant, Modifier, Trait, parts


def keeping(outlook: Outlook, card: Source) -> float:
    """What `card` adds to the rest of what is held, whether or not it is held now."""
    prowess, is_talisman = outlook.prowess, outlook.atlas.is_talisman
    if card not in prowess.uses:
        face = outlook.game.card(card)
        found = fixed_worth(prowess, face) or _use(prowess, card)
        if mended := outlook.atlas.town.repairs.get(face.id):
            found = max(found, city.REPAIRABLE * _use(prowess, mended))
        prowess.uses[card] = found
    if is_talisman(card) and not any(is_talisman(c) for c in outlook.me.objects if c != card):
        return prowess.uses[card] + outlook.talisman
    if is_talisman(card) and outlook.style.spare_talisman:
        held = sum(is_talisman(c) for c in outlook.me.objects if c != card)
        return prowess.uses[card] + outlook.style.spare_talisman / held
    found = prowess.uses[card] + (outfitting(outlook, card) if outlook.atlas.caves.dens else 0.0)
    return found + _as_a_ferry(outlook, card) if outlook.style.ferry else found


def asking_price(outlook: Outlook, card: Source) -> float:
    """What it takes to sell `card`. An only Talisman is not for sale, however dear Gold is."""
    talismans = [held for held in outlook.me.objects if outlook.atlas.is_talisman(held)]
    needed = talismans == [card] and outlook.talisman > weights.TALISMAN_SPENT
    return weights.CROWN if needed else keeping(outlook, card)


def _as_a_ferry(outlook: Outlook, card: Source) -> float:
    game, me, shortcuts = outlook.game, outlook.me, outlook.atlas.shortcuts
    if game.card(card).id not in shortcuts.ferries or me.space in shortcuts.heartland:
        return 0.0
    others = (game.card(held).id for held in me.objects if held != card)
    needless = outlook.inside or any(other in shortcuts.ferries for other in others)
    if needless:
        return 0.0
    urgent = outlook.prowess.slowed or outlook.ready
    return outlook.style.ferry * (weights.FERRY_WHEN_SLOWED if urgent else 1)


def _use(prowess: Prowess, card: Source) -> float:
    game, me, face = prowess.game, prowess.me, prowess.game.card(card)
    if face.is_enemy:
        return weights.RAISED_ENEMY * face.might
    others = [game.card(held) for held in me.objects + me.followers if held != card]
    found = weights.KEEPSAKE if face.is_object else 0.0 if face.bound else prowess.style.follower
    if prowess.style.rides_alone and not face.is_object and {*me.followers} <= {card}:
        found -= _slowing(prowess, card)
    is_gear = face.saves_on or Tag.WEAPON in face.tags
    if is_gear and granted(game, me, Query.CANNOT_WIELD, card):
        return found
    if face.saves_on:
        found += prowess.style.armour * max(0, _saves(face) - max(map(_saves, others), default=0))
    # Only bonuses add up. And the trigger on a curse is merely the way to be rid of it.
    twin = any(other.identity == face.identity for other in others)
    for trait in face.traits:
        if isinstance(trait, Modifier) and not _bears_a_load(trait):
            found += trait_worth(prowess, trait)
        elif not twin and _bears_a_load(trait):
            burden = load(game, me) + (card not in me.objects)
            room = max(weights.ROOM_TO_SPARE, weights.ROOM * (burden - OBJECT_LIMIT))
            room += prowess.style.room * max(0, min(burden + 1 - OBJECT_LIMIT, OBJECT_LIMIT))
            found += 0.0 if any(map(carries, others)) else room
        elif not twin and (isinstance(trait, Grant) or not face.bound):
            known = action_worth(prowess, card, trait) if isinstance(trait, Action) else None
            found += trait_worth(prowess, trait) if known is None else known
    if face.id in prowess.atlas.shortcuts.tonics and not twin:
        found += max(prowess.style.tonic, _as_a_hireling(prowess, face))
    if Tag.WEAPON in face.tags:
        rest = [other for other in others if Tag.WEAPON in other.tags]
        hands = 1 + modified(game, me, Query.WEAPONS)
        added = _arms(prowess, [*rest, face], hands) - _arms(prowess, rest, hands)
        found += added - max(0.0, _edge(prowess, face))
    return found


def _as_a_hireling(prowess: Prowess, face: CardDef) -> float:
    """A tonic that is paid for by the turn serves at every test, as a lasting point would."""
    status, wage = prowess.atlas.shortcuts.tonics[face.id]
    if not (wage and prowess.style.braced):
        return 0.0
    game, me = prowess.game, prowess.me
    traits = game.catalogue.statuses[status].traits
    boosts = [t for t in traits if isinstance(t, Modifier) and t.modify == Query.STRENGTH]
    points = sum(measure(game, me, boost.by) for boost in boosts) - max(0, prowess.bent)
    return prowess.style.braced * points * prowess.style.strength


def _slowing(prowess: Prowess, follower: Source) -> float:
    """What the mounts in hand lose by an only Follower."""
    game, me = prowess.game, prowess.me
    alone, followed = (replace(me, followers=cards) for cards in ([], [follower]))
    lost = sum(
        distances(game, alone, card) - distances(game, followed, card) for card in me.objects
    )
    return weights.SLOWED_MOUNT * prowess.style.steering * max(0, lost)


def _arms(prowess: Prowess, weapons: list[CardDef], hands: int) -> float:
    """The edge of the best of them that can be wielded together."""
    edges = sorted((_edge(prowess, w) for w in weapons if Tag.LONE not in w.tags), reverse=True)
    return max([0.0, sum(edges[:hands]), *(_edge(prowess, weapon) for weapon in weapons)])


def carries(face: CardDef) -> bool:
    return any(map(_bears_a_load, face.traits))


def _bears_a_load(trait: Trait) -> bool:
    if isinstance(trait, Modifier) and trait.modify == Query.OBJECT_LIMIT:
        return isinstance(trait.by, int) and trait.by >= house.PACK_ANIMAL
    return Query.ANY_LOAD in trait.keys


def _saves(face: CardDef) -> float:
    return (7 - face.saves_on) / 6 if face.saves_on else 0


def _edge(prowess: Prowess, weapon: CardDef) -> float:
    """What it is worth only while it is wielded."""
    edges = [t for t in weapon.traits if {Query.COMBAT_STRENGTH, Query.WINS_TIES} & {*t.keys}]
    return sum(trait_worth(prowess, trait) for trait in edges)


def trait_worth(prowess: Prowess, trait: Trait) -> float:
    share = weights.CONDITIONAL if trait.when else 1.0
    if isinstance(trait, Modifier):
        points = share * measure(prowess.game, prowess.me, trait.by)
        if trait.modify in (Query.STRENGTH, Query.CRAFT):
            return points * prowess.point(Stat(trait.modify))
        if trait.modify == Query.PRICE:
            return -points / share * prowess.style.heists * city.DISCOUNT
        if trait.modify == Query.PSYCHIC_CRAFT and prowess.needs_craft:
            return points * house.DECISIVE_PSYCHIC_CRAFT
        if trait.modify == Query.COMBAT_STRENGTH:
            frail = prowess.craft_lead >= weights.WELL_AHEAD
            points *= prowess.style.arms_of_the_frail if frail else prowess.style.arms
        return points * weights.PER_POINT.get(trait.modify, 0)
    if isinstance(trait, Grant):
        if trait.grant == Query.REFILL:
            share *= bool(prowess.spell_limit)
        elif trait.grant == Query.NO_SPELL_CARDS:
            share *= prowess.spell_limit
        elif trait.grant == Query.ONE_DIE_FEWER and prowess.style.fewer_dice:
            points = min(prowess.style.fewer_dice, weights.DIE_FEWER + prowess.craft_lead)
            return max(points * prowess.style.leading_craft, prowess.style.ability)
        elif trait.grant == Query.WINS_TIES and trait.when:
            share = prowess.atlas.share_of_fights(trait.when)
        return share * prowess.style.knacks * weights.GRANTS.get(trait.grant, 0)
    return prowess.style.second_roll if _rolls_a_move_again(trait) else prowess.style.ability


def _rolls_a_move_again(trait: Trait) -> bool:
    timely = isinstance(trait, Action) and Moment.AFTER_MOVE_ROLL in trait.at
    return timely and any(isinstance(part, Reroll) for part in parts(trait))


def getting(outlook: Outlook, card: Source) -> float:
    """What coming by `card` is worth, less whatever must be left to make room for it."""
    game, me, face = outlook.game, outlook.me, outlook.game.card(card)
    if me.toad_turns or refusal(game, me, card):
        return 0.0
    found = worth(face.on_take, outlook, Context.of(me, card)) if face.on_take else 0.0
    if any(isinstance(effect, UseUp) for effect in face.on_take):
        return found
    found += keeping(outlook, card)
    if card not in outlook.sheddings:
        outlook.sheddings[card] = _shedding(outlook, card)
    if (shed := outlook.sheddings[card]) is not None:
        found -= min(shed.values(), default=found)
    return found


def displaced(outlook: Outlook, card: Source) -> Card:
    """The Object that would be left to make room for `card`, if any."""
    shed = _shedding(outlook, card) or {}
    return min(shed, key=shed.__getitem__, default="")


def _shedding(outlook: Outlook, card: Source) -> dict[Card, float] | None:
    if (crowded := _crowded_by(outlook, card)) is None:
        return None
    game, laden = outlook.game, outlook.supposing(objects=[*outlook.me.objects, card])
    return {held: keeping(laden, held) for held in unbound(game, crowded) if game.card(held).bulk}


def _crowded_by(outlook: Outlook, card: Source) -> list[Card] | None:
    """The Objects of which one must be left for `card`, unless there is room for it."""
    game, me, face = outlook.game, outlook.me, outlook.game.card(card)
    if Tag.OVERSIZE in face.tags:
        too_many = outsize(game, replace(me, objects=[*me.objects, card]))
        if too_many:
            return too_many[:-1]
    return me.objects if _needs_room(outlook, face) else None


def _needs_room(outlook: Outlook, face: CardDef) -> bool:
    if not (face.is_object and face.bulk) or carries(face):
        return False
    limit = object_limit(outlook.game, outlook.me)
    return limit is not None and load(outlook.game, outlook.me) + face.bulk > limit


def seizing(outlook: Outlook, owner: Outlook, cards: list[Card], gold: bool) -> float:
    """The best of taking one of `cards`, or else a coin, from their owner.

    A card that would be dropped at once is no loss to an owner who can pick it up again.
    """
    spite = -outlook.regard(owner.me)
    harms = {c: min(spite * keeping(owner, c), weights.MOST_FOR_A_RIVALS_CARD) for c in cards}
    found = best_pick(outlook, harms)
    if gold and owner.me.gold:
        return max(found, outlook.gold(1) - min(spite, outlook.style.spite) * owner.gold(-1))
    return found


def best_pick(outlook: Outlook, extras: dict[Card, float]) -> float:
    """The most that one of the cards would bring, with its extra, if it is worth having at all."""
    found = 0.0
    hopes = {card: keeping(outlook, card) + extra for card, extra in extras.items()}
    for card in sorted(hopes, key=lambda card: -hopes[card]):
        # Making room is slow to weigh, and only takes away.
        promising = hopes[card] > found or outlook.game.card(card).on_take
        if promising and (gain := getting(outlook, card)) > 0:
            found = max(found, gain + extras[card])
    return found
