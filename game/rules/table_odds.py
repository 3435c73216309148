"""The chance of each row of a dice table, and the table that some effects lead to."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol, runtime_checkable

from game.rules.effects.branching import UseRoutine
from game.rules.effects.dice import RollOn
from game.rules.flow import Roll
from game.rules.game import Context, Game
from game.rules.odds import totals
from game.rules.queries import Term, holds, modifiers
from game.rules.terms import Query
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
    terms: tuple[Term, ...] = ()
    """Where the bonus comes from."""
    raised: int = 0
    """By how much the roller may raise the total on seeing it."""


def table_odds(roll: RollOn, bonus: int, again: Sequence[int] = ()) -> TableOdds:
    """Before any raise, which is the player's choice. The totals of `again` never stand."""
    falls = {total: chance for total, chance in totals(roll.dice).items() if total not in again}
    standing = sum(falls.values()) if again else 1
    chances = [0.0] * (len(roll.table) + 1)
    for total, chance in falls.items():
        covering = (n for n, row in enumerate(roll.table) if row.covers(total + bonus))
        chances[next(covering, -1)] += chance / standing
    *rows, no_row = (1 - (1 - chance) ** roll.pick_of for chance in chances)
    return TableOdds(roll, bonus, tuple(rows), no_row)


def table_in(game: Game, context: Context, roll: RollOn) -> TableOdds:
    """As it would be rolled in this Context."""
    again = [
        each.on for each in roll.again if roll.pick_of == 1 and holds(game, each.when, context)
    ]
    topics = game.catalogue.things[context.source].id, *roll.tags
    terms = modifiers(game, context.actor, Query.ROLL_BONUS, topics)
    terms += [Term("", context.paid, "Gold paid")] * bool(context.paid and roll.add_paid)
    odds = table_odds(roll, roll.bonus(game, context), again)
    return odds._replace(terms=tuple(terms), raised=roll.raise_for(game, context))


def table_of(game: Game, request: Roll) -> TableOdds | None:
    """That which a Roll is made on, if any."""
    wager = request.wager
    if not (wager and isinstance(roll := wager.effect, RollOn)):
        return None
    subject, actor = game.mortal(wager.seat), game.mortal(request.seat)
    if not (subject and actor):
        return table_odds(roll, request.bonus)
    context = Context(subject, request.source, actor, actor.seat)
    context.paid = request.bonus - roll.bonus(game, context)
    odds = table_in(game, context, roll)
    return odds if odds.bonus == request.bonus else table_odds(roll, request.bonus)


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
            return table_in(game, context, effect)
    return None
