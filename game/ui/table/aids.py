"""The Hint and Undo buttons, which sit on the rim of the panel that asks."""

import pygame
from pygame import FRect

from game.ui.canvas import Canvas, Tip
from game.ui.stage import Stage
from game.ui.table.chronicle_panel import ChroniclePanel
from game.ui.table.hinting import Hinting
from game.ui.table.question import QuestionPanel
from game.ui.table.retaking import Retaking
from game.ui.widgets.buttons import Button

_WIDE, _TALL, _GAP = 58, 22, 5
_UNDO = (
    "Take back your last choice. You can until a die is rolled, something hidden is shown, or "
    "another seat has acted."
)
_HINT = "What the expert computer player would do here, and why. It sees only what you see."


class Aids:
    def __init__(
        self, stage: Stage, playback: Retaking, question: QuestionPanel, chronicle: ChroniclePanel
    ) -> None:
        self.stage, self.playback = stage, playback
        self.chronicle = chronicle
        self.hinting = Hinting(playback, question)

    def key(self, event: pygame.Event) -> None:
        pressed = event.type == pygame.KEYDOWN and event.key == pygame.K_z
        if pressed and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
            self._undo()

    def _undo(self) -> None:
        stage = self.stage
        if stage.dragging:
            return
        if not (refusal := self.playback.undo_refusal):
            self.playback.undo()
            self.chronicle.back = 0
            # What the last frame offered to a click belongs to a question that is gone.
            stage.show(*stage.scenes)
        elif not stage.banner.grave:
            stage.banner.say("Cannot undo", refusal)

    def draw(self, canvas: Canvas, panel: FRect) -> None:
        place = FRect(panel.right - 10 - _WIDE, panel.y - _TALL / 2 - 1, _WIDE, _TALL)
        refusal = self.playback.undo_refusal
        tip = Tip("Undo (Ctrl+Z)", _UNDO, warning=refusal)
        click = None if refusal else self._undo
        Button("undo", "Undo", click, tip=tip, size=13, repeats=True, docked=True).draw(
            canvas, place
        )
        hinting, asked = self.hinting, self.playback.decision
        tip = Tip(
            "Hint (H)", _HINT, warning="" if asked else "There is nothing to choose just now."
        )
        label, click = "…" if hinting.thinking else "Hint", hinting.toggle if asked else None
        button = Button("hint", label, click, tip=tip, size=13, on=hinting.wanted)
        button.keys = (pygame.K_h,)
        button.draw(canvas, place.move(-_WIDE - _GAP, 0))
