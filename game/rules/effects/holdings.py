"""Effects on the cards that a Character holds."""

from enum import StrEnum, auto
from typing import Annotated, ClassVar

from msgspec.structs import replace

from game.rules import events
from game.rules.asking import ask, card_options
from game.rules.belongings import gold_option, seizable, seize
from game.rules.cards import discard, drop, in_hand, leave, note_parting, strip, unbound
from game.rules.catalogue import Catalogue
from game.rules.conditions.cards import fitting
from game.rules.effects.fortunes import Gain
from game.rules.flow import Decision, Flow, Option, Question, Verb
from game.rules.game import Context, Game
from game.rules.limits import refusal, settle
from game.rules.lives import kill_follower
from game.rules.queries import holds
from game.rules.resolving import cautions, commit, deed
from game.rules.state import Mortal
from game.rules.stats import pay
from game.rules.terms import Between, Card, CardId, SpaceId, Stat
from game.rules.vocabulary import Effect, When
from game.rules.words import listed, titled


class Holding(StrEnum):
    """The kinds of thing that a Character can have, and so lose."""

    GOLD = auto()
    OBJECTS = auto()
    FOLLOWERS = auto()
    SPELLS = auto()
    TROPHIES = auto()


def held(game: Game, context: Context, kinds: tuple[Holding, ...], only: When = ()) -> list[Card]:
    """The Objects and Followers of these kinds that the subject could part with."""
    mortal = context.subject
    if not (mortal.objects or mortal.followers):
        return []
    objects = mortal.objects if Holding.OBJECTS in kinds else []
    followers = mortal.followers if Holding.FOLLOWERS in kinds else []
    cards = objects + followers
    return [c for c in unbound(game, cards) if holds(game, only, replace(context, card=c))]


def _one_of(kinds: tuple[Holding, ...]) -> str:
    return listed(
        (f"1 {titled(kind).replace('ies', 'y').removesuffix('s')}" for kind in kinds), "or"
    )


class Take(Effect, frozen=True):
    """The actor takes up to so much `gold`, or a card that fits `only`, from the subject.

    Unless it is `lawful`, it is the deed `take`.
    """

    word: ClassVar[str] = "take"
    of: tuple[Holding, ...]  # the kinds of thing that may be taken
    only: When = ()
    gold: Annotated[int, Between(1, 99)] = 1
    lawful: bool = False

    def options(self, game: Game, context: Context) -> list[Option]:
        gold = min(self.gold, context.subject.gold)
        options = seizable(game, context.actor, held(game, context, self.of, self.only))
        return options + [gold_option(gold)] * bool(Holding.GOLD in self.of and gold)

    def run(self, game: Game, context: Context) -> Flow[None]:
        prompt = f"What will you take from {game.who(context.subject)}?"
        question = Decision(context.chooser, Question.STEAL, prompt, source=context.source)
        choice = yield from ask(game, question, self.options(game, context))
        if choice.verb is Verb.TAKE and not self.lawful:
            yield from commit(game, context, deed("take", context.subject))
        yield from seize(game, context.actor, context.subject, choice)

    def cautions(self, game: Game, context: Context) -> list[str]:
        return [] if self.lawful else cautions(game, context.actor, deed("take", context.subject))

    def idle(self, game: Game, context: Context) -> str:
        if context.actor is context.subject:
            return "Nobody takes from themselves."
        if context.subject.gold and Holding.GOLD in self.of:
            return ""
        for card in held(game, context, self.of, self.only):
            if not refusal(game, context.actor, card):
                return ""
        return "They have nothing that you could take."

    def describe(self, catalogue: Catalogue) -> str:
        things = _one_of(self.of).replace("1 Gold", f"{self.gold} Gold")
        return f"take from them {things}{fitting(catalogue, self.only)}"


class GiveUp(Effect, frozen=True):
    """Lose 1 Gold, or discard a card that fits `only`, of the subject's choice."""

    word: ClassVar[str] = "give_up"
    of: tuple[Holding, ...]  # the kinds of thing that will do
    only: When = ()
    at_random: bool = False  # chance picks, and not the subject

    def options(self, game: Game, context: Context) -> list[Option]:
        mortal = context.subject
        cards = held(game, context, self.of, self.only)
        if Holding.SPELLS in self.of and not mortal.toad_turns:
            cards += [c for c in mortal.spells if holds(game, self.only, replace(context, card=c))]
        cards += mortal.trophies * (Holding.TROPHIES in self.of and not mortal.toad_turns)
        gold = Option("lose:gold", Verb.LOSE, "Give up 1 Gold", stat=Stat.GOLD, amount=1)
        options = card_options(game, Verb.LOSE, "Give up {}", cards)
        return options + [gold] * bool(Holding.GOLD in self.of and mortal.gold)

    def run(self, game: Game, context: Context) -> Flow[None]:
        prompt = "You must give something up."
        question = Decision(context.subject.seat, Question.GIVE_UP, prompt, source=context.source)
        options = self.options(game, context)
        if self.at_random and options:
            options = [options[game.state.chance.below(len(options))]]
        choice = yield from ask(game, question, options)
        yield from pay(context.subject, choice.amount, context.source)
        if choice.card:
            if context.willing:
                note_parting(game, context.subject, choice.card)
            yield from discard(game, choice.card, context.subject)
            yield from settle(game, context.subject)

    def idle(self, game: Game, context: Context) -> str:
        return "" if self.options(game, context) else "You have nothing of that kind to give up."

    def describe(self, catalogue: Catalogue) -> str:
        return (
            f"discard {_one_of(self.of)}{fitting(catalogue, self.only)}"
            + " at random" * self.at_random
        )


class KillFollower(Effect, frozen=True):
    """The Follower in question is killed, or else one of the subject's choice."""

    word: ClassVar[str] = "kill_follower"

    def run(self, game: Game, context: Context) -> Flow[None]:
        followers = unbound(game, context.subject.followers)
        doomed = [context.card] if context.card in followers else followers
        question = Decision(
            context.chooser, Question.GIVE_UP, "Which Follower is lost?", source=context.source
        )
        choice = yield from ask(game, question, card_options(game, Verb.LOSE, "Lose {}", doomed))
        if choice.card:
            yield from kill_follower(game, context.subject, choice.card)

    def idle(self, game: Game, context: Context) -> str:
        return "" if unbound(game, context.subject.followers) else "You have no Follower to lose."

    def describe(self, catalogue: Catalogue) -> str:
        return "lose a Follower"


class LoseAll(Effect, frozen=True):
    """Lose all of some kinds of thing: discarded, or for Gold and Objects put on the space `to`."""

    word: ClassVar[str] = "lose_all"
    of: tuple[Holding, ...]  # the kinds of thing
    to: SpaceId = ""

    def cards(self, game: Game, mortal: Mortal) -> list[Card]:
        kinds = {
            Holding.OBJECTS: mortal.objects,
            Holding.FOLLOWERS: unbound(game, mortal.followers),
            Holding.SPELLS: [] if mortal.toad_turns else mortal.spells,
            Holding.TROPHIES: [] if mortal.toad_turns else mortal.trophies,
        }
        return [card for kind in self.of for card in kinds.get(kind, ())]

    def run(self, game: Game, context: Context) -> Flow[None]:
        mortal = context.subject
        for card in self.cards(game, mortal):
            if self.to and card not in mortal.spells:
                yield from leave(game, mortal, card, self.to)
            else:
                yield from discard(game, card, mortal)
        if Holding.GOLD in self.of:
            yield from (
                strip(game, mortal, (), self.to)
                if self.to
                else pay(mortal, mortal.gold, context.source)
            )
        yield from settle(game, mortal)

    def idle(self, game: Game, context: Context) -> str:
        mortal = context.subject
        anything = self.cards(game, mortal) or (Holding.GOLD in self.of and mortal.gold)
        return "" if anything else f"They have no {listed(map(titled, self.of), 'or')} to lose."

    def describe(self, catalogue: Catalogue) -> str:
        things = f"all your {listed(map(titled, self.of))}"
        return f"put {things} on the {catalogue.name(self.to)}" if self.to else f"lose {things}"


class LeaveBehind(Effect, frozen=True):
    """Leave every Object and Follower that fits `only` on the subject's space."""

    word: ClassVar[str] = "leave"
    only: When = ()

    def run(self, game: Game, context: Context) -> Flow[None]:
        for card in held(game, context, (Holding.OBJECTS, Holding.FOLLOWERS), self.only):
            yield from drop(game, context.subject, card)
        yield from settle(game, context.subject)

    def describe(self, catalogue: Catalogue) -> str:
        return f"leave here each card{fitting(catalogue, self.only)}"


class Exchange(Effect, frozen=True):
    """Discard the card to `give`, and `get` another from its open pile. See also `made_from`."""

    word: ClassVar[str] = "exchange"
    give: CardId
    get: CardId

    def _given(self, game: Game, mortal: Mortal) -> list[Card]:
        cards = in_hand(game, mortal, mortal.objects + mortal.followers)
        return [card for card in cards if game.card(card).identity == self.give]

    def run(self, game: Game, context: Context) -> Flow[None]:
        mortal = context.subject
        if not self.idle(game, context):
            given, made = self._given(game, mortal)[0], game.catalogue.cards[self.get]
            if made.made_from == game.card(given).id:
                game.move_card(given, game.state.decks[made.deck].cards)
                yield events.Discarded(given, mortal.seat, "")
            else:
                yield from discard(game, given, mortal)
            yield from Gain(card=self.get).run(game, context)

    def idle(self, game: Game, context: Context) -> str:
        if not self._given(game, context.subject):
            return f"You have no {game.name(self.give)}."
        return Gain(card=self.get).idle(game, context)

    def describe(self, catalogue: Catalogue) -> str:
        return f"exchange 1 {catalogue.name(self.give)} for 1 {catalogue.name(self.get)}"
