"""Effects that look into a deck, or take a card out of its order."""

from typing import ClassVar

from msgspec.structs import replace

from game.rules import events
from game.rules.asking import ask
from game.rules.belongings import pick_up, receive
from game.rules.cards import charge, search, show, shuffle
from game.rules.catalogue import Catalogue
from game.rules.conditions.cards import fitting
from game.rules.flow import Decision, Flow, Option, Question, Verb, passing
from game.rules.game import Context, Game
from game.rules.knowledge import foreseen
from game.rules.limits import refusal, settle
from game.rules.queries import holds
from game.rules.resolving import run
from game.rules.state import Mortal
from game.rules.terms import CardType, Count, DeckId
from game.rules.vocabulary import Effect, Effects, When
from game.rules.words import counted, titled


def _reveal(game: Game, seat: int, deck_id: str, count: int) -> Flow[None]:
    cards = game.state.decks[deck_id].cards[::-1][:count]
    for card in cards:
        show(game, card, seat)
    yield events.CardsSeen(seat, deck_id, tuple(cards))


def _bury(game: Game, seat: int, deck_id: str) -> Flow[None]:
    cards = game.state.decks[deck_id].cards
    cards.insert(0, cards.pop())
    yield events.Buried(seat, deck_id)


class ShowTop(Effect, frozen=True):
    """The subject is shown the top cards of a `deck`."""

    word: ClassVar[str] = "show_top"
    deck: DeckId
    count: Count = 1  # how many

    def run(self, game: Game, context: Context) -> Flow[None]:
        return _reveal(game, context.subject.seat, self.deck, self.count)

    def describe(self, catalogue: Catalogue) -> str:
        return f"see the top {counted(self.count, f'{catalogue.decks[self.deck].name} card')}"


class Peek(Effect, frozen=True):
    """See the top card of the deck of the subject's board, and leave it or put it at the bottom."""

    word: ClassVar[str] = "peek"

    def run(self, game: Game, context: Context) -> Flow[None]:
        if self.idle(game, context):
            return
        seat, deck = context.chooser, game.space_of(context.subject).region.deck
        yield from _reveal(game, seat, deck, 1)
        card = game.state.decks[deck].cards[-1]
        options = [
            Option("bury", Verb.LOSE, "Put it at the bottom", card=card),
            passing("Leave it"),
        ]
        question = Decision(
            seat, Question.PEEK, f"The next card is: {game.name(card)}.", source=card
        )
        if (yield from ask(game, question, options)).verb is Verb.LOSE:
            yield from _bury(game, seat, deck)

    def idle(self, game: Game, context: Context) -> str:
        deck = game.state.decks.get(game.space_of(context.subject).region.deck)
        return "" if deck and deck.cards else "There is no card to see."

    def describe(self, catalogue: Catalogue) -> str:
        return "look at the top card of your board's deck, and perhaps put it at the bottom"


class Bury(Effect, frozen=True):
    """Put the top card of a deck that the subject foresees at its bottom."""

    word: ClassVar[str] = "bury"

    def decks(self, game: Game, mortal: Mortal) -> list[str]:
        return [deck for deck in foreseen(game, mortal) if len(game.state.decks[deck].cards) > 1]

    def run(self, game: Game, context: Context) -> Flow[None]:
        tops = {
            deck: game.state.decks[deck].cards[-1] for deck in self.decks(game, context.subject)
        }
        options = [
            Option(deck, Verb.LOSE, f"Bury {game.name(card)}", card=card)
            for deck, card in tops.items()
        ]
        choice = yield from ask(
            game, Decision(context.chooser, Question.PEEK, "Which card?"), options
        )
        if choice.card:
            yield from _bury(game, context.subject.seat, choice.key)

    def idle(self, game: Game, context: Context) -> str:
        return "" if self.decks(game, context.subject) else "You foresee no card."

    def describe(self, catalogue: Catalogue) -> str:
        return "put the top card of a deck that you foresee at its bottom"


class Unearth(Effect, frozen=True):
    """The topmost card of a `deck` that fits `only` is laid here, to take. The deck is shuffled."""

    word: ClassVar[str] = "unearth"
    deck: DeckId
    only: When
    otherwise: Effects = ()  # if no card fits

    def run(self, game: Game, context: Context) -> Flow[None]:
        mortal, cards = context.subject, search(game, self.deck)
        fits = [card for card in cards if holds(game, self.only, replace(context, card=card))]
        if not fits:
            yield from run(game, self.otherwise, context)
            return
        card = fits[-1]
        game.place_card(card, mortal.space)
        game.state.seen.pop(card, None)
        charge(game, card)
        yield events.Drew(mortal.seat, card, mortal.space)
        yield from shuffle(game, self.deck)
        others_gold = game.state.loose_gold.get(mortal.space, 0)
        yield from pick_up(game, context, [card], others_gold=others_gold)

    def describe(self, catalogue: Catalogue) -> str:
        return f"find the next card{fitting(catalogue, self.only)}"


class Kit(Effect, frozen=True):
    """Gain a `card` from its pile, its deck or its discards. It need not be one that is in play."""

    word: ClassVar[str] = "kit"
    card: str
    otherwise: Effects = ()  # if there is none to be had

    def run(self, game: Game, context: Context) -> Flow[None]:
        mortal, face = context.subject, game.catalogue.cards.get(self.card)
        deck = game.state.decks[face.deck] if face else None
        cards = search(game, face.deck) + deck.discards if face and deck else []
        found = [card for card in cards if game.catalogue.faces[card] is face]
        if (
            not (face and deck and found)
            or face.type is CardType.SPELL
            or refusal(game, mortal, found[0])
        ):
            yield from run(game, self.otherwise, context)
            return
        searched = found[0] in deck.cards and not game.catalogue.decks[face.deck].open
        game.state.seen.pop(found[0], None)
        charge(game, found[0])
        yield from receive(game, mortal, found[0])
        if searched:
            yield from shuffle(game, face.deck)
        yield from settle(game, mortal)

    def describe(self, catalogue: Catalogue) -> str:
        known = self.card in catalogue.cards
        return f"gain 1 {catalogue.name(self.card) if known else titled(self.card)}"
