"""What a Character can do by their figures and belongings alone, wherever and whenever.

It is worked out on an empty table, from the Build and a Style alone. So it can be kept from one
Decision to the next, and no choice depends on what has been kept.
"""

from functools import cached_property, lru_cache
from typing import NamedTuple

from game.bots import weights
from game.bots.atlas import Atlas
from game.bots.hazards import Footing, Hazard, guard_hazard, way_hazard
from game.bots.lair.routes import Reach
from game.bots.options import weights as house
from game.bots.roads import FACES
from game.bots.shortcuts import Crossings
from game.bots.style import Style
from game.rules.burdens import spell_limit
from game.rules.forecast import standing_on
from game.rules.influences import sources
from game.rules.lair.odds import VisitOdds
from game.rules.lair.tunnels import faces_in_reach
from game.rules.queries import HEALED_LIVES, granted, total
from game.rules.roads import Path
from game.rules.state import Lasting, Mortal
from game.rules.terms import Alignment, Card, Query, Source, Stat

_CRAFT = (Stat.CRAFT,)


class Build(NamedTuple):
    character: str
    alignment: Alignment
    gained_strength: int
    gained_craft: int
    innate_strength: int
    innate_craft: int
    toad: bool
    objects: tuple[Card, ...]
    followers: tuple[Card, ...]
    statuses: tuple[str, ...]

    @classmethod
    def of(cls, mortal: Mortal) -> "Build":
        return cls(
            mortal.character,
            mortal.alignment,
            mortal.gained_strength,
            mortal.gained_craft,
            mortal.innate_strength,
            mortal.innate_craft,
            bool(mortal.toad_turns),
            tuple(mortal.objects),
            tuple(mortal.followers),
            tuple([lasting.status for lasting in mortal.statuses]),
        )


class DrawnFights(NamedTuple):
    """What one card from a deck is expected to bring by way of a fight."""

    chance: float
    trophy_points: float
    spirit_points: float
    wounds: float


class Prowess:
    def __init__(self, atlas: Atlas, build: Build, needs_craft: bool, style: Style) -> None:
        self.style = style
        self.needs_craft = needs_craft
        """Whether the ending is won by Craft alone."""
        self.atlas, self.game = atlas, atlas.empty_table
        self.me = Mortal(
            0,
            build.character,
            atlas.plain_space,
            build.alignment,
            lives=HEALED_LIVES,
            gold=0,
            gained_strength=build.gained_strength,
            gained_craft=build.gained_craft,
            innate_strength=build.innate_strength,
            innate_craft=build.innate_craft,
            objects=list(build.objects),
            followers=list(build.followers),
            statuses=[Lasting(status) for status in build.statuses],
            toad_turns=int(build.toad),
        )
        self.has_talisman = not atlas.talismans or any(map(atlas.is_talisman, build.objects))
        self.uses: dict[Source, float] = {}
        """The worth of cards to this Build, filled in by `kit`."""
        self.journeys: dict[tuple[str, str], float] = {}
        """The turns from space to space, filled in by `lures`."""
        self.visits: dict[tuple[str, int], VisitOdds] = {}
        """The odds in each den with so many Lives, filled in by `lair.dens`."""
        self.sieges: dict[tuple[int, int, int], float] = {}
        """The chance in each siege, by Lives and edge, filled in by `options.finale`."""
        self._grants: dict[tuple[str, Source], bool] = {}
        self._heeded: dict[str, bool] = {}
        self._guards: dict[str, float] = {}
        self._footings: dict[Source, Footing] = {}
        self._draws: dict[tuple[str, str], DrawnFights] = {}

    def point(self, stat: Stat) -> float:
        return self.style.strength if stat is Stat.STRENGTH else self._craft_point

    @cached_property
    def craft_lead(self) -> int:
        return total(self.game, self.me, Stat.CRAFT) - total(self.game, self.me, Stat.STRENGTH)

    @cached_property
    def bent(self) -> int:
        """The lead of Craft over Strength, as the last stretch will test them."""
        doors = [standing_on(self.me, way[0]) for way in self.atlas.ways if self.style.fewer_dice]
        eased = any(granted(self.game, me, Query.ONE_DIE_FEWER, topics=_CRAFT) for me in doors)
        return self.craft_lead + weights.DIE_FEWER * eased

    @cached_property
    def _craft_point(self) -> float:
        if self.needs_craft:
            return house.DECISIVE_CRAFT
        leads = self.bent >= self.style.craft_lead
        return self.style.leading_craft if leads else self.style.lesser_craft

    @cached_property
    def spell_limit(self) -> int:
        return spell_limit(self.game, self.me)

    @cached_property
    def slowed(self) -> bool:
        return bool(granted(self.game, self.me, Query.SLOWED))

    @cached_property
    def ways(self) -> list[tuple[Path, Hazard]]:
        return [(way, way_hazard(self.game, self.me, way)) for way in self.atlas.ways]

    @cached_property
    def crossings(self) -> Crossings:
        """Those that the cards in hand offer, to a Style that counts on them."""
        ferries, cards = self.atlas.shortcuts.ferries, self.me.objects + self.me.followers
        if not self.style.ferry or self.me.toad_turns:
            return {}
        held = [ferries.get(self.game.card(card).id, {}) for card in cards]
        return max(held, key=len, default={})

    @cached_property
    def tonics(self) -> list[tuple[str, int]]:
        """The status and price of each in hand, to a Style that counts on them."""
        if not self.style.braced or self.me.toad_turns:
            return []
        tonics = self.atlas.shortcuts.tonics
        held = [self.game.card(card).id for card in self.me.objects + self.me.followers]
        return [tonics[card] for card in dict.fromkeys(held) if card in tonics]

    @cached_property
    def reach(self) -> Reach:
        return tuple(tuple(faces_in_reach(self.game, self.me, face)) for face in FACES)

    def has(self, grant: str, card: Source) -> bool:
        if (grant, card) not in self._grants:
            self._grants[grant, card] = bool(granted(self.game, self.me, grant, card))
        return self._grants[grant, card]

    def chance_against(self, guard: str) -> float:
        if guard not in self._guards:
            self._guards[guard] = guard_hazard(self.game, self.me, guard).chance
        return self._guards[guard]

    def heeds(self, moment: str) -> bool:
        """Whether anything that goes about with this Build has a trait for the moment."""
        if moment not in self._heeded:
            index = self.game.catalogue.traits.get(moment, {})
            self._heeded[moment] = any(source in index for source in sources(self.game, self.me))
        return self._heeded[moment]

    def footing(self, creature: Source) -> Footing:
        if creature not in self._footings:
            self._footings[creature] = Footing(self.game, self.me, creature)
        return self._footings[creature]

    def drawing_on(self, space: str) -> DrawnFights:
        kind = self.game.catalogue.spaces[space].kind
        key = (kind.deck, space if kind.traits else self.me.space)
        if key not in self._draws:
            chance = points = spirits = wounds = 0.0
            for specimen, shares in self.atlas.enemies[kind.deck]:
                footing = Footing(self.game, standing_on(self.me, key[1]), specimen)
                leaves_a_trophy = bool(self.game.card(specimen).strength)
                for might, share in shares:
                    odds = footing.odds(might)
                    chance += share
                    points += share * odds.win * might * leaves_a_trophy
                    spirits += share * odds.win * might * (not leaves_a_trophy)
                    wounds += share * odds.lose * footing.unsaved
            self._draws[key] = DrawnFights(chance, points, spirits, wounds)
        return self._draws[key]


prowess_of = lru_cache(maxsize=1024)(Prowess)
