"""The table: a game being shown, and the panels that show it."""
