"""`python -m tools.release`: builds the game for this system, and packs it into one archive."""

import platform
import subprocess
import sys
import tarfile
from argparse import ArgumentParser
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from game.session.release import VERSION
from tools.packing import ROOT
from tools.packing.licences import uncredited
from tools.packing.papers import PAPERS

_FOLDER = f"talisman-{VERSION}"


def main(argv: Sequence[str] | None = None) -> None:
    about = "Build the game for this system, and print the path of its archive."
    parser = ArgumentParser(prog="python -m tools.release", description=about)
    parser.add_argument(
        "--out", type=Path, default=ROOT / "dist", metavar="DIR", help="where the archive goes"
    )
    out = parser.parse_args(argv).out
    try:
        out.mkdir(parents=True, exist_ok=True)
        build()
        print(pack(ROOT / "dist", out, platform.system(), platform.machine()))
    except OSError as error:
        raise SystemExit(f"the archive cannot be written: {error}") from None


def build() -> None:
    if not find_spec("PyInstaller"):
        raise SystemExit('PyInstaller is missing: run `pip install -e ".[dev]"`')
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level=WARN", "build.spec"]
    if subprocess.run(command, cwd=ROOT, stdout=sys.stderr).returncode:
        raise SystemExit("PyInstaller failed, so no archive was made")


def pack(dist: Path, out: Path, system: str, machine: str) -> Path:
    """The archive of the build in `dist`. Everything in it is in one folder."""
    built = dist / "talisman"
    if strangers := uncredited(built):
        raise SystemExit(
            f"no licence is known for {', '.join(strangers)}: "
            "add each to packaging/libraries.toml, or leave it out in build.spec"
        )
    members = sorted(built.iterdir())
    if system == "Darwin":
        system, members = "macOS", [dist / "Talisman.app", *(built / name for name in PAPERS)]
    suffix, write = (".zip", _zip) if system == "Windows" else (".tar.gz", _tar)
    archive = out / f"{_FOLDER}-{system.lower()}-{machine.lower()}{suffix}"
    unfinished = archive.with_suffix(".part")
    try:
        write(unfinished, members)
        return unfinished.replace(archive)
    finally:
        unfinished.unlink(missing_ok=True)


def _tar(path: Path, members: Sequence[Path]) -> None:
    """Unlike a zip, it keeps modes and symbolic links whatever unpacks it."""
    with tarfile.open(path, "w:gz", compresslevel=6) as archive:
        for member in members:
            archive.add(member, f"{_FOLDER}/{member.name}", filter=_for_anyone)


def _for_anyone(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    """Neither the builder's name nor their umask belongs in a release."""
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = ""
    entry.mode = 0o755 if entry.mode & 0o100 else 0o644
    return entry


def _zip(path: Path, members: Sequence[Path]) -> None:
    with ZipFile(path, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for member in members:
            for file in member, *sorted(member.rglob("*")):
                archive.write(file, _FOLDER / file.relative_to(member.parent))


if __name__ == "__main__":
    main()
