"""The state of a new game, and who may sit at it (B-01, D-02)."""

from collections.abc import Sequence

from game.rules.catalogue import Catalogue
from game.rules.chance import Chance
from game.rules.state import Deck, Divinity, Mortal, Seat, State, Turn
from game.rules.terms import Tag

MAX_SEATS = 6


def seat_for(number: int, name: str, character: str = "", role: str = "") -> Seat:
    return Seat(name, character=character, divinity=Divinity(number, role) if role else None)


def seating_fault(catalogue: Catalogue, seats: Sequence[Seat]) -> str:
    """Why these seats cannot make a game (D-02, D-23)."""
    mortals = [seat for seat in seats if not seat.divinity]
    if not 1 <= len(seats) <= MAX_SEATS or len(mortals) > len(catalogue.playable):
        return f"a game has 1 to {min(MAX_SEATS, len(catalogue.playable))} seats"
    for seat in seats:
        if seat.divinity and seat.divinity.role not in catalogue.divinities:
            roles = ", ".join(catalogue.divinities)
            return f'there is no role "{seat.divinity.role}"; the roles are {roles}'
        if seat.divinity and seat.character:
            return "a Divinity plays no Character"
    if not mortals:
        return "at least one seat must be a Mortal"
    picked = [seat.character for seat in mortals if seat.character]
    if len(set(picked)) < len(picked):
        return "two seats cannot play the same Character"
    if picked and picked[0] in withheld(catalogue, seats):
        name = catalogue.characters[picked[0]].name
        return f"the {name} can have no Patron, and a Guardian needs a Servant"
    return ""


def withheld(catalogue: Catalogue, seats: Sequence[Seat]) -> list[str]:
    """The Characters that a lone Mortal cannot be, because a Guardian needs them as a Servant."""
    roles = [catalogue.divinities[seat.divinity.role] for seat in seats if seat.divinity]
    if len(seats) - len(roles) > 1 or not any(role.patron for role in roles):
        return []
    return [c for c in catalogue.playable if Tag.NO_PATRON in catalogue.characters[c].tags]


def new_game(catalogue: Catalogue, seats: Sequence[Seat], seed: int) -> State:
    """A state whose first flow deals a Character to each seat that has not picked one."""
    if fault := seating_fault(catalogue, seats):
        raise ValueError(fault)
    chance = Chance.seeded(seed)
    decks = {deck_id: Deck() for deck_id in catalogue.decks}
    board: dict[str, list[str]] = {}
    for card, face in catalogue.copies.items():
        (board.setdefault(face.home, []) if face.home else decks[face.deck].cards).append(card)
    for deck_id, deck in decks.items():
        if not catalogue.decks[deck_id].open:
            chance.shuffle(deck.cards)
    first = chance.below(len(seats))
    fresh = [Seat(seat.name, character=seat.character) for seat in seats]
    for number, seat in enumerate(seats):
        fresh[number].divinity = seat.divinity and Divinity(number, seat.divinity.role)
    return State(fresh, decks, chance, first_seat=first, turn=Turn(first), board=board)


def start_of(catalogue: Catalogue, character_id: str) -> str:
    printed = catalogue.characters[character_id].start
    return catalogue.spaces[printed].kind.start_at or printed


def new_mortal(catalogue: Catalogue, seat: int, character_id: str) -> Mortal:
    card = catalogue.characters[character_id]
    start = start_of(catalogue, character_id)
    return Mortal(seat, card.id, start, card.alignment, card.lives, card.gold)
