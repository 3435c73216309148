"""Lives gained, healed and lost, Followers killed, and the Toad (B-42, B-51 to B-53)."""

from game.rules import events
from game.rules.cards import discard, strip
from game.rules.death import die
from game.rules.flow import Flow
from game.rules.game import Game, Occasion
from game.rules.limits import settle
from game.rules.moments import anyone_stirs, open_to_all
from game.rules.queries import HEALED_LIVES, granted
from game.rules.resolving import fire
from game.rules.scopes import cut_short
from game.rules.state import Mortal, Phase
from game.rules.terms import Card, Moment, Query, Source, Stat
from game.rules.words import amount

TOAD_TURNS = 3


def life_refusal(game: Game, mortal: Mortal) -> str:
    if (fight := game.state.fight) and fight.to_the_death and fight.side_of(mortal.seat):
        return "No Life is regained in a fight to the death."
    cause = granted(game, mortal, Query.NO_LIFE_GAIN)
    return f"No Life can be regained: {game.name(cause)}." if cause else ""


def wounds(mortal: Mortal) -> int:
    return max(0, HEALED_LIVES - mortal.lives)


def gain_lives(game: Game, mortal: Mortal, count: int, cause: Source) -> Flow[None]:
    if count and not life_refusal(game, mortal):
        mortal.lives += count
        yield events.Changed(mortal.seat, Stat.LIVES, count, cause)


def protection(game: Game, mortal: Mortal, cause: Source) -> Source:
    """What keeps `mortal` from losing any Life to `cause`."""
    if Query.NO_LIFE_LOSS not in mortal.ears:
        return ""
    thing = game.catalogue.things.get(cause)
    return granted(game, mortal, Query.NO_LIFE_LOSS, topics=(thing.id,) if thing else ())


def lose_lives(
    game: Game, mortal: Mortal, count: int, cause: Source, *, sure: bool = False
) -> Flow[int]:
    """Gives the number lost. Unless the loss is `sure`, all have a chance to prevent it."""
    if not count:
        return 0
    if not sure and (ward := protection(game, mortal, cause)):
        yield events.Spared(mortal.seat, ward)
        return 0
    if not sure and anyone_stirs(game, Moment.LIFE_ABOUT_TO_BE_LOST):
        prompt = f"The {game.character(mortal).name} is about to lose {amount(count, Stat.LIVES)}."
        count = yield from _threaten(game, mortal, count, "", prompt)
    count = min(mortal.lives, count)
    if count and game.alive(mortal):
        mortal.lives -= count
        game.state.turn.outermost.wounded.append(mortal.seat)
        yield events.Changed(mortal.seat, Stat.LIVES, -count, cause)
        if not mortal.lives:
            yield from die(game, mortal, cause)
    return count


def kill_follower(game: Game, mortal: Mortal, card: Card) -> Flow[None]:
    prompt = f"The {game.character(mortal).name}'s {game.name(card)} is about to be killed."
    if (yield from _threaten(game, mortal, 1, card, prompt)) and card in mortal.followers:
        yield from discard(game, card, mortal)
        yield from settle(game, mortal)


def _threaten(game: Game, mortal: Mortal, count: int, card: Card, prompt: str) -> Flow[int]:
    occasion = Occasion(Moment.LIFE_ABOUT_TO_BE_LOST, mortal.seat, card, count=count)
    yield from fire(game, mortal, occasion)
    yield from open_to_all(game, occasion, prompt, alert=(mortal.seat,))
    return occasion.count


def become_toad(game: Game, mortal: Mortal) -> Flow[None]:
    staying = [card for card in mortal.followers if game.card(card).bound]
    leaving = [card for card in mortal.objects + mortal.followers if card not in staying]
    mortal.toad_turns = TOAD_TURNS
    game.attune(mortal)
    yield events.Toaded(mortal.seat)
    yield from strip(game, mortal, leaving, mortal.space)
    yield from fire(game, mortal, Occasion(Moment.TOADED, mortal.seat))
    turn = game.state.turn
    if turn.phase not in (Phase.ENCOUNTER, Phase.END) and not turn.moved:
        cut_short(game, mortal, Phase.MOVE)
    else:
        if game.in_own_turn(mortal):
            turn.counts_for_toad = False
        cut_short(game, mortal, Phase.END)


def count_toad_turn(game: Game, mortal: Mortal) -> Flow[None]:
    if mortal.toad_turns and game.state.turn.counts_for_toad:
        mortal.toad_turns -= 1
        if not mortal.toad_turns:
            yield events.Restored(mortal.seat)
            yield from settle(game, mortal)
