"""All that is drawn over the still table: the Motion in progress, or a person's recap."""

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.gallery import Gallery
from game.ui.table.brush import Brush, paint
from game.ui.table.motion import Motion, Tumble
from game.ui.table.motions.fights import draw_duel
from game.ui.table.recap import Recap, draw_recap
from game.ui.table.vignette import presence


def draw_motion(
    canvas: Canvas,
    gallery: Gallery,
    motion: Motion | None,
    board: FRect,
    *,
    dice: bool = True,
    recap: Recap | None = None,
) -> None:
    """With `dice` off, the scene beneath shows them itself."""
    if recap:
        draw_recap(canvas, recap, board)
    if not motion:
        return
    if motion.bout:
        draw_duel(Brush(canvas, gallery, board, motion.calm), motion, motion.bout)
        dice = dice and not motion.bout.rolling
    if dice or not isinstance(motion, Tumble):
        # What the table itself takes over at the end must not blink out first.
        arrived = motion.lands == 1 and motion.progress > 0.5
        alpha = presence(motion) if motion.calm and not arrived else 1
        paint(motion, Brush(canvas, gallery, board, motion.calm, alpha))
