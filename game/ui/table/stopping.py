"""Where play stops for a person: at a question, before a roll, after a turn, or at the curtain."""

from dataclasses import dataclass

from game.rules import events as e
from game.rules.city.law import WatchDrawn
from game.rules.city.snakebite import SnakebiteDealt, SnakebiteTurned
from game.rules.divine.events import PowerChanged, Smote
from game.rules.divine.terms import DivineQuestion
from game.rules.endings.events import EndingShown, FoeWounded
from game.rules.events import Event
from game.rules.flow import RESIGN, Decision, Roll, Step
from game.rules.lair.entrances import LairQuestion
from game.rules.terms import Moment
from game.rules.view import View
from game.session.session import Session
from game.session.settings import Settings
from game.ui.divine.formalities import GATHER, Forced, Formalities, put_back, unasked
from game.ui.table.showing import Showing

_NEWS = (
    e.TurnBegan,
    e.Moved,
    e.Drew,
    e.Met,
    Smote,
    e.FightBegan,
    WatchDrawn,
    SnakebiteDealt,
    SnakebiteTurned,
    EndingShown,
    FoeWounded,
)
"""After one of these, a person's next roll waits for their click."""


@dataclass
class Pause:
    """The screen's own stop, which is no Decision: before a roll, or after a turn."""

    seat: int
    prompt: str
    label: str
    formality: Decision | None = None
    """A Divinity's question with only one answer, which is shown as if it had been asked."""


def _leaves_den(step: Step | None) -> bool:
    """With only one space to be put on, the rules do not ask."""
    asked = isinstance(step, Decision) and step.question is LairQuestion.LEAVE_DEN
    return asked or isinstance(step, e.Moved)


class Stopping(Showing):
    def __init__(self, session: Session, settings: Settings) -> None:
        super().__init__(session, settings)
        self.stops: list[int] = []
        """Seats that have asked to be stopped at their next chance to cast."""
        self.resigning: list[int] = []

    def _lay_out(self) -> None:
        super()._lay_out()
        self.decision: Decision | None = None
        self.pause: Pause | None = None
        self.curtain: int | None = None
        """The person to whom the screen must be handed before play goes on."""
        self.finished = False
        self.shopping = False
        """Whether a purchase is being shown, after which the shop will ask again."""
        self._held: Step | None = None
        self._primed = False
        self._resulted = False
        self._unseen = False
        self._agreed = Formalities()
        self._told_out = False

    @property
    def waiting(self) -> bool:
        return bool(self.decision or self.pause or self.curtain is not None or self.finished)

    @property
    def leaving_den(self) -> bool:
        return self.visiting and _leaves_den(self._held)

    def _take(self, step: Step | None) -> None:
        if step is None:
            self.finished = True
        elif self.visiting and _leaves_den(step) and self._plays(self.view.state.turn.seat):
            self._held, self.bout = step, None
            self.pause = Pause(self.view.state.turn.seat, "The visit is over.", "Leave the den")
            self._hide_from(self.pause.seat)
        elif isinstance(step, Decision):
            self._ask(step)
        elif isinstance(step, Roll):
            self._before_roll(step)
        elif isinstance(step, e.TurnBegan) and self._lingers():
            self._held, self._unseen = step, False
            self.pause = Pause(
                self.view.state.turn.outermost.seat, "Your turn is over.", "End turn"
            )
            self._hide_from(self.pause.seat)
        elif isinstance(step, e.TurnBegan) and self.onlooking and not (self._told_out or self.pace):
            self._held, self._told_out = step, True
            who = "You are all" if len(self.people) > 1 else "You are"
            self.pause = Pause(self.people[0], f"{who} out of the game, but it goes on.", "Watch")
        elif (forced := self._agreed.due(step, self.view)) and self._plays(forced.seat):
            self._before_forced(forced)
        else:
            self._show(step)

    def _before_forced(self, step: Forced) -> None:
        if not self._handed_to(step.seat, step):
            return
        self._look()
        put_back(self.view, step)
        formality = unasked(self.view, step)
        self._held = step
        self.pause = Pause(step.seat, formality.prompt, formality.options[0].label, formality)
        self._agreed.draws, self._agreed.gathers = True, isinstance(step, PowerChanged)
        self._unseen = not self._agreed.gathers

    def _lingers(self) -> bool:
        """A person's turn stays on screen until they have seen how it ended."""
        return self._unseen and self._plays(self.view.state.turn.outermost.seat)

    def _plays(self, seat: int) -> bool:
        staying = seat not in self.resigning and not self.view.state.seats[seat].out
        return seat in self.people and staying

    def _hide_from(self, seat: int) -> None:
        """The screen is about to be `seat`'s, so nobody else's Spells may stay on it."""
        if self._alone is None and self.viewer != seat:
            # From the View on show, because the game itself may already be at the next turn.
            self.viewer, self.view = None, View(self.view, None)

    def _handed_to(self, seat: int, step: Step) -> bool:
        if self.viewer != seat:
            self.viewer, self.curtain, self._held = None, seat, step
            self._look()
        return self.curtain is None

    def _ask(self, decision: Decision) -> None:
        seat = decision.seat
        if seat in self.resigning:
            self.resigning.remove(seat)
            self.session.answer(RESIGN)
        elif decision.question is DivineQuestion.PLAY and self._agreed.gathers:
            self.session.answer(GATHER, chosen=False)
        elif decision.quiet and seat not in self.stops:
            self.session.answer("pass")
        elif self._handed_to(seat, decision):
            if decision.quiet:
                self.stops.remove(seat)
            self._put(decision)

    def _put(self, decision: Decision) -> None:
        self._look()
        self.decision = decision
        self.attention.focus = decision.source or self.attention.focus
        if (occasion := decision.occasion) and occasion.moment == Moment.AFTER_ROLL:
            self._thrown = occasion
            self._show_dice(decision.seat, occasion.dice)

    def _before_roll(self, roll: Roll) -> None:
        seat = roll.seat
        person = seat if seat is not None and self._plays(seat) else None
        if person == self.view.state.turn.seat and not self._handed_to(person, roll):
            return
        self._look()
        if roll.source in self.view.catalogue.things and not self.bout:
            self.attention.focus, self.attention.result = roll.source, None
        self.rolls.follow(self.view, roll)
        # A result that leads to a further gamble is news, and its odds are to be seen first.
        further = self._resulted and bool(roll.wager or (self.bout and not self.bout.scores))
        if person is not None and (further or not self._primed):
            self._hide_from(person)
            self.rolls.roll, self._resulted = roll, False
            verb = "Roll the die" if roll.dice == 1 else "Roll the dice"
            self.pause = Pause(person, f"Roll {roll.purpose}.", verb)
            if self.attention.hand and self.attention.hand.live:
                # These dice stand in for a shuffle, so the one click is for the card.
                self.pause = Pause(person, "Pick a card to turn.", "Turn a card")
            self._unseen = True

    def _show(self, event: Event) -> None:
        if isinstance(event, e.TurnBegan):
            self._unseen, self._agreed = False, Formalities()
            self._hide_from(event.seat)
        if isinstance(event, _NEWS):
            self._primed = self.shopping = False
        self._resulted |= isinstance(event, e.Resulted)
        super()._show(event)
