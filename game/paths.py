"""Where the shipped data and the player's own files live."""

import os
from pathlib import Path

import platformdirs


def data_root() -> Path:
    """The folder holding `assets` and `maps`: in the package once built, else the checkout."""
    here = Path(__file__).resolve().parent
    return here / "_data" if (here / "_data").is_dir() else here.parent


def user_folder() -> Path:
    """The player's data folder, for saves and reports. `TALISMAN_HOME` overrides it."""
    chosen = os.environ.get("TALISMAN_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("talisman", appauthor=False)
