"""Arrests, and the way to the Donjon (C-42 to C-44, C-47)."""

from typing import ClassVar

from game.rules.catalogue import Catalogue
from game.rules.city.stables import board_for_prisoner
from game.rules.effects.lasting import BeginStatus
from game.rules.events import Event, Outcome
from game.rules.fights.creatures import fight_creatures
from game.rules.flow import Flow
from game.rules.gambles.fights import of_creatures
from game.rules.gambles.gamble import JAIL, STAND_OFF, WIN, Gamble
from game.rules.game import Context, Game
from game.rules.resolving import commit, deed
from game.rules.scopes import cut_short
from game.rules.state import Foe, Mortal, Phase
from game.rules.terms import Count, Stat, Travel, Until
from game.rules.travel import convey
from game.rules.vocabulary import Effect


class Jailed(Event, frozen=True):
    seat: int


def _status(game: Game, role: str) -> str:
    return next((s.id for s in game.catalogue.statuses.values() if s.role == role), "")


def has_status(game: Game, mortal: Mortal, role: str) -> bool:
    return any(game.catalogue.statuses[held.status].role == role for held in mortal.statuses)


def _give(game: Game, mortal: Mortal, role: str, until: Until = Until.REMOVED) -> Flow[None]:
    if status := _status(game, role):
        yield from BeginStatus(status, until=until).run(game, Context.of(mortal, mortal.space))


def watch(game: Game, strength: int) -> list[Foe]:
    """The Watch as a foe, found by its role. Without one in the content, nobody is arrested."""
    found = [face.id for face in game.catalogue.printed.values() if face.role == "watch"]
    return [Foe(f"printed:{name}", strength) for name in found[:1]]


def out_of_reach(game: Game, mortal: Mortal) -> bool:
    """No arrest happens in the Donjon or the Inner Region (CR-16)."""
    return game.space_of(mortal).region.sheltered or has_status(game, mortal, "prisoner")


def arrest(game: Game, suspect: Mortal, strength: int) -> Flow[None]:
    """The Watch tries to take `suspect` to the Donjon."""
    if out_of_reach(game, suspect) or not (foes := watch(game, strength)):
        return
    yield from _give(game, suspect, "warrant")
    if (yield from fight_creatures(game, suspect, foes, stake=False)) is Outcome.LOST:
        yield from imprison(game, suspect)


def imprison(game: Game, mortal: Mortal) -> Flow[None]:
    prison = game.catalogue.space_with_role("prison")
    if prison and not has_status(game, mortal, "prisoner"):
        yield Jailed(mortal.seat)
        yield from convey(game, mortal, prison, Travel.ESCORT)
        yield from _give(game, mortal, "prisoner", Until.MOVED)
        # Last, so that nothing forfeit on being jailed can be hidden at the Stables.
        yield from board_for_prisoner(game, mortal, prison)
        cut_short(game, mortal, Phase.END)


class Arrest(Effect, frozen=True):
    """Gain a Warrant, and fight the Watch at this `strength` or be taken to the Donjon."""

    word: ClassVar[str] = "arrest"
    strength: Count

    def run(self, game: Game, context: Context) -> Flow[None]:
        return arrest(game, context.subject, self.strength)

    def gamble(self, game: Game, context: Context, stat: Stat | None = None) -> Gamble | None:
        me = context.subject
        if out_of_reach(game, me) or not (
            fight := of_creatures(game, me, watch(game, self.strength))
        ):
            return None
        chances = zip((WIN, STAND_OFF, JAIL), fight.chances.values(), strict=True)
        return Gamble(dict(chances), fight.totals, two_sided=True)

    def describe(self, catalogue: Catalogue) -> str:
        return f"face arrest by the Watch, Strength {self.strength}"


class Imprison(Effect, frozen=True):
    """Go to the Donjon. If another sends the subject there, theirs is the deed `turn_in`.

    A `sentence` is no such deed, and so earns no bounty.
    """

    word: ClassVar[str] = "imprison"
    sentence: bool = False

    def run(self, game: Game, context: Context) -> Flow[None]:
        if context.actor is not context.subject and not self.sentence:
            yield from commit(game, context, deed("turn_in", context.subject))
        yield from imprison(game, context.subject)

    def describe(self, catalogue: Catalogue) -> str:
        return "go to the Donjon"
