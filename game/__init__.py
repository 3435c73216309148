"""Talisman for the desktop."""
