"""What an Object or Follower is worth, judged by its traits and by what else is held."""

from game.bots import weights
from game.bots.appraisal import worth
from game.bots.outlook import Outlook
from game.rules.cards import unbound
from game.rules.definitions import CardDef
from game.rules.effects.cards import UseUp
from game.rules.game import Context
from game.rules.limits import refusal
from game.rules.queries import (
    OBJECT_LIMIT,
    granted,
    load,
    measure,
    modified,
    object_limit,
    spell_limit,
)
from game.rules.terms import Card, Query, Source, Stat, Tag
from game.rules.vocabulary import Grant, Modifier, Trait


def keeping(outlook: Outlook, card: Source) -> float:
    """What `card` adds to the rest of what is held, whether or not it is held now."""
    key = ("keeping", card)
    if key not in outlook.known:
        outlook.known[key] = _keeping(outlook, card)
    return outlook.known[key]


def _keeping(outlook: Outlook, card: Source) -> float:
    game, me, face = outlook.game, outlook.me, outlook.game.card(card)
    if face.is_enemy:
        return weights.RAISED_ENEMY * face.strength
    others = [game.card(held) for held in me.objects + me.followers if held != card]
    found = weights.KEEPSAKE if face.is_object else 0.0 if face.bound else weights.FOLLOWER
    if outlook.is_talisman(card) and not any(o.id in outlook.atlas.talismans for o in others):
        found += outlook.talisman
    is_gear = face.saves_on or Tag.WEAPON in face.tags
    if is_gear and granted(game, me, Query.CANNOT_WIELD, card):
        return found
    if face.saves_on:
        found += weights.ARMOUR * max(0, _saves(face) - max(map(_saves, others), default=0))
    twin = any(other.identity == face.identity for other in others)
    for trait in face.traits:
        if Query.ANY_LOAD in trait.keys:
            found += 0 if twin else _room(outlook, card)
        elif isinstance(trait, Modifier) or not (
            twin or (face.bound and not isinstance(trait, Grant))
        ):
            found += trait_worth(outlook, trait)
    if Tag.WEAPON in face.tags:
        edges = sorted((_edge(outlook, o) for o in others if Tag.WEAPON in o.tags), reverse=True)
        hands = 1 + modified(game, me, Query.WEAPONS)
        if len(edges) >= hands > 0:
            found -= min(edges[hands - 1], _edge(outlook, face))
    return found


def _saves(face: CardDef) -> float:
    return (7 - face.saves_on) / 6 if face.saves_on else 0


def _edge(outlook: Outlook, weapon: CardDef) -> float:
    return sum(trait_worth(outlook, t) for t in weapon.traits if Query.COMBAT_STRENGTH in t.keys)


def _room(outlook: Outlook, carrier: Source) -> float:
    burden = load(outlook.game, outlook.me) + (carrier not in outlook.me.objects)
    return weights.ROOM * max(0.3, burden - OBJECT_LIMIT)


def trait_worth(outlook: Outlook, trait: Trait) -> float:
    game, me = outlook.game, outlook.me
    share = weights.CONDITIONAL if trait.when else 1.0
    if isinstance(trait, Modifier):
        is_stat = trait.modify in (Query.STRENGTH, Query.CRAFT)
        each = (
            outlook.point(Stat(trait.modify)) if is_stat else weights.PER_POINT.get(trait.modify, 0)
        )
        return share * each * measure(game, me, trait.by)
    if isinstance(trait, Grant):
        if trait.grant in (Query.REFILL, Query.NO_SPELL_CARDS):
            room = spell_limit(game, me)
            share *= min(room, 1) if trait.grant == Query.REFILL else room
        return share * weights.GRANTS.get(trait.grant, 0)
    return weights.ABILITY


def getting(outlook: Outlook, card: Source) -> float:
    """What coming by `card` is worth, less whatever must be left to make room for it."""
    game, me, face = outlook.game, outlook.me, outlook.game.card(card)
    if me.toad_turns or refusal(game, me, card):
        return 0.0
    at_once = tuple(effect for effect in face.on_take if not isinstance(effect, UseUp))
    found = worth(at_once, outlook, Context.of(me, card))
    if len(at_once) < len(face.on_take):
        return found
    found += keeping(outlook, card)
    if _needs_room(outlook, face):
        laden = outlook.supposing(objects=[*me.objects, card])
        bulky = [held for held in unbound(game, me.objects) if game.card(held).bulk]
        found -= min((keeping(laden, held) for held in bulky), default=found)
    return found


def _needs_room(outlook: Outlook, face: CardDef) -> bool:
    if not (face.is_object and face.bulk) or any(Query.ANY_LOAD in t.keys for t in face.traits):
        return False
    limit = object_limit(outlook.game, outlook.me)
    return limit is not None and load(outlook.game, outlook.me) + face.bulk > limit


def seizing(outlook: Outlook, owner: Outlook, cards: list[Card], gold: bool) -> float:
    """The best of taking one of `cards`, or else a coin, from their owner."""
    gains = [max(0.0, getting(outlook, c)) + owner.menace * keeping(owner, c) for c in cards]
    if gold and owner.me.gold:
        gains.append(outlook.gold(1) - weights.SPITE * owner.gold(-1))
    return max(gains, default=0.0)
