"""The gamble that some effects lead to, and that of a Roll that is about to be made."""

from msgspec.structs import replace

from game.rules.effects.shops import Shop
from game.rules.flow import Roll
from game.rules.gambles.gamble import Gamble, of_a_die
from game.rules.game import Context, Game
from game.rules.table_odds import ahead
from game.rules.terms import Stat
from game.rules.vocabulary import Effects


def gamble_ahead(
    game: Game, context: Context, effects: Effects, stat: Stat | None = None
) -> Gamble | None:
    """The first that `effects` lead to. A test is by `stat`, or else by the best that it allows."""
    found = (effect.gamble(game, context, stat) for effect in ahead(game, context, effects))
    return next(filter(None, found), None)


def of_a_roll(game: Game, roll: Roll) -> Gamble | None:
    """There is none for a move, a table or a fight's own dice."""
    wager = roll.wager
    if not (wager and (subject := game.mortal(wager.seat))):
        return of_a_die(roll.deed, *roll.passes, roll.dice) if roll.passes else None
    if isinstance(wager.effect, Shop):
        return wager.effect.stock_gamble(game)
    context = replace(Context.of(subject, roll.source), card=roll.source)
    return wager.effect.gamble(game, context, wager.stat)
