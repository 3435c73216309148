"""What can be learnt of a walled Region before play. Without one, every table here is empty."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from msgspec import Struct

from game.rules.catalogue import Catalogue
from game.rules.city.arrests import Arrest
from game.rules.city.law import Law, WatchDraw
from game.rules.definitions import Thing
from game.rules.effects.cards import UseUp
from game.rules.effects.choices import Choice
from game.rules.effects.dice import RollOn
from game.rules.effects.fighting import FightFoe
from game.rules.effects.fortunes import Gain, Heal, Pay
from game.rules.effects.holdings import Exchange, Holding, Take
from game.rules.effects.lasting import BeginStatus, EndStatus
from game.rules.effects.magic import SearchSpells
from game.rules.effects.shops import Shop
from game.rules.effects.teleporting import Teleport
from game.rules.terms import Moment, Query, Source
from game.rules.vocabulary import Action, Effect, Effects, Trigger

Within = Callable[[object], Iterator[Struct]]


class Boat(NamedTuple):
    port: str
    action: Action
    voyage: Teleport
    fare: int


class Town:
    def __init__(self, catalogue: Catalogue, within: Within) -> None:
        def has(node: object, kind: type[Effect]) -> bool:
            return any(isinstance(part, kind) for part in within(node))

        def having(thing: Thing, moment: Moment, kind: type[Effect]) -> bool:
            return any(has(t, kind) for t in thing.traits if moment in t.keys)

        inside = [space for space in catalogue.spaces.values() if space.region.walled]
        statuses, cards = catalogue.statuses.values(), catalogue.cards.values()
        self.spaces = frozenset(space.id for space in inside)
        self.gate = next((to for s in inside for to in s.roads if to not in self.spaces), "")
        self.busiest = max(((s.kind.draw, s.id) for s in inside), default=(0, ""))[1]
        self.boats = [boat for space in inside for boat in _boats(space.id, space.kind)]

        self.warrants = {s.id for s in statuses if having(s, Moment.LEAVING, Arrest)}
        self.cells = {s.id for s in statuses if any(Query.IMMOVABLE in t.keys for t in s.traits)}
        self.crimes = {s.id for s in statuses if having(s, Moment.TURN_END, WatchDraw)}
        self.debts = {s.id: price for s in statuses if (price := _price_of_ending(s))}
        self.kept_from_jail = {t for s in inside if s.kind.sealed for t in s.kind.keeps_out}
        self.patrols = {deck: _patrols(catalogue, deck) for deck in catalogue.decks}

        places = [space for space in inside if not (space.kind.draw or space.kind.sealed)]
        self.locations = [space.id for space in places]
        self.lenders = [s.id for s in places if self.lends(tuple(within(s.kind.on_visit)))]
        lent = [part for at in self.lenders for part in within(catalogue.spaces[at].kind.on_visit)]
        self.loan = max((part.gold for part in lent if isinstance(part, Gain)), default=0)
        self.diversions = {
            s.id for s in places if _is_a_diversion(catalogue, within(s.kind.on_visit))
        }
        self.counters = [
            s.id
            for s in places
            if s.id not in self.diversions
            and (has(s.kind.on_visit, Shop) or has(s.kind.on_visit, Heal))
        ]
        offered = [part for space in places for part in within(space.kind.on_visit)]
        self.repairs = {part.give: part.get for part in offered if isinstance(part, Exchange)}
        self.spell_counter = next(
            (
                (space.id, part)
                for space in places
                for part in within(space.kind.on_visit)
                if isinstance(part, Choice) and SearchSpells() in part.effects
            ),
            None,
        )
        """Where any Spell may be bought, and the choice that buys it."""
        self.thefts = [c.id for c in cards if any(map(robs, within(c.cast)))]
        """The Spells that take a card from a rival."""
        self.prizes = {space.id: _prizes(within(space.kind.on_visit)) for space in places}
        self.parcels = {c.id for c in cards if having(c, Moment.BEFORE_VISIT, UseUp)}
        self.locals = {c.id for c in cards if having(c, Moment.LEFT, UseUp)}
        self.lone_travels = {
            f"status:{s.id}"
            for s in statuses
            if any(isinstance(part, Teleport) and part.alone for part in within(s))
        }

    def lends(self, effects: tuple[Struct, ...]) -> bool:
        return any(isinstance(e, BeginStatus) and e.name in self.debts for e in effects)


def _boats(port: str, kind: Thing) -> Iterator[Boat]:
    for action in kind.traits:
        if isinstance(action, Action) and Moment.BEFORE_MOVE_ROLL in action.at:
            for voyage in action.effects:
                if isinstance(voyage, Teleport):
                    yield Boat(port, action, voyage, action.price + fare_of(voyage))


def _is_a_diversion(catalogue: Catalogue, offered: Iterator[Struct]) -> bool:
    """Whether a place offers a gamble, and no Office by it. That is never worth a journey."""
    found = list(offered)
    statuses = (catalogue.statuses[part.name] for part in found if isinstance(part, BeginStatus))
    return any(isinstance(part, RollOn) for part in found) and not any(s.group for s in statuses)


def _prizes(offered: Iterator[Struct]) -> dict[Source, Effects]:
    return {f"printed:{part.foe}": part.on_win for part in offered if isinstance(part, FightFoe)}


def robs(part: Struct) -> bool:
    return isinstance(part, Take) and {*part.of} != {Holding.GOLD}


def fare_of(voyage: Teleport) -> int:
    return sum(step.gold for step in voyage.first if isinstance(step, Pay))


def ends_itself(effects: Effects) -> bool:
    return any(isinstance(effect, EndStatus) and not effect.name for effect in effects)


def _price_of_ending(status: Thing) -> int:
    """What must be paid to be rid of a status that bars the way out."""
    if not any(isinstance(t, Trigger) and Moment.LEAVING in t.on for t in status.traits):
        return 0
    prices = (t.price for t in status.traits if isinstance(t, Action) and ends_itself(t.effects))
    return max(prices, default=0)


def _patrols(catalogue: Catalogue, deck: str) -> list[tuple[int, float]]:
    """The share of a deck that makes an arrest at each Strength."""
    cards = [face for face in catalogue.copies.values() if face.deck == deck]
    counts = Counter(e.strength for face in cards for e in face.on_meet if isinstance(e, Law))
    return [(strength, count / len(cards)) for strength, count in counts.items()]
