"""How a Character is placed, and so what things are worth to them. It lasts one Decision."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from game.bots import weights
from game.bots.city import weights as city
from game.bots.options import weights as house
from game.bots.readiness import Readiness
from game.bots.style import NORMAL, Style
from game.rules.death import dies_for_good
from game.rules.effects.fortunes import Lose
from game.rules.game import Game
from game.rules.lazily import lazily
from game.rules.state import Mortal


def _nth(worths: tuple[float, ...], index: int) -> float:
    return worths[min(index, len(worths) - 1)]


class Savings(NamedTuple):
    """A price that is being saved up for, and the least that each coin of it is worth."""

    price: int = 0
    coin: float = 0.0


class Outlook(Readiness):
    """`me` may be a rival, or a Character as they would be after some change."""

    def __init__(self, game: Game, me: Mortal, style: Style = NORMAL) -> None:
        super().__init__(game, me, style)
        self.depth = 0
        """How many landings are being imagined, one within another."""
        self.weighing: list[int] = []
        """The identities of the lists of effects that are being appraised."""
        self.known: dict[tuple[str, str], float] = {}
        self.lures: list[tuple[str, float]] | None = None
        """Spaces and their pull, once `lures` has worked them out. A rival's are not guessed."""
        self.errands: list[tuple[str, float]] | None = None
        """Likewise, for those in town."""
        self.tunnels: dict[str, float] | None = None
        """The worth of rolling on from each space underground, once it has been worked out."""
        self.underground = me.space in self.atlas.caves.faces
        self.calls: dict[str, float] = {}
        """The worth of visiting each Location, which is the same from near and from afar."""
        self.hauls: dict[str, float] = {}
        """What each robbing Spell would bring. It too is the same from afar."""
        self.sheddings: dict[str, dict[str, float] | None] = {}
        """What could be left to make room for each card, filled in by `kit`."""
        self._savings = Savings()
        self._gold: dict[int, float] = {0: 0.0}
        self._lives: dict[int, float] = {}
        self.perils: dict[tuple[str, ...], float] = {}
        """The chance that each pile of Enemies takes a Life, filled in by `divine.placing`."""
        self.passages: list[tuple[str, float, list[str]]] | None = None
        self.debt = sum([self.atlas.town.debts.get(s.status, 0) for s in me.statuses])
        self.insolvent = self.debt > me.gold
        self.wanted = bool(me.statuses) and self.bears(self.atlas.town.warrants)
        self._others: dict[int, Outlook] = {}

    def of(self, mortal: Mortal) -> "Outlook":
        if mortal.seat == self.me.seat:
            return self
        if mortal.seat not in self._others:
            rival = self._others[mortal.seat] = Outlook(self.game, mortal, self.style)
            rival.lures, rival.errands, rival.weighing = [], [], self.weighing
        other = self._others[mortal.seat]
        other.depth = self.depth + 1
        return other

    def supposing(self, **changes: Any) -> "Outlook":
        other = Outlook(self.game, replace(self.me, **changes), self.style)
        other.depth, other.lures, other.weighing = self.depth, self.lures, self.weighing
        other.errands, other._savings = self.errands, self._savings
        return other

    def from_afar(self) -> "Outlook":
        """For weighing a distant space. It feels no pull, so no lure is weighed by another."""
        afar = self.supposing()
        afar.lures, afar.errands, afar.depth = [], [], self.depth + 1
        afar.calls, afar._gold = self.calls, self._gold
        afar.ways, afar.hauls, afar.sheddings = self.ways, self.hauls, self.sheddings
        return afar

    def regard(self, mortal: Mortal) -> float:
        """What a point gained by `mortal` is worth to us."""
        if mortal.seat == self.me.seat:
            return 1.0
        if self.outrun and mortal.space != self.atlas.crown:
            return -weights.SPITE_IN_A_COMMON_CAUSE
        return -self.of(mortal).menace

    @lazily
    def menace(self) -> float:
        untried = self.style.envy and self.me.space == self.atlas.gateway
        if self.crowned or (self.inside and self.has_talisman and not untried):
            return self.style.spite_for_a_leader
        found = self.style.spite_for_a_contender if self.contending else self.style.spite
        if self.style.envy:
            found += self.style.envy * max([way.chance for _, way in self.ways], default=0.0)
        return found

    @property
    def contending(self) -> bool:
        return self.has_talisman and self.nearly_ready

    def lives(self, change: int) -> float:
        if change not in self._lives:
            low, high = sorted((self.me.lives, max(0, self.me.lives + change)))
            worth = sum([self._life(count) for count in range(low + 1, high + 1)])
            self._lives[change] = worth if change > 0 else -worth
        return self._lives[change]

    def _life(self, count: int) -> float:
        me, endgame = self.me, self.game.state.crown_reached or self.marked
        if count > 1:
            worth = self.style.life * _nth(weights.LIFE_BY_COUNT, count - 2)
            if self.style.frailty and not endgame:
                worth = max(worth, self._life(1) * self.style.frailty ** (count - 1))
            if self.style.life_on_the_way and (self.crowned or (self.inside and self.has_talisman)):
                worth = max(worth, self.style.life_on_the_way)
            if self.marked:
                return worth * weights.LIFE_WITH_NO_OTHER
            return worth * weights.LIFE_IN_THE_ENDGAME if endgame or self.contending else worth
        if endgame:
            return weights.FINAL_DEATH
        points = me.gained_strength + me.gained_craft
        if self.game.catalogue.options.get("death") == "inherit":
            return self.style.death + points * (1 - house.HEIRS_SHARE) + len(me.followers)
        return self.style.death + self.style.gains_lost * (
            points + len(me.objects) + len(me.followers)
        )

    @lazily
    def marked(self) -> bool:
        """Whether death is final, because of a Divinity at the table or a house rule."""
        game = self.game
        permanent = game.catalogue.options.get("death") == "permanent"
        return (permanent or bool(game.divinities())) and dies_for_good(game, self.me.seat)

    def save_up(self, savings: Savings) -> None:
        if savings.price:
            self._savings, self._gold = savings, {0: 0.0}

    def gold(self, change: int) -> float:
        if change not in self._gold:
            self._gold[change] = self._coins(change)
        return self._gold[change]

    def _coins(self, change: int) -> float:
        low, high = sorted((self.me.gold, max(0, self.me.gold + change)))
        worth = sum([self._coin(coin) for coin in range(low, high)])
        worth *= weights.LIFE_IN_THE_ENDGAME if self.game.state.crown_reached else 1
        return worth if change > 0 else -worth

    def _coin(self, index: int) -> float:
        me, found = self.me, self._plain_coin(index)
        if index < self._savings.price:
            found = max(found, self._savings.coin)
        if me.lives == 1 and not (index or me.gold) and me.space in self.atlas.town.spaces:
            # It would pay a healer. Else the streets' risks would keep one indoors for ever.
            found = max(found, city.COIN_FOR_A_LIFE * self.lives(1))
        return found

    def _plain_coin(self, index: int) -> float:
        if index < self._gold_owed:
            return weights.GOLD_FOR_A_QUEST
        if index < self._wages:
            return self.style.tonic / 2
        if index < self.debt:
            return city.GOLD_OWED * max(1.0, self.style.gold)
        return self.style.gold * _nth(weights.GOLD_BY_COUNT, index - self.debt)

    @lazily
    def _wages(self) -> int:
        return weights.WAGES_KEPT * sum(price for _, price in self.prowess.tonics)

    @lazily
    def _gold_owed(self) -> int:
        if self.has_talisman or not self.me.statuses:
            return 0
        quests = [s.status for s in self.me.statuses if s.status in self.atlas.quests]
        asked = [p for q in quests for p in self.atlas.parts_of(self.game.catalogue.statuses[q])]
        return max((part.gold for part in asked if isinstance(part, Lose)), default=0)

    @lazily
    def talisman(self) -> float:
        """The worth of one's only Talisman."""
        if self.crowned or self.me.space in self.atlas.locks:
            return weights.TALISMAN_SPENT
        return self.style.talisman_needed if self.nearly_ready else self.style.talisman_early
