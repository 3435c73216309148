"""What a dead Character leaves to the next at their seat, under a house rule (H-12)."""

from game.rules import events
from game.rules.cards import discard, unbound
from game.rules.flow import Flow
from game.rules.game import Game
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


def lay_open(game: Game, seat: int) -> Flow[None]:
    """Put an estate's Objects and Gold where the death was, for the killer to loot."""
    if estate := game.state.seats[seat].estate:
        for card in list(estate.objects):
            game.place_card(card, estate.space)
            yield events.Placed(card, estate.space, seat)
        if gold := estate.gold:
            loose, estate.gold = game.state.loose_gold, 0
            loose[estate.space] = loose.get(estate.space, 0) + gold
            yield events.GoldLeft(seat, estate.space, gold)


def gather_up(game: Game, seat: int, cards: list[str], others_gold: int) -> Flow[None]:
    """Take back into an estate whatever of it the killer has left."""
    if estate := game.state.seats[seat].estate:
        loose = game.state.loose_gold
        estate.gold = max(0, loose.pop(estate.space, 0) - others_gold)
        loose.update({estate.space: others_gold} if others_gold else {})
        for card in cards:
            if game.card(card).is_object and card in game.cards_on(estate.space):
                game.move_card(card, estate.objects)
                yield events.Stowed(seat, card, estate.space, fetched=True)


def forfeit(game: Game, seat: int) -> Flow[None]:
    """The seat will have no heir."""
    if estate := game.state.seats[seat].estate:
        for card in estate.objects + estate.trophies:
            yield from discard(game, card)
        game.state.seats[seat].estate = None
