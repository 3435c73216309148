"""Seats that change hands in mid-game."""

from threading import Event

from game.bots.levels import LEVELS
from game.rules.terms import HIDDEN
from game.session.saves import load
from game.session.session import PERSON, Place, Session
from game.session.settings import Speed
from tests.ui import positions as at
from tests.ui.divine import positions as gods
from tests.ui.driver import Driver, base_content


def hand(driver, seat, player):
    """Nothing is played after it."""
    for name in (f"player:{seat}", f"hand_to:{player}"):
        driver.stage.controls.pointer.wait(1)
        driver.press(driver.pixel(name))
        driver.draw()


def told(driver):
    return [str(line) for line in driver.playback.chronicle.lines]


def dealt(*players):
    characters = ("wizard", "prophetess", "troll")
    places = [Place(f"P{n}", player, characters[n]) for n, player in enumerate(players)]
    return Driver.at(Session.start(base_content(), places, 1))


def test_every_level_but_random_is_offered(screen):
    driver = screen(at.AT_A_MOVE)
    driver.click("player:1")
    offered = {name.removeprefix("hand_to:") for name in driver.names if "hand_to" in name}
    assert offered == {PERSON, *LEVELS} - {"random"}


def test_the_computer_answers_the_open_question_and_gives_the_seat_back(screen):
    driver = screen(at.SHOP, pace=Speed.NORMAL)
    hand(driver, 0, "normal")
    assert load(driver.table.autosave.path).session.players == ["normal", "normal"]
    driver.until(lambda: driver.session.round == 3)
    assert driver.scene == "Table"
    hand(driver, 0, PERSON)
    assert driver.scene == "Curtain"
    assert load(driver.table.autosave.path).session.players == [PERSON, "normal"]
    driver.click("ready")
    assert (driver.playback.decision or driver.playback.pause).seat == 0


def test_taking_a_second_seat_strikes_the_first_ones_spells_from_the_chronicle():
    driver = dealt(PERSON, "normal", "normal")
    spell = driver.playback.view.name(driver.playback.view.me.spells[0])
    assert any(spell in line for line in told(driver) if "Wizard gains" in line)
    hand(driver, 2, PERSON)
    assert not any(spell in line for line in told(driver) if "Wizard gains" in line)
    assert driver.playback.viewer == 0
    while driver.playback.curtain != 2:
        driver.play_on()
    driver.click("ready")
    assert set(driver.playback.view.mortal(0).spells) == {HIDDEN}


def test_the_one_who_leaves_does_not_see_the_hand_of_the_one_who_stays(screen):
    driver = screen(at.TWO_PEOPLE)
    driver.click("ready")
    hand(driver, 0, "normal")
    assert (driver.scene, driver.playback.curtain) == ("Curtain", 1)
    assert [m.spells for m in driver.playback.view.mortals()] == [[HIDDEN], [HIDDEN]]
    driver.click("ready")
    assert driver.playback.view.me.seat == 1
    assert driver.playback.view.mortal(0).spells == [HIDDEN]


def test_a_held_event_is_told_once(screen):
    driver = screen(gods.guardian('"dragon"', power=0))
    assert driver.playback.pause.formality
    hand(driver, 1, PERSON)
    driver.click("go_on")
    assert sum("Power" in line for line in told(driver)) == 1


def test_a_thought_is_awaited_and_dropped_when_its_seat_is_taken(screen, monkeypatch):
    driver, go = screen(at.in_city("main/plains_1", 'objects = ["sword"]', begin="end")), Event()

    def slowly(decision, *_):
        go.wait(10)
        return decision.options[0]

    monkeypatch.setitem(LEVELS, "normal", slowly)
    driver.playback.patience = 0
    driver.press(driver.pixel("option:pass"))
    driver.until(lambda: driver.playback.thought)
    (decision, choice), answers = driver.playback.thought, list(driver.session.answers)
    hand(driver, 1, PERSON)
    driver.wait(0.1)
    assert not driver.playback.waiting
    go.set()
    choice.result()
    driver.until(lambda: driver.scene == "Curtain")
    driver.click("ready")
    assert (driver.playback.decision, driver.session.answers) == (decision, answers)
