"""What a simulation counts in the journals of its games."""

from collections import Counter
from collections.abc import Sequence
from typing import Self

from msgspec import Struct, field
from msgspec.structs import astuple

from game.rules import events
from game.rules.catalogue import Catalogue
from game.rules.definitions import CardDef
from game.rules.divine.events import Smote

_PRINTED = "printed:"


class Counts(Struct):
    """`characters` and `fights` are keyed by an id and a column of its row."""

    cards_met: Counter[str] = field(default_factory=Counter)
    spaces_entered: Counter[str] = field(default_factory=Counter)
    statuses_gained: Counter[str] = field(default_factory=Counter)
    characters: Counter[tuple[str, str]] = field(default_factory=Counter)
    fights: Counter[tuple[str, str]] = field(default_factory=Counter)

    @classmethod
    def of(
        cls, catalogue: Catalogue, journal: Sequence[events.Event], winners: Sequence[int]
    ) -> Self:
        counts = cls()
        dealt: dict[int, list[str]] = {}
        for event in journal:
            if face := _met(catalogue, event):
                counts.cards_met[face.id] += 1
            match event:
                case events.Moved():
                    counts.spaces_entered.update(event.path[-1:])
                case events.Entered():
                    counts.spaces_entered[event.space] += 1
                    dealt.setdefault(event.seat, []).append(event.character)
                case events.StatusBegan():
                    counts.statuses_gained[event.status] += 1
                case events.FightDecided():
                    printed = [f.removeprefix(_PRINTED) for f in event.foes if _PRINTED in f]
                    counts.fights.update((foe, event.outcome.value) for foe in printed)
        for seat, characters in dealt.items():
            counts.characters.update((character, "played") for character in characters)
            counts.characters[characters[0], "started"] += 1
            if seat in winners:
                counts.characters.update([(characters[-1], "won"), (characters[0], "started_won")])
        return counts

    def add(self, other: Self) -> None:
        for ours, theirs in zip(astuple(self), astuple(other), strict=True):
            ours.update(theirs)

    @property
    def by_character(self) -> dict[str, dict[str, int]]:
        return _rows(self.characters, ("played", "won", "started", "started_won"))

    def as_json(self) -> dict[str, object]:
        return {
            "cards_met": dict(sorted(self.cards_met.items())),
            "spaces_entered": dict(sorted(self.spaces_entered.items())),
            "statuses_gained": dict(sorted(self.statuses_gained.items())),
            "characters": self.by_character,
            "fights": _rows(self.fights, ("won", "lost", "stand_off")),
        }


def _rows(counts: Counter[tuple[str, str]], columns: tuple[str, ...]) -> dict[str, dict[str, int]]:
    return {row: {column: counts[row, column] for column in columns} for row, _ in sorted(counts)}


def _met(catalogue: Catalogue, event: events.Event) -> CardDef | None:
    """The card that is drawn, played, found, bought, granted, freed or cast, if any."""
    match event:
        case events.Drew() | events.SpellGained(giver=None) | Smote():
            return catalogue.copies.get(event.card)
        case events.SpellCast():
            return catalogue.copies.get(event.spell)
        case events.Took(giver=None) if face := catalogue.copies.get(event.card):
            # An Enemy, or a card that lies anywhere but at its home, was counted when drawn.
            return face if event.space in ("", face.home) and not face.is_enemy else None
    return None
