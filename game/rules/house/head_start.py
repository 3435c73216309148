"""Points that a new Character shares out as its player likes (H-09)."""

from typing import ClassVar

from game.rules import events
from game.rules.asking import ask
from game.rules.catalogue import Catalogue
from game.rules.flow import Decision, Flow, Option, Question, Verb
from game.rules.game import Context, Game
from game.rules.terms import Stat
from game.rules.vocabulary import Effect
from game.rules.words import counted, listed


class HeadStart(Effect, frozen=True):
    """Share the value of the house rule `option` between starting Strength and starting Craft."""

    word: ClassVar[str] = "head_start"
    option: str

    def run(self, game: Game, context: Context) -> Flow[None]:
        mortal, points = context.subject, game.catalogue.figure(self.option, 0)
        options = [
            Option(f"strength:{n}", Verb.CHOOSE, _label(n, points - n), amount=n)
            for n in range(points + 1)
        ]
        prompt = f"Share {counted(points, 'point')} between Strength and Craft."
        source = f"character:{mortal.character}"
        question = Decision(context.chooser, Question.HEAD_START, prompt, source=source)
        strength = (yield from ask(game, question, options)).amount
        if strength:
            mortal.innate_strength += strength
            yield events.Changed(mortal.seat, Stat.STRENGTH, strength, context.source)
        if craft := points - strength:
            mortal.innate_craft += craft
            yield events.Changed(mortal.seat, Stat.CRAFT, craft, context.source)

    def describe(self, catalogue: Catalogue) -> str:
        points = counted(catalogue.figure(self.option, 0), "point")
        return f"share {points} between your starting Strength and Craft"


def _label(strength: int, craft: int) -> str:
    shares = {"Strength": strength, "Craft": craft}
    return listed(f"+{points} {stat}" for stat, points in shares.items() if points)
