"""Things that several scenes draw."""
