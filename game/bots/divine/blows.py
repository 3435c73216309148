"""What a card that is no Spell would do to a Mortal on whom it was played."""

from functools import lru_cache

from game.bots.appraisal import worth
from game.bots.atlas import Atlas
from game.bots.divine.stakes import Fearful, Stakes
from game.bots.fights import meeting_creatures
from game.bots.landings import meeting_card
from game.bots.outlook import Outlook
from game.rules.effects.branching import Each, If
from game.rules.effects.choices import Choose, May
from game.rules.effects.holdings import Holding, LoseAll
from game.rules.effects.moving import Send
from game.rules.effects.teleporting import Teleport
from game.rules.fights.creatures import as_foes
from game.rules.forecast import joining
from game.rules.game import Context
from game.rules.terms import Card


@lru_cache(maxsize=2048)
def strays(atlas: Atlas, card: Card) -> bool:
    """Whether it goes off to a space of its own when it is played or placed."""
    return any(isinstance(part, Send) for part in atlas.within(atlas.catalogue.faces[card].on_draw))


@lru_cache(maxsize=2048)
def _spreads(atlas: Atlas, card: Card) -> bool:
    return any(isinstance(part, Each) for part in atlas.within(atlas.catalogue.faces[card].on_meet))


@lru_cache(maxsize=2048)
def banishes(atlas: Atlas, card: Card) -> bool:
    """Whether it carries its victim off, with no say in the matter."""
    found = list(atlas.within(atlas.catalogue.faces[card].on_meet))
    moves = any(isinstance(part, Teleport) for part in found)
    return moves and not any(isinstance(part, May | Choose | If) for part in found)


@lru_cache(maxsize=2048)
def strips(atlas: Atlas, card: Card) -> bool:
    """Whether it takes every Object, and so a Talisman."""
    found = atlas.within(atlas.catalogue.faces[card].on_meet)
    return any(isinstance(part, LoseAll) and Holding.OBJECTS in part.of for part in found)


def to_the_victim(theirs: Outlook, card: Card) -> float:
    game, victim = theirs.game, theirs.me
    if strays(theirs.atlas, card):
        return 0.0
    if not game.card(card).is_enemy:
        return meeting_card(theirs, victim, card)
    foes = as_foes(game, [card, *joining(game, card, victim.space)])
    return meeting_creatures(theirs, victim, foes, 0.0)


def to_the_others(stakes: Stakes, card: Card, seat: int) -> float:
    """The worth to us of what it does to those on whom it is not played."""
    if not _spreads(stakes.atlas, card):
        return 0.0
    effects, context = stakes.game.card(card).on_meet, Context.of(stakes.outlooks[seat].me, card)
    return sum(
        stakes.regard[other] * worth(effects, theirs, context)
        for other, theirs in stakes.outlooks.items()
        if other != seat
    )


def wounding(stakes: Stakes, card: Card, seat: int) -> float:
    """The chance that it takes a Life."""
    face = stakes.game.card(card)
    if not (face.is_enemy or face.on_meet):
        return 0.0
    lives = -to_the_victim(stakes.fears[seat], card) / Fearful.LIFE
    return min(1.0, max(0.0, round(lives, 1)))
