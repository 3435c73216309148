"""How a Divinity wins, and how the card that it has picked up is aimed."""

from game.rules.divine.costs import cost
from game.rules.divine.terms import MOST_POWER
from game.rules.state import Divinity
from game.rules.view import View
from game.ui.divine.aim import Aim
from game.ui.divine.targets import spaces, targets

_MEANS = "Each turn, draw a card. Then gather Power, or spend it on cards."


def way_to_win(view: View, divinity: Divinity) -> str:
    role = view.role_of(divinity)
    if divinity.servant is not None:
        servant = f"the {view.title(divinity.servant)}"
        aim = f"See {servant} to the Crown: send gifts, and hinder the rest."
        return f"{aim} If your Servant dies, you are out.\n{_MEANS}"
    if role.destroys:
        return f"Every Mortal must die. Save Power, and strike when one is weak.\n{_MEANS}"
    return role.text


def way_to_aim(aim: Aim) -> str:
    assert aim.divinity is not None
    price, lines = cost(aim.view, aim.divinity, aim.card), []
    if price > MOST_POWER:
        lines.append(f"Show it and pay {MOST_POWER} Power now. The rest is paid in a later turn.")
    if aim.vessels():
        lines.append("Click a ringed piece, or its panel. That Mortal casts it, as you direct.")
    elif any(target.click for target in targets(aim)):
        deed = "cast it" if aim.vessel is not None else "play it ON that Mortal, now"
        lines.append(f"Click a ringed piece, or its panel, to {deed}.")
    if spaces(aim):
        deed = "aim it there" if aim.vessel is not None else "PLACE it there, to wait"
        lines.append(f"Click a lit space to {deed}.")
    return "\n".join([*lines, "Click the card again to put it back."])
