"""Opens the close-up of what is on the table: a card or space, a seat, or a pile."""

from game.rules.terms import HIDDEN, Source
from game.rules.view import View
from game.ui.divine.panels import on_show
from game.ui.endings.goal import in_place_of
from game.ui.scenes.closeup import CloseUpScene
from game.ui.stage import Stage
from game.ui.table.stats import figures


def look_at(stage: Stage, view: View, source: Source) -> None:
    if source != HIDDEN:
        shown, lying = in_place_of(view, source), view.cards_on(source)
        stage.push(CloseUpScene(stage, shown, lying, "Lying here"))


def look_at_seat(stage: Stage, view: View, seat: int) -> None:
    if mortal := view.mortal(seat):
        held = [f"status:{lasting.status}" for lasting in mortal.statuses]
        held += mortal.spells + mortal.objects + mortal.followers + mortal.stowed + mortal.trophies
        card, now = f"character:{mortal.character}", figures(view, mortal)
        stage.push(CloseUpScene(stage, card, held, "Holds", now))
    elif divinity := view.divinity(seat):
        role, heading = view.figurehead(seat), f"Power {divinity.power}, and in hand"
        stage.push(CloseUpScene(stage, role, on_show(divinity), heading))


def look_through(stage: Stage, cards: list[Source], heading: str) -> None:
    stage.push(CloseUpScene(stage, "", cards, heading))
