"""The game's icon as a PNG, a Windows .ico and a macOS .icns. Both of those are lists of PNGs."""

import os
import struct
from io import BytesIO

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from tools.packing import ROOT

_DRAWING = ROOT / "assets" / "ui" / "icon.svg"
_ICO_SIDES = (16, 24, 32, 48, 64, 128, 256)
_ICNS_SIDES = {
    b"ic11": 32,
    b"ic12": 64,
    b"ic07": 128,
    b"ic08": 256,
    b"ic13": 256,
    b"ic09": 512,
    b"ic14": 512,
    b"ic10": 1024,
}
_ICO_ENTRY = struct.Struct("<BBxxHHII")  # width, height, planes, bits a pixel, length, offset


def png(side: int = 256) -> bytes:
    file = BytesIO()
    pygame.image.save(pygame.image.load_sized_svg(_DRAWING, (side, side)), file, "png")
    return file.getvalue()


def ico() -> bytes:
    pictures = [png(side) for side in _ICO_SIDES]
    head = struct.pack("<xxHH", 1, len(pictures))
    offset = len(head) + _ICO_ENTRY.size * len(pictures)
    for side, picture in zip(_ICO_SIDES, pictures, strict=True):
        head += _ICO_ENTRY.pack(side % 256, side % 256, 1, 32, len(picture), offset)  # 0 is 256
        offset += len(picture)
    return head + b"".join(pictures)


def icns() -> bytes:
    return _block(b"icns", b"".join(_block(kind, png(side)) for kind, side in _ICNS_SIDES.items()))


def _block(kind: bytes, body: bytes) -> bytes:
    return kind + struct.pack(">I", 8 + len(body)) + body
