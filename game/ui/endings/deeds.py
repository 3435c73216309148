"""How the winner won."""

from collections.abc import Sequence

from game.rules import events as e
from game.rules.endings.events import FoeWounded
from game.rules.events import Event
from game.rules.terms import Source
from game.rules.view import View
from game.ui.endings.audience import siege_of
from game.ui.endings.goal import ending_of


def spoils(view: View) -> Source:
    """The ending, if it had a part in a Mortal's win."""
    ending, heroes = ending_of(view.catalogue, view), map(view.mortal, view.state.winners or ())
    met = ending and view.state.crown_reached and not ending.face_down and any(heroes)
    return f"ending:{ending.id}" if ending and met else ""


def _of_the_ending(view: View, cause: Source) -> bool:
    return cause.startswith("ending:") or bool(view.ending and siege_of(view, view.ending, cause))


def deed_of(view: View, hero: int, journal: Sequence[Event]) -> str:
    """It goes on from their name."""
    the, mortal = view.catalogue.the, view.mortal(hero)
    crowned = bool(mortal and view.space_of(mortal).kind.role == "crown")
    if not (ending := ending_of(view.catalogue, view)):
        return "is the first to reach the Crown" if crowned else "has outlasted every rival"
    source = f"ending:{ending.id}"
    telling = FoeWounded | e.Resulted | e.Died | e.Withdrew | e.TurnBegan
    last = next((event for event in reversed(journal) if isinstance(event, telling)), None)
    if isinstance(last, FoeWounded) and not last.left:
        return f"has slain {the(last.foe)}"
    if isinstance(last, e.Resulted) and last.source == source:
        how = "passes the test of" if last.words == "passed" else f"rolls a {last.total} before"
        return f"{how} {the(source)}, and takes the Crown"
    if isinstance(last, e.Died) and _of_the_ending(view, last.cause):
        return f"is left alone, for the last rival has fallen to {the(last.cause)}"
    if mortal and any(lasting.status == ending.id for lasting in mortal.statuses):
        return f"wears {the(source)}, and no rival is left to duel"
    if crowned and ending.on_visit and ending.last_wins:
        return f"holds {ending.name}, and no rival is left"
    return "wears the Crown of Command" if crowned else "has outlasted every rival"
