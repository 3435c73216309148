"""Effects on what a Character is: their Alignment, shape and marks."""

from typing import Annotated, ClassVar

from game.rules import events
from game.rules.catalogue import Catalogue
from game.rules.flow import Flow
from game.rules.game import Context, Game
from game.rules.limits import settle
from game.rules.lives import become_toad
from game.rules.terms import Alignment, Between
from game.rules.vocabulary import Effect
from game.rules.words import spaced


class Become(Effect, frozen=True):
    """Change Alignment."""

    word: ClassVar[str] = "become"
    alignment: Alignment  # the new one

    def run(self, game: Game, context: Context) -> Flow[None]:
        if not self.idle(game, context):
            context.subject.alignment = self.alignment
            yield events.Aligned(context.subject.seat, self.alignment)
            yield from settle(game, context.subject)

    def idle(self, game: Game, context: Context) -> str:
        for lasting in context.subject.statuses:
            if lasting.displaced:
                return f"Your Alignment is fixed: {game.name(f'status:{lasting.status}')}."
        same = context.subject.alignment is self.alignment
        return f"You are {self.alignment.title()} already." if same else ""

    def describe(self, catalogue: Catalogue) -> str:
        return f"become {self.alignment.title()}"


class BecomeToad(Effect, frozen=True):
    """Be turned into a Toad."""

    word: ClassVar[str] = "toad"

    def run(self, game: Game, context: Context) -> Flow[None]:
        return become_toad(game, context.subject)

    def describe(self, catalogue: Catalogue) -> str:
        return "become a Toad"


class Mark(Effect, frozen=True):
    """Count something against the subject, or against the whole `game`, for `marked` to read."""

    word: ClassVar[str] = "mark"
    name: str  # any word
    by: Annotated[int, Between(-99, 99)] = 1  # how many are added
    game: bool = False
    quiet: bool = False  # mere book-keeping, which the rules text leaves out

    def run(self, game: Game, context: Context) -> Flow[None]:
        bearer = game.state if self.game else context.subject
        name = game.mark_name(self.name, context.subject)
        game.mark(bearer, name, max(0, bearer.marks.get(name, 0) + self.by))
        yield from ()

    def describe(self, catalogue: Catalogue) -> str:
        if self.quiet:
            return ""
        return f'{"gain" if self.by > 0 else "lose"} {abs(self.by)} "{spaced(self.name)}" mark'
