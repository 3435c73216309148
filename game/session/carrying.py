"""Carries a game in progress over to edited content, from its position."""

import secrets
from contextlib import suppress

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from game.content.loader import Content
from game.rules.catalogue import Catalogue
from game.rules.engine import Engine
from game.rules.events import Event
from game.rules.flow import Decision
from game.session.recording import Recording
from game.session.refitting import obstacles, refit
from game.session.saves import Autosave
from game.session.session import Place, Session
from game.session.writing import write_whole


class CannotCarry(Exception):
    """Its text is a clause that says why."""


class Carried(Struct, frozen=True):
    """`lost` counts the answers that no longer fit, and are taken back."""

    session: Session
    lost: int


def carry_over(old: Session, content: Content) -> Carried:
    """The old Session is only read. Raises CannotCarry."""
    before, after, position = old.content.catalogue, content.catalogue, old.engine.position()
    if obstacle := next(obstacles(position.start, before, after), ""):
        raise CannotCarry(obstacle)
    undrawn = {
        name: sum(card in after.copies for card in deck.cards)
        for name, deck in old.engine.game.state.decks.items()
    }
    refit(position.start, before, after, undrawn)
    _, lost = Engine.resume(after, position)

    session = Session(content, position.start, old.players, old.seed)
    session.places = old.places
    session.answers = old.answers[: len(old.answers) - len(position.answers)]
    session.journal = old.journal[: len(old.journal) - len(old.engine.turn_events)]
    if gone := _names(before) - _names(after):
        session.journal = [e for e in session.journal if not _mentions(to_builtins(e), gone)]
    elif old.recording:
        session.recording = Recording(old.recording.first, old.recording.frames)
        session.recording.cut(len(session.journal))
    session.record()  # afresh if anything is gone, since the earlier tables show it
    for answer in position.answers[: len(position.answers) - lost]:
        session.advance()
        session.answer(answer.key)
    _catch_up(session, old.engine.turn_events)
    return Carried(session, lost)


def _catch_up(session: Session, seen: list[Event]) -> None:
    """As far as the player had got, and no further: a die still to be rolled is theirs to roll."""
    engine = session.engine
    while len(engine.turn_events) < len(seen):
        if (step := engine.step()) is None or isinstance(step, Decision):
            return
        session.trails.follow_step(engine.game, step)
        session.record().follow(engine.game, step)
        if isinstance(step, Event):
            session.journal.append(step)
            if type(step) is not type(seen[len(engine.turn_events) - 1]):
                return


def _names(catalogue: Catalogue) -> set[str]:
    tables = catalogue.things, catalogue.characters, catalogue.statuses, catalogue.decks
    return {name for table in tables for name in table}


def _mentions(value: object, names: set[str]) -> bool:
    if isinstance(value, dict):
        value = [part for field, part in value.items() if field != "event"]
    if isinstance(value, list | tuple):
        return any(_mentions(part, names) for part in value)
    return value in names


def hand_over(autosave: Autosave, old: Session, new: Session) -> None:
    """The carried game takes the old one's file, which may no longer fit the content."""
    autosave.write(old)  # which moves to a fresh file if another window has taken this one
    with suppress(OSError):  # the next write will say so
        write_whole(autosave.path, new)


def begin_again(old: Session, content: Content) -> Session:
    """A new game for the same players. Raises ValueError, in plain words, if there can be none."""
    catalogue, seats = content.catalogue, old.engine.game.state.seats
    places = old.places or [
        Place(seat.name, player, seat.character, seat.divinity.role if seat.divinity else "")
        for seat, player in zip(seats, old.players, strict=True)
    ]
    possible = [
        replace(
            place,
            character=place.character if place.character in catalogue.playable else "",
            role=place.role if place.role in catalogue.divinities else "",
        )
        for place in places
    ]
    return Session.start(content, possible, secrets.randbelow(10**9))
