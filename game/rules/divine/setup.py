"""A Divinity's start: its Power, its role and its Servant (D-03 to D-05, D-21 to D-23)."""

from game.rules.asking import ask, roll
from game.rules.death import resign
from game.rules.divine.events import Bonded, Declared
from game.rules.divine.power import gain
from game.rules.divine.terms import DivineQuestion
from game.rules.flow import Decision, Flow, Option, Roll, Verb
from game.rules.game import Game
from game.rules.scopes import attempt
from game.rules.state import Divinity, Mortal
from game.rules.terms import Tag


def set_up(game: Game, divinities: list[Divinity]) -> Flow[None]:
    for step in (_roll_power, _declare, _pick_servant):
        for divinity in divinities:
            if not game.state.seats[divinity.seat].out:
                yield from attempt(game, (divinity.seat,), step(game, divinity))


def _roll_power(game: Game, divinity: Divinity) -> Flow[None]:
    (die,) = yield from roll(Roll(divinity.seat, 1, "for Power"))
    yield from gain(divinity, die)


def _declare(game: Game, divinity: Divinity) -> Flow[None]:
    nobody = "" if any(_eligible(game, m) for m in game.mortals()) else "Nobody can have a Patron."
    options = [
        Option(
            f"become:{role.id}",
            Verb.CHOOSE,
            f"Be a {role.name}",
            source=f"divinity:{role.id}",
            barred=nobody * role.patron,
        )
        for role in (game.catalogue.divinities[name] for name in game.role_of(divinity).becomes)
    ]
    question = Decision(divinity.seat, DivineQuestion.ROLE, "Guardian or Destroyer?")
    if source := (yield from ask(game, question, options)).source:
        divinity.role = source.removeprefix("divinity:")
    yield Declared(divinity.seat, divinity.role)


def _eligible(game: Game, mortal: Mortal) -> bool:
    return Tag.NO_PATRON not in game.character(mortal).tags


def _pick_servant(game: Game, divinity: Divinity) -> Flow[None]:
    if not game.role_of(divinity).patron:
        return
    options = [
        Option(
            f"serve:{mortal.character}",
            Verb.CHOOSE,
            game.character(mortal).name,
            seat=mortal.seat,
            barred=_refusal(game, mortal),
        )
        for mortal in game.mortals()
    ]
    question = Decision(divinity.seat, DivineQuestion.SERVANT, "Pick your Servant.")
    divinity.servant = (yield from ask(game, question, options)).seat
    if divinity.servant is None:
        # The last Mortal who could have served resigned during the set-up.
        yield from resign(game, divinity.seat)
    else:
        yield Bonded(divinity.seat, divinity.servant)


def _refusal(game: Game, mortal: Mortal) -> str:
    if not _eligible(game, mortal):
        return f"The {game.character(mortal).name} can have no Patron."
    unclaimed = any(_eligible(game, m) and not game.patrons(m.seat) for m in game.mortals())
    if unclaimed and game.patrons(mortal.seat):
        return "They have a Patron, and another Mortal has none."
    return ""
