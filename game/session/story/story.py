"""All that is told of one game. No turn is played again to find it."""

from game.session.session import Session
from game.session.story.hindsight import fate
from game.session.story.luck import luck_of
from game.session.story.rise import Rise, Yardstick
from game.session.story.turning import turning_points


class Story:
    def __init__(self, session: Session) -> None:
        game, journal, recording = session.engine.game, session.journal, session.record()
        opening = recording.state_at(recording.first) or game.state
        # A Divinity may begin with no role, and a Character that sets out is named as it does.
        seats = [
            now if now.divinity else then
            for then, now in zip(opening.seats, game.state.seats, strict=False)
        ]
        self._catalogue, self._journal = game.catalogue, journal
        self.rise = Rise(game.catalogue, seats, journal, recording)
        self.turning_points = turning_points(game, journal, self.rise)
        self.luck = luck_of(len(game.state.seats), journal, recording.frames)
        self.last_round = max(self.rise.rounds, default=1)
        self.first_recorded = recording.first
        """The first Event that can be replayed."""
        begun = [number for number, at in self.rise.rounds.items() if at <= recording.first]
        self.recorded_from = max(begun, default=0) if recording.first else 0
        """The round in which the Frames begin, if the game is older than they are."""

    def fate(self, fall: int) -> str:
        return fate(self._catalogue, self._journal[fall])

    @property
    def yardsticks(self) -> list[Yardstick]:
        """Those by which there is anything to chart."""
        lasts = [hero.readings[-1] for hero in self.rise.heroes]
        found = [y for y in Yardstick if any(last.by(y) is not None for last in lasts)]
        return found or [Yardstick.BOTH]
