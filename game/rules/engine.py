"""Drives the rules a step at a time, and turns a game into a Position and back."""

import re
from zlib import crc32

from msgspec import Struct, msgpack
from msgspec.structs import replace

from game.rules.catalogue import Catalogue
from game.rules.chance import Chance
from game.rules.events import Event
from game.rules.flow import RESIGN, Decision, Option, Roll, Step
from game.rules.game import Game
from game.rules.knowledge import known_in_deck, knows
from game.rules.state import Deck, State
from game.rules.turn import play_turn
from game.rules.view import View, freeze, thaw

_encode = msgpack.Encoder().encode


class Answer(Struct, frozen=True, array_like=True):
    """`check` is a hash of the turn's Events before it, which shows if a rule has changed."""

    key: str
    check: int


class Position(Struct, frozen=True):
    """The state at the start of a turn, and the answers given since."""

    start: State
    answers: tuple[Answer, ...] = ()


class IllegalAnswer(Exception):
    """Its text says why, for a person."""


class _Snapshot:
    """A state as it was. Its decks are copied, which is much quicker than encoding large ones."""

    def __init__(self, state: State) -> None:
        self._rest, self._decks = freeze(replace(state, decks={})), _copied(state.decks)

    def state(self) -> State:
        return replace(thaw(self._rest), decks=_copied(self._decks))


def _copied(decks: dict[str, Deck]) -> dict[str, Deck]:
    return {name: Deck(deck.cards.copy(), deck.discards.copy()) for name, deck in decks.items()}


class Engine:
    """One game in progress. It stands still at every Event, Roll and Decision."""

    def __init__(self, catalogue: Catalogue, state: State) -> None:
        self.game = Game(catalogue, state)
        self.decision: Decision | None = None
        self.over = state.winners is not None
        self._begin_turn()

    def _begin_turn(self) -> None:
        self._start = _Snapshot(self.game.state)
        self._answers: list[tuple[str, int]] = []
        """Each key, and how many of the turn's Events came before it."""
        self._checks = [0]
        """The hash of each number of the turn's Events, as far as any has been wanted."""
        self._flow = play_turn(self.game)
        self._reply: object = None
        self.turn_events: list[Event] = []
        """The Events since the start of `position()`."""

    def step(self) -> Step | None:
        """The next Event, Roll or Decision, or None once the game is over.

        A Roll is made by the step after it. A Decision comes again until it is answered.
        """
        if self.decision is not None or self.over:
            return self.decision
        reply, self._reply = self._reply, None
        while True:
            try:
                step = self._flow.send(self._dice(reply) if type(reply) is Roll else reply)
                break
            except StopIteration:
                if self.game.state.winners is not None:
                    self.over = True
                    return None
                self._begin_turn()
                reply = None
        if type(step) is Decision:
            self.decision = step
        elif type(step) is Roll:
            self._reply = step
        else:
            self.turn_events.append(step)
        return step

    def _dice(self, roll: Roll) -> tuple[int, ...]:
        state = self.game.state
        dice: list[int] = []
        while len(dice) < roll.dice:
            dice.append(state.dice.pop(0) if state.dice else state.chance.die())
        return tuple(dice)

    def _check(self, count: int) -> int:
        """A hash of the turn's first `count` Events."""
        for event in self.turn_events[len(self._checks) - 1 : count]:
            self._checks.append(crc32(_encode(event.facts()), self._checks[-1]))
        return self._checks[count]

    def advance(self, last_round: int | None = None) -> list[Event]:
        """Play on to the next Decision or the end, but not past the end of `last_round`."""
        happened = []
        while (step := self.step()) and type(step) is not Decision:
            if last_round is not None and self.game.state.round > last_round:
                break
            if type(step) is not Roll:
                happened.append(step)
        return happened

    def answer(self, key: str) -> None:
        """Answer the open Decision. A card's copy number may be left out of the key."""
        if self.decision is None:
            raise IllegalAnswer(f'"{key}" answers nothing: no question is open')
        option = None if key == RESIGN else find_option(self.decision, key)
        self._answers.append((option.key if option else RESIGN, len(self.turn_events)))
        self._reply = option
        self.decision = None

    def view(self, seat: int | None) -> View:
        return View(self.game, seat, self.decision)

    def position(self) -> Position:
        answers = [Answer(key, self._check(count)) for key, count in self._answers]
        return Position(self._start.state(), tuple(answers))

    @classmethod
    def resume(cls, catalogue: Catalogue, position: Position) -> tuple["Engine", int]:
        """The game just after the position's last answer, and how many answers were lost.

        Answers are lost from the first that no longer fits, because a rule or card has changed.
        """
        engine = cls(catalogue, thaw(freeze(position.start)))
        for given, answer in enumerate(position.answers):
            engine.advance(position.start.round + 1)
            decision = engine.decision
            keys = [RESIGN, *(option.key for option in decision.options)] if decision else []
            if answer.key not in keys or answer.check != engine._check(len(engine.turn_events)):
                return engine, len(position.answers) - given
            engine.answer(answer.key)
        return engine, 0

    def imagine(self, seat: int, seed: int) -> "Engine":
        """A game that `seat` cannot tell from this one, at its open Decision, to look ahead in."""
        engine, _ = Engine.resume(self.game.catalogue, self.position())
        engine.advance()
        _deal_afresh(engine.game, seat, Chance.seeded(seed))
        # Its history no longer leads to its state, and would give the true cards away.
        engine._start, engine._answers, engine._checks = _Snapshot(engine.game.state), [], [0]
        engine.turn_events = [event.seen_by(seat) for event in engine.turn_events]
        return engine


def find_option(decision: Decision, key: str) -> Option:
    for option in decision.options:
        if option.key == key:
            return option
    for option in decision.options + decision.barred:
        if key in (option.key, without_copies(option.key)):
            if option.barred:
                raise IllegalAnswer(f'"{key}" is barred: {option.barred}')
            return option
    legal = ", ".join(option.key for option in decision.options)
    raise IllegalAnswer(f'"{key}" is no answer to "{decision.prompt}"; the answers are {legal}')


def without_copies(key: str) -> str:
    return re.sub(r"#\d+", "", key)


def _deal_afresh(game: Game, seat: int, chance: Chance) -> None:
    state = game.state
    for deck_id, deck in state.decks.items():
        if game.catalogue.decks[deck_id].open:
            continue
        known = known_in_deck(game, seat, deck_id)
        places = [(deck.cards, n) for n, card in enumerate(deck.cards) if card not in known]
        for owner in game.mortals(0):
            if owner.seat != seat:
                owner.spells.sort(key=lambda spell: not knows(game, seat, owner, spell))
            places += [
                (owner.spells, index)
                for index, spell in enumerate(owner.spells)
                if game.card(spell).deck == deck_id and not knows(game, seat, owner, spell)
            ]
        for divinity in game.divinities(0):
            if divinity.seat != seat and (hand := divinity.hand.get(deck_id)):
                hand.sort(key=divinity.paid.__contains__, reverse=True)
                places += [(hand, n) for n, card in enumerate(hand) if card not in divinity.paid]
        unknown = sorted(zone[index] for zone, index in places)
        chance.shuffle(unknown)
        for (zone, index), card in zip(places, unknown, strict=True):
            zone[index] = card
    state.seen = {card: [seat] for card, seats in state.seen.items() if seat in seats}
    state.chance, state.dice = chance, []
