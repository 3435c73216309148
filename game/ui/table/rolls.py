"""The dice table that belongs beside the card or space in hand."""

from game.rules.catalogue import Catalogue
from game.rules.definitions import CardDef, SpaceKind
from game.rules.flow import Decision, Option, Question, Roll
from game.rules.gambles.effects import of_a_roll
from game.rules.game import Context
from game.rules.table_odds import TableOdds, table_ahead, table_of
from game.rules.terms import Source
from game.rules.view import View
from game.ui.canvas import TableRow
from game.ui.table.chances import table_for
from game.ui.table.wagers import account, miss_rows, table_account


def _is_next(decision: Decision, option: Option) -> bool:
    """Of the many cards in the Box, only the one in hand has its table shown."""
    return not option.free and decision.question is not Question.BOX


class Rolls:
    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self.last: tuple[Source, TableOdds] | None = None
        """The table last rolled on in this turn."""
        self.roll: Roll | None = None
        """The one that waits for a person's click."""

    def follow(self, view: View, roll: Roll) -> None:
        if odds := table_of(view, roll):
            self.last = roll.source, odds

    def account(self, view: View) -> str:
        """The chances of the Roll that is about to be made, and the sources of its totals."""
        if self.roll and (odds := table_of(view, self.roll)):
            return table_account(view, odds)
        gamble = of_a_roll(view, self.roll) if self.roll else None
        return account(view, gamble) if gamble else ""

    def misses(self, view: View, source: Source) -> tuple[TableRow, ...]:
        """The table of a test that `source` has just set, with its chances."""
        roll = self.roll
        gamble = of_a_roll(view, roll) if roll and roll.passes and roll.source == source else None
        return miss_rows(view, gamble) if gamble else ()

    def beside(
        self, view: View, source: Source, decision: Decision | None
    ) -> tuple[str, TableOdds] | None:
        """With its heading: the first that is on offer, or the last rolled, or the thing's own."""
        for option in decision.options if decision else ():
            if (
                decision
                and _is_next(decision, option)
                and (odds := table_for(view, decision, option))
            ):
                return option.label, odds
        if self.last and self.last[0] == source:
            return "", self.last[1]
        thing, mover = view.catalogue.things.get(source), view.mortal(view.state.turn.seat)
        if mover and isinstance(thing, CardDef | SpaceKind):
            effects = thing.on_meet if isinstance(thing, CardDef) else thing.on_visit
            if odds := table_ahead(view, Context.of(mover, source), effects):
                return "", odds
        return None
