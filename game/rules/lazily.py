"""A property that is worked out once."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class lazily(Generic[T]):  # noqa: N801
    """`functools.cached_property` without the lock that it has in Python 3.11.

    That costs more than what it guards, and two threads in nested properties could each hold one.
    """

    def __init__(self, work_out: Callable[[Any], T]) -> None:
        self._work_out, self._name, self.__doc__ = work_out, work_out.__name__, work_out.__doc__

    def __get__(self, owner: object, kind: type | None = None) -> T:
        found = owner.__dict__[self._name] = self._work_out(owner)
        return found
