"""However a map's files are damaged, reading them raises nothing but BadFile."""

import re
from contextlib import suppress
from pathlib import Path

from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st

from game.content.problems import BadFile
from game.content.tiled import read_map

FILES = {
    "board.tmx": b"""<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8" infinite="0">
 <tileset firstgid="1" source="parts/sheet.tsx"/>
 <tileset firstgid="5" name="things" objectalignment="center"><tileoffset x="1" y="2"/>
  <tile id="0" x="0" y="0" width="4" height="4"><image source="sheet.png" trans="ff00ff"/>
   <animation><frame tileid="0" duration="100"/></animation></tile></tileset>
 <group name="all" offsetx="1.5" opacity="0.5" tintcolor="#80ff0000">
  <layer width="2" height="1"><data encoding="csv">1,5</data></layer>
  <layer width="2" height="1">
   <data encoding="base64" compression="zlib">eJxjZGBgYAJiAAAYAAQ=</data></layer>
  <imagelayer repeatx="1"><image source="sheet.png"/></imagelayer>
  <objectgroup draworder="index">
   <object id="1" type="space" rotation="30"><polygon points="0,0 4,0 0,4"/><properties>
    <property name="road" type="object" value="2"/>
    <property name="odds" type="list"><item type="float" value="0.5"/></property>
    <property name="prize" type="class" propertytype="Prize"/></properties></object>
   <object id="2" template="pawn.tx" x="3" y="4"/>
   <object id="3" width="4" height="4"><ellipse/></object>
  </objectgroup></group></map>""",
    "pawn.tx": b"""<template><tileset firstgid="1" source="parts/sheet.tsx"/>
 <object gid="2" width="8" height="8"/></template>""",
    "parts/sheet.tsx": b"""<tileset tilewidth="8" tileheight="8" tilecount="4" margin="0">
 <image source="../sheet.png"/><tile id="1" type="space"/></tileset>""",
    "mod.tiled-project": b"""{"propertyTypes": [
 {"name": "Prize", "members": [{"name": "gold", "type": "int", "value": 1}]},
 {"name": "space", "members": [
  {"name": "prize", "type": "class", "propertyType": "Prize", "value": {"gold": 2}}]}]}""",
}
WORD = re.compile(rb'[^\s<>="/{}\[\]:,]+')
ODDITIES = [b"", b"0", b"-1", b"nan", b"1e999", b"4294967295", b"9" * 5000, b"..", b"&a;", b"\0"]
# Swapping one word of a file for another keeps most of them well formed, and so reaches further.
WORDS = sorted({word for content in FILES.values() for word in WORD.findall(content)})
REPLACEMENTS = st.sampled_from(ODDITIES) | st.sampled_from(WORDS) | st.binary(max_size=4)


@st.composite
def damaged_files(draw: st.DrawFn) -> dict[str, bytes]:
    name = draw(st.sampled_from(["board.tmx", "board.tmx", *FILES]))
    content = FILES[name]
    for _ in range(draw(st.integers(1, 2))):
        start, end = draw(st.sampled_from([word.span() for word in WORD.finditer(content)]))
        content = content[:start] + draw(REPLACEMENTS) + content[end:]
    if draw(st.integers(0, 9)) == 9:
        content = content[: draw(st.integers(0, len(content)))]
    return FILES | {name: content}


def write(folder: Path, files: dict[str, bytes]) -> Path:
    for name, content in files.items():
        (folder / name).write_bytes(content)
    return folder / "board.tmx"


def test_the_undamaged_files_are_read(folder: Path) -> None:
    assert len(read_map(write(folder, FILES)).layers) == 4


@seed(1983)
@settings(
    max_examples=400,
    deadline=None,
    database=None,
    # Sharing the folder is safe: each example writes every file afresh.
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
@given(files=damaged_files())
def test_damaged_files_raise_only_bad_file(folder: Path, files: dict[str, bytes]) -> None:
    with suppress(BadFile):
        read_map(write(folder, files))
