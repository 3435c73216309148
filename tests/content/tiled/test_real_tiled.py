"""The shipped board means the same after Tiled itself has saved it."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from game.content.tiled import read_map

MAPS = Path(__file__).parents[3] / "maps"


@pytest.mark.skipif(not shutil.which("tiled") and "CI" not in os.environ, reason="needs Tiled")
@pytest.mark.parametrize("options", [[], ["--detach-templates", "--embed-tilesets"]])
def test_tiled_exports_the_same_objects(tmp_path: Path, options: list[str]) -> None:
    maps = shutil.copytree(MAPS, tmp_path / "maps")
    subprocess.run(
        ["tiled", "--export-map", "tmx", *options, maps / "main.tmx", maps / "exported.tmx"],
        env=os.environ | {"QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": str(tmp_path)},
        check=True,
        timeout=60,
    )
    original, exported = read_map(maps / "main.tmx"), read_map(maps / "exported.tmx")
    assert original.objects
    assert exported.objects == original.objects
    assert exported.properties == original.properties
