"""Things to strike, pluck and blow. Each gives a wave with a peak of 1."""

from collections.abc import Callable, Iterable
from math import sin, tau
from random import Random

from tools.sounds.filters import band, low
from tools.sounds.waves import (
    RATE,
    Wave,
    curve,
    faded,
    full,
    mix,
    noise,
    ring,
    shaped,
    swell,
    together,
    tone,
)

Mode = tuple[float, float, float]
"""A multiple of the pitch, its gain, and its share of the time that the body rings."""

WOOD = ((1, 1, 1), (1.58, 0.7, 0.8), (2.31, 0.5, 0.55), (3.42, 0.3, 0.4), (4.9, 0.15, 0.3))
BAR = ((1, 1, 1), (3.98, 0.22, 0.3), (9.2, 0.04, 0.12))
GLASS = ((1, 1, 1), (1.004, 0.35, 0.9), (2.76, 0.16, 0.4), (5.4, 0.04, 0.2))
COIN = ((1, 1, 1), (1.012, 0.6, 0.9), (1.73, 0.5, 0.7), (2.33, 0.4, 0.55), (3.1, 0.15, 0.3))
STEEL = ((1, 0.7, 1), (1.47, 1, 0.8), (2.09, 0.8, 0.9), (2.12, 0.5, 0.7), (2.86, 0.6, 0.55),
         (3.71, 0.45, 0.4), (4.63, 0.3, 0.3), (5.9, 0.2, 0.2))  # fmt: skip
BELL = ((0.5, 0.45, 1), (1, 0.8, 0.8), (1.003, 0.3, 0.8), (1.19, 0.55, 0.65), (1.5, 0.25, 0.5),
        (2, 0.9, 0.5), (2.52, 0.2, 0.3), (3.01, 0.3, 0.25), (4.1, 0.12, 0.15))  # fmt: skip
STRING = tuple((n, abs(sin(0.7 * n)) / n**1.6, 1 / n**0.7) for n in range(1, 8))
REED = tuple(1 / n for n in range(1, 15))
_SEMITONES = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}


def note(name: str) -> float:
    """The pitch of a name such as "F#4"."""
    steps = _SEMITONES[name[0]] + name.count("#") - name.count("b") + 12 * (int(name[-1]) - 4)
    return 440 * 2 ** (steps / 12)


def struck(body: Iterable[Mode], pitch: float, seconds: float, softness: float = 0.001) -> Wave:
    modes = (ring(pitch * ratio, seconds * share, gain) for ratio, gain, share in body)
    return full(faded(together(modes), softness, seconds / 10))


def tune(body: Iterable[Mode], names: str, gap: float, seconds: float) -> Wave:
    """The notes in turn, each left to ring."""
    notes = enumerate(map(note, names.split()))
    return full(mix(*((n * gap, 1, struck(body, pitch, seconds, 0.004)) for n, pitch in notes)))


def rush(chance: Random, rise: float, fall: float, *pitches: float, sharpness: float = 1.2) -> Wave:
    """Moving air, whose colour passes evenly through `pitches`."""
    seconds = rise + fall
    sweep = curve(*((seconds * n / (len(pitches) - 1), pitch) for n, pitch in enumerate(pitches)))
    air = low(band(noise(chance, seconds), sweep, sharpness), 2.5 * max(pitches))
    return full(shaped(air, swell(rise, fall)))


def thump(pitch: float, seconds: float) -> Wave:
    """A drum skin, which is tightest as it is hit. Its overtones carry on a small speaker."""
    slack = curve((0, pitch * 1.7), (seconds / 5, pitch), (seconds, pitch * 0.85))
    return full(shaped(tone(slack, (1, 0.4, 0.15)), swell(0.003, seconds - 0.003)))


def horn(name: str, seconds: float) -> Wave:
    """Two players, not quite in tune, who grow brighter as they grow louder."""
    breath = curve((0, 0), (0.04, 1), (seconds * 0.6, 0.75), (seconds + 0.1, 0))
    pitch = note(name)
    players = (
        tone([pitch * (off + 0.002 * sin(tau * pace * n / RATE)) for n in range(len(breath))], REED)
        for off, pace in ((0.999, 4.7), (1.002, 5.6))
    )
    bright = [pitch * (1 + 3.5 * level) for level in breath]
    return full(shaped(low(together(players), bright), breath))


def bubble(pitch: float, seconds: float) -> Wave:
    """It rises in pitch as it nears the surface."""
    return shaped(tone(curve((0, pitch), (seconds, pitch * 1.9))), swell(0.002, seconds - 0.002))


def scattered(chance: Random, count: int, seconds: float, grain: Callable[[], Wave]) -> Wave:
    """Many small sounds at random moments, the later ones quieter."""
    shares = [(n + chance.random() * 0.9) / count for n in range(count)]
    gains = [chance.uniform(0.5, 1) * (1 - 0.6 * share) for share in shares]
    return full(mix(*((s * seconds, gain, grain()) for s, gain in zip(shares, gains, strict=True))))
