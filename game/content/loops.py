"""Definitions that lead back to themselves, which in play would never finish.

Each definition adds steps to one graph, from a query, moment or routine to whatever it needs or
sets off. Triggers that have a condition or use themselves up may well end, so they are left out.
"""

from collections.abc import Iterator

from game.content.limits import MAX_CALL_DEPTH, MAX_CALLS
from game.rules.conditions.character import AtLeast, Below, Granted
from game.rules.conditions.circumstances import Wears
from game.rules.definitions import CardDef, Routine, StatusDef, Thing
from game.rules.effects.branching import Deed, MeetPrinted, UseRoutine
from game.rules.effects.cards import UseUp
from game.rules.effects.choices import Choose
from game.rules.effects.decks import Kit
from game.rules.effects.fighting import FightFoe, Ordeal
from game.rules.effects.fortunes import Drain, Gain, Lose
from game.rules.effects.holdings import KillFollower
from game.rules.effects.lasting import EndStatus
from game.rules.effects.magic import CastPrinted
from game.rules.effects.shooting import Shoot
from game.rules.effects.shops import Shop
from game.rules.effects.teleporting import Teleport
from game.rules.endings.belt import HuntDown
from game.rules.endings.bouts import Siege
from game.rules.heroes.dealings import Barter
from game.rules.heroes.feats import Duel
from game.rules.lair.dens import Dragon
from game.rules.terms import CardType, Measure, Moment, Query, Travel
from game.rules.vocabulary import Grant, Modifier, Trigger, parts

Step = tuple[str, str, str]
"""The field that says so, then from what and to what."""

_CALLED = ("routine.", "printed.")
_LONGEST_WAY = 10 * MAX_CALL_DEPTH
_FIGHT = (
    Moment.BEFORE_FIGHT_ROLL,
    Moment.FIGHT_JOINED,
    Moment.AFTER_FIGHT_ROLL,
    Moment.FIGHT_DECIDED,
)


class Loops:
    """Definitions are added in load order, so the blame falls on the one that closes a loop."""

    def __init__(self) -> None:
        self._onward: dict[str, list[str]] = {}

    def add(self, kind: str, thing: Thing) -> Iterator[tuple[str, str]]:
        """Each is a field of `thing`, and the loop that it would close."""
        for field, start, end in _steps(kind, thing):
            if way_back := self._way(end, start):
                loop = " -> ".join([start, *way_back])
                yield field, f"it leads back to itself, and would never end: {loop}"
            else:
                self._onward.setdefault(start, []).append(end)

    def too_involved(self) -> Iterator[tuple[str, str, str]]:
        """The kind and id of the first that calls on others too deeply or too often, and why."""
        calls = {
            start: [end for end in ends if end.startswith(_CALLED)]
            for start, ends in self._onward.items()
            if start.startswith(_CALLED)
        }
        counts, deeper = dict.fromkeys(calls, 0), list(calls)
        for _depth in range(MAX_CALL_DEPTH + 1):
            before = counts
            counts = {start: sum(1 + before.get(e, 0) for e in calls[start]) for start in calls}
            deeper = [start for start in calls if counts[start] != before[start]]
        for start in (deeper or [start for start in calls if counts[start] > MAX_CALLS])[:1]:
            kind, _, name = start.partition(".")
            limit = f"{MAX_CALL_DEPTH} deep" if deeper else f"{MAX_CALLS} times"
            yield kind, name, f"it calls on other routines more than {limit}; use fewer"

    def _way(self, start: str, goal: str) -> list[str]:
        ways, pending = {start: [start]}, [start]
        while pending and goal not in ways:
            here = pending.pop()
            if len(ways[here]) > _LONGEST_WAY:
                continue
            for there in self._onward.get(here, ()):
                if there not in ways:
                    ways[there] = [*ways[here], there]
                    pending.append(there)
        return ways.get(goal, [])


def _steps(kind: str, thing: Thing) -> Iterator[Step]:
    for trait in thing.traits:
        ends: list[str] = []
        if isinstance(trait, Modifier | Grant):
            ends = list(_asks(thing, trait))
        elif isinstance(trait, Trigger) and not _may_stop(thing, trait):
            ends = list(_sets_off(trait.effects))
        yield from (("traits", start, end) for start in trait.keys for end in ends)
    run: dict[str, object] = {}
    if isinstance(thing, Routine):
        run = {"effects": thing.effects}
    elif isinstance(thing, CardDef) and kind == "printed":
        run = {
            "on_meet": thing.on_meet,
            "on_win": thing.on_win,
            "on_loss": thing.on_loss,
            "cast": thing.cast,
        }
    elif isinstance(thing, CardDef):
        run = {"on_take": thing.on_take}
    for field, effects in run.items():
        yield from ((field, f"{kind}.{thing.id}", end) for end in _sets_off(effects))


def _asks(thing: Thing, trait: Modifier | Grant) -> Iterator[str]:
    """The queries that must be answered before this trait can answer its own."""
    for part in parts((trait.when, thing.when if isinstance(thing, StatusDef) else ())):
        if isinstance(part, Granted):
            yield part.value
        elif isinstance(part, AtLeast | Below):
            yield from part.value
        elif isinstance(part, Wears):
            yield Query.CANNOT_WIELD
    if isinstance(trait, Modifier) and trait.by is Measure.CRAFT:
        yield Query.CRAFT
    if isinstance(thing, CardDef) and thing.is_object and Query.NO_MAGIC_OBJECTS not in trait.keys:
        if isinstance(trait, Modifier):
            yield Query.NO_OBJECT_BONUS
        if thing.type is CardType.MAGIC_OBJECT:
            yield Query.NO_MAGIC_OBJECTS


def _may_stop(thing: Thing, trigger: Trigger) -> bool:
    conditional = trigger.when or (isinstance(thing, StatusDef) and thing.when)
    spent = any(isinstance(part, UseUp | EndStatus) for part in parts(trigger.effects))
    return bool(conditional) or spent


def _sets_off(effects: object) -> Iterator[str]:
    for part in parts(effects):
        match part:
            case UseRoutine():
                yield f"routine.{part.name}"
            case MeetPrinted():
                yield f"printed.{part.stranger}"
            case Deed() | Barter():
                yield Moment.DEED
            case CastPrinted():
                yield f"printed.{part.spell}"
            case FightFoe() | Ordeal() | Siege():
                yield from (f"printed.{part.foe}", *_FIGHT)
            case Dragon():
                yield from (*(f"printed.{breath}" for breath in part.breaths), *_FIGHT)
            case HuntDown():
                yield from _FIGHT
            case Duel():
                yield from (Moment.DEED, *_FIGHT)
            case Shoot() if not part.reloads:
                yield Moment.AFTER_FIGHT_ROLL
            case Gain() | Kit() if part.card:
                yield f"card.{part.card}"
            case Lose() | Drain() if part.lives:
                yield Moment.LIFE_ABOUT_TO_BE_LOST
            case KillFollower():
                yield Moment.LIFE_ABOUT_TO_BE_LOST
            case Choose(optional=False):
                yield Moment.CHOSE
            case Shop():
                yield Moment.BEFORE_SHOPPING
            case Teleport() if not part.to:
                yield Moment.LANDED
                yield from [Moment.CROSSED_RIVER] * (part.by in (Travel.RAFT, Travel.FERRY))
                yield from [Moment.BEFORE_ENCOUNTER, Moment.TURN_END] * part.encounter
