"""Law cards, dues and the Watch draw (C-39 to C-41)."""

from enum import StrEnum, auto
from typing import Annotated, ClassVar

from msgspec.structs import replace

from game.rules.cards import discard, draw
from game.rules.catalogue import Catalogue
from game.rules.city.arrests import Arrest, has_status
from game.rules.effects.branching import Deed
from game.rules.effects.choices import Choice, Choose
from game.rules.events import Event
from game.rules.flow import Flow
from game.rules.gambles.gamble import Gamble
from game.rules.game import Context, Game, Occasion
from game.rules.lazily import lazily
from game.rules.moments import own_moment
from game.rules.queries import granted
from game.rules.resolving import lives_at_risk, run
from game.rules.terms import HIDDEN, Between, Card, Count, DeckId, Stat
from game.rules.vocabulary import Condition, Effect, Effects, peril
from game.rules.wording import phrase

WATCH_DRAW = "watch_draw"
"""The topic under which a Law card is met in a Watch draw, and the note that one has been made."""


class CityMoment(StrEnum):
    BEFORE_WATCH_DRAW = auto()  # in time for `cancel_watch_draw`


class CityQuery(StrEnum):
    SUSPECT = auto()  # the Law card in question treats you as wanted
    ABOVE_THE_LAW = auto()  # Law cards do nothing to you but arrest


class Law(Effect, frozen=True):
    """A Law card: it arrests the wanted and the criminal, unless they pay any `bribe`.

    To anyone else it does only what `otherwise` says.
    """

    word: ClassVar[str] = "law"
    strength: Count  # of the Watch, in the arrest
    bribe: Count = 0
    otherwise: Effects = ()

    def arrests(self, game: Game, context: Context) -> bool:
        mortal = context.subject
        suspect = granted(game, mortal, CityQuery.SUSPECT, context.source)
        return WATCH_DRAW in context.topics or has_status(game, mortal, "warrant") or bool(suspect)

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

    @lazily
    def peril(self) -> int:
        return max(Arrest(self.strength).peril, peril(self.otherwise))

    def describe(self, catalogue: Catalogue) -> str:
        text = f"if you are wanted, face arrest at Strength {self.strength}"
        text += f" unless you pay {self.bribe} Gold" * bool(self.bribe)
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
        occasion = Occasion(CityMoment.BEFORE_WATCH_DRAW, mortal.seat, count=1, pending=self)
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

    def gamble(self, game: Game, context: Context, stat: Stat | None = None) -> Gamble | None:
        """The top card if it is known, and otherwise any that is not in sight."""
        deck = game.state.decks[self.deck]
        cards = deck.cards[-1:] or deck.discards
        if cards == [HIDDEN]:
            seen = {card for zone in game.zones() for card in zone}
            copies = game.catalogue.copies.items()
            cards = [card for card, face in copies if face.deck == self.deck and card not in seen]
        laws = sum("law" in game.card(card).tags for card in cards)
        return Gamble({"meet the Law": laws / len(cards)}) if cards else None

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
        # Nothing that is done in the fights of an ending is a crime (CR-29).
        exempt = game.state.fight is not None and game.state.fight.to_the_death
        return (due and not exempt) is self.value

    def describe(self, catalogue: Catalogue) -> str:
        return "the Watch may yet see you" if self.value else "the Watch cannot see you"
