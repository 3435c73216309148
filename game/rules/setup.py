"""A new game, and a new Character for a seat (B-01 to B-03, B-55)."""

from collections.abc import Sequence

from game.rules import events
from game.rules.catalogue import Catalogue
from game.rules.chance import Chance
from game.rules.flow import Flow
from game.rules.game import Context, Game
from game.rules.resolving import run
from game.rules.scopes import acting
from game.rules.state import Deck, Mortal, Seat, State, Turn

MAX_SEATS = 6


def new_game(catalogue: Catalogue, seats: Sequence[Seat], seed: int) -> State:
    """A state whose first flow deals a Character to each seat that has not picked one."""
    if not 1 <= len(seats) <= min(MAX_SEATS, len(catalogue.playable)):
        raise ValueError(f"a game has 1 to {min(MAX_SEATS, len(catalogue.playable))} seats")
    picked = [seat.character for seat in seats if seat.character]
    if len(set(picked)) < len(picked):
        raise ValueError("two seats cannot play the same Character")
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
    return State(fresh, decks, chance, first_seat=first, turn=Turn(first), board=board)


def start_of(catalogue: Catalogue, character_id: str) -> str:
    printed = catalogue.characters[character_id].start
    return catalogue.spaces[printed].kind.start_at or printed


def new_mortal(catalogue: Catalogue, seat: int, character_id: str) -> Mortal:
    card = catalogue.characters[character_id]
    start = start_of(catalogue, character_id)
    return Mortal(seat, card.id, start, card.alignment, card.lives, card.gold)


def set_up(game: Game) -> Flow[None]:
    seats = game.state.seats
    order = [(game.state.first_seat + step) % len(seats) for step in range(len(seats))]
    for number in order:
        if not seats[number].character:
            seats[number].character = _deal(game, [seat.character for seat in seats], "")
    for number in order:
        yield from _enter(game, number)


def restart(game: Game, number: int) -> Flow[None]:
    seat = game.state.seats[number]
    seat.character = _deal(game, [mortal.character for mortal in game.mortals()], seat.character)
    yield from _enter(game, number)


def _deal(game: Game, in_play: list[str], dead: str) -> str:
    free = [c for c in game.catalogue.playable if c not in in_play and c != dead] or [dead]
    return free[game.state.chance.below(len(free))]


def _enter(game: Game, number: int) -> Flow[None]:
    seat = game.state.seats[number]
    seat.mortal = mortal = new_mortal(game.catalogue, number, seat.character)
    yield events.Entered(number, mortal.character, mortal.space)
    context = Context.of(mortal, f"character:{mortal.character}")
    yield from acting(game, mortal, run(game, game.character(mortal).on_start, context))
