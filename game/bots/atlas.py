"""What can be learnt from the board and the decks before play, worked out once a Catalogue."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct

from game.bots.city.town import Town
from game.bots.lair.caves import Caves
from game.bots.roads import Roads
from game.bots.shortcuts import Shortcuts
from game.rules.catalogue import Catalogue
from game.rules.effects.branching import UseRoutine
from game.rules.effects.dice import RollOn
from game.rules.effects.fortunes import Gain, Heal
from game.rules.effects.lasting import BeginStatus
from game.rules.effects.shops import Shop
from game.rules.effects.teleporting import Teleport
from game.rules.fights.creatures import as_foes, creature_fight
from game.rules.game import Context, Game
from game.rules.queries import holds
from game.rules.roads import Path
from game.rules.setup import new_game
from game.rules.state import Mortal, Seat
from game.rules.terms import Alignment, Source, Stat
from game.rules.vocabulary import Effect, Effects, When, parts


class Atlas:
    """`gateway` is where the last stretch begins, and `ways` lead from it to the Crown."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue, spaces = catalogue, catalogue.spaces
        game = self.empty_table = Game(catalogue, new_game(catalogue, [Seat("")], 0))
        plain = (s.id for s in spaces.values() if not (s.kind.traits or s.region.traits))
        self.plain_space = next(plain, next(iter(spaces)))
        self.crown = next((s.id for s in spaces.values() if s.kind.role == "crown"), "")
        self.gateway = next((s.id for s in spaces.values() if s.onward and s.roads), "")
        self.ways = list(self._ways_from(self.gateway, ())) if self.gateway else []
        self.locks = [s.id for s in spaces.values() if s.kind.entry and s.back]
        self.talismans = [card for card in catalogue.cards if self._opens_the_way(game, card)]
        self.quests = [s.id for s in catalogue.statuses.values() if self.gives_talisman(s.traits)]
        self.shrines = [s.id for s in spaces.values() if self.gives_talisman(s.kind.on_visit)]
        self.givers = [c.id for c in catalogue.cards.values() if self.gives_talisman(c.on_meet)]
        self.healers = [s.id for s in spaces.values() if self._offers(s.kind.on_visit, Heal)]
        self.rich_ground = [
            s.id
            for s in spaces.values()
            if s.roads and not s.region.walled and (s.kind.draw > 1 or s.id in self.shrines)
        ]
        self.wares = [
            (space.id, ware, price)
            for space in spaces.values()
            for part in self.within(space.kind.on_visit)
            if isinstance(part, Shop)
            for ware, price in part.stock(catalogue).items()
        ]
        cards = catalogue.cards.values()
        self.boons = [card.id for card in cards if self._is_boon(card.on_meet + card.on_take)]
        self.cures = [card.id for card in cards if self._offers(card.on_meet, Heal)]
        self.bridges = [(s.id, to) for s in spaces.values() for to in s.roads if to in s.facing]
        self.enemies = {deck: _enemies(catalogue, deck) for deck in catalogue.decks}
        self.roads = Roads(game)
        doors = spaces[self.gateway].roads if self.gateway else ()
        self.gateway_guards = [g for at in doors for g in self.roads.between(at, self.gateway)[1]]
        self.shortcuts = Shortcuts(game, self.gateway)
        self.town = Town(catalogue, self.within)
        self.caves = Caves(catalogue, self.within)
        self._landings: dict[tuple[Teleport, str], list[str]] = {}
        self._shares: dict[str, float] = {}
        self._parts: dict[int, tuple[object, tuple[Struct, ...]]] = {}

    def share_of_fights(self, when: When) -> float:
        """The share of all Enemy cards against which `when` holds."""
        key = repr(when)  # some conditions hold tables, and so cannot be hashed
        if key not in self._shares:
            game = self.empty_table
            me = Mortal(0, self.catalogue.playable[0], self.plain_space, Alignment.NEUTRAL, 1, 0)
            enemies = [card for card, face in self.catalogue.copies.items() if face.is_enemy]
            fights = [creature_fight(game, me, as_foes(game, [card])) for card in enemies]
            held = [holds(game, when, Context(me, "", me, me.seat, fight=f)) for f in fights]
            self._shares[key] = sum(held) / max(1, len(held))
        return self._shares[key]

    def landings_of(self, voyage: Teleport, port: str) -> list[str]:
        if (voyage, port) not in self._landings:
            anyone = Mortal(0, self.catalogue.playable[0], port, Alignment.NEUTRAL, 1, 0)
            self._landings[voyage, port] = voyage.destinations(self.empty_table, anyone)
        return self._landings[voyage, port]

    def _ways_from(self, space: str, so_far: Path) -> Iterator[Path]:
        if space == self.crown:
            yield so_far
        for to in self.catalogue.spaces[space].onward:
            if to not in so_far:
                yield from self._ways_from(to, (*so_far, to))

    def _opens_the_way(self, game: Game, card: str) -> bool:
        def admitted(*objects: str) -> bool:
            bearer = Mortal(0, self.catalogue.playable[0], self.gateway, Alignment.NEUTRAL, 1, 0)
            bearer.objects = list(objects)
            entries = ((lock, self.catalogue.spaces[lock].kind.entry) for lock in self.locks)
            return all(holds(game, entry, Context.of(bearer, lock)) for lock, entry in entries)

        return admitted(card) and not admitted()

    def within(self, node: object, seen: tuple[str, ...] = ()) -> Iterator[Struct]:
        """The parts of `node`, and of the routines and statuses that it leads to."""
        for part in parts(node):
            yield part
            if isinstance(part, UseRoutine) and part.name not in seen:
                yield from self.within(self.catalogue.routines[part.name], (*seen, part.name))
            elif isinstance(part, BeginStatus) and part.name not in seen:
                yield from self.within(self.catalogue.statuses[part.name], (*seen, part.name))

    def parts_of(self, node: object) -> tuple[Struct, ...]:
        """What is `within` a piece of the Catalogue. The piece is kept, so its identity lasts."""
        if id(node) not in self._parts:
            self._parts[id(node)] = node, tuple(self.within(node))
        return self._parts[id(node)][1]

    def _offers(self, node: object, kind: type[Effect]) -> bool:
        return any(isinstance(part, kind) for part in self.within(node))

    def _is_boon(self, effects: Effects) -> bool:
        """Whether it could be worth a journey. A gamble, a Spell or a coin is not."""
        gains = (part for part in self.within(effects) if isinstance(part, Gain))
        rich = any(g.strength or g.craft or g.lives or g.card or g.gold > 1 for g in gains)
        return rich and not self._offers(effects, RollOn)

    def is_talisman(self, card: Source) -> bool:
        return self.catalogue.faces[card].id in self.talismans

    def gives_talisman(self, node: object) -> bool:
        return any(isinstance(p, Gain) and p.card in self.talismans for p in self.within(node))


def _enemies(catalogue: Catalogue, deck: str) -> list[tuple[Source, list[tuple[int, float]]]]:
    """For each kind of fight, a specimen, and the share of the deck at each might."""
    cards = [face for face in catalogue.copies.values() if face.deck == deck]
    found = []
    for stat in (Stat.STRENGTH, Stat.CRAFT):
        if faces := [face for face in cards if face.is_enemy and face.fights_with is stat]:
            specimen: Source = min(faces, key=lambda face: face.might).id
            counts = Counter(face.might for face in faces)
            found.append((specimen, [(m, n / len(cards)) for m, n in counts.items()]))
    return found


atlas_of = lru_cache(maxsize=8)(Atlas)
