"""Quick copies of a state."""

from msgspec.structs import replace

from game.rules.state import Deck, State
from game.rules.view import freeze, thaw


class Snapshot:
    """A state as it was. Its decks are copied, which is much quicker than encoding large ones."""

    def __init__(self, state: State) -> None:
        self._rest, self._decks = freeze(replace(state, decks={})), _copied(state.decks)

    def state(self) -> State:
        return replace(thaw(self._rest), decks=_copied(self._decks))


def copied(state: State) -> State:
    return Snapshot(state).state()


def _copied(decks: dict[str, Deck]) -> dict[str, Deck]:
    return {name: Deck(deck.cards.copy(), deck.discards.copy()) for name, deck in decks.items()}
