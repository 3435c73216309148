"""The wearer of the Belt, and their duels (E-4, E-10)."""

from typing import ClassVar

from game.rules import events
from game.rules.asking import ask
from game.rules.catalogue import Catalogue
from game.rules.endings.bouts import MOST_BOUTS, bout
from game.rules.fights.duels import deadly
from game.rules.flow import Decision, Flow, Option, Question, Verb
from game.rules.game import Context, Game
from game.rules.queries import own
from game.rules.scopes import attempt, unwind
from game.rules.state import Mortal, Side
from game.rules.stats import change_points
from game.rules.terms import Count, Stat, Travel
from game.rules.vocabulary import Effect
from game.rules.words import amount


class RaiseTo(Effect, frozen=True):
    """Gain whatever the subject lacks of this `strength`, bonuses apart, and these `lives`."""

    word: ClassVar[str] = "raise_to"
    strength: Count = 0
    lives: Count = 0

    def run(self, game: Game, context: Context) -> Flow[None]:
        mortal = context.subject
        lacking = max(0, self.strength - own(game, mortal, Stat.STRENGTH))
        yield from change_points(game, mortal, Stat.STRENGTH, lacking, context.source)
        if lacking := max(0, self.lives - mortal.lives):
            mortal.lives += lacking
            yield events.Changed(mortal.seat, Stat.LIVES, lacking, context.source)

    def describe(self, catalogue: Catalogue) -> str:
        return f"rise to Strength {self.strength} and {amount(self.lives, Stat.LIVES)}"


class HuntDown(Effect, frozen=True):
    """Go to a rival anywhere, fight Combats until one of you is dead, and come back.

    It is no crime, and nothing on the way or on their space is met.
    """

    word: ClassVar[str] = "hunt_down"

    def run(self, game: Game, context: Context) -> Flow[None]:
        mortal, home = context.subject, context.subject.space
        options = [
            Option(
                f"duel:{rival.character}",
                Verb.ATTACK,
                f"Duel {game.who(rival)}",
                seat=rival.seat,
                stat=Stat.STRENGTH,
            )
            for rival in game.rivals(mortal)
        ]
        question = Decision(context.chooser, Question.QUARRY, "Whom will you duel?")
        if not (rival := game.mortal((yield from ask(game, question, options)).seat)):
            return
        yield from _appear(game, mortal, rival.space)
        yield from attempt(game, (mortal.seat,), _duel(game, mortal, rival))
        if game.alive(mortal):
            yield from _appear(game, mortal, home)
        unwind(game)

    def lives_at_risk(self, game: Game, context: Context) -> int:
        return context.subject.lives if game.rivals(context.subject) else 0

    def describe(self, catalogue: Catalogue) -> str:
        return "duel a rival to the death, wherever they are"


def _appear(game: Game, mortal: Mortal, space: str) -> Flow[None]:
    if space != mortal.space:
        start, mortal.space = mortal.space, space
        game.attune(mortal)
        yield events.Moved(mortal.seat, start, (space,), Travel.TELEPORT)


def _duel(game: Game, mortal: Mortal, rival: Mortal) -> Flow[None]:
    for _ in range(MOST_BOUTS):
        if game.alive(rival):
            yield from bout(game, deadly(Stat.STRENGTH, mortal, Side(rival.seat)), mortal, rival)
