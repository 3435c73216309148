"""What an old hand knows of a board: its best Region, and the cards that get one there and on."""

from collections.abc import Iterator

from game.rules.catalogue import Catalogue
from game.rules.definitions import CardDef
from game.rules.effects.holdings import Holding, Take
from game.rules.effects.lasting import BeginStatus
from game.rules.effects.teleporting import Teleport
from game.rules.game import Context, Game
from game.rules.queries import holds
from game.rules.state import Mortal
from game.rules.terms import Alignment, Moment, Query, Until
from game.rules.vocabulary import Action

Crossings = dict[str, list[str]]
"""The spaces from which one may set out, and where one may land from each."""


class Shortcuts:
    """The `heartland` is the Region from which the last stretch begins."""

    def __init__(self, table: Game, gateway: str) -> None:
        catalogue, spaces = table.catalogue, table.catalogue.spaces
        regions = [spaces[door].region.id for door in spaces[gateway].roads] if gateway else []
        self.heartland = frozenset(s.id for s in spaces.values() if s.region.id in regions)
        inland = self.heartland | {gateway}
        self.thresholds = [
            s.id
            for s in spaces.values()
            if s.id in self.heartland and not inland.issuperset(s.roads)
        ]
        """Where roads come into it."""
        cards = catalogue.cards.values()
        self.ferries = {c.id: found for c in cards if (found := self._crossings(table, c))}
        """The cards that will carry their holder into the heartland."""
        self.tonics = {c.id: tonic for c in cards for tonic in _tonics(catalogue, c)}
        """The cards that raise Strength or Craft for a turn: the status, and its price."""
        self.spoilers = [c.id for c in cards if any(map(takes_objects, c.cast))]
        """The Spells that could take a rival's Talisman."""

    def _crossings(self, table: Game, card: CardDef) -> Crossings:
        catalogue, found = table.catalogue, {}
        for action in _actions(card, Moment.BEFORE_MOVE_ROLL):
            for voyage in (effect for effect in action.effects if isinstance(effect, Teleport)):
                for port in catalogue.spaces.values():
                    if port.roads and port.id not in self.heartland and not port.region.sheltered:
                        anyone = Mortal(0, catalogue.playable[0], port.id, Alignment.NEUTRAL, 1, 0)
                        ends = [
                            s for s in voyage.destinations(table, anyone) if s in self.heartland
                        ]
                        if ends and holds(table, action.when, Context.of(anyone, card.id)):
                            found[port.id] = ends
        return found


def takes_objects(action: Action) -> bool:
    return any(isinstance(e, Take) and Holding.OBJECTS in e.of for e in action.effects)


def _actions(card: CardDef, moment: Moment) -> list[Action]:
    return [trait for trait in card.traits if isinstance(trait, Action) and moment in trait.at]


def _tonics(catalogue: Catalogue, card: CardDef) -> Iterator[tuple[str, int]]:
    for action in _actions(card, Moment.BEFORE_ENCOUNTER):
        for effect in action.effects:
            if isinstance(effect, BeginStatus) and effect.until is Until.TURN_END:
                keys = {key for t in catalogue.statuses[effect.name].traits for key in t.keys}
                if keys & {Query.STRENGTH, Query.CRAFT}:
                    yield effect.name, action.price
