"""What the game's sounds are played through."""

from pathlib import Path

import pygame

from game.paths import data_root
from game.session.settings import Settings
from game.ui.sound.ambience import Ambience
from game.ui.sound.cues import Beat, Cue, beats_for
from game.ui.sound.device import Recordings, open_device
from game.ui.sound.voices import Voices
from game.ui.table.motion import Motion
from game.ui.table.playback import Playback

LINGER_SECONDS = 2.0
"""How long the ambience outlasts the table, so that a glance at a card does not disturb it."""
_ALL_BUT_OVER = 0.9


class Speaker:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._voices: Voices | None = None
        self._ambience: Ambience | None = None
        self._board, self._away = "", 0.0
        self._playback: Playback | None = None
        self._motion: Motion | None = None
        self._beats: tuple[Beat, ...] = ()
        """Those of `_motion`, of which `_struck` have been played."""
        self._struck = 0

    def open(self, folder: Path | None = None) -> None:
        """Take up the audio device. Until then the Speaker is silent and costs nothing."""
        if not self._voices and open_device():
            recordings = Recordings(folder or data_root() / "assets" / "sounds")
            self._voices, self._ambience = Voices(recordings), Ambience(recordings)
            self.update(0)

    def close(self) -> None:
        """Fall silent and let the device go."""
        if self._voices:
            self._voices = self._ambience = None
            pygame.mixer.quit()

    def follow(self, playback: Playback, board: str) -> None:
        """Sound what the table has shown since the last call, over the ambience of `board`."""
        self._board, self._away = board, 0
        if voices := self._voices:
            if playback is not self._playback:
                self._playback, self._motion, self._beats = playback, None, ()
            scores = [beats_for(event, playback.people) for event in playback.shown]
            if playback.motion is not self._motion:
                self._finish(voices)
                # Play stops at an Event that is animated, so a new Motion is the last one's.
                self._motion, self._struck = playback.motion, 0
                self._beats = scores.pop() if playback.motion and scores else ()
            for beats in scores:
                for beat in beats:
                    voices.offer(beat.cue)
            self._strike(voices)
        playback.shown.clear()

    def update(self, seconds: float) -> None:
        """Let time pass, on any scene."""
        if self._voices and self._ambience:
            self._away += seconds
            # Loudness is not heard in proportion, so the low half of the slider needs more room.
            level = 0 if self.settings.muted else (self.settings.volume / 100) ** 1.5
            self._voices.update(seconds, level)
            self._ambience.update(
                seconds, self._board if self._away < LINGER_SECONDS else "", level
            )

    def click(self) -> None:
        """A button has been pressed."""
        if self._voices:
            self._voices.play(Cue.CLICK)

    def _strike(self, voices: Voices) -> None:
        for beat in self._beats[self._struck :]:
            if self._motion and beat.progress(self._motion.lands) <= self._motion.progress:
                voices.play(beat.cue)
                self._struck += 1

    def _finish(self, voices: Voices) -> None:
        """A skipped animation takes its sounds with it, and leaves only the weightiest to come."""
        if self._motion and self._motion.progress < _ALL_BUT_OVER:
            voices.cut_short([beat.cue for beat in self._beats[: self._struck]])
        else:
            self._strike(voices)
        for beat in self._beats[self._struck :]:
            voices.offer(beat.cue)
