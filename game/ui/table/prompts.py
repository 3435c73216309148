"""The words at the head of the panel that asks."""

from game.rules.flow import Decision, Option, Question
from game.rules.lair.entrances import LairQuestion
from game.rules.terms import Moment
from game.rules.view import View
from game.ui.endings.goal import duty_on_the_crown
from game.ui.table.camera import Camera
from game.ui.table.playback import Playback

PROMPT = "prompt"
"""The anchor of these words."""
_LONGEST_ADDRESS = 16
OF_SPACES = (Question.MOVE, Question.TELEPORT, Question.DESTINATION, LairQuestion.LEAVE_DEN)


def is_second_thought(decision: Decision) -> bool:
    return bool(decision.occasion and decision.occasion.moment == Moment.AFTER_ROLL)


def whose_turn(view: View) -> str:
    seat = view.state.turn.outermost.seat
    playing = view.state.round and (view.mortal(seat) or view.divinity(seat))
    return f"The {view.title(seat)}'s turn" if playing else ""


def addressed(playback: Playback, seat: int, prompt: str) -> str:
    """Until they have moved, a person is reminded which Character is theirs."""
    view = playback.view
    name, mortal = view.state.seats[seat].name, view.mortal(seat)
    hero = view.title(seat) if mortal or view.divinity(seat) else ""
    if len(playback.people) > 1:
        return f"{hero if hero and len(name) > _LONGEST_ADDRESS else name}: {prompt}"
    new = (
        mortal
        and not view.state.turn.within
        and view.state.round <= 1
        and not playback.attention.rolled
    )
    return f"You are the {hero}. {prompt}" if new and view.state.turn.seat == seat else prompt


def prompt_for(
    playback: Playback, camera: Camera, decision: Decision, group: str, offered: list[Option]
) -> str:
    pick = "on either board" if camera.split(offered) else "a lit space"
    if group:
        aimed = any(option.space for option in offered)
        return f"{group}: pick {pick}." if aimed else f"{group}…"
    if is_second_thought(decision) and decision.question is not Question.RAISE:
        return addressed(playback, decision.seat, f"Your roll {playback.attention.purpose}.")
    prompt = addressed(playback, decision.seat, decision.prompt)
    if decision.question is Question.TURN_START:
        return f"{prompt} {duty_on_the_crown(playback.view, decision.seat)}".strip()
    steps = decision.occasion.count if decision.occasion else 0
    if decision.question is Question.MOVE and steps and str(steps) not in decision.prompt:
        prompt += f" Now you move {steps}."
    return f"{prompt} Pick {pick}." if decision.question in OF_SPACES else prompt
