"""Puts the game in progress on edited content, by laying its table afresh."""

from functools import partial

from game.content.loader import Content
from game.rules.words import sentence
from game.session.carrying import CannotCarry, begin_again, carry_over, hand_over
from game.session.session import Session
from game.ui.modding.trial import TrialScene
from game.ui.scene import Scene
from game.ui.scenes.closeup import CloseUpScene
from game.ui.scenes.notice import Answers, NoticeScene
from game.ui.scenes.pause import PauseScene
from game.ui.scenes.rules import RulesScene
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.table import TableScene
from game.ui.scenes.title import sit_down
from game.ui.stage import Stage

_CANNOT = "This game cannot take that edit"


class Reseating:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self._last: tuple[Session, Session, int] | None = None
        """The game before any edit at this point, and after the last, with its count of answers."""

    def carry(self, table: TableScene, content: Content) -> int | None:
        """Gives how many answers were taken back, or None if the player must choose."""
        stage, old = self.stage, table.playback.session
        # Until play goes on, undoing an edit gives back whatever cards and answers it took away.
        untouched = self._last and self._last[1:] == (old, len(old.answers))
        origin = self._last[0] if self._last and untouched else old
        try:
            carried = carry_over(origin, content)
        except CannotCarry as error:
            self._offer_restart(table, content, sentence(str(error)))
            return None
        session, over = carried.session, stage.scenes[1:]
        if isinstance(table, TrialScene):
            stage.show(TrialScene(stage, session, table.source, table.menus))
        else:
            hand_over(table.autosave, old, session)
            sit_down(stage, session, table.autosave.path)
        stage.gallery.look_again()
        self._restore(table, over)
        self._last = origin, session, len(session.answers)
        return carried.lost

    def _restore(self, old: TableScene, over: list[Scene]) -> None:
        """The player is left looking at what they were."""
        stage, table = self.stage, self.stage.top
        assert isinstance(table, TableScene)
        table.update(0)
        if old.camera.board != table.camera.board and old.camera.board in table.camera.spaces:
            table.camera.pin(old.camera.board)
        table.camera.lens = old.camera.lens
        things = stage.gallery.catalogue.things
        for scene in over:
            if isinstance(scene, PauseScene):
                table.back()
            elif isinstance(scene, RulesScene | SettingsScene):
                stage.push(scene)
            elif isinstance(scene, CloseUpScene) and scene.source in things:
                scene.cards = [card for card in scene.cards if card in things]
                stage.push(scene)

    def _offer_restart(self, table: TableScene, content: Content, why: str) -> None:
        stage = self.stage
        if isinstance(stage.top, NoticeScene) and stage.top.title == _CANNOT:
            stage.pop()
        text = f"{why} Restart with the new version, or play on with the old one."
        answers: Answers = {"Restart": partial(self._restart, table, content), "Play on": stage.pop}
        stage.push(NoticeScene(stage, _CANNOT, text, answers))

    def _restart(self, table: TableScene, content: Content) -> None:
        self.stage.gallery.look_again()
        if isinstance(table, TrialScene):
            table.again(content)
            return
        try:
            session = begin_again(table.playback.session, content)
        except ValueError as error:
            self.stage.push(NoticeScene(self.stage, "It cannot restart", sentence(str(error))))
        else:
            sit_down(self.stage, session)
