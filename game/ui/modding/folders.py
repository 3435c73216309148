"""Shows a folder in the platform's file manager."""

import os
import subprocess
import sys
from pathlib import Path

from game.ui.scenes.notice import NoticeScene
from game.ui.stage import Stage

_SECONDS_TO_FAIL = 0.4


def open_folder(stage: Stage, folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        opened = _launch(folder.absolute())
    except OSError:
        opened = False
    if not opened:
        text = f"No file manager would show it, so please open it yourself. It is:\n{folder}"
        stage.push(NoticeScene(stage, "The folder cannot be opened", text))


def _launch(folder: Path) -> bool:
    if sys.platform == "win32":
        os.startfile(folder)
        return True
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        # PyInstaller points this at the game's own libraries, which would break other programs.
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    command = ["open" if sys.platform == "darwin" else "xdg-open", str(folder)]
    quiet = subprocess.DEVNULL
    program = subprocess.Popen(command, env=environment, stdout=quiet, stderr=quiet)
    try:
        return program.wait(_SECONDS_TO_FAIL) == 0
    except subprocess.TimeoutExpired:  # some stay for as long as their window does
        return True
