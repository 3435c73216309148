"""A fight as it is shown. It is a snapshot, so it still adds up once the loser is stripped."""

from dataclasses import dataclass

from game.rules.events import Outcome
from game.rules.fights.scores import terms
from game.rules.odds import Odds, fight_odds, save_against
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
    shot: bool = False
    breath: bool = False
    scores: tuple[int, int] | None = None
    outcome: Outcome | None = None

    def side_of(self, viewer: int | None) -> int:
        """The corner from which the fight is told: the viewer's own, if they are in it."""
        return int(viewer is not None and viewer == self.corners[1].seat)

    def odds_for(self, side: int) -> Odds:
        return self.odds.reversed() if side else self.odds

    @property
    def rolling(self) -> bool:
        """Whether dice thrown now are the fight's own."""
        return not self.scores and any(corner.dice for corner in self.corners)

    @property
    def title(self) -> str:
        if self.prison:
            return "Arrest"
        if self.shot:
            return "A shot"
        return "Combat" if self.stat is Stat.STRENGTH else "Psychic Combat"

    @property
    def verdict(self) -> str:
        if self.outcome is None:
            return ""
        if self.shot:
            return "A hit" if self.outcome is Outcome.WON else "A miss"
        if self.breath:
            return "The breath strikes" if self.loser == 0 else "The breath is withstood"
        if self.loser is None:
            return "Stand-off"
        return f"Won by the {self.corners[1 - self.loser].name}"

    @property
    def loser(self) -> int | None:
        return {Outcome.LOST: 0, Outcome.WON: 1}.get(self.outcome) if self.outcome else None

    @property
    def upset(self) -> str:
        """Said when the scores alone would have ended it another way."""
        if not self.scores:
            return ""
        first, second = self.scores
        lower = None if first == second else int(second < first)
        return "A special rule decides it, not the scores." * (lower != self.loser)

    def show_dice(self, seat: int | None, dice: tuple[int, ...]) -> None:
        """The fight takes up a re-rolled or shifted die only once its owner has done with it."""
        for corner in self.corners:
            if corner.seat == seat and corner.dice and not self.scores:
                corner.dice = dice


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
    odds = fight_odds(view, fight, first, second)
    breath = any("breath" in view.card(foe.source).tags for foe in fight.second.foes)
    return Bout(fight.stat, corners, odds, prison, fight.first.shooting, breath)


def _corner(view: View, fight: Fight, side: Side, mortal: Mortal) -> Corner:
    parts, dice = terms(view, fight, side, mortal), tuple(side.dice)
    if side.seat is None:
        names = [view.name(foe.source) for foe in side.foes]
        name = listed(names) if len(names) < 3 else f"{len(names)} Enemies"
        return Corner(None, name, side.foes[0].source, parts, dice, 0)
    name = view.character(mortal).name
    save = save_against(view, fight, mortal, view.mortal(fight.against(side).seat))
    return Corner(side.seat, name, shape(view, mortal), parts, dice, save)
