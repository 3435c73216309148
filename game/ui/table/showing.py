"""What the table has on show, and how each Event changes it."""

from collections.abc import Sequence

from game.rules import events as e
from game.rules.definitions import Space
from game.rules.divine.events import DrewToHand, Smote, Summoning
from game.rules.events import Event
from game.rules.game import Occasion
from game.rules.terms import Card
from game.rules.view import View
from game.session.session import PERSON, Session
from game.session.settings import Settings, Speed
from game.ui.divine.tidings import Tidings
from game.ui.endings.audience import Audience, audience_in
from game.ui.table.annals import Annals
from game.ui.table.attention import Attention
from game.ui.table.bout import Bout, bout_in
from game.ui.table.dens import dragon_of
from game.ui.table.motion import Cue, Motion, Walk, motion_for
from game.ui.table.motions.fights import Blow
from game.ui.table.recap import Fortunes
from game.ui.table.rolls import Rolls
from game.ui.table.visit import Visit

_BRIEF = 0.45
"""Seconds for a journey of which, with reduced motion, only the end is shown."""


class Showing:
    def __init__(self, session: Session, settings: Settings) -> None:
        self.session, self.settings = session, settings
        self._count_people()
        self.viewer = self._alone
        """Whose secrets are on the screen."""
        self.view = session.view(self.viewer)
        self._first_seats = self.view.state.seats
        self.pace: Speed | None = None
        """That at which people who are out have asked to watch."""
        self._lay_out()

    def _count_people(self) -> None:
        self.people = [seat for seat, who in enumerate(self.session.players) if who == PERSON]
        self._alone = self.people[0] if len(self.people) == 1 else None

    def _lay_out(self) -> None:
        """Show the game as it now stands, with nothing left of what was on show before."""
        self.view = self.session.view(self.viewer)
        self.rolls = Rolls(self.view.catalogue)
        self.den: Space | None = None
        """Where the mover stands, or has just died, if a Dragon lives there."""
        self.audience: Audience | None = audience_in(self.view, None)
        self._retell(self.session.journal)
        self.shown: list[Event] = []
        """The Events shown since the Speaker last listened."""
        self.motion: Motion | None = None
        self.bout: Bout | None = None
        self._withheld: tuple[Event, View] | None = None
        """What the Motion in progress has yet to reveal."""
        self._thrown: Occasion | None = None
        """A roll that a person has just been offered the chance to change."""

    def _retell(self, journal: Sequence[Event]) -> None:
        self.annals = Annals(journal, self.view.catalogue, self._first_seats, self._alone)
        self.chronicle = self.annals.sequel()
        self.attention = Attention()
        self.visit = Visit(self.view.catalogue)
        self.turn_began = 0
        """Where this turn's lines of the chronicle begin."""
        self.fortunes = {seat: self._fortunes_of(seat) for seat in self.people}
        self._drawn: Card = ""
        for event in journal[self.annals.end :]:
            self._tell(event)
            self._follow(event)
        self.told = len(self.chronicle.lines)
        """How much of the chronicle may be shown: an Event is told once its Motion lands."""

    def _fortunes_of(self, seat: int) -> Fortunes:
        if divinity := self.view.divinity(seat):
            return Tidings(seat, self.chronicle, servant=divinity.servant)
        return Fortunes(seat, self.chronicle)

    @property
    def drawn(self) -> Card:
        """This turn's new card of the hand on the screen, until something else is played."""
        divinity = self.view.divinity(self.view.seat)
        return self._drawn if divinity and self._drawn in divinity.cards else ""

    @property
    def onlooking(self) -> bool:
        """Whether there are people at the screen, and all of them are out."""
        return bool(self.people) and all(self.view.state.seats[seat].out for seat in self.people)

    @property
    def in_persons_fight(self) -> bool:
        return bool(self.bout and any(corner.seat in self.people for corner in self.bout.corners))

    @property
    def visiting(self) -> bool:
        """Whether a person is in a den, and has yet to see the end of it."""
        theirs = self.den and self.view.state.turn.seat in self.people
        return bool(theirs) and not self.visit.over and not isinstance(self.motion, Walk)

    @property
    def at_the_crown(self) -> bool:
        """Whether a person is meeting the ending, or the ending has come for them."""
        audience = self.audience
        theirs = audience and (audience.seat in self.people or audience.rival in self.people)
        return bool(theirs) and not isinstance(self.motion, Walk)

    @property
    def watched(self) -> bool:
        """Whether what is happening is a person's own affair."""
        turn = self.view.state.turn
        theirs = turn.seat in self.people or turn.outermost.seat in self.people
        return theirs or self.in_persons_fight or self.at_the_crown

    @property
    def speed(self) -> Speed:
        if self.pace:
            return self.pace
        return self.settings.speed if self.watched else self.settings.computer_speed

    @property
    def landed(self) -> bool:
        """The table changes once in the course of a Motion, as this becomes true."""
        return bool(self.motion and self.motion.landed)

    def hurry(self) -> bool:
        self._reveal()
        motion, self.motion = self.motion, None
        return motion is not None

    def _land(self, motion: Motion) -> None:
        self._reveal()
        motion.landed, motion.bout = True, self._duel(motion)

    def _duel(self, motion: Motion) -> Bout | None:
        """A fight with no scene of its own is on the board until its last blow."""
        if not self.bout or self.in_persons_fight:
            return None
        return self.bout if isinstance(motion, Blow) or not self.bout.scores else None

    def _look(self, view: View | None = None) -> None:
        self.view = view or self.session.view(self.viewer)
        self.audience = audience_in(self.view, self.audience)
        fight = self.view.state.fight
        if mover := self.view.mortal(self.view.state.turn.seat):
            space = self.view.space_of(mover)
            self.den = space if dragon_of(space) else None
        elif self.view.divinity(self.view.state.turn.seat):
            self.den = None
        # Before a Dragon stirs, the rules hold a fight that nobody is yet fighting.
        if not fight or (self.den and not self.visit.might):
            self.bout = None
        elif not (fight.decided and self.bout):
            self.bout = bout_in(self.view) or self.bout

    def _show_dice(self, seat: int | None, dice: tuple[int, ...]) -> None:
        self.attention.rolled = dice
        if self.bout:
            self.bout.show_dice(seat, dice)

    def _tell(self, event: Event) -> str:
        """These outlast a hand-over, so with several people they hold only what all may know."""
        event, lines = event.seen_by(self._alone), self.chronicle.lines
        known, last = len(lines), lines[-1:]
        self.chronicle.record(event)
        if lines[known - 1 : known] != last:  # it has been rewritten to tell of this too
            self.told = known = known - 1
        for fortunes in self.fortunes.values():
            fortunes.follow(event)
        return " ".join(str(line) for line in lines[known:])

    def _follow(self, event: Event) -> None:
        if isinstance(event, DrewToHand | e.TurnBegan | e.SpellCast | Smote | Summoning):
            self._drawn = event.card if isinstance(event, DrewToHand) else ""
        event = event.seen_by(self._alone)
        self.attention.follow(event)
        self.visit.follow(event)
        if isinstance(event, e.TurnBegan | e.Moved):
            self.visit = Visit(self.view.catalogue)
        if isinstance(event, e.TurnBegan):
            self.turn_began = len(self.chronicle.lines)

    def _show(self, event: Event) -> None:
        cue = Cue(self.view, self.session.view(self.viewer), self._tell(event))
        seen = event.seen_by(self.viewer)
        self.shown.append(seen)
        self._withheld = event, cue.view
        # Whose affair it is, and so its speed, may be the very thing that it changes.
        if isinstance(event, e.TurnBegan | e.FightBegan):
            self._take_up()
        motion = None if self.speed is Speed.INSTANT else motion_for(seen, cue)
        self.motion = motion
        if not motion:
            self._reveal()
            return
        if motion.staged:
            self._take_up()
        motion.bout = self._duel(motion)
        if not motion.lands:
            self._land(motion)
        motion.calm = self.settings.reduced_motion
        if motion.calm and motion.lands == 1:
            motion.seconds = min(motion.seconds, _BRIEF)

    def _reveal(self) -> None:
        self._take_up()
        self.told = len(self.chronicle.lines)

    def _take_up(self) -> None:
        """Bring the table up to the Event that was withheld."""
        if not self._withheld:
            return
        (event, view), self._withheld = self._withheld, None
        if isinstance(event, e.TurnBegan):
            self.rolls.last = self.den = self.audience = None
        if isinstance(event, e.FightBegan):
            self.bout = None
        self._look(view)
        self._follow(event)
        if isinstance(event, e.FightDecided) and self.bout:
            self.bout = bout_in(self.view) or self.bout
            self.bout.scores, self.bout.outcome = event.scores, event.outcome
        elif isinstance(event, e.Rolled):
            self._show_dice(event.seat, event.dice)
        elif isinstance(event, e.Resulted) and self._thrown:
            self._show_dice(event.seat, self._thrown.dice)
        if not isinstance(event, e.Acted):
            self._thrown = None
