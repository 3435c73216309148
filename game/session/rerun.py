"""A game seen again from its Frames. No rule is run, so it can stand at any Event."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from msgspec.structs import replace

from game.rules import events as e
from game.rules.game import Game
from game.rules.state import Deck, State
from game.rules.view import View
from game.session.resuming import unknown_name
from game.session.session import Session


def _unremarkable(event: e.Event) -> bool:
    tidied = isinstance(event, e.Discarded) and event.seat is None and not event.space
    return tidied or isinstance(event, e.Met)


class Rerun(Session):
    """Its `journal` ends at the Event on show. Nobody plays it, and `played` is only read."""

    def __init__(self, played: Session) -> None:
        ended = played.engine.game.state
        super().__init__(played.content, ended, [""] * len(played.players), played.seed)
        self._events, self._frames = played.journal, played.record()
        self.last = len(self._events) - 1
        self.first = min(self._frames.first, self.last)
        span = range(self.first, self.last + 1)
        begun = [(at, x) for at in span if isinstance(x := self._events[at], e.TurnBegan)]
        self.steps = [at for at in span if not _unremarkable(self._events[at])]
        self.turns = [at for at, _ in begun]
        self.rounds = sorted({event.round: at for at, event in reversed(begun)}.values())
        self._state: State = ended
        self.missing = False
        """Whether this Event's table cannot be shown, so that another stands in for it."""
        self.go_to(self.first)

    @property
    def at(self) -> int:
        return len(self.journal) - 1

    def view(self, seat: int | None) -> View:
        """The game is over, so every hand is face up."""
        view = View(Game(self.content.catalogue, self._state), None)
        view.state.seats = self._state.seats
        return view

    def go_to(self, at: int) -> None:
        self.journal = self._events[: max(self.first, min(at, self.last)) + 1]
        self._look()

    def step(self) -> e.Event | None:
        if self.at == self.last:
            return None
        self.journal.append(self._events[self.at + 1])
        self._look()
        return self.journal[-1]

    def beside(self, stops: Sequence[int], way: int) -> int:
        """The next of `stops` forwards or back, or else that end of the game."""
        if way > 0:
            return next(iter(stops[bisect_right(stops, self.at) :]), self.last)
        earlier = bisect_left(stops, self.at)
        return stops[earlier - 1] if earlier else self.first

    def turn_of(self, at: int) -> int:
        """The Event with which its turn begins."""
        begun = bisect_right(self.turns, at)
        return self.turns[begun - 1] if begun else self.first

    def _look(self) -> None:
        state = self._frames.state_at(self.at)
        # A mod may have changed since, and taken away something that the table then held.
        if state and self._fits(state):
            self._state, self.missing = state, False
        else:
            self.missing = True

    def _fits(self, state: State) -> bool:
        catalogue = self.content.catalogue
        if len(state.seats) != len(self.players) or set(state.decks) != set(catalogue.decks):
            return False
        face_up = {
            name: Deck(deck.cards if catalogue.decks[name].open else [], deck.discards)
            for name, deck in state.decks.items()
        }
        return not unknown_name(replace(state, decks=face_up), catalogue)
