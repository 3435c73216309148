"""What can be learnt before play of a board where the die picks the way. It may have no spaces."""

from game.bots.city.town import Within
from game.rules.catalogue import Catalogue
from game.rules.effects.teleporting import Teleport
from game.rules.lair.dens import Dragon
from game.rules.lair.entrances import GoIn, GoOut
from game.rules.lair.terms import LairQuery
from game.rules.vocabulary import Modifier


class Caves:
    def __init__(self, catalogue: Catalogue, within: Within) -> None:
        inside = [space for space in catalogue.spaces.values() if space.faces]
        cards = catalogue.cards.values()
        texts = [(space.id, part) for space in inside for part in within(space.kind.on_visit)]
        actions = [(space.id, part) for space in inside for part in within(space.kind.traits)]
        self.faces = {space.id: space.faces for space in inside}
        self.dens = {space: part for space, part in texts if isinstance(part, Dragon)}
        self.rides = {
            space: part.to
            for space, part in texts
            if isinstance(part, Teleport) and part.to in self.faces
        }
        self.exits = {space for space, part in actions if isinstance(part, GoOut | Teleport)}
        self.door = next((part for _, part in actions if isinstance(part, GoOut)), None)
        self.entrance = next((space for space, part in actions if part is self.door), "")
        self.tunnel = next((space.id for space in inside if space.kind.draw), "")
        self.ways_in = {c.id: p for c in cards for p in within(c.site) if isinstance(p, GoIn)}
        self.aids = {
            card.id: trait.by
            for card in cards
            for trait in card.traits
            if isinstance(trait, Modifier) and trait.modify == LairQuery.FACE_SHIFT
            if isinstance(trait.by, int)
        }
