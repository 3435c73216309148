"""The endings and the house rules on the screen."""
