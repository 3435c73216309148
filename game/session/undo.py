"""Which of a person's choices may still be taken back, and why the others may not."""

from msgspec import Struct

from game.rules import events as e
from game.rules.divine.events import Smote
from game.rules.engine import Position
from game.rules.flow import RESIGN, WINDOWS, Decision, Question, Step
from game.rules.game import Game
from game.rules.knowledge import known_in_deck, knows
from game.rules.terms import Card

NO_CHOICE = "There is no choice of yours to take back."
ROLLED = "A die has been rolled since your last choice."
SHOWN = "A hidden card has been drawn or shown since your last choice."
SEARCHED = "A face-down deck has been searched since your last choice."
CHANCED = "Something has been shuffled or picked at random since your last choice."
ACTED = "Another seat has acted since your last choice."
PASSED_ON = "Another seat's turn has begun since your last choice."
PROVOKED = "A seat that holds a Spell has had its chance to answer you."
GAVE_UP = "Giving up cannot be taken back."
OVER = "The game is over."


class CannotUndo(Exception):
    """Its text says why, for a person."""


class Mark(Struct, frozen=True):
    """A Decision to go back to, with the lengths of the journal and of the answers there."""

    position: Position
    events: int
    answers: int


class Trail:
    """One seat's run of choices, in the course of which it has learnt nothing."""

    def __init__(self, game: Game, seat: int) -> None:
        self.seat = seat
        self.marks: list[Mark] = []
        self._luck, self._secrets = _luck(game), _secrets(game, seat)
        self._searches = game.state.searches
        self._passed_on = False

    def ended_by_step(self, game: Game, step: Step | None) -> str:
        """Why there is no going back past this step, or nothing."""
        if game.state.winners is not None:
            return OVER
        if self._passed_on:
            return PASSED_ON
        if isinstance(step, e.Rolled):
            return ROLLED
        searching = isinstance(step, Decision) and step.question is Question.SEARCH
        if searching or not self._secrets <= _secrets(game, self.seat):
            return SHOWN
        if game.state.searches != self._searches:
            return SEARCHED
        if _luck(game) != self._luck:
            return CHANCED
        # Whatever they hold and whether or not they are asked, or Undo could sound out their hand.
        if any(_holds_spell(game, seat) for seat in _provoked(game, step) if seat != self.seat):
            return PROVOKED
        # The screen holds this Event back while a person looks at how their turn ended.
        self._passed_on = isinstance(step, e.TurnBegan) and step.seat != self.seat
        return ""

    def ended_by_answer(self, game: Game, decision: Decision, key: str) -> str:
        """A pass that would tell of a hidden Spell counts as if nobody had been asked."""
        if decision.seat == self.seat:
            return GAVE_UP if key == RESIGN else ""
        telling = decision.question in WINDOWS and _holds_spell(game, decision.seat)
        return "" if key == "pass" and (decision.quiet or telling) else ACTED

    def go_back(self, to: Mark) -> None:
        self.marks = [mark for mark in self.marks if mark.answers < to.answers]
        self._passed_on = False


class Trails:
    """Every person's Trail. It is rebuilt as a save's answers are replayed."""

    def __init__(self) -> None:
        self.open: dict[int, Trail] = {}
        self._reasons: dict[int, str] = {}

    def refusal(self, seat: int) -> str:
        return "" if seat in self.open else self._reasons.get(seat, NO_CHOICE)

    def mark(self, game: Game, seat: int, mark: Mark) -> None:
        if seat not in self.open:
            self.open[seat] = Trail(game, seat)
        self.open[seat].marks.append(mark)

    def follow_step(self, game: Game, step: Step | None) -> None:
        for trail in list(self.open.values()):
            if reason := trail.ended_by_step(game, step):
                self.end(trail.seat, reason)

    def follow_answer(self, game: Game, decision: Decision, key: str) -> None:
        for trail in list(self.open.values()):
            if reason := trail.ended_by_answer(game, decision, key):
                self.end(trail.seat, reason)

    def end(self, seat: int, reason: str = NO_CHOICE) -> None:
        self.open.pop(seat, None)
        self._reasons[seat] = reason

    def take_back(self, seat: int) -> Mark:
        """The seat's last Mark, which is forgotten with all that followed. Raises CannotUndo."""
        if refusal := self.refusal(seat):
            raise CannotUndo(refusal)
        last = self.open[seat].marks[-1]
        for trail in list(self.open.values()):
            trail.go_back(last)
            if not trail.marks:
                del self.open[trail.seat]
        return last


def _luck(game: Game) -> tuple[int, int]:
    return game.state.chance.value, len(game.state.dice)


def _secrets(game: Game, seat: int) -> set[tuple[str | int, Card]]:
    """Each card that `seat` cannot see, with the deck or the seat that has it."""
    found: set[tuple[str | int, Card]] = set()
    for deck_id, deck in game.state.decks.items():
        if not game.catalogue.decks[deck_id].open:
            known = known_in_deck(game, seat, deck_id)
            found.update((deck_id, card) for card in deck.cards if card not in known)
    for owner in game.mortals(0):
        found.update((owner.seat, s) for s in owner.spells if not knows(game, seat, owner, s))
    for divinity in game.divinities(0):
        if divinity.seat != seat:
            found.update((divinity.seat, c) for c in divinity.cards if c not in divinity.paid)
    return found


def _provoked(game: Game, step: Step | None) -> list[int]:
    """The seats that would be stopped to answer this, if they had an answer."""
    match step:
        case e.SpellCast():
            return list(range(len(game.state.seats)))
        case e.FightBegan(defender=int(seat)) | e.Acted(victim=int(seat)) | Smote(victim=int(seat)):
            return [seat, *(patron.seat for patron in game.patrons(seat))]
    return []


def _holds_spell(game: Game, seat: int) -> bool:
    """All can see that much."""
    if divinity := game.divinity(seat):
        return bool(divinity.hand.get(game.catalogue.spell_deck))
    mortal = game.mortal(seat)
    return bool(mortal and mortal.spells)
