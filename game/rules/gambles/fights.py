"""The gamble of a fight: one that lies ahead, or the one under way."""

from collections.abc import Sequence
from itertools import product

from msgspec.structs import replace

from game.rules import events
from game.rules.events import Outcome
from game.rules.fights.creatures import creature_fight, fight_creatures
from game.rules.fights.scores import terms
from game.rules.fights.verdict import mirrored, standing, verdict
from game.rules.flow import Flow
from game.rules.gambles.gamble import LOSE, STAND_OFF, WIN, Gamble, Total
from game.rules.game import Context, Game
from game.rules.odds import Odds, creature_odds, fight_odds, highest, totals
from game.rules.queries import granted
from game.rules.rehearsal import rehearse, stand_ins
from game.rules.scopes import attempt
from game.rules.state import Fight, Foe, Mortal, Side
from game.rules.terms import Query, Source
from game.rules.vocabulary import Effect
from game.rules.words import capital, counted

_VERDICT = "the verdict"


def _chances(odds: Odds) -> dict[str, float]:
    return dict(zip((WIN, STAND_OFF, LOSE), odds, strict=True))


def _total(game: Game, fight: Fight, side: Side, mortal: Mortal, *asides: str) -> Total:
    brings, stat = standing(game, fight, side, mortal), (side.stat or fight.stat).title()
    edges = {
        f"the best of {brings.dice} dice": brings.dice > 1,
        "no die": not brings.dice,
        "wins a tie": brings.wins_ties,
        "a 6 wins outright": brings.killer_blow,
        f"a loss by {brings.margin} or less is a Stand-off": brings.margin > 0,
        "a 1 misses": brings.one_misses,
    }
    whose = "Foe" if side.seat is None else capital(game.character(mortal).name)
    asides += tuple(words for words, holds in edges.items() if holds)
    return Total(f"{whose}'s {stat}", terms(game, fight, side, mortal), asides)


def _totals(
    game: Game, fight: Fight, first: Mortal, second: Mortal | None, *asides: str
) -> tuple[Total, ...]:
    ours = _total(game, fight, fight.first, first)
    return ours, _total(game, fight, fight.second, second or first, *asides)


def of_a_fight(game: Game, fight: Fight, first: Mortal, second: Mortal | None = None) -> Gamble:
    odds = fight_odds(game, fight, first, second)
    return Gamble(_chances(odds), _totals(game, fight, first, second), two_sided=bool(second))


def played_odds(game: Game, mortal: Mortal, foes: Sequence[Foe], *, bare: bool = False) -> Odds:
    """By the rule itself, so that a rolled Might, a foe's own test or several bouts all count."""
    copy, _ = stand_ins(game, "")
    copy.state.seats[mortal.seat].mortal = mortal

    def rule(game: Game) -> Flow[None]:
        fighter = game.mortal(mortal.seat)
        assert fighter is not None
        outcome = yield from fight_creatures(game, fighter, foes, stake=False, bare=bare)
        yield events.Resulted(mortal.seat, _VERDICT, 0, words=outcome)

    runs = rehearse(copy, rule, "")
    if not (runs and all(run.finished for run in runs)):
        return creature_odds(game, mortal, list(foes), bare=bare)
    tally = dict.fromkeys(Outcome, 0.0)
    for run in runs:
        last = run.happened[-1] if run.happened else None
        told = last.words if isinstance(last, events.Resulted) and last.source == _VERDICT else ""
        # Whoever dies or is carried off before the dice has not won.
        tally[Outcome(told) if told in (Outcome.WON, Outcome.STAND_OFF) else Outcome.LOST] += (
            run.chance
        )
    return Odds(tally[Outcome.WON], tally[Outcome.STAND_OFF], tally[Outcome.LOST])


def of_creatures(
    game: Game, mortal: Mortal, foes: Sequence[Foe], *, bare: bool = False
) -> Gamble | None:
    """On the space where `mortal` stands. There is none if they are at peace with them all."""
    if not (foes := [foe for foe in foes if not granted(game, mortal, Query.PEACE, foe.source)]):
        return None
    rolled = {foe.source: game.card(foe.source).rolled_might for foe in foes}
    shown = [foe if (plus := rolled[foe.source]) is None else Foe(foe.source, plus) for foe in foes]
    dice, bouts = sum(plus is not None for plus in rolled.values()), game.card(foes[0].source).bouts
    asides = [f"plus {counted(dice, 'die', 'dice')}"] * bool(dice)
    asides += [f"to be beaten {bouts} times"] * (bouts > 1)
    fight = creature_fight(game, mortal, shown, bare=bare)
    odds = played_odds(game, mortal, foes, bare=bare)
    return Gamble(_chances(odds), _totals(game, fight, mortal, None, *asides))


def of_foes_in_turn(game: Game, mortal: Mortal, source: Source, dice: int) -> Gamble:
    """An ordeal whose `dice` say how many there are. A win is beating them all in this turn."""
    rolls = {mortal.ordeal: 1.0} if mortal.ordeal else totals(dice)
    foe = Foe(source, game.card(source).might)
    win, stand_off, lose = played_odds(game, mortal, [foe])
    bouts = sum(share * win**n for count, share in rolls.items() for n in range(count))
    cleared = sum(share * win**count for count, share in rolls.items())
    many = mortal.ordeal or f"as many as {counted(dice, 'die', 'dice')} will show,"
    sides = _totals(game, creature_fight(game, mortal, [foe]), mortal, None, f"{many} in turn")
    return Gamble(_chances(Odds(cleared, bouts * stand_off, bouts * lose)), sides)


def of_a_rolled_foe(game: Game, mortal: Mortal, source: Source, dice: int) -> Gamble:
    """An ordeal whose `dice` say how strong it is."""
    rolls = {mortal.ordeal: 1.0} if mortal.ordeal else totals(dice)
    each = [(played_odds(game, mortal, [Foe(source, n)]), share) for n, share in rolls.items()]
    odds = Odds(*(sum(one[way] * share for one, share in each) for way in range(3)))
    asides = [f"plus {counted(dice, 'die', 'dice')}"] * (not mortal.ordeal)
    fight = creature_fight(game, mortal, [Foe(source, mortal.ordeal or 0)])
    return Gamble(_chances(odds), _totals(game, fight, mortal, None, *asides))


def as_it_lies(game: Game, fight: Fight, seat: int, *afresh: Side) -> Gamble | None:
    """The fight under way, for `seat`. Dice that are down stand, but for those rolled `afresh`."""
    first, second = game.mortal(fight.first.seat), game.mortal(fight.second.seat)
    if not (first and fight.side_of(seat) and (second or fight.second.foes)):
        return None
    sides = (fight.first, first), (fight.second, second or first)
    ours, theirs = (standing(game, fight, side, mortal) for side, mortal in sides)
    falls = [
        {max(side.dice): 1.0}
        if side.dice and not any(side is other for other in afresh)
        else highest(brings.dice)
        for side, brings in ((fight.first, ours), (fight.second, theirs))
    ]
    tally = dict.fromkeys(Outcome, 0.0)
    for (our_die, share), (their_die, part) in product(falls[0].items(), falls[1].items()):
        outcome = verdict(ours, our_die, theirs, their_die)
        tally[outcome if seat == first.seat else mirrored(outcome)] += share * part
    odds = Odds(tally[Outcome.WON], tally[Outcome.STAND_OFF], tally[Outcome.LOST])
    return Gamble(_chances(odds), _totals(game, fight, first, second))


def if_aided(game: Game, context: Context, aids: Sequence[Effect]) -> Gamble | None:
    """The fight under way, once `aids` have been used on a copy of it, if they change it."""
    if not game.state.fight or game.state.fight.decided:
        return None
    copy, _ = stand_ins(game, "")
    fight, seat = copy.state.fight, context.actor.seat
    actor, subject = copy.mortal(seat), copy.mortal(context.subject.seat)
    if not (fight and actor and subject):
        return None
    before, there = as_it_lies(copy, fight, seat), replace(context, actor=actor, subject=subject)
    for aid in aids:
        # What follows a question or a roll cannot be foretold.
        if not all(
            isinstance(step, events.Event) for step in attempt(copy, (), aid.run(copy, there))
        ):
            return None
    after = as_it_lies(copy, fight, seat)
    return None if after == before else after
