"""Synthesises every file in assets/sounds: `python -m tools.sounds`."""
