"""Settings are remembered, and a file that cannot be used is explained and never lost."""

import json
import shutil
from pathlib import Path

import pytest

from game.session.settings import (
    Settings,
    Speed,
    TextSize,
    load_settings,
    save_settings,
    settings_file,
)

SAMPLE = Path(__file__).parents[1] / "saves" / "settings-1.json"


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setenv("TALISMAN_HOME", str(tmp_path))
    return settings_file()


def test_the_sample_of_format_1_opens_whole(file):
    shutil.copy(SAMPLE, file)
    kept = Settings(Speed.FAST, Speed.INSTANT, 30, True, TextSize.LARGEST, True, True)
    assert load_settings() == (kept, "")


def test_a_first_run_has_the_defaults_and_remembers_a_change(file):
    assert load_settings() == (Settings(), "")
    assert not file.exists()
    assert save_settings(Settings(volume=0, text_size=TextSize.LARGE)) == ""
    assert load_settings() == (Settings(volume=0, text_size=TextSize.LARGE), "")
    assert list(file.parent.iterdir()) == [file]


def test_unknown_keys_are_kept(file):
    file.write_text('\ufeff{"talisman_settings": 1, "hats": [1, "é"]}', encoding="utf-8")
    assert load_settings() == (Settings(), "")
    save_settings(Settings(muted=True))
    assert json.loads(file.read_bytes())["hats"] == [1, "é"]


@pytest.mark.parametrize(
    ("text", "cause", "speed"),
    [
        (b"", "it is empty", "normal"),
        (b'{"talisman_settings": 1, "spe', "truncated", "normal"),
        (b"\xff\xfe\x00", "damaged", "normal"),
        (b"[1]", "Expected `object`", "normal"),
        (b'{"a":' * 50_000, "damaged", "normal"),
        (b'{"speed": "fast"}', "number of its format", "normal"),
        (b'{"talisman_settings": 1, "speed": "fast", "volume": 900}', '"volume" cannot be', "fast"),
        (b'{"talisman_settings": 1, "speed": "warp"}', '"speed" cannot be "warp"', "normal"),
    ],
    ids=range(8),
)
def test_a_damaged_file_is_explained_and_kept(file, text, cause, speed):
    file.write_bytes(text)
    settings, notice = load_settings()
    assert settings == Settings(Speed(speed))
    assert str(file) in notice
    assert cause in notice
    assert save_settings(settings) == ""
    assert [kept.read_bytes() for kept in file.parent.glob("settings-damaged-*")] == [text]
    assert load_settings() == (settings, "")


def test_a_newer_file_is_used_as_far_as_it_can_be_and_never_written(file):
    text = '{"talisman_settings": 2, "muted": true, "volume": {"music": 3}}'
    file.write_text(text)
    settings, notice = load_settings()
    assert settings == Settings(muted=True)
    for message in notice, save_settings(settings):
        assert str(file) in message
        assert "newer release" in message
    assert file.read_text() == text


def test_a_folder_in_its_place_is_named(file):
    file.mkdir()
    for message in load_settings()[1], save_settings(Settings()):
        assert str(file) in message
        assert "not a file" in message


def test_a_failed_write_leaves_the_old_file(file, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    shutil.copy(SAMPLE, file)
    monkeypatch.setattr("os.fsync", full)
    message = save_settings(Settings())
    assert message == f"The settings cannot be saved in {file}: No space left on device."
    assert [left.read_bytes() for left in file.parent.iterdir()] == [SAMPLE.read_bytes()]
