"""Shows each edit to a mod as it is saved, and takes in the mods dropped on the window."""

from collections.abc import Sequence
from pathlib import Path

from game.content.loader import Content, load_content
from game.content.problems import BadFile, Problem
from game.paths import data_root
from game.rules.words import listed
from game.session.lineup import Lineup, in_brief, line_up, wanted_mods, why_left_out
from game.session.mod_shelf import install
from game.session.watch import Watch
from game.ui.modding.adopting import adopt, load_again, tell_left_out
from game.ui.modding.mods import ModsScene
from game.ui.modding.reseating import Reseating
from game.ui.proofing import drawing_problems, pictures_among
from game.ui.scenes.notice import NoticeScene
from game.ui.scenes.table import TableScene
from game.ui.stage import Stage
from game.ui.tutorial.lesson import LessonScene

_MOST_NAMED = 3
_SECONDS_FOR_SHIPPED = 0.35


class Workshop:
    def __init__(self, stage: Stage) -> None:
        self.stage, self._watch, self._reseating = stage, Watch(), Reseating(stage)
        self._edited: dict[Path, None] = {}
        """The files saved since the last version that could be used."""
        self._menus_behind = False
        """While a game is being played, the menus' content waits."""
        self._content = stage.content
        checkout = (data_root() / "pyproject.toml").is_file()
        shipped = [*sorted((data_root() / "assets" / "sets").iterdir()), data_root() / "maps"]
        self._shipped = shipped if checkout else []
        self._slow_watch = Watch(_SECONDS_FOR_SHIPPED)

    @property
    def _mods(self) -> list[Path]:
        stage = self.stage
        played = stage.session.content.mod_folders if stage.session else []
        return [*played, *stage.content.mod_folders, *stage.left_out]

    def update(self, seconds: float) -> None:
        stage = self.stage
        if stage.content is not self._content and self._edited:
            # The player has switched something, and whatever is still broken has been left out.
            self._edited.clear()
            if stage.banner.grave:
                stage.banner.clear()
        saved = self._watch.saved(self._mods, seconds)
        saved += self._slow_watch.saved(self._shipped, seconds)
        if saved or (self._menus_behind and not stage.session):
            self._edited |= dict.fromkeys(saved)
            try:
                if not (saved and self._repaint()):
                    self._reload()
            except BadFile as error:
                self._complain(error.problems)
            else:
                if not saved:  # the menus have only caught up, which is no news
                    stage.banner.clear()
            stage.stir()
        if stage.gallery.easel.faults:
            why = in_brief(stage.gallery.easel.faults.pop().problems, self._mods)
            stage.banner.say("A board cannot be painted", why, grave=True)
            stage.stir()
        self._content = stage.content

    def _repaint(self) -> bool:
        """Gives whether that was enough, as it is when only pictures have been saved."""
        stage, content = self.stage, self.stage.gallery.content
        pictures = pictures_among(content, self._edited)
        if len(pictures) < len(self._edited) or not all(map(Path.is_file, pictures)):
            return False
        self._proofed(content)
        stage.gallery.look_again()
        self._announce(0)
        self._check_again()
        return True

    def _reload(self) -> None:
        stage, table, lost = self.stage, self.stage.scenes[0], 0
        self._menus_behind = bool(stage.session)
        if not isinstance(table, TableScene):
            self._reload_menus()
            if broken := {mod: why for mod, why in stage.left_out.items() if self._touched(mod)}:
                self._edited.clear()
                stage.banner.say("It cannot be used yet", why_left_out(broken))
                return
        elif (
            isinstance(table, LessonScene)
            or table.playback.session.over
            or not self._bears_on(table.playback.session.content)
        ):
            return
        else:
            old = table.playback.session.content
            content = self._proofed(load_content(old.sets, old.mod_folders, old.options))
            if (taken := self._reseating.carry(table, content)) is None:
                stage.banner.clear()
                return
            lost = taken
        self._announce(lost)

    def _touched(self, place: Path) -> bool:
        return any(file.is_relative_to(place) for file in self._edited)

    def _bears_on(self, content: Content) -> bool:
        return any(map(self._touched, [*content.mod_folders, *self._shipped]))

    def _reload_menus(self) -> None:
        stage, old = self.stage, self.stage.content
        wanted = wanted_mods(stage.given_mods)
        # Each one tried again in vain would cost a whole load.
        still = {
            m: why for m, why in stage.left_out.items() if m in wanted and not self._touched(m)
        }
        lineup = line_up(old.sets, [mod for mod in wanted if mod not in still], old.options)
        spoilt = [p for mod, why in lineup.left_out.items() if mod in old.mod_folders for p in why]
        if spoilt:
            raise BadFile(spoilt)
        self._proofed(lineup.content)
        adopt(stage, Lineup(lineup.content, still | lineup.left_out))

    def _proofed(self, content: Content) -> Content:
        if problems := drawing_problems(map(str, pictures_among(content, self._edited)), []):
            raise BadFile(problems)
        return content

    def _announce(self, lost: int) -> None:
        names = [file.name for file in self._edited]
        self._edited.clear()
        if names:
            what = listed(names) if len(names) <= _MOST_NAMED else f"{len(names)} files"
            answers = "answer no longer fits, and is" if lost == 1 else f"{lost} answers are"
            self.stage.banner.say(
                f"Reloaded {what}", f"The last {answers} taken back." * bool(lost)
            )

    def _complain(self, problems: Sequence[Problem]) -> None:
        text = in_brief(problems, self._mods)
        self.stage.banner.say("The last good version stays until this is mended", text, grave=True)
        self._check_again()

    def _check_again(self) -> None:
        for scene in self.stage.scenes:
            if isinstance(scene, ModsScene):
                scene.renew()

    def drop(self, path: Path) -> None:
        stage = self.stage
        try:
            installed = install(path)
        except BadFile as error:
            stage.push(NoticeScene(stage, "That cannot be added as a mod", str(error)))
            return
        if isinstance(stage.top, ModsScene):
            stage.top.select(installed.path)
        if why := load_again(stage):
            tell_left_out(stage, why)
        else:
            later = "This game goes on as it was. New games will use it." * bool(stage.session)
            stage.banner.say("Mod added", f"{installed.notice} {later}".strip())
