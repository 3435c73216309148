"""The audio device and the sound files, any of which may be missing."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from random import Random

import pygame
from pygame.mixer import Sound

_RATE = 24_000
"""That of the files. Resampling each as it loaded would be slow, and put a seam in the loops."""
_BUFFER = 512
_CHANNELS = 16
_STANDARD_ERROR = 2


@contextmanager
def _hushed() -> Iterator[None]:
    """ALSA and the decoders print their complaints from C, where `sys.stderr` has no say."""
    with ExitStack() as undo:
        with suppress(OSError):
            kept = os.dup(_STANDARD_ERROR)
            undo.callback(os.close, kept)
            undo.callback(os.dup2, kept, _STANDARD_ERROR)
            with Path(os.devnull).open("wb") as nowhere:
                os.dup2(nowhere.fileno(), _STANDARD_ERROR)
        yield


def open_device() -> bool:
    """Gives whether there is one."""
    try:
        with _hushed():
            pygame.mixer.init(_RATE, -16, 2, _BUFFER, allowedchanges=0)
    except pygame.error:
        return False
    pygame.mixer.set_num_channels(_CHANNELS)
    return True


class Recordings:
    """Each file is read when it is first wanted, since all at once would hold up a frame."""

    def __init__(self, folder: Path) -> None:
        self._takes: dict[str, list[Path]] = {}
        for path in sorted(folder.rglob("*.wav")):
            place = path.parent.relative_to(folder).as_posix()
            # Whatever is in a board's folder of calls may be heard there.
            name = place if place.startswith("calls/") else f"{place}/{path.stem.split('-')[0]}"
            self._takes.setdefault(name, []).append(path)
        self._read: dict[Path, Sound | None] = {}
        self._last: dict[str, Path] = {}
        self._chance = Random()

    def pick(self, name: str) -> Sound | None:
        """One of its takes, and not the same one twice running."""
        if not (takes := self._takes.get(name)):
            return None
        fresh = [take for take in takes if take != self._last.get(name)]
        path = self._last[name] = self._chance.choice(fresh or takes)
        if path not in self._read:
            self._read[path] = None
            with suppress(pygame.error, OSError), _hushed():
                self._read[path] = Sound(path)
        return self._read[path]
