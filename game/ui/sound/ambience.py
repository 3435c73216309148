"""The sound of the board on show: a looping bed, with calls scattered over it."""

from dataclasses import dataclass
from math import pi, sin
from random import Random

from pygame.mixer import Sound

from game.ui.sound.device import Recordings

FADE_SECONDS = 1.2
_BETWEEN_CALLS = 4, 14


@dataclass
class Bed:
    sound: Sound
    presence: float = 0
    call: Sound | None = None


class Ambience:
    def __init__(self, recordings: Recordings) -> None:
        self._recordings = recordings
        self._beds: dict[str, Bed] = {}
        self._chance = Random()
        self._now = 0.0
        self._next_call = float(_BETWEEN_CALLS[0])

    def update(self, seconds: float, board: str, level: float) -> None:
        """Fade towards `board`, or towards silence if it has no ambience."""
        self._now += seconds
        if board not in self._beds and (sound := self._recordings.pick(f"ambience/{board}")):
            sound.set_volume(0)
            sound.play(loops=-1)
            self._beds[board] = Bed(sound)
        # Two slow waves that never fall into step hide how short the loop is.
        gust = 0.8 + 0.12 * sin(self._now * 0.53) + 0.08 * sin(self._now * 0.31)
        for name, bed in list(self._beds.items()):
            change = (seconds if name == board else -seconds) / FADE_SECONDS
            bed.presence = min(1, max(0, bed.presence + change))
            volume = level * sin(bed.presence * pi / 2)
            bed.sound.set_volume(volume * gust)
            if bed.call:
                bed.call.set_volume(volume)
            if name != board and not bed.presence:
                self._beds.pop(name).sound.stop()
            elif name == board and level and self._now >= self._next_call:
                self._call(board, bed, volume)

    def _call(self, board: str, bed: Bed, volume: float) -> None:
        self._next_call = self._now + self._chance.uniform(*_BETWEEN_CALLS)
        bed.call = self._recordings.pick(f"calls/{board}")
        if bed.call:
            bed.call.set_volume(volume)
            if channel := bed.call.play():
                channel.set_volume(self._chance.uniform(0.3, 1), self._chance.uniform(0.3, 1))
