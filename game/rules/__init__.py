"""The game itself. It knows no screen, no file and no clock."""
