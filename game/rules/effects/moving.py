"""Effects that move a Character or a card."""

from enum import StrEnum, auto
from typing import ClassVar

from game.rules import events
from game.rules.asking import ask
from game.rules.catalogue import Catalogue
from game.rules.flow import Decision, Flow, Option, Question, Verb
from game.rules.forecast import landing_warnings
from game.rules.game import Context, Game
from game.rules.resolving import run
from game.rules.scopes import cut_short
from game.rules.state import Mortal, Phase
from game.rules.terms import (
    PlaceId,
    SpaceId,
    Travel,
)
from game.rules.travel import abandon_encounter, convey
from game.rules.vocabulary import Effect, Effects
from game.rules.wording import phrase
from game.rules.words import listed, titled


class Reach(StrEnum):
    THIS_REGION = auto()
    FACING = auto()  # across the river


class Teleport(Effect, frozen=True):
    """Go `to` a space, or to any other that the subject picks `within` reach and of these `kinds`.

    `then` happens on arrival. With `encounter = false`, their turn then ends.
    """

    word: ClassVar[str] = "teleport"
    to: SpaceId = ""
    within: Reach = Reach.THIS_REGION
    kinds: tuple[PlaceId, ...] = ()
    by: Travel = Travel.TELEPORT
    then: Effects = ()
    encounter: bool = True

    def destinations(self, game: Game, mortal: Mortal) -> list[str]:
        if self.to:
            return [self.to]
        here = game.space_of(mortal)
        return [
            space.id
            for space in game.catalogue.spaces.values()
            if (
                space.id in here.facing
                if self.within is Reach.FACING
                else space.region is here.region
            )
            and not (space is here or space.region.sheltered)
            and (not self.kinds or space.kind.id in self.kinds or space.id in self.kinds)
        ]

    def run(self, game: Game, context: Context) -> Flow[None]:
        mortal = context.subject
        options = [
            Option(
                to, Verb.GO, game.name(to), space=to, warnings=landing_warnings(game, mortal, to)
            )
            for to in self.destinations(game, mortal)
        ]
        question = Decision(context.chooser, Question.TELEPORT, "Where to?", source=context.source)
        space = (yield from ask(game, question, options)).space
        moved = space not in ("", mortal.space)
        if moved:
            yield from convey(game, mortal, space, self.by)
        yield from run(game, self.then, context)
        if not self.encounter:
            cut_short(game, mortal, Phase.END)
        elif moved:
            abandon_encounter(game, mortal)

    def idle(self, game: Game, context: Context) -> str:
        return "" if self.destinations(game, context.subject) else "There is nowhere to go."

    def describe(self, catalogue: Catalogue) -> str:
        verb = "teleport" if self.by is Travel.TELEPORT else "go"
        if self.to:
            where = f"the {catalogue.name(self.to)}"
        elif self.within is Reach.FACING:
            where = "a space across the river"
        else:
            kinds = [catalogue.name(k) if k in catalogue.spaces else titled(k) for k in self.kinds]
            where = f"any other {listed(kinds or ['space'], 'or')} in this Region"
        after = f", then {phrase(catalogue, self.then)}" if self.then else ""
        ending = "" if self.encounter else ", and your turn ends"
        return f"{verb} to {where}{after}{ending}"


class Send(Effect, frozen=True):
    """This card goes `to` a space, and is met there."""

    word: ClassVar[str] = "send"
    to: SpaceId

    def run(self, game: Game, context: Context) -> Flow[None]:
        card = context.source
        if (start := game.lies_on(card)) and start != self.to:
            game.place_card(card, self.to)
            yield events.Placed(card, self.to, start=start)

    def describe(self, catalogue: Catalogue) -> str:
        return f"it goes to the {catalogue.name(self.to)}"


class Clear(Effect, frozen=True):
    """The subject may go on along the path from this space."""

    word: ClassVar[str] = "clear"

    def run(self, game: Game, context: Context) -> Flow[None]:
        context.subject.cleared = True
        yield from ()

    def describe(self, catalogue: Catalogue) -> str:
        return "you may go on"
