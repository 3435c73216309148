"""Credits whatever a build really holds: Python, its packages, and the shared libraries."""

import platform
import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import distribution, packages_distributions
from pathlib import Path
from typing import NamedTuple

import msgspec

from tools.packing import PACKAGING

_TEXTS = PACKAGING / "licences"
_TEXT_NAMES = ("LICENSE", "LICENCE", "COPYING", "NOTICE", "OFL", "LGPL")
_SOURCE_LABELS = ("source", "source code", "repository", "homepage")
_SHARED_LIBRARY = re.compile(r".*\.(dll|dylib)|lib.*\.so(\.\d+)*")
_PREFACE = """\
Talisman comes with the software and fonts below, none of which it has changed. Each is named
with its licence, where its source is, and the files here that give its terms.
"""


class Library(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    licence: str
    source: str
    files: list[str]
    texts: list[str]


class Addition(msgspec.Struct, forbid_unknown_fields=True):
    source: str = ""
    texts: list[str] = []


class Known(msgspec.Struct, forbid_unknown_fields=True):
    library: list[Library]
    package: dict[str, Addition]


class Credit(NamedTuple):
    name: str
    licence: str
    source: str
    texts: dict[str, Path]
    """By the name that each has in the release."""


def known() -> Known:
    return msgspec.toml.decode((PACKAGING / "libraries.toml").read_bytes(), type=Known)


def write_licences(build: Path, modules: Iterable[str]) -> None:
    """Makes the folder `licences` in `build`, which holds these Python modules."""
    held = set(_shared_libraries(build).values())
    credits = [
        _python(),
        *map(_package, _packages(modules)),
        *(
            Credit(library.name, library.licence, library.source, _ours(library.texts))
            for library in known().library
            if held.intersection(library.files)
        ),
    ]
    folder, index = build / "licences", [_PREFACE]
    for credit in credits:
        for name, text in credit.texts.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(text, folder / name)
        lines = credit.name, credit.licence, credit.source, ", ".join(credit.texts)
        index.append("\n    ".join(filter(None, lines)) + "\n")
    (folder / "README.txt").write_text("\n".join(index), encoding="utf-8")


def uncredited(build: Path) -> list[str]:
    """The shared libraries in `build` that `libraries.toml` does not know."""
    listed = {file for library in known().library for file in library.files}
    return sorted(
        name
        for name, stem in _shared_libraries(build).items()
        if stem not in listed and not re.fullmatch(r"python\d+", stem)
    )


def stem_of(file: str) -> str:
    """What a library's name has in common on every system: `sdl2`, of `libSDL2-2.0.so.0`."""
    return re.split(r"[-.]", Path(file).name.lower().removeprefix("lib"))[0]


def _shared_libraries(build: Path) -> dict[str, str]:
    names = (path.name for path in build.rglob("*"))
    return {name: stem_of(name) for name in names if _SHARED_LIBRARY.fullmatch(name.lower())}


def _ours(names: Iterable[str]) -> dict[str, Path]:
    return {name: _TEXTS / name for name in names}


def _python() -> Credit:
    folders = sysconfig.get_path("stdlib"), sys.base_prefix
    places = [Path(folder, "LICENSE.txt") for folder in folders]
    if not (own := next(filter(Path.is_file, places), None)):
        raise SystemExit(f"Python cannot be bundled without its licence, {places[0]}")
    texts = {"python/LICENSE.txt": own} | _ours(["python-parts.txt"])
    return Credit(f"Python {platform.python_version()}", "PSF-2.0", "https://python.org", texts)


def _packages(modules: Iterable[str]) -> list[str]:
    """PyInstaller is always one, since the executable is its bootloader."""
    owners = packages_distributions()
    tops = {module.partition(".")[0] for module in modules} - {"game"}
    return sorted({"pyinstaller", *(name for top in tops for name in owners.get(top, ()))})


def _package(name: str) -> Credit:
    package = distribution(name)
    about, more = package.metadata, known().package.get(name.lower(), Addition())
    stated = about.get_all("License-Expression") or about.get_all("License") or ["See its text"]
    links = (link.partition(", ") for link in about.get_all("Project-URL") or ())
    addresses = {label.lower(): address for label, _, address in links}
    sources = (addresses[label] for label in _SOURCE_LABELS if label in addresses)
    texts = {
        f"{name}/{file.name}": Path(file.locate())
        for file in package.files or ()
        if file.name.upper().startswith(_TEXT_NAMES)
    }
    return Credit(
        f"{name} {package.version}",
        stated[0].splitlines()[0],
        next(sources, more.source),
        texts | _ours(more.texts),
    )
