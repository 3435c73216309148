"""The table. It lays out the panels, and pushes the scenes that the game calls for."""

from collections.abc import Callable
from functools import partial

from pygame import Event, FRect

from game.rules.flow import Verb
from game.rules.terms import Source
from game.session.saves import Autosave
from game.session.session import Session
from game.ui import theme
from game.ui.book.linking import prepare_links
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
from game.ui.divine.bonds import draw_bonds
from game.ui.divine.marks import draw_carried, mark_panels
from game.ui.divine.offerings import draw_roles
from game.ui.endings.goal import draw_goal
from game.ui.gallery import Gallery
from game.ui.lettering import Face
from game.ui.scene import Scene
from game.ui.scenes.called_for import called_for
from game.ui.scenes.curtain import CurtainScene
from game.ui.scenes.hand_over import draw_player_badge
from game.ui.scenes.looking import look_at, look_at_seat, look_through
from game.ui.scenes.over_table import OverTable
from game.ui.scenes.pause import PauseScene
from game.ui.scenes.pinned import pin
from game.ui.scenes.rules import BOOK_KEYS, RulesScene
from game.ui.scenes.victory import VictoryScene, draw_epilogue
from game.ui.stage import Stage
from game.ui.still import Still
from game.ui.table.aids import Aids
from game.ui.table.camera import Camera
from game.ui.table.chronicle_panel import ChroniclePanel
from game.ui.table.decks import draw_decks
from game.ui.table.flourishes import draw_motion
from game.ui.table.focus import draw_focus
from game.ui.table.land import Land
from game.ui.table.player import draw_player
from game.ui.table.question import QuestionPanel
from game.ui.table.retaking import Retaking
from game.ui.table.seats import draw_seat, seat_height, stop_button
from game.ui.table.tabs import draw_tabs
from game.ui.tutorial.tipster import Tipster
from game.ui.widgets.buttons import Button

_LEFT, _RIGHT, _BAR, _GAP = 204, 366, 30, 8
_MARGINS = -16, -12


def board_side(canvas: Canvas) -> float:
    room = canvas.rect.inflate(*_MARGINS)
    return min(room.h - _BAR - _GAP - 6, room.w - _LEFT - _RIGHT - 24)


class TableScene(Scene):
    menu_label = "Menu"

    def __init__(
        self,
        stage: Stage,
        session: Session,
        autosave: Autosave,
        leave: Callable[[], None],
        playback: Retaking | None = None,
    ) -> None:
        super().__init__(stage)
        self.pin = pin
        if stage.gallery.content is not session.content:
            stage.gallery = Gallery(session.content, stage.gallery.easel)
        session.record()
        prepare_links(stage)
        self.playback = playback or Retaking(session, stage.settings)
        self.playback.patience = stage.patience
        self.camera = Camera(stage.gallery, self.playback)
        self.question = QuestionPanel(self.playback, self.camera, stage.gallery, leave)
        self.chronicle = ChroniclePanel(stage, self.playback)
        self.aids = Aids(stage, self.playback, self.question, self.chronicle)
        self.tipster = Tipster(stage, self.playback)
        self.autosave, self.leave = autosave, leave
        self._crowned = False
        self._still, self._board = Still(), FRect()
        self._changes = 0
        """Counts every change but those in the course of one Motion."""

    def update(self, seconds: float) -> bool:
        """The fight and the shop lie over a table that plays on, so they call this too."""
        gallery, offered = self.stage.gallery, self.question.offered
        unfolding = gallery.easel.unfolding(gallery.content.boards[self.camera.board].map)
        if unfolding and self.playback.curtain is None:
            return False
        motion = self.playback.motion
        changed = self.playback.update(seconds)
        if self.aids.hinting.update() | self.tipster.update():
            self.stage.stir()
        self.stage.thinking = bool(self.playback.thought) or self.aids.hinting.thinking
        moving = motion is not None and motion is self.playback.motion
        turned = self.camera.follow(offered(), self.stage.pointed)
        if not self.stage.dragging:
            turned |= self.camera.track(offered(), seconds)
        self._changes += turned or (changed and not moving)
        self.stage.speaker.follow(self.playback, self.camera.board)
        wanted = self._wanted()
        if self.stage.top is not self and type(self.stage.top) is not wanted:
            self.stage.pop()
        if self.stage.top is self:
            self._push(wanted)
        return changed or turned

    def _wanted(self) -> type[Scene] | None:
        wanted = called_for(self.playback, self.stage.top)
        return None if wanted is VictoryScene and self._crowned else wanted

    def _push(self, wanted: type[Scene] | None) -> None:
        if wanted is CurtainScene:
            self.stage.push(CurtainScene(self.stage, self.playback, self._open_menu))
        elif wanted is VictoryScene:
            self._crown()
        elif wanted and issubclass(wanted, OverTable):
            self.stage.push(wanted(self.stage, self))

    def hurry(self) -> bool:
        return self.playback.hurry()

    def back(self) -> None:
        if not self.question.back():
            self._open_menu()

    def key(self, event: Event) -> None:
        self.aids.key(event)

    def _open_menu(self) -> None:
        self.stage.push(PauseScene(self.stage, self.playback, self.autosave, self.leave))

    def _open_rules(self) -> None:
        self.stage.push(RulesScene(self.stage, self.playback.view))

    def look(self, source: Source) -> None:
        look_at(self.stage, self.playback.view, source)

    def look_at_seat(self, seat: int) -> None:
        look_at_seat(self.stage, self.playback.view, seat)

    def draw(self, canvas: Canvas) -> None:
        board = self.draw_panels(canvas)
        gallery, playback = self.stage.gallery, self.playback
        draw_motion(canvas, gallery, playback.motion, board, recap=playback.recap)
        draw_carried(canvas, gallery, self.question.aim, self.stage.dragging)

    def annotate(self, canvas: Canvas) -> None:
        if self.stage.top is self:
            self.draw_advice(canvas)

    def draw_advice(self, canvas: Canvas) -> None:
        """Over the table, or over a scene that lies on it."""
        self.aids.hinting.draw(canvas)

    def draw_panels(self, canvas: Canvas, elsewhere: tuple[Verb, ...] = ()) -> FRect:
        """Gives the rectangle of the board."""
        stirs: object = self.stage.stirs
        if self.stage.dragging and self.stage.dragging.name.startswith("hand:"):
            # A carried card is drawn on top, so the table need not follow each move of the mouse.
            stirs = self.question.aim.card, self.camera.board, self.stage.gallery.busy
        showing = self._changes, stirs, self.playback.landed, elsewhere
        self._still.draw(canvas, showing, partial(self._draw_afresh, canvas, elsewhere))
        return self._board.copy()

    def _draw_afresh(self, canvas: Canvas, elsewhere: tuple[Verb, ...]) -> None:
        gallery, playback, aim = self.stage.gallery, self.playback, self.question.aim
        room, side = canvas.rect.inflate(*_MARGINS), board_side(canvas)
        spare = min(room.w - _LEFT - _RIGHT - 24 - side, 260)
        room = around(room.center, _LEFT + _RIGHT + 24 + side + spare, room.h)
        left, right = (
            take_left(room, _LEFT + spare * 0.4, 12),
            take_right(room, _RIGHT + spare * 0.6, 12),
        )
        self._draw_bar(canvas, *(take_top(column, _BAR, _GAP) for column in (left, room, right)))

        self._board = board = around(room.center, side)
        Land(
            canvas,
            gallery,
            playback,
            self.question,
            self.camera.board,
            self.camera.lens,
            lambda: self.stage.mouse,
            self.look,
            self.look_at_seat,
        ).draw(board)
        draw_roles(canvas, gallery, aim, board)
        if self.camera.lens.zoomed:
            whole = Button("whole_board", "Whole board", self.camera.lens.show_all, size=14)
            whole.draw(canvas, FRect(board.right - 116, board.y + 6, 110, 28))
        seats = range(len(playback.view.state.seats))
        panels = [take_top(left, seat_height(playback.view, seat), 5) for seat in seats]
        for seat, place in enumerate(panels):
            draw_seat(canvas, gallery, playback, seat, place, partial(self.look_at_seat, seat))
            draw_player_badge(canvas, self.stage, playback, seat, place)
        draw_bonds(canvas, playback.view, panels)
        mark_panels(canvas, aim, panels)
        self._draw_margin(canvas, left)

        canvas.dock = take_top(right, 250, _GAP + 3)
        draw_focus(canvas, gallery, playback, canvas.dock, self.look, aim)
        place = take_bottom(right, 174, _GAP - 3)
        self._draw_question(canvas, right, elsewhere)
        draw_player(canvas, gallery, aim, place, self.look, carrying=bool(self.stage.dragging))

    def _draw_margin(self, canvas: Canvas, room: FRect) -> None:
        if rest := self.tipster.draw(canvas, room):
            self.chronicle.draw(canvas, rest)

    def _draw_question(self, canvas: Canvas, rect: FRect, elsewhere: tuple[Verb, ...]) -> None:
        if self._crowned:
            draw_epilogue(canvas, self.playback, rect, self._crown)
        else:
            self.question.draw(canvas, rect, elsewhere=elsewhere)
        self.aids.draw(canvas, rect)

    def _crown(self) -> None:
        self._crowned = True
        self.stage.push(VictoryScene(self.stage, self.playback, self.leave))

    def _heading(self) -> str:
        return f"Round {max(1, self.playback.view.state.round)}"

    def _draw_bar(self, canvas: Canvas, left: FRect, middle: FRect, right: FRect) -> None:
        playback, view = self.playback, self.playback.view
        words = self._heading()
        take_left(left, canvas.text(words, left.inflate(-8, 0), 16, theme.GOLD, Face.TITLE) + 10)
        buttons = take_right(right, 246, 10)
        middle = middle.union(right)
        draw_decks(canvas, self.stage.gallery, view, middle, partial(look_through, self.stage))
        draw_tabs(
            canvas,
            self.stage.gallery,
            self.camera,
            self.question.offered(),
            middle,
            counting=bool(self.question.aim.card),
        )
        if self.autosave.failure:
            place = take_right(left, 84)
            tip = Tip("The game is not being saved", self.autosave.failure)
            canvas.spot(Spot("unsaved", place, tip=tip))
            canvas.text("Not saved!", place, 16, theme.BAD, Face.BOLD, "centre")
        else:
            draw_goal(canvas, self.stage.gallery, view, left, self.look)
        spells, rules, menu = columns(buttons, 3, 6)
        if len(playback.people) == 1:
            stop_button(playback, playback.people[0], "spells").draw(canvas, spells)
        Button("rules", "Book", self._open_rules, size=14, keys=BOOK_KEYS).draw(canvas, rules)
        Button("menu", self.menu_label, self._open_menu, size=14).draw(canvas, menu)
