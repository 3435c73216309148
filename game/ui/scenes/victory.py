"""The end of the game."""

from collections.abc import Callable

from game.rules.words import counted, listed
from game.ui import art, theme
from game.ui.canvas import Canvas, around, columns, take_top
from game.ui.lettering import Face
from game.ui.stage import Scene, Stage
from game.ui.table.playback import Playback
from game.ui.table.stats import draw_stats
from game.ui.widgets.buttons import Button
from game.ui.widgets.pieces import draw_piece


class VictoryScene(Scene):
    def __init__(self, stage: Stage, playback: Playback, leave: Callable[[], None]) -> None:
        super().__init__(stage)
        self.view, self.leave = playback.view, leave

    def back(self) -> None:
        self.stage.pop()

    def draw(self, canvas: Canvas) -> None:
        view = self.view
        winners = view.state.winners or []
        canvas.blit(art.landscape(canvas.surface.size), canvas.rect)
        panel = around(canvas.rect.center, 620, 520 if winners else 250)
        canvas.box(panel, (20, 14, 24, 225), theme.GOLD, 14, 2)
        inside = panel.inflate(-56, -44)
        names = listed(view.state.seats[seat].name for seat in winners)
        title = f"Victory for {names}" if winners else "Nobody wins"
        heading = take_top(inside, 54, 14)
        write = canvas.text if canvas.fits(title, heading.w, 42, Face.BOLD) else canvas.prose
        write(title, heading, 42, theme.BRIGHT_GOLD, Face.BOLD, "centre")
        rounds = counted(view.state.round, "round")
        text = f"After {rounds}, no Character is left."
        if winners:
            row = around(take_top(inside, 200, 14).center, 210 * len(winners), 200).clip(panel)
            for seat, place in zip(winners, columns(row, len(winners), 0), strict=True):
                character = f"character:{view.state.seats[seat].character}"
                draw_piece(
                    canvas,
                    self.stage.gallery,
                    seat,
                    character,
                    around(place.center, min(200, place.w)),
                )
            hero = view.name(f"character:{view.state.seats[winners[0]].character}")
            mortal = view.mortal(winners[0])
            crowned = mortal and view.space_of(mortal).kind.role == "crown"
            deed = "wears the Crown of Command" if crowned else "has outlasted every rival"
            text = f"After {rounds}, the {hero} {deed}."
            figures = around(take_top(inside, 32, 14).center, 320, 32)
            if mortal:
                draw_stats(canvas, view, mortal, figures, "winner")
        canvas.prose(text, take_top(inside, 60, 18), 21, align="centre")
        look, leave = columns(take_top(inside, 48), 2, 14)
        Button("look", "Look at the table", self.stage.pop, size=18).draw(canvas, look)
        Button("leave", "Back to the title", self.leave, primary=True, size=18).draw(canvas, leave)
