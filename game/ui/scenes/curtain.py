"""Hides the table while the screen passes from one person to the next."""

from collections.abc import Callable

from pygame import FRect

from game.ui import art, theme
from game.ui.canvas import Canvas, around, take_top
from game.ui.lettering import Face
from game.ui.scene import Scene
from game.ui.stage import Stage
from game.ui.table.playback import Playback
from game.ui.widgets.buttons import Button
from game.ui.widgets.pieces import draw_piece, figure_of


class CurtainScene(Scene):
    def __init__(
        self, stage: Stage, playback: Playback, menu: Callable[[], None] | None = None
    ) -> None:
        super().__init__(stage)
        assert playback.curtain is not None
        self.playback, self.seat = playback, playback.curtain
        self.menu = menu

    def back(self) -> None:
        """The menu lies over the curtain, which stays down."""
        if self.menu:
            self.menu()

    def draw(self, canvas: Canvas) -> None:
        view = self.playback.view
        name, figure = view.state.seats[self.seat].name, figure_of(view, self.seat)
        canvas.blit(art.landscape(canvas.surface.size), canvas.rect)
        canvas.veil()
        room = around(canvas.rect.center, 760, 400)
        piece = around(take_top(room, 170, 20).center, 170)
        draw_piece(canvas, self.stage.gallery, self.seat, figure, piece)
        # The title face has only capitals, and a name is shown as it was typed.
        canvas.text(
            f"Over to {name}",
            take_top(room, 50, 6).inflate(440, 0),
            42,
            theme.GOLD,
            Face.BOLD,
            "centre",
        )
        turn, why = view.state.turn, "There is something for you to decide."
        if self.playback.people == [self.seat]:
            why = "The screen is now yours alone."
        elif turn.outermost.seat == self.seat and view.state.round:
            why = "It is your turn."
        elif turn.within and turn.seat == self.seat:
            why = f"The {view.title(turn.outermost.seat)} has played a card on you."
        hero = f"You are the {view.title(self.seat)}. " if figure else ""
        secret = "Your hand is" if view.divinity(self.seat) else "Spells are"
        text = f"{hero}{why} {secret} secret, so the others should look away."
        canvas.text(text, take_top(room, 30, 30).inflate(440, 0), 20, align="centre")
        place = around(take_top(room, 52).center, 280, 52)
        Button("ready", "I am ready", self._lift, primary=True, size=21).draw(canvas, place)
        corner = FRect(canvas.rect.right - 86, 6, 78, 30)
        Button("menu", "Menu", self.menu, size=14).draw(canvas, corner)

    def _lift(self) -> None:
        self.playback.lift_curtain()
        self.stage.pop()
