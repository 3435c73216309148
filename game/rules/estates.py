"""What a dead Character leaves to the next at their seat, under a house rule (H-12)."""

from game.rules import events
from game.rules.cards import discard, unbound
from game.rules.flow import Flow
from game.rules.game import Game
from game.rules.scopes import attempt, unwind
from game.rules.state import Estate, Mortal


def bequeath(game: Game, mortal: Mortal) -> None:
    objects = unbound(game, mortal.objects)
    game.state.seats[mortal.seat].estate = Estate(
        mortal.space,
        objects,
        mortal.trophies,
        mortal.gold,
        mortal.gained_strength // 2,
        mortal.gained_craft // 2,
    )
    mortal.objects = [card for card in mortal.objects if card not in objects]
    mortal.trophies, mortal.gold = [], 0


def looted(game: Game, killer: Mortal, seat: int, looting: Flow[None]) -> Flow[None]:
    """An estate's Objects and Gold lie where the death was for as long as `looting` takes."""
    if not (estate := game.state.seats[seat].estate):
        yield from looting
        return
    state, space, gold = game.state, estate.space, estate.gold
    cards = [card for card in estate.objects if game.card(card).is_object]
    others_gold = state.loose_gold.get(space, 0)
    for card in cards:
        game.place_card(card, space)
        yield events.Placed(card, space, seat)
    if gold:
        state.loose_gold[space], estate.gold = others_gold + gold, 0
        yield events.GoldLeft(seat, space, gold)

    yield from attempt(game, (killer.seat,), looting)

    lying = state.loose_gold.pop(space, 0)
    estate.gold = max(0, min(gold, lying - others_gold))
    if lying > estate.gold:
        state.loose_gold[space] = lying - estate.gold
    for card in cards:
        if card in game.cards_on(space):
            game.move_card(card, estate.objects)
            yield events.Stowed(seat, card, space, fetched=True)
    unwind(game)


def forfeit(game: Game, seat: int) -> Flow[None]:
    """The seat will have no heir."""
    if estate := game.state.seats[seat].estate:
        for card in estate.objects + estate.trophies:
            yield from discard(game, card)
        game.state.seats[seat].estate = None
