"""Rewrites the table of `docs/characters.md`, from the content and a simulation's JSON.

talisman simulate ... --json | python -m tests.character_list
"""

import json
import sys
from pathlib import Path

from game.content.loader import load_content

PAGE = Path(__file__).parent.parent / "docs" / "characters.md"
HEAD = (
    "| Character | Set | Strength, Craft | Alignment, start | Abilities | Won | Rate |\n"
    "|---|---|---|---|---|--:|--:|\n"
)


def descriptions():
    """The start of each Character's row, by id."""
    rows = {}
    for name in ("base", "city", "heroes"):
        catalogue = load_content(sorted({"base", name})).catalogue
        for key, hero in catalogue.characters.items():
            if not hero.role and key not in rows:
                rows[key] = (
                    f"| {hero.name} | {name} | {hero.strength}, {hero.craft} "
                    f"| {hero.alignment.title()}, {catalogue.name(hero.start)} "
                    f"| {' '.join(hero.text.split())} |"
                )
    return dict(sorted(rows.items()))


def main():
    results = json.load(sys.stdin)["characters"]
    lines = []
    for key, row in descriptions().items():
        won, played = results[key]["won"], results[key]["played"]
        lines.append(f"{row} {won} of {played} | {won / played:.0%} |\n")
    introduction = PAGE.read_text(encoding="utf-8").partition(HEAD)[0]
    PAGE.write_text(introduction + HEAD + "".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
