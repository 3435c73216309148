"""Effects on a Character's own figures: what they gain, lose and pay."""

from typing import ClassVar

from game.rules.asking import ask, card_options
from game.rules.belongings import receive
from game.rules.cards import in_stock, unbound
from game.rules.catalogue import Catalogue
from game.rules.deciding import decide
from game.rules.fights.wounds import saved_from_mishap
from game.rules.flow import Decision, Flow, Option, Question, Verb, passing
from game.rules.game import Context, Game
from game.rules.lazily import lazily
from game.rules.limits import gain_spell, refusal, settle, spell_refusal
from game.rules.lives import gain_lives, kill_follower, life_refusal, lose_lives, protection, wounds
from game.rules.queries import HEALED_LIVES
from game.rules.resolving import unaffordable, warnings
from game.rules.state import Mortal
from game.rules.stats import change_points, gain_gold, pay
from game.rules.terms import CardId, Count, Stat
from game.rules.vocabulary import Effect
from game.rules.words import amount, counted, listed

SOLD_OUT = "None is left."


class Gain(Effect, frozen=True):
    """Gain points, Lives, Gold, Spells (within the limit) or a `card` from an open pile."""

    word: ClassVar[str] = "gain"
    strength: Count = 0  # points of it
    craft: Count = 0  # points of it
    lives: Count = 0  # even beyond those that healing can restore
    gold: Count = 0  # how much
    spells: Count = 0  # drawn from the Spell deck
    spare_spells: Count = 0  # drawn as well, after which as many are discarded
    card: CardId = ""

    def run(self, game: Game, context: Context) -> Flow[None]:
        mortal, cause = context.subject, context.source
        if self.strength or self.craft:
            yield from change_points(game, mortal, Stat.STRENGTH, self.strength, cause)
            yield from change_points(game, mortal, Stat.CRAFT, self.craft, cause)
        yield from gain_lives(game, mortal, self.lives, cause)
        yield from gain_gold(game, mortal, self.gold, cause)
        yield from gain_spell(game, mortal, self.spells, self.spare_spells)
        if self.card and not stock_refusal(game, mortal, self.card):
            yield from receive(game, mortal, in_stock(game, self.card)[0])
            yield from settle(game, mortal)

    def idle(self, game: Game, context: Context) -> str:
        mortal = context.subject
        reasons = [""] if self.gold else []
        if self.strength or self.craft:
            reasons.append("A Toad gains no points." if mortal.toad_turns else "")
        if self.lives:
            reasons.append(life_refusal(game, mortal))
        if self.spells:
            reasons.append(spell_refusal(game, mortal))
        if self.card:
            reasons.append(stock_refusal(game, mortal, self.card))
        return reasons[0] if reasons and all(reasons) else ""

    def describe(self, catalogue: Catalogue) -> str:
        gains = _amounts(self.strength, self.craft, self.lives, self.gold)
        gains += [counted(self.spells, "Spell")] if self.spells else []
        gains += [f"1 {catalogue.name(self.card)}"] if self.card else []
        return f"gain {listed(gains)}"


def stock_refusal(game: Game, mortal: Mortal, card: str) -> str:
    return refusal(game, mortal, card) if in_stock(game, card) else SOLD_OUT


def _amounts(*counts: int) -> list[str]:
    return [amount(count, stat) for count, stat in zip(counts, Stat, strict=True) if count]


class Lose(Effect, frozen=True):
    """Lose gained points, Lives or Gold. Nothing prevents a `sure` loss."""

    word: ClassVar[str] = "lose"
    strength: Count = 0  # never below the starting figure
    craft: Count = 0  # never below the starting figure
    lives: Count = 0  # how many
    gold: Count = 0  # or all that they have, if that is less
    sure: bool = False
    save: bool = False  # armour may save the Lives
    if_any: bool = False  # with no points to lose, it counts as doing nothing

    def run(self, game: Game, context: Context) -> Flow[None]:
        mortal, cause = context.subject, context.source
        if self.strength or self.craft:
            yield from change_points(game, mortal, Stat.STRENGTH, -self.strength, cause)
            yield from change_points(game, mortal, Stat.CRAFT, -self.craft, cause)
        yield from pay(mortal, self.gold, cause)
        if not (self.save and (yield from saved_from_mishap(game, mortal))):
            yield from lose_lives(game, mortal, self.lives, cause, sure=self.sure)

    def idle(self, game: Game, context: Context) -> str:
        mortal = context.subject
        points = mortal.gained_strength * self.strength + mortal.gained_craft * self.craft
        return (
            "There is nothing to lose." if self.if_any and (mortal.toad_turns or not points) else ""
        )

    def lives_at_risk(self, game: Game, context: Context) -> int:
        warded = not self.sure and protection(game, context.subject, context.source)
        return 0 if warded else self.lives

    @lazily
    def peril(self) -> int:
        return self.lives

    def describe(self, catalogue: Catalogue) -> str:
        losses = listed(_amounts(self.strength, self.craft, self.lives, self.gold))
        return f"lose {losses}" + ", which armour may save" * self.save


class Heal(Effect, frozen=True):
    """Heal at `most` so many Lives. With a `price` for each, the subject picks how many."""

    word: ClassVar[str] = "heal"
    most: Count = HEALED_LIVES
    price: Count = 0

    def run(self, game: Game, context: Context) -> Flow[None]:
        mortal = context.subject
        if self.idle(game, context):
            return
        count = min(self.most, wounds(mortal))
        if self.price:
            prompt = f"Healing costs {self.price} Gold a Life."
            question = Decision(context.chooser, Question.HEAL, prompt, source=context.source)
            choice = yield from decide(game, context, question, lambda: self._options(mortal))
            yield from pay(mortal, choice.cost)
            count = choice.amount
        yield from gain_lives(game, mortal, count, context.source)

    def _options(self, mortal: Mortal) -> list[Option]:
        return [
            Option(
                f"heal:{count}",
                Verb.BUY,
                f"Heal {amount(count, Stat.LIVES)}",
                cost=count * self.price,
                stat=Stat.LIVES,
                amount=count,
                barred=unaffordable(mortal, count * self.price),
            )
            for count in range(1, min(self.most, wounds(mortal)) + 1)
        ] + [passing("No healing")]

    def idle(self, game: Game, context: Context) -> str:
        mortal = context.subject
        if not wounds(mortal):
            return "There is nothing to heal."
        return life_refusal(game, mortal) or unaffordable(mortal, self.price)

    def describe(self, catalogue: Catalogue) -> str:
        if self.most >= HEALED_LIVES:
            text = "heal" if self.price else "heal fully"
        else:
            text = f"heal {'up to ' * (self.most > 1)}{amount(self.most, Stat.LIVES)}"
        return f"{text} at {self.price} Gold a Life" if self.price else text


class Drain(Effect, frozen=True):
    """Lose `lives`, for each of which the subject may give up a Follower instead."""

    word: ClassVar[str] = "drain"
    lives: Count = 1

    def run(self, game: Game, context: Context) -> Flow[None]:
        mortal, owed = context.subject, self.lives
        while owed:
            options = card_options(game, Verb.LOSE, "Give up {}", unbound(game, mortal.followers))
            loss = (Lose(lives=owed),)
            options.append(
                Option(
                    "lose:life",
                    Verb.LOSE,
                    f"Lose {amount(owed, Stat.LIVES)}",
                    stat=Stat.LIVES,
                    amount=owed,
                    effects=loss,
                    warnings=warnings(game, loss, context),
                )
            )
            prompt = f"You owe {amount(owed, Stat.LIVES)}. A Follower pays for one."
            question = Decision(context.chooser, Question.GIVE_UP, prompt, source=context.source)
            choice = yield from ask(game, question, options)
            if not choice.card:
                break
            owed -= 1
            yield from kill_follower(game, mortal, choice.card)
        yield from lose_lives(game, mortal, owed, context.source)

    def lives_at_risk(self, game: Game, context: Context) -> int:
        return max(0, self.lives - len(unbound(game, context.subject.followers)))

    @lazily
    def peril(self) -> int:
        return self.lives

    def describe(self, catalogue: Catalogue) -> str:
        if self.lives == 1:
            return "lose 1 Life or 1 Follower"
        return f"lose {amount(self.lives, Stat.LIVES)}, less one for each Follower that you give up"


class Pay(Effect, frozen=True):
    """Pay `gold`. An option that it leads is barred to those who cannot."""

    word: ClassVar[str] = "pay"
    gold: Count

    def run(self, game: Game, context: Context) -> Flow[None]:
        return pay(context.subject, self.gold)

    def idle(self, game: Game, context: Context) -> str:
        return unaffordable(context.subject, self.gold)

    def describe(self, catalogue: Catalogue) -> str:
        return f"pay {self.gold} Gold"


class Repay(Effect, frozen=True):
    """Gain so many `times` the price of the choice that led here."""

    word: ClassVar[str] = "repay"
    times: Count = 1

    def run(self, game: Game, context: Context) -> Flow[None]:
        return gain_gold(game, context.subject, context.paid * self.times, context.source)

    def describe(self, catalogue: Catalogue) -> str:
        times = {1: "back", 2: "twice"}.get(self.times, f"{self.times} times")
        return f"gain {times} what you paid"
