"""How long each preset's games have lasted in simulations."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from game.content.tomlfile import read_as

_Positive = Annotated[int, Meta(ge=1)]


class Length(Struct, frozen=True, forbid_unknown_fields=True):
    preset: str
    mortals: _Positive
    rounds: _Positive
    games: _Positive


class _File(Struct, forbid_unknown_fields=True):
    length: tuple[Length, ...] = ()


Lengths = dict[tuple[str, int], Length]
"""By preset and number of Mortals."""


def read_lengths(path: Path) -> Lengths:
    lengths = read_as(_File, path).length
    return {(length.preset, length.mortals): length for length in lengths}
