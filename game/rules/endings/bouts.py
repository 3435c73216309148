"""Fights to the death, bout after bout (E-2, E-6, E-11, E-12)."""

from itertools import cycle, islice
from typing import Annotated, ClassVar

from msgspec.structs import replace

from game.rules.asking import ask
from game.rules.catalogue import Catalogue
from game.rules.endings.events import FoeWounded
from game.rules.endings.outlook import siege_chance
from game.rules.entering import restart
from game.rules.events import Outcome
from game.rules.fights.contest import contest, staged
from game.rules.fights.duels import deadly
from game.rules.fights.wounds import wound
from game.rules.flow import Decision, Flow, Option, Question, Verb
from game.rules.gambles.fights import of_a_fight
from game.rules.gambles.gamble import WIN, Gamble
from game.rules.game import Context, Game
from game.rules.resolving import run
from game.rules.scopes import attempt, completes, unwind, whole
from game.rules.state import Fight, Foe, Mortal, Side
from game.rules.terms import Between, Count, PrintedId, Source, Stat
from game.rules.vocabulary import Effect, Effects
from game.rules.wording import phrase
from game.rules.words import amount

MOST_BOUTS = 200
"""A mod can make two sides that never hurt each other."""


def bout(game: Game, fight: Fight, first: Mortal, second: Mortal | None = None) -> Flow[Outcome]:
    """One fight, whose loser loses a Life if a Character, and that is all that comes of it."""

    def fought() -> Flow[Outcome]:
        outcome = yield from contest(game, fight, first, second)
        if outcome is Outcome.LOST:
            cause = f"character:{second.character}" if second else fight.second.foes[0].source
            yield from wound(game, fight, first, cause)
        elif outcome is Outcome.WON and second:
            yield from wound(game, fight, second, f"character:{first.character}")
        return outcome

    seats = tuple(mortal.seat for mortal in (first, second) if mortal)
    return (yield from staged(game, fight, attempt(game, seats, fought()))) or Outcome.AVOIDED


class Siege(Effect, frozen=True):
    """Fight a printed `foe` until its `lives` are gone. With two stats, it uses each in turn.

    With `flee`, the subject may break off after any bout, and a Stand-off ends the fighting until
    next time. From when it is first met its figure falls by 1 each time that `wanes_every` rounds
    have passed, as far as `wanes_to`.
    """

    word: ClassVar[str] = "siege"
    foe: PrintedId
    lives: Annotated[int, Between(1, 20)]
    on_win: Effects = ()  # once its last Life is gone
    on_loss: Effects = ()  # after each lost bout
    flee: Effects = ()
    wanes_every: Count = 0
    wanes_to: Count = 1

    @property
    def source(self) -> Source:
        return f"printed:{self.foe}"

    def stats(self, game: Game) -> list[Stat]:
        face = game.card(self.source)
        return [Stat.STRENGTH, Stat.CRAFT] if face.strength and face.craft else [face.fights_with]

    def might(self, game: Game, stat: Stat) -> int:
        face, state = game.card(self.source), game.state
        printed = face.strength if stat is Stat.STRENGTH else face.craft
        if not self.wanes_every:
            return printed
        rounds = state.round - state.marks.get(f"met {self.foe}", state.round)
        return max(min(printed, self.wanes_to), printed - rounds // self.wanes_every)

    def lives_left(self, mortal: Mortal) -> int:
        """Its wounds are noted on the challenger, so it heals when they flee or die."""
        return self.lives - mortal.marks.get(f"wounded {self.foe}", 0)

    def fight(self, game: Game, mortal: Mortal, stat: Stat) -> Fight:
        return deadly(stat, mortal, Side(foes=[Foe(self.source, self.might(game, stat))]))

    def run(self, game: Game, context: Context) -> Flow[None]:
        mortal = context.subject
        context = replace(context, free=False)
        if (met := f"met {self.foe}") not in game.state.marks:
            game.mark(game.state, met, game.state.round)
        if not self.flee:
            mortal.marks.pop(f"wounded {self.foe}", None)
        space = mortal.space
        for _ in range(MOST_BOUTS):
            done = yield from completes(game, mortal, self._bouts(game, context))
            # Being made a Toad breaks off a bout, but is no way out of a fight to the death.
            cornered = game.alive(mortal) and mortal.space == space and not self.flee
            if done or not (cornered and mortal.toad_turns):
                break
        unwind(game)

    def _bouts(self, game: Game, context: Context) -> Flow[None]:
        mortal, wounds = context.subject, f"wounded {self.foe}"
        stats = cycle(self.stats(game))
        stat = next(stats)
        for _ in range(MOST_BOUTS):
            outcome = yield from bout(game, self.fight(game, mortal, stat), mortal)
            if outcome is Outcome.WON:
                game.mark(mortal, wounds, mortal.marks.get(wounds, 0) + 1)
                yield FoeWounded(mortal.seat, self.source, self.lives_left(mortal))
                if not self.lives_left(mortal):
                    del mortal.marks[wounds]
                    yield from run(game, self.on_win, context)
                    return
            elif outcome is Outcome.LOST:
                yield from run(game, self.on_loss, context)
            decided = outcome in (Outcome.WON, Outcome.LOST)
            stat = next(stats) if decided else stat
            if self.flee and (yield from self._flees(game, mortal, goes_on=decided)):
                mortal.marks.pop(wounds, None)
                yield from run(game, self.flee, context)
                return
            if self.flee and not decided:
                return

    def _flees(self, game: Game, mortal: Mortal, *, goes_on: bool) -> Flow[bool]:
        name = game.name(self.source)
        risk = ("One more lost bout is your death.",) if mortal.lives == 1 else ()
        options = [
            Option("stay", Verb.ATTACK, "Fight on" if goes_on else "Stay", warnings=risk),
            Option("flee", Verb.RETREAT, "Flee", warnings=(f"The {name} will heal.",)),
        ]
        prompt = f"The {name} has {amount(self.lives_left(mortal), Stat.LIVES)} left."
        question = Decision(mortal.seat, Question.FLIGHT, prompt, source=self.source)
        return (yield from ask(game, question, options)).verb is Verb.RETREAT

    def lives_at_risk(self, game: Game, context: Context) -> int:
        return 1 if self.flee or self.on_loss else context.subject.lives

    def gamble(self, game: Game, context: Context, stat: Stat | None = None) -> Gamble | None:
        me = context.subject
        fights = [self.fight(game, me, one) for one in self.stats(game)]
        sides = [side for fight in fights for side in of_a_fight(game, fight, me).totals]
        return Gamble({WIN: siege_chance(game, self, me)}, tuple(sides))

    def describe(self, catalogue: Catalogue) -> str:
        foe = catalogue.printed[self.foe]
        stats = {"Strength": foe.strength, "Craft": foe.craft}
        figures = "".join(f"{name} {figure}, " for name, figure in stats.items() if figure)
        text = f"fight the {foe.name}: {figures}{amount(self.lives, Stat.LIVES)}"
        text += f". If you win, {phrase(catalogue, self.on_win)}" * bool(self.on_win)
        return text + f". Lose a bout, and {phrase(catalogue, self.on_loss)}" * bool(self.on_loss)


class Champion(Effect, frozen=True):
    """Each rival in turn undergoes `effects`, wherever they are. `then` follows.

    A seat that is waiting for a new Character gets it at once.
    """

    word: ClassVar[str] = "champion"
    effects: Effects
    then: Effects = ()

    def run(self, game: Game, context: Context) -> Flow[None]:
        yield from whole(game, self._in_turn(game, context))
        yield from run(game, self.then, context)
        unwind(game)

    def _in_turn(self, game: Game, context: Context) -> Flow[None]:
        seats, first = game.state.seats, context.subject.seat
        for number in islice(cycle(range(len(seats))), first + 1, first + len(seats)):
            if not game.alive(context.subject):
                return
            if number in game.standing() and not seats[number].mortal:
                yield from attempt(game, (number,), restart(game, number))
            if rival := seats[number].mortal:
                ordeal = run(game, self.effects, Context.of(rival, context.source))
                yield from attempt(game, (number,), ordeal)

    def describe(self, catalogue: Catalogue) -> str:
        rest = f". If they all die, {phrase(catalogue, self.then)}" * bool(self.then)
        return f"each rival must {phrase(catalogue, self.effects)}{rest}"
