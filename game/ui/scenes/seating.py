"""What set-up has to say of a table: what bars it, how each role wins, and how often."""

from collections.abc import Sequence
from typing import NamedTuple

from game.content.win_rates import MORTAL, WinRates
from game.rules.catalogue import Catalogue
from game.rules.setup import seating_fault
from game.rules.words import sentence
from game.session.session import Place, seats_of
from game.ui.table.shares import percent

HOPELESS = 0.05
MORTAL_TEXT = "You win by the ending on the Crown of Command, or by outlasting every other Mortal."
HUNTED_TEXT = "You win by the ending on the Crown of Command. To outlast the others is not enough."


class Remark(NamedTuple):
    text: str
    grave: bool = False


def fault(catalogue: Catalogue, places: Sequence[Place]) -> str:
    found = seating_fault(catalogue, seats_of(places))
    return sentence(found) if found else ""


def roles_of(catalogue: Catalogue) -> list[str]:
    """The Mortal's, which has no id, comes first, and one that puts off the choice last."""
    gods = sorted(catalogue.divinities.values(), key=lambda god: (bool(god.becomes), god.destroys))
    return ["", *(god.id for god in gods)]


def role_name(catalogue: Catalogue, role: str) -> str:
    if not role:
        return "Mortal"
    divinity = catalogue.divinities[role]
    return "Decide later" if divinity.becomes else divinity.name


def role_text(catalogue: Catalogue, role: str) -> str:
    return catalogue.divinities[role].text if role else MORTAL_TEXT


def chance(
    catalogue: Catalogue, rates: WinRates, places: Sequence[Place], role: str
) -> float | None:
    """As measured at such a table. Nothing is known while any seat's role is open."""
    gods = [catalogue.divinities[place.role] for place in places if place.role]
    table = len(places) - len(gods), sum(god.destroys for god in gods)
    rate = rates.get((role or MORTAL, *table))
    return rate.won / rate.games if rate and not any(god.becomes for god in gods) else None


def remarks(catalogue: Catalogue, rates: WinRates, places: Sequence[Place]) -> list[Remark]:
    found = [Remark(reason, grave=True)] if (reason := fault(catalogue, places)) else []
    seated = {place.role for place in places}
    gods = [catalogue.divinities[role] for role in seated if role]
    hunted = any(god.destroys for god in gods)
    for role in (role for role in roles_of(catalogue) if role in seated):
        aim = HUNTED_TEXT if hunted and not role else role_text(catalogue, role)
        text = f"{role_name(catalogue, role)}: {aim}"
        share = chance(catalogue, rates, places, role)
        hopeless = share is not None and share < HOPELESS
        if share is not None:
            text += " All but hopeless here:" if hopeless else " At such a table"
            text += f" the computer wins {percent(share)} of games in this seat."
        found.append(Remark(text, hopeless))
    if gods:
        picks = any(god.patron or god.becomes for god in gods)
        start = "Each Divinity rolls a die for its starting Power"
        found.append(Remark(start + ", and each Guardian then picks its Servant" * picks + "."))
    return found
