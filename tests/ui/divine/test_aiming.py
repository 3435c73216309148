"""Picking or dragging a card onto a Mortal or a space."""

import pygame
import pytest

from game.rules import events as e
from game.rules.divine.events import Smote
from game.rules.divine.terms import DivineQuestion
from game.ui.divine.targets import likely, targets
from tests.ui.divine.positions import MORTALS, guardian, undeclared

GIANT = "hand:giant#1"
WITH_CITY = 'sets = ["base", "city"]\nbegin = "encounter"'


def first(driver, kind):
    return next((event for event in driver.session.journal if isinstance(event, kind)), None)


def tip(driver, name):
    found = driver.spot(name).tip
    return found() if callable(found) else found


@pytest.mark.parametrize("dragged", [False, True])
@pytest.mark.parametrize(
    ("target", "victim"), [("piece:2", 2), ("seat:2", 2), ("space:main/temple", None)]
)
def test_a_mortal_is_played_on_and_their_space_is_placed_on(screen, target, victim, dragged):
    driver = screen(guardian())
    if dragged:
        driver.drag(driver.pixel(GIANT), (700, 400), drop=False)
        end = driver.pixel(target)
        driver.send(pygame.MOUSEMOTION, pos=end)
        driver.send(pygame.MOUSEBUTTONUP, pos=end, button=pygame.BUTTON_LEFT)
        driver.settle()
        assert (driver.stage.pointed, driver.stage.explained) == ("", None)
    else:
        driver.click(GIANT)
        assert tip(driver, target).title.startswith("Play" if victim else "Place")
        driver.click(target)
    assert first(driver, Smote) == Smote(0, "giant#1", "main/temple", victim)


def test_each_mortal_shows_the_likely_result(screen):
    driver = screen(guardian())
    driver.click(GIANT)
    aim = driver.table.question.aim
    # The Troll's Strength is the Giant's, so he loses 15 of the 36 throws.
    assert [likely(aim, target) for target in targets(aim)][1].endswith("42%")
    assert "loses a Life: 42%" in tip(driver, "piece:2").text


@pytest.mark.parametrize("way", ["escape", "click", "back", "drop"])
def test_a_card_is_put_back(screen, way):
    driver = screen(guardian())
    driver.click(GIANT)
    assert driver.spot("space:main/crags").click
    if way == "escape":
        driver.send(pygame.KEYDOWN, key=pygame.K_ESCAPE)
    elif way == "drop":
        driver.drag(driver.pixel(GIANT), driver.pixel("menu"))
    else:
        driver.click(GIANT if way == "click" else "back")
    driver.settle()
    assert driver.scene == "Table"
    assert not driver.spot("space:main/crags").click
    assert not driver.session.answers


def test_a_barred_mortal_says_why_and_does_not_stand_for_their_space(screen):
    driver = screen(guardian('"found_talisman"'))
    driver.click("hand:found_talisman#1")
    assert tip(driver, "piece:1").warning == "No Talisman can be given to a Mortal."
    assert "Outer Region" in tip(driver, "space:main/castle").warning
    driver.click("piece:1", "seat:1")
    assert not driver.session.answers


def test_the_view_turns_to_the_board_of_the_card(screen):
    driver = screen(guardian('"mad_dog", "giant"', before=WITH_CITY))
    driver.click("hand:mad_dog#1")
    assert driver.table.camera.board == "city"
    assert "not on the board" in tip(driver, "seat:1").warning
    driver.click("board:main")
    assert "not drawn on this board" in tip(driver, "space:main/crags").warning
    driver.click("board:city", GIANT)
    assert driver.table.camera.board == "main"
    assert "49 spaces" in tip(driver, "board:main").text


def test_a_card_carried_over_a_tab_turns_the_board(screen):
    driver = screen(guardian(before=WITH_CITY))
    driver.drag(driver.pixel(GIANT), (700, 400), driver.pixel("board:city"), drop=False)
    assert "space:city/armoury" in driver.names


def test_a_guardians_turn_opens_on_its_servants_board(screen):
    away = MORTALS.replace("main/fields_1", "city/armoury")
    assert screen(guardian(before=WITH_CITY, mortals=away)).table.camera.board == "city"


def test_either_of_two_copies_can_be_picked(screen):
    driver = screen(guardian('"found_talisman", "found_talisman"'))
    driver.click("hand:found_talisman#2", "space:main/crags")
    assert first(driver, Smote).space == "main/crags"


def test_a_placed_card_says_who_put_it_there(screen):
    driver = screen(guardian('"wolf", "found_sword"'))
    driver.click("hand:wolf#1", "space:main/crags")
    assert "Put here by the Guardian" in tip(driver, "card:main/crags:wolf#1").text


def test_a_summoning_shows_what_is_left(screen):
    driver = screen(guardian('"demon"'))
    driver.click("hand:demon#1", "option:summon:demon#1")
    assert "4 Power is left" in tip(driver, "seat:0:summoning:demon#1").text


def test_a_spell_is_picked_then_its_vessel_then_its_target(screen):
    driver = screen(guardian('"hex"'))
    driver.click("hand:hex#1")
    assert not driver.spot("space:main/castle").click
    driver.click("piece:1")
    driver.send(pygame.KEYDOWN, key=pygame.K_ESCAPE)
    driver.settle()
    driver.click("seat:2", "space:main/castle")
    assert first(driver, e.SpellCast) == e.SpellCast(2, "hex#1", None, "main/castle", by=0)


def test_a_step_with_one_answer_is_skipped(screen):
    alone = MORTALS.rpartition("[[seats]]")[0] + '[[seats]]\nrole = "destroyer"\nplayer = "normal"'
    driver = screen(guardian('"hex"', mortals=alone))
    driver.click("hand:hex#1", "space:main/crags")
    assert first(driver, e.SpellCast).target == "main/crags"
    driver = screen(guardian('"teleport"'))
    driver.click("hand:teleport#1", "piece:2")
    assert first(driver, e.SpellCast).seat == 2


@pytest.mark.parametrize("armed", [False, True])
def test_the_spells_button_stops_the_game_for_a_divinity(screen, armed):
    driver = screen(guardian('"immobility", "wolf"', 5))
    driver.click(*["spells"] * armed, "option:gather")
    assert (driver.playback.view.state.round == 1) == armed
    if armed:
        driver.choose(next(o for o in driver.playback.decision.options if o.vessel is not None))
        assert first(driver, e.SpellCast).by == 0


def test_a_role_and_a_servant_are_picked_by_their_pictures():
    driver = undeclared()
    driver.click("go_on", "role:become:guardian")
    assert driver.playback.decision.question is DivineQuestion.SERVANT
    driver.click("piece:2")
    assert driver.playback.view.divinity(0).servant == 2
    assert tip(driver, "seat:0:servant").title == "Patron of the Troll"
    assert "Servant of Ann" in tip(driver, "piece:2").text
