"""What the picked card can be aimed at, what a click there would do, and why not."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.rules.divine.terms import DivineQuestion
from game.rules.flow import Option, Verb
from game.rules.queries import shape
from game.rules.words import capital
from game.ui.canvas import Tip
from game.ui.divine.aim import Aim
from game.ui.table.hints import space_tip
from game.ui.table.portents import portent, portent_text
from game.ui.table.seats import hero_tip

_DEEDS = {Verb.PLAY: "Play on", Verb.CAST: "Cast on", Verb.CHOOSE: "Watch over"}
THROUGH = "Cast through"


class Target(NamedTuple):
    """A Mortal. With no `click`, the `option` says why they are barred."""

    seat: int
    deed: str
    option: Option
    click: Callable[[], None] | None
    final: bool = True
    """Whether the click answers the question, and does not lead to another step."""


def _victim(option: Option) -> int | None:
    if option.verb is Verb.CAST and option.card:
        return None
    return option.vessel if option.seat is None else option.seat


def targets(aim: Aim) -> list[Target]:
    found = []
    if vessels := aim.vessels():
        for seat, options in vessels.items():
            legal = [option for option in options if not option.barred]
            click = partial(aim.pick_vessel, seat) if legal else None
            found.append(Target(seat, THROUGH, options[0], click, len(legal) < 2))
        return found
    personal = [option for option in aim.options if not option.space]
    for mortal in aim.view.mortals(0):
        options = [option for option in personal if _victim(option) == mortal.seat]
        # With two things to do to one Mortal, only the buttons can tell them apart.
        if options and sum(not option.barred for option in options) < 2:
            option = options[0]
            deed = THROUGH if option.seat is None else _DEEDS[option.verb]
            click = None if option.barred else partial(aim.choose, option)
            found.append(Target(mortal.seat, deed, option, click))
    return found


def spaces(aim: Aim) -> list[Option]:
    """The legal options that a click on a space would take."""
    return [] if aim.vessels() else [o for o in aim.options if o.space and not o.barred]


def located(aim: Aim) -> list[Option]:
    """Each legal target with the space where it is, for the view to turn to."""
    return spaces(aim) + [
        replace(target.option, space=mortal.space)
        for target in targets(aim)
        if target.click and (mortal := aim.view.mortal(target.seat))
    ]


def likely(aim: Aim, target: Target) -> str:
    """The likely result, where that is the targeted Mortal's own."""
    own = target.final and target.option.seat in (None, target.seat)
    return aim.said(portent, target.option) if own and target.click else ""


def option_tip(aim: Aim, option: Option) -> Tip:
    text = "" if option.barred else aim.said(portent_text, option)
    if option.verb is Verb.PLACE and not option.barred:
        text = f"It waits there for the next Mortal to land, not for one who is there now.\n{text}"
    if option.power and not option.barred:
        text = f"It costs {option.power} Power. {text}"
    picture = option.source if option.source in aim.view.catalogue.things else ""
    warning = " ".join([option.barred, *option.warnings]).strip()
    return Tip(capital(option.label), text.strip(), picture, warning)


def target_tip(aim: Aim, target: Target) -> Tip:
    view, mortal = aim.view, aim.view.mortal(target.seat)
    assert mortal is not None
    if aim.asks(DivineQuestion.SERVANT):
        hero = hero_tip(view, mortal)
        return Tip(hero.title, hero.text, hero.source, target.option.barred)
    if target.final:
        return option_tip(aim, target.option)
    text = "They lend the Spell a body, and cannot refuse. You then pick its target."
    return Tip(f"{THROUGH} {view.who(mortal)}", text, shape(view, mortal))


def aimed_space_tip(aim: Aim, space: str) -> Tip:
    """Of any space at all, while a card is picked up."""
    options = [] if aim.vessels() else aim.options
    if option := next((option for option in options if option.space == space), None):
        return option_tip(aim, option)
    placings = [option for option in options if option.verb is Verb.PLACE]
    reason = "Pick a Mortal or a button, and not a space."
    if placings:
        deck = aim.view.name(f"deck:{aim.view.card(aim.card).deck}")
        elsewhere = f"{deck} cards are not drawn on this board, so none is placed here."
        reason = elsewhere if placings[0].space else placings[0].barred
    elif any(option.space for option in options):
        reason = "The Spell cannot be aimed there."
    tip = space_tip(aim.view, space)
    return Tip(tip.title, tip.text, tip.source, reason)
