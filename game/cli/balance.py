"""The figures by which a modder judges balance, named for people. Every output shows these."""

from collections.abc import Iterable
from typing import Self

from msgspec import Struct

from game.cli.deaths import described
from game.cli.estimates import quantile, wilson
from game.cli.totals import Totals
from game.cli.trial import Ending, Plan
from game.content.win_rates import MORTAL
from game.rules.catalogue import Catalogue

_LENGTHS = {
    "shortest": 0,
    "lower_quartile": 0.25,
    "median": 0.5,
    "upper_quartile": 0.75,
    "longest": 1,
}


class Rate(Struct, frozen=True):
    """Something came `count` times, of one or more that it could have."""

    id: str
    name: str
    count: int
    of: int
    kind: str = ""

    @property
    def rate(self) -> float:
        return self.count / self.of

    @property
    def interval(self) -> tuple[float, float]:
        return wilson(self.count, self.of)

    def as_json(self) -> dict[str, object]:
        low, high = self.interval
        return {
            "id": self.id,
            "name": self.name,
            **({"kind": self.kind} if self.kind else {}),
            "count": self.count,
            "of": self.of,
            "rate": round(self.rate, 4),
            "low": round(low, 4),
            "high": round(high, 4),
        }


class Balance(Struct, frozen=True):
    """Seats are in their own order, and the other rates have the highest first."""

    games: list[Rate]
    seats: list[Rate]
    roles: list[Rate]
    characters: list[Rate]
    first_characters: list[Rate]
    rounds: dict[str, float]
    deaths: list[Rate]

    @classmethod
    def of(cls, totals: Totals, catalogue: Catalogue) -> Self:
        games, deaths = totals.games, totals.counts.deaths
        causes = {cause: described(catalogue, cause) for cause in deaths}
        died = deaths.total()
        return cls(
            games=[Rate(e.value, e.capitalize(), totals.endings[e], games) for e in Ending],
            seats=_seats(totals, catalogue),
            roles=_ranked(
                Rate(role, _role_name(catalogue, role), totals.roles_won[role], played)
                for role, played in totals.roles_played.items()
            ),
            characters=_characters(totals, catalogue, "won", "played"),
            first_characters=_characters(totals, catalogue, "started_won", "started"),
            rounds={name: quantile(totals.rounds, share) for name, share in _LENGTHS.items()},
            deaths=_ranked(
                Rate(cause, name, deaths[cause], died, kind)
                for cause, (name, kind) in causes.items()
            ),
        )

    @property
    def win_rates(self) -> dict[str, list[Rate]]:
        return {
            "seats": self.seats,
            "roles": self.roles,
            "characters": self.characters,
            "first_characters": self.first_characters,
        }

    def as_json(self) -> dict[str, object]:
        return {
            "win_rates": {by: [r.as_json() for r in rates] for by, rates in self.win_rates.items()},
            "rounds": self.rounds,
            "deaths": [rate.as_json() for rate in self.deaths],
        }


def _seats(totals: Totals, catalogue: Catalogue) -> list[Rate]:
    places = Plan(totals.seats).places
    names = [place.player for place in places]
    if any(place.role for place in places):
        names = [f"{place.player} {_role_name(catalogue, place.role)}" for place in places]
    return [Rate(str(n + 1), name, totals.wins[n], totals.games) for n, name in enumerate(names)]


def _role_name(catalogue: Catalogue, role: str) -> str:
    return "Mortal" if role in ("", MORTAL) else catalogue.divinities[role].name


def _characters(totals: Totals, catalogue: Catalogue, won: str, played: str) -> list[Rate]:
    return _ranked(
        Rate(character, catalogue.characters[character].name, row[won], row[played])
        for character, row in totals.counts.by_character.items()
        if row[played]
    )


def _ranked(rates: Iterable[Rate]) -> list[Rate]:
    return sorted(rates, key=lambda rate: (-rate.rate, rate.id))
