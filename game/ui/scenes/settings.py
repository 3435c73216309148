"""The settings. Each change takes effect, and is remembered, as it is made."""

from collections.abc import Mapping
from functools import partial

from pygame import FRect

from game.session.settings import Speed, TextSize, save_settings
from game.ui import theme
from game.ui.canvas import (
    Canvas,
    Spot,
    Tip,
    around,
    columns,
    take_bottom,
    take_left,
    take_right,
    take_top,
)
from game.ui.lettering import Face
from game.ui.scene import Scene
from game.ui.stage import Stage
from game.ui.widgets.buttons import Button

SPEEDS = {speed.title(): speed for speed in Speed}
_SWITCH = {"Off": False, "On": True}
_STEP = 10
_ROWS: dict[str, tuple[Tip, Mapping[str, object]]] = {
    "speed": (Tip("Speed", "Of the animations in a person's turn."), SPEEDS),
    "computer_speed": (Tip("Computer speed", "Of the animations in a computer's turn."), SPEEDS),
    "volume": (Tip("Volume", "Of the sound effects and the ambience."), {}),
    "muted": (Tip("Mute", "Silences the game, and keeps the volume for later."), _SWITCH),
    "text_size": (
        Tip("Text size", "Text grows as far as its place has room."),
        {size.title(): size for size in TextSize},
    ),
    "reduced_motion": (Tip("Reduced motion", "Things appear in place, and move less."), _SWITCH),
    "full_screen": (Tip("Full screen", "The game fills the display."), _SWITCH),
    "tips": (Tip("Tips", "Each explains a thing once, when it first comes up in a game."), _SWITCH),
}


class SettingsScene(Scene):
    overlay = True

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.failure = ""

    def change(self, setting: str, value: object) -> None:
        setattr(self.stage.settings, setting, value)
        self.failure = save_settings(self.stage.settings)

    def draw(self, canvas: Canvas) -> None:
        canvas.veil()
        panel = around(canvas.rect.center, 680, 643)
        canvas.panel(panel, theme.GOLD)
        inside = panel.inflate(-56, -40)
        canvas.text("Settings", take_top(inside, 40, 12), 28, theme.GOLD, Face.TITLE, "centre")
        place = around(take_bottom(inside, 44, 6).center, 220, 44)
        Button("close", "Done", self.stage.pop, primary=True, size=18).draw(canvas, place)
        for setting, (tip, choices) in _ROWS.items():
            row = take_top(inside, 42, 11)
            label = take_left(row, 220, 10)
            canvas.spot(Spot(setting, label, tip=tip))
            canvas.text(tip.title, label, 19)
            if setting == "tips":
                self._draw_again(canvas, take_right(row, (row.w - 12) / 3, 6))
            if choices:
                self._draw_choices(canvas, row, setting, choices)
            else:
                self._draw_volume(canvas, row)
        colour = theme.BAD if self.failure else theme.MUTED
        words = self.failure or "Changes take effect at once, and are remembered."
        canvas.prose(words, inside, 15, colour, align="centre")

    def _draw_again(self, canvas: Canvas, place: FRect) -> None:
        seen = self.stage.settings.tips_seen
        text = "Each tip will be shown once more." if seen else "Every tip is still to be shown."
        click, tip = self._forget_tips if seen else None, Tip("Show the tips again", text)
        Button("tips:again", "Show again", click, tip=tip, size=17).draw(canvas, place)

    def _forget_tips(self) -> None:
        self.stage.settings.tips = True
        self.change("tips_seen", ())

    def _draw_choices(
        self, canvas: Canvas, row: FRect, setting: str, choices: Mapping[str, object]
    ) -> None:
        for (label, value), cell in zip(
            choices.items(), columns(row, len(choices), 6), strict=True
        ):
            click = partial(self.change, setting, value)
            on = getattr(self.stage.settings, setting) == value
            Button(f"{setting}:{label.lower()}", label, click, on=on, size=17).draw(canvas, cell)

    def _draw_volume(self, canvas: Canvas, row: FRect) -> None:
        """A staircase, each step of which can be clicked."""
        settings = self.stage.settings
        canvas.text(f"{settings.volume}%", take_left(row, 70, 6), 19, face=Face.BOLD)
        levels = range(0, 101, _STEP)
        for level, cell in zip(levels, columns(row, len(levels), 0), strict=True):
            click = partial(self.change, "volume", level)
            hovered = canvas.spot(Spot(f"volume:{level}", cell.copy(), click, repeats=True))
            lit = theme.DIM if settings.muted else theme.GOLD
            fill = lit if level <= settings.volume else theme.NIGHT
            step = take_bottom(cell, 8 + (cell.h - 10) * level / 100).inflate(-5, 0)
            canvas.box(step, fill, theme.BRIGHT_GOLD if hovered else theme.HOVERED, 3)
