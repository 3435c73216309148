"""The tutorial's chapters: each is a few scenarios, with what the coach says at every step."""

from functools import cache
from typing import Annotated, Any

from msgspec import Meta, Struct

from game.content.loader import Content, load_content
from game.content.scenarios import LaidOut, read_scenario
from game.content.tomlfile import read_as
from game.paths import data_root
from game.rules.terms import Source

GO_ON = "go_on"
"""The answer to one of the screen's own stops, such as a roll that waits for its click."""


class Step(Struct, frozen=True, forbid_unknown_fields=True):
    """With no `answer` it is only read, and the game stands still."""

    say: str
    point: tuple[str, ...] = ()  # Spots to look at, by name; `*` stands for anything
    answer: tuple[str, ...] = ()  # GO_ON, or the options that may be picked, as a scenario's


class Part(Struct, frozen=True, forbid_unknown_fields=True):
    """Its last step is only read, and leads to whatever comes next."""

    scenario: dict[str, Any]
    step: Annotated[tuple[Step, ...], Meta(min_length=1)]
    rivals: tuple[str, ...] = ()  # what computer players answer where they can, or else pass


class Chapter(Struct, frozen=True, forbid_unknown_fields=True):
    id: str  # as the settings remember it
    name: str
    about: str
    picture: Source
    coach: Source  # whose face is beside the words
    sets: tuple[str, ...]
    part: Annotated[tuple[Part, ...], Meta(min_length=1)]
    teaches: tuple[str, ...] = ()  # the one-time tips that finishing it makes needless


@cache
def chapters() -> tuple[Chapter, ...]:
    """In the order of their files' names."""
    files = sorted((data_root() / "assets" / "tutorial").glob("*.toml"))
    return tuple(read_as(Chapter, file) for file in files)


@cache
def shipped(sets: tuple[str, ...]) -> Content:
    """With no mod or house rule, either of which could make the coach wrong."""
    return load_content(sets)


def lay_out_part(chapter: Chapter, part: Part) -> LaidOut:
    return read_scenario(part.scenario, shipped(chapter.sets), f"the chapter {chapter.name}")
