"""Small maps for the reader's tests."""

from collections.abc import Callable
from pathlib import Path

import pytest

_GRID = {"orientation": "orthogonal", "width": 2, "height": 2, "tilewidth": 16, "tileheight": 16}
_SHEET = """<tileset name="sheet" tilewidth="16" tileheight="16" tilecount="4" columns="2">
  <image source="../sheet.png" width="32" height="32"/>
  <tile id="1" type="space">
    <properties><property name="toll" type="int" value="2"/></properties>
  </tile>
</tileset>"""


@pytest.fixture
def folder(tmp_path: Path) -> Path:
    """A map folder that holds a tileset of four tiles."""
    maps = tmp_path / "maps"
    (maps / "parts").mkdir(parents=True)
    (maps / "parts/sheet.tsx").write_text(_SHEET)
    (maps / "sheet.png").write_bytes(b"the reader never decodes a picture")
    return maps


@pytest.fixture
def write_map(folder: Path) -> Callable[..., Path]:
    """Writes a map of 2 x 2 cells around `body`; keywords set its attributes."""

    def write(body: str = "", **attributes: object) -> Path:
        head = " ".join(f'{name}="{value}"' for name, value in (_GRID | attributes).items())
        path = folder / "board.tmx"
        text = f'<map {head}><tileset firstgid="1" source="parts/sheet.tsx"/>{body}</map>'
        path.write_text(text, encoding="utf-8")
        return path

    return write
