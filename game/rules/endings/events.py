"""What happens in an ending. The journal stores these, so their names and fields are a format."""

from game.rules.events import Event
from game.rules.terms import Card, Source


class EndingShown(Event, frozen=True):
    ending: str


class FoeWounded(Event, frozen=True):
    """A foe with several Lives has `left` of them. `seat` is fighting it."""

    seat: int
    foe: Source
    left: int


class BoxOpened(Event, frozen=True):
    seat: int
    cards: tuple[Card, ...]
