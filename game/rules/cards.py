"""Cards between zones: drawn, discarded, or left on a space."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.rules import events
from game.rules.definitions import CardDef
from game.rules.flow import Flow
from game.rules.game import Context, Game
from game.rules.queries import granted, holds, parked
from game.rules.state import Divinity, Mortal
from game.rules.terms import Card, Query, Tag


def can_draw(game: Game, deck_id: str) -> int:
    """How many cards the deck could give, counting its discards."""
    deck = game.state.decks[deck_id]
    return len(deck.cards) + len(deck.discards) * game.catalogue.decks[deck_id].refills


def draw(game: Game, deck_id: str) -> Flow[Card | None]:
    """Take the top card. The caller must put it in a zone before yielding."""
    deck = game.state.decks[deck_id]
    if not deck.cards:
        if not can_draw(game, deck_id):
            return None
        deck.cards, deck.discards = deck.discards, []
        yield from shuffle(game, deck_id)
    card = deck.cards.pop()
    game.state.seen.pop(card, None)
    charge(game, card)
    return card


def charge(game: Game, card: Card) -> None:
    """Give a card that is coming into play its counters."""
    if counters := game.card(card).counters:
        game.state.counters[card] = counters


def shuffle(game: Game, deck_id: str) -> Flow[None]:
    cards = game.state.decks[deck_id].cards
    game.state.chance.shuffle(cards)
    game.state.seen = {card: seats for card, seats in game.state.seen.items() if card not in cards}
    yield events.Shuffled(deck_id)


def search(game: Game, deck_id: str) -> list[Card]:
    """A deck's cards, for a rule that looks through them. Finding nothing tells something too."""
    game.state.searches += not game.catalogue.decks[deck_id].open
    return game.state.decks[deck_id].cards


def in_stock(game: Game, card_id: str) -> list[Card]:
    """The copies of a card that are still in its open pile."""
    deck = game.state.decks[game.catalogue.cards[card_id].deck]
    return list(filter(game.catalogue.copies_of[card_id].__contains__, deck.cards))


def put_away(game: Game, card: Card) -> None:
    """Put a card that has been lifted on its deck's discards, or back in its open pile."""
    state = game.state
    deck_id = game.card(card).deck
    deck = state.decks[deck_id]
    if home := game.card(card).home:
        game.lay(card, home)
    else:
        (deck.cards if game.catalogue.decks[deck_id].open else deck.discards).append(card)
    state.counters.pop(card, None)
    state.seen.pop(card, None)
    if material := game.card(card).made_from:
        for waiting in [other for other in deck.cards if game.card(other).id == material][:1]:
            deck.cards.remove(waiting)
            put_away(game, waiting)


def discard(game: Game, card: Card, holder: Mortal | None = None) -> Flow[None]:
    space = "" if holder else game.lies_on(card)
    held = (holder.objects, holder.trophies, holder.spells) if holder else ()
    game.lift(card, held or (game.cards_on(space), game.state.resolving))
    put_away(game, card)
    yield events.Discarded(card, holder.seat if holder else None, space)


def discard_from_hand(game: Game, divinity: Divinity, card: Card) -> Flow[None]:
    divinity.paid.pop(card, None)
    game.lift(card)
    put_away(game, card)
    yield events.Discarded(card, divinity.seat)


def sweep(game: Game) -> Flow[None]:
    """Discard whatever was being resolved when its flow was cut short."""
    while game.state.resolving:
        yield from discard(game, game.state.resolving[-1])


def may_lie(game: Game, mortal: Mortal, card: Card, space: str) -> bool:
    """Whether a card that `mortal` draws or moves can come to rest on a space (L-03 to L-06)."""
    there = replace(mortal, space=space)
    fits = holds(game, game.card(card).lies_where, Context.of(there, card))
    return fits and not granted(game, there, Query.SURPLUS, card)


def hoarded(face: CardDef) -> bool:
    """Whether a card left in a hoard stays there, rather than being eaten (L-31, L-32)."""
    return Tag.CAPTIVE in face.tags or (face.is_object and Tag.LIVING not in face.tags)


def leave(game: Game, holder: Mortal, card: Card, space: str = "") -> Flow[None]:
    """Lay a card on a space, by default the holder's, unless it is one that cannot lie there."""
    place, face = game.catalogue.spaces[space or holder.space], game.catalogue.faces[card]
    kept_out, refused = False, place.kind.hoard and not hoarded(face)
    for tag in face.tags:
        kept_out = kept_out or tag in place.kind.keeps_out
        refused = refused or tag in place.kind.discards
    if face.bound or face.is_enemy or refused or (kept_out and not face.is_object):
        yield from discard(game, card, holder)
    else:
        space = place.outside if kept_out or place.kind.spills else place.id
        game.place_card(card, space, (holder.objects, holder.followers))
        yield events.Placed(card, space, holder.seat)


def drop(game: Game, holder: Mortal, card: Card, space: str = "") -> Flow[None]:
    """Leave a card that its holder may not take back in this turn (R-05)."""
    if game.in_own_turn(holder):
        game.state.turn.dropped.append(card)
    yield from leave(game, holder, card, space)


def note_parting(game: Game, holder: Mortal, card: Card) -> None:
    """They have let a card go by their own choice."""
    if (minds := game.character(holder).minds) and (identity := game.card(card).identity) in minds:
        game.mark(holder, f"gave up {identity}")


def removable(game: Game, space: str) -> list[Card]:
    """The cards on a space that an effect from elsewhere can reach."""
    if game.catalogue.spaces[space].kind.hoard:
        return []
    return [card for card in game.cards_on(space) if not game.card(card).permanent]


def leave_gold(game: Game, mortal: Mortal, gold: int, space: str) -> Flow[None]:
    if gold:
        place = game.catalogue.spaces[space]
        space = place.outside if place.kind.spills else space
        game.state.loose_gold[space] = game.state.loose_gold.get(space, 0) + gold
        yield events.GoldLeft(mortal.seat, space, gold)


def strip(game: Game, mortal: Mortal, cards: Iterable[Card], space: str) -> Flow[None]:
    """Put `cards` and all their holder's Gold on a space."""
    for card in list(cards):
        yield from leave(game, mortal, card, space)
    gold, mortal.gold = mortal.gold, 0
    yield from leave_gold(game, mortal, gold, space)


def unbound(game: Game, cards: Iterable[Card]) -> list[Card]:
    return [card for card in cards if not game.card(card).bound]


def in_hand(game: Game, mortal: Mortal, cards: Iterable[Card]) -> list[Card]:
    """Those of their cards that they could hand over where they stand."""
    return [card for card in unbound(game, cards) if not parked(game, mortal, card)]


def distinct(game: Game, cards: Iterable[Card]) -> list[Card]:
    """One copy of each card, since a choice between copies is no choice."""
    faces = game.catalogue.faces
    first: dict[str, Card] = {}
    for card in cards:
        first.setdefault(faces[card].id, card)
    return list(first.values())


def show(game: Game, card: Card, seat: int) -> None:
    """`seat` knows this hidden card from now until it is discarded."""
    seen = game.state.seen.setdefault(card, [])
    if seat not in seen:
        seen.append(seat)
