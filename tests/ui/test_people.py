"""Who is at the screen: the curtain, secrets, quiet windows and giving up."""

import pygame

from game.rules.terms import HIDDEN
from game.session.session import PERSON, Place, Session
from game.ui import lettering
from tests.ui.driver import Driver, base_content
from tests.ui.positions import AT_A_MOVE, RIVAL, TWO_PEOPLE

HOLDING_HEX = f"""
dice = [1, 1, 1, 1, 1, 1, 1, 1]
top.adventure = ["bag_of_gold", "bag_of_gold", "bag_of_gold", "bag_of_gold"]
[[seats]]
character = "monk"
at = "main/plains_1"
spells = ["hex"]
{RIVAL}"""


def pass_or_play(driver):
    """Does as little as it can, so that no test hangs on a computer player's taste."""
    if "option:pass" in driver.names:
        driver.click("option:pass")
    elif decision := driver.playback.decision:
        driver.choose(next(option for option in decision.options if not option.free))
    else:
        driver.play_on()


def on_screen(driver, monkeypatch):
    """All the words of a frame, and of every tip that it offers."""
    words, render = [], lettering.render
    with monkeypatch.context() as patch:
        patch.setattr(lettering, "render", lambda *given: words.append(given[0]) or render(*given))
        driver.draw()
    for tip in filter(None, (spot.tip for spot in driver.canvas.spots)):
        words.append(repr(tip() if callable(tip) else tip))
    return " ".join(words)


def test_one_person_never_meets_the_curtain(screen):
    driver = screen(AT_A_MOVE)
    while driver.session.round < 4:
        assert driver.scene != "Curtain"
        driver.play_on()


def test_two_people_see_only_their_own_spells(screen, monkeypatch):
    driver, spells = screen(TWO_PEOPLE), ("Preservation", "Mesmerism")
    curtains, seen = [], set()
    while len(curtains) < 4:
        words, playback = on_screen(driver, monkeypatch), driver.playback
        shown = {seat for seat, spell in enumerate(spells) if spell in words}
        if driver.scene == "Curtain":
            curtains.append(playback.curtain)
            assert driver.names == ["ready", "menu"]
            assert not shown
        else:
            assert shown <= {(playback.decision or playback.pause).seat}
        seen |= shown
        pass_or_play(driver)
    assert curtains == [0, 1, 0, 1]
    assert seen == {0, 1}


def test_a_defenders_spells_are_gone_when_the_attacker_ends_the_turn(screen):
    together = TWO_PEOPLE.replace("plains_4", "plains_1").replace("dice = [1, 1", "dice = [1, 6")
    driver = screen(f'begin = "encounter"{together}gained_strength = 9')
    driver.click("ready")
    driver.click(next(name for name in driver.names if name.startswith("option:attack")))
    playback = driver.playback
    while playback.viewer != 1:
        pass_or_play(driver)
    while playback.curtain is not None or (playback.decision or playback.pause).seat == 1:
        pass_or_play(driver)
    assert playback.view.state.turn.seat == 0
    assert playback.view.mortal(1).spells == [HIDDEN]


def test_spells_that_are_dealt_stay_out_of_the_chronicle_and_the_close_up():
    places = [Place("Ann", PERSON, "wizard"), Place("Bo", PERSON, "prophetess")]
    driver = Driver.at(Session.start(base_content(), places, 1))
    driver.click("ready")
    told = " ".join(map(str, driver.playback.chronicle.lines))
    for seat in (0, 1):
        view = driver.session.view(seat)
        assert view.me.spells
        assert not any(view.name(spell) in told for spell in view.me.spells)
    driver.click(f"seat:{1 - driver.playback.viewer}")
    assert set(driver.stage.top.cards) == {HIDDEN}


def test_quiet_windows_pass_by_themselves(screen):
    driver = screen(HOLDING_HEX)
    while driver.session.round < 3:
        assert not (driver.playback.decision and driver.playback.decision.quiet)
        pass_or_play(driver)


def test_the_spells_button_stops_at_one_quiet_window(screen, monkeypatch):
    driver = screen(HOLDING_HEX)
    driver.click("spells")
    while not (driver.playback.decision and driver.playback.decision.quiet):
        assert driver.session.round == 1
        pass_or_play(driver)
    assert "need not" in on_screen(driver, monkeypatch)
    driver.click("option:pass")
    assert not driver.playback.stops
    assert not driver.playback.decision.quiet


def test_a_new_player_is_told_their_character(screen, monkeypatch):
    assert "You are the Warrior" in on_screen(screen(AT_A_MOVE), monkeypatch)


def test_giving_up_asks_first_and_then_needs_no_other_click(screen):
    driver = screen(AT_A_MOVE)
    driver.click("menu", "resign", "Play on")
    assert not driver.playback.resigning
    driver.click("resign", "Give up")
    assert driver.scene == "Victory"
    assert driver.playback.view.state.winners == [1]


def test_escape_opens_the_menu_over_the_curtain_and_shows_no_hand(screen, monkeypatch):
    driver = screen(HOLDING_HEX.replace('player = "normal"', 'player = "person"'))
    assert driver.scene == "Curtain"
    driver.send(pygame.KEYDOWN, key=pygame.K_ESCAPE)
    driver.settle()
    words = on_screen(driver, monkeypatch)
    assert (driver.scene, "Hex" in words, "Chronicle" in words) == ("Pause", False, False)
    assert not driver.spot("resign").click
    driver.click("resume", "menu", "resume")
    assert (driver.scene, driver.playback.viewer) == ("Curtain", None)
    driver.click("ready")
    assert "Hex" in on_screen(driver, monkeypatch)
