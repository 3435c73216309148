"""How `normal` uses the abilities of the further Characters."""
