"""A stranger's mod, zipped or not, reaches nothing outside itself and exhausts nothing."""

import stat
from contextlib import suppress
from io import BytesIO
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile, ZipInfo

import pygame
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.content import limits
from game.content.loader import load_content
from game.content.mods import open_mod
from game.content.problems import BadFile
from game.content.tables import read_sheet
from game.content.tiled.model import Picture
from game.session import saves
from game.session.session import Place, Session
from game.ui.board.pictures import Pictures
from tests.content.modding import BOG_LURKER, complaint, load, write_mod, zip_mod

MANIFEST = {"mod.toml": 'name = "Mine"'}


def zipped(entries, method=ZIP_DEFLATED):
    whole = BytesIO()
    with ZipFile(whole, "w", method) as archive:
        for name, text in entries.items():
            archive.writestr(name, text)
    return whole.getvalue()


def link(name):
    entry = ZipInfo(name)
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


@pytest.mark.parametrize("enclosed", [True, False])
def test_a_zip_plays_and_its_saves_load(tmp_path, enclosed):
    archive = zip_mod(write_mod(tmp_path / "in" / "bog", BOG_LURKER), tmp_path, enclosed)
    with ZipFile(archive, "a") as opened:
        opened.writestr("__MACOSX/bog/mod.toml", b"\0")
    content = load_content(["base"], [archive])
    assert (content.mod_folders, content.mods[-1].id) == ([archive], "bog")
    session = Session.start(content, [Place("A", "person"), Place("B", "normal")], 1)
    session.advance()
    save = saves.Autosave(tmp_path / "game.talisman")
    save.write(session)
    loaded = saves.load(save.path)
    assert loaded.notice == ""
    assert loaded.session.content.mod_folders == [archive]


def test_a_problem_in_a_zip_names_the_zip_and_the_entry(tmp_path):
    archive = tmp_path / "bog.zip"
    archive.write_bytes(zipped({"bog\\mod.toml": 'name = "B"', "bog\\cards\\a.toml": "[card.wolf"}))
    assert complaint(load, archive).startswith(f"{archive / 'bog' / 'cards' / 'a.toml'}: ")


ZIPS = {
    "outside the mod": [{"../x": ""}, {"/x": ""}, {"a\\..\\..\\x": ""}],
    "no file of this name": [{"C:/x": ""}, {"art/NUL.svg": ""}, {"a /b": ""}],
    "it is a link": [{link("art"): ".."}],
    "two files of this name": [{"MOD.toml": ""}],
    "folders deep": [{"a/" * 20 + "b": ""}],
    "times its size": [{"a": bytes(2 * limits.ZIP_RATIO_FROM)}],
    "more than 10000 files": [{str(n): "" for n in range(limits.MAX_FILES)}],
    "cannot be unpacked": [{"a": "", "a/b": ""}],
}


@pytest.mark.parametrize("cause", ZIPS)
def test_a_bad_zip_is_refused(tmp_path, cause):
    for number, entries in enumerate(ZIPS[cause]):
        archive = tmp_path / f"{number}.zip"
        archive.write_bytes(zipped(MANIFEST | entries))
        message = complaint(open_mod, archive)
        assert message.startswith(f"{archive}: ")
        assert cause in message


@pytest.mark.parametrize(
    ("whole", "cause"),
    [
        (zipped(MANIFEST)[:-30], "damaged"),
        (zipped(MANIFEST, ZIP_BZIP2), "Deflate"),
        (zipped({"a.txt": ""}), "no mod.toml"),
        (zipped({"a/mod.toml": "", "b/mod.toml": ""}), "several mods"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_zip_of_no_one_mod_is_refused(tmp_path, whole, cause):
    (tmp_path / "a.zip").write_bytes(whole)
    assert cause in complaint(open_mod, tmp_path / "a.zip")


def test_no_name_or_link_leads_out_of_a_mod(tmp_path):
    outside = write_mod(tmp_path / "outside", BOG_LURKER)
    picture = outside / "art/bog-lurker.svg"
    names = [
        picture.as_posix(),
        "../../outside/art/bog-lurker.svg",
        "link.svg",
        "all/" + picture.name,
    ]
    cards = "".join(
        f'[card.{card}]\nart = "{name}"\n'
        for card, name in zip(["ape", "bear", "boar", "wolf"], names, strict=True)
    )
    mod = write_mod(tmp_path / "mine", cards + '[board.main]\nmap = "../../outside/mod.toml"')
    (mod / "art/link.svg").symlink_to(picture)
    (mod / "art/all").symlink_to(picture.parent)
    (mod / "cards/link.toml").symlink_to(outside / "cards/mine.toml")
    (mod / "spaces").symlink_to(outside / "cards")
    with pytest.raises(BadFile) as caught:
        load(mod)
    causes = [" ".join(problem.message.split()[:4]) for problem in caught.value.problems]
    assert (
        sorted(causes) == ["it is a link"] * 2 + ["there is no map"] + ["there is no picture"] * 4
    )


def test_an_svg_draws_no_other_file(tmp_path):
    red = pygame.Surface((8, 8))
    red.fill("red")
    pygame.image.save(red, tmp_path / "red.png")
    link = f'href="{tmp_path / "red.png"}"'
    (tmp_path / "a.svg").write_text(
        '<svg xmlns:xlink="x" width="8" height="8"><rect width="8" height="8" fill="blue"/>'
        f'<image {link} xlink:{link} width="8" height="8"/></svg>'
    )
    drawn = Pictures()[Picture(tmp_path / "a.svg")].draw((0, 0, 8, 8), (8, 8))
    assert drawn.get_at((4, 4)) == pygame.Color("blue")


MANY = "".join(f'[card.c{n}]\nlike = "wolf"\ncopies = 99\n' for n in range(510))


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        ("#" * (limits.MAX_TOML_BYTES + 1), "larger than 2 MB"),
        ("a" + ".a" * 200_000 + " = 1", "nested too deeply"),
        ("a = " + "[" * 5000, "nested too deeply"),
        ("[card.wolf]\nlies_where = " + "{ not = " * 80 + "{}" + "}" * 80, "nested too deeply"),
        (MANY, "the limit is 50000"),
    ],
    ids=["bytes", "keys", "brackets", "conditions", "copies"],
)
def test_past_a_limit_a_mod_is_refused(tmp_path, cards, cause):
    assert cause in complaint(load, write_mod(tmp_path / "mine", cards))


def spoilt(whole):
    def spoil(edits):
        damaged = bytearray(whole)
        for place, length, new in edits:
            damaged[place : place + length] = new
        return bytes(damaged)

    edit = st.tuples(st.integers(0, len(whole)), st.integers(0, 2), st.binary(max_size=2))
    overwrite = st.tuples(st.integers(0, len(whole)), st.just(1), st.binary(min_size=1, max_size=1))
    return st.lists(overwrite | edit, min_size=1, max_size=3).map(spoil)


fuzz = settings(max_examples=300, suppress_health_check=list(HealthCheck))


@fuzz
@given(
    whole=spoilt(zipped({ZipInfo("é/mod.toml"): 'name = "M"', ZipInfo("é/art/a.svg"): "<svg/>"}))
)
def test_a_spoilt_zip_raises_only_bad_file(tmp_path, whole):
    archive = tmp_path / f"{hash(whole)}.zip"
    archive.write_bytes(whole)
    with suppress(BadFile):
        open_mod(archive)


@fuzz
@given(whole=spoilt(BOG_LURKER.encode()) | spoilt(BOG_LURKER.encode("utf-16")))
def test_a_spoilt_card_file_gives_definitions_or_problems(tmp_path, whole):
    mod = open_mod(write_mod(tmp_path / "mine", whole))
    sheet = read_sheet(mod, mod.files()[0])
    assert sheet.tables or sheet.problems
