"""How `normal` plays a Guardian or a Destroyer."""
