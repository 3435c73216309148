"""Handing a seat to the computer, or taking it back, in mid-game."""

from functools import partial

from pygame import FRect

from game.bots.levels import LEVELS
from game.session.session import PERSON
from game.ui import theme
from game.ui.canvas import Canvas, Spot, Tip, around, take_bottom, take_top
from game.ui.lettering import Face
from game.ui.scene import Scene
from game.ui.stage import Stage
from game.ui.table.retaking import Retaking
from game.ui.widgets.buttons import Button
from game.ui.widgets.pieces import draw_piece, figure_of

_BADGE, _ROW, _GAP = 20, 42, 8
_ABOUT = (
    "The seat keeps all that it has, and can change hands again at any time. "
    "A person who takes it is shown its secrets."
)


def _played_by(player: str) -> str:
    return "A person at this screen" if player == PERSON else f"The computer: {player}"


def draw_player_badge(
    canvas: Canvas, stage: Stage, playback: Retaking, seat: int, panel: FRect
) -> None:
    """On the corner of a seat's panel. It shows who plays the seat, and a click changes that."""
    if playback.finished or playback.view.state.seats[seat].out:
        return
    player = playback.session.players[seat]
    person = player == PERSON
    action = "hand this seat to the computer" if person else "take this seat, or change the level"
    place = around((panel.x + 8, panel.y + 8), _BADGE)
    spot = Spot(
        f"player:{seat}",
        place,
        lambda: stage.push(HandOverScene(stage, playback, seat)),
        Tip(_played_by(player), f"Click to {action}."),
    )
    hovered = canvas.spot(spot)
    ink = theme.GOLD if person else theme.MUTED
    canvas.box(place, theme.HOVERED if hovered else theme.RAISED, ink, 6, 1.2)
    canvas.icon("person" if person else "computer", place.center, _BADGE - 6, ink)


class HandOverScene(Scene):
    """Play stands still beneath it."""

    overlay = True

    def __init__(self, stage: Stage, playback: Retaking, seat: int) -> None:
        super().__init__(stage)
        self.playback, self.seat = playback, seat

    def _hand_to(self, player: str) -> None:
        self.stage.pop()
        self.playback.hand_over(self.seat, player)
        # A curtain that is now due must fall before the table is drawn again.
        self.stage.top.update(0)

    def draw(self, canvas: Canvas) -> None:
        view, now = self.playback.view, self.playback.session.players[self.seat]
        players = [PERSON, *(level for level in LEVELS if level != "random")]
        words = canvas.room_for(_ABOUT, 404, 15)
        canvas.veil()
        panel = around(canvas.rect.center, 460, 224 + words + len(players) * (_ROW + _GAP))
        canvas.panel(panel, theme.GOLD)
        inside = panel.inflate(-56, -40)
        piece = around(take_top(inside, 64, 8).center, 64)
        draw_piece(canvas, self.stage.gallery, self.seat, figure_of(view, self.seat), piece)
        title = f"the {view.title(self.seat)}" if view.figurehead(self.seat) else "this seat"
        heading = take_top(inside, 32, 12)
        canvas.text(f"Who plays {title}?", heading, 22, theme.GOLD, Face.BOLD, "centre")
        for player in players:
            click = partial(self._hand_to, player)
            button = Button(f"hand_to:{player}", _played_by(player), click, on=player == now)
            button.draw(canvas, take_top(inside, _ROW, _GAP))
        Button("close", "Leave it as it is", self.stage.pop).draw(canvas, take_bottom(inside, _ROW))
        canvas.prose(_ABOUT, inside.move(0, 4), 15, theme.MUTED, align="centre")
