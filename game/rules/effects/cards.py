"""Effects on one card: this one, or the one in question."""

from typing import ClassVar

from msgspec.structs import replace

from game.rules import events
from game.rules.aiming import provoked
from game.rules.asking import ask, card_options
from game.rules.belongings import receive
from game.rules.cards import can_draw, discard, note_parting, removable
from game.rules.catalogue import Catalogue
from game.rules.conditions.cards import fitting
from game.rules.encounter import passed
from game.rules.flow import Decision, Flow, Question, Roll, Trying, Verb
from game.rules.gambles.gamble import Gamble, Total
from game.rules.game import Context, Game
from game.rules.limits import refusal, settle
from game.rules.queries import Term, holds, measure
from game.rules.ranges import in_range
from game.rules.resolving import run
from game.rules.state import Mortal
from game.rules.terms import Card, CardType, Count, Moment, Stat
from game.rules.throws import throw
from game.rules.vocabulary import Amount, Effect, Effects, When
from game.rules.wording import phrase
from game.rules.words import listed, spaced


class Discard(Effect, frozen=True):
    """Discard the card in question, from the subject or from a space."""

    word: ClassVar[str] = "discard"
    after_fight: bool = False  # not until the subject's fight has been fought

    def run(self, game: Game, context: Context) -> Flow[None]:
        fight = game.state.fight
        if self.after_fight and fight and (side := fight.side_of(context.subject.seat)):
            side.spent.append(context.card)
            return
        if context.willing and context.card in context.subject.objects:
            note_parting(game, context.subject, context.card)
        yield from _discard_from_play(game, context.subject, context.card)

    def describe(self, catalogue: Catalogue) -> str:
        return "discard it" + " after the fight" * self.after_fight


def _discard_from_play(game: Game, mortal: Mortal, card: Card) -> Flow[None]:
    if card in mortal.objects + mortal.followers + mortal.trophies:
        yield from discard(game, card, mortal)
        yield from settle(game, mortal)
    elif game.lies_on(card):
        yield from discard(game, card)


class UseUp(Effect, frozen=True):
    """Discard this card. One that is being met goes once the rest of its effects are done."""

    word: ClassVar[str] = "use_up"

    def run(self, game: Game, context: Context) -> Flow[None]:
        card = context.source
        if game.lies_on(card):
            game.move_card(card, game.state.resolving)
        else:
            yield from _discard_from_play(game, context.subject, card)

    def describe(self, catalogue: Catalogue) -> str:
        return "discard this card"


class TakeCounter(Effect, frozen=True):
    """Take one of this card's `counters`. With the last it is discarded, unless you `keep` it."""

    word: ClassVar[str] = "take_counter"
    keep: bool = False

    def run(self, game: Game, context: Context) -> Flow[None]:
        counters, card = game.state.counters, context.source
        if counters.get(card, 0) > 1:
            counters[card] -= 1
        elif self.keep:
            counters.pop(card, None)
        else:
            yield from _discard_from_play(game, context.subject, card)

    def describe(self, catalogue: Catalogue) -> str:
        return "take a counter from this card"


class Join(Effect, frozen=True):
    """This card becomes the subject's Follower, whatever would keep others away."""

    word: ClassVar[str] = "join"

    def run(self, game: Game, context: Context) -> Flow[None]:
        loose = context.source in game.state.resolving or game.lies_on(context.source)
        if loose and game.card(context.source).type is not CardType.SPELL:
            yield from receive(game, context.subject, context.source)
            yield from settle(game, context.subject)

    def describe(self, catalogue: Catalogue) -> str:
        return "it becomes your Follower"


class Enlist(Effect, frozen=True):
    """The Enemy card in question becomes the subject's Follower, until it leaves them (R-17)."""

    word: ClassVar[str] = "enlist"

    def run(self, game: Game, context: Context) -> Flow[None]:
        if not self.idle(game, context):
            yield from receive(game, context.subject, context.card)
            yield from settle(game, context.subject)

    def idle(self, game: Game, context: Context) -> str:
        mortal, card = context.subject, context.card
        if card not in mortal.trophies and not game.lies_on(card):
            return "It is not there to be had."
        return refusal(game, mortal, card)

    def describe(self, catalogue: Catalogue) -> str:
        return "it becomes your Follower"


class Tame(Effect, frozen=True):
    """Roll a die: above its Strength or Craft, the Enemy in question is enlisted, and `then`."""

    word: ClassVar[str] = "tame"
    add: Amount = 0  # to the die
    one_fails: bool = False  # a 1 fails, whatever is added
    keep_one: bool = False  # of two tamed Enemies, one is discarded
    then: Effects = ()

    def chance(self, game: Game, context: Context) -> float:
        return sum(self._tames(game, context, die) for die in range(1, 7)) / 6

    def _tames(self, game: Game, context: Context, die: int) -> bool:
        enough = die + measure(game, context.subject, self.add) > game.card(context.card).might
        return enough and not (self.one_fails and die == 1)

    def run(self, game: Game, context: Context) -> Flow[None]:
        if self.idle(game, context):
            return
        mortal, card = context.subject, context.card
        request = Roll(
            mortal.seat, 1, f"to tame the {game.name(card)}", card, wager=Trying(self, mortal.seat)
        )
        (die,) = yield from throw(game, mortal, request)
        tamed = self._tames(game, context, die)
        yield events.Resulted(
            mortal.seat, card, die, words="it follows" if tamed else "it is unmoved"
        )
        if not tamed:
            game.state.turn.met.append(provoked(card))
            return
        yield from run(game, (Enlist(), *self.then), context)
        tame = [held for held in mortal.followers if game.card(held).is_enemy]
        if self.keep_one and len(tame) > 1:
            question = Decision(context.chooser, Question.GIVE_UP, "You can keep only one.")
            choice = yield from ask(
                game, question, card_options(game, Verb.LOSE, "Let {} go", tame)
            )
            yield from discard(game, choice.card, mortal)

    def idle(self, game: Game, context: Context) -> str:
        return Enlist().idle(game, context)

    def gamble(self, game: Game, context: Context, stat: Stat | None = None) -> Gamble | None:
        if context.card not in game.catalogue.faces:
            return None
        foe = [Term(context.card, game.card(context.card).might)]
        sides = [Total("To be beaten", foe, ("a 1 fails",) * self.one_fails)]
        if added := measure(game, context.subject, self.add):
            name = "Bonus" if isinstance(self.add, int) else spaced(self.add).title()
            sides.insert(0, Total("Added to the die", [Term("", added, name)]))
        return Gamble({"tame": self.chance(game, context)}, tuple(sides))

    def describe(self, catalogue: Catalogue) -> str:
        after = f", and if you do, {phrase(catalogue, self.then)}" if self.then else ""
        return f"roll above its Strength or Craft to make it your Follower{after}"


class DrawExtra(Effect, frozen=True):
    """At `before_draw`: draw one more card, then discard one of those drawn."""

    word: ClassVar[str] = "draw_extra"

    def run(self, game: Game, context: Context) -> Flow[None]:
        if context.occasion and not self.idle(game, context):
            context.occasion.count += 1
        yield from ()

    def idle(self, game: Game, context: Context) -> str:
        occasion, deck = context.occasion, game.space_of(context.subject).kind.deck
        drawing = occasion and occasion.concerned == context.subject.seat
        if not (occasion and drawing and occasion.moment == Moment.BEFORE_DRAW):
            return "You are not about to draw."
        return "" if can_draw(game, deck) > occasion.count else "No further card is left."

    def describe(self, catalogue: Catalogue) -> str:
        return "draw one more card, then discard one of those drawn"


class PassBy(Effect, frozen=True):
    """This Enemy card lets its visitor go on with no fight."""

    word: ClassVar[str] = "pass_by"

    def run(self, game: Game, context: Context) -> Flow[None]:
        game.state.turn.met.append(passed(context.source))
        yield events.Evaded(context.subject.seat, context.source)

    def describe(self, catalogue: Catalogue) -> str:
        return "go on without a fight"


class Sweep(Effect, frozen=True):
    """Discard every card that fits `only` from the spaces with one of these `tags`.

    With `within`, only from those so many links from the subject.
    """

    word: ClassVar[str] = "sweep"
    tags: tuple[str, ...]
    only: When = ()
    within: Count | None = None

    def run(self, game: Game, context: Context) -> Flow[None]:
        spaces = game.catalogue.spaces
        near = spaces if self.within is None else in_range(game, context.subject.space, self.within)
        for space in (spaces[space_id] for space_id in near):
            if any(tag in self.tags for tag in space.kind.tags):
                for card in removable(game, space.id):
                    if holds(game, self.only, replace(context, card=card)):
                        yield from discard(game, card)

    def describe(self, catalogue: Catalogue) -> str:
        spaces = listed(map(spaced, self.tags))
        return f"from every {spaces}, discard each card{fitting(catalogue, self.only)}"


class KeepAsObject(Effect, frozen=True):
    """This Enemy, if it is the subject's trophy, becomes an Object of theirs, with its traits."""

    word: ClassVar[str] = "keep_as_object"

    def run(self, game: Game, context: Context) -> Flow[None]:
        if not self.idle(game, context):
            game.move_card(context.source, context.subject.objects)
            yield events.Took(context.subject.seat, context.source)
            yield from settle(game, context.subject)

    def idle(self, game: Game, context: Context) -> str:
        return "" if context.source in context.subject.trophies else "It is not yours to keep."

    def describe(self, catalogue: Catalogue) -> str:
        return "keep it as an Object"
