"""Pandora's Box: cards drawn on the Crown and loosed on rivals (E-3, E-10)."""

from typing import ClassVar

from msgspec.structs import replace

from game.rules.aiming import aimed_options
from game.rules.allowances import silence
from game.rules.asking import ask, roll
from game.rules.cards import discard, distinct, draw, may_lie
from game.rules.catalogue import Catalogue
from game.rules.conditions.others import SameRegion, Within
from game.rules.divine.events import Smote
from game.rules.divine.power import is_talisman
from game.rules.divine.reach import spaces_for
from game.rules.endings.events import BoxOpened
from game.rules.flow import Decision, Flow, Option, Question, Roll, Verb, passing
from game.rules.game import Context, Game, Occasion
from game.rules.interludes import interlude, meet_alone
from game.rules.moments import perform
from game.rules.queries import granted, holds
from game.rules.resolving import context_at, run
from game.rules.scopes import attempt, unwind
from game.rules.state import Mortal
from game.rules.terms import Card, DeckId, Moment, Query
from game.rules.vocabulary import Effect


class OpenBox(Effect, frozen=True):
    """Draw a die of Spells and a die of cards from `deck`, and use any of them on rivals.

    If no rival has then lost a Life in this turn, the space's own text follows.
    """

    word: ClassVar[str] = "open_box"
    deck: DeckId

    def run(self, game: Game, context: Context) -> Flow[None]:
        mortal, state = context.subject, game.state
        if mortal.toad_turns:
            return
        yield from attempt(game, (mortal.seat,), self._empty(game, context))
        for card in list(state.box):
            yield from discard(game, card)
        unwind(game)
        if not any(seat != mortal.seat for seat in state.turn.wounded):
            yield from run(game, game.space_of(mortal).kind.on_visit, context)

    def _empty(self, game: Game, context: Context) -> Flow[None]:
        mortal, box = context.subject, game.state.box
        decks = [game.catalogue.spell_deck, self.deck]
        for deck in decks[bool(granted(game, mortal, Query.NO_SPELL_CARDS)) :]:
            purpose = f"for {game.catalogue.decks[deck].name} cards"
            (count,) = yield from roll(Roll(mortal.seat, 1, purpose, context.source))
            for _ in range(count):
                if card := (yield from draw(game, deck)):
                    box.append(card)
        yield BoxOpened(mortal.seat, tuple(box))
        question = Decision(
            mortal.seat, Question.BOX, "What will you loose?", source=context.source
        )
        while box:
            options = [o for card in distinct(game, box) for o in _uses(game, mortal, card)]
            choice = yield from ask(game, question, [*options, passing("Close the Box")])
            if choice.action:
                yield from perform(game, mortal, choice, Occasion(Moment.OWN_DECISION, mortal.seat))
            elif rival := game.mortal(choice.seat):
                yield from _loose(game, mortal, choice.card, rival)
            else:
                return

    def describe(self, catalogue: Catalogue) -> str:
        return f"use a die of Spells and a die of {catalogue.decks[self.deck].name} cards on rivals"


def _uses(game: Game, mortal: Mortal, card: Card) -> list[Option]:
    if game.card(card).cast:
        return _castings(game, mortal, card)
    name = game.name(card)
    return [
        Option(
            f"play:{card}:{rival.character}",
            Verb.PLAY,
            f"Play {name} on {game.who(rival)}",
            card=card,
            seat=rival.seat,
            source=card,
            group=name,
            barred=_refusal(game, card, rival),
        )
        for rival in game.rivals(mortal)
    ]


def _refusal(game: Game, card: Card, rival: Mortal) -> str:
    if is_talisman(game, card):
        return "No Talisman can be given to a Mortal."
    return "" if may_lie(game, rival, card, rival.space) else "It cannot lie there."


def _castings(game: Game, mortal: Mortal, spell: Card) -> list[Option]:
    if silence(game, mortal, spell):
        return []
    occasion, options = Occasion(Moment.OWN_DECISION, mortal.seat), []
    for action in game.card(spell).cast:
        timely = Moment.OWN_DECISION in action.at
        if timely and holds(game, action.when, context_at(game, mortal, spell, occasion)):
            only = tuple(test for test in action.only if not isinstance(test, SameRegion | Within))
            anywhere = replace(action, only=only)
            options += aimed_options(game, mortal, spell, anywhere, occasion, Verb.CAST)
    return options


def _loose(game: Game, mortal: Mortal, card: Card, rival: Mortal) -> Flow[None]:
    game.place_card(card, rival.space)
    yield Smote(mortal.seat, card, rival.space, rival.seat)
    yield from interlude(game, rival, meet_alone(game, rival, card))
    if space := game.lies_on(card):
        if game.catalogue.spaces[space] in spaces_for(game.catalogue, game.card(card).deck):
            game.state.laid[card] = mortal.seat
        else:
            yield from discard(game, card)
    unwind(game)
