"""How near a Character is to a run for the Crown: the half of an Outlook that values nothing."""

from collections.abc import Container

from msgspec.structs import replace

from game.bots import weights
from game.bots.atlas import atlas_of
from game.bots.hazards import Hazard
from game.bots.options.finale import Finale, prowess_in
from game.bots.style import Style
from game.bots.traps import traps_on
from game.rules.game import Game
from game.rules.lazily import lazily
from game.rules.roads import Path
from game.rules.state import Lasting, Mortal


class Readiness:
    def __init__(self, game: Game, me: Mortal, style: Style) -> None:
        self.game, self.me, self.style = game, me, style
        self.atlas = atlas_of(game.catalogue)
        self.prowess = prowess_in(game, self.atlas, me, style)
        self.has_talisman = self.prowess.has_talisman
        self._finales: dict[int, float] = {}

    def of(self, mortal: Mortal) -> "Readiness":
        return Readiness(self.game, mortal, self.style)

    @lazily
    def rivals(self) -> list[Mortal]:
        return self.game.rivals(self.me)

    def bears(self, statuses: Container[str]) -> bool:
        return any(lasting.status in statuses for lasting in self.me.statuses)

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
        me = self.me
        paid_for = [status for status, price in self.prowess.tonics if self._serves(price)]
        aids = [Lasting(status) for status in paid_for if not self.bears({status})]
        return replace(me, statuses=me.statuses + aids) if aids else None

    def _serves(self, price: int) -> bool:
        """One who needs a tonic at the gateway's guard as well must be able to pay for it twice."""
        guards = self.atlas.gateway_guards
        odds = min(map(self.prowess.chance_against, guards), default=1.0)
        if self.inside or odds >= weights.FAIR_CHANCE:
            return price <= self.me.gold
        return 0 < 2 * price <= self.me.gold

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
        doomed = hazard.survival(self.me.lives) <= weights.HOPELESS
        if self.outrun:
            hope = self.promise(hazard) if share >= 1 else hazard.chance * self.finale(hazard)
            return not doomed and hope >= weights.HOPELESS
        if doomed and not self.game.state.laid:
            return False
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
