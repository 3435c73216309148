"""How a Character is placed, and so what things are worth to them. It lasts one Decision."""

from collections.abc import Container
from typing import Any

from msgspec.structs import replace

from game.bots import weights
from game.bots.atlas import atlas_of
from game.bots.city import weights as city
from game.bots.hazards import Hazard
from game.bots.lazily import lazily
from game.bots.options import weights as house
from game.bots.options.finale import Finale, prowess_in
from game.bots.style import NORMAL, Style
from game.bots.traps import traps_on
from game.rules.death import dies_for_good
from game.rules.effects.fortunes import Lose
from game.rules.game import Game
from game.rules.movement import Path
from game.rules.state import Lasting, Mortal


def _nth(worths: tuple[float, ...], index: int) -> float:
    return worths[min(index, len(worths) - 1)]


class Outlook:
    """`me` may be a rival, or a Character as they would be after some change."""

    def __init__(self, game: Game, me: Mortal, style: Style = NORMAL) -> None:
        self.game, self.me, self.style = game, me, style
        self.atlas = atlas_of(game.catalogue)
        self.prowess = prowess_in(game, self.atlas, me, style)
        self.has_talisman = self.prowess.has_talisman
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
        self._gold: dict[int, float] = {0: 0.0}
        self._lives: dict[int, float] = {}
        self.perils: dict[tuple[str, ...], float] = {}
        """The chance that each pile of Enemies takes a Life, filled in by `divine.placing`."""
        self.passages: list[tuple[str, float, list[str]]] | None = None
        self.debt = sum([self.atlas.town.debts.get(s.status, 0) for s in me.statuses])
        self.insolvent = self.debt > me.gold
        self.wanted = bool(me.statuses) and self.bears(self.atlas.town.warrants)
        self._others: dict[int, Outlook] = {}
        self._finales: dict[int, float] = {}

    @lazily
    def rivals(self) -> list[Mortal]:
        return self.game.rivals(self.me)

    def bears(self, statuses: Container[str]) -> bool:
        return any(lasting.status in statuses for lasting in self.me.statuses)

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
        other.errands = self.errands
        return other

    def from_afar(self) -> "Outlook":
        """For weighing a distant space. It feels no pull, so no lure is weighed by another."""
        afar = self.supposing()
        afar.lures, afar.errands, afar.depth = [], [], self.depth + 1
        afar.calls, afar._gold = self.calls, self._gold
        afar.ways = self.ways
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
        if self.crowned or (self.inside and self.has_talisman):
            return self.style.spite_for_a_leader
        return self.style.spite_for_a_contender if self.contending else self.style.spite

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
        if index < self._gold_owed:
            return weights.GOLD_FOR_A_QUEST
        if index < self.debt:
            return city.GOLD_OWED
        return self.style.gold * _nth(weights.GOLD_BY_COUNT, index - self.debt)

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

    @property
    def crowned(self) -> bool:
        return self.me.space == self.atlas.crown

    @lazily
    def inside(self) -> bool:
        return bool(self.game.space_of(self.me).onward)

    @lazily
    def outrun(self) -> bool:
        """Whether a rival is on the Crown, so that there is nothing to wait for."""
        return any(rival.space == self.atlas.crown for rival in self.rivals)

    @lazily
    def ways(self) -> list[tuple[Path, Hazard]]:
        """Each way from the gateway to the Crown, with the traps that still lie ahead."""
        ways = self.prowess.ways
        if self.braced:
            aided = prowess_in(self.game, self.atlas, self.braced, self.style).ways
            ways = [
                (way, plain.towards(best, self.style.braced))
                for (way, plain), (_, best) in zip(ways, aided, strict=True)
            ]
        if not self.game.state.laid:
            return ways
        return [
            (way, hazard.then(traps_on(self.game, self.me, self.prowess, self.ahead_on(way))))
            for way, hazard in ways
        ]

    @lazily
    def braced(self) -> Mortal | None:
        """Ourselves under every tonic that we hold and can pay for, if there is any."""
        if not self.style.braced or self.me.toad_turns:
            return None
        me, tonics = self.me, self.atlas.shortcuts.tonics
        held = [self.game.card(card).id for card in me.objects + me.followers]
        usable = [tonics[card] for card in dict.fromkeys(held) if card in tonics]
        aids = [Lasting(s) for s, price in usable if price <= me.gold and not self.bears({s})]
        return replace(me, statuses=me.statuses + aids) if aids else None

    def ahead_on(self, way: Path) -> Path:
        """The spaces of a way, and its gateway, that we have yet to meet.

        The last Mortal wins on reaching the Crown, whatever lies there. In sudden death, any does.
        """
        sudden = self.game.catalogue.switched_on("sudden_death")
        whole = (self.atlas.gateway, *(way if self.rivals and not sudden else way[:-1]))
        return whole[whole.index(self.me.space) + 1 :] if self.me.space in whole else whole

    def promise(self, hazard: Hazard) -> float:
        return hazard.chance * hazard.survival(self.me.lives) * self.finale(hazard)

    def finale(self, hazard: Hazard) -> float:
        """The chance of winning from the Crown, with the Lives that the way there leaves."""
        if not (ending := self.game.ending) or ending.last_wins:
            return 1.0
        lives = max(1, self.me.lives - round(hazard.lives))
        if lives not in self._finales:
            arrived = replace(self.me, lives=lives)
            self._finales[lives] = Finale(self.game, arrived, self.prowess, ending).chance()
        return self._finales[lives]

    def admitted_by(self, way: Path) -> bool:
        """Whether we hold a Talisman, or will find one lying on the way."""
        lying = (card for space in way for card in self.game.cards_on(space))
        return self.has_talisman or any(map(self.atlas.is_talisman, lying))

    def dares(self, hazard: Hazard, share: float = 1.0) -> bool:
        """Whether a way is good enough, by `share` of the usual standard."""
        if self.outrun:
            return hazard.chance * self.finale(hazard) >= weights.HOPELESS * share
        # Traps only grow in number, so in the end any way must do.
        least = 0.0 if self.game.state.laid else weights.LEAST_STANDARD
        share *= max(least, 1 - self.game.state.round / weights.ROUNDS_OF_PATIENCE)
        share *= self._time_left
        enough = self.style.ready_in_a_race if self._racing else self.style.ready
        safe = hazard.survival(self.me.lives) >= self.style.safe_enough * share
        return safe and self.promise(hazard) >= enough * share

    @lazily
    def _time_left(self) -> float:
        """The chance that no rival gets there now, where house rules leave no hope to a second."""
        catalogue = self.game.catalogue
        sweeping = catalogue.options.get("command_spell") == "sweeping"
        if not (sweeping or catalogue.switched_on("sudden_death")):
            return 1.0
        racers = [rival for rival in map(self.of, self.rivals) if rival.inside]
        hopes = [r.promise(hazard) for r in racers if r.has_talisman for _, hazard in r.ways]
        return max(weights.HOPELESS, 1 - max(hopes, default=0.0))

    @lazily
    def _racing(self) -> bool:
        rivals = map(self.of, self.rivals)
        return any(rival.inside and rival.has_talisman for rival in rivals)

    @property
    def pressed(self) -> bool:
        """Whether a rival is on the Crown, or on the last stretch to it."""
        return self.outrun or self._racing

    @lazily
    def strong_enough(self) -> bool:
        """Whether nothing is lacking for the last stretch, unless it is a Talisman."""
        return any(self.dares(hazard) for _, hazard in self.ways)

    @lazily
    def nearly_ready(self) -> bool:
        share = self.style.nearly_ready / self.style.ready
        return self.outrun or any(self.dares(hazard, share) for _, hazard in self.ways)

    @lazily
    def ready(self) -> bool:
        return any(self.dares(hazard) and self.admitted_by(way) for way, hazard in self.ways)
