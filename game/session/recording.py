"""What the story and the replay need beside the Events: the table at each, totals, and the odds."""

import zlib
from collections.abc import Iterable
from typing import Annotated, NamedTuple

from msgspec import DecodeError, Meta, msgpack
from msgspec.structs import replace

from game.content.limits import MAX_COPIES
from game.rules import events as e
from game.rules.chance import Chance
from game.rules.flow import Step
from game.rules.game import Game
from game.rules.queries import total
from game.rules.state import Deck, Seat, State
from game.rules.terms import HIDDEN, Stat
from game.session.wagers import Bookmaker, Wager

_LONGEST_RUN = 100
"""So many Frames at most are unpacked to see any one of them."""
_MOST_BYTES = 2**22
"""Of one table, unpacked. A slot, which holds a whole state, can be no larger."""
_BARE = -15  # deflate with no header, which would be a tenth of a Frame
_Count = Annotated[int, Meta(ge=0, le=2**63 - 1)]
_encode = msgpack.Encoder().encode
_decode = msgpack.Decoder(tuple[State, dict[str, _Count]]).decode


class Frame(NamedTuple):
    """The table just after one Event. The journal stores these, so their fields are a format.

    `table` is deflated against the one before unless it is `whole`, and is empty if unchanged.
    `totals` are for each seat: the four of a Character, the Power of a Divinity, or none.
    """

    table: bytes
    whole: bool = False
    totals: tuple[tuple[_Count, ...], ...] = ()
    wagers: tuple[Wager, ...] = ()


class Recording:
    """A Frame for each Event of the journal from `first` on."""

    def __init__(self, first: int, frames: Iterable[Frame] = ()) -> None:
        self.first, self.frames = first, list(frames)
        self._last, self._run = b"", 0
        self._bookmaker = Bookmaker()
        self._unpacked = -1, b""

    def follow(self, game: Game, step: Step | None) -> None:
        wagers = self._bookmaker.follow(game, step)
        if not isinstance(step, e.Event):
            return
        table, whole = _table(game), not self._last or self._run == _LONGEST_RUN
        packed = b""
        if whole or table != self._last:
            packer = zlib.compressobj(wbits=_BARE, zdict=b"" if whole else self._last)
            packed = packer.compress(table) + packer.flush()
        self._last, self._run = table, 1 if whole else self._run + 1
        seats = game.state.seats if isinstance(step, e.TurnBegan | e.Entered | e.GameEnded) else []
        self.frames.append(Frame(packed, whole, tuple(_totals(game, s) for s in seats), wagers))

    def between(self, start: int, end: int) -> list[Frame]:
        """Those that there are for this slice of the journal."""
        return self.frames[max(0, start - self.first) : max(0, end - self.first)]

    def cut(self, events: int) -> None:
        """The journal has been cut back to so many Events."""
        del self.frames[max(0, events - self.first) :]
        self.first, self._last = min(self.first, events), b""
        self._unpacked = -1, b""

    def state_at(self, event: int) -> State | None:
        """With the order of each deck struck out. None if it is not recorded, or makes no sense."""
        if not 0 <= (number := event - self.first) < len(self.frames):
            return None
        try:
            state, face_down = _decode(self._unpack(number))
        except (zlib.error, DecodeError, UnicodeError, RecursionError):
            return None
        if sum(face_down.values()) > MAX_COPIES or not face_down.keys() <= state.decks.keys():
            return None
        for deck, count in face_down.items():
            state.decks[deck].cards = [HIDDEN] * count
        return state

    def _unpack(self, end: int) -> bytes:
        """The table of a Frame, from the nearest whole one or from the last that was unpacked."""
        (known, table), start = self._unpacked, end
        while start != known + 1 and not self.frames[start].whole:
            start -= 1
            if start < 0 or end - start >= _LONGEST_RUN:
                raise zlib.error("no whole Frame is near enough")
        for number, frame in enumerate(self.frames[start : end + 1], start):
            if frame.table:
                unpacker = zlib.decompressobj(_BARE, b"" if frame.whole else table)
                table = unpacker.decompress(frame.table, _MOST_BYTES)
                if not unpacker.eof:
                    raise zlib.error("it is too large, or cut short")
            self._unpacked = number, table
        return table


def _table(game: Game) -> bytes:
    state, kinds = game.state, game.catalogue.decks
    face_down = {
        name: len(deck.cards) for name, deck in state.decks.items() if not kinds[name].open
    }
    decks = state.decks | {name: Deck([], state.decks[name].discards) for name in face_down}
    return _encode((replace(state, decks=decks, chance=Chance(), dice=[], seen={}), face_down))


def _totals(game: Game, seat: Seat) -> tuple[int, ...]:
    if seat.mortal:
        stats = Stat.STRENGTH, Stat.CRAFT, Stat.LIVES, Stat.GOLD
        return tuple(total(game, seat.mortal, stat) for stat in stats)
    return (seat.divinity.power,) if seat.divinity and not seat.out else ()
