"""From a raw wave to a file's samples: its loudness, and ends that do not click."""

from itertools import accumulate
from math import sqrt

from tools.sounds.filters import high
from tools.sounds.waves import Wave, faded, samples

CEILING = 0.6
"""The highest peak, which leaves room for sounds to overlap."""
_EAR = 0.2
"""The seconds over which hearing adds up a short sound."""
_SILENCE = 0.004
"""A tail is cut once it stays under this share of the peak."""


def _loudness(wave: Wave) -> float:
    """Of its loudest moment, with lows counted less and highs more, as the ear counts them."""
    heard = zip(high(wave, 100), high(wave, 2000), strict=True)
    energy = list(accumulate(((body + 0.6 * edge) ** 2 for body, edge in heard), initial=0.0))
    window = min(samples(_EAR), len(wave))
    most = max(after - before for before, after in zip(energy, energy[window:], strict=False))
    return sqrt(most / samples(_EAR))


def _levelled(wave: Wave, decibels: float) -> list[int]:
    gain = min(10 ** (decibels / 20) / _loudness(wave), CEILING / max(map(abs, wave)))
    return [round(sample * gain * 32767) for sample in wave]


def once(wave: Wave, decibels: float) -> list[int]:
    wave = high(wave, 30)
    floor = _SILENCE * max(map(abs, wave))
    end = next(n for n in range(len(wave), 0, -1) if abs(wave[n - 1]) > floor)
    return _levelled(faded(wave[:end], 0.0005, end / samples(8)), decibels)


def loop(wave: Wave, decibels: float) -> list[int]:
    offset = sum(wave) / len(wave)
    return _levelled([sample - offset for sample in wave], decibels)
