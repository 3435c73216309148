"""The first scene, and the way from it to a table."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from game.content.problems import BadFile
from game.session.saves import Autosave, is_autosave, latest_save, load, summary
from game.session.session import Session
from game.ui import theme
from game.ui.canvas import Canvas, Tip, columns, take_top
from game.ui.modding.browser import BrowserScene
from game.ui.modding.mods import ModsScene
from game.ui.opening import draw_frontispiece
from game.ui.saves.load import LoadScene
from game.ui.scene import Scene
from game.ui.scenes.notice import NoticeScene
from game.ui.scenes.rules import RulesScene
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.setup import SetupScene
from game.ui.scenes.table import TableScene
from game.ui.stage import Stage
from game.ui.tutorial.chapters import ChaptersScene, draw_welcome
from game.ui.widgets.buttons import Button

_CREDIT = "An unofficial fan project with its own text and art. Talisman is by Robert Harris."


def sit_down(stage: Stage, session: Session, save: Path | None = None, notice: str = "") -> None:
    autosave = Autosave(save)
    # A game that is opened already finished is only looked back on, so no file is touched.
    session.on_decision = None if session.over else autosave.write
    if save is None and not session.over:
        # Otherwise, until its first Decision, Continue would go back to the game before this one.
        autosave.write(session)
    stage.session = session
    stage.show(TableScene(stage, session, autosave, lambda: stage.show(TitleScene(stage))))
    if notice:
        stage.push(NoticeScene(stage, "About this save", notice))


class TitleScene(Scene):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        stage.session = None
        stage.hang(stage.content)
        self.save = latest_save()
        self.summary = summary(self.save) if self.save else ""

    def _list_saves(self) -> None:
        stage = self.stage
        # A fresh title, since the save that Continue would open may be gone by then.
        stage.push(LoadScene(stage, self._continue, lambda: stage.show(TitleScene(stage))))

    def _continue(self, save: Path) -> None:
        try:
            loaded = load(save, self.stage.given_mods, self.stage.content)
        except BadFile as error:
            self.stage.push(NoticeScene(self.stage, "This save cannot be opened", str(error)))
        else:
            sit_down(self.stage, loaded.session, save if is_autosave(save) else None, loaded.notice)
            self.stage.gallery.look_again()

    def _set_up(self) -> SetupScene:
        return SetupScene(self.stage, partial(sit_down, self.stage))

    def _learn(self) -> None:
        stage = self.stage
        stage.push(ChaptersScene(stage, partial(TitleScene, stage), self._set_up))

    def _draw_beginnings(self, canvas: Canvas, row: FRect) -> None:
        stage, settings = self.stage, self.stage.settings
        newcomer = not (self.save or settings.chapters_done or settings.tips_seen)
        left, right = columns(row, 2, 10)
        Button(
            "new", "New game", lambda: stage.push(self._set_up()), primary=not newcomer, size=22
        ).draw(canvas, left)
        Button("learn", "Learn to play", self._learn, primary=newcomer, size=22).draw(canvas, right)
        if newcomer:
            draw_welcome(canvas, right)

    def draw(self, canvas: Canvas) -> None:
        stage, whole = self.stage, canvas.rect
        draw_frontispiece(canvas)
        menu = FRect(whole.centerx - 190, whole.centery + 70, 380, 260)
        self._draw_beginnings(canvas, take_top(menu, 52, 10))
        resume = partial(self._continue, self.save) if self.save else None
        about = self.summary if self.save else "There is no unfinished game."
        tip = Tip("Continue", about) if about else None
        left, right = columns(take_top(menu, 46, 10), 2, 10)
        Button("continue", "Continue", resume, tip=tip, size=19).draw(canvas, left)
        Button("load", "Load", self._list_saves, size=19).draw(canvas, right)
        rows: list[dict[str, tuple[str, Callable[[], object]]]] = [
            {
                "rules": ("How to play", lambda: stage.push(RulesScene(stage))),
                "cards": ("Cards", lambda: stage.push(BrowserScene(stage))),
                "mods": ("Mods", lambda: stage.push(ModsScene(stage))),
            },
            {
                "settings": ("Settings", lambda: stage.push(SettingsScene(stage))),
                "quit": ("Quit", stage.quit),
            },
        ]
        for row in rows:
            cells = columns(take_top(menu, 46, 10), len(row), 10)
            for (name, (label, click)), cell in zip(row.items(), cells, strict=True):
                Button(name, label, click, size=19).draw(canvas, cell)
        foot = FRect(0, whole.bottom - 34, whole.w, 24)
        wide = canvas.measure(_CREDIT, canvas.grown(14)) + 24
        canvas.box(foot.inflate(wide - foot.w, 0), theme.NIGHT, radius=12)
        canvas.text(_CREDIT, foot, 14, theme.MUTED, align="centre")
