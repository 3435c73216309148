"""Writes docs/vocabulary.md from the rules' own types, docstrings and comments."""
