"""Ways of moving and fighting that only some Characters have."""

from typing import Annotated, ClassVar

from game.rules.asking import ask, card_options, roll
from game.rules.cards import discard, removable
from game.rules.catalogue import Catalogue
from game.rules.effects.moving import rolls_a_distance
from game.rules.fights.duels import attack, duel
from game.rules.flow import Decision, Flow, Question, Roll, Verb, passing
from game.rules.gambles.fights import of_a_fight
from game.rules.gambles.gamble import Gamble
from game.rules.game import Context, Game, Occasion
from game.rules.limits import settle
from game.rules.queries import active_at
from game.rules.resolving import cautions, deed, run
from game.rules.scopes import acting, cut_short
from game.rules.state import Fight, Mortal, Phase
from game.rules.terms import Between, Card, CardType, Moment, Query, Stat
from game.rules.vocabulary import Effect, Effects
from game.rules.wording import phrase
from game.rules.words import counted


class MoveDice(Effect, frozen=True):
    """At `before_move_roll`: roll so many `dice` to move, and go their sum."""

    word: ClassVar[str] = "move_dice"
    dice: Annotated[int, Between(1, 3)]

    def run(self, game: Game, context: Context) -> Flow[None]:
        if not self.idle(game, context):
            game.state.turn.move_dice = self.dice
        yield from ()

    def idle(self, game: Game, context: Context) -> str:
        return (
            "" if rolls_a_distance(game, context.subject) else "You are not rolling for a distance."
        )

    def describe(self, catalogue: Catalogue) -> str:
        return f"roll {counted(self.dice, 'die', 'dice')} to move"


class MoveAgain(Effect, frozen=True):
    """Skip this space, and roll and move again, once in a turn."""

    word: ClassVar[str] = "move_again"

    def run(self, game: Game, context: Context) -> Flow[None]:
        yield from ()
        if not self.idle(game, context):
            game.state.turn.met.append(self.word)
            cut_short(game, context.subject, Phase.MOVE)

    def idle(self, game: Game, context: Context) -> str:
        turn = game.state.turn
        due = game.in_own_turn(context.subject) and turn.phase is Phase.ENCOUNTER
        due = due and not turn.within
        return "" if due and self.word not in turn.met else "You cannot move again."

    def describe(self, catalogue: Catalogue) -> str:
        return "skip this space, and roll and move again"


class Duel(Effect, frozen=True):
    """The actor attacks the subject by a `stat`, or with their `own_stat` against it, unarmed.

    If the actor wins, the `prize` befalls the subject in place of the usual reward.
    """

    word: ClassVar[str] = "duel"
    stat: Stat
    prize: Effects
    own_stat: Stat | None = None

    def fight(self, context: Context) -> Fight:
        return duel(context.actor, context.subject, self.stat, self.own_stat)

    def run(self, game: Game, context: Context) -> Flow[None]:
        if not self.idle(game, context):
            prize = self._award(game, context)
            yield from attack(game, context.actor, context.subject, self.stat, self.own_stat, prize)

    def _award(self, game: Game, context: Context) -> Flow[None]:
        yield from acting(game, context.subject, run(game, self.prize, context))

    def idle(self, game: Game, context: Context) -> str:
        stats = (self.stat, self.own_stat or self.stat)
        if context.actor is context.subject or any(
            s not in (Stat.STRENGTH, Stat.CRAFT) for s in stats
        ):
            return "There is no fight to be had."
        occasion = Occasion(Moment.ON_CHARACTER, context.subject.seat)
        bans = active_at(game, context.actor, occasion, Query.NO_ATTACKS)
        return f"You may not attack: {game.name(bans[0][0])}." if bans else ""

    def cautions(self, game: Game, context: Context) -> list[str]:
        return cautions(game, context.actor, deed("attack", context.subject))

    def gamble(self, game: Game, context: Context, stat: Stat | None = None) -> Gamble | None:
        if context.actor is context.subject:
            return None
        return of_a_fight(game, self.fight(context), context.actor, context.subject)

    def describe(self, catalogue: Catalogue) -> str:
        kind = "Combat" if self.stat is Stat.STRENGTH else "Psychic Combat"
        return f"fight them in {kind}. If you win, {phrase(catalogue, self.prize)}"


class ForfeitHelper(Effect, frozen=True):
    """The Character who beat the subject may discard one Follower that added to their score."""

    word: ClassVar[str] = "forfeit_helper"

    def run(self, game: Game, context: Context) -> Flow[None]:
        mortal, fight = context.subject, game.state.fight
        side = fight.side_of(mortal.seat) if fight else None
        if not (fight and side and (winner := game.mortal(fight.against(side).seat))):
            return
        helpers = [boost.source for boost in side.boosts if boost.source in mortal.followers]
        options = [*card_options(game, Verb.LOSE, "Discard {}", helpers), passing("Spare them")]
        prompt = f"You may strike down one who fought for {game.who(mortal)}."
        question = Decision(winner.seat, Question.TARGET, prompt, about=mortal.seat)
        choice = yield from acting(game, winner, ask(game, question, options))
        if choice and choice.card:
            yield from discard(game, choice.card, mortal)
            yield from settle(game, mortal)

    def describe(self, catalogue: Catalogue) -> str:
        return "the winner may discard one Follower who fought for you"


class CashSpirits(Effect, frozen=True):
    """Discard kept Spirits with so many `points` of Craft, wasting the fewest, for `effects`."""

    word: ClassVar[str] = "cash_spirits"
    points: Annotated[int, Between(1, 99)]
    effects: Effects

    def spirits(self, game: Game, mortal: Mortal) -> tuple[Card, ...]:
        sums: dict[int, tuple[Card, ...]] = {0: ()}
        for card in mortal.trophies:
            if (face := game.card(card)).type is CardType.SPIRIT:
                sums = {n + face.craft: (*cards, card) for n, cards in sums.items()} | sums
        return sums[min((n for n in sums if n >= self.points), default=0)]

    def run(self, game: Game, context: Context) -> Flow[None]:
        spirits = self.spirits(game, context.subject)
        for card in spirits:
            yield from discard(game, card, context.subject)
        yield from run(game, self.effects if spirits else (), context)

    def idle(self, game: Game, context: Context) -> str:
        return (
            ""
            if self.spirits(game, context.subject)
            else f"It takes {self.points} points of Spirits."
        )

    def describe(self, catalogue: Catalogue) -> str:
        return f"discard {self.points} points of Spirits to {phrase(catalogue, self.effects)}"


class Quake(Effect, frozen=True):
    """Roll for each card on a space of the subject's Region, to discard it on `up_to` or less.

    Cards from open piles are spared.
    """

    word: ClassVar[str] = "quake"
    up_to: Annotated[int, Between(1, 6)]

    def run(self, game: Game, context: Context) -> Flow[None]:
        mortal, catalogue = context.subject, game.catalogue
        realm = game.space_of(mortal).realm
        for space in [s for s in sorted(game.state.board) if catalogue.spaces[s].realm == realm]:
            for card in removable(game, space):
                if not catalogue.decks[game.card(card).deck].open:
                    (die,) = yield from roll(
                        Roll(None, 1, f"for the {game.name(card)}", context.source)
                    )
                    if die <= self.up_to:
                        yield from discard(game, card)

    def describe(self, catalogue: Catalogue) -> str:
        return f"roll for each card in this Region, and on {self.up_to} or less discard it"
