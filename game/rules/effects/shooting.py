"""A shot: a Combat at a distance, in which the shooter risks nothing (X-02 to X-05)."""

from collections.abc import Iterator
from typing import Annotated, ClassVar

from game.rules.asking import ask
from game.rules.cards import discard, distinct, removable
from game.rules.catalogue import Catalogue
from game.rules.events import Outcome
from game.rules.fights.contest import contest, staged
from game.rules.fights.wounds import wound
from game.rules.flow import Decision, Flow, Option, Question, Verb
from game.rules.forecast import standing_on
from game.rules.game import Context, Game, Occasion
from game.rules.odds import Odds, fight_odds
from game.rules.queries import active_at, granted
from game.rules.ranges import reach
from game.rules.resolving import cautions, deed, fire, run
from game.rules.scopes import acting, attempt
from game.rules.state import Boost, Fight, Foe, Mortal, Side
from game.rules.terms import Between, Card, CardType, Count, Moment, Query, Stat
from game.rules.vocabulary import Effect, Effects
from game.rules.words import counted

_LAST_SHOT = "turn of last shot"


class Shoot(Effect, frozen=True):
    """Shoot at a Character or an Enemy card within `range`, with a `bonus`, or a fixed `strength`.

    With `strangers`, a Stranger is a target too, of that Strength. Unless it never `reloads`,
    nobody shoots in two turns running. `first` happens once the target is picked.
    """

    word: ClassVar[str] = "shoot"
    range: Annotated[int, Between(1, 9)]
    bonus: Count = 0
    strength: Count | None = None
    strangers: Count = 0
    one_misses: bool = False  # a 1 on the shooter's die always misses
    reloads: bool = True
    first: Effects = ()

    def fight(self, game: Game, context: Context, target: Option) -> Fight:
        boosts = [Boost(context.source, self.bonus)] if self.bonus else []
        shooter = Side(
            context.subject.seat,
            boosts=boosts,
            shooting=True,
            fixed=self.strength,
            one_misses=self.one_misses,
        )
        if target.seat is not None:
            return Fight(Stat.STRENGTH, shooter, Side(target.seat))
        foe = Foe(target.card, game.card(target.card).strength or self.strangers)
        return Fight(Stat.STRENGTH, shooter, Side(foes=[foe]))

    def odds(self, game: Game, context: Context, target: Option) -> Odds:
        return fight_odds(
            game, self.fight(game, context, target), context.subject, game.mortal(target.seat)
        )

    def targets(self, game: Game, mortal: Mortal) -> list[Option]:
        return list(self._sighted(game, mortal))

    def _sighted(self, game: Game, mortal: Mortal) -> Iterator[Option]:
        rivals = game.rivals(mortal)
        taken = [rival.space for rival in rivals]
        for space in reach(game, mortal, self.range)[1:] if _open_ground(game, mortal) else ():
            if space not in game.state.board and space not in taken:
                continue
            cards = [c for c in removable(game, space) if self._is_quarry(game, mortal, c)]
            standing = [rival for rival in rivals if rival.space == space]
            if not ((cards or standing) and _open_ground(game, standing_on(mortal, space))):
                continue
            where = f" ({game.name(space)})"
            for card in distinct(game, cards):
                label = game.name(card) + where
                yield Option(
                    f"shoot:{card}", Verb.ATTACK, label, card, space=space, effects=(self,)
                )
            for rival in standing:
                occasion = Occasion(Moment.ON_CHARACTER, rival.seat)
                if not active_at(game, mortal, occasion, Query.NO_ATTACKS):
                    yield Option(
                        f"shoot:{rival.character}",
                        Verb.ATTACK,
                        game.character(rival).name + where,
                        seat=rival.seat,
                        effects=(self,),
                        warnings=tuple(cautions(game, mortal, deed("attack", rival))),
                    )

    def _is_quarry(self, game: Game, mortal: Mortal, card: Card) -> bool:
        face = game.card(card)
        if face.type is CardType.STRANGER:
            return bool(self.strangers)
        fair = face.is_enemy and face.strength and face.trophy and not face.relentless
        return bool(fair) and not granted(game, mortal, Query.PEACE, card)

    def run(self, game: Game, context: Context) -> Flow[None]:
        mortal = context.subject
        question = Decision(
            context.chooser, Question.SHOT, "What will you shoot at?", source=context.source
        )
        target = yield from ask(game, question, self.targets(game, mortal))
        if target.verb is not Verb.ATTACK:
            return
        if self.reloads:
            game.mark(mortal, _LAST_SHOT, mortal.turns)
        yield from run(game, self.first, context)
        if victim := game.mortal(target.seat):
            yield from fire(game, mortal, deed("attack", victim))
        fight = self.fight(game, context, target)
        yield from staged(game, fight, _shot(game, fight, mortal, victim))

    def idle(self, game: Game, context: Context) -> str:
        mortal = context.subject
        if self.reloads and mortal.turns - mortal.marks.get(_LAST_SHOT, -2) < 2:
            return "You are reloading."
        return "" if any(self._sighted(game, mortal)) else "There is nothing in range."

    def describe(self, catalogue: Catalogue) -> str:
        aim = "" if self.strength is None else f", with Strength {self.strength}"
        aim += f", at +{self.bonus}" if self.bonus else ""
        return f"shoot up to {counted(self.range, 'space')}{aim}"


def _open_ground(game: Game, mortal: Mortal) -> bool:
    """Whether the place itself allows a shot from it or into it."""
    if game.space_of(mortal).region.sheltered or granted(game, mortal, Query.ISOLATED):
        return False
    return not granted(game, mortal, Query.NO_ATTACKS)


def _shot(game: Game, fight: Fight, shooter: Mortal, victim: Mortal | None) -> Flow[None]:
    seats = (shooter.seat, victim.seat) if victim else (shooter.seat,)
    if (yield from attempt(game, seats, contest(game, fight, shooter, victim))) is not Outcome.WON:
        return
    if victim:
        lives = victim.lives
        yield from acting(
            game, victim, wound(game, fight, victim, f"character:{shooter.character}")
        )
        feat = Occasion(Moment.TOOK_LIFE, victim.seat) if victim.lives < lives else None
    else:
        card = fight.second.foes[0].source
        yield from discard(game, card)
        feat = Occasion(Moment.SLEW, shooter.seat) if game.card(card).is_enemy else None
    if feat:
        yield from acting(game, shooter, fire(game, shooter, feat))
