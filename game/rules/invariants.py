"""What must be true at every Decision. `simulate --verify` and the tests check it."""

from collections import Counter

from msgspec import msgpack

from game.rules.burdens import overloaded, spell_limit
from game.rules.engine import Engine
from game.rules.flow import Decision, Question
from game.rules.game import Game
from game.rules.knowledge import known_in_deck, knows
from game.rules.registry import CHECKS
from game.rules.terms import Card
from game.rules.view import freeze

_POINTS = ("gained_strength", "gained_craft", "innate_strength", "innate_craft")
_COUNTS = ("gold", *_POINTS, "missed_turns", "extra_turns", "toad_turns")


class Broken(Exception):
    """An invariant does not hold."""


def verify(engine: Engine) -> None:
    """Check a game that stands at a Decision, or is over."""
    game, decision = engine.game, engine.decision
    faults = state_faults(game)
    if decision is None or decision.question is not Question.SHED:
        faults += _limit_faults(game)
    faults += _hearing_faults(game)
    for check in CHECKS:
        faults += check(game, decision)
    if decision:
        faults += _decision_faults(game, decision) + _resume_faults(engine)
        for seat in range(len(game.state.seats)):
            faults += _secrecy_faults(engine, seat)
    elif game.state.resolving or game.state.box or game.state.fight or game.state.casting:
        faults.append("the game is over with something unresolved")
    if faults:
        raise Broken("; ".join(faults))


def state_faults(game: Game) -> list[str]:
    """What is wrong with the cards and counts of a state, at any moment."""
    state, mortals = game.state, game.mortals()
    statuses = state.lasting + [lasting for mortal in mortals for lasting in mortal.statuses]
    found = Counter(card for zone in game.zones() for card in zone)
    found.update(lasting.card for lasting in statuses if lasting.card)
    faults = [
        f"{card} lies in {found[card]} zones" for card in game.catalogue.copies if found[card] != 1
    ]
    faults += [f"{card} is no card" for card in found if card not in game.catalogue.copies]
    for mortal in mortals:
        faults += [
            f"{mortal.character} has negative {n}" for n in _COUNTS if getattr(mortal, n) < 0
        ]
        if mortal.lives < 1:
            faults.append(f"{mortal.character} lives with no Lives")
    for seat in state.seats:
        estate = seat.estate
        if seat.rerolled < 0 or (estate and min(estate.gold, estate.strength, estate.craft) < 0):
            faults.append(f"{seat.name} has a negative count")
        if estate and seat.out:
            faults.append(f"{seat.name} is out, but has an estate")
    faults += [f"{card} is not where it was laid" for card in state.laid if not game.lies_on(card)]
    counts = {**state.loose_gold, **state.counters}
    return faults + [f"{place} has a count of {n}" for place, n in counts.items() if n < 1]


def _limit_faults(game: Game) -> list[str]:
    faults = []
    for mortal in game.mortals():
        held = [game.card(card) for card in mortal.objects + mortal.followers]
        if overloaded(game, mortal):
            faults.append(f"{mortal.character} carries too much")
        if not mortal.toad_turns and len(mortal.spells) > spell_limit(game, mortal):
            faults.append(f"{mortal.character} holds too many Spells")
        if any(mortal.alignment in face.barred_to for face in held):
            faults.append(f"{mortal.character} holds a barred card")
        if mortal.toad_turns and (mortal.gold or any(not face.bound for face in held)):
            faults.append(f"{mortal.character} is a Toad with belongings")
    return faults


def _hearing_faults(game: Game) -> list[str]:
    return [
        f"the rules would overlook the {key} of {mortal.character}"
        for mortal in game.mortals()
        for key in sorted(game.catalogue.earshot.around(game.state, mortal))
        if key not in mortal.ears
    ]


def _decision_faults(game: Game, decision: Decision) -> list[str]:
    keys = [option.key for option in decision.options]
    faults = []
    if len(keys) < 2 or len(set(keys)) < len(keys):
        faults.append(f"{decision.question} offers {keys}")
    if game.state.seats[decision.seat].out or not (
        game.mortal(decision.seat)
        or game.divinity(decision.seat)
        or decision.about is not None
        or decision.question is Question.CHARACTER
    ):
        faults.append(f"{decision.question} is asked of a seat with no Character")
    return faults


def _resume_faults(engine: Engine) -> list[str]:
    resumed, lost = Engine.resume(engine.game.catalogue, engine.position())
    resumed.advance()
    same = freeze(resumed.game.state) == freeze(engine.game.state)
    if lost or not same or resumed.decision != engine.decision:
        return ["the position resumes to another game"]
    return []


def _secrecy_faults(engine: Engine, seat: int) -> list[str]:
    game, view = engine.game, engine.view(seat)
    secrets: list[Card] = [
        spell
        for owner in game.mortals()
        for spell in owner.spells
        if not knows(game, seat, owner, spell)
    ]
    hidden = [other for other in game.divinities() if other.seat != seat]
    secrets += [card for other in hidden for card in other.cards if card not in other.paid]
    shown = {card for zone in view.zones() for card in zone}
    for deck_id, deck in game.state.decks.items():
        if not game.catalogue.decks[deck_id].open and shown.intersection(deck.cards) - {
            *known_in_deck(game, seat, deck_id)
        }:
            return [f"seat {seat} sees into the {deck_id} deck"]
    everything = msgpack.encode((view.state, view.decision))
    faults = [
        f"seat {seat} sees {spell}" for spell in secrets if msgpack.encode(spell) in everything
    ]
    if view.state.chance.value or view.state.dice:
        faults.append(f"seat {seat} sees the dice to come")
    if view.decision and view.decision.seat != seat:
        faults.append(f"seat {seat} sees another's question")
    return faults
