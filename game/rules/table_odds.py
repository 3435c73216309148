"""The chance of each row of a dice table, and the table that some effects lead to."""

from collections.abc import Iterator
from typing import NamedTuple, Protocol, runtime_checkable

from game.rules.effects.branching import UseRoutine
from game.rules.effects.dice import RollOn
from game.rules.game import Context, Game
from game.rules.odds import totals
from game.rules.vocabulary import Effect, Effects


@runtime_checkable
class _Branches(Protocol):
    def branch(self, game: Game, context: Context) -> Effects: ...


class TableOdds(NamedTuple):
    """With several rolls to pick from, a chance is that of having that row among the picks."""

    roll: RollOn
    bonus: int
    rows: tuple[float, ...]
    no_row: float


def table_odds(roll: RollOn, bonus: int) -> TableOdds:
    """Before any raise, which is the player's choice."""
    chances = [0.0] * (len(roll.table) + 1)
    for total, chance in totals(roll.dice).items():
        covering = (n for n, row in enumerate(roll.table) if row.covers(total + bonus))
        chances[next(covering, -1)] += chance
    *rows, no_row = (1 - (1 - chance) ** roll.pick_of for chance in chances)
    return TableOdds(roll, bonus, tuple(rows), no_row)


def ahead(game: Game, context: Context, effects: Effects) -> Iterator[Effect]:
    """What `effects` come to as things stand, with routines opened and conditions settled."""
    for effect in effects:
        if isinstance(effect, UseRoutine):
            yield from ahead(game, context, game.catalogue.routines[effect.name].effects)
        elif isinstance(effect, _Branches):
            yield from ahead(game, context, effect.branch(game, context))
        else:
            yield effect


def table_ahead(game: Game, context: Context, effects: Effects) -> TableOdds | None:
    """The first table that `effects` would roll on with no further choice."""
    for effect in ahead(game, context, effects):
        if isinstance(effect, RollOn):
            return table_odds(effect, effect.bonus(game, context))
    return None
