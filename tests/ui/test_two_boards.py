"""The City's switch, the tabs, and the view as it follows a piece through the Gate."""

from game.rules.flow import Question
from game.session.settings import Speed
from game.ui.table.motion import Walk
from tests.ui.driver import Driver, city_content
from tests.ui.positions import CITY_LIFE, in_city

AT_THE_GATE = in_city("main/city", top="dice = [3]", begin="start")


def test_two_clicks_start_a_game_with_the_city():
    driver = Driver(content=city_content())
    driver.click("new", "start")
    assert "board:city" in driver.names


def test_switching_the_city_off_takes_back_its_characters():
    driver = Driver(content=city_content())
    driver.click("new", "pick:0", "character:valkyrie", "pick:1", "character:elf", "set:city")
    assert [place.character for place in driver.stage.top.places[:2]] == ["", "elf"]
    assert driver.stage.content.sets == ["base"]
    driver.click("set:city")
    assert driver.stage.content.sets == ["base", "city"]
    assert not driver.shortened


def test_the_gate_can_be_picked_on_either_board(screen):
    for board in ("main", "city"):
        driver = screen(in_city("city/mint_street", top="dice = [3]", begin="start"))
        driver.click("go_on", f"board:{board}", "space:main/city")
        assert driver.playback.view.me.space == "main/city"


def test_pointing_at_a_button_shows_its_board(screen):
    driver = screen(AT_THE_GATE)
    driver.click("go_on")
    for space in ("city/bank", "main/plains_1"):
        assert f"space:{space}" not in driver.names
        driver.hover(f"option:{space}")
        driver.wait(0.01)
        assert driver.spot(f"space:{space}").click
    assert "2 spaces" in driver.spot("board:main").tip.text
    assert "5 spaces" in driver.spot("board:city").tip.text


def test_the_view_follows_a_piece_step_by_step_through_the_gate(screen):
    driver = screen(in_city("city/mint_street", top="dice = [4]", begin="start"), pace=Speed.NORMAL)
    driver.click("go_on")
    driver.press(driver.pixel("board:main"))
    driver.draw()
    driver.press(driver.pixel("space:main/hills_1"))
    driver.until(lambda: isinstance(driver.playback.motion, Walk))
    boards = {}
    while isinstance(walk := driver.playback.motion, Walk):
        boards[walk.step[0]] = driver.table.camera.board
        driver.wait(0.05)
        assert "piece:0" in driver.canvas.anchors
    assert list(boards.values()) == ["city", "city", "main", "main"]


def test_a_tab_shows_its_board_until_a_person_is_next_needed(screen):
    driver = screen(CITY_LIFE)
    driver.click("board:main")
    assert [name for name in driver.names if name.startswith("piece:")] == ["piece:3"]
    driver.click("option:pass")
    assert driver.table.camera.board == "city"


def test_a_seat_with_no_character_puts_a_stowaway_ashore(screen):
    position = in_city("city/wharf", begin="move").replace('player = "normal"', "")
    driver = screen(position)
    driver.session.engine.game.state.seats[1].mortal = None
    driver.click("ready", "option:use:stow_away", "ready")
    assert driver.playback.decision.question is Question.DESTINATION
    assert driver.playback.view.me is None
    driver.click("space:main/chapel")
    assert driver.playback.view.mortal(0).space == "main/chapel"
    assert not driver.shortened
