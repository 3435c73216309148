"""The chronicle's sentences for what a Divinity does."""

from collections.abc import Callable

from game.rules import events as e
from game.rules.catalogue import Catalogue
from game.rules.divine.events import Bonded, Declared, DrewToHand, PowerChanged, Smote, Summoning
from game.rules.events import Event
from game.rules.terms import HIDDEN


def of_the_divine(event: Event, catalogue: Catalogue, who: Callable[[int], str]) -> str:
    the = catalogue.the
    match event:
        case Declared():
            return f"takes the part of a {catalogue.divinities[event.role].name}"
        case Bonded():
            return f"takes {who(event.servant)} as its Servant"
        case PowerChanged() if event.cause:
            return f"gains {event.by} Power from {the(event.cause)}"
        case PowerChanged():
            return f"{'gains' if event.by > 0 else 'spends'} {abs(event.by)} Power"
        case DrewToHand():
            card = "a card" if event.card == HIDDEN else the(event.card)
            return f"draws {card} from {the('deck:' + event.deck)} deck"
        case Summoning():
            return f"is summoning {the(event.card)}, with {event.left} Power still to pay"
        case Smote() if event.victim is not None:
            return f"plays {the(event.card)} on {who(event.victim)}"
        case Smote():
            return f"places {the(event.card)} at {the(event.space)}"
        case e.SpellCast() if event.by is not None:
            target = the(event.target) if event.target else ""
            if event.victim is not None:
                target = who(event.victim)
            through = f" through {who(event.seat)}" * (event.victim != event.seat)
            return f"casts {the(event.spell)}{through}" + f" on {target}" * bool(target)
        case e.Withdrew(bereft=True):
            return "has lost its Servant, and is out of the game"
    return ""
