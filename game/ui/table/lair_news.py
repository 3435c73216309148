"""The chronicle's sentences for the Lair's own Events, and for looks into a deck."""

from collections.abc import Callable

from game.rules import events as e
from game.rules.events import Event
from game.rules.lair.dens import DenWon, DragonBreathed, DragonRose
from game.rules.lair.finds import TurnedUp
from game.rules.terms import HIDDEN, Source
from game.rules.words import counted, listed


def of_the_lair(event: Event, the: Callable[[Source], str]) -> str:
    match event:
        case DragonRose():
            return f"sees {the(event.dragon)} rise, with a Might of {event.might}"
        case DragonBreathed():
            return f"is caught in {the(event.breath)}"
        case DenWon():
            return f"wins the den of {the(event.dragon)}" + " again" * (not event.first)
        case TurnedUp():
            return f"searches past {the(event.card)}"
        case e.CardsSeen():
            secret = HIDDEN in event.cards or not event.cards
            seen = counted(len(event.cards), "card") if secret else listed(map(the, event.cards))
            return f"sees {seen} on top of {the('deck:' + event.deck)} deck"
        case e.Buried():
            return f"puts the top card of {the('deck:' + event.deck)} deck at the bottom"
    return ""
