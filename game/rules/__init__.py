"""The game itself. It knows no screen, no file and no clock."""

from enum import EnumType

# Python 3.11 sends every `Moment.LANDED` through a hook that does nothing but double its cost, and
# the rules name an enum's member some seventy times a turn. Python 3.12 dropped that hook too.
if "__getattr__" in vars(EnumType):
    delattr(EnumType, "__getattr__")
