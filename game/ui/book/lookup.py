"""The page that a line of the chronicle is about.

It is picked from the words that the line shows, so it cannot give away what they do not.
"""

from collections.abc import Iterator, Sequence

from msgspec.structs import astuple

from game.rules.events import Event
from game.ui.book.book import Book
from game.ui.book.entries import Division, Entry, Key
from game.ui.book.links import Names
from game.ui.table.annals import Annals
from game.ui.table.showing import Showing


def page_of_hero(book: Book, name: str) -> Key:
    heroes = Names({entry.name: entry.key for entry in book.division(Division.CHARACTERS)})
    return next((link.key for link in heroes.find(name)), book.first)


def page_of_line(book: Book, showing: Showing, number: int) -> Key:
    """The first thing that it names, or else its first term, or else whoever it tells of.

    A `number` below 0 counts back into the Annals.
    """
    line = (showing.chronicle if number >= 0 else showing.annals).lines[number]
    found = [
        (line.text[link.start : link.end], book.entries[link.key])
        for link in book.names.find(line.text)
    ]
    for words, entry in found:
        things = [thing for thing in book.called(words) if _is_thing(book, thing)]
        if len(things) > 1:
            told = [book.entry(source) for source in _sources(_event_behind(showing, number))]
            return next((thing for thing in things if thing in told), things[0]).key
        if things or _is_thing(book, entry):
            return (things[0] if things else entry).key
    return found[0][1].key if found else page_of_hero(book, line.name)


def _is_thing(book: Book, entry: Entry) -> bool:
    return entry.key in book.content.catalogue.things


def _sources(event: Event) -> Iterator[str]:
    """Whatever its fields may stand for, to tell apart things of one name."""
    for field in astuple(event):
        for value in field if isinstance(field, tuple) else (field,):
            yield from (str(value), f"status:{value}", f"ending:{value}")


def _event_behind(showing: Showing, number: int) -> Event:
    """As an onlooker sees it. Only the stretches back to that line are told again."""
    journal, annals = showing.session.journal, showing.annals
    events = _by_line(journal, annals)
    while number < 0:
        journal = journal[: annals.end]
        annals = Annals(journal, showing.view.catalogue, showing.view.state.seats, None)
        events = _by_line(journal, annals)
        number += len(events)
    return events[number]


def _by_line(journal: Sequence[Event], annals: Annals) -> list[Event]:
    chronicle = annals.sequel()
    events: list[Event] = []
    for event in (event.seen_by(None) for event in journal[annals.end :]):
        chronicle.record(event)
        events += [event] * (len(chronicle.lines) - len(events))
    return events
