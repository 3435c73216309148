"""Noticing that a mod has been edited, cheaply enough to ask several times a second."""

from collections.abc import Iterable
from pathlib import Path

from game.content.listing import Stamp, files_below, stamp_of
from game.content.problems import BadFile

Fingerprint = dict[str, Stamp]
"""By path. Two are equal unless a file has been saved, added or removed between them."""


def fingerprint_of(places: Iterable[Path]) -> Fingerprint:
    """Of folders and zips, whether or not they load."""
    found: Fingerprint = {}
    for place in places:
        try:
            files = [*files_below(place)] or [str(place)]
        except BadFile:
            files = [str(place)]
        found |= {file: stamp_of(file) for file in files}
    return found


def changed_files(before: Fingerprint, after: Fingerprint) -> list[Path]:
    return [Path(file) for file in sorted(before | after) if before.get(file) != after.get(file)]
