"""What the game's sounds are played through."""

from game.session.settings import Settings
from game.ui.table.playback import Playback


class Speaker:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings

    def open(self) -> None:
        """Take up the audio device. Until then the Speaker is silent and costs nothing."""

    def close(self) -> None:
        """Fall silent and let the device go."""

    def follow(self, playback: Playback, board: str) -> None:
        """Sound what the table has shown since the last call, over the ambience of `board`."""
        playback.shown.clear()

    def update(self, seconds: float) -> None:
        """Let time pass, on any scene."""

    def click(self) -> None:
        """A button has been pressed."""
