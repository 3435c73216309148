"""Conditions on where the subject stands."""

from typing import ClassVar

from game.rules.catalogue import Catalogue
from game.rules.definitions import Space
from game.rules.game import Context, Game
from game.rules.terms import PlaceId, RegionId
from game.rules.vocabulary import Condition
from game.rules.words import listed, spaced


class OnSpace(Condition, frozen=True):
    """The subject stands on one of these spaces, or kinds of space."""

    word: ClassVar[str] = "space"
    value: tuple[PlaceId, ...]

    def holds(self, game: Game, context: Context) -> bool:
        return self.could_hold_on(game.catalogue.spaces[context.subject.space])

    def could_hold_on(self, space: Space) -> bool:
        return space.kind.id in self.value or space.id in self.value

    def describe(self, catalogue: Catalogue) -> str:
        names = {s.name: 0 for s in catalogue.spaces.values() if {s.id, s.kind.id} & {*self.value}}
        return f"you are at the {listed(names, 'or')}"


class InRegion(Condition, frozen=True):
    """The subject stands in one of these Regions."""

    word: ClassVar[str] = "region"
    value: tuple[RegionId, ...]

    def holds(self, game: Game, context: Context) -> bool:
        return self.could_hold_on(game.catalogue.spaces[context.subject.space])

    def could_hold_on(self, space: Space) -> bool:
        return space.region.id in self.value or space.region.part_of in self.value

    def describe(self, catalogue: Catalogue) -> str:
        return f"you are in the {listed((catalogue.regions[r].name for r in self.value), 'or')}"


class SpaceTag(Condition, frozen=True):
    """The subject's space has one of these tags."""

    word: ClassVar[str] = "space_tag"
    value: tuple[str, ...]

    def holds(self, game: Game, context: Context) -> bool:
        return self.could_hold_on(game.catalogue.spaces[context.subject.space])

    def could_hold_on(self, space: Space) -> bool:
        for tag in space.kind.tags:
            if tag in self.value:
                return True
        return False

    def describe(self, catalogue: Catalogue) -> str:
        return f"you are on a {listed(map(spaced, self.value), 'or')}"
