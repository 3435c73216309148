"""What `normal` makes of the endings and the house rules."""
