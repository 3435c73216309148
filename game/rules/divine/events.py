"""What a Divinity does. The journal stores these, so their names and fields are a format."""

from typing import Self

from msgspec.structs import replace

from game.rules.events import Event
from game.rules.terms import HIDDEN, Card


class Declared(Event, frozen=True):
    seat: int
    role: str


class Bonded(Event, frozen=True):
    seat: int
    servant: int


class PowerChanged(Event, frozen=True):
    """`cause` is a Talisman that was given up for it."""

    seat: int
    by: int
    cause: Card = ""


class DrewToHand(Event, frozen=True):
    seat: int
    deck: str
    card: Card

    def seen_by(self, seat: int | None) -> Self:
        return self if seat == self.seat else replace(self, card=HIDDEN)


class Summoning(Event, frozen=True):
    """Part of an Enemy's cost is paid, and it is shown. `left` is what it now costs."""

    seat: int
    card: Card
    left: int


class Smote(Event, frozen=True):
    """A card from a hand lands on a space: played on the `victim` there, or else placed."""

    seat: int
    card: Card
    space: str
    victim: int | None = None
