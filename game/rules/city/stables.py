"""Boarding cards at the Stables, by choice or on going to prison (CS-14, CR-11)."""

from enum import StrEnum, auto
from typing import ClassVar

from msgspec.structs import replace

from game.rules import events
from game.rules.asking import ask, card_options
from game.rules.burdens import overloaded
from game.rules.cards import discard, drop, unbound
from game.rules.catalogue import Catalogue
from game.rules.city.tethering import LADEN
from game.rules.flow import Decision, Flow, Option, Question, Verb
from game.rules.game import Context, Game
from game.rules.influences import tags_of
from game.rules.limits import refusal, settle
from game.rules.state import Mortal
from game.rules.terms import Card, Query, Tag
from game.rules.vocabulary import Effect


class StablesQuestion(StrEnum):
    BOARD = auto()


def _stow(game: Game, mortal: Mortal, card: Card) -> Flow[None]:
    game.move_card(card, mortal.stowed)
    yield events.Stowed(
        mortal.seat, card, game.catalogue.space_with_role("stables") or mortal.space
    )


def _luggage(game: Game, mortal: Mortal) -> list[Card]:
    return [c for c in unbound(game, mortal.objects) if Tag.TALISMAN not in game.card(c).tags]


def _carries(game: Game, card: Card) -> bool:
    return any(Query.ANY_LOAD in trait.keys for trait in game.card(card).traits)


def _stow_the_excess(game: Game, mortal: Mortal) -> Flow[None]:
    while overloaded(game, mortal) and (
        luggage := [c for c in _luggage(game, mortal) if game.card(c).bulk]
    ):
        prompt = "You cannot carry it all. What stays at the Stables?"
        options = card_options(game, Verb.DROP, "Leave {}", luggage)
        choice = yield from ask(game, Decision(mortal.seat, Question.SHED, prompt), options)
        yield from _stow(game, mortal, choice.card)
    yield from settle(game, mortal)


def _lighten(game: Game, mortal: Mortal, fetched: list[Card]) -> Flow[None]:
    """With no carrier, only what was just fetched can go back. Anything else is dropped."""
    while overloaded(game, mortal):
        bulky = [card for card in unbound(game, mortal.objects) if game.card(card).bulk]
        options = [
            replace(option, label=f"Leave {option.label} boarded")
            if option.card in fetched
            else replace(option, label=f"Drop {option.label}")
            for option in card_options(game, Verb.DROP, "{}", reversed(bulky))
        ]
        question = Decision(mortal.seat, Question.SHED, "You cannot carry it all.")
        if not (card := (yield from ask(game, question, options)).card):
            break
        yield from _stow(game, mortal, card) if card in fetched else drop(game, mortal, card)
    yield from settle(game, mortal)


def board_for_prisoner(game: Game, mortal: Mortal, prison: str) -> Flow[None]:
    """Whatever the prison keeps out goes to the Stables, with all that they can no longer carry."""
    kept_out = game.catalogue.spaces[prison].kind.keeps_out
    mortal.marks.pop(LADEN, None)
    for card in mortal.objects + mortal.followers:
        face = game.card(card)
        if any(tag in kept_out for tag in tags_of(game, mortal, card)):
            yield from discard(game, card, mortal) if face.bound else _stow(game, mortal, card)
    yield from _stow_the_excess(game, mortal)


class Board(Effect, frozen=True):
    """Put `oversize` cards into storage, and any Objects but Talismans if a carrier is there."""

    word: ClassVar[str] = "board"

    def options(self, game: Game, mortal: Mortal) -> list[Option]:
        held = unbound(game, mortal.objects + mortal.followers)
        cards = [card for card in held if Tag.OVERSIZE in tags_of(game, mortal, card)]
        if any(_carries(game, card) for card in mortal.stowed):
            cards += _luggage(game, mortal)
        return card_options(game, Verb.GIVE, "Board {}", cards)

    def run(self, game: Game, context: Context) -> Flow[None]:
        mortal = context.subject
        question = Decision(
            context.chooser, StablesQuestion.BOARD, "What will you board?", source=context.source
        )
        choice = yield from ask(game, question, self.options(game, mortal))
        if choice.card:
            yield from _stow(game, mortal, choice.card)
            yield from _stow_the_excess(game, mortal)

    def idle(self, game: Game, context: Context) -> str:
        return "" if self.options(game, context.subject) else "You have nothing to board."

    def describe(self, catalogue: Catalogue) -> str:
        return "board an animal for nothing, and luggage with a Mule or cart"


class Collect(Effect, frozen=True):
    """Take back all that the subject has in storage, but for what they cannot carry."""

    word: ClassVar[str] = "collect"

    def cards(self, game: Game, mortal: Mortal) -> list[Card]:
        return [card for card in mortal.stowed if not refusal(game, mortal, card)]

    def run(self, game: Game, context: Context) -> Flow[None]:
        mortal = context.subject
        fetched = self.cards(game, mortal)
        for card in fetched:
            game.move_card(card, mortal.objects if game.card(card).is_object else mortal.followers)
            yield events.Stowed(mortal.seat, card, mortal.space, fetched=True)
        yield from _lighten(game, mortal, fetched)

    def idle(self, game: Game, context: Context) -> str:
        return "" if self.cards(game, context.subject) else "You have nothing boarded."

    def describe(self, catalogue: Catalogue) -> str:
        return "collect what you have boarded"
