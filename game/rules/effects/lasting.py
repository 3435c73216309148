"""Effects that begin and end statuses."""

from enum import StrEnum, auto
from typing import ClassVar

from game.rules import events
from game.rules.catalogue import Catalogue
from game.rules.flow import Flow
from game.rules.game import Context, Game, Occasion
from game.rules.limits import settle
from game.rules.resolving import fire
from game.rules.state import Lasting
from game.rules.statuses import end_statuses
from game.rules.terms import (
    Count,
    Moment,
    StatusId,
    Until,
)
from game.rules.vocabulary import Effect
from game.rules.words import counted


class Cover(StrEnum):
    SUBJECT = auto()
    SPACE = auto()  # the space in question
    REGION = auto()
    EVERYONE = auto()


_COVERS = {
    Cover.SUBJECT: "come",
    Cover.SPACE: "the space comes",
    Cover.REGION: "this Region comes",
    Cover.EVERYONE: "everyone comes",
}
_ENDS = {
    Until.REMOVED: "",
    Until.MOVED: " until you move",
    Until.TURN_START: " until the next turn starts",
    Until.TURN_END: " until this turn ends",
}


class BeginStatus(Effect, frozen=True):
    """A status lies `on` someone or somewhere `until` a point of a turn, `rounds` from now.

    With `keep_card`, this card stays out of the discards meanwhile.
    """

    word: ClassVar[str] = "status"
    name: StatusId
    on: Cover = Cover.SUBJECT
    until: Until = Until.REMOVED
    rounds: Count = 0
    keep_card: bool = False

    def run(self, game: Game, context: Context) -> Flow[None]:
        mortal, state = context.subject, game.state
        if self.idle(game, context):
            return
        lasting = Lasting(self.name, self.until, context.actor.seat, self.rounds)
        if self.keep_card and context.source in state.resolving:
            game.lift(context.source)
            lasting.card = context.source
        if self.on is not Cover.SUBJECT:
            lasting.space = (context.space or mortal.space) if self.on is Cover.SPACE else ""
            lasting.region = game.space_of(mortal).region.id if self.on is Cover.REGION else ""
            state.lasting.append(lasting)
            yield events.StatusBegan(self.name, space=lasting.space)
            return
        mortal.statuses.append(lasting)
        yield events.StatusBegan(self.name, mortal.seat)
        yield from fire(
            game, mortal, Occasion(Moment.STATUS_GAINED, mortal.seat, topics=(self.name,))
        )

    def idle(self, game: Game, context: Context) -> str:
        held = [lasting.status for lasting in context.subject.statuses]
        return "That is in force already." if self.on is Cover.SUBJECT and self.name in held else ""

    def describe(self, catalogue: Catalogue) -> str:
        status = catalogue.statuses[self.name]
        where = _COVERS[self.on]
        lasts = _ENDS[self.until]
        if self.rounds and self.until in (Until.TURN_START, Until.TURN_END):
            point = "starts" if self.until is Until.TURN_START else "ends"
            lasts = f" until your turn {counted(self.rounds, 'round')} from now {point}"
        text = status.text.rstrip(".")
        text = text[:1].lower() + text[1:]
        if text and self.on is Cover.SUBJECT and self.until in (Until.REMOVED, Until.MOVED):
            return text
        return f"{where} under {status.name}{lasts}" + (f": {text}" if text else "")


class EndStatus(Effect, frozen=True):
    """End one of the subject's statuses: the one of this `name`, or else this one."""

    word: ClassVar[str] = "end_status"
    name: StatusId = ""

    def run(self, game: Game, context: Context) -> Flow[None]:
        name = self.name or context.source.removeprefix("status:")
        yield from end_statuses(game, context.subject, lambda lasting: lasting.status == name)
        yield from settle(game, context.subject)

    def describe(self, catalogue: Catalogue) -> str:
        return f"be rid of {catalogue.statuses[self.name].name}" if self.name else "this ends"
