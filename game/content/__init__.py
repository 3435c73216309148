"""Sets, mods, maps and scenarios, read from files into the rules' definitions."""
