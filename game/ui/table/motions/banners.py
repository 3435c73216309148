"""News that is best told in words."""

from pygame import Vector2

from game.rules import events as e
from game.ui.canvas import around
from game.ui.table import vignette
from game.ui.table.brush import Brush, paint
from game.ui.table.motion import Banner, Cue, Motion, motion_for, spring
from game.ui.table.vignette import draw_vignette, presence
from game.ui.widgets.cards import tile


@motion_for.register
def _news(event: e.SpellsSeen | e.Traded | e.CardsSeen | e.Buried, cue: Cue) -> Motion:
    if isinstance(event, e.CardsSeen | e.Buried):
        return Banner(1.2, cue.told, f"deck:{event.deck}", lands=0.2)
    return Banner(1.8, cue.told, lands=0.2)


@paint.register
def _banner(banner: Banner, brush: Brush) -> None:
    brush.alpha = presence(banner)
    pictured = banner.picture in brush.gallery.catalogue.things
    frame = draw_vignette(brush, vignette.MAGIC, 480, 140 if pictured else 60, banner.words)
    if pictured:
        card = tile(
            brush.canvas, brush.gallery, banner.picture, around((0, 0), 84, 112), named=False
        )
        brush.lay(card, Vector2(frame.center), spring(banner.during(0, 0.25)))
