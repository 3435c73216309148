"""How often each role has won in simulations, by who else is at the table."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from game.content.tomlfile import read_as

MORTAL = "mortal"


class Rate(Struct, frozen=True, forbid_unknown_fields=True):
    role: str
    mortals: Annotated[int, Meta(ge=1)]
    won: Annotated[int, Meta(ge=0)]
    games: Annotated[int, Meta(ge=1)]
    destroyers: Annotated[int, Meta(ge=0)] = 0

    def __post_init__(self) -> None:
        if self.won > self.games:
            raise ValueError("more games are won than played")


class _File(Struct, forbid_unknown_fields=True):
    rate: tuple[Rate, ...] = ()


WinRates = dict[tuple[str, int, int], Rate]
"""By role, number of Mortals and number of Destroyers."""


def read_win_rates(path: Path) -> WinRates:
    rates = read_as(_File, path).rate
    return {(rate.role, rate.mortals, rate.destroyers): rate for rate in rates}
