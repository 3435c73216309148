"""`talisman mod new`: makes a mod to start from."""

from pathlib import Path

from game.cli.output import say
from game.content.starter import make_mod


def new_mod(folder: Path, board: str) -> int:
    written = make_mod(folder, board)
    if not written:
        say(f"{folder} has that board already.")
        return 0
    quoted = f'"{folder}"' if " " in str(folder) else folder
    for path in written:
        if path.suffix in (".toml", ".tmx", ".tiled-project"):
            say(f"Made {path}")
    say(f"Edit {'the map in Tiled and ' * bool(board)}the .toml files in any text editor.")
    say(f"To play with it:       talisman --mod {quoted}")
    say(f"To list its problems:  talisman check {quoted}")
    return 0
