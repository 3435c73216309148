"""The spaces that may be worth a journey, picked cheaply so that few need be weighed."""

from collections.abc import Iterator

from game.bots.kit import keeping
from game.bots.outlook import Outlook
from game.rules.definitions import TAKING_NUMBER
from game.rules.lives import wounds
from game.rules.terms import Source


def fresh_ground(outlook: Outlook) -> list[str]:
    game = outlook.game
    spaces = [s for s in game.catalogue.spaces.values() if s.id not in outlook.atlas.town.spaces]
    spaces = [space for space in spaces if not space.faces]
    return [space.id for space in spaces if space.kind.draw > len(game.cards_on(space.id))]


def far_banks(outlook: Outlook) -> list[str]:
    spaces, region = outlook.game.catalogue.spaces, outlook.game.space_of(outlook.me).region
    return [end for start, end in outlook.atlas.bridges if spaces[start].region is region]


def lairs(outlook: Outlook) -> list[str]:
    """The spaces within reach on which a trophy is to be had."""
    game, roads = outlook.game, outlook.atlas.roads
    return [
        space
        for space, cards in game.state.board.items()
        if roads.between(outlook.me.space, space)[0] <= outlook.style.furthest_lure
        and any(game.card(card).is_enemy and game.card(card).strength for card in cards)
    ]


def sights_for(outlook: Outlook) -> list[str]:
    game, me, atlas = outlook.game, outlook.me, outlook.atlas
    sights: list[str] = []
    sought: list[str] = []
    if not outlook.has_talisman:
        sought += atlas.talismans + atlas.givers
        sights += atlas.shrines if outlook.nearly_ready else []
    cursed = any(game.card(card).bound for card in me.followers)
    if cursed or wounds(me) > (
        0 if outlook.contending or outlook.marked else outlook.style.wounds_borne
    ):
        sought += atlas.cures
        sights += [space for space in atlas.healers if space not in atlas.town.diversions]
    if sought:
        for space, cards in game.state.board.items():
            sights += [space for card in cards if game.card(card).id in sought]
    if not outlook.ready:
        reach = outlook.style.furthest_lure
        sights += [s for s in _treasures(outlook) if atlas.roads.between(me.space, s)[0] <= reach]
    return [space for space in dict.fromkeys(sights) if game.catalogue.spaces[space].roads]


def _treasures(outlook: Outlook) -> Iterator[str]:
    game = outlook.game
    yield from game.state.loose_gold
    for space, cards in game.state.board.items():
        for card in cards:
            face = game.card(card)
            portable = face.number == TAKING_NUMBER
            if face.id in outlook.atlas.boons or (portable and _tempting(outlook, card, 0)):
                yield space
    for space, ware, price in outlook.atlas.wares:
        if price <= outlook.me.gold and _tempting(outlook, ware, price):
            yield space


def _tempting(outlook: Outlook, card: Source, price: int) -> bool:
    found = keeping(outlook, card)
    return (
        found >= outlook.style.faint_lure
        and found + outlook.gold(-price) >= outlook.style.faint_lure
    )
