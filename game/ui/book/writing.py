"""The chapters and the glossary, read from `assets/ui/book`."""

from collections.abc import Iterator, Mapping
from functools import cache
from string import Template

from msgspec import Struct, ValidationError, convert
from msgspec.structs import replace

from game.content.loader import Content
from game.content.problems import BadFile
from game.content.tomlfile import read_toml
from game.paths import data_root
from game.rules.game import Game
from game.rules.terms import Source
from game.rules.trophies import CRAFT_TROPHIES, trophy_price
from game.ui.book.entries import Division, Entry, Key, Section
from game.ui.endings.agreement import Agreement
from game.ui.endings.goal import death_words, goal_words


class Article(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    text: str  # here and in a section, `$death` and the like are filled in by `_blanks`
    picture: Source = ""
    words: tuple[str, ...] = ()  # besides a term's name, these link to it
    section: tuple[Section, ...] = ()  # one that comes out empty is left out
    see: tuple[Key, ...] = ()


class Volume(Struct, frozen=True, forbid_unknown_fields=True):
    """One file. They are read in the order of their names."""

    needs: str  # the set without which it is left out
    part: str = ""  # the heading of its chapters in the contents
    short_names: dict[str, Key] = {}  # words that link to a page, whatever else is so called
    chapter: dict[str, Article] = {}
    term: dict[str, Article] = {}


@cache
def _all_volumes() -> tuple[Volume, ...]:
    found = []
    for path in sorted((data_root() / "assets" / "ui" / "book").glob("[!.]*.toml")):
        try:
            found.append(convert(read_toml(path), Volume))
        except ValidationError as error:
            raise BadFile.at(path, "", str(error)) from None
    return tuple(found)


def volumes(content: Content) -> list[Volume]:
    return [volume for volume in _all_volumes() if volume.needs in content.sets]


def written_entries(content: Content, game: Game | None) -> Iterator[Entry]:
    blanks = _blanks(content, game)
    for volume in volumes(content):
        for prefix, articles, division, group in (
            ("chapter", volume.chapter, Division.RULES, volume.part),
            ("term", volume.term, Division.TERMS, "Glossary"),
        ):
            for name, article in articles.items():
                yield Entry(
                    f"{prefix}:{name}",
                    article.name,
                    division,
                    group,
                    prefix.title(),
                    _sections(article, blanks),
                    article.picture,
                    words=article.words,
                    see=article.see,
                )


def _sections(article: Article, blanks: Mapping[str, object]) -> tuple[Section, ...]:
    filled = (
        replace(section, text=Template(section.text).substitute(blanks))
        for section in (Section(text=article.text), *article.section)
    )
    return tuple(section for section in filled if section.text or section.rows or section.pictures)


def _blanks(content: Content, game: Game | None) -> dict[str, object]:
    """What depends on the house rules, or on how the game stands."""
    catalogue = content.catalogue
    return {
        "ending": goal_words(catalogue, game).replace("\n", " "),
        "trophy_price": trophy_price(catalogue),
        "craft_trophies": ", or from Spirits 1 Craft" * catalogue.switched_on(CRAFT_TROPHIES),
        "death": death_words(catalogue, game),
        "house_rules": "\n".join(Agreement(content).explanations),
    }
