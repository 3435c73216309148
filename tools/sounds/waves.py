"""Waves as lists of samples: where they come from, and how they are shaped and mixed."""

from cmath import exp
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import accumulate, pairwise, repeat
from math import cos, log, pi, sin, tau
from operator import add, mul
from random import Random

RATE = 24_000
HIGHEST = 0.45 * RATE
"""A partial above this would fold back as a false note."""
_TABLE = 4096

Wave = list[float]
Layer = tuple[float, float, Wave]
"""When it starts in seconds, its gain, and the wave."""


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def noise(chance: Random, seconds: float) -> Wave:
    draw = chance.random
    return [draw() - draw() for _ in range(samples(seconds))]


def ring(pitch: float, seconds: float, gain: float = 1) -> Wave:
    """One mode of a struck body, which falls by 60 dB in `seconds`."""
    if pitch > HIGHEST:
        return []
    turn = exp(complex(-log(1000) / samples(seconds), tau * pitch / RATE))
    return [z.imag for z in accumulate(repeat(turn, samples(seconds)), mul, initial=complex(gain))]


@cache
def _cycle(harmonics: tuple[float, ...]) -> Wave:
    return [
        sum(gain * sin(tau * number * n / _TABLE) for number, gain in enumerate(harmonics, 1))
        for n in range(_TABLE)
    ]


def tone(pitches: Wave, harmonics: tuple[float, ...] = (1,)) -> Wave:
    """A held note that follows `pitches`, one for each sample."""
    cycle, stride = _cycle(harmonics), _TABLE / RATE
    return [cycle[int(phase * stride) % _TABLE] for phase in accumulate(pitches)]


def curve(*points: tuple[float, float]) -> Wave:
    """Eases from each (seconds, value) to the next."""
    wave: Wave = []
    for (start, first), (end, last) in pairwise(points):
        count, half = samples(end) - samples(start), (last - first) / 2
        wave += [first + half * (1 - cos(pi * n / count)) for n in range(count)]
    return wave


def swell(rise: float, fall: float) -> Wave:
    """An envelope that dies away as natural sounds do, quickly at first."""
    return curve((0, 0), (rise, 1)) + [level**3 for level in curve((0, 1), (fall, 0))]


def wander(chance: Random, seconds: float, pace: float, least: float, most: float) -> Wave:
    """Drifts to a new value `pace` times a second."""
    points = [(n / pace, chance.uniform(least, most)) for n in range(int(seconds * pace) + 2)]
    return curve(*points)[: samples(seconds)]


def shaped(wave: Wave, *envelopes: Sequence[float]) -> Wave:
    for envelope in envelopes:
        wave = list(map(mul, wave, envelope))
    return wave


def mix(*layers: Layer) -> Wave:
    whole = [0.0] * max(samples(start) + len(wave) for start, _, wave in layers)
    for start, gain, wave in layers:
        span = slice(samples(start), samples(start) + len(wave))
        whole[span] = map(add, whole[span], map(mul, wave, repeat(gain)))
    return whole


def together(waves: Iterable[Wave]) -> Wave:
    return mix(*((0, 1, wave) for wave in waves))


def full(wave: Wave) -> Wave:
    """With a peak of 1, so that a Layer's gain means the same for any wave."""
    peak = max(max(wave), -min(wave))
    return [sample / peak for sample in wave]


def faded(wave: Wave, rise: float, fall: float) -> Wave:
    head, tail = curve((0, 0), (rise, 1)), curve((0, 1), (fall, 0))
    return shaped(wave, head + [1.0] * (len(wave) - len(head) - len(tail)) + tail)
