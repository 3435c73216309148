"""One-time tips, and when each is due. They name no card, so they hold for mods too."""

from collections.abc import Sequence

from msgspec import Struct

from game.content.tomlfile import read_as
from game.paths import data_root
from game.rules.events import Event
from game.rules.flow import Decision, Verb
from game.rules.view import View


class OneTimeTip(Struct, frozen=True, forbid_unknown_fields=True):
    """It is due when all that it gives is so, of the person for whom the game has stopped."""

    id: str  # as the settings remember it
    title: str
    text: str
    event: str = ""  # has befallen them since their last stop, as the journal names it
    where: dict[str, str | bool] = {}  # fields of that Event
    question: str = ""  # is being put to them
    verb: Verb | None = None  # is that of a legal option
    region: str = ""  # they stand in it
    towards: str = ""  # an option leads into this Region from another
    status: str = ""  # the role or a tag of one that is on them
    holds: str = ""  # the type or a tag of a card of theirs

    def due(self, view: View, seat: int, news: Sequence[Event], asked: Decision | None) -> bool:
        mortal, options = view.mortal(seat), asked.options if asked else ()
        spaces = view.catalogue.spaces
        here = view.space_of(mortal).region.id if mortal else ""
        ahead = [
            spaces[o.space].region.id for o in options if mortal and o.verb is Verb.GO and o.space
        ]
        statuses = [view.catalogue.statuses[s.status] for s in mortal.statuses] if mortal else []
        cards = map(view.card, mortal.objects + mortal.followers) if mortal else ()
        facts: list[tuple[object, Sequence[object]]] = [
            (self.event, [_name(event) for event in news if self._tells(event, seat)]),
            (self.question, [asked.question] if asked else []),
            (self.verb, [option.verb for option in options]),
            (self.region, [here]),
            (self.towards, [region for region in ahead if region != here]),
            (self.status, [word for status in statuses for word in (status.role, *status.tags)]),
            (self.holds, [word for card in cards for word in (card.type, *card.tags)]),
        ]
        return all(wanted in found for wanted, found in facts if wanted)

    def _tells(self, event: Event, seat: int) -> bool:
        theirs = seat in (getattr(event, part, None) for part in ("seat", "defender", "victim"))
        return theirs and all(getattr(event, name, None) == it for name, it in self.where.items())


class _File(Struct, frozen=True, forbid_unknown_fields=True):
    tip: tuple[OneTimeTip, ...]


def _name(event: Event) -> object:
    return event.__struct_config__.tag


def read_tips() -> tuple[OneTimeTip, ...]:
    """Of several that are due together, the earliest is shown."""
    return read_as(_File, data_root() / "assets" / "ui" / "tips.toml").tip
