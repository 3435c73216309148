"""The effects that are sounding, kept few however fast the game goes."""

from typing import NamedTuple

from pygame.mixer import Sound

from game.ui.sound.cues import Cue
from game.ui.sound.device import Recordings

MOST_VOICES = 3
_OFFER_GAP = 0.35
_REPEAT_GAP = 0.06
_FADE_MILLISECONDS = 200


class Voice(NamedTuple):
    cue: Cue
    sound: Sound
    began: float


class Voices:
    def __init__(self, recordings: Recordings) -> None:
        self._recordings = recordings
        self._sounding: list[Voice] = []
        self._offered: Cue | None = None
        self._now = self._next_offer = self._level = 0.0

    def play(self, cue: Cue) -> None:
        """Now, in place of the least of the others if there are too many."""
        since = (self._now - voice.began for voice in self._sounding if voice.cue is cue)
        if not self._level or min(since, default=_REPEAT_GAP) < _REPEAT_GAP:
            return
        if not (sound := self._recordings.pick(f"effects/{cue}")):
            return
        self._fade([voice for voice in self._sounding if voice.sound is sound])
        if len(self._sounding) >= MOST_VOICES:
            self._fade([min(self._sounding, key=lambda voice: voice.cue.rank)])
        sound.set_volume(self._level)
        sound.play()
        self._sounding.append(Voice(cue, sound, self._now))

    def offer(self, cue: Cue) -> None:
        """For what no animation paces. It is heard only if it outweighs all else of the moment."""
        if not self._offered or cue.rank > self._offered.rank:
            self._offered = cue

    def cut_short(self, cues: list[Cue]) -> None:
        self._fade([voice for voice in self._sounding if voice.cue in cues])

    def update(self, seconds: float, level: float) -> None:
        self._now += seconds
        self._level = level
        self._sounding = [v for v in self._sounding if self._now < v.began + v.sound.get_length()]
        for voice in self._sounding:
            voice.sound.set_volume(level)
        if self._offered and self._now >= self._next_offer:
            cue, self._offered = self._offered, None
            if all(cue.rank > voice.cue.rank for voice in self._sounding):
                self.play(cue)
                self._next_offer = self._now + _OFFER_GAP

    def _fade(self, voices: list[Voice]) -> None:
        for voice in voices:
            voice.sound.fadeout(_FADE_MILLISECONDS)
            self._sounding.remove(voice)
