"""A visit to a den: Might, breath, Combat, rewards, and the way out (L-19 to L-32)."""

from math import ceil
from typing import Annotated, ClassVar, TypeVar

from msgspec.structs import replace

from game.rules import events
from game.rules.asking import ask, roll
from game.rules.belongings import pick_up
from game.rules.cards import in_stock
from game.rules.catalogue import Catalogue
from game.rules.effects.fortunes import Gain
from game.rules.events import Event, Outcome
from game.rules.fights.contest import contest, staged
from game.rules.fights.wounds import wound
from game.rules.flow import Decision, Flow, Option, Roll, Verb
from game.rules.game import Context, Game
from game.rules.lair.burglary import slips_by
from game.rules.lair.entrances import DEN_MARK, LairQuestion
from game.rules.lair.finds import find_object
from game.rules.lair.terms import LairQuery
from game.rules.limits import refusal
from game.rules.queries import granted
from game.rules.resolving import lives_at_risk, run
from game.rules.scopes import attempt
from game.rules.state import Boost, Fight, Foe, Mortal, Side
from game.rules.stats import gain_gold
from game.rules.terms import Between, PrintedId, Query, Source, Stat, Travel
from game.rules.throws import throw
from game.rules.travel import convey
from game.rules.trophies import cash_trophies
from game.rules.vocabulary import Effect, Effects
from game.rules.wording import phrase
from game.rules.words import listed

T = TypeVar("T")

GOLD_PER_MIGHT = 4
FIND_BONUS = 7
"""An Object is found if a die plus this is below the Might."""
CHILL = "chill"


class DragonRose(Event, frozen=True):
    seat: int
    dragon: Source
    might: int


class DragonBreathed(Event, frozen=True):
    seat: int
    dragon: Source
    breath: Source


class DenWon(Event, frozen=True):
    seat: int
    dragon: Source
    first: bool


def breath_fight(mortal: Mortal, breath: Source, might: int) -> Fight:
    return Fight(
        Stat.CRAFT, Side(mortal.seat), Side(foes=[Foe(breath, might)]), armoured=True, cornered=True
    )


def dragon_fight(mortal: Mortal, dragon: Source, might: int) -> Fight:
    chill = mortal.marks.get(CHILL, 0)
    side = Side(mortal.seat, boosts=[Boost(dragon, -chill)] if chill else [])
    return Fight(Stat.STRENGTH, side, Side(foes=[Foe(dragon, might)]), cornered=True)


class Dragon(Effect, frozen=True):
    """Visit a den. The printed `foe`'s Strength plus a die is its Might.

    Of several `breaths` or `breath_counts`, a die picks one. The `prize` is for a first win.
    """

    word: ClassVar[str] = "dragon"
    foe: PrintedId
    breaths: tuple[PrintedId, ...]
    breath_counts: tuple[Annotated[int, Between(0, 6)], ...] = (1,)
    prize: Effects = ()

    @property
    def source(self) -> Source:
        return f"printed:{self.foe}"

    def run(self, game: Game, context: Context) -> Flow[None]:
        mortal, context = context.subject, replace(context, free=False)
        if granted(game, mortal, Query.PEACE, self.source):
            yield from self._welcome(game, context)
        elif not (yield from slips_by(game, mortal, self.source)):
            might = yield from self._rise(game, mortal)
            yield from self._breathe(game, mortal, might)
            fight = dragon_fight(mortal, self.source, might)
            mortal.marks.pop(CHILL, None)
            won, _ = yield from _bout(game, fight, mortal)
            if won and not mortal.toad_turns:
                yield from self._reward(game, context, might, fought=True)
        yield from leave_den(game, mortal)

    def _rise(self, game: Game, mortal: Mortal) -> Flow[int]:
        (die,) = yield from roll(
            Roll(None, 1, f"for the {game.name(self.source)}'s Might", self.source)
        )
        might = game.card(self.source).strength + die
        yield DragonRose(mortal.seat, self.source, might)
        return might

    def _breathe(self, game: Game, mortal: Mortal, might: int) -> Flow[None]:
        count = yield from _by_die(self.breath_counts, "for the number of breaths", self.source)
        for _ in range(count or 0):
            kind = yield from _by_die(self.breaths, "for the kind of breath", self.source)
            breath = f"printed:{kind}"
            yield DragonBreathed(mortal.seat, self.source, breath)
            if ward := granted(game, mortal, Query.IMMUNE, breath):
                yield events.Spared(mortal.seat, ward)
                continue
            _, hit = yield from _bout(game, breath_fight(mortal, breath, might), mortal)
            yield from run(
                game, game.card(breath).on_loss if hit else (), Context.of(mortal, breath)
            )

    def _welcome(self, game: Game, context: Context) -> Flow[None]:
        """One at peace with Dragons is rewarded on a first visit, but learns nothing (L-54)."""
        mortal = context.subject
        if DEN_MARK + mortal.space in mortal.marks:
            yield from pick_up(game, context, list(game.cards_on(mortal.space)))
        else:
            yield from self._reward(
                game, context, (yield from self._rise(game, mortal)), fought=False
            )

    def _reward(self, game: Game, context: Context, might: int, *, fought: bool) -> Flow[None]:
        mortal, mark = context.subject, DEN_MARK + context.subject.space
        first, hoard = mark not in mortal.marks, list(game.cards_on(mortal.space))
        game.mark(mortal, mark)
        yield DenWon(mortal.seat, self.source, first)
        if fought:
            yield from cash_trophies(game, mortal, might)
        yield from gain_gold(game, mortal, ceil(might / GOLD_PER_MIGHT), self.source)
        if might > FIND_BONUS + 1:
            most = min(6, might - FIND_BONUS - 1)
            purpose = f"to find an Object, needing {most} or less"
            request = Roll(mortal.seat, 1, purpose, self.source, passes=(1, most), deed="find one")
            (die,) = yield from throw(game, mortal, request)
            if die + FIND_BONUS < might:
                picks = fought and bool(granted(game, mortal, LairQuery.PICKS_THE_FIND))
                yield from find_object(game, mortal, by_choice=picks)
        yield from pick_up(game, context, hoard)
        if first:
            prize = self.prize if fought else tuple(map(_without_points, self.prize))
            yield from _award(game, prize, replace(context, source=self.source))

    def lives_at_risk(self, game: Game, context: Context) -> int:
        if granted(game, context.subject, Query.PEACE, self.source):
            return 0
        hits = [
            1 + lives_at_risk(game, game.catalogue.printed[b].on_loss, context)
            for b in self.breaths
        ]
        return 1 + max(hits, default=0) * max(self.breath_counts, default=0)

    def describe(self, catalogue: Catalogue) -> str:
        dragon = catalogue.printed[self.foe]
        breaths = listed(dict.fromkeys(catalogue.printed[b].name for b in self.breaths), "or")
        breaths = "one or two breaths of any kind" if len(self.breaths) > 1 else f"its {breaths}"
        return (
            f"face the {dragon.name}, Might {dragon.strength} plus a die: "
            f"{breaths}, then a Combat. "
            f"Win its Gold and hoard, and the first time {phrase(catalogue, self.prize)}"
        )


def _award(game: Game, prize: Effects, context: Context) -> Flow[None]:
    """A card of the prize that the winner may not hold joins the hoard (L-65)."""
    mortal = context.subject
    for effect in prize:
        stock = in_stock(game, effect.card) if isinstance(effect, Gain) and effect.card else []
        if stock and refusal(game, mortal, stock[0]):
            game.place_card(stock[0], mortal.space)
            yield events.Placed(stock[0], mortal.space, mortal.seat)
        yield from run(game, (effect,), context)


def _without_points(effect: Effect) -> Effect:
    return replace(effect, strength=0, craft=0) if isinstance(effect, Gain) else effect


def _by_die(choices: tuple[T, ...], purpose: str, source: Source) -> Flow[T | None]:
    if len(choices) < 2:
        return next(iter(choices), None)
    (die,) = yield from roll(Roll(None, 1, purpose, source))
    return choices[(die - 1) * len(choices) // 6]


def _bout(game: Game, fight: Fight, mortal: Mortal) -> Flow[tuple[bool, bool]]:
    """Whether they won, and whether they lost a Life. No result ends the visit."""

    def fought() -> Flow[tuple[bool, bool]]:
        outcome = yield from contest(game, fight, mortal, None)
        lost = outcome is Outcome.LOST and (
            yield from wound(game, fight, mortal, fight.second.foes[0].source)
        )
        return outcome is Outcome.WON, bool(lost)

    result = yield from staged(game, fight, attempt(game, (mortal.seat,), fought()))
    return result or (False, False)


def leave_den(game: Game, mortal: Mortal) -> Flow[None]:
    """To a space of the Lair with a card on it, or failing that to the entrance (L-30)."""
    mortal.marks.pop(CHILL, None)
    region = game.space_of(mortal).region
    outside = [s for s in game.catalogue.spaces.values() if s.region is region and not s.kind.hoard]
    spaces = [s for s in outside if game.cards_on(s.id)] or [
        s for s in outside if "entrance" in s.kind.tags
    ]
    options = [Option(space.id, Verb.GO, space.name, space=space.id) for space in spaces]
    prompt = "You leave the den. You will encounter nothing where you are put."
    question = Decision(mortal.seat, LairQuestion.LEAVE_DEN, prompt, source=mortal.space)
    if space := (yield from ask(game, question, options)).space:
        yield from convey(game, mortal, space, Travel.TELEPORT)


class LeaveDen(Effect, frozen=True):
    """Leave a den whose visit was cut short, as at the end of any other."""

    word: ClassVar[str] = "leave_den"

    def run(self, game: Game, context: Context) -> Flow[None]:
        if game.space_of(context.subject).kind.hoard:
            yield from leave_den(game, context.subject)

    def describe(self, catalogue: Catalogue) -> str:
        return "leave the den"


class Chill(Effect, frozen=True):
    """-1 Strength in the Combat that follows this breath."""

    word: ClassVar[str] = "chill"

    def run(self, game: Game, context: Context) -> Flow[None]:
        game.mark(context.subject, CHILL, context.subject.marks.get(CHILL, 0) + 1)
        yield from ()

    def describe(self, catalogue: Catalogue) -> str:
        return "take 1 off your Strength in the Combat"
