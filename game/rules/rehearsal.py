"""Running a rule on copies of a View, once for each way that its dice can fall.

It is the rule itself that runs, so the result holds for any card. Nobody casts a Spell or uses
an ability, and a run stops at a real choice, a move, or anything that the View cannot know.
"""

from collections import Counter
from collections.abc import Callable
from functools import cache
from itertools import product

from msgspec import Struct

from game.rules import events
from game.rules.fights.scores import in_hands
from game.rules.fights.verdict import standing, verdict
from game.rules.flow import WINDOWS, Decision, Flow, Option, Question, Roll, Verb
from game.rules.game import Game
from game.rules.queries import active, total
from game.rules.scopes import attempt
from game.rules.terms import HIDDEN, Card, Moment
from game.rules.victory import GameOver
from game.rules.view import freeze, thaw
from game.rules.vocabulary import Trigger

Throws = tuple[tuple[int, ...], ...]
_MOST_RUNS, _MOST_DICE = 400, 3
_READ_THE_DICE = (Moment.AFTER_FIGHT_ROLL, Moment.FIGHT_SCORED, Moment.FIGHT_DECIDED)


class Run(Struct):
    """One that is not `finished` has stopped at its `question`, or else at the unknown."""

    chance: float
    throws: Throws
    happened: list[events.Event] = []
    declined: list[Option] = []
    finished: bool = False
    question: Decision | None = None


def stand_ins(view: Game, card: Card) -> tuple[Game, set[Card]]:
    """A copy with unseen cards in place of the hidden, and only `card` in any Divinity's hand."""
    game = Game(view.catalogue, thaw(freeze(view.state)))
    seen = {held for zone in game.zones() for held in zone}
    unseen: dict[str, list[Card]] = {deck: [] for deck in game.state.decks}
    for copy, face in game.catalogue.copies.items():
        if copy not in seen:
            unseen[face.deck].append(copy)
    unknown = {copy for copies in unseen.values() for copy in copies}
    zones = [(mortal.spells, game.catalogue.spell_deck) for mortal in game.mortals()]
    for zone, deck in zones + [(deck.cards, name) for name, deck in game.state.decks.items()]:
        zone[:] = [unseen[deck].pop() if held == HIDDEN else held for held in zone]
    for divinity in game.divinities():
        divinity.hand = {deck: [card] for deck, held in divinity.hand.items() if card in held}
    return game, unknown


def rehearse(start: Game, rule: Callable[[Game], Flow[None]], card: Card) -> list[Run]:
    """Every run, or none if there are too many. A Mortal takes `card` if they can."""
    frozen, waiting = freeze(start.state), [Run(1, ())]
    runs: list[Run] = []
    while waiting:
        runs.append(waiting.pop())
        game = Game(start.catalogue, thaw(frozen))
        if len(runs) + len(waiting) > _MOST_RUNS:
            return []
        _play(game, attempt(game, (), rule(game)), card, runs[-1], waiting)
    return runs


def _unknowns(game: Game) -> list[int]:
    """These change when a card is drawn blind, or is picked at random."""
    decks, spells = game.catalogue.decks, game.catalogue.spell_deck
    blind = [name for name in decks if name != spells and not decks[name].open]
    return [game.state.chance.value, *(len(game.state.decks[name].cards) for name in blind)]


def _play(game: Game, flow: Flow[None], card: Card, run: Run, waiting: list[Run]) -> None:
    unknowns, thrown = _unknowns(game), 0
    reply: object = None
    while True:
        try:
            step, reply = flow.send(reply), None
        except (StopIteration, GameOver):
            run.finished = True
            return
        if _unknowns(game) != unknowns:
            return
        if isinstance(step, Roll):
            if thrown == len(run.throws):
                if step.dice > _MOST_DICE:
                    return
                (first, share), *others = _falls(game, step).items()
                waiting += [Run(run.chance * part, run.throws + way) for way, part in others]
                run.chance, run.throws = run.chance * share, run.throws + first
            reply, thrown = run.throws[thrown], thrown + 1
        elif isinstance(step, Decision):
            if not (reply := _plain_answer(game, step, card)):
                run.question = step
                return
            run.declined += step.options if step.question in WINDOWS else ()
        else:
            run.happened.append(step)
            if isinstance(step, events.Moved):
                run.finished = True
                return


@cache
def _throws(dice: int) -> dict[Throws, float]:
    ways = Counter(tuple(sorted(way)) for way in product(range(1, 7), repeat=dice))
    return {(way,): count / 6**dice for way, count in ways.items()}


def _falls(game: Game, roll: Roll) -> dict[Throws, float]:
    """Of a fight with creatures, one pair of throws stands for all that give the same verdict."""
    fight, mortal = game.state.fight, game.mortal(roll.seat)
    if not (fight and mortal and fight.second.foes and roll.purpose == "to fight"):
        return _throws(roll.dice)
    ours, theirs = (standing(game, fight, side, mortal) for side in (fight.first, fight.second))
    traits = [trait for moment in _READ_THE_DICE for _, trait in active(game, mortal, moment)]
    if not theirs.dice or any(isinstance(trait, Trigger) for trait in traits):
        return _throws(roll.dice)
    examples: dict[events.Outcome, Throws] = {}
    falls: dict[Throws, float] = {}
    for (own, share), (other, part) in product(
        _throws(roll.dice).items(), _throws(theirs.dice).items()
    ):
        way = examples.setdefault(verdict(ours, max(own[0]), theirs, max(other[0])), own + other)
        falls[way] = falls.get(way, 0) + share * part
    return falls


def _plain_answer(game: Game, decision: Decision, card: Card) -> Option | None:
    """The answer that goes without saying, if there is one."""
    options = [option for option in decision.options if not option.free]
    mortal, fight = game.mortal(decision.seat), game.state.fight
    if decision.question is Question.TAKE:
        options = [o for o in options if o.verb is Verb.TAKE and o.card == card] or [
            o for o in options if o.verb in (Verb.PASS, Verb.DONE)
        ]
    elif decision.question in WINDOWS:
        options = [option for option in options if option.verb is Verb.PASS]
    elif decision.question is Question.TEST and mortal:
        return max(options, key=lambda o: total(game, mortal, o.stat) if o.stat else 0)
    elif decision.question is Question.WEAPONS and mortal and fight:
        best = sorted(in_hands(game, fight, fight.side_of(mortal.seat) or fight.first, mortal))
        options = [option for option in options if sorted(option.cards) == best]
    return options[0] if len(options) == 1 else None
