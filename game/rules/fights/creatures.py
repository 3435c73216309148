"""Fights against Enemy cards and printed foes, and what comes of them (B-30 to B-32, B-39)."""

from collections.abc import Sequence

from game.rules import events
from game.rules.cards import put_away
from game.rules.events import Outcome
from game.rules.fights.contest import contest, staged
from game.rules.fights.wounds import wound
from game.rules.flow import Flow
from game.rules.game import Context, Game, Occasion
from game.rules.moments import own_moment
from game.rules.queries import granted, total
from game.rules.resolving import fire, idle, run
from game.rules.scopes import attempt, end_turn
from game.rules.state import Fight, Foe, Mortal, Side
from game.rules.terms import CardType, Moment, Query, Source, Stat, Tag
from game.rules.trophies import CRAFT_TROPHIES


def as_foes(game: Game, sources: Sequence[Source]) -> list[Foe]:
    return [Foe(source, game.card(source).might) for source in sources]


def creature_fight(game: Game, mortal: Mortal, foes: Sequence[Foe], *, bare: bool = False) -> Fight:
    """The fight that `mortal` would have with `foes`, which all fight with the same stat."""
    stalked = True
    for foe in foes:
        stalked = stalked and game.is_card(foe.source) and foe.source not in game.state.turn.drawn
    face = game.card(foes[0].source)
    stat = face.fights_with
    if face.strength and face.craft:
        stat = min(Stat.STRENGTH, Stat.CRAFT, key=lambda either: total(game, mortal, either))
        foes = [Foe(foes[0].source, face.craft), *foes[1:]] if stat is Stat.CRAFT else foes
    return Fight(stat, Side(mortal.seat), Side(foes=list(foes)), surprise=stalked, bare=bare)


def banishes(game: Game, mortal: Mortal, foe: Foe) -> bool:
    if Query.BANISH not in mortal.ears and foe.source not in game.catalogue.foes:
        return False
    fight = Fight(Stat.CRAFT, Side(mortal.seat), Side(foes=[foe]))
    able = granted(game, mortal, Query.BANISH, foe.source, fight=fight)
    return bool(able) and not game.card(foe.source).relentless


def fight_creatures(
    game: Game, mortal: Mortal, foes: Sequence[Foe], *, stake: bool = True, bare: bool = False
) -> Flow[Outcome]:
    """With a `stake`, a loss costs a Life, and anything but a win or an escape ends the turn."""
    if Query.PEACE in mortal.ears:
        friends = [foe for foe in foes if granted(game, mortal, Query.PEACE, foe.source)]
        for foe in friends:
            yield events.Evaded(mortal.seat, foe.source)
        if not (foes := [foe for foe in foes if foe not in friends]):
            return Outcome.AVOIDED
    if banished := [foe for foe in foes if banishes(game, mortal, foe)]:
        yield from _slay(game, mortal, banished, banished=True)
        if not (foes := [foe for foe in foes if foe not in banished]):
            return Outcome.WON
    outcome = Outcome.WON
    for bouts_left in reversed(range(game.card(foes[0].source).bouts)):
        fight = creature_fight(game, mortal, foes, bare=bare)
        bout = (
            _fight(game, fight, mortal, bouts_left) if stake else contest(game, fight, mortal, None)
        )
        outcome = (
            yield from staged(game, fight, attempt(game, (mortal.seat,), bout))
        ) or Outcome.AVOIDED
        if outcome is not Outcome.WON:
            break
    return outcome


def _fight(game: Game, fight: Fight, mortal: Mortal, bouts_left: int) -> Flow[Outcome]:
    outcome = yield from contest(game, fight, mortal, None)
    cards = [foe.source for foe in fight.second.foes if game.is_card(foe.source)]
    game.state.turn.fought += cards
    if outcome is Outcome.WON:
        if not bouts_left:
            yield from _slay(game, mortal, fight.second.foes)
    elif outcome is not Outcome.AVOIDED:
        # The turn is over for the cards still waiting, so none excuses a missed turn (B-07).
        if game.in_own_turn(mortal):
            game.state.turn.met += game.cards_on(mortal.space)
        if outcome is Outcome.LOST:
            yield from _suffer(game, fight, mortal)
        # No card bars the way to the Crown: the space's own text follows (D-35).
        if not (cards and game.space_of(mortal).region.sheltered):
            end_turn(game, mortal)
    return outcome


def _suffer(game: Game, fight: Fight, mortal: Mortal) -> Flow[None]:
    """A group costs no Life if any of its members takes something in its place (L-75)."""
    foes = [(game.card(foe.source), Context.of(mortal, foe.source)) for foe in fight.second.foes]
    takers = [at.source for face, at in foes if face.instead and not idle(game, face.instead, at)]
    if not takers:
        yield from wound(game, fight, mortal, foes[0][1].source)
    # What is taken in place of the Life comes last, since it may carry the loser off.
    for face, context in foes:
        yield from run(game, face.on_loss, context)
    for face, context in sorted(foes, key=lambda foe: Tag.MOVE in foe[0].tags):
        yield from run(game, face.instead if context.source in takers else (), context)


def _slay(game: Game, mortal: Mortal, foes: list[Foe], *, banished: bool = False) -> Flow[None]:
    cards = [foe.source for foe in foes if game.is_card(foe.source)]
    for foe in foes:
        trophy = False
        if foe.source in cards:
            face = game.card(foe.source)
            kept = face.type is not CardType.SPIRIT or granted(game, mortal, Query.KEEPS_SPIRITS)
            for_craft = not banished and game.catalogue.switched_on(CRAFT_TROPHIES)
            trophy = bool(kept or for_craft) and face.trophy and not mortal.toad_turns
            game.lift(foe.source, [game.cards_on(mortal.space)])
            if trophy:
                mortal.trophies.append(foe.source)
            else:
                put_away(game, foe.source)
        yield events.Slew(mortal.seat, foe.source, trophy, banished)
    for foe in foes:
        yield from run(game, game.card(foe.source).on_win, Context.of(mortal, foe.source))
    used: list[str] = []
    for card in cards if Moment.ENEMY_KILLED in mortal.ears else ():
        occasion = Occasion(Moment.ENEMY_KILLED, mortal.seat, card, used=used)
        prompt = f"You have killed the {game.name(card)}."
        keep = "Keep it as a trophy" if card in mortal.trophies else "Go on"
        yield from own_moment(game, mortal, occasion, prompt, keep)
    if cards:
        yield from fire(game, mortal, Occasion(Moment.SLEW, mortal.seat))
