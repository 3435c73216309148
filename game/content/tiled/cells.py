"""Decodes the cells of a tile layer."""

import struct
import zlib
from base64 import b64decode

from game.content.tiled.limits import MAX_LAYER_BYTES
from game.content.tiled.model import FLIP_BITS, TILE_BITS
from game.content.tiled.node import Node, quoted

MAX_GID = 2**32 - 1
_USE_CSV = 'in Tiled, set Tile Layer Format to "CSV" in Map > Map Properties'
_DAMAGED = "its tile data is damaged; restore the map, or draw the layer again in Tiled"
_WINDOW_BITS = {"zlib": zlib.MAX_WBITS, "gzip": zlib.MAX_WBITS + 16}


def read_cells(layer: Node, count: int) -> tuple[int, ...]:
    """The gids of the layer's `count` cells, row by row."""
    stored = layer.child("data")
    if stored is None:
        layer.refuse(_DAMAGED)
    try:
        gids = _decode(stored)
    except (ValueError, zlib.error, struct.error):
        layer.refuse(_DAMAGED)
    if len(gids) != count or min(gids) < 0 or max(gids) > MAX_GID:
        layer.refuse(_DAMAGED)
    return tuple(map(square_gid, gids))


def square_gid(gid: int) -> int:
    """`gid` without the bit for turning hexagons, which Tiled leaves behind on a square grid."""
    return gid & (FLIP_BITS | TILE_BITS) if gid & TILE_BITS else 0


def _decode(stored: Node) -> list[int]:
    text = stored.element.text or ""
    encoding = stored.text("encoding")
    if encoding == "csv":
        return [int(cell) for cell in text.split(",")]
    if encoding == "base64":
        packed = _decompress(stored, b64decode("".join(text.split()), validate=True))
        return [gid for (gid,) in struct.iter_unpack("<I", packed)]
    if encoding:
        stored.refuse(f"the encoding {quoted(encoding)} is not supported; {_USE_CSV}")
    return [tile.whole("gid", 0, MAX_GID, 0) for tile in stored.children("tile")]


def _decompress(stored: Node, packed: bytes) -> bytes:
    compression = stored.text("compression")
    if not compression:
        return packed
    if compression not in _WINDOW_BITS:
        stored.refuse(f"the compression {quoted(compression)} is not supported; {_USE_CSV}")
    stream = zlib.decompressobj(_WINDOW_BITS[compression])
    unpacked = stream.decompress(packed, MAX_LAYER_BYTES + 1)
    if not stream.eof:
        stored.refuse(_DAMAGED)
    return unpacked
