"""What is played at the table, through a real mixer with no loudspeaker behind it."""

import os
import shutil
from itertools import pairwise
from types import SimpleNamespace

import pygame
import pytest

from game.paths import data_root
from game.rules import events as e
from game.session.settings import Settings, Speed
from game.ui.sound import device
from game.ui.sound.ambience import FADE_SECONDS
from game.ui.sound.speaker import LINGER_SECONDS, Speaker
from game.ui.sound.voices import MOST_VOICES
from game.ui.table.motion import Motion
from tests.ui.positions import CITY_LIFE

FRAME = 1 / 60
WOLF = """
dice = [3, 6, 1]
top.adventure = ["wolf"]
[[seats]]
character = "warrior"
at = "main/hills_1"
[[seats]]
character = "wizard"
player = "normal"
"""


@pytest.fixture
def played(monkeypatch):
    """Each Sound that has been started, in order."""
    started = []

    class Noted(pygame.mixer.Sound):
        def __init__(self, path):
            super().__init__(path)
            self.take, self.kind = path.stem, path.parent.name
            self.name, self.fading = path.stem.split("-")[0], False

        def play(self, **how):
            started.append(self)
            self.fading = False
            return super().play(**how)

        def fadeout(self, milliseconds):
            self.fading = True
            super().fadeout(milliseconds)

    monkeypatch.setattr(device, "Sound", Noted)
    yield started
    pygame.mixer.quit()


@pytest.fixture
def speaker(played):
    opened = Speaker(Settings())
    opened.open()
    return opened


@pytest.fixture
def playback():
    return SimpleNamespace(shown=[], motion=None, people=[0])


def effects(played):
    return [sound.name for sound in played if sound.kind == "effects"]


def show(speaker, playback, *events, motion=None, board="", seconds=FRAME):
    playback.shown += events
    playback.motion = motion
    for _ in range(round(seconds / FRAME)):
        speaker.follow(playback, board)
        speaker.update(FRAME)


def test_a_turn_is_heard_in_order_and_no_result_early(screen, played):
    driver = screen(WOLF, pace=Speed.NORMAL)
    driver.stage.speaker.open()
    playback = driver.playback
    while "won" not in effects(played):
        assert playback.view.state.turn.seat == 0
        if playback.decision:
            playback.answer(playback.decision.options[0].key)
        elif playback.pause:
            playback.go_on()
        driver.stage.update(FRAME)
        assert "blow" not in effects(played) or playback.bout.outcome is e.Outcome.WON
    expected = "dice step step step deal flip fight dice dice blow won"
    assert effects(played) == expected.split()


def test_an_unopened_speaker_leaves_the_device_alone(screen, played):
    driver = screen(WOLF)
    driver.click("go_on")
    assert (played, pygame.mixer.get_init(), driver.playback.shown) == ([], None, [])


def test_closing_lets_the_device_go(speaker, playback, played):
    speaker.close()
    speaker.click()
    show(speaker, playback, e.Toaded(0), board="main")
    assert (played, pygame.mixer.get_init()) == ([], None)


def test_no_device_is_silence(played, playback, monkeypatch, capfd):
    def complain(*_, **__):
        os.write(2, b"ALSA lib confmisc.c: cannot find card '0'\n")
        raise pygame.error("no such device")

    monkeypatch.setattr(pygame.mixer, "init", complain)
    speaker = Speaker(Settings())
    speaker.open()
    show(speaker, playback, e.Toaded(0), board="main")
    speaker.close()
    os.write(2, b"heard again")
    assert (played, capfd.readouterr().err) == ([], "heard again")


@pytest.mark.parametrize("damage", [None, b"", b"RIFF\0\0\0\0WAVEfmt ", b"\xff\xfb" * 999])
def test_a_missing_or_damaged_file_is_silence(played, playback, tmp_path, capfd, damage):
    folder = shutil.copytree(data_root() / "assets" / "sounds", tmp_path / "sounds")
    speaker = Speaker(Settings())
    speaker.open(folder)
    for path in folder / "effects" / "toad-1.wav", folder / "ambience" / "main.wav":
        path.unlink() if damage is None else path.write_bytes(damage)
    show(speaker, playback, e.Toaded(0), board="main")
    speaker.click()
    assert ([sound.name for sound in played], capfd.readouterr().err) == (["click"], "")


def test_volume_and_mute_reach_what_is_already_sounding(speaker, playback, played):
    show(speaker, playback, board="main", seconds=FADE_SECONDS)
    show(speaker, playback, e.GameEnded((0,)), board="main")
    before = [sound.get_volume() for sound in played]
    speaker.settings.volume = 30
    speaker.update(0)
    assert [sound.name for sound in played] == ["main", "crowning"]
    assert all(0 < s.get_volume() < was / 2 for s, was in zip(played, before, strict=True))
    speaker.settings.muted = True
    speaker.update(0)
    assert [sound.get_volume() for sound in played] == [0, 0]
    speaker.click()
    show(speaker, playback, e.Toaded(0), board="main", seconds=20)
    assert len(played) == 2


def test_a_rush_of_events_is_one_sound_at_a_time(speaker, playback, played):
    rush = e.Rolled(1, (3,)), e.Toaded(1), e.Moved(1, "a", ("b", "c"))
    for _ in range(60):
        show(speaker, playback, *rush)
    assert 0.5 < played[0].get_length() < 1
    assert effects(played) == ["toad", "toad"]
    show(speaker, playback, *rush, e.TurnBegan(0, 2), seconds=3)
    assert effects(played)[2:] == ["your_turn"]


def test_skipping_fades_a_sound_and_drops_the_steps_not_taken(speaker, playback, played):
    show(speaker, playback, e.SpellCast(0, "hex"), motion=Motion(2, lands=0))
    show(speaker, playback, e.Moved(0, "a", tuple("bcdefg")), motion=Motion(2))
    assert played[0].fading
    show(speaker, playback, seconds=3)
    assert effects(played) == ["spell", "step"]


def test_a_result_waits_for_its_moment_and_dies_with_its_game(speaker, playback, played):
    decided = e.FightDecided(0, e.Outcome.WON, (9, 3))
    show(speaker, playback, decided, motion=Motion(1), seconds=5)
    show(speaker, SimpleNamespace(shown=[], people=[0]), seconds=1)
    assert played == []


def test_only_a_few_effects_sound_at_once(speaker, playback, played):
    for event in e.Died(0, "a", True), e.Toaded(0), e.SpellCast(0, "hex"), e.CrownReached(0):
        show(speaker, playback, event, motion=Motion(1, elapsed=1))
    assert len(played) == MOST_VOICES + 1
    assert [sound.name for sound in played if sound.fading] == ["spell"]


def test_a_take_is_never_heard_twice_running(speaker, playback, played):
    for _ in range(20):
        show(speaker, playback, e.Rolled(0, (1,)), seconds=1)
    assert len(played) == 20
    assert all(first.take != second.take for first, second in pairwise(played))


def test_ambience_cross_fades_with_the_board_and_ends_away_from_the_table(screen, played):
    driver = screen(CITY_LIFE)
    speaker = driver.stage.speaker
    speaker.open()
    driver.wait(0)
    driver.wait(FADE_SECONDS)
    driver.table.camera.pin("main")
    driver.wait(0)
    driver.wait(FADE_SECONDS / 2)
    city, main = played
    assert (city.name, main.name) == ("city", "main")
    assert city.get_volume() == main.get_volume() > 0
    driver.wait(FADE_SECONDS)
    assert (city.get_num_channels(), main.get_num_channels()) == (0, 1)
    driver.table.leave()
    driver.wait(LINGER_SECONDS + FADE_SECONDS)
    assert main.get_num_channels() == 0


@pytest.mark.parametrize(("board", "kinds"), [("lair", {"ambience", "lair"}), ("modded", set())])
def test_a_board_has_its_own_calls_or_is_quiet(speaker, playback, played, board, kinds):
    show(speaker, playback, board=board, seconds=30)
    assert {sound.kind for sound in played} == kinds
