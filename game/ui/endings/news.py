"""The chronicle's sentences for the endings and the house rules."""

from game.rules import events as e
from game.rules.catalogue import Catalogue
from game.rules.endings.events import BoxOpened, EndingShown, FoeWounded
from game.rules.events import Event
from game.rules.terms import Stat
from game.rules.words import amount, listed


class EndingNews:
    """It is given every Event, in order. Where it says nothing, the usual sentence holds."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self._dead: list[int] = []
        options = catalogue.options
        self._final = options.get("death") == "permanent" or catalogue.switched_on("sudden_death")

    def tell(self, event: Event) -> str:
        return self._of_endings(event) or self._of_house_rules(event)

    def _of_endings(self, event: Event) -> str:
        the = self.catalogue.the
        match event:
            case e.CrownReached():
                known, self._final = self._final, True
                warning = ". From now on every death is for good" * (not known)
                return f"reaches the Crown of Command{warning}"
            case EndingShown() if self.catalogue.endings[event.ending].face_down:
                return "another ending is laid face down"
            case EndingShown():
                return f"the ending is turned up: {self.catalogue.endings[event.ending].name}"
            case FoeWounded() if event.left:
                return f"leaves {the(event.foe)} with {amount(event.left, Stat.LIVES)}"
            case FoeWounded():
                return f"slays {the(event.foe)}"
            case BoxOpened():
                cards = listed(map(self.catalogue.name, event.cards)) if event.cards else "nothing"
                return f"opens the Box, and finds {cards}"
            case e.Died() if event.cause.startswith("ending:"):
                return f"is destroyed by {the(event.cause)}, and is out of the game"
        return ""

    def _of_house_rules(self, event: Event) -> str:
        the = self.catalogue.the
        match event:
            case e.Died(final=False) if self.catalogue.options.get("death") == "inherit":
                self._dead.append(event.seat)
                return "dies, and leaves an heir"
            case e.Stowed() if event.seat in self._dead:
                return f"leaves {the(event.card)} to the heir"
            case e.Entered() if event.seat in self._dead:
                self._dead.remove(event.seat)
                return f"is the heir, and sets out from {the(event.space)}"
            case e.Took() if event.giver == event.seat:
                return f"inherits {the(event.card)}"
            case e.Changed() if event.by > 0 and event.cause.startswith("rule:"):
                gain = amount(event.by, event.stat)
                return f"gains {gain} ({self.catalogue.name(event.cause).lower()})"
        return ""
