"""Finished games on the screen, and the layout test's ways through their stories."""

from pathlib import Path

from game.session.saves import load
from tests.session.story.games import to_the_end, whole_game
from tests.ui.driver import Driver

OLD = Path(__file__).parents[2] / "saves" / "format-1-house-rules.talisman"


def won():
    return Driver.at(whole_game())


def begun_long_ago():
    session = load(OLD).session
    return Driver.at(to_the_end(session, session.round + 2))


TOURS = {
    "story": (
        won,
        ["look", "victory", "story", "by:power", "point:1", "round_on"],
        {"Story", "Replay"},
    ),
    "old_story": (begun_long_ago, ["story"], {"Story"}),
}
