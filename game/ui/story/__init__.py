"""Looking back on a finished game: its story, and its replay."""
