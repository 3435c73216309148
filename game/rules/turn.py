"""One turn, step by step, and the passing of play to the next seat (B-04, B-06)."""

from game.rules import events
from game.rules.cards import sweep
from game.rules.deciding import decide, may_act_freely
from game.rules.entering import restart, set_up
from game.rules.flow import Decision, Flow, Question, passing
from game.rules.game import Context, Game, Occasion
from game.rules.influences import movement_of
from game.rules.limits import enforce_limits, settle, unsettled
from game.rules.lives import count_toad_turn
from game.rules.meeting import encounter
from game.rules.moments import anyone_stirs, offers, open_to_all, own_moment, stirs
from game.rules.queries import granted, heeding, modified
from game.rules.resolving import fire
from game.rules.scopes import attempt, finishes
from game.rules.state import Divinity, Mortal, Phase, Turn
from game.rules.statuses import any_status, count_round, expire
from game.rules.terms import Moment, Query, Until
from game.rules.victory import GameOver

BONUS_TURN = "bonus turn"
"""Marks one who has been given an extra turn since their last ordinary one (X-12)."""


def play_turn(game: Game) -> Flow[None]:
    """Everything from one position to the next: the set-up, or one seat's turn."""
    state = game.state
    try:
        if state.round:
            yield from _turn(game)
            _pass_play(game)
        else:
            yield from set_up(game)
            state.round, state.turn = 1, Turn(state.first_seat)
    except GameOver:
        game.scopes.clear()
        state.turn = state.turn.outermost
        state.fight = None
        state.casting.clear()
        state.resolving, state.box = state.resolving + state.box, []
        yield from sweep(game)
        yield events.GameEnded(tuple(state.winners or ()))


def _turn(game: Game) -> Flow[None]:
    state = game.state
    turn, seat = state.turn, state.seats[state.turn.seat]
    if not seat.out:
        yield events.TurnBegan(turn.seat, state.round, turn.extra)
    if not turn.extra and any_status(game):
        count_round(game, turn.seat)
        yield from _expire(game, Until.TURN_START)
    if seat.divinity and not seat.out:
        yield from attempt(game, (turn.seat,), _divine_turn(game, seat.divinity))
        yield from sweep(game)
    elif not seat.out and not seat.mortal:
        yield from restart(game, turn.seat)
    if mortal := seat.mortal:
        game.attune(mortal)
        mortal.turns += 1
        if not turn.extra:
            mortal.marks.pop(BONUS_TURN, None)
        if mortal.missed_turns:
            mortal.missed_turns -= 1
            yield events.TurnMissed(turn.seat)
            yield from _between_steps(game, mortal, Moment.TURN_MISSED)
        else:
            yield from _steps(game, mortal)
        turn.phase = Phase.DONE
        if heeding(game, mortal, Moment.TURN_OVER):
            yield from _between_steps(game, mortal, Moment.TURN_OVER)
        if state.resolving:
            yield from sweep(game)
        if mortal.toad_turns and game.alive(mortal):
            yield from count_toad_turn(game, mortal)
    if any_status(game):
        yield from _expire(game, Until.TURN_END)


def _expire(game: Game, until: Until) -> Flow[None]:
    yield from expire(game, until)
    yield from enforce_limits(game)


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
    while (phase := turn.phase) in _STEPS and seat.mortal is mortal:
        step, following = _STEPS[phase]
        if (yield from finishes(game, mortal, step(game, mortal))):
            turn.phase = following
        elif phase is turn.phase is Phase.END:
            turn.phase = Phase.DONE
        if state.resolving:
            yield from sweep(game)
        if step is _start and turn.phase is following:
            if anyone_stirs(game, Moment.OTHER_TURN_START):
                yield from _announce(game, game.character(mortal).name)
        elif step is _move and turn.moved and heeding(game, mortal, Moment.AFTER_MOVE):
            yield from _between_steps(game, mortal, Moment.AFTER_MOVE)


def _start(game: Game, mortal: Mortal) -> Flow[None]:
    for seat in game.state.seats:
        if (other := seat.mortal) and not other.spells and unsettled(game, other):
            yield from settle(game, *[other for other in game.mortals() if not other.spells])
            break
    if may_act_freely(game, mortal) or heeding(game, mortal, Moment.OWN_TURN_START):
        label = "Go on" if _picks_a_way(game, mortal) else _usual_move(game, mortal)
        yield from _pause(
            game, mortal, Moment.OWN_TURN_START, Question.TURN_START, "Your turn.", label
        )


def _picks_a_way(game: Game, mortal: Mortal) -> bool:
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
    occasion = Occasion(Moment.BEFORE_MOVE_ROLL, mortal.seat)
    if stirs(game, mortal, occasion):
        compelled = movement_of(game, mortal).compulsory or game.state.turn.moved
        if not (compelled or modified(game, mortal, Query.ESCAPE_ROLL)):
            usual = _usual_move(game, mortal)
            yield from own_moment(game, mortal, occasion, "How will you move?", usual)
    yield from movement_of(game, mortal).move(game, mortal)


def _end(game: Game, mortal: Mortal) -> Flow[None]:
    if may_act_freely(game, mortal) or heeding(game, mortal, Moment.TURN_END):
        yield from _pause(
            game, mortal, Moment.TURN_END, Question.TURN_END, "Anything else?", "End turn"
        )


def _pause(
    game: Game, mortal: Mortal, moment: Moment, question: Question, prompt: str, label: str
) -> Flow[None]:
    """The start and the end of a turn are Decisions whenever there is a free action."""
    occasion = Occasion(moment, mortal.seat)
    if heeding(game, mortal, moment):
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
    ordinary = state.turn.seat if state.turn.after is None else state.turn.after
    mortal = game.mortal(state.turn.seat)
    if mortal and mortal.extra_turns:
        mortal.extra_turns -= 1
        state.turn = Turn(mortal.seat, extra=True, after=state.turn.after)
        return
    while state.owed_turns:
        owed = game.mortal(state.owed_turns.pop(0))
        if owed and not game.space_of(owed).region.sheltered:
            state.turn = Turn(owed.seat, extra=True, after=ordinary)
            return
    state.turn = Turn((ordinary + 1) % len(state.seats))
    if state.turn.seat == state.first_seat:
        state.round += 1
