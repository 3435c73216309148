"""Shows one tip at a time, above the chronicle, as the game stops for the person it concerns."""

from pygame import FRect

from game.content.tips import OneTimeTip
from game.session.settings import save_settings
from game.ui import theme
from game.ui.book.pen import RUBRIC
from game.ui.canvas import Canvas, Spot, Tip, columns, take_bottom, take_top
from game.ui.lettering import Face
from game.ui.stage import Stage
from game.ui.table.playback import Playback
from game.ui.tutorial.words import BLUE, Words
from game.ui.widgets.buttons import Button

_SIZE, _PAD, _HEADING, _BUTTONS, _LEAST_CHRONICLE = 15, 8, 22, 22, 84


class Tipster:
    """A tip lasts until it is dismissed or replaced, or the game stops in a later round."""

    def __init__(self, stage: Stage, playback: Playback) -> None:
        self.stage, self.playback, self.tips = stage, playback, stage.tips
        self._tip: OneTimeTip | None = None
        self._shown_at = 0, 0
        """The seat and the round."""
        self._stop: object = None
        self._heard = dict.fromkeys(
            range(len(playback.session.players)), len(playback.session.journal)
        )
        self._words = Words(stage)

    @property
    def tip(self) -> OneTimeTip | None:
        """It may hint at a secret, so it leaves the screen with its reader."""
        theirs = self.playback.viewer == self._shown_at[0]
        return self._tip if theirs and self.stage.settings.tips else None

    def update(self) -> bool:
        """Gives whether a tip has come or gone."""
        playback, settings, before = self.playback, self.stage.settings, self._tip
        stop = playback.decision or playback.pause
        if not stop or stop is self._stop or stop.seat != playback.viewer:
            return False
        seat, journal, view = stop.seat, playback.session.journal, playback.view
        news, self._heard[seat], self._stop = journal[self._heard[seat] :], len(journal), stop
        if self._shown_at != (seat, view.state.round):
            self._tip = None
        asked = playback.decision or (playback.pause.formality if playback.pause else None)
        fresh = (tip for tip in self.tips if settings.tips and tip.id not in settings.tips_seen)
        if tip := next((tip for tip in fresh if tip.due(view, seat, news, asked)), None):
            self._tip, self._shown_at = tip, (seat, view.state.round)
            settings.tips_seen += (tip.id,)
            save_settings(settings)  # at worst it is shown again, which is not worth a warning
        return self._tip is not before

    def _dismiss(self) -> None:
        self._tip = None

    def _switch_off(self) -> None:
        self.stage.settings.tips, self._tip = False, None
        failure = save_settings(self.stage.settings)
        self.stage.banner.say("Tips are off", failure or "Settings can bring them back.")

    def draw(self, canvas: Canvas, room: FRect) -> FRect | None:
        """Gives what is left of `room`, if that is enough to use."""
        if not (tip := self.tip):
            return room
        words = self._words.height(canvas, tip.text, room.w - 2 * _PAD, canvas.grown(_SIZE))
        tall = words + _HEADING + _BUTTONS + 2 * _PAD + 4
        crowded = room.h - tall < _LEAST_CHRONICLE
        panel = room if crowded else take_top(room, tall, 5)
        canvas.spot(Spot("tip", panel.copy()))
        canvas.box(panel, theme.PAPER, BLUE, 8, 2.5)
        inside = panel.inflate(-2 * _PAD, -2 * _PAD)
        canvas.text(f"Tip: {tip.title}", take_top(inside, _HEADING), 16, RUBRIC, Face.BOLD)
        close, off = columns(take_bottom(inside, _BUTTONS, 4), 2, 6)
        self._words.draw(canvas, tip.text, inside, _SIZE)
        Button("tip:close", "Got it", self._dismiss, size=13).draw(canvas, close)
        about = Tip("No more tips", "Settings can bring them back.")
        Button("tip:off", "No more tips", self._switch_off, tip=about, size=13).draw(canvas, off)
        return None if crowded else room
