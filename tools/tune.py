"""Tunes the expert's Style by self-play: `python -m tools.tune --pairs 500 --seed 1000`.

Every figure is nudged up or down at random, all at once, and the same deal is played again with
every nudge reversed. So each pair of games says a little about each figure. It prints what a
nudge up was worth, and changes no file.
"""

import argparse
from collections.abc import Iterator, Sequence
from functools import partial
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from msgspec.structs import asdict, replace

from game.bots.expert import EXPERT
from game.bots.normal import judge
from game.bots.outlook import Outlook
from game.bots.style import Style
from game.content.loader import load_content
from game.rules.catalogue import Catalogue
from game.rules.chance import Chance
from game.rules.engine import Engine
from game.rules.events import CrownReached, TurnBegan
from game.rules.flow import Decision
from game.rules.game import Game
from game.rules.queries import total
from game.rules.setup import new_game
from game.rules.state import Mortal, Seat
from game.rules.terms import Stat
from game.rules.trophies import trophy_points, trophy_price

ROUNDS = 25
ENOUGH = 10
"""Strength or Craft beyond this adds little."""
USUAL_NUDGE = 0.45
"""As a share of the figure, but for these."""
NUDGES = {
    "craft_lead": 1.0,
    "fit_strength": 1.0,
    "patience": 0.06,
    "prey": 0.8,
    "refilled_spell_reserve": 0.4,
    "spare_spell_reserve": 0.2,
    "rich_ground": 0.8,
    "safe_enough": 0.15,
    "street_card": 0.15,
    "town_pull": 0.6,
    "heartland": 2.5,
    "wariness": 0.9,
    "wounds_borne": 0.5,
}

Signs = dict[str, int]


class Result(NamedTuple):
    """What came of one seat's nudges, against the same nudges reversed."""

    signs: Signs
    up: float
    down: float


def nudge(centre: Style, name: str) -> float:
    return NUDGES.get(name, USUAL_NUDGE * abs(getattr(centre, name)))


def nudged(centre: Style, signs: Signs, way: int) -> Style:
    steps = {name: way * sign * nudge(centre, name) for name, sign in signs.items()}
    return replace(centre, **{name: getattr(centre, name) + by for name, by in steps.items()})


def standing(game: Game, mortal: Mortal) -> float:
    """How far along a Character is, in points of Strength.

    The rates are rough: a Character's best figure opens the way, and the rest only helps.
    """
    outlook = Outlook(game, mortal)
    prowess, atlas = outlook.prowess, outlook.atlas
    strength, craft = (total(prowess.game, prowess.me, s) for s in (Stat.STRENGTH, Stat.CRAFT))
    combat = prowess.footing(atlas.enemies[game.space_of(prowess.me).region.deck][0][0]).lead
    might = strength + trophy_points(game, mortal.trophies) / trophy_price(game.catalogue)
    lesser, leading = sorted((might, craft - 1))
    found = min(leading, ENOUGH) + 0.35 * min(lesser, ENOUGH) + 0.3 * min(combat - strength, 4)
    found += 0.3 * min(mortal.lives, 5) + 0.08 * min(mortal.gold, 5)
    found += 0.2 * min(len(mortal.followers), 3) + 0.1 * len(mortal.spells)
    found += 0.5 * (mortal.space in atlas.shortcuts.heartland) - 1.2 * prowess.slowed
    return found + prowess.has_talisman * (1.0 + 2.0 * outlook.inside + 5.0 * outlook.crowned)


def sprint(catalogue: Catalogue, styles: Sequence[Style], seed: int) -> list[float]:
    """What each seat gains in standing. Who wins a whole game would say far less for the time."""
    engine = Engine(catalogue, new_game(catalogue, [Seat("") for _ in styles], seed))
    game, luck = engine.game, Chance.seeded(~seed)
    first: dict[int, float] = {}
    last: dict[int, float] = {}
    while (step := engine.step()) and game.state.round <= ROUNDS:
        if isinstance(step, Decision):
            look = partial(engine.view, step.seat)
            engine.answer(judge(step, look, luck, styles[step.seat]).key)
        elif isinstance(step, TurnBegan | CrownReached) and (mortal := game.mortal(step.seat)):
            last[step.seat] = standing(game, replace(mortal, toad_turns=0))
            first.setdefault(step.seat, last[step.seat])
    return [last.get(seat, 0.0) - first.get(seat, 0.0) for seat in range(len(styles))]


def trials(
    catalogue: Catalogue, centre: Style, names: Sequence[str], seats: int, seeds: range
) -> Iterator[Result]:
    for seed in seeds:
        coin = Chance(Chance.seeded(seed).next())
        signs = [{name: 2 * coin.below(2) - 1 for name in names} for _ in range(seats)]
        up, down = (
            sprint(catalogue, [nudged(centre, each, way) for each in signs], seed)
            for way in (1, -1)
        )
        yield from map(Result, signs, up, down)


def effect(results: Sequence[Result], name: str) -> tuple[float, float]:
    """What a nudge up adds to the score, and its standard error."""
    gains = [result.signs[name] * (result.up - result.down) / 2 for result in results]
    return fmean(gains), stdev(gains) / sqrt(len(gains))


def report(centre: Style, results: Sequence[Result]) -> Iterator[str]:
    mean = fmean(result.up + result.down for result in results) / 2
    yield f"Mean score {mean:.4f}. A nudge up adds, with its 95% interval:"
    effects = {name: effect(results, name) for name in results[0].signs}
    for name, (gain, error) in sorted(effects.items(), key=lambda item: -item[1][0]):
        figure = f"{getattr(centre, name):6.2f} + {nudge(centre, name):.2f}"
        yield f"{name:24}{figure} {gain / (mean or 1):+7.1%} ± {1.96 * error / (mean or 1):.1%}"


def _setting(text: str) -> tuple[str, float]:
    name, _, figure = text.partition("=")
    if name not in Style.__struct_fields__:
        raise argparse.ArgumentTypeError(f'a Style has no "{name}"')
    try:
        return name, float(figure)
    except ValueError:
        raise argparse.ArgumentTypeError(f'"{figure}" is not a number') from None


def main(arguments: Sequence[str] | None = None) -> None:
    names = [name for name, figure in asdict(EXPERT).items() if not isinstance(figure, bool)]
    parser = argparse.ArgumentParser("python -m tools.tune", description=__doc__)
    parser.add_argument("--pairs", type=int, default=100, help="of games")
    parser.add_argument("--seed", type=int, default=100_000, help="of the first pair")
    parser.add_argument("--seats", type=int, default=4, choices=range(1, 7))
    parser.add_argument("--only", nargs="+", default=names, choices=names, metavar="NAME")
    parser.add_argument("--set", nargs="+", default=[], type=_setting, metavar="NAME=FIGURE")
    asked = parser.parse_args(arguments)
    if asked.pairs < 2:
        parser.error("--pairs must be 2 or more")
    centre, seeds = replace(EXPERT, **dict(asked.set)), range(asked.seed, asked.seed + asked.pairs)
    catalogue = load_content(None, (), ()).catalogue
    results = list(trials(catalogue, centre, asked.only, asked.seats, seeds))
    print(*report(centre, results), sep="\n")


if __name__ == "__main__":
    main()
