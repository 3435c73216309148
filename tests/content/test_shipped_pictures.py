"""Every shipped picture is drawn for its subject, and draws as it would in a browser."""

import re
from itertools import combinations
from xml.etree import ElementTree

from game.content.loader import load_content
from game.paths import data_root

ROOT = data_root()
SETS = sorted((ROOT / "assets" / "sets").rglob("*.svg"))
ICONS = sorted((ROOT / "assets" / "ui").glob("*.svg"))
TILES = sorted((ROOT / "maps").rglob("*.svg"))

_GEOMETRY = ("d", "points", "x", "y", "width", "height", "cx", "cy", "r", "rx", "ry", "x1", "y1")
_SHAPES = ("path", "polygon", "polyline", "rect", "circle", "ellipse", "line")
_MOSTLY = 0.75
"""Figures share hands and faces, and card backs a frame, which comes to less than this."""

_SPELL_OF = {"invisible": "Invisibility"}


def shapes(svg):
    """A picture's outlines, without their colours."""
    return {
        " ".join(filter(None, map(element.get, _GEOMETRY)))
        for element in ElementTree.fromstring(svg).iter()
        if element.tag.rpartition("}")[2] in _SHAPES
    }


def recoloured(pictures):
    """The pairs of names whose pictures are mostly the same outlines."""
    drawn = {name: shapes(svg) for name, svg in pictures.items()}
    length = {name: sum(map(len, outlines)) for name, outlines in drawn.items()}
    return [
        (one, other)
        for one, other in combinations(drawn, 2)
        if sum(map(len, drawn[one] & drawn[other])) > _MOSTLY * max(length[one], length[other])
    ]


def read(files):
    return {file.relative_to(ROOT).as_posix(): file.read_text("utf-8") for file in files}


def test_a_recoloured_copy_is_noticed_even_with_a_detail_added():
    red = (ROOT / "assets/sets/lair/art/dragons/red.svg").read_text("utf-8")
    pink = re.sub(r'="#\w{6}"', '="#ff88aa"', red).replace("</svg>", '<circle r="9"/></svg>')
    assert recoloured({"red": red, "pink": pink}) == [("red", "pink")]


def test_no_picture_is_another_recoloured():
    assert recoloured(read(SETS + ICONS)) == []


def test_no_tile_is_another_recoloured():
    # One tunnel is the other turned on its side, so that their paving matches.
    assert recoloured(read(TILES)) == [
        ("maps/tiles/lair/tunnel_across.svg", "maps/tiles/lair/tunnel_down.svg")
    ]


def test_only_twins_and_the_lasting_effect_of_a_card_share_its_picture():
    catalogue = load_content(None, [], ["treasure_deck"]).catalogue
    cards = [card for card in catalogue.cards.values() if not card.id.startswith("found_")]
    others = [*catalogue.printed.values(), *catalogue.characters.values()]
    others += catalogue.decks.values()
    owners = {}
    for thing in cards + others:
        assert owners.setdefault(thing.art, thing).id == thing.id
    for status in catalogue.statuses.values():
        owner = owners.setdefault(status.art, status)
        assert owner is status or owner.name == _SPELL_OF.get(status.id, status.name), status.id
        assert owner is status or owner in cards, status.id


def test_no_picture_uses_what_sdl_leaves_out():
    ignored = re.compile(
        r"<(text|use|pattern|clipPath|mask|filter|image)\b|rgba\(|hsl\(|currentColor|#[0-9a-f]{8}\b"
    )
    assert [name for name, svg in read(SETS + ICONS + TILES).items() if ignored.search(svg)] == []
