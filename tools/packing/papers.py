"""What a player finds beside the program: a readme, the icon, the manual and the licences."""

import shutil
from collections.abc import Iterable
from pathlib import Path

from game.session.release import VERSION
from tools.packing import PACKAGING, ROOT, icons
from tools.packing.licences import write_licences

PAPERS = ("README.txt", "talisman.png", "docs", "licences")

_WORDS = {
    "Linux": {
        "start": "Double-click talisman, or run ./talisman in a terminal.",
        "home": "~/.local/share/talisman",
        "command": "./talisman",
    },
    "Windows": {
        "start": "Double-click talisman.exe. It is not signed, so if Windows warns of it, choose\n"
        "More info and then Run anyway.",
        "home": r"%LOCALAPPDATA%\talisman",
        "command": r".\talisman-cli.exe",
    },
    "Darwin": {
        "start": "Double-click Talisman.app. It is not notarised, so if macOS refuses it, choose\n"
        "Open Anyway under Privacy & Security in System Settings.",
        "home": "~/Library/Application Support/talisman",
        "command": "Talisman.app/Contents/MacOS/talisman",
    },
}


def add_papers(build: Path, modules: Iterable[str], system: str) -> None:
    """Among PyInstaller's `datas` they would be buried in _internal, where nobody looks."""
    readme = (PACKAGING / "README.txt").read_text(encoding="utf-8")
    words = _WORDS.get(system, _WORDS["Linux"])
    (build / "README.txt").write_text(readme.format(version=VERSION, **words), encoding="utf-8")
    (build / "talisman.png").write_bytes(icons.png())
    shutil.copytree(ROOT / "docs", build / "docs", dirs_exist_ok=True)
    write_licences(build, modules)
