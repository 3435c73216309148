"""A tip that stays, so that its names and terms can be clicked."""

from game.ui.book.linking import linked
from game.ui.canvas import GO_ON, Canvas, Spot, Tip
from game.ui.scene import Scene
from game.ui.stage import Stage
from game.ui.widgets.tips import draw_tip

_FOOT = "Click an underlined word, or elsewhere to close."


class PinnedScene(Scene):
    overlay = True

    def __init__(self, stage: Stage, tip: Tip, spot: Spot) -> None:
        super().__init__(stage)
        self.tip, self.spot = tip, spot

    def draw(self, canvas: Canvas) -> None:
        stage, dock = self.stage, canvas.dock if self.spot.docked else None
        canvas.veil()
        canvas.spot(Spot("outside", canvas.rect, stage.pop, look=stage.pop, keys=GO_ON))
        with linked(canvas, stage):
            rect = draw_tip(canvas, stage.gallery, self.tip, self.spot.rect, dock, _FOOT)
            canvas.spot(Spot("pinned", rect))


def pin(stage: Stage, tip: Tip, spot: Spot) -> None:
    stage.push(PinnedScene(stage, tip, spot))
