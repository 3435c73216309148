"""A Playback of a Rerun: it plays, stands still, or jumps to any Event."""

from game.session.rerun import Rerun
from game.session.settings import Settings, Speed
from game.ui.table.retaking import Retaking
from game.ui.table.showing import Showing

HASTES = (1, 2, 4, 8)
_EVENTS_A_FRAME = 20


class Replaying(Retaking):
    def __init__(self, rerun: Rerun, settings: Settings) -> None:
        self.rerun = rerun
        self.playing, self.haste = False, HASTES[0]
        super().__init__(rerun, settings)
        self.go_to(rerun.at)

    @property
    def waiting(self) -> bool:
        return not self.playing

    def update(self, seconds: float) -> bool:
        return super().update(seconds * self.haste)

    def hurry(self) -> bool:
        return Showing.hurry(self)

    def toggle(self) -> None:
        """At the end, playing begins again."""
        self.hurry()
        if not self.playing and self.rerun.at == self.rerun.last:
            self.go_to(self.rerun.first)
        self.playing = not self.playing

    def hasten(self) -> None:
        self.haste = HASTES[(HASTES.index(self.haste) + 1) % len(HASTES)]

    def go_to(self, at: int) -> None:
        """Its turn is shown from the start, unseen, so that a fight or a roll is as it then was."""
        rerun = self.rerun
        rerun.go_to(rerun.turn_of(at))
        self._lay_out()
        self._look()
        self.finished, self.playing, self.pace = True, False, Speed.INSTANT
        while rerun.at < at and (event := rerun.step()):
            Showing._show(self, event)
        self.shown.clear()
        self.pace = Speed.NORMAL

    def _play_on(self) -> None:
        for _ in range(_EVENTS_A_FRAME):
            if not (event := self.rerun.step()):
                self.playing = False
                return
            Showing._show(self, event)
            if self.motion:
                return
