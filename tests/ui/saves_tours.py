"""The layout test's way through saving and the list of saves."""

from game.session.saves import saves_folder
from game.session.session import PERSON, Place, Session
from tests.ui.driver import Driver, base_content


def _beside_a_newer_save():
    places = [Place(f"Computer {seat}", "normal") for seat in range(2, 7)]
    driver = Driver.at(Session.start(base_content(), [Place("Zoë Åberg", PERSON), *places], 1))
    (saves_folder() / "save-20300101-120000-0123abcd.talisman").write_text('{"talisman_save":9}\n')
    return driver


TOURS = {
    "saves": (
        _beside_a_newer_save,
        [
            *("menu", "save", "accept", "save", "accept", "Keep both", "leave", "load"),
            *("kind:Autosaves", "delete:0", "Keep it", "rename:0", "accept"),
        ],
        {"Naming", "Load"},
    ),
}
