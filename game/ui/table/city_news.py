"""The chronicle's sentences for statuses, and for the City's own Events."""

from collections.abc import Callable

from game.rules import events as e
from game.rules.city.arrests import Jailed
from game.rules.city.law import WatchDrawn
from game.rules.city.snakebite import SnakebiteDealt, SnakebiteStopped, SnakebiteTurned
from game.rules.definitions import StatusDef
from game.rules.events import Event
from game.rules.terms import Source

_BY_ROLE = {
    "warrant": ("is wanted", "is no longer wanted"),
    "prisoner": ("is locked up", "is out of prison"),
    "loan": ("takes a Loan", "no longer owes the Loan"),
    "crime": ("has committed a crime", ""),
    "sentence": ("is sentenced", "has served the sentence"),
    "parole": ("will go free once any sentence is served", ""),
}


def status_words(status: StatusDef) -> tuple[str, str]:
    """What is said of its holder as it begins, and as it ends."""
    if status.role in _BY_ROLE:
        return _BY_ROLE[status.role]
    if "quest" in status.tags:
        return f"takes on a quest: {status.name.rpartition(': ')[2]}", "is done with the quest"
    verb, _, rest = status.gained.partition(" ")
    if verb == "become":
        return f"becomes {rest}", f"is no longer {rest}"
    name = status.name
    if " " not in name and name.endswith(("ing", "ed", "ible")):
        return f"is {name.lower()}", f"is no longer {name.lower()}"
    if name.startswith(("A ", "An ")):
        return f"has a{name[1:]}", ""
    began = f"{verb}s {rest}" if rest else f"now has: {name}"
    return began, f"no longer has: {name}"


def of_the_city(event: Event, the: Callable[[Source], str]) -> str:
    match event:
        case e.Stowed(fetched=True):
            return f"collects {the(event.card)} from {the(event.space)}"
        case e.Stowed():
            return f"boards {the(event.card)} at {the(event.space)}"
        case Jailed():
            return "is taken prisoner"
        case WatchDrawn():
            return f"draws to see if the Watch comes, and finds {the(event.card)}"
        case SnakebiteDealt():
            return f"is dealt a hand of Snakebite, for a stake of {event.stake} Gold"
        case SnakebiteTurned(snake=True):
            return "turns up the Snake, and loses the stake"
        case SnakebiteTurned():
            return "turns up another safe card" if event.safe > 1 else "turns up a safe card"
        case SnakebiteStopped():
            return f"stops, and is paid {event.winnings} Gold"
    return ""
