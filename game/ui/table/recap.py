"""What befell a person while others played, told as their own turn begins."""

from dataclasses import dataclass, field
from itertools import product

from pygame import FRect

from game.rules import events as e
from game.rules.city.arrests import Jailed
from game.rules.divine.events import Smote
from game.rules.events import Event, Outcome
from game.rules.terms import Stat
from game.rules.words import amount, capital, counted, listed
from game.ui import theme
from game.ui.canvas import Canvas, around, take_top
from game.ui.lettering import Face
from game.ui.table.chronicle import Chronicle

_MOST_LINES, _MOST_NAMED = 6, 3
_WIDTH, _SIZE = 340, 16
_FOUGHT = {Outcome.WON: ", and won", Outcome.LOST: ", and lost", Outcome.STAND_OFF: ": a Stand-off"}


@dataclass(frozen=True)
class Recap:
    seat: int
    lines: list[str]
    lit: list[str]
    """The spaces that may be picked, which it must leave in sight."""


@dataclass
class Fortunes:
    """One person's, since they last played. It is given only the Events that the chronicle is."""

    seat: int
    chronicle: Chronicle
    _deeds: list[str] = field(default_factory=list)
    _changes: dict[tuple[Stat, bool], int] = field(default_factory=dict)
    _lost: list[str] = field(default_factory=list)
    _own_turn: bool = True

    def forget(self) -> None:
        self._deeds, self._changes, self._lost = [], {}, []

    def follow(self, event: Event) -> None:
        if isinstance(event, e.TurnBegan):
            self._own_turn = event.seat == self.seat
        elif self._own_turn:
            if isinstance(event, e.Rolled | e.Moved) and event.seat == self.seat:
                self.forget()
        elif isinstance(event, e.SpellCast) and event.by is not None:
            self._deeds += filter(None, [self._cast_through(event, event.by)])
        elif getattr(event, "seat", None) != self.seat:
            self._deeds += filter(None, [self._done_by_another(event)])
        elif isinstance(event, e.Changed):
            self._count(event)
        elif isinstance(event, e.Placed | e.Discarded):
            self._lost.append(self.chronicle.the(event.card))
        else:
            self._deeds += filter(None, [self._befallen(event)])

    def _count(self, event: e.Changed) -> None:
        key = event.stat, event.by > 0
        self._changes[key] = self._changes.get(key, 0) + abs(event.by)

    @property
    def subject(self) -> str:
        return "you"

    @property
    def lines(self) -> list[str]:
        totals = []
        for verb, gained in (("lost", False), ("gained", True)):
            things = [amount(n, stat) for (stat, up), n in self._changes.items() if up == gained]
            if not gained:
                few = len(self._lost) <= _MOST_NAMED
                things += self._lost if few else [counted(len(self._lost), "card")]
            totals += [f"{self.subject} {verb} {listed(things)}"] if things else []
        deeds, room = self._deeds, _MOST_LINES - len(totals)
        if len(deeds) > room:
            deeds = ["more is in the Chronicle", *deeds[1 - room :]]
        return [f"{capital(line)}." for line in deeds + totals]

    def _cast_through(self, event: e.SpellCast, divinity: int) -> str:
        how = "on" if event.victim == self.seat else "through" if event.seat == self.seat else ""
        spell = self.chronicle.the(event.spell)
        return f"{self.chronicle.who(divinity)} cast {spell} {how} you" if how else ""

    def _done_by_another(self, event: Event) -> str:
        who, the = self.chronicle.who, self.chronicle.the
        match event:
            case e.FightDecided() if event.defender == self.seat:
                return f"{who(event.seat)} attacked you{_FOUGHT.get(event.outcome, '')}"
            case e.Took() | e.SpellGained() if event.giver == self.seat:
                return f"{who(event.seat)} took {the(event.card)} from you"
            case e.SpellCast() if event.victim == self.seat:
                return f"{who(event.seat)} cast {the(event.spell)} on you"
            case Smote() if event.victim == self.seat:
                return f"{who(event.seat)} played {the(event.card)} on you"
            case e.SpellsSeen() if event.owner == self.seat:
                return f"{who(event.seat)} saw your Spells"
            case e.Acted() if event.victim == self.seat:
                return f"{who(event.seat)} picked on you: {event.words.rstrip('.')}"
        return ""

    def _befallen(self, event: Event) -> str:
        the = self.chronicle.the
        match event:
            case e.Moved():
                return f"you were moved to {the(event.path[-1])}"
            case e.Took() | e.SpellGained():
                return f"you gained {the(event.card)}"
            case e.TurnsOwed():
                return f"you were made to miss {counted(event.count, 'turn')}"
            case e.StatusBegan():
                return f"you came under: {self.chronicle.catalogue.name(f'status:{event.status}')}"
            case e.Aligned():
                return f"you became {event.alignment.title()}"
            case e.Evaded():
                return f"you Evaded {the(event.foe)}"
            case e.Toaded():
                return "you were turned into a Toad"
            case Jailed():
                return "you were taken prisoner"
            case e.Died():
                return f"you died as {self.chronicle.who(event.seat)}"
        return ""


def recap_rect(canvas: Canvas, recap: Recap, board: FRect) -> FRect:
    """Near the middle of the board, clear of their piece and every lit space, or else beside it."""
    tall = 52 + sum(canvas.room_for(line, _WIDTH - 32, _SIZE) + 3 for line in recap.lines)
    names = [f"piece:{recap.seat}", *(f"place:{space}" for space in recap.lit)]
    clear = [canvas.anchors[name].inflate(10, 24) for name in names if name in canvas.anchors]
    for across, down in product((0, -90, 90), (0, -90, 90, -180, 180)):
        rect = around((board.centerx + across, board.centery + down), _WIDTH, tall).clamp(board)
        if rect.collidelist(clear) < 0:
            return rect
    dock = canvas.dock or FRect(board.topright, (_WIDTH, tall))
    return FRect(dock.topleft, (dock.w, max(dock.h, tall)))


def draw_recap(canvas: Canvas, recap: Recap, board: FRect) -> None:
    rect = recap_rect(canvas, recap, board)
    if any(spot.name.startswith("fan:") and spot.rect.colliderect(rect) for spot in canvas.spots):
        return
    canvas.box(rect, theme.PANEL, theme.SEATS[recap.seat], 8, 2)
    inside = rect.inflate(-32, -20)
    canvas.text("Since your last turn", take_top(inside, 24, 6), 16, theme.GOLD, Face.TITLE)
    for line in recap.lines:
        canvas.prose(line, take_top(inside, canvas.room_for(line, inside.w, _SIZE), 3), _SIZE)
