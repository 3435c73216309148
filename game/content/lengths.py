"""How long each preset's games have lasted in simulations."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct, ValidationError, convert

from game.content.problems import BadFile
from game.content.tomlfile import read_toml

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
    try:
        lengths = convert(read_toml(path), _File).length
    except ValidationError as error:
        raise BadFile.at(path, "", str(error)) from None
    return {(length.preset, length.mortals): length for length in lengths}
