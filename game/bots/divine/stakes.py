"""What each Mortal's fortunes mean to a Divinity. It lasts one Decision."""

from functools import cached_property

from msgspec.structs import replace

from game.bots.atlas import atlas_of
from game.bots.divine import weights
from game.bots.outlook import Outlook
from game.bots.style import NORMAL, Style
from game.rules.game import Game
from game.rules.state import Divinity, Mortal
from game.rules.terms import HIDDEN


class Selfish(Outlook):
    """A Mortal's Outlook with no spite in it, so that several can be added up."""

    def regard(self, mortal: Mortal) -> float:
        return float(mortal.seat == self.me.seat)


class Fearful(Selfish):
    """One to which Lives outweigh all else, so that a worth tells the Lives at stake."""

    LIFE = 1000.0

    def lives(self, change: int) -> float:
        return self.LIFE * max(change, -self.me.lives)


class Stakes:
    def __init__(self, game: Game, me: Divinity, style: Style = NORMAL) -> None:
        self.game, self.me, self.style = game, me, style
        self.atlas = atlas_of(game.catalogue)
        self.destroys = game.role_of(me).destroys
        self.malice = 1.0 if self.destroys else weights.GUARDIANS_MALICE
        self.outlooks = self._at_a_glance(Selfish)
        self.servant = None if me.servant is None else self.outlooks.get(me.servant)
        self._prices = weights.DESTROYERS_POWER if self.destroys else weights.GUARDIANS_POWER

    @cached_property
    def home_deck(self) -> str:
        """The deck of the board on which the game is won."""
        return self.game.catalogue.spaces[self.atlas.crown or self.atlas.plain_space].region.deck

    @cached_property
    def fears(self) -> dict[int, Outlook]:
        return self._at_a_glance(Fearful)

    @cached_property
    def closely(self) -> dict[int, Outlook]:
        """Outlooks that take in the fight in hand, and where each Mortal would like to be."""
        return {mortal.seat: Selfish(self.game, as_seen(mortal)) for mortal in self.game.mortals(0)}

    def _at_a_glance(self, kind: type[Outlook]) -> dict[int, Outlook]:
        return {mortal.seat: glance(self.game, kind, mortal) for mortal in self.game.mortals(0)}

    @cached_property
    def regard(self) -> dict[int, float]:
        """What a point gained by each seat's Mortal is worth to us."""
        judge = self._as_prey if self.destroys else self._as_rival
        return {seat: judge(theirs) for seat, theirs in self.outlooks.items()}

    @cached_property
    def leaders(self) -> list[int]:
        """The seats of those, a Servant apart, who are on the Crown or the last stretch to it."""
        return [
            seat
            for seat, theirs in self.outlooks.items()
            if seat != self.me.servant
            and (self.past_caring(theirs) or (theirs.inside and theirs.has_talisman))
        ]

    def _as_rival(self, theirs: Outlook) -> float:
        if theirs.me.seat == self.me.servant:
            return weights.SERVANT
        if theirs.me.seat in self.leaders:
            return weights.RIVAL_IN_THE_LEAD
        if self.servant and self.servant.crowned:
            return weights.RIVAL_UNDER_COMMAND
        if self.leaders:
            return weights.RIVAL_LEFT_BEHIND
        return weights.RIVAL_IN_THE_RUNNING if theirs.contending else weights.RIVAL

    def _as_prey(self, theirs: Outlook) -> float:
        if theirs.outrun and not theirs.crowned:
            return weights.PREY_OF_THE_CROWN
        if self.leaders:
            leads = theirs.me.seat in self.leaders
            return weights.PREY_IN_THE_LEAD if leads else weights.PREY_LEFT_BEHIND
        return weights.PREY_IN_THE_RUNNING if theirs.contending else weights.PREY

    def past_caring(self, theirs: Outlook) -> bool:
        """Whether they have passed every test of the way, so that little but Lives counts."""
        return theirs.crowned or theirs.me.space in self.atlas.locks

    def power(self, points: int) -> float:
        """The worth of having so much."""
        return sum(self._prices[:points])

    def spending(self, points: int) -> float:
        return self.power(self.me.power) - self.power(max(0, self.me.power - points))


def glance(game: Game, kind: type[Outlook], mortal: Mortal) -> Outlook:
    """It looks neither round the board nor into a move, which is what takes the time."""
    theirs = kind(game, as_seen(mortal))
    theirs.lures, theirs.errands, theirs.depth = [], [], 1
    return theirs


def as_seen(mortal: Mortal) -> Mortal:
    """What they could do with a Spell that we cannot see is not guessed at."""
    return replace(mortal, spells=[spell for spell in mortal.spells if spell != HIDDEN])
