"""Effects that the dice decide: tables, tests and games of chance."""

from typing import Annotated, ClassVar

from msgspec import Struct
from msgspec.structs import replace

from game.rules import events
from game.rules.asking import ask, roll
from game.rules.catalogue import Catalogue
from game.rules.effects.fortunes import Lose
from game.rules.flow import Decision, Flow, Option, Question, Roll, Trying, Verb
from game.rules.gambles.gamble import LOSE, STAND_OFF, WIN, Gamble, Total
from game.rules.game import Context, Game
from game.rules.lazily import lazily
from game.rules.odds import at_most, totals
from game.rules.queries import Term, breakdown, granted, holds, modified, modifiers, total
from game.rules.resolving import idle, lives_at_risk, run, warnings
from game.rules.terms import Between, Count, Dice, Query, Stat
from game.rules.throws import OWN_FATE, throw
from game.rules.vocabulary import Effect, Effects, Table, When, peril
from game.rules.wording import phrase, rows
from game.rules.words import counted, listed, sentence, titled


def result(table: Table, rolled: int) -> Effects:
    for row in table:
        if row.covers(rolled):
            return row.effects
    return ()


def _dice(count: int) -> str:
    return "a die" if count == 1 else f"{count} dice"


def _worst(game: Game, table: Table, context: Context) -> int:
    worst = 0
    for row in table:
        if peril(row.effects) > worst:
            worst = max(worst, lives_at_risk(game, row.effects, context))
    return worst


def _most_peril(table: Table) -> int:
    return max((peril(row.effects) for row in table), default=0)


def _own_fate(context: Context) -> list[str]:
    """The topic `OWN_FATE`, if this roll has it."""
    an_ending = context.source.startswith("ending:")
    return [OWN_FATE] * (context.actor is context.subject and not an_ending)


def _read(game: Game, context: Context, rolled: int, effects: Effects, words: str) -> Flow[None]:
    """Nothing is free between a roll and its result (R-26)."""
    yield events.Resulted(context.subject.seat, context.source, rolled, words=words)
    yield from run(game, effects, replace(context, free=False))


class Again(Struct, frozen=True):
    """A 2 to 6 that is rolled again, `when` this holds."""

    on: Annotated[int, Between(2, 6)]  # the total
    when: When


class RollOn(Effect, frozen=True):
    """Roll `dice` and do what the `table` says. A total with no row does nothing.

    With `pick_of`, that many rolls are made and the subject picks one. `add_paid` adds the price
    of the choice that led here.
    """

    word: ClassVar[str] = "roll"
    impersonal: ClassVar[bool] = True
    table: Table
    dice: Dice = 1
    tags: tuple[str, ...] = ()  # further topics, for `about`
    pick_of: Dice = 1
    add_paid: bool = False
    again: tuple[Again, ...] = ()  # totals that are rolled again

    def _topics(self, game: Game, context: Context) -> tuple[str, ...]:
        return game.catalogue.things[context.source].id, *self.tags

    def raise_for(self, game: Game, context: Context) -> int:
        return modified(game, context.actor, Query.ROLL_RAISE, self._topics(game, context))

    def bonus(self, game: Game, context: Context) -> int:
        traits = modified(game, context.actor, Query.ROLL_BONUS, self._topics(game, context))
        return traits + context.paid * self.add_paid

    def run(self, game: Game, context: Context) -> Flow[None]:
        bonus = self.bonus(game, context)
        purpose = f"for {game.catalogue.the(context.card or context.source)}"
        purpose += f", adding {bonus}" * bool(bonus)
        dice, wager = self.dice * self.pick_of, Trying(self, context.subject.seat)
        request = Roll(
            context.chooser, dice, purpose, context.source, self.table, bonus, wager=wager
        )
        faces = yield from throw(game, context.actor, request, *_own_fate(context))
        while any(sum(faces) == a.on and holds(game, a.when, context) for a in self.again):
            faces = yield from throw(game, context.actor, request, *_own_fate(context))
        rolled = sum(faces) + bonus
        if self.pick_of > 1:
            rolled = yield from self._pick(game, context, faces, bonus)
        if most := self.raise_for(game, context):
            top = max([6 * self.dice + bonus, *(row.low for row in self.table)])
            rolled = yield from self._raise(game, context, rolled, min(rolled + most, top))
        effects = result(self.table, rolled)
        words = phrase(game.catalogue, effects).partition("\n")[0]
        yield from _read(game, context, rolled, effects, words)

    def _pick(self, game: Game, context: Context, faces: tuple[int, ...], bonus: int) -> Flow[int]:
        totals = {sum(faces[n : n + self.dice]) + bonus for n in range(0, len(faces), self.dice)}
        picks = [
            self._option(game, context, f"pick:{n}", f"Take the {n}", n) for n in sorted(totals)
        ]
        question = Decision(context.chooser, Question.PICK_DIE, "Pick one.", source=context.source)
        return (yield from ask(game, question, picks)).amount

    def _raise(self, game: Game, context: Context, rolled: int, raised: int) -> Flow[int]:
        if result(self.table, raised) == result(self.table, rolled):
            return rolled
        options = [
            self._option(game, context, "keep", f"Keep the {rolled}", rolled),
            self._option(game, context, "raise", f"Raise it to {raised}", raised),
        ]
        prompt = f"You rolled {rolled}, and may raise it."
        question = Decision(context.chooser, Question.RAISE, prompt, source=context.source)
        return (yield from ask(game, question, options)).amount

    def _option(self, game: Game, context: Context, key: str, label: str, rolled: int) -> Option:
        effects = result(self.table, rolled)
        risk = warnings(game, effects, context)
        return Option(key, Verb.CHOOSE, label, amount=rolled, effects=effects, warnings=risk)

    def idle(self, game: Game, context: Context) -> str:
        """A roll against another is pointless when no row could touch them."""
        if context.actor is context.subject:
            return ""
        reasons = [idle(game, row.effects, context) for row in self.table if row.effects]
        return reasons[0] if reasons and all(reasons) else ""

    def lives_at_risk(self, game: Game, context: Context) -> int:
        return _worst(game, self.table, context)

    @lazily
    def peril(self) -> int:
        return _most_peril(self.table)

    def figures(self, catalogue: Catalogue) -> list[str]:
        return rows(catalogue, self.table).splitlines()[1:]

    def describe(self, catalogue: Catalogue) -> str:
        times = f" {self.pick_of} times and pick one" * (self.pick_of > 1)
        paid = " and add what you paid" * self.add_paid
        return f"roll {_dice(self.dice)}{times}{paid}.{rows(catalogue, self.table)}"


class Trial(Effect, frozen=True):
    """Roll `dice` against one of `stats`, to pass at or under it.

    A failure costs `forfeit` points of that stat, then is read on `misses` by how much it was over.
    """

    word: ClassVar[str] = "test"
    stats: tuple[Stat, ...]
    dice: Dice = 2
    on_pass: Effects = ()  # the prize
    forfeit: Count = 0
    misses: Table = ()
    under: bool = False  # a roll equal to the stat fails too
    by_actor: bool = False  # the actor rolls, against the subject's stat
    six_fails: bool = False  # so does a 6 on every die

    def dice_for(self, game: Game, context: Context, stat: Stat) -> int:
        fewer = granted(game, context.subject, Query.ONE_DIE_FEWER, topics=(stat,))
        return max(1, self.dice - bool(fewer))

    def needed(self, game: Game, context: Context, stat: Stat) -> int:
        """The highest roll that passes."""
        topics = (game.catalogue.things[context.source].id,)
        bonus = modified(game, context.subject, Query.ROLL_BONUS, topics)
        highest = total(game, context.subject, stat) - self.under - bonus
        return (
            min(highest, 6 * self.dice_for(game, context, stat) - 1) if self.six_fails else highest
        )

    def chance(self, game: Game, context: Context, stat: Stat) -> float:
        return at_most(self.dice_for(game, context, stat), self.needed(game, context, stat))

    def run(self, game: Game, context: Context) -> Flow[None]:
        mortal = context.subject
        options = [
            Option(
                f"test:{stat}",
                Verb.CHOOSE,
                f"Use {stat.title()} {total(game, mortal, stat)}",
                stat=stat,
                effects=(self,),
            )
            for stat in self.stats
        ]
        question = Decision(
            context.chooser, Question.TEST, "Which will you use?", source=context.source
        )
        if not (stat := (yield from ask(game, question, options)).stat):
            return
        value = self.needed(game, context, stat)
        purpose = f"against {stat.title()}, needing {value} or less"
        dice = self.dice_for(game, context, stat)
        roller, topics = (context.actor, ()) if self.by_actor else (mortal, (stat,))
        passes = None if self.by_actor else (dice, value)
        wager = Trying(self, mortal.seat, stat)
        request = Roll(roller.seat, dice, purpose, context.source, passes=passes, wager=wager)
        fate = _own_fate(replace(context, actor=roller))
        rolled = sum((yield from throw(game, roller, request, *topics, *fate)))
        if rolled <= value:
            yield from _read(game, context, rolled, self.on_pass, "passed")
            return
        effects = result(self.misses, rolled - value)
        if self.forfeit:
            strength, craft, lives, gold = (self.forfeit * (stat is other) for other in Stat)
            effects = (Lose(strength, craft, lives, gold), *effects)
        yield from _read(game, context, rolled, effects, f"failed by {rolled - value}")

    def lives_at_risk(self, game: Game, context: Context) -> int:
        return _worst(game, self.misses, context)

    @lazily
    def peril(self) -> int:
        return _most_peril(self.misses)

    @property
    def _any_miss(self) -> Effects:
        """What every failure comes to, if the margin makes no difference."""
        flat = [(row.low, row.high) for row in self.misses] == [(1, None)]
        return self.misses[0].effects if flat else ()

    def figures(self, catalogue: Catalogue) -> list[str]:
        if self._any_miss:
            return []
        return [f"Over by {line}" for line in rows(catalogue, self.misses).splitlines()[1:]]

    def gamble(self, game: Game, context: Context, stat: Stat | None = None) -> Gamble | None:
        stat = stat or max(self.stats, key=lambda one: self.chance(game, context, one))
        me, needed = context.subject, self.needed(game, context, stat)
        dice, topic = self.dice_for(game, context, stat), game.catalogue.things[context.source].id
        if stat in (Stat.STRENGTH, Stat.CRAFT):
            terms = breakdown(game, me, stat)
        else:
            terms = [Term("", me.lives if stat is Stat.LIVES else me.gold, "Held")]
        asides = [f"{counted(dice, 'die', 'dice')} must show {needed} or less"]
        if dice < self.dice:
            fewer = granted(game, me, Query.ONE_DIE_FEWER, topics=(stat,))
            asides.append(f"a die fewer for {game.catalogue.the(fewer)}")
        asides += [
            f"{term.amount:+} to the roll for {game.catalogue.the(term.source)}"
            for term in modifiers(game, me, Query.ROLL_BONUS, (topic,))
        ]
        over = {rolled - needed: share for rolled, share in totals(dice).items() if rolled > needed}
        misses = [(row, sum(s for by, s in over.items() if row.covers(by))) for row in self.misses]
        tested = Total(f"{game.character(me).name}'s {stat.title()}", terms, tuple(asides))
        return Gamble({"pass": self.chance(game, context, stat)}, (tested,), tuple(misses))

    def describe(self, catalogue: Catalogue) -> str:
        stats = listed(map(titled, self.stats), "or")
        text = f"roll {_dice(self.dice)} against your {stats}."
        text += " Sixes always fail." * self.six_fails
        if self.on_pass:
            mark = "Under" if self.under else "At or under"
            text += f" {mark} it, {phrase(catalogue, self.on_pass)}."
        text += f" If you fail, {phrase(catalogue, self._any_miss)}." * bool(self._any_miss)
        text += f" Over it, lose {self.forfeit} of it." if self.forfeit else ""
        return "\n".join([text, *self.figures(catalogue)])


class DiceOff(Effect, frozen=True):
    """Roll `dice`, then as many for the other side. It is not a fight."""

    word: ClassVar[str] = "dice_off"
    against: str  # the other side's name
    dice: Dice = 2
    on_win: Effects = ()  # if the subject's total is the higher
    on_loss: Effects = ()  # if it is the lower

    def run(self, game: Game, context: Context) -> Flow[None]:
        seat, source = context.subject.seat, context.source
        request = Roll(seat, self.dice, f"against {self.against}", source, wager=Trying(self, seat))
        ours = sum((yield from roll(request)))
        theirs = sum((yield from roll(Roll(None, self.dice, f"for {self.against}", source))))
        verdict = "won" if ours > theirs else "lost" if ours < theirs else "level"
        effects = {"won": self.on_win, "lost": self.on_loss}.get(verdict, ())
        yield from _read(game, context, ours, effects, f"{verdict}, {ours} to {theirs}")

    def lives_at_risk(self, game: Game, context: Context) -> int:
        return lives_at_risk(game, self.on_loss, context)

    @lazily
    def peril(self) -> int:
        return peril(self.on_loss)

    def gamble(self, game: Game, context: Context, stat: Stat | None = None) -> Gamble | None:
        level = sum(chance**2 for chance in totals(self.dice).values())
        return Gamble({WIN: (1 - level) / 2, STAND_OFF: level, LOSE: (1 - level) / 2})

    def describe(self, catalogue: Catalogue) -> str:
        return (
            f"roll {_dice(self.dice)} against {self.against}'s."
            f"\nHigher: {sentence(phrase(catalogue, self.on_win))}"
            f"\nLower: {sentence(phrase(catalogue, self.on_loss))}"
        )
