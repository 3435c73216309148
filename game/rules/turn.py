"""One turn, step by step, and the passing of play to the next seat (B-04, B-06)."""

from collections.abc import Iterable

from game.rules import events
from game.rules.burdens import limiting
from game.rules.cards import sweep
from game.rules.deciding import decide, partings
from game.rules.entering import restart, set_up
from game.rules.flow import Decision, Flow, Question, Step, passing
from game.rules.game import Context, Game, Occasion, Scope
from game.rules.influences import movement_of
from game.rules.limits import enforce_limits, settle
from game.rules.lives import count_toad_turn
from game.rules.meeting import encounter
from game.rules.moments import anyone_stirs, offers, open_to_all, own_moment
from game.rules.queries import granted, modified
from game.rules.resolving import fire
from game.rules.scopes import CutShort, attempt
from game.rules.state import Divinity, Lasting, Mortal, Phase, Seat, Turn
from game.rules.statuses import count_round, expire, in_force
from game.rules.terms import Moment, Query, Until
from game.rules.victory import GameOver

BONUS_TURN = "bonus turn"
"""Marks one who has been given an extra turn since their last ordinary one (X-12)."""


def play_turn(game: Game) -> Flow[None]:
    """Everything from one position to the next: the set-up, or one seat's turn."""
    state = game.state
    turn, seat = state.turn, state.seats[state.turn.seat]
    try:
        if not state.round:
            yield from set_up(game)
            state.round, state.turn = 1, Turn(state.first_seat)
            return
        if not seat.out:
            yield events.TurnBegan(turn.seat, state.round, turn.extra)
        if not turn.extra and (borne := in_force(game)):
            count_round(borne, turn.seat)
            yield from _expire(game, borne, Until.TURN_START)
        if not (seat.mortal or seat.out):
            yield from _without_a_piece(game, seat)
        if mortal := seat.mortal:
            mortal.turns += 1
            if mortal.marks and not turn.extra:
                mortal.marks.pop(BONUS_TURN, None)
            yield from _miss(game, mortal) if mortal.missed_turns else _steps(game, mortal)
            turn.phase = Phase.DONE
            if Moment.TURN_OVER in mortal.ears or state.resolving or mortal.toad_turns:
                yield from _wind_down(game, mortal)
        if borne := in_force(game):
            yield from _expire(game, borne, Until.TURN_END)
        _pass_play(game)
    except GameOver:
        yield from _close(game)


def _close(game: Game) -> Flow[None]:
    state = game.state
    game.scopes.clear()
    state.turn = state.turn.outermost
    state.fight = None
    state.casting.clear()
    state.resolving, state.box = state.resolving + state.box, []
    yield from sweep(game)
    yield events.GameEnded(tuple(state.winners or ()))


def _without_a_piece(game: Game, seat: Seat) -> Flow[None]:
    number = game.state.turn.seat
    if seat.divinity:
        yield from attempt(game, (number,), _divine_turn(game, seat.divinity))
        yield from sweep(game)
    else:
        yield from restart(game, number)


def _miss(game: Game, mortal: Mortal) -> Flow[None]:
    mortal.missed_turns -= 1
    yield events.TurnMissed(mortal.seat)
    yield from _between_steps(game, mortal, Moment.TURN_MISSED)


def _wind_down(game: Game, mortal: Mortal) -> Flow[None]:
    yield from _between_steps(game, mortal, Moment.TURN_OVER)
    yield from sweep(game)
    if game.alive(mortal):
        yield from count_toad_turn(game, mortal)


def _expire(game: Game, borne: list[Lasting], until: Until) -> Flow[None]:
    """A status may also lower a limit merely by waking, as the turn passes."""
    for lasting in borne:
        if lasting.until is until or lasting.status in limiting(game.catalogue):
            yield from expire(game, until)
            yield from enforce_limits(game)
            break


def _between_steps(game: Game, mortal: Mortal, moment: Moment) -> Flow[None]:
    if game.alive(mortal):
        yield from attempt(game, (mortal.seat,), fire(game, mortal, Occasion(moment, mortal.seat)))


def _divine_turn(game: Game, divinity: Divinity) -> Flow[None]:
    role = game.role_of(divinity)
    if game.state.turn.phase is Phase.START:
        yield from _announce(game, role.name)
    yield from role.plays.take_turn(game, divinity)


def _announce(game: Game, name: str) -> Flow[None]:
    seat = game.state.turn.seat
    occasion = Occasion(Moment.OTHER_TURN_START, seat)
    return open_to_all(game, occasion, f"The {name}'s turn begins.", but=seat)


def _steps(game: Game, mortal: Mortal) -> Flow[None]:
    """A step that is cut short says, through `cut_short`, which one comes next."""
    state = game.state
    turn, seat = state.turn, state.seats[mortal.seat]
    scope = Scope((mortal.seat,))
    while (phase := turn.phase) in _STEPS and seat.mortal is mortal:
        step, following = _STEPS[phase]
        # Unlike `completes`, this goes on even if the scope is broken too late to stop the step.
        game.scopes.append(scope)
        try:
            yield from step(game, mortal)
            turn.phase = following
        except CutShort:
            if phase is turn.phase is Phase.END:
                turn.phase = Phase.DONE
        if game.scopes.pop().broken:
            scope = Scope((mortal.seat,))
        if state.resolving:
            yield from sweep(game)
        if step is _start and turn.phase is following:
            if anyone_stirs(game, Moment.OTHER_TURN_START):
                yield from _announce(game, game.character(mortal).name)
        elif step is _move and turn.moved and Moment.AFTER_MOVE in mortal.ears:
            yield from _between_steps(game, mortal, Moment.AFTER_MOVE)


def _start(game: Game, mortal: Mortal) -> Iterable[Step]:
    for seat in game.state.seats:
        if (other := seat.mortal) and not other.spells and Query.REFILL in other.ears:
            return _refill_first(game, mortal)
    return _set_off(game, mortal)


def _refill_first(game: Game, mortal: Mortal) -> Flow[None]:
    yield from settle(game, *[other for other in game.mortals() if not other.spells])
    yield from _set_off(game, mortal)


def _set_off(game: Game, mortal: Mortal) -> Iterable[Step]:
    if not _has_free_hand(game, mortal, Moment.OWN_TURN_START):
        return ()
    label = "Go on" if _picks_a_way(game, mortal) else _usual_move(game, mortal)
    return _pause(game, mortal, Moment.OWN_TURN_START, Question.TURN_START, "Your turn.", label)


def _has_free_hand(game: Game, mortal: Mortal, moment: Moment) -> bool:
    """False if they surely have no free action, and no trigger for the moment."""
    if mortal.objects or mortal.followers or moment in mortal.ears:
        return True
    return Moment.OWN_DECISION in mortal.ears or bool(mortal.trophies and partings(game, mortal))


def _picks_a_way(game: Game, mortal: Mortal) -> bool:
    if Moment.BEFORE_MOVE_ROLL not in mortal.ears:
        return False
    ways = offers(game, mortal, Occasion(Moment.BEFORE_MOVE_ROLL, mortal.seat))
    return bool(ways) and any(not option.barred for option in ways)


def _usual_move(game: Game, mortal: Mortal) -> str:
    if granted(game, mortal, Query.IMMOVABLE):
        return "Go on"
    if movement_of(game, mortal).rolls(game, mortal):
        return "Roll to move"
    space = game.space_of(mortal)
    return "Move" if space.roads or space.onward else "Go on"


def _move(game: Game, mortal: Mortal) -> Flow[None]:
    if Moment.BEFORE_MOVE_ROLL in mortal.ears:
        return _move_as_they_choose(game, mortal)
    return movement_of(game, mortal).move(game, mortal)


def _move_as_they_choose(game: Game, mortal: Mortal) -> Flow[None]:
    compelled = movement_of(game, mortal).compulsory or game.state.turn.moved
    if not (compelled or modified(game, mortal, Query.ESCAPE_ROLL)):
        occasion, usual = Occasion(Moment.BEFORE_MOVE_ROLL, mortal.seat), _usual_move(game, mortal)
        yield from own_moment(game, mortal, occasion, "How will you move?", usual)
    yield from movement_of(game, mortal).move(game, mortal)


def _end(game: Game, mortal: Mortal) -> Iterable[Step]:
    if not _has_free_hand(game, mortal, Moment.TURN_END):
        return ()
    return _pause(game, mortal, Moment.TURN_END, Question.TURN_END, "Anything else?", "End turn")


def _pause(
    game: Game, mortal: Mortal, moment: Moment, question: Question, prompt: str, label: str
) -> Flow[None]:
    """The start and the end of a turn are Decisions whenever there is a free action."""
    occasion = Occasion(moment, mortal.seat)
    if moment in mortal.ears:
        yield from fire(game, mortal, occasion)
    decision = Decision(mortal.seat, question, prompt, occasion=occasion)
    context = Context.of(mortal, mortal.space, free=True)
    yield from decide(game, context, decision, lambda: [passing(label)], always=True)


_STEPS = {
    Phase.START: (_start, Phase.MOVE),
    Phase.MOVE: (_move, Phase.ENCOUNTER),
    Phase.ENCOUNTER: (encounter, Phase.END),
    Phase.END: (_end, Phase.DONE),
}


def _pass_play(game: Game) -> None:
    state = game.state
    turn = state.turn
    ordinary = turn.seat if turn.after is None else turn.after
    mortal = state.seats[turn.seat].mortal
    if mortal and mortal.extra_turns:
        mortal.extra_turns -= 1
        state.turn = Turn(mortal.seat, extra=True, after=turn.after)
        return
    while state.owed_turns:
        owed = game.mortal(state.owed_turns.pop(0))
        if owed and not game.space_of(owed).region.sheltered:
            state.turn = Turn(owed.seat, extra=True, after=ordinary)
            return
    state.turn = Turn((ordinary + 1) % len(state.seats))
    if state.turn.seat == state.first_seat:
        state.round += 1
