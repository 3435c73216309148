"""Rule tests as stories: lay out a scenario, answer its questions, and look at the result.

game = table(warrior(at="main/hills_1"), top=["wolf"], dice=[1, 6, 6, 1])
game.answer("main/plains_1")
assert game.warrior.trophies == ["wolf"]
"""

from functools import cache, partial

from game.content.loader import load_content
from game.content.scenarios import read_scenario
from game.rules import queries
from game.rules.engine import Engine, without_copies
from game.rules.flow import Question
from game.rules.invariants import verify
from game.rules.terms import Stat
from game.rules.view import freeze

_PAUSES = (Question.TURN_START, Question.TURN_END)
_ZONES = ("objects", "followers", "spells", "trophies", "stowed")


@cache
def content(sets=("base",), mods=(), options=()):
    return load_content(sets, mods, options)


def seat(character, **plan):
    return {"character": character, **plan}


def __getattr__(character):
    """`from tests.table import warrior` gives a function that plans a Warrior's seat."""
    if character.startswith("_"):
        raise AttributeError(character)
    return partial(seat, character)


def ids(cards):
    return [without_copies(card) for card in cards]


class Hero:
    """A Mortal, with cards as ids and Strength and Craft as totals."""

    def __init__(self, game, mortal):
        self._game, self.mortal = game, mortal

    def __getattr__(self, name):
        if name in ("strength", "craft"):
            return queries.total(self._game, self.mortal, Stat(name))
        value = getattr(self.mortal, name)
        if name == "statuses":
            return [lasting.status for lasting in value]
        return ids(value) if name in _ZONES else value


class Table:
    """Plays to the first Decision. The invariants are checked at every one.

    The engine takes forced steps itself, so it may run on into the next seat's turn. To keep
    that from blurring a test, the table halts when the turn ends, until the next `answer`.
    """

    def __init__(self, *seats, top=(), sets=("base",), mods=(), options=(), **scenario):
        top = top if isinstance(top, dict) else {"adventure": list(top)}
        raw = _as_toml({"seats": seats, "top": top, **scenario})
        loaded = content(tuple(sets), tuple(mods), tuple(options))
        laid = read_scenario(raw, loaded, "the test")
        self._catalogue = laid.content.catalogue
        self.laid_out = freeze(laid.state)
        self.begin_again(laid.state)

    def begin_again(self, state):
        """Play from a state that no scenario can describe, such as one with an empty deck."""
        self.engine = Engine(self._catalogue, state)
        self.game, self.state = self.engine.game, state
        self.events, self.rolls = [], []
        self._heroes = {}
        self._play()
        return self

    def _play(self):
        """To the next Decision, the end of the game, or the start of the next turn."""
        turn = self.state.turn.outermost
        while True:
            self._heroes |= {m.character: Hero(self.game, m) for m in self.game.mortals()}
            step = self.engine.step()
            if step is None or step is self.engine.decision:
                verify(self.engine)
                return
            (self.rolls if hasattr(step, "purpose") else self.events).append(step)
            if self.state.turn.outermost is not turn:
                return

    def __getattr__(self, character):
        """`game.warrior`, who can still be looked at when dead."""
        try:
            return self.__dict__["_heroes"][character]
        except KeyError:
            raise AttributeError(character) from None

    @property
    def decision(self):
        """None when the table has halted between turns, or the game is over."""
        return self.engine.decision

    @property
    def options(self):
        return [without_copies(option.key) for option in self.decision.options]

    @property
    def choices(self):
        """The options that are not free actions."""
        return [without_copies(option.key) for option in self.decision.options if not option.free]

    @property
    def barred(self):
        return {without_copies(option.key): option.barred for option in self.decision.barred}

    @property
    def warnings(self):
        """Of the options that have any, each as one text."""
        warned = [option for option in self.decision.options if option.warnings]
        return {without_copies(option.key): " ".join(option.warnings) for option in warned}

    def answer(self, *keys):
        """Give answers, first passing the start or end of any turn that does not offer them."""
        for key in keys:
            self._reach(key)
            self.engine.answer(key)
            self._play()
        return self

    def _reach(self, key):
        for _ in range(40):
            if self.decision is None and not self.engine.over:
                self._play()
            elif self._paused() and key != "resign" and without_copies(key) not in self.options:
                self.engine.answer("pass")
                self._play()
            else:
                return

    def _paused(self):
        return self.decision is not None and self.decision.question in _PAUSES

    def go_on(self):
        """To the next Decision that is not the start or end of a turn."""
        self._reach("")
        return self

    def end_turn(self):
        """Pass the end of this turn, if it is still open. Fails if anything else is."""
        if self.decision is not None:
            assert self.decision.question is Question.TURN_END, self.decision.prompt
            self.answer("pass")
        return self

    def next_turn(self):
        """End this turn, and play the next as far as its first Decision or its end."""
        self.end_turn()
        self._play()
        return self

    def on(self, space):
        return ids(self.game.cards_on(space))

    def discards(self, deck="adventure"):
        return ids(self.state.decks[deck].discards)

    def happened(self, kind):
        return [event for event in self.events if isinstance(event, kind)]


def _as_toml(value):
    if isinstance(value, dict):
        return {key: _as_toml(item) for key, item in value.items()}
    return [_as_toml(item) for item in value] if isinstance(value, list | tuple) else value
