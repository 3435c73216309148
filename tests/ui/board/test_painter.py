"""The painter shows what Tiled shows, sharp and seamless at any scale."""

import os
import shutil
import struct
import subprocess
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

import pygame
import pytest

from game.content.problems import BadFile
from game.content.tiled import TiledMap, read_map
from game.ui.board.painter import paint_map, paint_steps

MAPS = Path(__file__).parents[3] / "maps"
RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)
QUARTERS = {(0, 0): RED, (8, 0): GREEN, (0, 8): BLUE, (8, 8): WHITE}
# Gids 1 to 4 are the quarters, 5 is the whole PNG and 6 the same as an SVG.
TILESETS = """<tileset firstgid="1" name="sheet" tilewidth="8" tileheight="8" tilecount="4">
  <image source="quarters.png" width="16" height="16"/></tileset>
<tileset firstgid="5" name="whole" tilewidth="16" tileheight="16">
  <tile id="0"><image source="quarters.png" width="16" height="16"/></tile>
  <tile id="1"><image source="quarters.svg" width="16" height="16"/></tile></tileset>"""

# Qt and SDL smooth edges differently. Levels are out of 255, in a pixel's worst channel.
MEAN_TOLERANCE = 2
FAR_OFF, FAR_OFF_SHARE = 48, 0.005

needs_tiled = pytest.mark.skipif(
    not shutil.which("tmxrasterizer") and "CI" not in os.environ, reason="needs tmxrasterizer"
)


@pytest.fixture(autouse=True)
def no_screen(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")


@pytest.fixture
def folder(tmp_path: Path) -> Path:
    picture = pygame.Surface((16, 16))
    shapes = ""
    for (x, y), colour in QUARTERS.items():
        picture.fill(colour, (x, y, 8, 8))
        shapes += f'<rect x="{x}" y="{y}" width="8" height="8" fill="#{bytes(colour).hex()}"/>'
    pygame.image.save(picture, tmp_path / "quarters.png")
    pygame.image.save(picture, tmp_path / "quarters.jpg")
    (tmp_path / "quarters.svg").write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="16" height="16">{shapes}</svg>'
    )
    return tmp_path


@pytest.fixture
def window() -> Iterator[pygame.Window]:
    pygame.display.init()
    opened = pygame.Window(size=(64, 64))
    yield opened
    opened.destroy()


def board(folder: Path, layers: str, cells: int = 2) -> TiledMap:
    grid = f'width="{cells}" height="{cells}" tilewidth="8" tileheight="8"'
    path = folder / "board.tmx"
    path.write_text(f'<map orientation="orthogonal" {grid}>{TILESETS}{layers}</map>')
    return read_map(path)


def tiles(gids: list[int], attributes: str = "") -> str:
    side, cells = round(len(gids) ** 0.5), ",".join(map(str, gids))
    head = f'width="{side}" height="{side}" {attributes}'
    return f'<layer {head}><data encoding="csv">{cells}</data></layer>'


def art(source: str, attributes: str = "") -> str:
    return f'<imagelayer {attributes}><image source="{source}"/></imagelayer>'


def quarters(surface: pygame.Surface) -> list[object]:
    return [surface.get_at((x + 4, y + 4))[:3] for x, y in QUARTERS]


def colours(surface: pygame.Surface) -> set[tuple[int, ...]]:
    return set(struct.iter_unpack("3B", pygame.image.tobytes(surface, "RGB")))


def test_layers_cover_one_another_and_shapes_are_not_drawn(folder: Path) -> None:
    shape = '<objectgroup><object id="1" width="16" height="16"/></objectgroup>'
    tiled = board(folder, tiles([4] * 4) + art("quarters.svg") + tiles([3, 0, 0, 0]) + shape)
    assert quarters(paint_map(tiled, 1)) == [BLUE, GREEN, BLUE, WHITE]


@pytest.mark.parametrize(
    ("attributes", "expected"),
    [
        ('gid="6" y="16"', [RED, GREEN, BLUE, WHITE]),
        (f'gid="{6 + 2**31}" y="16"', [GREEN, RED, WHITE, BLUE]),
        ('gid="6" rotation="90"', [BLUE, RED, WHITE, GREEN]),
    ],
)
def test_tile_objects_flip_and_turn(folder: Path, attributes: str, expected: object) -> None:
    tiled = board(folder, f'<objectgroup><object id="1" {attributes}/></objectgroup>')
    assert quarters(paint_map(tiled, 1)) == expected


@pytest.mark.parametrize("scale", [0.3125, 0.77, 1.0625, 2.9])
def test_there_are_no_seams(folder: Path, scale: float) -> None:
    (folder / "white.svg").write_text(
        '<svg viewBox="0 0 7 5"><rect width="7" height="5" fill="#fff"/></svg>'
    )
    for layer in tiles([4] * 81), art("white.svg", 'repeatx="1" repeaty="1" offsetx="2.5"'):
        painted = paint_map(board(folder, layer, cells=9), scale)
        assert painted.size == (round(72 * scale),) * 2
        assert min(min(colour) for colour in colours(painted)) >= 250


def test_an_svg_is_sharp_when_enlarged(folder: Path) -> None:
    assert colours(paint_map(board(folder, art("quarters.svg")), 10)) == {RED, GREEN, BLUE, WHITE}


def test_a_jpeg_is_read(folder: Path) -> None:
    painted = paint_map(board(folder, art("quarters.jpg")), 1)
    assert painted.get_at((4, 4))[:3] == pytest.approx(RED, abs=40)


def test_the_board_is_opaque_in_a_window(folder: Path, window: pygame.Window) -> None:
    window.get_surface().fill(WHITE)
    window.get_surface().blit(paint_map(board(folder, tiles([1, 0, 0, 0])), 1))
    assert quarters(window.get_surface()) == [RED] + [(0, 0, 0)] * 3


def test_painting_pauses_after_each_picture(folder: Path) -> None:
    assert len(list(paint_steps(board(folder, tiles([1, 2, 3, 4])), 1))) == 4


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("bad.svg", b""),
        ("bad.svg", b'<svg width="8" height="8"><rect wid'),
        ("bad.svg", bytes(range(256))),
        ("bad.svg", b"<html/>"),
        ("bad.svg", b"<svg/>"),
        ("bad.svg", b'<svg width="1e999" height="8"/>'),
        ("bad.svg", b'<!DOCTYPE svg [<!ENTITY a "8">]><svg width="&a;" height="8"/>'),
        ("bad.svg", b'<svg width="8" height="8"><path d="M1 1e999C3 4 9 9 2 5z"/></svg>'),
        ("bad.png", b"nonsense"),
        ("bad.png", b"\x89PNG".ljust(16) + struct.pack(">II", 8, 8)),
        ("bad.png", b"\x89PNG".ljust(16) + struct.pack(">II", 99_999, 99_999)),
        ("bad.jpg", b"\xff\xd8\xff\xe0"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_picture_is_named(folder: Path, name: str, content: bytes) -> None:
    (folder / name).write_bytes(content)
    tiled = board(folder, art(name))
    with pytest.raises(BadFile, match=name):
        paint_map(tiled, 1)


def test_a_sheet_that_has_shrunk_is_named(folder: Path) -> None:
    pygame.image.save(pygame.Surface((16, 8)), folder / "quarters.png")
    with pytest.raises(BadFile, match=r"quarters\.png: is too small to hold tile 3"):
        paint_map(board(folder, tiles([4] * 4)), 1)


def assert_painted_as_by_tiled(tiled: TiledMap) -> None:
    """Writes beside the map, so `tiled` must be a copy."""
    tree = ElementTree.parse(tiled.path)
    for thing in tree.iter("object"):
        if "gid" not in thing.attrib:
            thing.set("visible", "0")  # tmxrasterizer would outline it
    source, output = tiled.path.with_name("shown.tmx"), tiled.path.with_name("shown.png")
    tree.write(source)
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    subprocess.run(["tmxrasterizer", source, output], env=environment, check=True, timeout=60)

    ours = paint_map(tiled, 1)
    theirs = ours.copy()
    theirs.fill(tiled.background[:3])
    theirs.blit(pygame.image.load(output))
    gap = ours.copy()
    gap.blit(theirs, special_flags=pygame.BLEND_RGB_SUB)
    theirs.blit(ours, special_flags=pygame.BLEND_RGB_SUB)
    gap.blit(theirs, special_flags=pygame.BLEND_RGB_ADD)
    channels = pygame.image.tobytes(gap, "RGB")
    levels = list(map(max, channels[0::3], channels[1::3], channels[2::3]))
    assert sum(levels) / len(levels) <= MEAN_TOLERANCE
    assert sum(level > FAR_OFF for level in levels) / len(levels) <= FAR_OFF_SHARE


@needs_tiled
@pytest.mark.parametrize("name", sorted(path.name for path in MAPS.glob("*.tmx")))
def test_each_board_looks_as_it_does_in_tiled(tmp_path: Path, name: str) -> None:
    assert_painted_as_by_tiled(read_map(shutil.copytree(MAPS, tmp_path / "maps") / name))


@needs_tiled
def test_flips_tints_and_offsets_look_as_they_do_in_tiled(folder: Path) -> None:
    gids = [0] * 36
    for flips, cell in enumerate([6, 8, 10, 18, 20, 22, 30, 32]):
        gids[cell] = 5 + flips % 2 + (flips << 29)
    faded = art("quarters.png", 'offsetx="20" offsety="4" opacity="0.5"')
    assert_painted_as_by_tiled(board(folder, tiles(gids, 'tintcolor="#ff8040"') + faded, cells=6))
