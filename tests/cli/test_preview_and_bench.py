"""`talisman preview` and `talisman bench`, neither of which needs a display."""

import gc

import pygame
import pytest


def colours(path):
    picture = pygame.transform.scale(pygame.image.load(path), (40, 40))
    return {tuple(picture.get_at((x, y))) for x in range(40) for y in range(40)}


def test_every_kind_of_card_is_drawn(talisman, tmp_path):
    names = ["ogre", "wizard", "sheriff", "main/tavern", "deck:adventure"]
    for number, name in enumerate(names):
        assert talisman(f"preview card {name}", out := tmp_path / f"{number}.png").status == 0
        assert pygame.image.load(out).size == (750, 1050)
        assert len(colours(out)) > 50
    assert len({file.read_bytes() for file in tmp_path.glob("*.png")}) == len(names)


def test_a_board_is_drawn(talisman, tmp_path):
    assert talisman("preview board lair", tmp_path / "lair.png").status == 0
    assert len(colours(tmp_path / "lair.png")) > 200


def test_a_mods_card_is_drawn_and_its_broken_picture_named(talisman, tmp_path):
    mod, out = tmp_path / "mod", tmp_path / "imp.png"
    (mod / "cards").mkdir(parents=True)
    (mod / "art").mkdir()
    (mod / "mod.toml").write_text('name = "Imps"\nversion = "1"')
    card = 'name = "Bog Imp"\ntype = "monster"\ndeck = "adventure"\nstrength = 2\nart = "bog.svg"'
    (mod / "cards" / "imp.toml").write_text(f"[card.bog_imp]\n{card}")
    picture = '<svg width="8" height="8"><rect width="8" height="8" fill="#0f0"/></svg>'
    (mod / "art" / "bog.svg").write_text(picture[:30])
    assert "bog.svg" in talisman("preview card bog_imp", out, "--mod", mod).refusal
    assert not out.exists()
    (mod / "art" / "bog.svg").write_text(picture)
    assert talisman("preview card bog_imp", out, "--mod", mod).status == 0
    assert any(green > 250 and not red for red, green, *_ in colours(out))


@pytest.mark.parametrize(
    ("words", "out", "message"),
    [
        ("card ogree", "a.png", 'there is no card "ogree"; did you mean "ogre"?'),
        ("board moon", "a.png", 'there is no board "moon"'),
        ("card ogre", "nowhere/a.png", "a.png: it cannot be written: No such file or directory"),
        ("card ogre", "mod.toml", "its name must end in .png"),
    ],
)
def test_a_bad_preview_is_refused(talisman, tmp_path, words, out, message):
    assert message in talisman(f"preview {words}", tmp_path / out).refusal
    assert not (tmp_path / out).exists()


def test_the_bench_reports_its_figures(talisman, monkeypatch):
    for name, small in ("ROUNDS", 1), ("LATE_ROUND", 3), ("_DECISIONS", 20):
        monkeypatch.setattr(f"game.cli.bench.{name}", small)
    monkeypatch.setattr("game.ui.bench.SIZE", (640, 360))
    monkeypatch.setattr("game.ui.bench._FRAME", 0.4)
    report = talisman("bench --json").json
    gc.unfreeze()
    assert 0 < report["frame_ms_median"] <= report["frame_ms_p99"] <= report["frame_ms_worst"]
    worst = report["frame_ms_worst"] / report["blit_ms"]
    assert report["frame_blits_worst"] == pytest.approx(worst, rel=0.1)
    assert min(report["decisions_per_s"], report["late_to_early"], report["frames"]) > 0
