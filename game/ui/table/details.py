"""What a question leaves unsaid: what a roll means, the picks so far, or the terms of a trade."""

from pygame import FRect

from game.rules.flow import Decision, Offer, Question
from game.rules.view import View
from game.rules.words import listed
from game.ui.canvas import Canvas, take_top
from game.ui.table.standing_roll import if_kept


def draw_details(canvas: Canvas, inside: FRect, view: View, decision: Decision) -> None:
    """They are cut off the top of `inside`."""
    if details := _details(view, decision):
        tall = min(54, canvas.room_for(details, inside.w, 15))
        canvas.prose(details, take_top(inside, tall, 5), 15)


def _details(view: View, decision: Decision) -> str:
    if decision.quiet:
        return "You asked to be stopped here. You need not do anything."
    if result := if_kept(view, decision):
        return f"If you keep it: {result}."
    offer: Offer | None = decision.offer
    if decision.question is Question.TROPHIES and decision.occasion:
        picked = f" With {listed(map(view.name, decision.picked))}." * bool(decision.picked)
        return f"The Dragon is worth {decision.occasion.count}, but only now.{picked}"
    if offer is None:
        return f"Picked: {listed(map(view.name, decision.picked))}." if decision.picked else ""
    sides = [
        listed([*map(view.name, cards), *[f"{gold} Gold"] * bool(gold)])
        for cards, gold in ((offer.gives, offer.gives_gold), (offer.asks, offer.asks_gold))
    ]
    give, get = sides if offer.seat == decision.seat else reversed(sides)
    return f"You give: {give}.\nYou get: {get}."
