"""The menu. Play stands still beneath it."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.rules.view import View
from game.rules.words import listed
from game.session.saves import Autosave
from game.session.settings import Speed, save_settings
from game.ui import theme
from game.ui.canvas import Canvas, around, columns, take_top
from game.ui.lettering import Face
from game.ui.saves.naming import ask_to_save
from game.ui.scene import Scene
from game.ui.scenes.notice import NoticeScene
from game.ui.scenes.settings import SettingsScene
from game.ui.stage import Stage
from game.ui.table.playback import Playback
from game.ui.widgets.buttons import Button

_SPEEDS = (
    ("pace", "speed", "Speed of your turns"),
    ("computer_pace", "computer_speed", "Speed of the computer's turns"),
)


def _forfeit(view: View, seat: int) -> str:
    """What giving up would mean."""
    name = view.state.seats[seat].name
    if divinity := view.divinity(seat):
        text = f"{name} loses and leaves the game. The hand is discarded, but placed cards stay."
        if divinity.servant is not None:
            text += f" The {view.title(divinity.servant)} plays on without this Patron."
        return text
    patrons = [view.state.seats[patron.seat].name for patron in view.patrons(seat)]
    bereft = f" So is their Patron, {listed(patrons)}." * bool(patrons)
    last = len(view.mortals()) == 1 and view.mortal(seat) and view.destroyers()
    sequel = "With no Mortal left, every Destroyer wins." if last else "The others play on."
    return f"{name}'s Character dies and is out of the game for good.{bereft} {sequel}"


class PauseScene(Scene):
    overlay = True

    def __init__(
        self, stage: Stage, playback: Playback, autosave: Autosave, leave: Callable[[], None]
    ) -> None:
        super().__init__(stage)
        self.playback, self.autosave, self.leave = playback, autosave, leave

    def _set_speed(self, setting: str, speed: Speed) -> None:
        setattr(self.stage.settings, setting, speed)
        if failure := save_settings(self.stage.settings):
            self.stage.push(NoticeScene(self.stage, "The speed is not remembered", failure))

    def _open_settings(self) -> None:
        self.stage.push(SettingsScene(self.stage))

    def _go(self, verb: str, away: Callable[[], None]) -> None:
        """A game that could not be saved gets one more try, and then a warning."""
        if self.autosave.failure:
            self.autosave.write(self.playback.session)
        if not self.autosave.failure:
            away()
            return
        text = f"{self.autosave.failure}\n\nAll that was played since its last save would be lost."
        answers = {f"{verb} anyway": away, "Stay": self.stage.pop}
        self.stage.push(NoticeScene(self.stage, "The game is not saved", text, answers))

    def draw(self, canvas: Canvas) -> None:
        playback, failure = self.playback, self.autosave.failure
        text = failure or "The game is saved as you play. Continue, on the title, brings you back."
        canvas.veil()
        panel = around(canvas.rect.center, 400, 484 + min(200, canvas.room_for(text, 344, 15)))
        canvas.panel(panel, theme.GOLD)
        inside = panel.inflate(-56, -40)
        canvas.text("Paused", take_top(inside, 40, 10), 28, theme.GOLD, Face.TITLE, "centre")
        Button("resume", "Back to the game", self.stage.pop, primary=True, size=18).draw(
            canvas, take_top(inside, 44, 12)
        )
        self._draw_speeds(canvas, inside)
        left, right = columns(take_top(inside, 42, 8), 2, 8)
        save = partial(ask_to_save, self.stage, playback.session, playback.view)
        Button("save", "Save", save).draw(canvas, left)
        Button("settings", "Settings", self._open_settings).draw(canvas, right)
        for button in (
            self._resign_button(),
            Button("leave", "Leave for the title", partial(self._go, "Leave", self.leave)),
            Button("quit", "Quit", partial(self._go, "Quit", self.stage.quit)),
        ):
            button.draw(canvas, take_top(inside, 42, 8))
        canvas.prose(
            text, inside.move(0, 4), 15, theme.BAD if failure else theme.MUTED, align="centre"
        )

    def _draw_speeds(self, canvas: Canvas, inside: FRect) -> None:
        for name, setting, words in _SPEEDS:
            canvas.text(words, take_top(inside, 18, 3), 15, theme.MUTED, align="centre")
            cells = columns(take_top(inside, 34, 6), len(Speed), 6)
            for pace, cell in zip(Speed, cells, strict=True):
                on = getattr(self.stage.settings, setting) is pace
                click = partial(self._set_speed, setting, pace)
                Button(f"{name}:{pace}", pace.title(), click, on=on).draw(canvas, cell)
        take_top(inside, 8)

    def _resign_button(self) -> Button:
        playback, seat = self.playback, self.playback.viewer
        if seat is None or playback.finished or playback.view.state.seats[seat].out:
            return Button("resign", "Give up", None, "Only a player at the screen can")
        if seat in playback.resigning:
            return Button("resign", "Give up", None, "You will when next asked anything")
        return Button("resign", "Give up", partial(self._confirm, seat))

    def _confirm(self, seat: int) -> None:
        def resign() -> None:
            self.stage.pop()
            self.stage.pop()
            self.playback.resign(seat)

        text = _forfeit(self.playback.view, seat)
        self.stage.push(
            NoticeScene(
                self.stage, "Give up?", text, {"Give up": resign, "Play on": self.stage.pop}
            )
        )
