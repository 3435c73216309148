"""What happened, in plain sentences."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules import events as e
from game.rules.catalogue import Catalogue
from game.rules.divine.events import Declared
from game.rules.events import Event
from game.rules.state import Seat
from game.rules.terms import HIDDEN, Source
from game.rules.words import capital
from game.ui.endings.news import EndingNews
from game.ui.table.city_news import of_the_city
from game.ui.table.core_news import CoreNews, verdict
from game.ui.table.divine_news import of_the_divine
from game.ui.table.lair_news import of_the_lair


class Line(NamedTuple):
    """With a seat, `text` goes on from the name of its Character or Divinity."""

    seat: int | None
    name: str
    text: str

    def __str__(self) -> str:
        return f"The {self.name} {self.text}" if self.name else self.text


class Chronicle:
    """Reads Events in order, since a seat's Character changes as the game goes on."""

    def __init__(
        self, catalogue: Catalogue, characters: list[str], seats: Sequence[Seat] = ()
    ) -> None:
        """`seats`, as the game starts, name the Divinities."""
        self._roles = {n: seat.divinity.role for n, seat in enumerate(seats) if seat.divinity}
        self._players = {number: seat.name for number, seat in enumerate(seats)}
        self.catalogue = catalogue
        self.characters = characters
        self.lines: list[Line] = []
        self.round = 0
        self._last: Event | None = None
        self._roller: int | None = None
        self._core = CoreNews(catalogue, self.who, self.the)
        self._endings = EndingNews(catalogue)

    def record(self, event: Event) -> None:
        if isinstance(event, e.Entered):
            self.characters[event.seat] = event.character
        if isinstance(event, e.Rolled):
            self._roller = event.seat
        self._core.follow(event)
        if isinstance(event, e.TurnBegan) and event.round != self.round:
            self.round = event.round
            self.lines.append(Line(None, "", f"Round {event.round}"))
        text, last, self._last = self._tell(event), self._last, event
        if isinstance(event, e.Changed) and isinstance(last, e.Took) and event.cause == last.card:
            # A card that is cashed as it is picked up makes one sentence, not three.
            self.lines.pop()
            text, self._core.spent = f"{text} from {self.the(last.card)}", last.card
        if isinstance(event, e.Changed) and isinstance(last, e.Resulted):
            verb, _, rest = last.words.rstrip(".").partition(" ")
            if event.seat == last.seat and text == f"{verb}s {rest}":
                self.lines.pop()  # the change says all that the result did
        if isinstance(last, e.Acted) and isinstance(event, e.StatusBegan):
            verb, _, rest = last.words.lower().partition(" ")
            if event.seat == last.seat and text.lower() == f"{verb}s {rest}":
                self.lines.pop()  # likewise the choice
        if text:
            seat = getattr(event, "seat", None)
            if isinstance(event, e.SpellCast) and event.by is not None:
                seat = event.by
            if verdict(event) and self._roller is not None:
                seat = self._roller  # who may have been rolling against another's figure
            name = "" if seat is None else self._name(seat)
            self.lines.append(Line(seat, name, f"{text if name else capital(text)}."))
        if isinstance(event, Declared):
            self._roles[event.seat] = event.role

    def _name(self, seat: int) -> str:
        """Divinities with one role are told apart by who plays them."""
        if self.characters[seat]:
            return self.catalogue.name(f"character:{self.characters[seat]}")
        role = self._roles.get(seat)
        name = self.catalogue.divinities[role].name if role else "Divinity"
        alone = list(self._roles.values()).count(role or "") == 1
        return name if alone else f"{name} ({self._players.get(seat, f'seat {seat + 1}')})"

    def who(self, seat: int) -> str:
        return f"the {self._name(seat)}"

    def the(self, source: Source) -> str:
        return "a Spell" if source == HIDDEN else self.catalogue.the(source)

    def _tell(self, event: Event) -> str:
        if isinstance(event, Declared) and self._roles.get(event.seat) == event.role:
            return ""
        return (
            self._endings.tell(event)
            or of_the_divine(event, self.catalogue, self.who)
            or self._core.tell(event)
            or of_the_city(event, self.the)
            or of_the_lair(event, self.the)
        )
