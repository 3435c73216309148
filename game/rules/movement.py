"""The two ways of moving on the main board: by a die, and a step at a time along a path."""

from typing import ClassVar

from msgspec.structs import replace

from game.rules import events
from game.rules.asking import roll
from game.rules.catalogue import Catalogue, settled
from game.rules.deciding import decide
from game.rules.flow import Decision, Flow, Option, Question, Roll, Verb, passing
from game.rules.forecast import landing_warnings, move_warnings, standing_on
from game.rules.game import Context, Game, Occasion
from game.rules.onlookers import open_to_divinities
from game.rules.queries import granted, heeding, holds, modifiers
from game.rules.resolving import fire
from game.rules.scopes import end_turn
from game.rules.state import Mortal
from game.rules.statuses import end_statuses
from game.rules.terms import Moment, Query
from game.rules.travel import borders, walk
from game.rules.vocabulary import Movement
from game.rules.words import listed

Path = tuple[str, ...]
UNALTERABLE = "unalterable move"
"""Noted among a turn's uses when its roll to move was a roll to escape (X-11)."""


@settled
def routes(catalogue: Catalogue, start: str, steps: int) -> list[Path]:
    """A way to each space exactly `steps` away, or nearer where a move must or may stop."""
    spaces = catalogue.spaces
    found: dict[str, Path] = {}
    paths: list[Path] = [(start,)]
    for step in range(steps):
        longer = []
        for path in paths:
            here = spaces[path[-1]]
            for there in (spaces[to] for to in here.roads if to not in path):
                crossing = there.region is not here.region
                if there.kind.sealed or (crossing and there.region.walled and step):
                    continue
                halts = there.kind.halts or there.region.movement.halts
                if halts or (crossing and here.region.walled):
                    found.setdefault(there.id, (*path[1:], there.id))
                if not halts:
                    longer.append((*path, there.id))
        paths = longer
    for path in paths:
        found.setdefault(path[-1], path[1:])
    return list(found.values())


def step_option(game: Game, mortal: Mortal, path: Path, verb: Verb = Verb.GO) -> Option:
    space = game.catalogue.spaces[path[-1]]
    barred = ""
    if space.kind.entry and verb is Verb.GO:
        context = Context.of(mortal, space.id)
        if not holds(game, space.kind.entry, context):
            needs = listed(condition.describe(game.catalogue) for condition in space.kind.entry)
            barred = f"Only if {needs}."
    return Option(
        space.id,
        verb,
        f"Turn back to {game.catalogue.the(space.id)}" if verb is Verb.RETREAT else space.name,
        space=space.id,
        path=path,
        warnings=move_warnings(game, mortal, path) if verb is Verb.GO else (),
        barred=barred,
    )


@settled
def _open_roads(catalogue: Catalogue, start: str, steps: int) -> list[tuple[Path, Option | None]]:
    """Each route, with its option if no border or door on the way could change that."""
    return [
        (path, None)
        if (end := catalogue.spaces[path[-1]]).kind.entry or borders(catalogue, start, path)
        else (path, Option(end.id, Verb.GO, end.name, space=end.id, path=path))
        for path in routes(catalogue, start, steps)
    ]


def destinations(game: Game, mortal: Mortal, steps: int) -> list[Option]:
    options = []
    for path, plain in _open_roads(game.catalogue, mortal.space, steps):
        if plain is None:
            options.append(step_option(game, mortal, path))
        elif warnings := landing_warnings(game, mortal, plain.space):
            options.append(replace(plain, warnings=warnings))
        else:
            options.append(plain)
    return options


def roll_prompt(occasion: Occasion) -> str:
    return f"You rolled {sum(occasion.dice)}."


def after_move_roll(game: Game, mortal: Mortal, occasion: Occasion) -> Flow[None]:
    yield from fire(game, mortal, occasion)
    if game.divine:
        prompt = f"The {game.character(mortal).name} has rolled {occasion.count} to move."
        yield from open_to_divinities(game, occasion, prompt)


class ByDie(Movement, frozen=True):
    """Roll a die and go exactly that far along the roads (B-08, B-18, BS-24)."""

    word: ClassVar[str] = "die"
    counts_steps: ClassVar[bool] = True

    def rolls(self, game: Game, mortal: Mortal) -> bool:
        fixed = game.state.turn.distance or granted(game, mortal, Query.SLOWED)
        return not fixed or bool(modifiers(game, mortal, Query.ESCAPE_ROLL))

    def move(self, game: Game, mortal: Mortal) -> Flow[None]:
        turn = game.state.turn
        dice = yield from _distance(game, mortal)
        occasion = Occasion(Moment.AFTER_MOVE_ROLL, mortal.seat, count=sum(dice), dice=dice)
        alterable = bool(dice) and not (
            UNALTERABLE in turn.uses or granted(game, mortal, Query.SLOWED)
        )
        if alterable and (game.divine or heeding(game, mortal, occasion.moment)):
            yield from after_move_roll(game, mortal, occasion)

        def options() -> list[Option]:
            slowed = granted(game, mortal, Query.SLOWED)
            return destinations(game, mortal, 1 if slowed else occasion.count or turn.distance or 1)

        def prompt() -> str:
            if cause := granted(game, mortal, Query.SLOWED):
                return f"Move one step: {game.name(cause)}."
            return roll_prompt(occasion) if dice else f"Move {turn.distance}."

        # What alters the roll is offered beside the destinations, so that both are seen at once.
        question = Decision(
            mortal.seat, Question.MOVE, "", occasion=occasion if alterable else None
        )
        context = Context.of(mortal, mortal.space, free=True)
        choice = yield from decide(game, context, question, options, prompt=prompt)
        turn.moved_by_die = bool(dice)
        yield from walk(game, mortal, choice.path)


def _distance(game: Game, mortal: Mortal) -> Flow[tuple[int, ...]]:
    """The roll to move, if there is one."""
    if held := modifiers(game, mortal, Query.ESCAPE_ROLL):
        source, needed, _ = held[0]
        purpose = f"to break free on {needed} or more"
        request = Roll(mortal.seat, 1, purpose, source, passes=(needed, 6), deed="break free")
        (die,) = yield from roll(request)
        free = die >= needed
        yield events.Resulted(mortal.seat, source, die, words="free" if free else "still held")
        if not free:
            end_turn(game, mortal)
        yield from end_statuses(game, mortal, lambda lasting: f"status:{lasting.status}" == source)
        game.state.turn.uses[UNALTERABLE] = 1
        return (die,)
    if game.state.turn.distance or granted(game, mortal, Query.SLOWED):
        return ()
    return (yield from roll(Roll(mortal.seat, game.state.turn.move_dice, "to move")))


class ByPath(Movement, frozen=True):
    """One space a turn: onward once this one is cleared, or back (B-14 to B-17, B-57)."""

    word: ClassVar[str] = "path"
    halts: ClassVar[bool] = True

    def move(self, game: Game, mortal: Mortal) -> Flow[None]:
        question = Decision(mortal.seat, Question.MOVE, "Move one space.")
        context = Context.of(mortal, mortal.space, free=True)
        choice = yield from decide(game, context, question, lambda: _steps(game, mortal))
        if choice.path:
            mortal.retreating = choice.verb is Verb.RETREAT
            yield from walk(game, mortal, choice.path)
        elif choice.verb is Verb.PASS and game.space_of(mortal).onward:
            end_turn(game, mortal)


def _steps(game: Game, mortal: Mortal) -> list[Option]:
    here = game.space_of(mortal)
    if not here.onward and not here.roads:
        return []
    back = [step_option(game, mortal, (to,), Verb.RETREAT) for to in here.back]
    if mortal.retreating and back:
        return back
    if not mortal.cleared:
        warnings = move_warnings(game, mortal, (here.id,))
        label = f"Face {game.catalogue.the(here.id)} again"
        return [Option(here.id, Verb.GO, label, space=here.id, warnings=warnings), *back]
    ways = [step_option(game, mortal, (to,)) for to in here.onward + here.roads]
    for number, way in enumerate(list(ways)):
        if cause := granted(game, standing_on(mortal, way.space), Query.NO_ENTRY):
            ways[number] = replace(way, barred=f"The way is shut: {game.name(cause)}.")
            back = [*back, passing("Wait here")]
    return ways + back
