"""One fight, from its announcement to its scores (B-29, R-13)."""

from typing import TypeVar

from game.rules import events
from game.rules.asking import roll
from game.rules.cards import discard
from game.rules.events import Outcome
from game.rules.fights.prelude import prelude, still_on, take_up_weapons
from game.rules.fights.scores import dice_for
from game.rules.fights.verdict import mirrored, outright, standing, verdict
from game.rules.flow import Flow, Roll
from game.rules.game import Game, Occasion
from game.rules.limits import settle
from game.rules.moments import anyone_stirs, open_to_all, window
from game.rules.resolving import fire
from game.rules.scopes import attempt, unwind
from game.rules.state import Fight, Foe, Mortal, Side
from game.rules.terms import Moment, Source
from game.rules.throws import second_thoughts

T = TypeVar("T")


def staged(game: Game, fight: Fight, flow: Flow[T]) -> Flow[T | None]:
    """Run `flow`, a fight and what comes of it, with that fight in the state throughout."""
    assert fight.first.seat is not None
    outer = game.stage(fight)
    yield events.FightBegan(
        fight.first.seat, fight.stat, fight.second.seat, _foes(fight), fight.first.shooting
    )
    result = yield from attempt(game, (), flow)
    game.stage(outer)
    if fight.decided and (fight.first.spent or fight.second.spent):
        yield from _discard_spent(game, fight)
    unwind(game)
    return result


def _discard_spent(game: Game, fight: Fight) -> Flow[None]:
    for side in (fight.first, fight.second):
        if side.spent and (mortal := game.mortal(side.seat)):
            for card in side.spent:
                if card in mortal.objects + mortal.followers + mortal.stowed:
                    yield from discard(game, card, mortal)
            yield from attempt(game, (mortal.seat,), settle(game, mortal))


def _foes(fight: Fight) -> tuple[Source, ...]:
    return tuple([foe.source for foe in fight.second.foes])


def contest(game: Game, fight: Fight, first: Mortal, second: Mortal | None) -> Flow[Outcome]:
    """Everything up to the result. `second` is None when the other side is creatures."""
    sides = [(fight.first, first), (fight.second, second or first)]
    fighters = [first, second] if second else [first]
    in_reach = fighters[1:] if fight.first.shooting else fighters
    yield from _roll_mights(game, fight)
    occasion = Occasion(Moment.BEFORE_FIGHT_ROLL, first.seat)
    for mortal in in_reach:
        if occasion.moment in mortal.ears:
            yield from fire(game, mortal, occasion)
    yield from prelude(game, fight, occasion)
    if not still_on(game, fight):
        stopped = fight.called_off and fight.second.foes
        return Outcome.STAND_OFF if stopped else Outcome.AVOIDED
    for side, mortal in sides:
        if side.seat is not None and not side.shooting:
            if Moment.FIGHT_JOINED in mortal.ears:
                yield from fire(game, mortal, Occasion(Moment.FIGHT_JOINED, mortal.seat))
            yield from take_up_weapons(game, fight, side, mortal)

    used: list[str] = []
    while True:
        yield from _roll_dice(game, fight, sides, fighters)
        ours, theirs = standing(game, fight, *sides[0]), standing(game, fight, *sides[1])
        our_die, their_die = max(fight.first.dice or [0]), max(fight.second.dice or [0])
        outcome = verdict(ours, our_die, theirs, their_die)
        scores = ours.score + our_die, theirs.score + their_die
        if not (yield from _fought_again(game, in_reach, first, outcome, scores, used)):
            break
        fight.first.dice, fight.second.dice = [], []
    fight.outright = bool(outright(ours, our_die, theirs, their_die))
    fight.decided = True
    yield events.FightDecided(first.seat, outcome, scores, fight.second.seat, _foes(fight))
    for mortal in in_reach:
        own, other = (
            (outcome, fight.second) if mortal is first else (mirrored(outcome), fight.first)
        )
        yield from fire(game, mortal, Occasion(Moment.FIGHT_DECIDED, other.seat, topics=(own,)))
    return outcome


def _roll_mights(game: Game, fight: Fight) -> Flow[None]:
    for number, foe in enumerate(fight.second.foes):
        if (plus := game.card(foe.source).rolled_might) is not None:
            (die,) = yield from roll(Roll(None, 1, f"for the {game.name(foe.source)}", foe.source))
            fight.second.foes[number] = Foe(foe.source, die + plus)


def _roll_dice(
    game: Game, fight: Fight, sides: list[tuple[Side, Mortal]], fighters: list[Mortal]
) -> Flow[None]:
    for side, mortal in sides:
        if dice := dice_for(game, fight, side, mortal):
            side.dice = list((yield Roll(side.seat, dice, "to fight")))
            yield events.Rolled(side.seat, tuple(side.dice), words="to fight")
    for side, mortal in sides:
        if side.seat is not None and side.dice and Moment.AFTER_ROLL in mortal.ears:
            topics = (side.stat or fight.stat,)
            side.dice = list(
                (yield from second_thoughts(game, mortal, tuple(side.dice), "", topics))
            )
    after = Occasion(Moment.AFTER_FIGHT_ROLL, fighters[0].seat)
    if anyone_stirs(game, after.moment):
        for mortal in fighters:
            yield from fire(game, mortal, after)
        alert = tuple(mortal.seat for mortal in fighters)
        yield from open_to_all(game, after, "The dice are down.", alert=alert)


def _fought_again(
    game: Game,
    fighters: list[Mortal],
    first: Mortal,
    outcome: Outcome,
    scores: tuple[int, int],
    used: list[str],
) -> Flow[bool]:
    for mortal in fighters if anyone_stirs(game, Moment.FIGHT_SCORED) else ():
        own, (ours, theirs) = (
            (outcome, scores) if mortal is first else (mirrored(outcome), scores[::-1])
        )
        occasion = Occasion(Moment.FIGHT_SCORED, mortal.seat, topics=(own,), used=used)
        yield from window(
            game, mortal, occasion, f"You score {ours} against {theirs}.", "Let it stand"
        )
        if occasion.count:
            return True
    return False
