"""The end of the game."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.rules.events import Event
from game.rules.view import View
from game.rules.words import counted, listed
from game.ui import art, theme
from game.ui.canvas import Canvas, around, columns, take_bottom, take_left, take_top
from game.ui.endings.deeds import deed_of, spoils
from game.ui.lettering import Face
from game.ui.scene import Scene
from game.ui.stage import Stage
from game.ui.table.playback import Playback
from game.ui.table.stats import draw_stats
from game.ui.widgets.buttons import Button
from game.ui.widgets.pieces import draw_piece

_PORTRAIT, _CELL = 190, 216


def how_it_ended(view: View, journal: Sequence[Event] = ()) -> str:
    winners = view.state.winners or []
    after = f"After {counted(view.state.round, 'round')}"
    hero = next((seat for seat in winners if not view.divinity(seat)), None)
    gods = [seat for seat in winners if view.divinity(seat)]
    if hero is None and gods:
        victors = "Destroyers win together" if gods[1:] else f"{view.title(gods[0])} wins"
        return f"{after}, no Mortal is left, and the {victors}."
    if hero is None:
        return f"{after}, no Character is left."
    text = f"{after}, the {view.title(hero)} {deed_of(view, hero, journal)}."
    if gods:
        text += f" Their {'Patrons share' if gods[1:] else 'Patron shares'} the victory."
    if foiled := view.destroyers():
        text += f" The {'Destroyers are' if foiled[1:] else 'Destroyer is'} foiled."
    return text


def draw_epilogue(
    canvas: Canvas, playback: Playback, rect: FRect, reopen: Callable[[], None]
) -> None:
    """At a finished table, in the place of the panel that asks."""
    canvas.panel(rect, theme.GOLD)
    inside = rect.inflate(-20, -18)
    button = Button("victory", "Back to the victory and the story", reopen, primary=True)
    button.draw(canvas, take_bottom(inside, 36, 6))
    take_top(inside, 6)
    words = how_it_ended(playback.view, playback.session.journal)
    canvas.prose(words, inside, 18, theme.BRIGHT_GOLD, Face.BOLD)


class VictoryScene(Scene):
    def __init__(self, stage: Stage, playback: Playback, leave: Callable[[], None]) -> None:
        super().__init__(stage)
        self.view, self.session, self.leave = playback.view, playback.session, leave
        self.story = how_it_ended(self.view, playback.session.journal)

    def back(self) -> None:
        self.stage.pop()

    def _tell(self) -> None:
        # The replay is a table, and a table imports this scene.
        from game.ui.story.story_scene import StoryScene

        self.stage.push(StoryScene(self.stage, self.session, self.story, self.leave))

    def draw(self, canvas: Canvas) -> None:
        view = self.view
        winners = view.state.winners or []
        canvas.blit(art.landscape(canvas.surface.size), canvas.rect)
        width = min(1220, max(680, _CELL * len(winners) + 56))
        panel = around(canvas.rect.center, width, 590 if winners else 250)
        canvas.box(panel, (20, 14, 24, 225), theme.GOLD, 14, 2)
        inside = panel.inflate(-56, -44)
        heading = take_top(inside, 54, 14)
        names = listed(view.state.seats[seat].name for seat in winners)
        title = f"Victory for {names}" if winners else "Nobody wins"
        if winners[1:] and not canvas.fits(title, heading.w, 42, Face.BOLD):
            title = "A shared victory"
        write = canvas.text if canvas.fits(title, heading.w, 42, Face.BOLD) else canvas.prose
        write(title, heading, 42, theme.BRIGHT_GOLD, Face.BOLD, "centre")
        if winners:
            row = take_top(inside, 300, 10)
            row = around(row.center, min(row.w, _CELL * len(winners)), row.h)
            for seat, cell in zip(winners, columns(row, len(winners), 0), strict=True):
                self._draw_winner(canvas, cell, seat)
        words = take_top(inside, inside.h - 66, 18)
        if picture := spoils(view):
            frame = around(take_left(words, 128, 14).center, 128, 94)
            size = canvas.pixels(frame).size
            canvas.blit(art.masked(self.stage.gallery.picture(picture, size), canvas.px(8)), frame)
            take_top(words, max(0, (words.h - canvas.room_for(self.story, words.w, 21)) / 2))
        canvas.prose(self.story, words, 21, align="left" if picture else "centre")
        look, story, leave = columns(around(inside.center, 624, 48), 3, 12)
        Button("look", "Look at the table", self.stage.pop, size=18).draw(canvas, look)
        Button("story", "Story and replay", self._tell, primary=True, size=18).draw(canvas, story)
        Button("leave", "Back to the title", self.leave, size=18).draw(canvas, leave)

    def _draw_winner(self, canvas: Canvas, cell: FRect, seat: int) -> None:
        view, cell = self.view, cell.inflate(-10, 0)
        portrait = around(take_top(cell, _PORTRAIT, 6).center, min(_PORTRAIT, cell.w))
        draw_piece(canvas, self.stage.gallery, seat, view.figurehead(seat), portrait)
        canvas.text(view.title(seat), take_top(cell, 28), 21, theme.GOLD, Face.BOLD, "centre")
        name = view.state.seats[seat].name
        canvas.prose(name, take_top(cell, 40, 4), 17, theme.SEATS[seat], align="centre")
        if mortal := view.mortal(seat):
            width = cell.w if (view.state.winners or [])[1:] else 320
            figures = around(cell.center, width, min(30, width / 9))
            draw_stats(canvas, view, mortal, figures, "winner")
