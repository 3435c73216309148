"""Fights against Enemy cards and printed foes, and what comes of them (B-30 to B-32, B-39)."""

from collections.abc import Sequence

from game.rules import events
from game.rules.cards import put_away
from game.rules.events import Outcome
from game.rules.fights.contest import contest, staged, wound
from game.rules.flow import Flow
from game.rules.game import Context, Game, Occasion
from game.rules.moments import own_moment
from game.rules.queries import granted
from game.rules.resolving import fire, idle, run
from game.rules.scopes import attempt, end_turn
from game.rules.state import Fight, Foe, Mortal, Side
from game.rules.terms import CardType, Moment, Query, Source


def as_foes(game: Game, sources: Sequence[Source]) -> list[Foe]:
    return [Foe(source, game.card(source).might) for source in sources]


def creature_fight(game: Game, mortal: Mortal, foes: Sequence[Foe], *, bare: bool = False) -> Fight:
    """The fight that `mortal` would have with `foes`, which all fight with the same stat."""
    drawn = game.state.turn.drawn
    stalked = all(game.is_card(foe.source) and foe.source not in drawn for foe in foes)
    stat = game.card(foes[0].source).fights_with
    return Fight(stat, Side(mortal.seat), Side(foes=list(foes)), surprise=stalked, bare=bare)


def banishes(game: Game, mortal: Mortal, foe: Foe) -> bool:
    able = granted(game, mortal, Query.BANISH, foe.source)
    return bool(able) and not game.card(foe.source).relentless


def fight_creatures(
    game: Game, mortal: Mortal, foes: Sequence[Foe], *, stake: bool = True, bare: bool = False
) -> Flow[Outcome]:
    """With a `stake`, a loss costs a Life, and anything but a win or an escape ends the turn."""
    if banished := [foe for foe in foes if banishes(game, mortal, foe)]:
        yield from _slay(game, mortal, banished, banished=True)
    if not (foes := [foe for foe in foes if foe not in banished]):
        return Outcome.WON
    fight = creature_fight(game, mortal, foes, bare=bare)
    bout = _fight(game, fight, mortal) if stake else contest(game, fight, mortal, None)
    flow = attempt(game, (mortal.seat,), bout)
    return (yield from staged(game, fight, flow)) or Outcome.AVOIDED


def _fight(game: Game, fight: Fight, mortal: Mortal) -> Flow[Outcome]:
    outcome = yield from contest(game, fight, mortal, None)
    foes = fight.second.foes
    if outcome is Outcome.WON:
        yield from _slay(game, mortal, foes)
    elif outcome is not Outcome.AVOIDED:
        if outcome is Outcome.LOST:
            # The turn is over for the cards still waiting, so none excuses a missed turn (B-07).
            game.state.turn.met += game.cards_on(mortal.space)
            yield from _suffer(game, fight, mortal)
        end_turn(game, mortal)
    return outcome


def _suffer(game: Game, fight: Fight, mortal: Mortal) -> Flow[None]:
    """A group spares the Life only if each of its members takes something in its place."""
    foes = [(game.card(foe.source), Context.of(mortal, foe.source)) for foe in fight.second.foes]
    spared = all(face.instead and not idle(game, face.instead, at) for face, at in foes)
    if not spared:
        yield from wound(game, fight, mortal, foes[0][1].source)
    for face, context in foes:
        yield from run(game, face.on_loss + (face.instead if spared else ()), context)


def _slay(game: Game, mortal: Mortal, foes: list[Foe], *, banished: bool = False) -> Flow[None]:
    cards = [foe.source for foe in foes if game.is_card(foe.source)]
    for foe in foes:
        trophy = False
        if foe.source in cards:
            face = game.card(foe.source)
            trophy = face.trophy and face.type is not CardType.SPIRIT and not mortal.toad_turns
            game.lift(foe.source)
            if trophy:
                mortal.trophies.append(foe.source)
            else:
                put_away(game, foe.source)
        yield events.Slew(mortal.seat, foe.source, trophy, banished)
    for foe in foes:
        yield from run(game, game.card(foe.source).on_win, Context.of(mortal, foe.source))
    for card in cards:
        occasion = Occasion(Moment.ENEMY_KILLED, mortal.seat, card)
        prompt = f"You have killed the {game.name(card)}."
        keep = "Keep it as a trophy" if card in mortal.trophies else "Go on"
        yield from own_moment(game, mortal, occasion, prompt, keep)
    if cards:
        yield from fire(game, mortal, Occasion(Moment.SLEW, mortal.seat))
