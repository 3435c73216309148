"""Gives the menus new content, after a set or a mod has been switched."""

from collections.abc import Sequence

from game.content.problems import BadFile
from game.session.lineup import Lineup, line_up, wanted_mods, why_left_out
from game.ui.scenes.notice import NoticeScene
from game.ui.stage import Stage


def adopt(stage: Stage, lineup: Lineup) -> None:
    stage.content, stage.left_out = lineup.content, lineup.left_out
    if not stage.session:
        stage.hang(stage.content)
        stage.gallery.look_again()
        for scene in stage.scenes:
            scene.renew()


def load_again(
    stage: Stage, sets: Sequence[str] | None = None, options: Sequence[str] | None = None
) -> str:
    """By default with the same sets and house rules. Gives why mods are newly left out."""
    before, content = stage.left_out, stage.content
    options = content.options if options is None else options
    try:
        adopt(stage, line_up(sets or content.sets, wanted_mods(stage.given_mods), options))
    except BadFile as error:
        stage.push(NoticeScene(stage, "It cannot be switched", str(error)))
    return why_left_out({mod: why for mod, why in stage.left_out.items() if mod not in before})


def tell_left_out(stage: Stage, why: str) -> None:
    if why:
        stage.push(NoticeScene(stage, "Not every mod can be used", why))
