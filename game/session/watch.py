"""Tells which files have been saved, once whoever is saving them has finished."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from game.content.watching import Fingerprint, changed_files, fingerprint_of

_FILES_A_FRAME = 100
_LATEST, _SECONDS_A_FILE = 0.4, 0.001
"""A large folder is looked over less often."""
_SETTLING = 0.04
_PATIENCE = 0.5
"""For a file that is empty or gone, as it is for a moment when many editors save."""


@dataclass
class _Place:
    told: Fingerprint
    seen: Fingerprint
    wait: float


class Watch:
    def __init__(self, soonest: float = 0.1) -> None:
        """`soonest` is the least time between two looks at a place where nothing is happening."""
        self._soonest = soonest
        self._places: dict[Path, _Place] = {}

    def saved(self, places: Iterable[Path], seconds: float) -> list[Path]:
        """Call it as time passes. A folder or zip is watched from when it is first given."""
        self._places = {path: self._places.get(path) or self._begin(path) for path in places}
        found, looked_at = [], 0
        for path, place in sorted(self._places.items(), key=lambda each: each[1].wait):
            place.wait -= seconds
            if place.wait <= 0 and looked_at < _FILES_A_FRAME:
                found += self._look(path, place)
                looked_at += len(place.seen)
        return found

    def _begin(self, path: Path) -> _Place:
        now = fingerprint_of([path])
        return _Place(now, now, self._soonest)

    def _look(self, path: Path, place: _Place) -> list[Path]:
        now = fingerprint_of([path])
        if now != place.seen:
            hollow = any(map(_is_hollow, changed_files(place.seen, now)))
            place.seen, place.wait = now, _PATIENCE if hollow else _SETTLING
            return []
        place.wait = min(_LATEST, max(self._soonest, len(now) * _SECONDS_A_FILE))
        told, place.told = place.told, now
        return [] if told == now else changed_files(told, now)


def _is_hollow(file: Path) -> bool:
    try:
        return not file.stat().st_size
    except OSError:
        return True
