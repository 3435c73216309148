"""Builds the mod that docs/modding.md describes. `python -m tools.guide` redraws its pictures.

The picture of Tiled needs `tiled`, `xvfb-run`, `xdotool` and ImageMagick's `import`.
"""

import io
import re
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from game.content.loader import load_content
from game.content.starter import make_mod
from game.ui.proofing import board_proof, card_proof

DOCS = Path(__file__).parent.parent / "docs"
GUIDE = DOCS / "modding.md"

_CARD, _BOARD, _GAP = (270, 378), (560, 560), 12
_OFFLINE = "[Install]\nCheckForUpdates=false\nDisplayNews=false\n"
_IN_TILED = """
tiled "$1" & tiled=$!
window=$(xdotool search --sync --onlyvisible --name marsh.tmx | tail -1)
xdotool windowmove "$window" 0 0 windowsize "$window" 1200 720 windowfocus "$window" sleep 3
xdotool mousemove 251 31 click 1 sleep 1 mousemove 1020 146 click 1 sleep 1
xdotool key ctrl+slash sleep 1 key s mousemove 740 300 sleep 1 click 1 sleep 2
import -window root +dither -colors 255 "$2"
kill $tiled
"""


def blocks() -> list[tuple[str, str]]:
    """Each TOML example, after the file that its first line names."""
    found = re.findall(r"```toml\n(.*?)```", GUIDE.read_text(encoding="utf-8"), flags=re.S)
    return [(block.splitlines()[0].removeprefix("# "), block) for block in found]


def follow(folder: Path, steps: int | None = None) -> Path:
    """The mod as a reader has it after so many examples."""
    make_mod(folder)
    shutil.copytree(DOCS / "examples" / "marsh", folder, dirs_exist_ok=True)
    for name, block in blocks()[:steps]:
        (folder / name).parent.mkdir(exist_ok=True)
        with (folder / name).open("a", encoding="utf-8") as file:
            file.write(block)
    return folder


def _save(name: str, size: tuple[int, int], *proofs: bytes) -> None:
    pitch = size[0] + _GAP
    row = pygame.Surface((pitch * len(proofs) - _GAP, size[1]), pygame.SRCALPHA)
    for place, proof in enumerate(proofs):
        picture = pygame.image.load(io.BytesIO(proof))
        row.blit(pygame.transform.smoothscale(picture, size), (pitch * place, 0))
    pygame.image.save(row, DOCS / "modding" / name)


def main() -> None:
    with TemporaryDirectory() as scratch:
        mod = follow(Path(scratch) / "my-mod")
        content = load_content(None, [mod, DOCS / "examples" / "dungeon"])
        cards = ("bog_lurker", "wishing_well", "eel_spear")
        _save("cards.png", _CARD, *(card_proof(content, card) for card in cards))
        _save("character.png", _CARD, card_proof(content, "character:fen_witch"))
        _save("board.png", _BOARD, board_proof(content, "marsh"))
        _save("dungeon.png", _BOARD, board_proof(content, "dungeon"))
        # A home of its own gives Tiled its first layout, and leaves the user's settings alone.
        settings = Path(scratch) / "mapeditor.org" / "tiled.conf"
        settings.parent.mkdir()
        settings.write_text(_OFFLINE, encoding="utf-8")
        home = [f"HOME={scratch}", f"XDG_CONFIG_HOME={scratch}"]
        display = ["env", *home, "xvfb-run", "-a", "-s", "-screen 0 1200x720x24"]
        files = [mod / "maps" / "marsh.tmx", DOCS / "modding" / "tiled.png"]
        subprocess.run([*display, "sh", "-c", _IN_TILED, "sh", *files], check=True, timeout=90)


if __name__ == "__main__":
    main()
