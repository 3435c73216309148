"""What a simulation counts in the journals of its games."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, Self, TypeVar

from msgspec import Struct, field
from msgspec.structs import astuple

from game.cli.deaths import cause_of
from game.rules import events
from game.rules.catalogue import Catalogue
from game.rules.divine.events import Smote

E = TypeVar("E", bound=events.Event)

_PRINTED = "printed:"


class Filed:
    """A journal's Events by their class, so that it is walked only once."""

    def __init__(self, journal: Sequence[events.Event]) -> None:
        files: defaultdict[type, list[Any]] = defaultdict(list)
        for event in journal:
            files[type(event)].append(event)
        self._files = files

    def __getitem__(self, kind: type[E]) -> list[E]:
        return self._files[kind]


class Counts(Struct):
    """`characters` and `fights` are keyed by an id and a column of its row."""

    cards_met: Counter[str] = field(default_factory=Counter)
    spaces_entered: Counter[str] = field(default_factory=Counter)
    statuses_gained: Counter[str] = field(default_factory=Counter)
    characters: Counter[tuple[str, str]] = field(default_factory=Counter)
    fights: Counter[tuple[str, str]] = field(default_factory=Counter)
    deaths: Counter[str] = field(default_factory=Counter)
    halted: Counter[str] = field(default_factory=Counter)

    @classmethod
    def of(
        cls, catalogue: Catalogue, journal: Sequence[events.Event], winners: Sequence[int]
    ) -> Self:
        filed = Filed(journal)
        counts = cls(
            cards_met=Counter(_met(catalogue, filed)),
            spaces_entered=Counter(move.path[-1] for move in filed[events.Moved] if move.path),
            statuses_gained=Counter(began.status for began in filed[events.StatusBegan]),
            fights=Counter(
                (foe.removeprefix(_PRINTED), fight.outcome.value)
                for fight in filed[events.FightDecided]
                for foe in fight.foes
                if _PRINTED in foe
            ),
            halted=Counter(halt.source for halt in filed[events.Halted]),
        )
        dealt: dict[int, list[str]] = {}
        for entry in filed[events.Entered]:
            counts.spaces_entered[entry.space] += 1
            dealt.setdefault(entry.seat, []).append(entry.character)
        for seat, characters in dealt.items():
            counts.characters.update((character, "played") for character in characters)
            counts.characters[characters[0], "started"] += 1
            if seat in winners:
                counts.characters.update([(characters[-1], "won"), (characters[0], "started_won")])
        # A seat's Characters die in the order that they entered.
        lives = {seat: iter(characters) for seat, characters in dealt.items()}
        for death in filed[events.Died]:
            victim = next(lives[death.seat], "") if death.seat in lives else ""
            counts.deaths[cause_of(catalogue, death, victim)] += 1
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


def _met(catalogue: Catalogue, filed: Filed) -> Iterator[str]:
    """The id of each card that is drawn, played, found, bought, granted, freed or cast."""
    copies = catalogue.copies
    cards = [event.card for event in filed[events.Drew]]
    cards += [event.card for event in filed[Smote]]
    cards += [event.card for event in filed[events.SpellGained] if event.giver is None]
    cards += [event.spell for event in filed[events.SpellCast]]
    for took in filed[events.Took]:
        face = copies.get(took.card)
        # An Enemy, or a card that lies anywhere but at its home, was counted when drawn.
        if face and took.giver is None and took.space in ("", face.home) and not face.is_enemy:
            cards.append(took.card)
    return (copies[card].id for card in cards if card in copies)
