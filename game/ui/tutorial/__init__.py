"""Learning by playing: the tutorial's chapters, and the tips of a real game."""
