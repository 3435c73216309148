"""What cannot be read gives one message that names the file, the place and the remedy."""

import zlib
from base64 import b64encode
from collections.abc import Callable
from pathlib import Path

import pytest

from game.content.problems import BadFile, Problem
from game.content.tiled import read_map
from game.content.tiled.limits import MAX_FILE_BYTES, MAX_LAYER_BYTES, MAX_NESTING

WriteMap = Callable[..., Path]

BOMB = b64encode(zlib.compress(bytes(8 * MAX_LAYER_BYTES))).decode()


def refusal(path: Path) -> Problem:
    with pytest.raises(BadFile) as caught:
        read_map(path)
    [problem] = caught.value.problems
    return problem


def ground(attributes: str, cells: str = "", size: int = 2) -> str:
    head = f'name="ground" width="{size}" height="{size}"'
    return f"<layer {head}><data {attributes}>{cells}</data></layer>"


def spaces(objects: str) -> str:
    return f'<objectgroup name="spaces">{objects}</objectgroup>'


def art(source: str) -> str:
    return f'<imagelayer name="art"><image source="{source}"/></imagelayer>'


@pytest.mark.parametrize(
    ("attributes", "remedy"),
    [
        ({"infinite": 1}, "untick Infinite"),
        ({"orientation": "isometric"}, '"Orthogonal"'),
        ({"orientation": "hexagonal"}, '"Orthogonal"'),
        ({"width": 2000}, "Resize Map"),
        ({"tilewidth": 0}, "tilewidth"),
    ],
)
def test_unsupported_maps(write_map: WriteMap, attributes: dict[str, object], remedy: str) -> None:
    assert remedy in refusal(write_map(**attributes)).message


FAULTS = {
    'layer "ground": the compression "zstd"': ground('encoding="base64" compression="zstd"'),
    'layer "ground": its tile data is': ground('encoding="base64" compression="zlib"', BOMB),
    "its tile data is damaged": ground('encoding="csv"', "1,2,3"),
    'tile 4, for which the tileset "sheet"': ground('encoding="csv"', "1,2,3,5"),
    "too many cells": ground('encoding="csv"', size=5000),
    'layer "spaces", object 1 "inn": x is "nan"': spaces('<object id="1" name="inn" x="nan"/>'),
    "has the same id": spaces('<object id="1"/><object id="1"/>'),
    "its points are damaged": spaces('<object id="1"><polygon points="0,0 1"/></object>'),
    'the template "gone.tx" is missing': spaces('<object id="1" template="gone.tx"/>'),
    'layer "art": the picture "gone.png" is missing': art("gone.png"),
    "is missing; restore it": art("x" * 5000),
    "Blend Mode": '<objectgroup mode="multiply"/>',
    "Fill Mode": '<tileset firstgid="9" fillmode="preserve-aspect-fit"/>',
    'property "n": value is': '<properties><property name="n" type="int" value="x"/></properties>',
    "nested more than": "<group>" * MAX_NESTING + "</group>" * MAX_NESTING,
}


@pytest.mark.parametrize("words", FAULTS)
def test_faults_are_reported_in_their_place(write_map: WriteMap, words: str) -> None:
    path = write_map(FAULTS[words])
    problem = refusal(path)
    assert problem.file == str(path)
    assert words in str(problem)


BROKEN_FILES = {
    "is empty": b"",
    "is damaged": b'<map width="2" hei',
    "is damaged or is not a Tiled": bytes(range(256)),
    "it opens with <html>": b"<html/>",
    "is JSON": b'{"type": "map"}',
    "UTF-8": b'<?xml version="1.0" encoding="runes"?><map/>',
    "entities": b'<!DOCTYPE map [<!ENTITY a "aaaa">]><map name="&a;"/>',
    "uses XML entities": b'<!DOCTYPE map [<!ENTITY a SYSTEM "sheet.png">]><map>&a;</map>',
    "larger than": b" " * (MAX_FILE_BYTES + 1),
}


@pytest.mark.parametrize("name", ["board.tmx", "parts/sheet.tsx"])
@pytest.mark.parametrize("words", BROKEN_FILES)
def test_broken_files(write_map: WriteMap, folder: Path, name: str, words: str) -> None:
    path = write_map()
    (folder / name).write_bytes(BROKEN_FILES[words])
    problem = refusal(path)
    assert Path(problem.file).samefile(folder / name)
    assert words in problem.message


def test_a_map_that_is_not_there(folder: Path) -> None:
    assert refusal(folder / "gone.tmx").message == "does not exist"
    assert refusal(folder).message == "is not a file"


def test_a_class_that_contains_itself(write_map: WriteMap, folder: Path) -> None:
    (folder / "mod.tiled-project").write_text(
        '{"propertyTypes": [{"name": "space", "members": '
        '[{"name": "next", "type": "class", "propertyType": "space"}]}]}'
    )
    assert "contains itself" in refusal(write_map(spaces('<object id="1" type="space"/>'))).message


def test_files_must_lie_under_a_root(write_map: WriteMap, tmp_path: Path) -> None:
    (tmp_path / "beyond.png").write_bytes(b"picture")
    path = write_map(art("../beyond.png"))
    assert "lies outside" in refusal(path).message
    assert read_map(path, [tmp_path]).layers


def test_a_link_does_not_lead_out(write_map: WriteMap, folder: Path, tmp_path: Path) -> None:
    (tmp_path / "beyond.png").write_bytes(b"picture")
    try:
        (folder / "link.png").symlink_to(tmp_path / "beyond.png")
    except OSError:
        pytest.skip("this account may not make links")
    assert "lies outside" in refusal(write_map(art("link.png"))).message
