"""Oversize cards that wait in the street while their owner is indoors (C-24 to C-27)."""

from typing import ClassVar

from msgspec.structs import replace

from game.rules.belongings import seizable, seize
from game.rules.burdens import object_limit
from game.rules.cards import discard, drop, unbound
from game.rules.catalogue import Catalogue
from game.rules.deciding import decide
from game.rules.definitions import Space
from game.rules.flow import Decision, Flow, Option, Question, passing
from game.rules.game import Context, Game
from game.rules.influences import tags_of
from game.rules.limits import shed
from game.rules.queries import parked
from game.rules.resolving import cautions, deed, fire
from game.rules.state import Mortal
from game.rules.terms import Card
from game.rules.vocabulary import Condition, Effect

LADEN = "laden"
"""Marks one who went in with a carrier. Even if it goes, they keep their load while inside."""


def tethered(game: Game, mortal: Mortal) -> list[Card]:
    return [card for card in mortal.objects + mortal.followers if parked(game, mortal, card)]


class HasTethered(Condition, frozen=True):
    """The subject has, or has not, a card waiting outside."""

    word: ClassVar[str] = "tethered"
    value: bool

    def holds(self, game: Game, context: Context) -> bool:
        mortal = context.subject
        if not (mortal.objects or mortal.followers):
            return not self.value
        kept_out = game.space_of(mortal).kind.keeps_out
        cards = unbound(game, mortal.objects + mortal.followers)
        return (
            any(tag in kept_out for card in cards for tag in tags_of(game, mortal, card))
            is self.value
        )

    def could_hold_on(self, space: Space) -> bool:
        return bool(space.kind.keeps_out) or not self.value

    def describe(self, catalogue: Catalogue) -> str:
        return "you have something tethered" if self.value else "you have nothing tethered"


class Tether(Effect, frozen=True):
    """On going indoors: note whether the subject's load rests on a carrier."""

    word: ClassVar[str] = "tether"

    def run(self, game: Game, context: Context) -> Flow[None]:
        if object_limit(game, context.subject) is None:
            game.mark(context.subject, LADEN)
        yield from ()

    def describe(self, catalogue: Catalogue) -> str:
        return "your animals wait outside"


class Rejoin(Effect, frozen=True):
    """On coming out: what can no longer be carried is left at the door.

    With `abandon`, so is everything that was tethered.
    """

    word: ClassVar[str] = "rejoin"
    abandon: bool = False

    def run(self, game: Game, context: Context) -> Flow[None]:
        mortal = context.subject
        for card in tethered(game, mortal) if self.abandon else ():
            yield from drop(game, mortal, card)
        mortal.marks.pop(LADEN, None)
        yield from shed(game, mortal, game.space_of(mortal).outside)

    def describe(self, catalogue: Catalogue) -> str:
        return "your animals are left behind" if self.abandon else "your animals rejoin you"


class TakeTethered(Effect, frozen=True):
    """The subject may take one Object that is tethered on their space. It is the deed `take`."""

    word: ClassVar[str] = "take_tethered"

    def options(self, game: Game, mortal: Mortal) -> list[Option]:
        return [
            replace(
                option,
                label=f"Take {game.who(owner)}'s {game.name(option.card)}",
                seat=owner.seat,
                warnings=tuple(cautions(game, mortal, deed("take", owner))),
            )
            for owner in game.rivals(mortal)
            if game.space_of(owner).outside == mortal.space and not mortal.toad_turns
            for option in seizable(
                game, mortal, [c for c in tethered(game, owner) if c in owner.objects]
            )
        ]

    def run(self, game: Game, context: Context) -> Flow[None]:
        mortal = context.subject
        if not self.options(game, mortal) or any(
            game.card(c).is_enemy for c in game.cards_on(mortal.space)
        ):
            return
        question = Decision(
            context.chooser, Question.STEAL, "Nobody is minding these.", source=context.source
        )
        choice = yield from decide(
            game, context, question, lambda: [*self.options(game, mortal), passing("Walk on")]
        )
        if owner := game.mortal(choice.seat):
            yield from fire(game, mortal, deed("take", owner))
            yield from seize(game, mortal, owner, choice)

    def describe(self, catalogue: Catalogue) -> str:
        return "you may steal one Object that is tethered here"


class DiscardTethered(Effect, frozen=True):
    """Discard each of the subject's tethered Objects."""

    word: ClassVar[str] = "discard_tethered"

    def run(self, game: Game, context: Context) -> Flow[None]:
        mortal = context.subject
        for card in tethered(game, mortal):
            if card in mortal.objects:
                yield from discard(game, card, mortal)

    def describe(self, catalogue: Catalogue) -> str:
        return "discard your tethered Objects"
