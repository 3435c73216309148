import os
import platform
import runpy
import shutil
import struct
import sys
import tarfile
from io import BytesIO
from pathlib import Path
from types import SimpleNamespace
from zipfile import ZipFile

import pygame
import pytest

from game.session.release import VERSION
from tools import release
from tools.packing import PACKAGING, ROOT, icons, licences
from tools.packing.papers import PAPERS, add_papers

TOP = f"talisman-{VERSION}"
posix = pytest.mark.skipif(os.name != "posix", reason="it needs modes and symbolic links")


def touch(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(name)


@pytest.fixture
def built(tmp_path):
    touch(tmp_path / "dist/talisman", "talisman", "_internal/libs/libSDL2-2-50d1.0.so.0.3200.10")
    return tmp_path / "dist/talisman"


@posix
def test_the_archive_keeps_modes_and_links_but_not_the_builders_umask(built, tmp_path):
    (built / "talisman").chmod(0o700)
    (built / "_internal/link").symlink_to("libs")
    touch(built, "README.txt")
    (built / "README.txt").chmod(0o600)
    archive = release.pack(built.parent, tmp_path, "Linux", "x86_64")
    assert archive == tmp_path / f"{TOP}-linux-x86_64.tar.gz"
    with tarfile.open(archive) as packed:
        entries = {entry.name.removeprefix(f"{TOP}/"): entry for entry in packed}
    modes = [entries[name].mode for name in ("talisman", "_internal", "README.txt")]
    assert modes == [0o755, 0o755, 0o644]
    assert entries["_internal/link"].linkname == "libs"
    assert {entry.uname for entry in entries.values()} == {""}


def test_windows_gets_a_zip_of_one_folder(built, tmp_path):
    archive = release.pack(built.parent, tmp_path, "Windows", "AMD64")
    assert archive.name == f"{TOP}-windows-amd64.zip"
    shutil.unpack_archive(archive, tmp_path / "out")
    assert files_in(tmp_path / "out" / TOP) == files_in(built)
    with ZipFile(archive) as packed:
        assert len(set(packed.namelist())) == len(packed.namelist())


def files_in(folder):
    files = filter(Path.is_file, folder.rglob("*"))
    return {path.relative_to(folder): path.read_bytes() for path in files}


def test_macos_gets_the_bundle_and_the_papers(built, tmp_path):
    touch(built.parent, "Talisman.app/Contents/MacOS/talisman")
    touch(built, *PAPERS)
    archive = release.pack(built.parent, tmp_path, "Darwin", "arm64")
    assert archive.name == f"{TOP}-macos-arm64.tar.gz"
    with tarfile.open(archive) as packed:
        assert {name.split("/")[1] for name in packed.getnames()} == {"Talisman.app", *PAPERS}


def test_a_failure_leaves_no_half_archive(built, tmp_path):
    with pytest.raises(FileNotFoundError):
        release.pack(built.parent, tmp_path, "Darwin", "arm64")
    assert not list(tmp_path.glob("talisman-*"))


def test_a_folder_that_cannot_be_made_is_refused_before_the_build(tmp_path, monkeypatch):
    monkeypatch.setattr(release, "build", pytest.fail)
    touch(tmp_path, "file")
    with pytest.raises(SystemExit, match="the archive cannot be written"):
        release.main(["--out", str(tmp_path / "file")])


@pytest.mark.parametrize("name", ["libreadline.so.8", "Mystery.DLL", "libintl.8.dylib"])
def test_a_library_with_no_known_licence_stops_the_release(built, tmp_path, name):
    touch(built / "_internal", name)
    with pytest.raises(SystemExit, match=f"no licence is known for {name}:"):
        release.pack(built.parent, tmp_path, "Linux", "x86_64")


def test_libraries_are_known_by_their_names_on_every_system(built):
    touch(built, "SDL2_ttf.dll", "libwebp-7.dll", "python311.dll", "VCRUNTIME140.dll")
    touch(built, "libz.1.3.1.zlib-ng.dylib", "libpython3.11.so.1.0", "_json.cpython-311.so")
    assert licences.uncredited(built) == []


def test_the_licences_are_of_what_is_bundled_and_no_more(built):
    licences.write_licences(built, ["game.cli.main", "json", "pytmx.pytmx", "fontpkg_cinzel"])
    folder = built / "licences"
    entries = (folder / "README.txt").read_text(encoding="utf-8").split("\n\n")[1:]
    names = [entry.split()[0].lower() for entry in entries]
    assert sorted(names) == ["fontpkg-cinzel", "pyinstaller", "python", "pytmx", "sdl"]
    for entry in entries:
        _, _, source, texts = entry.strip().split("\n    ")
        assert source.startswith("https://")
        assert all((folder / text).stat().st_size for text in texts.split(", "))
    assert "OPEN FONT LICENSE" in (folder / "fontpkg-cinzel/LICENSE").read_text("utf-8").upper()


def test_every_text_is_kept_and_used():
    known = licences.known()
    used = {text for entry in (*known.library, *known.package.values()) for text in entry.texts}
    assert used | {"python-parts.txt"} == {path.name for path in PACKAGING.glob("licences/*")}


def test_the_readme_names_only_files_that_are_there(built):
    add_papers(built, [], "Linux")
    readme = (built / "README.txt").read_text(encoding="utf-8")
    named = [word for word in readme.split() if word.startswith(("docs/", "licences/", "./"))]
    assert VERSION in readme
    assert len(named) > 4
    assert all((built / name).exists() for name in (*named, *PAPERS))


def size_of(png):
    return pygame.image.load(BytesIO(png), "png").size


def test_the_ico_lists_each_picture_truly():
    ico, sides = icons.ico(), []
    assert ico[:4] == b"\0\0\1\0"
    for width, height, length, offset in struct.iter_unpack("<BB6xII", ico[6 : 6 + 16 * ico[4]]):
        assert size_of(ico[offset : offset + length]) == (width or 256, height or 256)
        sides.append(width or 256)
    assert offset + length == len(ico)
    assert {16, 32, 48, 256} <= set(sides)


def test_the_icns_lists_each_picture_truly():
    icns, sizes, at = icons.icns(), {}, 8
    assert struct.unpack_from(">4sI", icns) == (b"icns", len(icns))
    while at < len(icns):
        kind, length = struct.unpack_from(">4sI", icns, at)
        sizes[kind] = size_of(icns[at + 8 : at + length])
        at += length
    assert (sizes[b"ic07"], sizes[b"ic10"]) == ((128, 128), (1024, 1024))


@pytest.fixture
def spec(built, tmp_path, monkeypatch):
    """Gives what build.spec asks of PyInstaller on a system. Nothing is built."""

    def run(system):
        asked = SimpleNamespace(programs={}, files=[], bundle=None)

        def collect(*parts, name):
            *programs, binaries, datas = parts
            asked.programs = {program["name"]: program for program in programs}
            asked.files = [entry[0] for entry in binaries + datas]
            return SimpleNamespace(name=built)

        found = SimpleNamespace(
            pure=[],
            scripts=[],
            binaries=[("libstdc++.so.6",), ("libSDL2.so",)],
            datas=[("pygame/freesansbold.ttf",), ("art/z.svg",)],
        )
        steps = {
            "Analysis": lambda *_, **__: found,
            "PYZ": list,
            "EXE": lambda *_, **settings: settings,
            "COLLECT": collect,
            "BUNDLE": lambda _, **settings: setattr(asked, "bundle", settings),
        }
        monkeypatch.setattr(platform, "system", lambda: system)
        monkeypatch.setattr(sys, "path", sys.path.copy())
        runpy.run_path(ROOT / "build.spec", steps | {"SPECPATH": str(ROOT), "workpath": tmp_path})
        return asked

    pytest.importorskip("PyInstaller.utils.hooks")
    return run


def test_linux_gets_one_program_and_the_systems_own_runtime(spec):
    asked = spec("Linux")
    assert (list(asked.programs), asked.bundle) == (["talisman"], None)
    assert asked.files == ["libSDL2.so", "art/z.svg"]


def test_windows_gets_no_console_and_a_twin_with_one(spec, built):
    programs = spec("Windows").programs
    consoles = {name: program["console"] for name, program in programs.items()}
    assert consoles == {"talisman": False, "talisman-cli": True}
    assert Path(programs["talisman"]["icon"]).read_bytes() == icons.ico()
    assert "talisman-cli.exe --help" in (built / "README.txt").read_text(encoding="utf-8")


def test_macos_gets_a_bundle_with_its_icon_and_release(spec):
    asked = spec("Darwin")
    assert not asked.programs["talisman"]["console"]
    assert (asked.bundle["name"], asked.bundle["version"]) == ("Talisman.app", VERSION)
    assert Path(asked.bundle["icon"]).read_bytes().startswith(b"icns")
