"""The chronicle's words for the Events of the base game."""

from collections import Counter
from collections.abc import Callable

from game.rules import events as e
from game.rules.catalogue import Catalogue
from game.rules.city.law import WatchDrawn
from game.rules.events import Event, Outcome
from game.rules.lair.dens import DragonBreathed
from game.rules.terms import HIDDEN, Source, Stat, Travel
from game.rules.words import amount, counted, halting, listed
from game.ui.table.city_news import status_words

_DICED = {"won": "wins", "lost": "loses", "level": "ties"}
_TRAVELS = {
    Travel.WALK: "moves to",
    Travel.TELEPORT: "is whisked to",
    Travel.RAFT: "crosses the river to",
    Travel.FERRY: "sails to",
    Travel.ESCORT: "is marched to",
}


def verdict(event: Event) -> str:
    """How a test went, if the Event is the result of one."""
    words = event.words if isinstance(event, e.Resulted) else ""
    if words.startswith("failed by "):
        return words.replace("failed", "fails the test")
    return "passes the test" * (words == "passed")


def _result(words: str) -> str:
    outcome, comma, scores = words.partition(", ")
    if comma and outcome in _DICED:
        return f"{_DICED[outcome]}, {scores}"
    return f"gets the result: {words}"


class CoreNews:
    def __init__(
        self, catalogue: Catalogue, who: Callable[[int], str], the: Callable[[Source], str]
    ) -> None:
        self.catalogue, self.who, self.the = catalogue, who, the
        self._drawn: list[Source] = []
        """In this turn. That such a card is met, and then put away, goes without saying."""
        self.spent: Source = ""
        """A card that was cashed as it was picked up, whose discard needs no line."""
        self._breath: Source = ""
        self._shot = False

    def follow(self, event: Event) -> None:
        if isinstance(event, e.TurnBegan):
            self._drawn, self.spent = [], ""
        if isinstance(event, e.FightBegan):
            self._shot = event.shot
        if isinstance(event, DragonBreathed):
            self._breath = event.breath
        if isinstance(event, e.Drew | WatchDrawn):
            self._drawn.append(event.card)

    def tell(self, event: Event) -> str:
        return (
            self._of_turns(event)
            or self._of_cards(event)
            or self._of_fights(event)
            or self._of_fate(event)
        )

    def _fizzled(self, event: e.Resulted) -> bool:
        spell = self.catalogue.faces.get(event.source)
        return bool(spell and spell.cast) and event.words.rstrip(".") == "nothing happens"

    def _of_turns(self, event: Event) -> str:
        match event:
            case e.Entered():
                return f"sets out from {self.the(event.space)}"
            case e.TurnBegan(extra=True):
                return "takes another turn"
            case e.TurnMissed():
                return "misses this turn"
            case e.TurnsOwed():
                return f"must miss {counted(event.count, 'turn')}"
            case e.TurnsGained():
                return f"will take {counted(event.count, 'more turn')}"
            case e.Rolled() if event.words != "to fight":
                dice = listed(map(str, event.dice))
                verb = "the dice show" if event.seat is None else "rolls"
                return f"{verb} {dice} {event.words}"
            case e.Resulted() if self._fizzled(event):
                return "is unaffected"
            case e.Resulted():
                return verdict(event) or _result(event.words.rstrip("."))
            case e.Moved():
                return f"{_TRAVELS[event.by]} {self.the(event.path[-1])}"
            case e.Halted():
                return halting(self.the(event.source))
            case e.Acted():
                return f"chooses: {event.words}"
            case e.Traded():
                reply = "trades with" if event.accepted else "is refused a trade by"
                return f"{reply} {self.who(event.partner)}"
        return ""

    def _of_cards(self, event: Event) -> str:
        the = self.the
        match event:
            case e.Drew():
                return f"draws {the(event.card)}"
            case e.Met() if self._drawn == [event.card]:
                return ""
            case e.Discarded() if event.card == self.spent:
                return ""
            case e.Discarded(seat=None) if self._drawn == [event.card]:
                return ""
            case e.Met():
                return f"meets {the(event.card)}"
            case e.Took() | e.SpellGained() if event.giver is not None:
                return f"takes {the(event.card)} from {self.who(event.giver)}"
            case e.Took() | e.SpellGained():
                return f"gains {the(event.card)}"
            case e.Placed(seat=None):
                return f"{the(event.card)} goes to {the(event.space)}"
            case e.Placed():
                return f"leaves {the(event.card)} at {the(event.space)}"
            case e.Discarded(seat=None):
                return f"{the(event.card)} is discarded" if event.space else ""
            case e.Discarded():
                return f"discards {the(event.card)}"
            case e.Shuffled():
                return f"{the('deck:' + event.deck)} deck is shuffled"
            case e.SpellsSeen():
                seen = (
                    counted(len(event.cards), "Spell")
                    if HIDDEN in event.cards
                    else listed(map(the, event.cards))
                )
                return f"sees that {self.who(event.owner)} holds {seen}"
            case e.SpellCast():
                target = the(event.target) if event.target else ""
                if event.victim not in (None, event.seat):
                    target = self.who(event.victim or 0)
                return f"casts {the(event.spell)}" + (f" on {target}" if target else "")
            case e.SpellTurned():
                return f"turns {the(event.spell)} back on its caster"
            case e.SpellCountered():
                return f"{the(event.spell)} is countered"
        return ""

    def _of_fights(self, event: Event) -> str:
        match event:
            case e.FightBegan(shot=True):
                return f"shoots at {self._opponent(event)}"
            case e.FightBegan() if self._breath in event.foes:
                return ""
            case e.FightDecided() if self._shot or self._breath in event.foes:
                verb = "hits" if event.outcome is Outcome.WON else "misses"
                if not self._shot:
                    verb = "is struck by" if event.outcome is Outcome.LOST else "withstands"
                return f"{verb} {self._opponent(event)}, {event.scores[0]} to {event.scores[1]}"
            case e.FightBegan():
                psychic = " in Psychic Combat" if event.stat is Stat.CRAFT else ""
                verb = "faces" if event.defender is None else "attacks"
                return f"{verb} {self._opponent(event)}{psychic}"
            case e.FightDecided():
                verbs = {Outcome.WON: "beats", Outcome.LOST: "loses to"}
                verb = verbs.get(event.outcome, "has a Stand-off with")
                return f"{verb} {self._opponent(event)}, {event.scores[0]} to {event.scores[1]}"
            case e.Evaded():
                return f"Evades {self.the(event.foe)}"
            case e.Slew(banished=True):
                return f"destroys {self.the(event.foe)} without a fight"
            case e.Slew(trophy=True):
                return f"keeps {self.the(event.foe)} as a trophy"
            case e.Spared() if event.card:
                return f"keeps {self.the(event.card)}, saved by {self.the(event.source)}"
            case e.Spared():
                return f"is saved from harm by {self.the(event.source)}"
        return ""

    def _opponent(self, event: e.FightBegan | e.FightDecided) -> str:
        if event.defender is not None:
            return self.who(event.defender)
        foes = Counter(map(self.the, event.foes))
        return listed(
            foe if count == 1 else f"{foe} ({count} cards)" for foe, count in foes.items()
        )

    def _of_fate(self, event: Event) -> str:
        match event:
            case e.Changed():
                paid = event.stat is Stat.GOLD and not event.cause
                verb = "gains" if event.by > 0 else "pays" if paid else "loses"
                return f"{verb} {amount(abs(event.by), event.stat)}"
            case e.GoldLeft():
                return f"leaves {event.gold} Gold at {self.the(event.space)}"
            case e.Aligned():
                return f"becomes {event.alignment.title()}"
            case e.StatusBegan() | e.StatusEnded() if event.seat is not None:
                began, ended = status_words(self.catalogue.statuses[event.status])
                return began if isinstance(event, e.StatusBegan) else ended
            case e.StatusBegan():
                name = self.catalogue.name(f"status:{event.status}")
                return f"{name} takes hold" + (
                    f" at {self.the(event.space)}" if event.space else ""
                )
            case e.StatusEnded():
                name = self.catalogue.name(f"status:{event.status}")
                return f"{name} is over"
            case e.Toaded():
                return "is turned into a Toad"
            case e.Restored():
                return "is a Toad no longer"
            case e.Died(resigned=True) | e.Withdrew():
                return "gives up the game"
            case e.Died():
                return "dies, and is out of the game" if event.final else "dies"
            case e.GameEnded():
                return (
                    f"{listed(map(self.who, event.winners))} win" + "s" * (len(event.winners) == 1)
                    if event.winners
                    else "nobody wins"
                )
        return ""
