"""What one seat may know. The screen and the computer players get nothing else."""

from msgspec import msgpack
from msgspec.structs import replace

from game.rules.chance import Chance
from game.rules.flow import Decision
from game.rules.game import Game
from game.rules.knowledge import known_in_deck, knows
from game.rules.state import Deck, Mortal, State
from game.rules.terms import HIDDEN

_encode = msgpack.Encoder().encode
_decode = msgpack.Decoder(State).decode


def freeze(state: State) -> bytes:
    return _encode(state)


def thaw(frozen: bytes) -> State:
    return _decode(frozen)


class View(Game):
    """A copy of the game with its secrets struck out, so every query works on it.

    `seat` is None for an onlooker. `decision` is the open Decision, if it is this seat's.
    """

    def __init__(self, game: Game, seat: int | None, decision: Decision | None = None) -> None:
        true = game.state
        state = thaw(freeze(replace(true, decks={}, chance=Chance(), dice=[], seen={})))
        for deck_id, deck in true.decks.items():
            is_open = game.catalogue.decks[deck_id].open
            cards = list(deck.cards) if is_open else [HIDDEN] * len(deck.cards)
            for card in () if is_open else known_in_deck(game, seat, deck_id):
                cards[deck.cards.index(card)] = card
            state.decks[deck_id] = Deck(cards, list(deck.discards))
        super().__init__(game.catalogue, state)
        for other in state.seats:
            if (owner := other.mortal) and owner.spells and owner.seat != seat:
                known = [spell for spell in owner.spells if knows(game, seat, owner, spell)]
                owner.spells = known + [HIDDEN] * (len(owner.spells) - len(known))
            if (divinity := other.divinity) and divinity.seat != seat:
                for cards in divinity.hand.values():
                    shown = [card for card in cards if card in divinity.paid]
                    cards[:] = shown + [HIDDEN] * (len(cards) - len(shown))
        self.attune_all()
        self.seat = seat
        self.decision = decision if decision and decision.seat == seat else None

    @property
    def me(self) -> Mortal | None:
        return self.mortal(self.seat)
