"""A seat's few rerolls for the whole game (H-14)."""

from typing import ClassVar

from game.rules.catalogue import Catalogue
from game.rules.effects.rerolls import Reroll
from game.rules.events import Outcome
from game.rules.fights.verdict import standing, verdict
from game.rules.flow import Flow
from game.rules.gambles.gamble import Gamble
from game.rules.game import Context, Game
from game.rules.state import Mortal
from game.rules.terms import Moment, Stat
from game.rules.throws import OWN_FATE
from game.rules.vocabulary import Effect


def rerolls_left(game: Game, seat: int) -> int:
    return max(0, game.catalogue.figure("rerolls", 0) - game.state.seats[seat].rerolled)


class SpendReroll(Effect, frozen=True):
    """Use one of the seat's rerolls: on a move, a table or test, or a fight that is not won."""

    word: ClassVar[str] = "spend_reroll"

    def run(self, game: Game, context: Context) -> Flow[None]:
        if not self.idle(game, context):
            game.state.seats[context.subject.seat].rerolled += 1
            yield from Reroll().run(game, context)

    def idle(self, game: Game, context: Context) -> str:
        occasion, mortal = context.occasion, context.subject
        if not rerolls_left(game, mortal.seat):
            return "You have no reroll left."
        if occasion and occasion.moment == Moment.AFTER_ROLL and OWN_FATE not in occasion.topics:
            in_a_fight = not occasion.card and _would_not_win(game, mortal, occasion.dice)
            return Reroll().idle(game, context) if in_a_fight else "That roll stands."
        return Reroll().idle(game, context)

    def gamble(self, game: Game, context: Context, stat: Stat | None = None) -> Gamble | None:
        return Reroll().gamble(game, context)

    def describe(self, catalogue: Catalogue) -> str:
        return "use a reroll"


def _would_not_win(game: Game, mortal: Mortal, dice: tuple[int, ...]) -> bool:
    if not (fight := game.state.fight) or not (side := fight.side_of(mortal.seat)):
        return False
    other = fight.against(side)
    ours = standing(game, fight, side, mortal)
    theirs = standing(game, fight, other, game.mortal(other.seat) or mortal)
    return verdict(ours, max(dice), theirs, max(other.dice, default=0)) is not Outcome.WON
