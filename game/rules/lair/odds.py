"""What a visit to a den is likely to bring, for the screen and computer players alike."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from game.rules.effects.dice import RollOn
from game.rules.fights.verdict import standing
from game.rules.game import Context, Game
from game.rules.lair.dens import CHILL, Chill, Dragon, breath_fight, dragon_fight
from game.rules.lives import protection
from game.rules.odds import save_chance, standing_odds
from game.rules.queries import granted
from game.rules.state import Fight, Mortal
from game.rules.table_odds import ahead, table_odds
from game.rules.terms import Query, Source
from game.rules.vocabulary import Effects

T = TypeVar("T")

FACES = 6


class VisitOdds(NamedTuple):
    win: float
    lives_lost: float
    death: float


Harm = dict[tuple[int, int], float]
"""The chance of each pair of Lives lost and chill."""

UNHARMED: Harm = {(0, 0): 1.0}


class Bout(NamedTuple):
    """The chances of winning a fight and of losing a Life in it, at each Might from the least."""

    win: list[float]
    wound: list[float]


def visit_odds(game: Game, mortal: Mortal, dragon: Dragon) -> VisitOdds:
    """For `mortal` standing on that den; see `forecast.standing_on`.

    It is for the belongings that they come with, and before any Spell, theft or re-roll.
    """
    if granted(game, mortal, Query.PEACE, dragon.source):
        return VisitOdds(1, 0, 0)
    least = game.card(dragon.source).strength + 1
    combats: dict[int, Bout] = {}
    win = lives_lost = death = 0.0
    for step, harm in enumerate(_breathed_on(game, mortal, dragon, least)):
        for (lost, chill), chance in harm.items():
            lives_lost += chance * min(lost, mortal.lives)
            if lost >= mortal.lives:
                death += chance
                continue
            if chill not in combats:
                chilled = replace(mortal, marks=mortal.marks | {CHILL: chill})
                combats[chill] = bout_at_each_might(
                    game, mortal, dragon_fight(chilled, dragon.source, least)
                )
            win += chance * combats[chill].win[step]
            wounded = chance * combats[chill].wound[step]
            lives_lost += wounded
            death += wounded * (lost + 1 == mortal.lives)
    return VisitOdds(win / FACES, lives_lost / FACES, death / FACES)


def bout_at_each_might(game: Game, mortal: Mortal, fight: Fight) -> Bout:
    ours = standing(game, fight, fight.first, mortal)
    theirs = standing(game, fight, fight.second, mortal)
    lead, level = ours.score - theirs.score, replace(theirs, score=0)
    odds = [standing_odds(replace(ours, score=lead - step), level) for step in range(FACES)]
    warded = protection(game, mortal, fight.second.foes[0].source)
    unsaved = 0 if warded else 1 - save_chance(game, fight, mortal)
    return Bout([each.win for each in odds], [each.lose * unsaved for each in odds])


def _breathed_on(game: Game, mortal: Mortal, dragon: Dragon, least: int) -> Iterator[Harm]:
    """The harm of all the breaths together, at each Might."""
    kinds = [
        (
            share,
            bout_at_each_might(game, mortal, breath_fight(mortal, breath, least)),
            _hit(game, mortal, breath),
        )
        for kind, share in by_die(dragon.breaths).items()
        if not granted(game, mortal, Query.IMMUNE, breath := f"printed:{kind}")
    ]
    counts = by_die(dragon.breath_counts) or {0: 1.0}
    for step in range(FACES):
        one = _mixed([(share * bout.wound[step], hit) for share, bout, hit in kinds])
        after = [UNHARMED]
        for _ in range(max(counts)):
            after.append(_both(after[-1], one))
        yield _mixed([(share, after[count]) for count, share in counts.items()])


def by_die(choices: tuple[T, ...]) -> dict[T, float]:
    picks = Counter(choices[face * len(choices) // FACES] for face in range(FACES) if choices)
    return {choice: faces / FACES for choice, faces in picks.items()}


def _hit(game: Game, mortal: Mortal, breath: Source) -> Harm:
    return _both({(1, 0): 1.0}, _harm(game, Context.of(mortal, breath), game.card(breath).on_loss))


def _harm(game: Game, context: Context, effects: Effects) -> Harm:
    harm = UNHARMED
    for effect in ahead(game, context, effects):
        if isinstance(effect, Chill):
            harm = _both(harm, {(0, 1): 1.0})
        elif isinstance(effect, RollOn):
            chances = table_odds(replace(effect, pick_of=1), effect.bonus(game, context)).rows
            rows = [_harm(game, context, row.effects) for row in effect.table]
            harm = _both(harm, _mixed(list(zip(chances, rows, strict=True))))
        else:
            harm = _both(harm, {(effect.lives_at_risk(game, context), 0): 1.0})
    return harm


def _mixed(cases: list[tuple[float, Harm]]) -> Harm:
    """One of `cases` by its chance, and otherwise no harm."""
    mixed: Harm = defaultdict(float)
    for share, harm in [*cases, (1 - sum(share for share, _ in cases), UNHARMED)]:
        for result, chance in harm.items():
            mixed[result] += share * chance
    return mixed


def _both(first: Harm, second: Harm) -> Harm:
    both: Harm = defaultdict(float)
    for (one, one_chance), (other, other_chance) in product(first.items(), second.items()):
        both[one[0] + other[0], one[1] + other[1]] += one_chance * other_chance
    return both
