"""Makes a state fit content that has been edited since the game began."""

from collections.abc import Collection, Iterator, Mapping

from game.rules.catalogue import Catalogue
from game.rules.chance import Chance
from game.rules.definitions import CardDef
from game.rules.game import Game
from game.rules.state import Deck, Lasting, State
from game.rules.terms import Card


def obstacles(state: State, old: Catalogue, new: Catalogue) -> Iterator[str]:
    """What the game cannot go on without, each as a clause."""
    for seat in state.seats:
        if seat.character and seat.character not in new.playable:
            yield f"{seat.name} plays the {old.characters[seat.character].name}, who is gone"
        if seat.divinity and seat.divinity.role not in new.divinities:
            yield f"{seat.name} is a {old.divinities[seat.divinity.role].name}, which is gone"
        if mortal := seat.mortal:
            who = f"the {old.characters[mortal.character].name}"
            for space in (mortal.space, *mortal.notes.values()):
                if space in old.spaces and space not in new.spaces:
                    verb = "stands on" if space == mortal.space else "has yet to go back to"
                    yield f"{who} {verb} {old.the(space)} ({space}), which is gone"


def refit(state: State, old: Catalogue, new: Catalogue, undrawn: Mapping[str, int]) -> None:
    """A card that joins a deck goes among its lowest `undrawn`, so this turn's draws stand."""
    game = Game(new, state)
    staying = {c for c, face in old.copies.items() if _alike(face, new.copies.get(c))}
    state.board = {space: cards for space, cards in state.board.items() if space in new.spaces}
    state.loose_gold = {s: gold for s, gold in state.loose_gold.items() if s in new.spaces}
    state.decks = {deck: state.decks.get(deck, Deck()) for deck in new.decks}
    for zone in game.zones():
        zone[:] = [card for card in zone if card in staying]
    state.board = {space: cards for space, cards in state.board.items() if cards}
    state.lasting = [lasting for lasting in state.lasting if _lasts(lasting, new, staying)]
    for mortal in game.mortals(0):
        for ended in [s for s in mortal.statuses if not _lasts(s, new, staying)]:
            mortal.statuses.remove(ended)
            mortal.alignment = ended.displaced or mortal.alignment

    statuses = state.lasting + [status for mortal in game.mortals(0) for status in mortal.statuses]
    placed = {card for zone in game.zones() for card in zone} | {s.card for s in statuses}
    state.counters = {card: n for card, n in state.counters.items() if card in placed}
    state.seen = {card: seats for card, seats in state.seen.items() if card in placed}
    state.laid = {card: seat for card, seat in state.laid.items() if card in placed}
    for divinity in (seat.divinity for seat in state.seats if seat.divinity):
        divinity.paid = {card: n for card, n in divinity.paid.items() if card in placed}
        divinity.hand = {deck: cards for deck, cards in divinity.hand.items() if deck in new.decks}
    _deal_in(state, new, [card for card in new.copies if card not in placed], undrawn)


def _alike(old: CardDef, new: CardDef | None) -> bool:
    """Whether it can still lie wherever it did."""

    def nature(face: CardDef) -> tuple[object, ...]:
        return face.deck, face.is_object or face.is_enemy or face.type, face.is_enemy

    return new is not None and nature(old) == nature(new)


def _lasts(lasting: Lasting, new: Catalogue, staying: Collection[Card]) -> bool:
    named: list[tuple[str, Collection[str]]] = [
        (lasting.status, new.statuses),
        (lasting.space, new.spaces),
        (lasting.region, new.regions),
        (lasting.card, staying),
    ]
    return all(name in known for name, known in named if name)


def _deal_in(state: State, new: Catalogue, cards: list[Card], undrawn: Mapping[str, int]) -> None:
    # Luck of its own, so that the dice to come are as they were.
    chance, room = Chance(~state.chance.value % 2**64), dict(undrawn)
    for card in cards:
        face = new.copies[card]
        if face.home:
            state.board.setdefault(face.home, []).append(card)
        else:
            deck = state.decks[face.deck].cards
            depth = min(len(deck), room.get(face.deck, 0))
            deck.insert(chance.below(depth + 1), card)
            room[face.deck] = depth + 1
