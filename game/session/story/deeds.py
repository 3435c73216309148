"""Turning points that are single Events: the way to the Crown, great wins, and falls."""

from collections.abc import Iterator

from game.rules import events as e
from game.rules.endings.events import EndingShown, FoeWounded
from game.rules.lair.dens import DenWon
from game.rules.terms import Tag
from game.session.story.hindsight import Candidate, Hindsight, fate


class Deeds(Hindsight):
    def deeds(self) -> Iterator[Candidate]:
        catalogue = self.game.catalogue
        crowned: list[int] = []
        for at, event in enumerate(self.journal):
            match event:
                case e.CrownReached():
                    yield self._arrival(at, event.seat, crowned)
                    crowned.append(event.seat)
                case e.Resulted() if event.source.startswith("ending:") and self._ends(at):
                    deed = f"wins the Crown from {self.the(event.source)}"
                    yield Candidate("end", 20 * self.won_by(event.seat, at), at, event.seat, deed)
                case FoeWounded(left=0):
                    yield Candidate("end", 20, at, event.seat, f"slays {self.the(event.foe)}")
                case DenWon(first=True):
                    weight = 4 + 2 * self.won_by(event.seat, at)
                    deed = f"wins the hoard of {self.the(event.dragon)}"
                    yield Candidate("den", weight, at, event.seat, deed)
                case e.Toaded():
                    yield self._toad(at, event.seat)
                case e.Died(resigned=True) | e.Withdrew(bereft=False):
                    yield Candidate("resignation", 12, at, event.seat, fate(catalogue, event))
                case e.Died():
                    yield self._death(at, event)

    def road(self) -> Iterator[Candidate]:
        """The steps by which the winner first came to the Crown."""
        catalogue, key = self.game.catalogue, ""
        steps: dict[str, Candidate] = {}
        for at, event in enumerate(self.journal):
            match event:
                case e.Placed() | e.Discarded() | e.Took() if event.card == key:
                    key = ""
                    del steps["key"]
                case e.Took() if not key and self.won_by(event.seat, at):
                    if (face := catalogue.faces.get(event.card)) and Tag.TALISMAN in face.tags:
                        deed = f"gains {self.the(event.card)} that will open the way to the Crown"
                        key, steps["key"] = event.card, Candidate("key", 6, at, event.seat, deed)
                case e.Moved() if self.won_by(event.seat, at):
                    start, end = (catalogue.spaces.get(s) for s in (event.start, event.path[-1]))
                    if start and end and end.region.sheltered and not start.region.sheltered:
                        deed = f"breaks through to the {end.region.name}"
                        steps["region"] = Candidate("region", 5, at, event.seat, deed)
                case e.CrownReached() if self.won_by(event.seat, at):
                    yield from steps.values()
                    return

    def _ends(self, at: int) -> bool:
        """Whether the game ended with nothing more to tell."""
        later = (self.journal[n] for n in range(at + 1, len(self.journal)))
        telling = e.TurnBegan | e.Died | e.Resulted | FoeWounded
        over = self.game.state.winners is not None
        return over and not any(isinstance(event, telling) for event in later)

    def _arrival(self, at: int, seat: int, crowned: list[int]) -> Candidate:
        first = not crowned
        deed = "is the first to reach the Crown" if first else "reaches the Crown"
        if seat in crowned:
            return Candidate("return", 3 + 2 * self.won_by(seat, at), at, seat, f"{deed} again")
        if isinstance(shown := next(iter(self.journal[at + 1 : at + 2]), None), EndingShown):
            deed += f", and finds {self.the(f'ending:{shown.ending}')} waiting"
        return Candidate("crown", 4 + 8 * first + 12 * self.won_by(seat, at), at, seat, deed)

    def _death(self, at: int, event: e.Died) -> Candidate:
        both, gained, led = self.standing(event.seat, at)
        deed = fate(self.game.catalogue, event)
        last = event.final and self._ends(at)
        if last:
            deed += ", which ends the game"
        elif event.final:
            deed += " while in the lead" * led + ", and is out for good"
        elif led:
            deed += f" while in the lead, with {both} in Strength and Craft"
        weight = 2 + min(6, gained / 2) + 2 * led + 3 * event.final + 10 * last
        return Candidate("death", weight, at, event.seat, deed)

    def _toad(self, at: int, seat: int) -> Candidate:
        _, gained, led = self.standing(seat, at)
        deed = "is turned into a Toad" + " while in the lead" * led
        return Candidate("toad", 1 + min(3, gained / 3) + 2 * led, at, seat, deed)
