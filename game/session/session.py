"""One game being played: who answers for each seat, and all that has happened."""

from collections.abc import Callable, Iterator, Sequence
from typing import Self

from msgspec import Struct

from game.bots.eyes import Eyes
from game.bots.levels import LEVELS
from game.content.loader import Content
from game.content.problems import BadFile, did_you_mean
from game.content.scenarios import LaidOut
from game.rules.chance import Chance
from game.rules.engine import Engine, IllegalAnswer, find_option
from game.rules.events import Event
from game.rules.flow import RESIGN, Decision, Option, Roll, Step
from game.rules.setup import new_game, seat_for
from game.rules.snapshots import copied
from game.rules.state import Seat, State
from game.rules.view import View
from game.session.recording import Recording
from game.session.undo import Mark, Trails

PERSON = "person"

_TURNS_BETWEEN_SNAPSHOTS = 100
_ROUNDS_TO_WAIT = 1000
"""A mod can make a game that never asks anything, and waiting for its Decision must end."""


class Place(Struct, frozen=True):
    """A seat as it is set up. `player` is PERSON or a level, and an empty `character` is dealt."""

    name: str
    player: str
    character: str = ""
    role: str = ""  # a Divinity's; none for a Mortal


def seats_of(places: Sequence[Place]) -> list[Seat]:
    return [seat_for(n, at.name, at.character, at.role) for n, at in enumerate(places)]


def unknown_player(players: Sequence[str]) -> str:
    """Why one of `players` cannot take a seat, or nothing."""
    known = [PERSON, *LEVELS]
    for player in players:
        if player not in known:
            hint = did_you_mean(player, known) or f"; the players are {', '.join(known)}"
            return f'there is no player "{player}"{hint}'
    return ""


class Session:
    """An Engine whose computer players answer for themselves, with the game's whole record."""

    def __init__(self, content: Content, state: State, players: Sequence[str], seed: int) -> None:
        self.content = content
        self.engine = Engine(content.catalogue, copied(state))
        self.players = list(players)
        self.seed = seed
        self._scrambled = Chance.seeded(seed).next()
        self.places: tuple[Place, ...] = ()
        """As given to `start`. A scenario has none."""
        self.journal: list[Event] = []
        """Every Event so far, with nothing struck out."""
        self.answers: list[str] = []
        self.recording: Recording | None = None
        """For the story and the replay, once `record` has been called."""
        self.on_decision: Callable[[Session], None] | None = None
        """Called once at each Decision, before it is answered, and at the end of the game.

        It is also called at once after an undo, and when a seat changes hands.
        """
        self.trails = Trails()
        self._announced = False

    @classmethod
    def start(cls, content: Content, places: Sequence[Place], seed: int) -> Self:
        """A new game. Raises ValueError, in plain words, if these places cannot make one."""
        players = [place.player for place in places]
        if fault := unknown_player(players):
            raise ValueError(fault)
        session = cls(content, new_game(content.catalogue, seats_of(places), seed), players, seed)
        session.places = tuple(places)
        return session

    @classmethod
    def from_scenario(cls, laid: LaidOut) -> Self:
        """The game just after the scenario's answers. Its BadFile names no file."""
        players = [plan.player for plan in laid.scenario.seats]
        if fault := unknown_player(players):
            raise BadFile.at("", "seats", fault)
        session = cls(laid.content, laid.state, players, laid.scenario.seed)
        session.record()
        for number, key in enumerate(laid.scenario.answers, 1):
            session.advance()
            try:
                session.answer(key, chosen=False)
            except IllegalAnswer as error:
                raise BadFile.at("", f"answer {number}", str(error)) from None
        return session

    @property
    def decision(self) -> Decision | None:
        """The open Decision. After `advance` or a load it may be a computer player's."""
        return self.engine.decision

    @property
    def over(self) -> bool:
        return self.engine.over

    @property
    def round(self) -> int:
        return self.engine.game.state.round

    def view(self, seat: int | None) -> View:
        return self.engine.view(seat)

    def record(self) -> Recording:
        """Keep a Frame of each Event from now on. A game that nobody will look back on need not."""
        self.recording = self.recording or Recording(len(self.journal))
        return self.recording

    def step(self) -> Step | None:
        """The next Event, Roll or person's Decision, or None once the game is over."""
        while True:
            step = self._recorded_step()
            if step is not None and not isinstance(step, Decision):
                return step
            if self.on_decision and not self._announced:
                self._announced = True
                self.on_decision(self)
            if step is None or self.players[step.seat] == PERSON:
                return step
            self.answer(self.computer_choice(step).key)

    def advance(self, last_round: int | None = None) -> None:
        """Play on to anyone's next Decision, answering nothing, but not past `last_round`."""
        state = self.engine.game.state
        last = state.round + _ROUNDS_TO_WAIT if last_round is None else last_round
        while (step := self._recorded_step()) and type(step) is not Decision:
            if state.round > last:
                return

    def answer(self, key: str, *, chosen: bool | None = None) -> None:
        """Answer the open Decision, or give up with RESIGN. Raises IllegalAnswer.

        Undo comes back only to what a person has `chosen`: by default, all but a quiet pass.
        """
        if decision := self.engine.decision:
            key = key if key == RESIGN else find_option(decision, key).key
            if chosen is None:
                chosen = not (decision.quiet and key == "pass")
            if chosen and self.players[decision.seat] == PERSON:
                mark = Mark(self.engine.position(), len(self.journal), len(self.answers))
                self.trails.mark(self.engine.game, decision.seat, mark)
            if self.trails.open:
                self.trails.follow_answer(self.engine.game, decision, key)
        self.engine.answer(key)
        self.answers.append(key)
        self._announced = False

    def play_out(self, last_round: int) -> Iterator[tuple[Decision, Option]]:
        """Let computer players play to the end, or through `last_round`, as fast as they can.

        It gives each Decision with the choice that is about to be made. Nothing is recorded for
        the story or for Undo.
        """
        engine = self.engine
        engine.stride = _TURNS_BETWEEN_SNAPSHOTS
        for decision in engine.decisions(self.journal, last_round):
            option = self.computer_choice(decision)
            yield decision, option
            engine.choose(option)
            self.answers.append(option.key)
        self.advance(last_round)

    def undo(self, seat: int) -> None:
        """Go back to the Decision at which `seat` last chose. Raises CannotUndo."""
        mark = self.trails.take_back(seat)
        self.engine, _ = Engine.resume(self.content.catalogue, mark.position)
        self.engine.advance()
        del self.journal[mark.events :], self.answers[mark.answers :]
        if self.recording:
            self.recording.cut(mark.events)
        self._announce_change()

    def hand_over(self, seat: int, player: str) -> None:
        """From now on `player` answers for `seat`. Raises ValueError, in plain words."""
        if fault := unknown_player([player]):
            raise ValueError(fault)
        if player != self.players[seat]:
            self.players[seat] = player
            self.trails.end(seat)
            self._announce_change()

    def _announce_change(self) -> None:
        self._announced = False
        if self.on_decision:
            self.on_decision(self)

    def computer_choice(self, decision: Decision) -> Option:
        bot = LEVELS[self.players[decision.seat]]
        return bot(decision, Eyes(self.engine, decision.seat), self.luck())

    def luck(self) -> Chance:
        """A computer player's, from the seed and the count of answers: a save need not hold it."""
        luck = Chance(self._scrambled ^ len(self.answers))
        luck.value = luck.next()
        return luck

    def _recorded_step(self) -> Step | None:
        step = self.engine.step()
        if step is not None and type(step) is not Decision and type(step) is not Roll:
            self.journal.append(step)
        if self.recording:
            self.recording.follow(self.engine.game, step)
        if self.trails.open:
            self.trails.follow_step(self.engine.game, step)
        return step
