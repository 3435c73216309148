"""What a Divinity's Option is likely to bring, exactly, from a View."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.rules import events
from game.rules.cards import charge
from game.rules.definitions import TAKING_NUMBER
from game.rules.divine.fates import Fate, Lot, fates_of
from game.rules.divine.playing import play_on
from game.rules.divine.spells import cast, own_occasion
from game.rules.encounter import loose_gold, meet_cards
from game.rules.flow import Flow, Option, Question, Verb
from game.rules.forecast import joining
from game.rules.game import Game
from game.rules.interludes import interlude
from game.rules.rehearsal import Run, rehearse, stand_ins
from game.rules.state import Mortal
from game.rules.terms import Card
from game.rules.view import View

_MOVES = (Question.TELEPORT, Question.DESTINATION)


class Prospect(NamedTuple):
    """For the Mortal at `seat`, if nobody casts a Spell, Evades or chooses to use an ability.

    `open` is the chance that more hangs on a choice or a hidden card, and so each chance in
    `fates` may fall short by as much. A move is the last thing that is reckoned.
    """

    seat: int
    fates: dict[Fate, float]
    open: float = 0
    choices: tuple[str, ...] = ()  # that the card itself offers
    joined: tuple[Card, ...] = ()  # Enemies that fight beside it
    evades: bool = False  # they may, instead
    aids: tuple[str, ...] = ()  # the abilities that they could use


def prospects(view: View, option: Option) -> list[Prospect]:
    """One for a card played or a Spell, one for each Mortal for a card placed, or none."""
    if option.verb is Verb.PLACE:
        found = [if_landing(view, option, mortal.seat) for mortal in view.mortals(0)]
        return [one for one in found if one]
    return [one] if (one := prospect(view, option)) else []


def prospect(view: View, option: Option) -> Prospect | None:
    """Of a card played on a Mortal, or of a Spell that needs nothing to be in progress."""
    seat = option.vessel if option.seat is None else option.seat
    busy = view.state.fight or view.state.casting or view.state.turn.within
    if option.barred or seat is None or busy or not view.divinity(view.seat):
        return None
    if option.verb not in (Verb.PLAY, Verb.CAST):
        return None
    return _reckon(view, option, seat, partial(_played, view, option))


def if_landing(view: View, option: Option, seat: int) -> Prospect | None:
    """What a placed card, and the Enemies that join it, would do to a Mortal who landed there."""
    if option.barred or option.verb is not Verb.PLACE or not view.mortal(seat):
        return None
    kind = view.catalogue.spaces[option.space].kind
    if view.card(option.card).on_draw or kind.hoard or kind.spills:
        return None  # it may not be met there
    return _reckon(view, option, seat, partial(_landed, option, seat))


def _played(view: View, option: Option, game: Game) -> Flow[None]:
    divinity, vessel = game.divinity(view.seat), game.mortal(option.vessel)
    occasion = view.decision and view.decision.occasion
    assert divinity is not None
    if vessel and occasion:
        yield from cast(game, divinity, vessel, option, replace(occasion, used=[]))
    elif vessel:
        casting = cast(game, divinity, vessel, option, own_occasion(vessel))
        yield from interlude(game, vessel, casting)
    elif victim := game.mortal(option.seat):
        yield from play_on(game, divinity, option.card, victim)


def _landed(option: Option, seat: int, game: Game) -> Flow[None]:
    mortal = game.mortal(seat)
    assert mortal is not None
    mortal.space, game.state.turn.fought = option.space, []
    game.place_card(option.card, option.space)
    charge(game, option.card)
    return interlude(game, mortal, _meet_party(game, mortal, option.card))


def _meet_party(game: Game, mortal: Mortal, card: Card) -> Flow[None]:
    party = [card, *joining(game, card, mortal.space)]
    others = [other for other in game.cards_on(mortal.space) if other not in party]
    game.state.turn.met += [loose_gold(mortal.space), *others]
    yield from meet_cards(game, mortal)


def _reckon(
    view: View, option: Option, seat: int, rule: Callable[[Game], Flow[None]]
) -> Prospect | None:
    card = option.source
    start, unknown = stand_ins(view, card)
    if not (runs := rehearse(start, rule, card)):
        return None
    fates: dict[Fate, float] = {}
    for run in runs:
        for fate in sorted(_fates(view, run, card, seat, unknown), key=str):
            fates[fate] = fates.get(fate, 0) + run.chance
    asked = [run.question for run in runs if run.question]
    own = [q for q in asked if q.question is Question.CHOICE and q.seat == seat]
    declined = [declined for run in runs for declined in run.declined]
    fights = [e for run in runs for e in run.happened if isinstance(e, events.FightBegan)]
    return Prospect(
        seat,
        fates,
        sum(run.chance for run in runs if not (run.finished or _moves(run))),
        tuple(dict.fromkeys(o.label for q in own for o in q.options if not o.free)),
        tuple(dict.fromkeys(f for e in fights if card in e.foes for f in e.foes if f != card)),
        any(o.verb is Verb.EVADE for o in declined),
        tuple(dict.fromkeys(o.label for o in declined if o.verb is Verb.USE)),
    )


def _moves(run: Run) -> bool:
    asked = run.question
    return bool(asked and asked.question in _MOVES and all(o.space for o in asked.options))


def _fates(view: View, run: Run, card: Card, seat: int, unknown: set[Card]) -> set[Fate]:
    spent = [e for e in run.happened if isinstance(e, events.Discarded) and e.card == card]
    fates = fates_of((event for event in run.happened if event not in spent), unknown)
    if run.question and _moves(run):
        fates.add(Fate(Lot.MOVED, seat if run.question.about is None else run.question.about))
    if run.finished and not fates:
        face = view.card(card)
        if face.is_enemy:
            fates.add(Fate(Lot.UNHARMED, seat))
        elif face.number == TAKING_NUMBER and not face.cast:
            fates.add(Fate(Lot.REFUSED, seat))
    return fates
