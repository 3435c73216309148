"""A game as the rules handle it, and the Context in which an effect runs."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from msgspec import Struct

from game.rules.catalogue import Catalogue
from game.rules.definitions import CardDef, CharacterDef, DivinityDef, EndingDef, Space
from game.rules.state import Divinity, Fight, Mortal, Seat, State
from game.rules.terms import Card, Source
from game.rules.vocabulary import Effect

if TYPE_CHECKING:
    from game.rules.flow import Roll


class Scope(Struct, gc=False):
    """A running flow that stops if one of `seats` is cut short. See `scopes`."""

    seats: tuple[int, ...]
    whole: bool = False
    broken: bool = False


class Occasion(Struct, gc=False):
    """One coming of a moment, and what it is about. Actions may change its `count`."""

    moment: str
    concerned: int | None = None
    card: Source = ""
    topics: tuple[str, ...] = ()
    count: int = 0
    used: list[str] = []
    dice: tuple[int, ...] = ()  # as they fell
    cards: tuple[Source, ...] = ()  # on offer
    request: "Roll | None" = None  # that the `dice` answered
    pending: Effect | None = None  # what goes ahead if they pass, for the odds


class Context(Struct, gc=False):
    """Who and what an effect or condition is about.

    `subject` undergoes the effect, `actor` set it going, and the seat `chooser` answers its
    questions. They differ when a Spell is cast on another. Whose turn it is, is in the state.
    """

    subject: Mortal
    source: Source
    actor: Mortal
    chooser: int
    card: Source = ""  # the card or foe in question
    space: str = ""  # the space in question
    topics: tuple[str, ...] = ()
    fight: Fight | None = None
    occasion: Occasion | None = None
    free: bool = False  # its Decisions offer free actions
    willing: bool = False  # the subject chose to set it going
    paid: int = 0  # for the choice that led here

    @staticmethod
    def of(mortal: Mortal, source: Source, free: bool = False) -> "Context":
        return Context(mortal, source, mortal, mortal.seat, free=free)

    @property
    def possessed(self) -> bool:
        """Whether the actor only lends a body to another seat, which answers for all of it."""
        return self.chooser != self.actor.seat


class Game:
    """A state, with the definitions that give it meaning."""

    def __init__(self, catalogue: Catalogue, state: State) -> None:
        self.catalogue = catalogue
        self.state = state
        self.scopes: list[Scope] = []
        self.running = 0
        """How many lists of effects are under way, each within the last."""
        self.divine = any(seat.divinity for seat in state.seats)
        """Whether any seat is a Divinity's, which is settled before the game begins."""

    def attune(self, mortal: Mortal) -> None:
        """Set their `ears`. It must follow whatever brings them a card, status, mark or space."""
        mortal.ears = self.catalogue.earshot.around(self.state, mortal)

    def attune_all(self) -> None:
        for seat in self.state.seats:
            if seat.mortal:
                self.attune(seat.mortal)

    def stage(self, fight: Fight | None) -> Fight | None:
        """Make this the fight under way, and give the one that was."""
        outer, self.state.fight = self.state.fight, fight
        for foe in fight.second.foes if fight else ():
            if foe.source in self.catalogue.foes:
                self.attune_all()
        return outer

    def mark(self, bearer: Mortal | State, name: str, count: int = 1) -> None:
        bearer.marks[name] = count
        if f"mark:{name}" in self.catalogue.earshot.of_source:
            self.attune_all()

    def card(self, card: Source) -> CardDef:
        return self.catalogue.faces[card]

    def is_card(self, source: Source) -> bool:
        return source in self.catalogue.copies

    def name(self, source: Source) -> str:
        return self.catalogue.name(source)

    def character(self, mortal: Mortal) -> CharacterDef:
        return self.catalogue.characters[mortal.character]

    def who(self, mortal: Mortal) -> str:
        return f"the {self.character(mortal).name}"

    def figurehead(self, seat: int) -> Source:
        """A seat's Divinity, or the Character that it plays or last played, if any."""
        held = self.state.seats[seat]
        if held.divinity:
            return f"divinity:{held.divinity.role}"
        return f"character:{held.character}" if held.character else ""

    def title(self, seat: int) -> str:
        source = self.figurehead(seat)
        return self.name(source) if source else self.state.seats[seat].name

    @property
    def ending(self) -> EndingDef | None:
        return self.catalogue.endings.get(
            self.state.ending or self.catalogue.options.get("ending", "")
        )

    def standing(self) -> list[int]:
        """The seats of Mortals that are still in the game, even if waiting for a new Character."""
        return [n for n, seat in enumerate(self.state.seats) if not (seat.out or seat.divinity)]

    def space_of(self, mortal: Mortal) -> Space:
        return self.catalogue.spaces[mortal.space]

    def cards_on(self, space: str) -> list[Card]:
        return self.state.board.get(space) or []

    def mortal(self, seat: int | None) -> Mortal | None:
        return None if seat is None else self.state.seats[seat].mortal

    def alive(self, mortal: Mortal) -> bool:
        """One with a Divinity's seat only stands in for it, and cannot die."""
        seat = self.state.seats[mortal.seat]
        return seat.mortal is mortal or seat.divinity is not None

    def divinity(self, seat: int | None) -> Divinity | None:
        """The Divinity of a seat, even if it is out."""
        return None if seat is None else self.state.seats[seat].divinity

    def divinities(self, first: int | None = None) -> list[Divinity]:
        """Those in the game, in seat order from `first`, or from whose turn it is."""
        if not self.divine:
            return []
        return [seat.divinity for seat in self._round(first) if seat.divinity and not seat.out]

    def role_of(self, divinity: Divinity) -> DivinityDef:
        return self.catalogue.divinities[divinity.role]

    def patrons(self, seat: int) -> list[Divinity]:
        return [divinity for divinity in self.divinities(0) if divinity.servant == seat]

    def destroyers(self) -> list[Divinity]:
        return [divinity for divinity in self.divinities(0) if self.role_of(divinity).destroys]

    def _round(self, first: int | None) -> list[Seat]:
        seats = self.state.seats
        start = self.state.turn.seat if first is None else first
        return seats[start:] + seats[:start]

    def in_own_turn(self, mortal: Mortal) -> bool:
        return self.state.turn.seat == mortal.seat

    def mortals(self, first: int | None = None) -> list[Mortal]:
        """The living, in seat order from `first`, or from whose turn it is."""
        return [seat.mortal for seat in self._round(first) if seat.mortal]

    def rivals(self, mortal: Mortal) -> list[Mortal]:
        return [seat.mortal for seat in self._round(mortal.seat)[1:] if seat.mortal]

    def zones(self) -> Iterator[list[Card]]:
        """Every list that cards lie in. The only other zone is a status's `card`."""
        state = self.state
        yield from (state.resolving, state.box)
        for seat in state.seats:
            if mortal := seat.mortal:
                yield from (mortal.objects, mortal.followers, mortal.spells, mortal.trophies)
                yield mortal.stowed
            elif seat.divinity:
                yield from seat.divinity.hand.values()
            if seat.estate:
                yield from (seat.estate.objects, seat.estate.trophies)
        yield from state.board.values()
        for deck in state.decks.values():
            yield from (deck.cards, deck.discards)

    def lift(self, card: Card, likely: Iterable[list[Card]] = ()) -> None:
        """Take `card` out of its zone. The caller must put it in another before yielding."""
        for zone in likely:
            if card in zone:
                break
        else:
            zone = self._zone_of(card)
        zone.remove(card)
        if self.state.laid:
            self.state.laid.pop(card, None)
        if not zone:
            self._clear_space(zone)

    def _clear_space(self, emptied: list[Card]) -> None:
        """The board lists only spaces on which something lies."""
        board, mover = self.state.board, self.state.seats[self.state.turn.seat].mortal
        if mover and board.get(mover.space) is emptied:
            del board[mover.space]
        elif not all(board.values()):
            del board[next(space for space, cards in board.items() if not cards)]

    def _zone_of(self, card: Card) -> list[Card]:
        for zone in self.zones():
            if card in zone:
                return zone
        raise LookupError(f"{card} lies nowhere")

    def move_card(self, card: Card, zone: list[Card], likely: Iterable[list[Card]] = ()) -> None:
        self.lift(card, likely)
        zone.append(card)
        if card in self.catalogue.earshot.of_source:
            for seat in self.state.seats:
                one = seat.mortal
                if one and (zone is one.objects or zone is one.followers or zone is one.spells):
                    one.ears |= self.catalogue.earshot.of_source[card]

    def place_card(self, card: Card, space: str, likely: Iterable[list[Card]] = ()) -> None:
        self.lift(card, likely)
        self.lay(card, space)

    def lay(self, card: Card, space: str) -> None:
        """Put a card that lies in no zone on a space."""
        self.state.board.setdefault(space, []).append(card)
        if card in self.catalogue.sites:
            self.attune_all()

    def mark_name(self, name: str, mortal: Mortal) -> str:
        """A mark's name may hold `{space}`, to count something for each place."""
        return name.replace("{space}", mortal.space)

    def lies_on(self, card: Source) -> str:
        """The space on which `card` lies, if any."""
        board, mover = self.state.board, self.state.seats[self.state.turn.seat].mortal
        if mover and card in board.get(mover.space, ()):
            return mover.space
        for space, cards in () if card in self.state.resolving else board.items():
            if card in cards:
                return space
        return ""
