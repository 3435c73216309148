"""Mods written on the spot, as a modder would."""

import shutil
from pathlib import Path

import pytest

from game.content.loader import load_content
from game.content.problems import BadFile

BOG_LURKER = """
[card.bog_lurker]          # the id
name = "Bog Lurker"
type = "monster"
deck = "adventure"
copies = 2
strength = 5
text = "Whoever loses to it also misses a turn."      # optional from here on
art = "bog-lurker.svg"
on_loss = [{ do = "miss_turns", count = 1 }]
"""

_PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>'


def write_mod(folder, cards=None, files=()):
    """`cards` goes in cards/mine.toml. `files` maps further paths to their text or bytes."""
    everything = {"mod.toml": 'name = "My mod"\nversion = "1.0"', "art/bog-lurker.svg": _PICTURE}
    if cards is not None:
        everything["cards/mine.toml"] = cards
    for name, data in (everything | dict(files)).items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return folder


def load(*mods):
    return load_content(["base"], mods).catalogue


def complaint(action, *arguments):
    """The one problem that `action` raises."""
    with pytest.raises(BadFile) as caught:
        action(*arguments)
    assert len(caught.value.problems) == 1, caught.value.problems
    return str(caught.value)


def zip_mod(folder, into, enclosed=True):
    """`into`/NAME.zip, with or without the folder itself inside."""
    root, base = (folder.parent, folder.name) if enclosed else (folder, ".")
    return Path(shutil.make_archive(str(into / folder.name), "zip", root, base))
