"""Objects come out where Tiled shows them, with the properties that Tiled shows."""

import json
from collections.abc import Callable
from math import hypot
from pathlib import Path

import pytest

from game.content.tiled import MapObject, ObjectRef, Shape, read_map

WriteMap = Callable[..., Path]


def only_object(write_map: WriteMap, attributes: str, inside: str = "") -> MapObject:
    path = write_map(f'<objectgroup><object id="1" {attributes}>{inside}</object></objectgroup>')
    [found] = read_map(path).objects
    return found


@pytest.mark.parametrize(
    ("attributes", "inside", "outline"),
    [
        ('width="4" height="2"', "", ((8, 8), (12, 8), (12, 10), (8, 10))),
        ('width="4" height="2" rotation="90"', "", ((8, 8), (8, 12), (6, 12), (6, 8))),
        ("", '<polygon points="0,0 4,0 -2,3.5"/>', ((8, 8), (12, 8), (6, 11.5))),
        ("", "<point/>", ((8, 8),)),
        ('gid="1" width="4" height="2"', "", ((8, 6), (12, 6), (12, 8), (8, 8))),
        ('gid="1"', "", ((8, -8), (24, -8), (24, 8), (8, 8))),
    ],
)
def test_outlines(write_map: WriteMap, attributes: str, inside: str, outline: object) -> None:
    assert only_object(write_map, f'x="8" y="8" {attributes}', inside).outline == outline


def test_an_ellipse_is_approximated(write_map: WriteMap) -> None:
    outline = only_object(write_map, 'width="40" height="20"', "<ellipse/>").outline
    radii = [hypot(x / 20 - 1, y / 10 - 1) for x, y in outline]
    assert radii == pytest.approx([1] * 32)


def test_objects_in_hidden_groups_count_and_move_with_them(write_map: WriteMap) -> None:
    path = write_map(
        '<group offsetx="10" visible="0"><objectgroup offsetx="0.5" offsety="3">'
        '<object id="1" x="1" y="1"><point/></object></objectgroup></group>'
    )
    tiled = read_map(path)
    assert tiled.objects[0].outline == ((11.5, 4),)
    assert tiled.layers == ()


@pytest.mark.parametrize("attributes", ['type="space"', 'class="space"', 'gid="2"'])
def test_the_class_is_found_wherever_tiled_puts_it(write_map: WriteMap, attributes: str) -> None:
    assert only_object(write_map, attributes).cls == "space"


def test_properties_are_typed(write_map: WriteMap) -> None:
    inside = """<properties>
      <property name="width" value="007"/>
      <property name="empty" value=""/>
      <property name="lines">one\ntwo</property>
      <property name="toll" type="int" value="3"/>
      <property name="odds" type="float" value="1.5"/>
      <property name="safe" type="bool" value="false"/>
      <property name="ink" type="color" value="#80ff0000"/>
      <property name="road" type="object" value="1"/>
      <property name="unset" type="object" value="0"/>
      <property name="exits" type="list"><item type="object" value="1"/></property>
      <property name="reward" type="class">
        <properties><property name="gold" type="int" value="5"/></properties>
      </property>
    </properties>"""
    assert only_object(write_map, "", inside).properties == {
        "width": "007",
        "empty": "",
        "lines": "one\ntwo",
        "toll": 3,
        "odds": 1.5,
        "safe": False,
        "ink": "#ff000080",
        "road": ObjectRef(1),
        "exits": [ObjectRef(1)],
        "reward.gold": 5,
    }


def test_an_object_overrides_its_template(write_map: WriteMap, folder: Path) -> None:
    (folder / "parts/space.tx").write_text(
        """<template><object name="inn" type="space" width="8" height="8"><properties>
          <property name="kind" value="plain"/>
          <property name="sign" type="file" value="sign.svg"/>
          <property name="road" type="object" value="7"/>
        </properties><ellipse/></object></template>"""
    )
    found = only_object(
        write_map,
        'template="parts/space.tx" width="20"',
        '<properties><property name="kind" value="shop"/>'
        '<property name="road" type="object" value="0"/></properties>',
    )
    assert (found.name, found.cls, found.shape) == ("inn", "space", Shape.ELLIPSE)
    assert found.properties == {"kind": "shop", "sign": "parts/sign.svg"}
    assert max(found.outline) == (20, 4)


def test_a_template_numbers_its_tiles_for_itself(write_map: WriteMap, folder: Path) -> None:
    (folder / "parts/pawn.tx").write_text(
        '<template><tileset firstgid="10" source="sheet.tsx"/><object gid="11"/></template>'
    )
    assert only_object(write_map, 'template="parts/pawn.tx"').properties == {"toll": 2}


def test_class_defaults_come_from_the_project(write_map: WriteMap, folder: Path) -> None:
    reward = [
        {"name": "gold", "type": "int", "value": 1},
        {"name": "lives", "type": "int", "value": 0},
    ]
    space = [
        {"name": "kind", "type": "string", "value": ""},
        {"name": "road", "type": "object", "value": 0},
        {"name": "toll", "type": "int", "value": 9},
        {"name": "reward", "type": "class", "propertyType": "Reward", "value": {"gold": 4}},
    ]
    classes = [{"name": "Reward", "members": reward}, {"name": "space", "members": space}]
    (folder / "mod.tiled-project").write_text(json.dumps({"propertyTypes": classes}))
    found = only_object(write_map, 'gid="2"')
    assert found.properties == {"toll": 2, "reward.gold": 4, "reward.lives": 0}
