"""How `normal` plays the Dragons' Lair."""
