"""What the table has on show, and how each Event changes it."""

from game.rules import events as e
from game.rules.definitions import Space
from game.rules.events import Event
from game.rules.game import Occasion
from game.session.session import PERSON, Session
from game.session.settings import Settings, Speed
from game.ui.table.attention import Attention
from game.ui.table.bout import Bout, bout_in
from game.ui.table.chronicle import Chronicle
from game.ui.table.dens import dragon_of
from game.ui.table.motion import Motion, Tumble, Walk, motion_for
from game.ui.table.rolls import Rolls
from game.ui.table.visit import Visit


class Showing:
    def __init__(self, session: Session, settings: Settings) -> None:
        self.session, self.settings = session, settings
        self.people = [seat for seat, player in enumerate(session.players) if player == PERSON]
        self._alone = self.people[0] if len(self.people) == 1 else None
        self.viewer = self._alone
        """Whose secrets are on the screen."""
        self.view = session.view(self.viewer)
        self.chronicle = Chronicle(
            self.view.catalogue, [s.character for s in self.view.state.seats]
        )
        self.attention = Attention()
        self.rolls = Rolls(self.view.catalogue)
        self.visit = Visit(self.view.catalogue)
        self.den: Space | None = None
        """Where the mover stands, or has just died, if a Dragon lives there."""
        self.turn_began = 0
        """Where this turn's lines of the chronicle begin."""
        for event in session.journal:
            self._record(event)
        self.shown: list[Event] = []
        """The Events shown since the Speaker last listened."""
        self.motion: Motion | None = None
        self.bout: Bout | None = None
        self.told = len(self.chronicle.lines)
        """How much of the chronicle may be shown: a roll is told once its dice are still."""
        self._thrown: Occasion | None = None
        """A roll that a person has just been offered the chance to change."""

    @property
    def in_persons_fight(self) -> bool:
        return bool(self.bout and any(corner.seat in self.people for corner in self.bout.corners))

    @property
    def visiting(self) -> bool:
        """Whether a person is in a den, and has yet to see the end of it."""
        theirs = self.den and self.view.state.turn.seat in self.people
        return bool(theirs) and not self.visit.over and not isinstance(self.motion, Walk)

    @property
    def watched(self) -> bool:
        """Whether what is happening is a person's own affair."""
        return self.view.state.turn.seat in self.people or self.in_persons_fight

    @property
    def speed(self) -> Speed:
        return self.settings.speed if self.watched else self.settings.computer_speed

    def hurry(self) -> bool:
        motion, self.motion = self.motion, None
        self.told = len(self.chronicle.lines)
        return motion is not None

    def _look(self) -> None:
        self.view = self.session.view(self.viewer)
        fight = self.view.state.fight
        if mover := self.view.mortal(self.view.state.turn.seat):
            space = self.view.space_of(mover)
            self.den = space if dragon_of(space) else None
        # Before a Dragon stirs, the rules hold a fight that nobody is yet fighting.
        if not fight or (self.den and not self.visit.might):
            self.bout = None
        elif not (fight.decided and self.bout):
            self.bout = bout_in(self.view) or self.bout

    def _show_dice(self, seat: int | None, dice: tuple[int, ...]) -> None:
        self.attention.rolled = dice
        if self.bout:
            self.bout.show_dice(seat, dice)

    def _record(self, event: Event) -> None:
        """These outlast a hand-over, so with several people they hold only what all may know."""
        event = event.seen_by(self._alone)
        self.chronicle.record(event)
        self.attention.follow(event)
        self.visit.follow(event)
        if isinstance(event, e.TurnBegan | e.Moved):
            self.visit = Visit(self.view.catalogue)
        if isinstance(event, e.TurnBegan):
            self.turn_began = len(self.chronicle.lines)

    def _show(self, event: Event) -> None:
        if isinstance(event, e.TurnBegan):
            self.rolls.last = self.den = None
        if isinstance(event, e.FightBegan):
            self.bout = None
        self._look()
        known = len(self.chronicle.lines)
        self._record(event)
        told = " ".join(str(line) for line in self.chronicle.lines[known:])
        if isinstance(event, e.FightDecided) and self.bout:
            self.bout = bout_in(self.view) or self.bout
            self.bout.scores, self.bout.outcome = event.scores, event.outcome
        elif isinstance(event, e.Rolled):
            self._show_dice(event.seat, event.dice)
        elif isinstance(event, e.Resulted) and self._thrown:
            self._show_dice(event.seat, self._thrown.dice)
        if not isinstance(event, e.Acted):
            self._thrown = None
        event = event.seen_by(self.viewer)
        self.shown.append(event)
        self.motion = None if self.speed is Speed.INSTANT else motion_for(event, self.view, told)
        if not isinstance(self.motion, Tumble):
            self.told = len(self.chronicle.lines)
