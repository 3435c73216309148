"""What happened, in plain sentences."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules import events as e
from game.rules.catalogue import Catalogue
from game.rules.city.law import WatchDrawn
from game.rules.divine.events import Declared
from game.rules.events import Event, Outcome
from game.rules.lair.dens import DragonBreathed
from game.rules.state import Seat
from game.rules.terms import HIDDEN, Source, Stat, Travel
from game.rules.words import amount, capital, counted, halting, listed
from game.ui.endings.news import EndingNews
from game.ui.table.city_news import of_the_city, status_words
from game.ui.table.divine_news import of_the_divine
from game.ui.table.lair_news import of_the_lair

_TRAVELS = {
    Travel.WALK: "moves to",
    Travel.TELEPORT: "is whisked to",
    Travel.RAFT: "crosses by Raft to",
    Travel.FERRY: "sails to",
    Travel.ESCORT: "is marched to",
}


class Line(NamedTuple):
    """With a seat, `text` goes on from the name of its Character or Divinity."""

    seat: int | None
    name: str
    text: str

    def __str__(self) -> str:
        return f"The {self.name} {self.text}" if self.name else self.text


class Chronicle:
    """Reads Events in order, since a seat's Character changes as the game goes on."""

    def __init__(
        self, catalogue: Catalogue, characters: list[str], seats: Sequence[Seat] = ()
    ) -> None:
        """`seats`, as the game starts, name the Divinities."""
        self._roles = {n: seat.divinity.role for n, seat in enumerate(seats) if seat.divinity}
        self._players = {number: seat.name for number, seat in enumerate(seats)}
        self.catalogue = catalogue
        self.characters = characters
        self.lines: list[Line] = []
        self.round = 0
        self._drawn: list[Source] = []
        """In this turn. That such a card is met, and then put away, goes without saying."""
        self._last: Event | None = None
        self._spent: Source = ""
        self._breath: Source = ""
        self._shot = False
        self._endings = EndingNews(catalogue)

    def record(self, event: Event) -> None:
        if isinstance(event, e.Entered):
            self.characters[event.seat] = event.character
        if isinstance(event, e.TurnBegan):
            self._drawn, self._spent = [], ""
        if isinstance(event, e.FightBegan):
            self._shot = event.shot
        if isinstance(event, DragonBreathed):
            self._breath = event.breath
        if isinstance(event, e.Drew | WatchDrawn):
            self._drawn.append(event.card)
        if isinstance(event, e.TurnBegan) and event.round != self.round:
            self.round = event.round
            self.lines.append(Line(None, "", f"Round {event.round}"))
        text, last, self._last = self._tell(event), self._last, event
        if isinstance(event, e.Changed) and isinstance(last, e.Took) and event.cause == last.card:
            # A card that is cashed as it is picked up makes one sentence, not three.
            self.lines.pop()
            text, self._spent = f"{text} from {self.the(last.card)}", last.card
        if text:
            seat = getattr(event, "seat", None)
            if isinstance(event, e.SpellCast) and event.by is not None:
                seat = event.by
            name = "" if seat is None else self._name(seat)
            self.lines.append(Line(seat, name, f"{text if name else capital(text)}."))
        if isinstance(event, Declared):
            self._roles[event.seat] = event.role

    def _name(self, seat: int) -> str:
        """Divinities with one role are told apart by who plays them."""
        if self.characters[seat]:
            return self.catalogue.name(f"character:{self.characters[seat]}")
        role = self._roles.get(seat)
        name = self.catalogue.divinities[role].name if role else "Divinity"
        alone = list(self._roles.values()).count(role or "") == 1
        return name if alone else f"{name} ({self._players.get(seat, f'seat {seat + 1}')})"

    def who(self, seat: int) -> str:
        return f"the {self._name(seat)}"

    def the(self, source: Source) -> str:
        return "a Spell" if source == HIDDEN else self.catalogue.the(source)

    def _tell(self, event: Event) -> str:
        if isinstance(event, Declared) and self._roles.get(event.seat) == event.role:
            return ""
        return (
            self._endings.tell(event)
            or of_the_divine(event, self.catalogue, self.who)
            or self._of_turns(event)
            or self._of_cards(event)
            or self._of_fights(event)
            or self._of_fate(event)
            or of_the_city(event, self.the)
            or of_the_lair(event, self.the)
        )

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
            case e.Resulted():
                return f"gets the result: {event.words.rstrip('.')}"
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
            case e.Discarded() if event.card == self._spent:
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
        return (
            listed(map(self.the, event.foes))
            if event.defender is None
            else self.who(event.defender)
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
