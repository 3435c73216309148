"""A game being played: its seats, its journal and its saves."""
