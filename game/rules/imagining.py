"""Dealing afresh all that one seat does not know."""

from game.rules.chance import Chance
from game.rules.game import Game
from game.rules.knowledge import known_in_deck, knows


def deal_afresh(game: Game, seat: int, chance: Chance) -> None:
    state = game.state
    for deck_id, deck in state.decks.items():
        if game.catalogue.decks[deck_id].open:
            continue
        known = known_in_deck(game, seat, deck_id)
        places = [(deck.cards, n) for n, card in enumerate(deck.cards) if card not in known]
        for owner in game.mortals(0):
            if owner.seat != seat:
                owner.spells.sort(key=lambda spell: not knows(game, seat, owner, spell))
            places += [
                (owner.spells, index)
                for index, spell in enumerate(owner.spells)
                if game.card(spell).deck == deck_id and not knows(game, seat, owner, spell)
            ]
        for divinity in game.divinities(0):
            if divinity.seat != seat and (hand := divinity.hand.get(deck_id)):
                hand.sort(key=divinity.paid.__contains__, reverse=True)
                places += [(hand, n) for n, card in enumerate(hand) if card not in divinity.paid]
        unknown = sorted(zone[index] for zone, index in places)
        chance.shuffle(unknown)
        for (zone, index), card in zip(places, unknown, strict=True):
            zone[index] = card
    state.seen = {card: [seat] for card, seats in state.seen.items() if seat in seats}
    state.chance, state.dice = chance, []
    game.attune_all()
