"""Tunes the expert by races to the Crown: `python -m tools.race steering=1.7:3.5 hunting=0:4`.

Four experts play. Each figure named is low for two of them and high for the other two, at random,
so every game says a little about every figure. It prints how many rounds sooner the high value
gets there, and changes no file.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, partial
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from msgspec.structs import replace

from game.bots.expert import EXPERT
from game.bots.lures import journey
from game.bots.normal import judge
from game.bots.outlook import Outlook
from game.bots.style import Style
from game.content.loader import load_content
from game.rules.catalogue import Catalogue
from game.rules.chance import Chance
from game.rules.engine import Engine
from game.rules.events import Entered, TurnBegan
from game.rules.flow import Decision
from game.rules.game import Game
from game.rules.queries import total
from game.rules.setup import new_game
from game.rules.state import Mortal, Seat
from game.rules.terms import Stat

ROUNDS = 52
ENOUGH = 10
"""Strength or Craft. The rest are in rounds, for guessing how far an unfinished racer has to go."""
FOR_A_POINT, FOR_A_TALISMAN, LAST_STRETCH, LONGEST_WALK = 4.0, 5.0, 6.0, 8.0

Ranges = dict[str, tuple[float, float]]


class Racer(NamedTuple):
    character: str
    high: dict[str, bool]
    rounds: float


def rounds_to_go(game: Game, mortal: Mortal) -> float:
    outlook = Outlook(game, replace(mortal, toad_turns=0))
    best = max(total(game, outlook.me, Stat.STRENGTH), total(game, outlook.me, Stat.CRAFT) - 1)
    walk = 0.0 if outlook.inside else journey(outlook, mortal.space, outlook.atlas.gateway)
    found = LAST_STRETCH + min(walk, LONGEST_WALK) + FOR_A_POINT * max(0, ENOUGH - best)
    return found + FOR_A_TALISMAN * (not outlook.has_talisman)


def race(catalogue: Catalogue, styles: Sequence[Style], seed: int, rounds: int) -> list[Racer]:
    """Whoever is one step from the Crown is taken off the board, so that the rest race on."""
    engine = Engine(catalogue, new_game(catalogue, [Seat("") for _ in styles], seed))
    game, luck = engine.game, Chance.seeded(~seed)
    dealt: dict[int, str] = {}
    times: dict[int, float] = {}
    while (step := engine.step()) and game.state.round <= rounds:
        if isinstance(step, Decision):
            look = cache(partial(engine.view, step.seat))
            engine.answer(judge(step, look, luck, styles[step.seat]).key)
        elif isinstance(step, Entered):
            dealt.setdefault(step.seat, step.character)
        elif isinstance(step, TurnBegan):
            for mortal in game.mortals(0):
                if mortal.seat == step.seat:
                    times[mortal.seat] = step.round + rounds_to_go(game, mortal)
                elif Outlook(game, mortal).atlas.crown in game.space_of(mortal).onward:
                    times[mortal.seat] = step.round
                    seat = game.state.seats[mortal.seat]
                    seat.mortal, seat.out = None, True
    return [Racer(dealt[seat], {}, times[seat]) for seat in sorted(times)]


def races(catalogue: Catalogue, ranges: Ranges, seeds: range, rounds: int) -> Iterator[Racer]:
    for seed in seeds:
        coin = Chance(Chance.seeded(seed).next())
        highs = [{name: bool(coin.below(2)) for name in ranges} for _ in range(2)]
        highs += [{name: not high for name, high in each.items()} for each in highs]
        styles = [replace(EXPERT, **{n: ranges[n][each[n]] for n in ranges}) for each in highs]
        for racer, high in zip(race(catalogue, styles, seed, rounds), highs, strict=True):
            yield racer._replace(high=high)


def rounds_saved(racers: Sequence[Racer], name: str) -> tuple[float, float]:
    """By the high value, and its standard error. Each racer is set against their Character's."""
    times = defaultdict(list)
    for racer in racers:
        times[racer.character].append(racer.rounds)
    usual = {character: fmean(rounds) for character, rounds in times.items()}
    saved = [(usual[r.character] - r.rounds) * (2 if r.high[name] else -2) for r in racers]
    return fmean(saved), stdev(saved) / sqrt(len(saved))


def _range(text: str) -> tuple[str, tuple[float, float]]:
    name, _, figures = text.partition("=")
    if name not in Style.__struct_fields__:
        raise argparse.ArgumentTypeError(f'a Style has no "{name}"')
    try:
        low, high = map(float, figures.split(":"))
    except ValueError:
        raise argparse.ArgumentTypeError(f'"{figures}" is not two numbers, as in 0:4') from None
    return name, (low, high)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser("python -m tools.race", description=__doc__)
    parser.add_argument("ranges", nargs="+", type=_range, metavar="NAME=LOW:HIGH")
    parser.add_argument("--games", type=int, default=250)
    parser.add_argument("--seed", type=int, default=300_000, help="of the first game")
    parser.add_argument("--rounds", type=int, default=ROUNDS, help="after which a game is scored")
    asked = parser.parse_args(arguments)
    if asked.games < 1 or asked.rounds < 1:
        parser.error("--games and --rounds must be 1 or more")
    ranges, seeds = dict(asked.ranges), range(asked.seed, asked.seed + asked.games)
    racers = list(races(load_content().catalogue, ranges, seeds, asked.rounds))
    print(f"Mean {fmean(r.rounds for r in racers):.1f} rounds. Rounds saved, with 95% intervals:")
    for name, (low, high) in ranges.items():
        saved, error = rounds_saved(racers, name)
        print(f"{name:24}{f'{high:g} for {low:g}':16}{saved:+6.1f} ± {1.96 * error:.1f}")


if __name__ == "__main__":
    main()
