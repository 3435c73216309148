"""The dice table that belongs beside the card or space in hand."""

from functools import cached_property

from game.rules.catalogue import Catalogue
from game.rules.definitions import CardDef, SpaceKind
from game.rules.effects.dice import RollOn
from game.rules.flow import Decision, Option, Question, Roll
from game.rules.game import Context
from game.rules.table_odds import TableOdds, table_ahead, table_odds
from game.rules.terms import Source
from game.rules.view import View
from game.rules.vocabulary import parts
from game.ui.table.chances import table_for


def _is_next(decision: Decision, option: Option) -> bool:
    """Of the many cards in the Box, only the one in hand has its table shown."""
    return not option.free and decision.question is not Question.BOX


class Rolls:
    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self.last: tuple[Source, TableOdds] | None = None
        """The table last rolled on in this turn."""

    @cached_property
    def _by_table(self) -> dict[int, RollOn]:
        """A Roll has its table, but does not say whether its dice are added or picked from."""
        things = (*self.catalogue.routines.values(), *self.catalogue.things.values())
        distinct = tuple({id(thing): thing for thing in things}.values())
        return {id(part.table): part for part in parts(distinct) if isinstance(part, RollOn)}

    def follow(self, roll: Roll) -> None:
        if roll.table and (effect := self._by_table.get(id(roll.table))):
            self.last = roll.source, table_odds(effect, roll.bonus)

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
