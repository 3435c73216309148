"""One fight, from its announcement to its scores (B-29, B-37, R-13)."""

from typing import TypeVar

from game.rules import events
from game.rules.actions import spell_options
from game.rules.asking import ask, roll
from game.rules.events import Outcome
from game.rules.fights.scores import armour, dice_for, loadouts, terms, tie_break
from game.rules.flow import Decision, Flow, Option, Question, Roll, Verb, passing
from game.rules.game import Game, Occasion
from game.rules.lives import lose_lives
from game.rules.moments import offers, open_to_all, perform
from game.rules.queries import add_up, granted
from game.rules.resolving import fire, unaffordable
from game.rules.scopes import acting, attempt, unwind
from game.rules.state import Fight, Mortal, Side
from game.rules.stats import pay
from game.rules.terms import Moment, Query, Source, Stat
from game.rules.words import listed

T = TypeVar("T")


def staged(game: Game, fight: Fight, flow: Flow[T]) -> Flow[T | None]:
    """Run `flow`, a fight and what comes of it, with that fight in the state throughout."""
    assert fight.first.seat is not None
    outer, game.state.fight = game.state.fight, fight
    yield events.FightBegan(fight.first.seat, fight.stat, fight.second.seat, _foes(fight))
    result = yield from attempt(game, (), flow)
    game.state.fight = outer
    unwind(game)
    return result


def _foes(fight: Fight) -> tuple[Source, ...]:
    return tuple(foe.source for foe in fight.second.foes)


def contest(game: Game, fight: Fight, first: Mortal, second: Mortal | None) -> Flow[Outcome]:
    """Everything up to the result. `second` is None when the other side is creatures."""
    sides = [(fight.first, first), (fight.second, second or first)]
    fighters = [first, second] if second else [first]
    occasion = Occasion(Moment.BEFORE_FIGHT_ROLL, first.seat)
    for mortal in fighters:
        yield from fire(game, mortal, occasion)
    yield from _prelude(game, fight, occasion)
    if not _still_on(game, fight):
        stopped = fight.called_off and fight.second.foes
        return Outcome.STAND_OFF if stopped else Outcome.AVOIDED
    for side, mortal in sides:
        if side.seat is not None:
            yield from _take_up_weapons(game, fight, side, mortal)
    for side, mortal in sides:
        if dice := dice_for(game, fight, side, mortal):
            side.dice = list((yield Roll(side.seat, dice, "to fight")))
            yield events.Rolled(side.seat, tuple(side.dice), words="to fight")
    after = Occasion(Moment.AFTER_FIGHT_ROLL, first.seat)
    for mortal in fighters:
        yield from fire(game, mortal, after)
    yield from open_to_all(game, after, "The dice are down.", alert=tuple(m.seat for m in fighters))

    ours, theirs = (
        add_up(terms(game, fight, side, mortal)) + max(side.dice, default=0)
        for side, mortal in sides
    )
    outcome = Outcome.WON if ours > theirs else Outcome.LOST if ours < theirs else Outcome.STAND_OFF
    if outcome is Outcome.STAND_OFF:
        outcome = tie_break(game, fight, first, second)
    fight.decided = True
    yield events.FightDecided(first.seat, outcome, (ours, theirs), fight.second.seat, _foes(fight))
    mirrored = {Outcome.WON: Outcome.LOST, Outcome.LOST: Outcome.WON}.get(outcome, outcome)
    yield from fire(
        game, first, Occasion(Moment.FIGHT_DECIDED, fight.second.seat, topics=(outcome,))
    )
    if second:
        yield from fire(
            game, second, Occasion(Moment.FIGHT_DECIDED, first.seat, topics=(mirrored,))
        )
    return outcome


def _still_on(game: Game, fight: Fight) -> bool:
    side = fight.second
    side.foes = [f for f in side.foes if not game.is_card(f.source) or game.lies_on(f.source)]
    return not fight.called_off and (side.seat is not None or bool(side.foes))


def _prelude(game: Game, fight: Fight, occasion: Occasion) -> Flow[None]:
    """Evading, Spells and aids, round the table until all pass in a row (B-05)."""
    mortals = game.mortals()
    passes = turn = 0
    while passes < len(mortals) and _still_on(game, fight):
        mortal = mortals[turn % len(mortals)]
        acted = None
        if game.alive(mortal) and (mortal.spells or fight.side_of(mortal.seat)):
            acted = yield from acting(game, mortal, _prepare(game, fight, mortal, occasion))
        passes = 1 if acted else passes + 1
        turn += 1


def _prepare(game: Game, fight: Fight, mortal: Mortal, occasion: Occasion) -> Flow[bool]:
    fighting = fight.side_of(mortal.seat) is not None
    acted = False
    while _still_on(game, fight):
        if fighting:
            options = offers(game, mortal, occasion) + _evasions(game, fight, mortal)
            question = Decision(mortal.seat, Question.FIGHT, "Before the dice.", occasion=occasion)
        else:
            options = spell_options(game, mortal, occasion)
            prompt = "A fight is about to begin."
            question = Decision(mortal.seat, Question.MOMENT, prompt, occasion=occasion, quiet=True)
        choice = yield from ask(
            game, question, [*options, passing("Fight" if fighting else "Pass")]
        )
        if choice.verb is Verb.PASS:
            break
        acted = True
        if choice.verb is Verb.EVADE:
            yield from pay(mortal, choice.cost)
            yield from evade(fight, mortal, choice.card)
        else:
            yield from perform(game, mortal, choice, occasion)
    return acted


def _evasions(game: Game, fight: Fight, mortal: Mortal) -> list[Option]:
    if fight.second.seat == mortal.seat:
        attacker = game.mortal(fight.first.seat)
        return evading_character(game, fight, mortal, attacker) if attacker else []
    if granted(game, mortal, Query.INESCAPABLE):
        return []
    options = []
    for foe in _foes(fight):
        means = granted(game, mortal, Query.EVADE, foe)
        cost = 0 if means else game.card(foe).bribe
        if cost is not None and not game.card(foe).relentless:
            label = f"Evade: {game.name(foe)}"
            barred = unaffordable(mortal, cost)
            options.append(
                Option(
                    f"evade:{foe}", Verb.EVADE, label, foe, cost=cost, source=means, barred=barred
                )
            )
    return options


def evading_character(game: Game, fight: Fight, mortal: Mortal, attacker: Mortal) -> list[Option]:
    foe = f"character:{attacker.character}"
    means = granted(game, mortal, Query.EVADE, fight=fight)
    label = f"Evade {game.who(attacker)}"
    return [Option("evade", Verb.EVADE, label, foe, source=means)] if means else []


def evade(fight: Fight, mortal: Mortal, foe: Source) -> Flow[None]:
    if fight.second.seat is None:
        fight.second.foes = [other for other in fight.second.foes if other.source != foe]
    else:
        fight.called_off = True
    yield events.Evaded(mortal.seat, foe)


def _take_up_weapons(game: Game, fight: Fight, side: Side, mortal: Mortal) -> Flow[None]:
    ways = loadouts(game, fight, mortal) if fight.stat is Stat.STRENGTH else [[]]
    if len(ways) == 1:
        side.weapons = ways[0]
        return
    options = []
    for way in ways:
        shield = armour(game, fight, mortal, [])
        lost = shield and armour(game, fight, mortal, way) != shield
        options.append(
            Option(
                "wield:" + "+".join(sorted(way)),
                Verb.CHOOSE,
                listed(game.name(card) for card in way),
                card=way[0],
                cards=tuple(way),
                warnings=(f"Your {game.name(shield)} will be no use.",) if lost else (),
            )
        )
    question = Decision(mortal.seat, Question.WEAPONS, "What will you fight with?")
    side.weapons = list((yield from ask(game, question, options)).cards)


def wound(game: Game, fight: Fight, loser: Mortal, cause: Source) -> Flow[int]:
    """The loser of a fight loses a Life, unless something saves it (B-34)."""
    side = fight.side_of(loser.seat)
    assert side is not None
    winner = game.mortal(fight.against(side).seat)
    if winner and granted(game, winner, Query.PIERCES):
        return (yield from lose_lives(game, loser, 1, cause, sure=True))
    occasion = Occasion(Moment.WOUNDED, loser.seat, count=1)
    yield from fire(game, loser, occasion)
    worn = armour(game, fight, loser, side.weapons or []) if fight.stat is Stat.STRENGTH else ""
    if worn and occasion.count:
        needed = game.card(worn).saves_on
        purpose = f"for {game.catalogue.the(worn)}, needing {needed}"
        (die,) = yield from roll(Roll(loser.seat, 1, purpose, worn))
        if die >= needed:
            yield events.Spared(loser.seat, worn)
            return 0
    return (yield from lose_lives(game, loser, occasion.count, cause))
