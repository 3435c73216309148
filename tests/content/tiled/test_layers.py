"""Layers come out flat, decoded and in Tiled's order."""

import gzip
import struct
import zlib
from base64 import b64encode
from collections.abc import Callable
from pathlib import Path

import pytest

from game.content.tiled import read_map
from game.content.tiled.model import Look, ObjectLayer, TileLayer

WriteMap = Callable[..., Path]

GIDS = (4, 0, 2, 0x8000_0001)
PACKED = struct.pack("<4I", *GIDS)


def in_base64(packed: bytes, compression: str = "") -> str:
    text = b64encode(packed).decode()
    return f'<data encoding="base64" compression="{compression}">\n {text}\n</data>'


@pytest.mark.parametrize(
    "stored",
    [
        '<data encoding="csv">\n4,0,\n2,2147483649\n</data>',
        '<data><tile gid="4"/><tile/><tile gid="2"/><tile gid="2147483649"/></data>',
        in_base64(PACKED),
        in_base64(zlib.compress(PACKED), "zlib"),
        in_base64(gzip.compress(PACKED), "gzip"),
    ],
    ids=["csv", "xml", "base64", "zlib", "gzip"],
)
def test_every_encoding_gives_the_same_cells(write_map: WriteMap, stored: str) -> None:
    tiled = read_map(write_map(f'<layer name="ground" width="2" height="2">{stored}</layer>'))
    assert (tiled.width, tiled.height) == (32, 32)
    assert tiled.layers == (TileLayer("ground", Look(), 2, GIDS),)


def test_groups_pass_their_look_to_their_layers_and_keep_the_order(write_map: WriteMap) -> None:
    path = write_map(
        """<objectgroup name="back"/>
        <group offsetx="8" opacity="0.5" tintcolor="#ff00ff">
          <imagelayer name="art" offsetx="0.5" opacity="0.5">
            <image source="sheet.png"/>
          </imagelayer>
          <imagelayer name="hidden" visible="0"><image source="sheet.png"/></imagelayer>
          <imagelayer name="no picture"/>
        </group>
        <objectgroup name="front"/>"""
    )
    layers = read_map(path).layers
    assert [layer.name for layer in layers] == ["back", "art", "front"]
    assert layers[1].look == Look((8.5, 0), (1, 0, 1, 0.25))


@pytest.mark.parametrize(("order", "gids"), [("topdown", [2, 1]), ("index", [1, 2])])
def test_tile_objects_follow_the_draw_order(
    write_map: WriteMap, order: str, gids: list[int]
) -> None:
    path = write_map(
        f'<objectgroup draworder="{order}"><object id="1" gid="1" y="20"/>'
        '<object id="2" gid="2" y="10"/><object id="3" gid="3" visible="0"/></objectgroup>'
    )
    [layer] = read_map(path).layers
    assert isinstance(layer, ObjectLayer)
    assert [tile.gid for tile in layer.tiles] == gids
