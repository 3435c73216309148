"""Saving under a name, and the list of saves."""
