"""Each board's ambience: a bed with nothing in it to recognise, and calls to scatter over it."""

from math import cos, pi, sin
from random import Random

from tools.sounds.filters import band, low, room
from tools.sounds.instruments import BELL, WOOD, bubble, note, scattered, struck
from tools.sounds.waves import (
    Layer,
    Wave,
    curve,
    full,
    mix,
    noise,
    samples,
    shaped,
    swell,
    tone,
    wander,
)

_LOOP, _OVERLAP = 7.5, 1.0
_SECONDS = _LOOP + _OVERLAP


def _looped(wave: Wave) -> Wave:
    """What follows the end fades across the start, at even power, so there is no seam."""
    count, overlap = samples(_LOOP), samples(_OVERLAP)
    angles = (pi / 2 * n / overlap for n in range(overlap))
    joined = [wave[n] * sin(a) + wave[count + n] * cos(a) for n, a in enumerate(angles)]
    return joined + wave[overlap:count]


def _air(chance: Random, pitch: float | Wave, sharpness: float) -> Wave:
    return full(band(noise(chance, _SECONDS), pitch, sharpness))


def countryside(chance: Random) -> Wave:
    """A breeze, leaves and a brook."""
    breeze = low(_air(chance, wander(chance, _SECONDS, 0.7, 300, 430), 0.9), 1300)
    leaves = shaped(_air(chance, 3200, 0.9), wander(chance, _SECONDS, 9, 0.5, 1))
    ripples = [
        (chance.uniform(0, _SECONDS), chance.random() ** 2, bubble(chance.uniform(550, 1700), 0.03))
        for _ in range(700)
    ]
    return _looped(mix((0, 1, breeze), (0, 0.06, leaves), (0, 0.25, full(mix(*ripples)))))


def town(chance: Random) -> Wave:
    """A crowd some streets away, and crickets."""
    crowd: list[Layer] = []
    for least, most, gain in ((220, 380, 1), (380, 700, 0.8), (700, 1300, 0.3)):
        vowels = _air(chance, wander(chance, _SECONDS, 6, least, most), 4)
        crowd.append((0, gain, shaped(vowels, wander(chance, _SECONDS, 7, 0.3, 1))))
    murmur = full(room(low(mix(*crowd), 1400), 0.9, 0.9))
    crickets: list[Layer] = []
    for pitch, gap, gain in ((4100, 0.625, 0.03), (4550, 0.75, 0.02)):
        scrape = shaped(tone([pitch] * samples(0.03)), swell(0.008, 0.022))
        chirp = mix(*((n * 0.033, 1, scrape) for n in range(3)))
        crickets += [((n + 0.3) * gap, gain, chirp) for n in range(int(_SECONDS / gap))]
    return _looped(mix((0, 1, murmur), (0, 0.25, low(_air(chance, 140, 0.8), 500)), *crickets))


def cave(chance: Random) -> Wave:
    """A draught that sounds the tunnels like organ pipes."""
    pipes = [
        (0, gain, shaped(_air(chance, note(name), 28), wander(chance, _SECONDS, 0.8, 0.6, 1)))
        for name, gain in (("D3", 0.45), ("A3", 0.35), ("F4", 0.16))
    ]
    draught = _air(chance, wander(chance, _SECONDS, 0.6, 520, 760), 3)
    return _looped(low(mix((0, 0.7, _air(chance, 120, 0.8)), (0, 0.2, draught), *pipes), 1100))


def bird(chance: Random) -> Wave:
    """A few sliding notes, and a trill."""
    home, at = chance.uniform(2300, 3100), 0.0
    song: list[Layer] = []

    def chirp(seconds: float) -> Wave:
        slide = curve(*((seconds * n / 2, home * chance.uniform(0.8, 1.3)) for n in range(3)))
        return shaped(tone(slide, (1, 0.05)), curve((0, 0), (seconds / 3, 1), (seconds, 0)))

    for _ in range(2):
        seconds = chance.uniform(0.08, 0.16)
        song.append((at, chance.uniform(0.6, 1), chirp(seconds)))
        at += seconds + chance.uniform(0.03, 0.08)
    trill = chirp(0.045)
    song += [(at + n * 0.062, 0.8 * 0.85**n, trill) for n in range(int(chance.uniform(2, 7)))]
    return room(mix(*song), 0.45, 0.3)


def church_bell(chance: Random) -> Wave:
    return room(low(struck(BELL, note("A4"), 3.6, 0.006), 1300), 0.9, 0.6)


def hooves(chance: Random) -> Wave:
    """A horse passes over cobbles."""
    falls = [
        (n * 0.19 + n % 2 * -0.04, sin(pi * (n + 0.5) / 8), struck(WOOD, pitch, 0.06))
        for n in range(8)
        for pitch in [(560, 440)[n % 2] * chance.uniform(0.94, 1.06)]
    ]
    return room(low(mix(*falls), 1700), 0.5, 0.45)


def drip(chance: Random) -> Wave:
    drop = bubble(chance.uniform(750, 1400), 0.05)
    return room(mix((0, 1, drop), (0.27, 0.22, drop)), 1.3, 0.45)


def pebbles(chance: Random) -> Wave:
    fall = scattered(chance, 7, 0.5, lambda: struck(WOOD, chance.uniform(600, 1300), 0.03))
    return room(low(fall, 2200), 1, 0.6)
