"""Effects on turns: missed, lost, ended and extra."""

from typing import Annotated, ClassVar

from game.rules import events
from game.rules.catalogue import Catalogue
from game.rules.encounter import waiting
from game.rules.flow import Flow
from game.rules.game import Context, Game
from game.rules.scopes import cut_short, end_turn
from game.rules.state import Mortal, Phase
from game.rules.terms import Between
from game.rules.turn import BONUS_TURN
from game.rules.vocabulary import Effect
from game.rules.words import counted


def _under_way(game: Game, mortal: Mortal) -> bool:
    """An interlude is no turn of theirs, and cannot be forfeited (D-38)."""
    turn = game.state.turn
    return game.in_own_turn(mortal) and turn.phase is not Phase.DONE and not turn.within


class MissTurns(Effect, frozen=True):
    """Miss turns. If a card says so while others wait there, this turn is the first (B-07)."""

    word: ClassVar[str] = "miss_turns"
    count: Annotated[int, Between(1, 9)] = 1  # how many
    unless_owed: bool = False  # not on top of a turn that is owed already
    next: bool = False  # never this turn

    def run(self, game: Game, context: Context) -> Flow[None]:
        mortal = context.subject
        if self.unless_owed and mortal.missed_turns:
            return
        forfeits_this = bool(
            _under_way(game, mortal)
            and not self.next
            and game.state.turn.phase is Phase.ENCOUNTER
            and game.is_card(context.source)
            and context.source in game.state.turn.met
            and waiting(game, mortal)
        )
        if owed := self.count - forfeits_this:
            mortal.missed_turns += owed
            yield events.TurnsOwed(mortal.seat, owed)
        if forfeits_this:
            yield events.TurnMissed(mortal.seat)
            end_turn(game, mortal)

    def describe(self, catalogue: Catalogue) -> str:
        return "miss a turn" if self.count == 1 else f"miss {self.count} turns"


class LoseTurn(Effect, frozen=True):
    """The subject's turn, if it is under way, is lost. It pays off none that is owed.

    From a Divinity in its own turn, it is their next turn that is lost (D-44).
    """

    word: ClassVar[str] = "lose_turn"

    def run(self, game: Game, context: Context) -> Flow[None]:
        if _under_way(game, context.subject):
            yield events.TurnMissed(context.subject.seat)
            cut_short(game, context.subject, Phase.DONE)
        elif not self.idle(game, context):
            yield from MissTurns().run(game, context)

    def idle(self, game: Game, context: Context) -> str:
        ahead = context.possessed and game.state.turn.outermost.seat == context.chooser
        return "" if ahead or _under_way(game, context.subject) else "There is no turn to lose."

    def describe(self, catalogue: Catalogue) -> str:
        return "lose this turn"


class EndTurn(Effect, frozen=True):
    """The turn ends, if it is the subject's."""

    word: ClassVar[str] = "end_turn"

    def run(self, game: Game, context: Context) -> Flow[None]:
        yield from ()
        end_turn(game, context.subject)

    def describe(self, catalogue: Catalogue) -> str:
        return "your turn ends"


class ExtraTurns(Effect, frozen=True):
    """Take more turns straight after this one. They never give rise to others (R-24)."""

    word: ClassVar[str] = "extra_turns"
    count: Annotated[int, Between(1, 9)] = 1  # how many

    def run(self, game: Game, context: Context) -> Flow[None]:
        if not self.idle(game, context):
            context.subject.extra_turns += self.count
            yield events.TurnsGained(context.subject.seat, self.count)

    def idle(self, game: Game, context: Context) -> str:
        mortal = context.subject
        warped = mortal.extra_turns or (game.in_own_turn(mortal) and game.state.turn.extra)
        return "You already have extra turns." if warped else ""

    def describe(self, catalogue: Catalogue) -> str:
        return f"take {counted(self.count, 'more turn')}"


class BonusTurn(Effect, frozen=True):
    """Take a turn after this one, whoever's it is: at most one between ordinary turns (X-12)."""

    word: ClassVar[str] = "bonus_turn"

    def run(self, game: Game, context: Context) -> Flow[None]:
        mortal = context.subject
        if not self.idle(game, context):
            game.mark(mortal, BONUS_TURN)
            game.state.owed_turns.append(mortal.seat)
            yield events.TurnsGained(mortal.seat, 1)

    def idle(self, game: Game, context: Context) -> str:
        mortal = context.subject
        if mortal.toad_turns or game.space_of(mortal).region.sheltered:
            return "No extra turn can be earned here, or as a Toad."
        had_one = BONUS_TURN in mortal.marks or game.state.turn.extra
        return "You have had your extra turn." if had_one else ""

    def describe(self, catalogue: Catalogue) -> str:
        return "take an extra turn"
