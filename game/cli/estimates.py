"""What a sample of games says about all games."""

from bisect import bisect_right
from collections import Counter
from itertools import accumulate
from math import sqrt
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)


def wilson(count: int, trials: int) -> tuple[float, float]:
    """The 95% interval of a rate. Unlike the usual one, it holds near 0 and 1."""
    middle = count + _Z**2 / 2
    reach = _Z * sqrt(count * (trials - count) / trials + _Z**2 / 4)
    whole = trials + _Z**2
    return max(0.0, (middle - reach) / whole), min(1.0, (middle + reach) / whole)


def quantile(tally: Counter[int], share: float) -> float:
    """As a spreadsheet's PERCENTILE, of values that each came as often as `tally` says."""
    values = sorted(tally)
    ranks = list(accumulate(tally[value] for value in values))
    rank, beyond = divmod((ranks[-1] - 1) * share, 1)
    below = values[bisect_right(ranks, rank)]
    return below + (values[bisect_right(ranks, rank + 1)] - below) * beyond if beyond else below
