"""Finding an Object in the Lair (L-26, L-27, L-53, L-63 to L-65)."""

from typing import ClassVar

from game.rules import events
from game.rules.asking import ask, card_options
from game.rules.belongings import pick_up
from game.rules.cards import can_draw, charge, discard, draw, search, shuffle
from game.rules.catalogue import Catalogue
from game.rules.events import Event
from game.rules.flow import Decision, Flow, Option, Question, Verb
from game.rules.game import Context, Game
from game.rules.lair.entrances import LairQuestion
from game.rules.state import Mortal
from game.rules.stats import gain_gold
from game.rules.terms import Card
from game.rules.vocabulary import Effect


class TurnedUp(Event, frozen=True):
    """A card is shown in a search, and lies aside until that ends."""

    seat: int
    card: Card


def find_object(game: Game, mortal: Mortal, *, by_choice: bool = False) -> Flow[None]:
    catalogue = game.catalogue
    deck_id = game.space_of(mortal).region.deck
    treasure = next(
        (d.id for d in catalogue.decks.values() if d.role == "treasure" and can_draw(game, d.id)),
        "",
    )
    if treasure:
        options = [
            Option(deck, Verb.CHOOSE, f"The {catalogue.decks[deck].name} deck")
            for deck in (deck_id, treasure)
        ]
        question = Decision(mortal.seat, LairQuestion.FIND, "Where will you look?")
        deck_id = (yield from ask(game, question, options)).key
    if not (objects := _objects_in(game, deck_id)):
        yield from gain_gold(game, mortal, 1, mortal.space)
        return
    card = yield from (
        _pick(game, mortal, deck_id, objects) if by_choice else _turn_up(game, mortal, deck_id)
    )
    game.place_card(card, mortal.space)
    game.state.turn.met.append(card)
    yield events.Drew(mortal.seat, card, mortal.space)
    others_gold = game.state.loose_gold.get(mortal.space, 0)
    yield from pick_up(game, Context.of(mortal, mortal.space), [card], others_gold=others_gold)


def _objects_in(game: Game, deck_id: str) -> list[Card]:
    if (deck := game.state.decks.get(deck_id)) is None:
        return []
    cards = search(game, deck_id) + deck.discards * game.catalogue.decks[deck_id].refills
    return sorted(card for card in cards if game.card(card).is_object)


def _turn_up(game: Game, mortal: Mortal, deck_id: str) -> Flow[Card]:
    aside: list[Card] = []
    while True:
        card = yield from draw(game, deck_id)
        assert card is not None
        game.state.resolving.append(card)
        if game.card(card).is_object:
            break
        aside.append(card)
        yield TurnedUp(mortal.seat, card)
    for other in aside:
        yield from discard(game, other)
    return card


def _pick(game: Game, mortal: Mortal, deck_id: str, objects: list[Card]) -> Flow[Card]:
    question = Decision(mortal.seat, Question.SEARCH, "Pick your find.", source=mortal.space)
    names = [game.card(card).id for card in objects]
    choice = yield from ask(game, question, card_options(game, Verb.TAKE, "{}", names))
    card = next(card for card in objects if game.card(card).id == choice.card)
    game.move_card(card, game.state.resolving)
    game.state.seen.pop(card, None)
    charge(game, card)
    yield from shuffle(game, deck_id)
    return card


class FindObject(Effect, frozen=True):
    """Turn up cards of this board's deck until an Object shows, which the subject may take."""

    word: ClassVar[str] = "find_object"

    def run(self, game: Game, context: Context) -> Flow[None]:
        return find_object(game, context.subject)

    def describe(self, catalogue: Catalogue) -> str:
        return "find an Object"
