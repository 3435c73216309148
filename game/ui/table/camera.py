"""Which board is on the table, and which part. It follows the game unless told otherwise."""

from collections.abc import Sequence

from pygame import FRect

from game.rules.flow import Option
from game.session.settings import Speed
from game.ui.gallery import Gallery, bounds_of
from game.ui.table.lens import Lens
from game.ui.table.motion import Walk
from game.ui.table.motions.divine import Strike
from game.ui.table.playback import Playback


class Camera:
    def __init__(self, gallery: Gallery, playback: Playback) -> None:
        self.playback = playback
        self.spaces = {board: set(gallery.outlines(board)) for board in gallery.content.boards}
        self.board = next(iter(self.spaces))
        self.lens = Lens()
        self._shares = {board: _shares(gallery, board) for board in self.spaces}
        self._aim: object = None
        self._pinned = False
        self._asked: object = None
        self._lit: list[str] = []
        self._pointed = ""
        self.sought = ""
        """A space to turn to, once."""
        self.follow([], "")

    def pin(self, board: str) -> None:
        """It stays through the computer's turns, until a person is next needed."""
        self.board, self._pinned = board, True

    def unpin(self) -> None:
        self._pinned = False

    def split(self, options: Sequence[Option]) -> bool:
        """Whether no one board shows all of their spaces."""
        spaces = {option.space for option in options if option.space}
        return not any(spaces <= shown for shown in self.spaces.values())

    def only_on(self, space: str) -> str:
        """The board that shows it, unless several do."""
        boards = [board for board, shown in self.spaces.items() if space in shown]
        return boards[0] if len(boards) == 1 else ""

    def follow(self, offered: Sequence[Option], pointed: str) -> bool:
        """`pointed` names the Spot under the mouse. Gives whether the board has changed."""
        playback, before = self.playback, self.board
        asked, lit = playback.decision or playback.pause, [o.space for o in offered if o.space]
        fresh = asked is not None and (asked is not self._asked or lit != self._lit)
        walk = playback.motion if isinstance(playback.motion, Walk) else None
        if fresh or (walk and walk.seat in playback.people):
            self._pinned = False
        if walk and not self._pinned:
            step, within = walk.step
            ends = walk.spaces[step : step + 2]
            if not self._show(*ends):
                self._show(ends[within > 0.5])
        elif isinstance(playback.motion, Strike) and not self._pinned:
            self._show(playback.motion.space)
        elif not self._pinned and (fresh or not lit):
            seat = playback.view.state.turn.seat
            patron = playback.view.divinity(seat) if fresh and asked is not self._asked else None
            if mover := playback.view.mortal(patron.servant if patron else seat):
                self._show(mover.space)
            if lit and not any(self.only_on(space) == self.board for space in lit):
                self._show(max(lit, key=lambda space: bool(self.only_on(space))))
        if pointed != self._pointed:
            for option in offered:
                if option.space and pointed == f"option:{option.key}":
                    self._show(option.space)
        if self.sought:
            self._show(self.sought)
        self._asked, self._lit, self._pointed, self.sought = asked, lit, pointed, ""
        return self.board != before

    def track(self, offered: Sequence[Option], seconds: float) -> bool:
        """Keep the action in sight of a zoomed Lens. Gives whether that has moved."""
        playback, shares, level = self.playback, self._shares[self.board], self.lens.level
        lit = [option.space for option in offered if option.space in shares]
        mover = playback.view.mortal(playback.view.state.turn.seat)
        action = [mover.space] if mover else []
        if isinstance(walk := playback.motion, Walk):
            action = [walk.spaces[walk.step[0] + 1]]
        elif isinstance(playback.motion, Strike):
            action = [playback.motion.space]
        aim = self.board, lit or action, self._asked if lit else None
        areas = [shares[space] for space in lit or action if space in shares]
        if areas and aim != self._aim and (lit or not self._pinned):
            self.lens.bring(areas[0].unionall(areas), whole=bool(lit))
        self._aim = aim
        at_once = playback.settings.reduced_motion or playback.speed is Speed.INSTANT
        return self.lens.glide(seconds, at_once=at_once) or level != self.lens.level

    def _show(self, *spaces: str) -> bool:
        """Turn to a board that has them all, if there is one and this one has not."""
        for board in (self.board, *self.spaces):
            if self.spaces[board].issuperset(spaces):
                self.board = board
                return True
        return False


def _shares(gallery: Gallery, board: str) -> dict[str, FRect]:
    """Where each space lies, in shares of the board's width and height."""
    tiled = gallery.content.boards[board].map
    return {
        space: bounds_of([(x / tiled.width, y / tiled.height) for x, y in outline])
        for space, outline in gallery.outlines(board).items()
    }
