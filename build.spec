"""`pyinstaller build.spec` makes the folder dist/talisman, which runs with no Python installed."""

# ruff: noqa: F821  (PyInstaller supplies SPECPATH and the build steps)

import shutil
import sys
import sysconfig
import tomllib
from importlib.metadata import distribution
from pathlib import Path

from packaging.requirements import Requirement
from PyInstaller.utils.hooks import collect_data_files

ROOT = Path(SPECPATH)
FONT_PACKAGES = ["fontpkg_cinzel", "fontpkg_alegreya_sans"]
NOTICE_NAMES = ("LICENSE", "LICENCE", "COPYING", "NOTICE", "OFL", "LGPL")


def libraries(requirements, found):
    """The installed distributions that these requirements bring in, by name."""
    for requirement in map(Requirement, requirements):
        if requirement.marker is None or requirement.marker.evaluate({"extra": ""}):
            library = distribution(requirement.name)
            if library.name not in found:
                found[library.name] = library
                libraries(library.requires or [], found)
    return found


def notices():
    """Each library's licence files and its metadata, which names its licence and its source."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    for name, library in libraries(project["dependencies"], {}).items():
        for file in library.files or []:
            if file.name.upper().startswith(NOTICE_NAMES) or file.name == "METADATA":
                yield str(file.locate()), f"licences/{name}"
    for folder in sysconfig.get_path("stdlib"), sys.base_prefix:
        if (licence := Path(folder, "LICENSE.txt")).is_file():
            yield str(licence), "licences/python"


analysis = Analysis(
    [str(ROOT / "game" / "__main__.py")],
    pathex=[str(ROOT)],
    datas=[
        (str(ROOT / "assets"), "game/_data/assets"),
        (str(ROOT / "maps"), "game/_data/maps"),
        *(font for package in FONT_PACKAGES for font in collect_data_files(package)),
        *notices(),
    ],
    hiddenimports=FONT_PACKAGES,
    # Libraries import these only if they can, so they would come along from a developer's set-up.
    excludes=["IPython", "numpy", "pkg_resources", "setuptools", "tkinter"],
)
program = EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name="talisman")
folder = COLLECT(program, analysis.binaries, analysis.datas, name="talisman")
# Among `datas` the manual would be buried in _internal, where no modder looks.
shutil.copytree(ROOT / "docs", Path(folder.name, "docs"), dirs_exist_ok=True)
