"""Effects that start a fight, or sway the one under way."""

from enum import StrEnum, auto
from typing import ClassVar

from msgspec.structs import replace

from game.rules import events
from game.rules.asking import roll
from game.rules.catalogue import Catalogue
from game.rules.events import Outcome
from game.rules.fights.creatures import banishes, fight_creatures
from game.rules.fights.prelude import evade
from game.rules.flow import Flow, Roll, Trying
from game.rules.gambles.fights import of_a_rolled_foe, of_creatures, of_foes_in_turn
from game.rules.gambles.gamble import Gamble
from game.rules.game import Context, Game
from game.rules.lazily import lazily
from game.rules.queries import measure
from game.rules.resolving import run
from game.rules.state import Boost, Foe, Mortal, Side
from game.rules.terms import Count, Dice, Measure, PrintedId, Stat
from game.rules.vocabulary import Amount, Effect, Effects
from game.rules.wording import amount_words, phrase
from game.rules.words import counted


class FightFoe(Effect, frozen=True):
    """Fight a printed `foe`, if `bare` with no Object, Follower or Spell.

    With a `stake`, a loss costs a Life, and anything but a win or an escape ends the turn.
    """

    word: ClassVar[str] = "fight"
    foe: PrintedId
    bare: bool = False
    stake: bool = True
    on_win: Effects = ()  # the prize
    on_loss: Effects = ()  # only without a stake
    plus_marks: str = ""  # the subject's marks of this name add to its figure

    def foes(self, game: Game, mortal: Mortal | None = None) -> list[Foe]:
        more = mortal.marks.get(game.mark_name(self.plus_marks, mortal), 0) if mortal else 0
        return [Foe(f"printed:{self.foe}", game.catalogue.printed[self.foe].might + more)]

    def run(self, game: Game, context: Context) -> Flow[None]:
        foes = self.foes(game, context.subject)
        outcome = yield from fight_creatures(
            game, context.subject, foes, stake=self.stake, bare=self.bare
        )
        after = {Outcome.WON: self.on_win, Outcome.LOST: self.on_loss}.get(outcome, ())
        yield from run(game, after, replace(context, free=False))

    def lives_at_risk(self, game: Game, context: Context) -> int:
        return int(self.stake and not banishes(game, context.subject, self.foes(game)[0]))

    @lazily
    def peril(self) -> int:
        return int(self.stake)

    def gamble(self, game: Game, context: Context, stat: Stat | None = None) -> Gamble | None:
        me = context.subject
        return of_creatures(game, me, self.foes(game, me), bare=self.bare)

    def describe(self, catalogue: Catalogue) -> str:
        foe = catalogue.printed[self.foe]
        text = f"fight the {foe.name}, {foe.fights_with.title()} {foe.might}"
        text += ", with no Object, Follower or Spell" * self.bare
        text += f". If you win, {phrase(catalogue, self.on_win)}" * bool(self.on_win)
        return text + f". If you lose, {phrase(catalogue, self.on_loss)}" * bool(self.on_loss)


class Rolls(StrEnum):
    """What the dice of an `ordeal` settle."""

    STRENGTH = auto()  # how strong the foe is
    NUMBER = auto()  # how many must be fought


class Ordeal(Effect, frozen=True):
    """Roll `dice` on arrival for a printed foe's strength or number. Beat it to clear the space."""

    word: ClassVar[str] = "ordeal"
    foe: PrintedId  # who is fought
    rolls: Rolls  # what the dice settle
    dice: Dice = 1

    def run(self, game: Game, context: Context) -> Flow[None]:
        mortal, source = context.subject, f"printed:{self.foe}"
        if mortal.ordeal is None:
            figure = "number" if self.rolls is Rolls.NUMBER else "Strength"
            purpose = f"for the {game.name(source)}'s {figure}"
            wager = Trying(self, mortal.seat)
            request = Roll(mortal.seat, self.dice, purpose, context.source, wager=wager)
            mortal.ordeal = sum((yield from roll(request)))
        while mortal.ordeal:
            one_of_many = self.rolls is Rolls.NUMBER
            might = game.card(source).might if one_of_many else mortal.ordeal
            if (yield from fight_creatures(game, mortal, [Foe(source, might)])) is not Outcome.WON:
                return
            mortal.ordeal = mortal.ordeal - 1 if one_of_many else 0
        mortal.cleared = True

    def lives_at_risk(self, game: Game, context: Context) -> int:
        return 1

    @lazily
    def peril(self) -> int:
        return 1

    def gamble(self, game: Game, context: Context, stat: Stat | None = None) -> Gamble | None:
        reckon = of_foes_in_turn if self.rolls is Rolls.NUMBER else of_a_rolled_foe
        return reckon(game, context.subject, f"printed:{self.foe}", self.dice)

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
    by: Amount  # how much
    from_card: bool = False  # it is the card in question that adds

    def run(self, game: Game, context: Context) -> Flow[None]:
        if side := _own_side(game, context):
            if self.from_card or self.by is Measure.CARD_STRENGTH:
                by = measure(game, context.subject, self.by, context.card)
                side.boosts.append(Boost(context.card, by))
            else:
                side.boosts.append(Boost(context.source, self.by))
        yield from ()

    def idle(self, game: Game, context: Context) -> str:
        return "" if _own_side(game, context) else "You are not in a fight."

    def aids(self, context: Context) -> bool:
        return True

    def describe(self, catalogue: Catalogue) -> str:
        if isinstance(self.by, int) and self.by < 0:
            return f"take {-self.by} off your score in this fight"
        return f"add {amount_words(self.by).removeprefix('+')} to your score in this fight"


class EvadeFoe(Effect, frozen=True):
    """Evade the creature in question."""

    word: ClassVar[str] = "evade"

    def run(self, game: Game, context: Context) -> Flow[None]:
        if game.state.fight and _own_side(game, context) and not self.idle(game, context):
            yield from evade(game.state.fight, context.subject, context.card)

    def idle(self, game: Game, context: Context) -> str:
        fight = game.state.fight
        return "Nobody Evades a fight to the death." if fight and fight.to_the_death else ""

    def describe(self, catalogue: Catalogue) -> str:
        return "Evade it"


class Ambush(Effect, frozen=True):
    """The other side rolls no die in this fight, and a beaten Character must lose a Life."""

    word: ClassVar[str] = "ambush"

    def run(self, game: Game, context: Context) -> Flow[None]:
        if game.state.fight and (side := _own_side(game, context)):
            game.state.fight.against(side).helpless = True
        yield from ()

    def aids(self, context: Context) -> bool:
        return True

    def describe(self, catalogue: Catalogue) -> str:
        return "your victim rolls no die"


class Disarm(Effect, frozen=True):
    """An opposing Character's weapons and armour do nothing. Creatures take a `penalty` instead."""

    word: ClassVar[str] = "disarm"
    penalty: Count = 0

    def run(self, game: Game, context: Context) -> Flow[None]:
        if game.state.fight and (side := _own_side(game, context)):
            other = game.state.fight.against(side)
            other.disarmed = True
            if other.seat is None:
                other.boosts.append(Boost(context.source, -self.penalty))
        yield from ()

    def aids(self, context: Context) -> bool:
        return True

    def describe(self, catalogue: Catalogue) -> str:
        return f"an opposing Character fights unarmed, and any other foe at -{self.penalty}"


class CallOff(Effect, frozen=True):
    """The subject's fight ends before the dice, as a Stand-off."""

    word: ClassVar[str] = "stand_off"

    def run(self, game: Game, context: Context) -> Flow[None]:
        if game.state.fight and _own_side(game, context):
            game.state.fight.called_off = True
            yield events.Resulted(context.subject.seat, context.source, 0, words="a Stand-off")

    def describe(self, catalogue: Catalogue) -> str:
        return "the fight ends as a Stand-off"
