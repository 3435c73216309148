"""Who wins a fight, given its dice (X-16). Play and the odds both ask here."""

from msgspec import Struct

from game.rules.events import Outcome
from game.rules.fights.scores import dice_for, in_hands, is_weapon, terms
from game.rules.game import Game
from game.rules.queries import active, add_up, granted, modified
from game.rules.state import Fight, Mortal, Side
from game.rules.terms import Query


class Standing(Struct, frozen=True):
    """All that one side brings to the dice."""

    score: int
    dice: int = 1
    wins_ties: bool = False
    killer_blow: bool = False
    margin: int = 0
    one_misses: bool = False


def standing(game: Game, fight: Fight, side: Side, mortal: Mortal) -> Standing:
    """`mortal` is that side, or for creatures their opponent."""
    score, dice = add_up(terms(game, fight, side, mortal)), dice_for(game, fight, side, mortal)
    if side.seat is None or side.shooting:
        return Standing(score, dice, one_misses=side.one_misses)
    return Standing(
        score,
        dice,
        _wins_ties(game, fight, side, mortal),
        bool(granted(game, mortal, Query.KILLER_BLOW, fight=fight)),
        modified(game, mortal, Query.MARGIN, fight=fight),
    )


def _wins_ties(game: Game, fight: Fight, side: Side, mortal: Mortal) -> bool:
    for edge, _ in active(game, mortal, Query.WINS_TIES, fight=fight):
        if not is_weapon(game, edge) or edge in in_hands(game, fight, side, mortal):
            return True
    return False


def outright(ours: Standing, our_die: int, theirs: Standing, their_die: int) -> int:
    """1 if our die alone wins, -1 if theirs does, and otherwise 0."""
    return (ours.killer_blow and our_die == 6) - (theirs.killer_blow and their_die == 6)


def verdict(ours: Standing, our_die: int, theirs: Standing, their_die: int) -> Outcome:
    if ours.one_misses and our_die == 1:
        return Outcome.LOST
    if blow := outright(ours, our_die, theirs, their_die):
        return Outcome.WON if blow > 0 else Outcome.LOST
    lead = ours.score + our_die - theirs.score - their_die
    if lead == 0 and ours.wins_ties != theirs.wins_ties:
        return Outcome.WON if ours.wins_ties else Outcome.LOST
    if -ours.margin <= lead <= theirs.margin:
        return Outcome.STAND_OFF
    return Outcome.WON if lead > 0 else Outcome.LOST


def mirrored(outcome: Outcome) -> Outcome:
    return {Outcome.WON: Outcome.LOST, Outcome.LOST: Outcome.WON}.get(outcome, outcome)
