import csv
import os

import pytest

from game.cli import simulate, spreadsheet
from game.cli.spreadsheet import as_text
from game.session.session import Session
from tests.table import content

SHORT = "simulate --games 1 --seed 5 --seats random,random --sets base --max-rounds 2"


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize(
    "name",
    [
        *("=SUM(A1)", "+1", "-1", "@A1", "\t=1", " =1", "＝1", "=1\n+1", "'twas"),
        *("1/2", "007", "1e5", "$5", "(5)", "12:30", "TRUE", "May 1", "Mar-3", "März 2020"),
    ],
)
def test_a_name_that_a_spreadsheet_would_work_out_is_marked_as_text(name):
    assert as_text(name) == f"'{name}"


@pytest.mark.parametrize("name", ["Elf", "Дракон", "竜", "main/fields_1", 'Bob, "the" Bad', ""])
def test_any_other_is_left_as_it_is(name):
    assert as_text(name) == name


@pytest.mark.parametrize(
    ("name", "cell"), [("=SUM(A1)", "'=SUM(A1)"), ('竜, "Ж"\nof old', '竜, "Ж"\nof old')]
)
def test_the_file_has_the_jsons_figures_under_a_mods_names(talisman, tmp_path, name, cell):
    (mod := tmp_path / "mod" / "characters").mkdir(parents=True)
    (mod.parent / "mod.toml").write_text('name = "Names"')
    tables = (f"[character.{c}]\nname = '''{name}'''\n" for c in content().catalogue.playable)
    (mod / "names.toml").write_text("".join(tables), encoding="utf-8")
    (out := tmp_path / "out.csv").write_text("old")
    report = talisman(f"{SHORT} --json --mod", mod.parent, "--csv", out).json
    rows = rows_of(out)
    assert out.read_bytes().startswith(b"\xef\xbb\xbf")
    assert [(r["id"], r["name"], float(r["high"])) for r in rows if r["table"] == "characters"] == [
        (rate["id"], cell, rate["high"]) for rate in report["win_rates"]["characters"]
    ]
    assert {r["id"]: r["count"] for r in rows if r["table"] == "rounds"}["longest"] == "2"
    assert sorted(path.name for path in tmp_path.glob("*.*")) == ["out.csv"]


@pytest.mark.parametrize(
    ("name", "reason"),
    [("", "it is a folder"), ("none/out.csv", "no such folder"), ("x" * 300, "cannot be written")],
)
def test_a_bad_file_is_refused_before_any_game(talisman, tmp_path, monkeypatch, name, reason):
    monkeypatch.setattr(simulate, "play_trial", lambda *_: pytest.fail("a game was played"))
    assert reason in talisman(f"{SHORT} --csv", tmp_path / name).refusal


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="there are no named pipes")
def test_a_pipe_is_not_replaced(talisman, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    assert "not a file" in talisman(f"{SHORT} --csv", tmp_path / "pipe").refusal


@pytest.mark.parametrize("error", [KeyboardInterrupt, KeyError])
def test_a_run_that_fails_leaves_the_old_file(talisman, tmp_path, monkeypatch, error):
    def fail(session, decision):
        raise error

    monkeypatch.setattr(Session, "computer_choice", fail)
    (out := tmp_path / "out.csv").write_text("old")
    assert talisman(f"{SHORT} --csv", out).status
    assert out.read_text() == "old"


def test_the_results_are_shown_even_if_the_disk_fills(talisman, tmp_path, monkeypatch):
    def full(path, whole):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(spreadsheet, "replace_file", full)
    result = talisman(f"{SHORT} --json --csv", tmp_path / "out.csv")
    assert (result.status, result.json["games"]) == (1, 1)
    assert "out.csv: it cannot be written: No space" in result.err
