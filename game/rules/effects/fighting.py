"""Effects that start a fight, or sway the one under way."""

from enum import StrEnum, auto
from typing import ClassVar

from game.rules.asking import roll
from game.rules.catalogue import Catalogue
from game.rules.events import Outcome
from game.rules.fights.contest import evade
from game.rules.fights.creatures import as_foes, banishes, fight_creatures
from game.rules.flow import Flow, Roll
from game.rules.game import Context, Game
from game.rules.queries import measure
from game.rules.state import Boost, Foe, Side
from game.rules.terms import (
    Dice,
    Measure,
    PrintedId,
)
from game.rules.vocabulary import Amount, Effect
from game.rules.wording import amount_words
from game.rules.words import counted


class FightFoe(Effect, frozen=True):
    """Fight a printed `foe`. Anything but a win or an escape ends the turn."""

    word: ClassVar[str] = "fight"
    foe: PrintedId

    def foes(self, game: Game) -> list[Foe]:
        return as_foes(game, [f"printed:{self.foe}"])

    def run(self, game: Game, context: Context) -> Flow[None]:
        yield from fight_creatures(game, context.subject, self.foes(game))

    def lives_at_risk(self, game: Game, context: Context) -> int:
        return 0 if banishes(game, context.subject, self.foes(game)[0]) else 1

    def describe(self, catalogue: Catalogue) -> str:
        foe = catalogue.printed[self.foe]
        return f"fight the {foe.name}, {foe.fights_with.title()} {foe.might}"


class Rolls(StrEnum):
    STRENGTH = auto()
    NUMBER = auto()


class Ordeal(Effect, frozen=True):
    """Roll `dice` on arrival for a printed foe's strength or number. Beat it to clear the space."""

    word: ClassVar[str] = "ordeal"
    foe: PrintedId
    rolls: Rolls
    dice: Dice = 1

    def run(self, game: Game, context: Context) -> Flow[None]:
        mortal, source = context.subject, f"printed:{self.foe}"
        if mortal.ordeal is None:
            purpose = f"for the {game.name(source)}'s {self.rolls}"
            mortal.ordeal = sum(
                (yield from roll(Roll(mortal.seat, self.dice, purpose, context.source)))
            )
        while mortal.ordeal:
            one_of_many = self.rolls is Rolls.NUMBER
            might = game.card(source).might if one_of_many else mortal.ordeal
            if (yield from fight_creatures(game, mortal, [Foe(source, might)])) is not Outcome.WON:
                return
            mortal.ordeal = mortal.ordeal - 1 if one_of_many else 0
        mortal.cleared = True

    def lives_at_risk(self, game: Game, context: Context) -> int:
        return 1

    def describe(self, catalogue: Catalogue) -> str:
        foe = catalogue.printed[self.foe]
        dice = counted(self.dice, "die", "dice")
        return f"roll {dice} for the {foe.name}'s {self.rolls}, and win through to go on"


def _own_side(game: Game, context: Context) -> Side | None:
    fight = game.state.fight
    return fight.side_of(context.subject.seat) if fight and not fight.decided else None


class AddToFight(Effect, frozen=True):
    """Add to the subject's score in this fight."""

    word: ClassVar[str] = "boost"
    by: Amount

    def run(self, game: Game, context: Context) -> Flow[None]:
        if side := _own_side(game, context):
            if self.by is Measure.CARD_STRENGTH:
                by = measure(game, context.subject, self.by, context.card)
                side.boosts.append(Boost(context.card, by))
            else:
                side.boosts.append(Boost(context.source, self.by))
        yield from ()

    def idle(self, game: Game, context: Context) -> str:
        return "" if _own_side(game, context) else "You are not in a fight."

    def describe(self, catalogue: Catalogue) -> str:
        return f"add {amount_words(self.by).removeprefix('+')} to your score in this fight"


class EvadeFoe(Effect, frozen=True):
    """Evade the creature in question."""

    word: ClassVar[str] = "evade"

    def run(self, game: Game, context: Context) -> Flow[None]:
        if game.state.fight and _own_side(game, context):
            yield from evade(game.state.fight, context.subject, context.card)

    def describe(self, catalogue: Catalogue) -> str:
        return "Evade it"


class Ambush(Effect, frozen=True):
    """The other side rolls no die in this fight, and a beaten Character must lose a Life."""

    word: ClassVar[str] = "ambush"

    def run(self, game: Game, context: Context) -> Flow[None]:
        if game.state.fight and (side := _own_side(game, context)):
            game.state.fight.against(side).helpless = True
        yield from ()

    def describe(self, catalogue: Catalogue) -> str:
        return "your victim rolls no die"
