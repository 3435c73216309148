"""Nothing that a player does can derail a chapter, and a chapter touches nothing of theirs."""

import random

import pygame
import pytest

from game.content.loader import load_content
from game.content.tutorial import chapters
from game.session.settings import Speed
from game.ui.canvas import GO_ON
from game.ui.tutorial.coached import NOT_THAT, READ_FIRST
from tests.ui import positions
from tests.ui.driver import LARGE, Driver
from tests.ui.tutorial.pupil import Pupil

_EXITS = ("coach:", "menu", "rules", "link:")


@pytest.mark.parametrize("chapter", ["gear", "city", "divine"])
def test_a_chapter_can_be_finished_after_stray_clicks_at_every_step(chapter):
    pupil, luck, strayed = Pupil.of(chapter), random.Random(1), set()
    for _ in range(90):
        if pupil.at_the_end:
            break
        if id(pupil.step) not in strayed:
            strayed.add(id(pupil.step))
            for _ in range(2):
                live = [s.name for s in pupil.canvas.spots if s.click and pupil.pixel(s.name)]
                pupil.click(luck.choice([name for name in live if not name.startswith(_EXITS)]))
                if pupil.stage.top.overlay:
                    pupil.send(pygame.KEYDOWN, key=pygame.K_ESCAPE)
                    pupil.settle()
        if not pupil.at_the_end:
            pupil.obey()
    assert pupil.stage.settings.chapters_done == (chapter,)


def test_a_click_out_of_turn_is_answered_and_changes_nothing():
    pupil = Pupil.of("first_steps")
    pupil.click("go_on")
    assert (pupil.playback.aside, pupil.table.lesson.at) == (READ_FIRST, 0)
    pupil.go_to("A Sword!")
    answers = list(pupil.session.answers)
    pupil.click("option:pass")
    assert pupil.playback.aside == NOT_THAT
    pupil.click("hint")
    assert "Hint" in pupil.playback.aside
    pupil.click("player:1")
    assert pupil.scene == "Lesson"
    assert pupil.session.answers == answers


def test_undo_takes_the_coach_back_too():
    pupil = Pupil.of("gear")
    pupil.go_to("Your Objects lie here")
    pupil.click("undo")
    assert "buy the Armour" in pupil.table.coach.said
    pupil.click("undo")
    assert "Blacksmith sells" in pupil.table.coach.said
    pupil.go_to("but no Life")


def test_space_reads_on_and_then_rolls():
    pupil = Pupil.of("first_steps")
    for _ in range(4):
        pupil.send(pygame.KEYDOWN, key=pygame.K_SPACE)
        pupil.settle()
    assert pupil.step.say.startswith("A 1.")


def test_the_coach_waits_for_the_animations_and_survives_a_resize():
    pupil = Pupil.of("first_steps")
    pupil.go_to("Click Roll the die")
    pupil.stage.settings.speed = Speed.NORMAL
    pupil.press(pupil.pixel("go_on"))
    pupil.wait(0.05)
    assert "Click Roll the die" in pupil.table.coach.said
    assert not pupil.table.ways
    pupil.surface = pygame.Surface(LARGE, 0, 32)
    pupil.draw()
    pupil.settle()
    pupil.obey()
    assert pupil.table.coach.said.startswith("A Sword!")


def test_a_name_opens_the_book_and_escape_comes_back():
    pupil = Pupil.of("first_steps")
    pupil.click("link:character:elf")
    assert pupil.stage.top.page.name == "Elf"
    for scene in ("Lesson", "Notice", "Lesson"):
        pupil.send(pygame.KEYDOWN, key=pygame.K_ESCAPE)
        pupil.settle()
        assert pupil.scene == scene
    assert pupil.table.lesson.at == 0


def test_chapters_can_be_restarted_skipped_left_and_followed():
    pupil = Pupil.of("first_steps")
    pupil.click("coach:next", "menu", "Restart")
    assert pupil.table.lesson.at == 0
    list(pupil.follow())
    pupil.click("coach:again")
    assert pupil.step is chapters()[0].part[0].step[0]
    list(pupil.follow())
    pupil.click("coach:next")
    assert pupil.table.lesson.chapter is chapters()[1]
    pupil.click("coach:skip")
    assert pupil.table.lesson.chapter is chapters()[2]
    pupil.click("coach:leave")
    assert pupil.stage.settings.chapters_done == ("first_steps",)
    assert pupil.spot("begin:gear").keys == GO_ON
    pupil.click("back")
    assert pupil.spot("new").keys == GO_ON


def test_a_first_launch_leads_to_the_tutorial():
    assert Driver().spot("learn").keys == GO_ON


def test_it_leaves_the_saves_and_continue_alone(screen, home):
    screen(positions.AT_A_MOVE)
    saves = {file: file.read_bytes() for file in (home / "saves").iterdir()}
    pupil = Pupil.of("crown")
    pupil.go_to("You are over")
    pupil.click("coach:leave", "back")
    assert {file: file.read_bytes() for file in (home / "saves").iterdir()} == saves
    assert pupil.stage.top.save in saves


def test_mods_sets_and_house_rules_do_not_reach_it(tmp_path):
    mod = tmp_path / "mod"
    (mod / "cards").mkdir(parents=True)
    (mod / "mod.toml").write_text('name = "Bears"\nversion = "1"\n')
    (mod / "cards" / "cards.toml").write_text(
        "[card.bear]\nstrength = 12\n[card.psionic_blast]\nremove = true\n"
    )
    content = load_content(["base"], [mod], ["trophy_price=5"])
    pupil = Pupil.at_the_list(content=content)
    pupil.click("begin:first_steps")
    pupil.go_to("9 against 5")
    assert pupil.session.content.options == ()
    assert pupil.playback.view.me.trophies == ["bear#1"]
    pupil.click("coach:leave", "play")
    assert pupil.stage.gallery.content is content
