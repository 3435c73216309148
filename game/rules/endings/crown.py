"""Effects that end the game, or turn up its ending (E-5, E-7, H-11)."""

from typing import Annotated, ClassVar

from game.rules import events
from game.rules.asking import roll
from game.rules.cards import discard
from game.rules.catalogue import Catalogue
from game.rules.death import die
from game.rules.endings.events import EndingShown
from game.rules.flow import Flow, Roll
from game.rules.gambles.gamble import Gamble, of_a_die
from game.rules.game import Context, Game
from game.rules.resolving import run
from game.rules.state import Mortal
from game.rules.terms import Between, EndingId, Stat
from game.rules.victory import crown
from game.rules.vocabulary import Effect


class Win(Effect, frozen=True):
    """The subject wins the game, with any Patron."""

    word: ClassVar[str] = "win"

    def run(self, game: Game, context: Context) -> Flow[None]:
        yield from ()
        crown(game, context.subject.seat)

    def describe(self, catalogue: Catalogue) -> str:
        return "you win"


class RevealEnding(Effect, frozen=True):
    """An ending that has not been met is drawn at random, and the subject meets it."""

    word: ClassVar[str] = "reveal_ending"

    def run(self, game: Game, context: Context) -> Flow[None]:
        # It is drawn only now, so there is nothing that a seat could see sooner.
        state = game.state
        endings = game.catalogue.endings.values()
        left = [e for e in endings if not e.face_down and e.id not in state.past_endings]
        if left:
            ending = left[state.chance.below(len(left))]
            state.ending = ending.id
            game.attune_all()
            yield EndingShown(ending.id)
            own = Context.of(context.subject, f"ending:{ending.id}")
            yield from run(game, ending.on_arrival, own)

    def describe(self, catalogue: Catalogue) -> str:
        return "an ending is turned up"


class Swallow(Effect, frozen=True):
    """The subject is destroyed with all they hold, and the ending `then` takes this one's place.

    One with no rival escapes, and if this ending was chosen openly so does a roll of `escape` or
    more. Whoever escapes meets the new ending at once.
    """

    word: ClassVar[str] = "swallow"
    then: EndingId
    escape: Annotated[int, Between(1, 6)] = 4

    def run(self, game: Game, context: Context) -> Flow[None]:
        mortal, state = context.subject, game.state
        escaped = yield from self._escapes(game, context)
        state.past_endings.append(context.source.removeprefix("ending:"))
        state.ending = self.then
        game.attune_all()
        if escaped:
            own = Context.of(mortal, f"ending:{self.then}")
            yield from run(game, game.catalogue.endings[self.then].on_arrival, own)
            return
        yield EndingShown(self.then)
        for card in mortal.objects + mortal.followers:
            yield from discard(game, card, mortal)
        mortal.gold = 0
        yield from die(game, mortal, context.source)

    def _escapes(self, game: Game, context: Context) -> Flow[bool]:
        mortal = context.subject
        if _alone(game, mortal) or game.state.ending:
            return _alone(game, mortal)
        purpose = f"to escape, needing {self.escape} or more"
        request = Roll(
            mortal.seat, 1, purpose, context.source, passes=(self.escape, 6), deed="escape"
        )
        (face,) = yield from roll(request)
        words = "escaped" if face >= self.escape else "swallowed"
        yield events.Resulted(mortal.seat, context.source, face, words=words)
        return face >= self.escape

    def lives_at_risk(self, game: Game, context: Context) -> int:
        return 0 if _alone(game, context.subject) else context.subject.lives

    def gamble(self, game: Game, context: Context, stat: Stat | None = None) -> Gamble | None:
        settled = _alone(game, context.subject) or game.state.ending
        return None if settled else of_a_die("escape", self.escape)

    def describe(self, catalogue: Catalogue) -> str:
        return "you are destroyed with all that you hold, and another ending is laid face down"


def _alone(game: Game, mortal: Mortal) -> bool:
    return game.standing() == [mortal.seat]


class MeetEnding(Effect, frozen=True):
    """Meet the ending again, as on a visit to the Crown."""

    word: ClassVar[str] = "meet_ending"

    def run(self, game: Game, context: Context) -> Flow[None]:
        return run(game, game.ending.on_visit if game.ending else (), context)

    def describe(self, catalogue: Catalogue) -> str:
        return "roll again"
