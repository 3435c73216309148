"""Draws the boards."""
