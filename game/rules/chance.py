"""The one source of luck: SplitMix64, whose whole state is a number that a save can hold."""

from typing import TypeVar

from msgspec import Struct

T = TypeVar("T")

_MASK = 2**64 - 1


class Chance(Struct, gc=False):
    """Unlike `random`, its shuffles are the same in every version of Python."""

    value: int = 0

    @classmethod
    def seeded(cls, seed: int) -> "Chance":
        return cls(seed & _MASK)

    def next(self) -> int:
        self.value = mixed = (self.value + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        return mixed ^ (mixed >> 31)

    def below(self, limit: int) -> int:
        return self.next() * limit >> 64

    def die(self) -> int:
        return (self.next() * 6 >> 64) + 1

    def shuffle(self, items: list[T]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
