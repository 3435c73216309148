"""A table for trying one card. It is never saved, and leads back to the card browser."""

import secrets
from functools import partial

from game.content.loader import Content
from game.rules.terms import Source
from game.session.saves import Autosave
from game.session.session import Session
from game.session.trying import CannotTry, trial_of
from game.ui.scene import Scene
from game.ui.scenes.notice import Answers, NoticeScene
from game.ui.scenes.table import TableScene
from game.ui.stage import Stage


class TrialScene(TableScene):
    """Its Autosave is never written. `menus` are the scenes to go back to."""

    def __init__(self, stage: Stage, session: Session, source: Source, menus: list[Scene]) -> None:
        super().__init__(stage, session, Autosave(), self._leave)
        self.source, self.menus = source, menus
        stage.session = session

    def _leave(self) -> None:
        stage = self.stage
        stage.session = None
        stage.show(*self.menus)
        stage.hang(stage.content)
        for scene in self.menus:
            scene.renew()

    def again(self, content: Content) -> None:
        _lay(self.stage, content, self.source, self.menus)

    def _open_menu(self) -> None:
        stage, content = self.stage, self.playback.session.content
        text = "This game is only a trial. It is not saved, and your own game is as you left it."
        answers: Answers = {
            "Back to the cards": self._leave,
            "Try it again": partial(self.again, content),
            "Play on": stage.pop,
        }
        stage.push(NoticeScene(stage, "Trying a card", text, answers))


def try_out(stage: Stage, source: Source) -> None:
    _lay(stage, stage.content, source, list(stage.scenes))


def _lay(stage: Stage, content: Content, source: Source, menus: list[Scene]) -> None:
    seed = secrets.randbelow(10**9) if stage.seed is None else stage.seed
    try:
        session = trial_of(content, source, seed)
    except CannotTry as error:
        stage.push(NoticeScene(stage, "It cannot be tried", str(error)))
        return
    stage.show(TrialScene(stage, session, source, menus))
    if not stage.banner.grave:
        stage.banner.say(f"Trying: {content.catalogue.name(source)}", "Menu leads back.")
