"""A fight as it is shown. It is a snapshot, so it still adds up once the loser is stripped."""

from dataclasses import dataclass

from game.rules.fights.scores import terms
from game.rules.odds import Odds, fight_odds, save_chance
from game.rules.queries import Term, add_up, shape
from game.rules.state import Fight, Mortal, Side
from game.rules.terms import Source, Stat
from game.rules.view import View
from game.rules.words import listed


@dataclass
class Corner:
    seat: int | None
    name: str
    picture: Source
    terms: list[Term]
    dice: tuple[int, ...]
    save: float

    @property
    def base(self) -> int:
        return add_up(self.terms)

    @property
    def brief(self) -> str:
        """For where there is no room for the name."""
        return "Foe" if self.seat is None else self.name.split()[-1]


@dataclass
class Bout:
    stat: Stat
    corners: tuple[Corner, Corner]
    odds: Odds
    prison: str = ""
    """The name of where a loser is taken, if it is an arrest."""
    scores: tuple[int, int] | None = None

    def side_of(self, viewer: int | None) -> int:
        """The corner from which the fight is told: the viewer's own, if they are in it."""
        return int(viewer is not None and viewer == self.corners[1].seat)

    def odds_for(self, side: int) -> Odds:
        return self.odds.reversed() if side else self.odds

    @property
    def title(self) -> str:
        if self.prison:
            return "Arrest"
        return "Combat" if self.stat is Stat.STRENGTH else "Psychic Combat"

    @property
    def verdict(self) -> str:
        if self.scores is None:
            return ""
        if self.scores[0] == self.scores[1]:
            return "Stand-off"
        return f"Won by the {self.corners[self.scores[1] > self.scores[0]].name}"


def bout_in(view: View) -> Bout | None:
    fight = view.state.fight
    first = view.mortal(fight.first.seat) if fight else None
    second = view.mortal(fight.second.seat) if fight else None
    if not (fight and first and (second or fight.second.foes)):
        return None
    corners = (
        _corner(view, fight, fight.first, first),
        _corner(view, fight, fight.second, second or first),
    )
    arrest = any(view.card(foe.source).role == "watch" for foe in fight.second.foes)
    prison = view.name(view.catalogue.space_with_role("prison")) if arrest else ""
    return Bout(fight.stat, corners, fight_odds(view, fight, first, second), prison)


def _corner(view: View, fight: Fight, side: Side, mortal: Mortal) -> Corner:
    parts, dice = terms(view, fight, side, mortal), tuple(side.dice)
    if side.seat is None:
        names = [view.name(foe.source) for foe in side.foes]
        name = listed(names) if len(names) < 3 else f"{len(names)} Enemies"
        return Corner(None, name, side.foes[0].source, parts, dice, 0)
    name = view.character(mortal).name
    return Corner(
        side.seat, name, shape(view, mortal), parts, dice, save_chance(view, fight, mortal)
    )
