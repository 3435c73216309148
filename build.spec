"""`pyinstaller build.spec` makes the folder dist/talisman, which runs with no Python installed.

On Windows it also holds talisman-cli.exe, and on macOS there is dist/Talisman.app too.
"""

# ruff: noqa: F821  (PyInstaller supplies SPECPATH, workpath and the build steps)

import platform
import sys
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files

sys.path.insert(0, SPECPATH)

from game.session.release import VERSION
from tools.packing import ROOT, icons
from tools.packing.licences import stem_of
from tools.packing.papers import add_papers

SYSTEM = platform.system()
WINDOWED = SYSTEM in ("Windows", "Darwin")  # elsewhere a program has no icon or console of its own
FONT_PACKAGES = ["fontpkg_cinzel", "fontpkg_alegreya_sans"]

# Libraries import these only if they can, or only for what the game never asks of them.
unused_modules = [
    *("IPython", "numpy", "pkg_resources", "setuptools", "tkinter", "markdown_it", "pygments"),
    *("ssl", "_ssl", "bz2", "_bz2", "lzma", "_lzma", "_uuid", "readline"),
]
if find_spec("_sha256") or find_spec("_sha2"):
    unused_modules.append("_hashlib")  # Python can hash without OpenSSL
unused_libraries = {"portmidi"}
if SYSTEM == "Linux":
    unused_modules += ["ctypes", "_ctypes"]
    # Every desktop has these, and a copy older than its own would break its graphics drivers.
    unused_libraries |= {"stdc++", "gcc_s", "z"}


def icon():
    if not WINDOWED:
        return None
    suffix, draw = ("ico", icons.ico) if SYSTEM == "Windows" else ("icns", icons.icns)
    path = Path(workpath, f"talisman.{suffix}")
    path.write_bytes(draw())
    return str(path)


analysis = Analysis(
    [str(ROOT / "game" / "__main__.py")],
    pathex=[str(ROOT)],
    datas=[
        (str(ROOT / "assets"), "game/_data/assets"),
        (str(ROOT / "maps"), "game/_data/maps"),
        *(font for package in FONT_PACKAGES for font in collect_data_files(package)),
    ],
    hiddenimports=FONT_PACKAGES,
    excludes=unused_modules,
)
binaries = [entry for entry in analysis.binaries if stem_of(entry[0]) not in unused_libraries]
# pygame's default font is never shown, and has a licence of its own.
datas = [entry for entry in analysis.datas if Path(entry[0]).name != "freesansbold.ttf"]
modules = [name for name, *_ in analysis.pure]
code, picture = PYZ(analysis.pure), icon()


def program(name, console):
    return EXE(
        code, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=picture
    )


programs = [program("talisman", console=not WINDOWED)]
if SYSTEM == "Windows":
    # A Windows program either always opens a console, or can never print to one.
    programs.append(program("talisman-cli", console=True))
folder = COLLECT(*programs, binaries, datas, name="talisman")
if SYSTEM == "Darwin":
    BUNDLE(
        folder,
        name="Talisman.app",
        icon=picture,
        version=VERSION,
        bundle_identifier="fan.talisman.desktop",
        info_plist={
            "NSHighResolutionCapable": True,
            "LSApplicationCategoryType": "public.app-category.board-games",
        },
    )
add_papers(Path(folder.name), modules, SYSTEM)
