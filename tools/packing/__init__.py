"""The parts of a release that PyInstaller does not make."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
PACKAGING = ROOT / "packaging"
