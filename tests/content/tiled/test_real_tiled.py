"""The shipped boards mean the same after Tiled itself has saved them."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from game.content.loader import load_content
from tests.content.modding import write_mod

MAPS = Path(__file__).parents[3] / "maps"


@pytest.mark.skipif(not shutil.which("tiled") and "CI" not in os.environ, reason="needs Tiled")
@pytest.mark.parametrize("options", [[], ["--detach-templates", "--embed-tilesets"]])
def test_maps_saved_again_by_tiled_give_the_same_game(tmp_path: Path, options: list[str]) -> None:
    mod = write_mod(tmp_path / "mine")
    maps = shutil.copytree(MAPS, mod / "maps")
    for path in maps.glob("*.tmx"):
        exported = path.with_name("exported")
        subprocess.run(
            ["tiled", "--export-map", "tmx", *options, path, exported],
            env=os.environ | {"QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": str(tmp_path)},
            check=True,
            timeout=60,
        )
        exported.replace(path)
    shipped, saved = load_content(), load_content(None, [mod])
    assert saved.catalogue.spaces == shipped.catalogue.spaces
    assert list(saved.boards) == ["main", "city", "lair"]
    for name, board in saved.boards.items():
        assert board.map.path.parent == maps
        assert board.map.objects == shipped.boards[name].map.objects
        assert board.map.properties == shipped.boards[name].map.properties
