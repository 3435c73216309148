"""Going in and coming out (L-06 to L-09, L-66 to L-68)."""

from enum import StrEnum, auto
from typing import ClassVar

from game.rules.asking import ask, card_options
from game.rules.cards import discard, drop
from game.rules.catalogue import Catalogue, settled
from game.rules.flow import Decision, Flow, Option, Question, Verb
from game.rules.forecast import landing_warnings, standing_on
from game.rules.game import Context, Game
from game.rules.limits import settle
from game.rules.queries import granted
from game.rules.state import Mortal
from game.rules.terms import Card, Query, SpaceId, Travel
from game.rules.travel import abandon_encounter, convey
from game.rules.vocabulary import Effect

WAY_IN = "way_in"
"""The note of the card that they came in by, and the role of such cards."""
DEN_MARK = "den "
"""With a den's id after it, the mark of having beaten its Dragon."""


class LairQuestion(StrEnum):
    MOUNT = auto()
    WAY_IN = auto()  # which of two to keep
    BURGLE = auto()
    FIND = auto()
    LEAVE_DEN = auto()


def _ways_in(game: Game) -> dict[Card, str]:
    board, ways = game.state.board, _doorways(game.catalogue)
    spaces = sorted([space for space, cards in board.items() if not ways.isdisjoint(cards)])
    return {card: space for space in spaces for card in board[space] if card in ways}


@settled
def _doorways(catalogue: Catalogue) -> frozenset[Card]:
    return frozenset(card for card, face in catalogue.copies.items() if face.role == WAY_IN)


class GoIn(Effect, frozen=True):
    """Go `to` a space through this card, which is noted as the way in. Mounts cannot come."""

    word: ClassVar[str] = "go_in"
    to: SpaceId

    def mounts(self, game: Game, mortal: Mortal) -> list[Card]:
        inside = standing_on(mortal, self.to)
        return [card for card in mortal.objects if granted(game, inside, Query.FORFEITS, card)]

    def run(self, game: Game, context: Context) -> Flow[None]:
        mortal = context.subject
        if self.idle(game, context):
            return
        way = yield from _pick_way(game, context)
        for card in self.mounts(game, mortal):
            options = [
                Option("leave", Verb.DROP, "Leave it here", card=card),
                Option("discard", Verb.LOSE, "Discard it", card=card),
            ]
            prompt = f"Your {game.name(card)} cannot come in."
            choice = yield from ask(
                game, Decision(mortal.seat, LairQuestion.MOUNT, prompt, source=card), options
            )
            if choice.verb is Verb.DROP:
                yield from drop(game, mortal, card)
            else:
                yield from discard(game, card, mortal)
            yield from settle(game, mortal)
        mortal.notes[WAY_IN] = way
        yield from convey(game, mortal, self.to, Travel.WALK, willing=True)
        abandon_encounter(game, mortal)

    def idle(self, game: Game, context: Context) -> str:
        return "Nothing can move you." if granted(game, context.subject, Query.IMMOVABLE) else ""

    def describe(self, catalogue: Catalogue) -> str:
        return f"go to the {catalogue.name(self.to)}, leaving any mounts outside"


def _pick_way(game: Game, context: Context) -> Flow[Card]:
    """Two ways in on one space are alike for now, but either may later be moved (L-67)."""
    here = [card for card in game.cards_on(context.subject.space) if game.card(card).role == WAY_IN]
    options = [
        Option(f"way:{number}", Verb.CHOOSE, f"{game.name(card)} {number}", card=card)
        for number, card in enumerate(here, 1)
    ]
    question = Decision(context.chooser, Question.CHOICE, "Which way in?", source=context.source)
    return (yield from ask(game, question, options)).card


class GoOut(Effect, frozen=True):
    """Go to where the way in lies, or with a den's mark to any. With none, go to `otherwise`."""

    word: ClassVar[str] = "go_out"
    otherwise: SpaceId

    def destinations(self, game: Game, mortal: Mortal) -> list[str]:
        ways = _ways_in(game)
        own = ways.get(mortal.notes.get(WAY_IN, ""))
        if own and not any(mark.startswith(DEN_MARK) for mark in mortal.marks):
            return [own]
        return list(dict.fromkeys(ways.values())) or [self.otherwise]

    def run(self, game: Game, context: Context) -> Flow[None]:
        mortal = context.subject
        options = [
            Option(
                to, Verb.GO, game.name(to), space=to, warnings=landing_warnings(game, mortal, to)
            )
            for to in self.destinations(game, mortal)
        ]
        question = Decision(
            context.chooser, Question.TELEPORT, "Which way out?", source=context.source
        )
        choice = yield from ask(game, question, options)
        mortal.notes.pop(WAY_IN, None)
        yield from convey(game, mortal, choice.space, Travel.WALK, willing=True)
        abandon_encounter(game, mortal)

    def describe(self, catalogue: Catalogue) -> str:
        return "go out by the way that you came in"


class KeepOneWayIn(Effect, frozen=True):
    """If the card in question is a second way underground in its Region, its drawer keeps one."""

    word: ClassVar[str] = "keep_one_way_in"

    def run(self, game: Game, context: Context) -> Flow[None]:
        spaces, realm = game.catalogue.spaces, game.space_of(context.subject).realm
        lying = [
            c for s, cards in game.state.board.items() if spaces[s].realm == realm for c in cards
        ]
        ways = [card for card in lying if WAY_IN in game.card(card).tags]
        if len(ways) > 1:
            question = Decision(context.chooser, LairQuestion.WAY_IN, "Only one of these can stay.")
            choice = yield from ask(
                game, question, card_options(game, Verb.LOSE, "Discard {}", ways)
            )
            yield from discard(game, choice.card)

    def describe(self, catalogue: Catalogue) -> str:
        return "discard it, or the other way underground in this Region"
