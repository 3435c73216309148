"""Effects that begin and end statuses."""

from enum import StrEnum, auto
from typing import ClassVar

from game.rules import events
from game.rules.catalogue import Catalogue
from game.rules.definitions import StatusDef
from game.rules.flow import Flow
from game.rules.game import Context, Game, Occasion
from game.rules.influences import giver_of
from game.rules.limits import enforce_limits, settle
from game.rules.resolving import fire, run
from game.rules.scopes import acting
from game.rules.state import Lasting, Mortal
from game.rules.statuses import end_statuses
from game.rules.terms import Count, Moment, StatusId, Until
from game.rules.vocabulary import Effect, Effects
from game.rules.wording import phrase
from game.rules.words import counted


class Cover(StrEnum):
    """What a status lies on."""

    SUBJECT = auto()  # that one Character
    SPACE = auto()  # the space in question
    REGION = auto()  # the subject's Region
    EVERYONE = auto()  # every Character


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


def _make_room(game: Game, mortal: Mortal, status: StatusDef) -> Flow[None]:
    statuses = game.catalogue.statuses
    if status.group:
        yield from end_statuses(
            game, mortal, lambda held: statuses[held.status].group == status.group
        )
    if status.unique:
        for rival in game.rivals(mortal):
            yield from end_statuses(game, rival, lambda held: held.status == status.id)


def _begin(game: Game, mortal: Mortal, lasting: Lasting) -> Flow[None]:
    status = game.catalogue.statuses[lasting.status]
    mortal.statuses.append(lasting)
    game.attune(mortal)
    if status.alignment:
        lasting.displaced, mortal.alignment = mortal.alignment, status.alignment
    yield events.StatusBegan(status.id, mortal.seat)
    if lasting.displaced not in (None, mortal.alignment):
        yield events.Aligned(mortal.seat, mortal.alignment)
    if status.alignment or status.group or status.unique:
        yield from settle(game, *game.mortals(mortal.seat))
    else:
        yield from enforce_limits(game)
    yield from fire(game, mortal, Occasion(Moment.STATUS_GAINED, mortal.seat, topics=(status.id,)))


def _instigator(game: Game, context: Context) -> int:
    """A card met in an interlude is the doing of the seat whose turn it is (D-38)."""
    turn = game.state.turn
    return turn.outermost.seat if turn.within and context.source in turn.drawn else context.chooser


class BeginStatus(Effect, frozen=True):
    """A status lies `on` someone or somewhere `until` a point of a turn, `rounds` from now.

    With `keep_card`, this card stays out of the discards meanwhile.
    """

    word: ClassVar[str] = "status"
    name: StatusId  # which one
    on: Cover = Cover.SUBJECT
    until: Until = Until.REMOVED
    rounds: Count = 0
    keep_card: bool = False
    own_rounds: bool = False  # counted by the subject's turns rather than the actor's

    def run(self, game: Game, context: Context) -> Flow[None]:
        mortal, state = context.subject, game.state
        if self.idle(game, context):
            return
        owner = mortal.seat if self.own_rounds else _instigator(game, context)
        lasting = Lasting(self.name, self.until, owner, self.rounds)
        if context.actor is not mortal:
            lasting.giver, lasting.giver_character = context.actor.seat, context.actor.character
        if self.keep_card and context.source in state.resolving:
            game.lift(context.source)
            lasting.card = context.source
        if self.on is not Cover.SUBJECT:
            lasting.space = (context.space or mortal.space) if self.on is Cover.SPACE else ""
            lasting.region = game.space_of(mortal).realm if self.on is Cover.REGION else ""
            state.lasting.append(lasting)
            game.attune_all()
            yield events.StatusBegan(self.name, space=lasting.space)
            yield from enforce_limits(game)
            return
        yield from _make_room(game, mortal, game.catalogue.statuses[self.name])
        yield from _begin(game, mortal, lasting)

    def idle(self, game: Game, context: Context) -> str:
        held = [lasting.status for lasting in context.subject.statuses]
        if self.on is not Cover.SUBJECT or self.name not in held:
            return ""
        who = "You" if context.actor is context.subject else "They"
        return f"{who} have that already: {game.catalogue.statuses[self.name].name}."

    def cautions(self, game: Game, context: Context) -> list[str]:
        statuses = game.catalogue.statuses
        group = statuses[self.name].group
        held = [statuses[lasting.status] for lasting in context.subject.statuses]
        return [f"You will no longer be {s.name}." for s in held if group and s.group == group]

    def aids(self, context: Context) -> bool:
        return self.on is Cover.SUBJECT and context.actor is context.subject

    def describe(self, catalogue: Catalogue) -> str:
        status = catalogue.statuses[self.name]
        where = _COVERS[self.on]
        lasts = _ENDS[self.until]
        if self.rounds and self.until in (Until.TURN_START, Until.TURN_END):
            point = "starts" if self.until is Until.TURN_START else "ends"
            lasts = f" until your turn {counted(self.rounds, 'round')} from now {point}"
        if status.gained:
            return status.gained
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

    def idle(self, game: Game, context: Context) -> str:
        held = not self.name or any(s.status == self.name for s in context.subject.statuses)
        return "" if held else f"You have no {game.name(f'status:{self.name}')}."

    def describe(self, catalogue: Catalogue) -> str:
        return f"be rid of {catalogue.statuses[self.name].name}" if self.name else "this ends"


class Giver(Effect, frozen=True):
    """Whoever brought this status on the subject, if they live, undergoes `effects`."""

    word: ClassVar[str] = "giver"
    effects: Effects

    def run(self, game: Game, context: Context) -> Flow[None]:
        if giver := giver_of(game, context.subject, context.source):
            yield from acting(
                game, giver, run(game, self.effects, Context.of(giver, context.source))
            )

    def describe(self, catalogue: Catalogue) -> str:
        return f"whoever brought this on you: {phrase(catalogue, self.effects)}"
