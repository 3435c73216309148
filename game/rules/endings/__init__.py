"""The endings: what waits on the Crown in place of the Command Spell."""
