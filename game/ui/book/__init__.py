"""The Book: the rules, and a page for everything that is loaded."""
