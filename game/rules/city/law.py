"""Crimes, the Watch draw, arrests and the way to the Donjon (C-39 to C-47)."""

from enum import StrEnum, auto
from typing import Annotated, ClassVar

from msgspec.structs import replace

from game.rules.cards import discard, draw
from game.rules.catalogue import Catalogue
from game.rules.city.stables import board_for_prisoner
from game.rules.effects.branching import Deed
from game.rules.effects.choices import Choice, Choose
from game.rules.effects.lasting import BeginStatus
from game.rules.events import Event, Outcome
from game.rules.fights.creatures import fight_creatures
from game.rules.flow import Flow
from game.rules.game import Context, Game, Occasion
from game.rules.moments import own_moment
from game.rules.queries import granted
from game.rules.resolving import deed, fire, lives_at_risk, run
from game.rules.scopes import cut_short
from game.rules.state import Foe, Mortal, Phase
from game.rules.terms import Between, Card, Count, DeckId, Travel, Until
from game.rules.travel import convey
from game.rules.vocabulary import Condition, Effect, Effects
from game.rules.wording import phrase

WATCH_DRAW = "watch_draw"
"""The topic under which a Law card is met in a Watch draw, and the note that one has been made."""


class CityMoment(StrEnum):
    BEFORE_WATCH_DRAW = auto()


class CityQuery(StrEnum):
    SUSPECT = auto()  # the Law card in question treats you as wanted
    ABOVE_THE_LAW = auto()  # Law cards do nothing to you but arrest


class Jailed(Event, frozen=True):
    seat: int


def _status(game: Game, role: str) -> str:
    return next((s.id for s in game.catalogue.statuses.values() if s.role == role), "")


def _has(game: Game, mortal: Mortal, role: str) -> bool:
    return any(game.catalogue.statuses[held.status].role == role for held in mortal.statuses)


def _give(game: Game, mortal: Mortal, role: str, until: Until = Until.REMOVED) -> Flow[None]:
    if status := _status(game, role):
        yield from BeginStatus(status, until=until).run(game, Context.of(mortal, mortal.space))


def watch(game: Game, strength: int) -> list[Foe]:
    """The Watch as a foe, found by its role. Without one in the content, nobody is arrested."""
    found = [face.id for face in game.catalogue.printed.values() if face.role == "watch"]
    return [Foe(f"printed:{name}", strength) for name in found[:1]]


def out_of_reach(game: Game, mortal: Mortal) -> bool:
    """No arrest happens in the Donjon or the Inner Region (CR-16)."""
    return game.space_of(mortal).region.sheltered or _has(game, mortal, "prisoner")


def arrest(game: Game, suspect: Mortal, strength: int) -> Flow[None]:
    """The Watch tries to take `suspect` to the Donjon."""
    if out_of_reach(game, suspect) or not (foes := watch(game, strength)):
        return
    yield from _give(game, suspect, "warrant")
    if (yield from fight_creatures(game, suspect, foes, stake=False)) is Outcome.LOST:
        yield from imprison(game, suspect)


def imprison(game: Game, mortal: Mortal) -> Flow[None]:
    prison = game.catalogue.space_with_role("prison")
    if prison and not _has(game, mortal, "prisoner"):
        yield Jailed(mortal.seat)
        yield from board_for_prisoner(game, mortal, prison)
        yield from convey(game, mortal, prison, Travel.ESCORT)
        yield from _give(game, mortal, "prisoner", Until.MOVED)
        cut_short(game, mortal, Phase.END)


class Arrest(Effect, frozen=True):
    """Gain a Warrant, and fight the Watch at this `strength` or be taken to the Donjon."""

    word: ClassVar[str] = "arrest"
    strength: Count

    def run(self, game: Game, context: Context) -> Flow[None]:
        return arrest(game, context.subject, self.strength)

    def describe(self, catalogue: Catalogue) -> str:
        return f"face arrest by the Watch, Strength {self.strength}"


class Imprison(Effect, frozen=True):
    """Go to the Donjon. If another sends the subject there, theirs is the deed `turn_in`."""

    word: ClassVar[str] = "imprison"

    def run(self, game: Game, context: Context) -> Flow[None]:
        if context.actor is not context.subject:
            yield from fire(game, context.actor, deed("turn_in", context.subject))
        yield from imprison(game, context.subject)

    def describe(self, catalogue: Catalogue) -> str:
        return "go to the Donjon"


class Law(Effect, frozen=True):
    """A Law card: it arrests the wanted and the criminal, unless they pay any `bribe`.

    To anyone else it does only what `otherwise` says.
    """

    word: ClassVar[str] = "law"
    strength: Count
    bribe: Count = 0
    otherwise: Effects = ()

    def arrests(self, game: Game, context: Context) -> bool:
        mortal = context.subject
        suspect = granted(game, mortal, CityQuery.SUSPECT, context.source)
        return WATCH_DRAW in context.topics or _has(game, mortal, "warrant") or bool(suspect)

    def branch(self, game: Game, context: Context) -> Effects:
        if not self.arrests(game, context):
            above = granted(game, context.subject, CityQuery.ABOVE_THE_LAW)
            return () if above else self.otherwise
        struggle = (Arrest(self.strength),)
        if not self.bribe:
            return struggle
        choices = Choice("Bribe him", id="bribe", price=self.bribe), Choice("Resist", struggle)
        return (Choose(choices, prompt="He could look the other way."),)

    def run(self, game: Game, context: Context) -> Flow[None]:
        return run(game, self.branch(game, context), context)

    def lives_at_risk(self, game: Game, context: Context) -> int:
        return lives_at_risk(game, self.branch(game, context), context)

    def describe(self, catalogue: Catalogue) -> str:
        text = f"if you are wanted, face arrest at Strength {self.strength}"
        text += f", or pay {self.bribe} Gold" * bool(self.bribe)
        return text + f". If not, {phrase(catalogue, self.otherwise)}" * bool(self.otherwise)


class Dues(Effect, frozen=True):
    """Pay 1 Gold for every full `per` held, or do the deed `evading_dues`."""

    word: ClassVar[str] = "dues"
    per: Annotated[int, Between(1, 99)]

    def branch(self, game: Game, context: Context) -> Effects:
        if not (owed := context.subject.gold // self.per):
            return ()
        choices = Choice("Pay", price=owed), Choice("Refuse", (Deed("evading_dues"),))
        return (Choose(choices, prompt=f"You owe {owed} Gold."),)

    def run(self, game: Game, context: Context) -> Flow[None]:
        return run(game, self.branch(game, context), context)

    def describe(self, catalogue: Catalogue) -> str:
        return f"pay 1 Gold for every full {self.per} that you hold, or commit Evading Dues"


class WatchDraw(Effect, frozen=True):
    """Draw a card from `deck`. A Law card tries an arrest, and any other is discarded unmet."""

    word: ClassVar[str] = "watch_draw"
    deck: DeckId

    def run(self, game: Game, context: Context) -> Flow[None]:
        mortal, state = context.subject, game.state
        state.turn.met.append(WATCH_DRAW)
        occasion = Occasion(CityMoment.BEFORE_WATCH_DRAW, mortal.seat, count=1)
        yield from own_moment(game, mortal, occasion, "The Watch may have seen you.", "Chance it")
        if not occasion.count or not (card := (yield from draw(game, self.deck))):
            return
        state.resolving.append(card)
        yield WatchDrawn(mortal.seat, card)
        if "law" in game.card(card).tags:
            met = replace(Context.of(mortal, card), topics=(WATCH_DRAW,))
            yield from run(game, game.card(card).on_meet, met)
        if card in state.resolving:
            yield from discard(game, card)

    def describe(self, catalogue: Catalogue) -> str:
        return f"draw a {catalogue.decks[self.deck].name} card: if it is the Law, face arrest"


class WatchDrawn(Event, frozen=True):
    seat: int
    card: Card


class CancelWatchDraw(Effect, frozen=True):
    """At `before_watch_draw`: no card is drawn."""

    word: ClassVar[str] = "cancel_watch_draw"

    def run(self, game: Game, context: Context) -> Flow[None]:
        if context.occasion and not self.idle(game, context):
            context.occasion.count = 0
        yield from ()

    def idle(self, game: Game, context: Context) -> str:
        occasion = context.occasion
        due = occasion and occasion.moment == CityMoment.BEFORE_WATCH_DRAW and occasion.count
        return "" if due else "No Watch draw is due."

    def describe(self, catalogue: Catalogue) -> str:
        return "there is no Watch draw"


class Answerable(Condition, frozen=True):
    """It is, or is not, the subject's own turn, with no Watch draw yet made in it (CR-18)."""

    word: ClassVar[str] = "answerable"
    value: bool

    def holds(self, game: Game, context: Context) -> bool:
        due = game.in_own_turn(context.subject) and WATCH_DRAW not in game.state.turn.met
        return due is self.value

    def describe(self, catalogue: Catalogue) -> str:
        return "the Watch may yet see you" if self.value else "the Watch cannot see you"
