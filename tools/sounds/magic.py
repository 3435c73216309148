"""Spells, the Toad and the Divinities."""

from random import Random

from tools.sounds.filters import band, low, room
from tools.sounds.instruments import (
    BELL,
    GLASS,
    REED,
    bubble,
    note,
    rush,
    scattered,
    struck,
    thump,
    tune,
)
from tools.sounds.waves import Wave, curve, full, mix, shaped, swell, together, tone, wander


def _choir(chance: Random, names: str, rise: float, fall: float) -> Wave:
    """Two voices to a note, on the vowel "ah"."""
    pitches = [note(name) for name in names.split()] * 2
    voices = together(
        tone(wander(chance, rise + fall, 7, pitch * 0.994, pitch * 1.006), REED[:10])
        for pitch in pitches
    )
    vowel = mix(
        (0, 1, band(voices, 700, 3)), (0, 0.5, band(voices, 1150, 4)), (0, 1, low(voices, 400))
    )
    return full(shaped(vowel, swell(rise, fall)))


def teleport(chance: Random) -> Wave:
    away = rush(chance, 0.3, 0.2, 350, 1500, 3600, sharpness=5)
    back = tune(GLASS, "A6 E6 D6 A5", 0.045, 0.5)
    return room(
        mix((0, 0.9, away), (0.05, 0.4, tune(GLASS, "D5 A5 D6", 0.08, 0.3)), (0.38, 0.8, back)),
        0.6,
        0.35,
    )


def spell(chance: Random) -> Wave:
    sparks = tune(GLASS, "D5 E5 G#5 A5 C#6 E6 A6", 0.05, 0.7)
    air = rush(chance, 0.25, 0.6, 700, 3400, 2400, sharpness=3)
    return room(mix((0, 1, sparks), (0, 0.3, air)), 0.8, 0.4)


def fizzle(chance: Random) -> Wave:
    air = rush(chance, 0.02, 0.5, 3400, 900, 300, sharpness=3)
    return room(mix((0, 0.8, tune(GLASS, "A5 G#5 D5", 0.07, 0.25)), (0, 0.8, air)), 0.4, 0.25)


def blessing(chance: Random) -> Wave:
    return room(tune(GLASS, "A5 D6 F#6", 0.06, 0.6), 0.5, 0.3)


def _croak(pitch: float, seconds: float) -> Wave:
    """Each flap of the throat rings the same small cavity."""
    flaps = range(round(seconds * 52))
    throat = ((1, 1, 1), (2.3, 0.6, 0.7), (3.6, 0.2, 0.5))
    rattle = mix(*((n / 52, 1, struck(throat, pitch * (1 + n / 45), 0.035)) for n in flaps))
    return full(shaped(rattle, curve((0, 0.3), (seconds * 0.6, 1), (seconds + 0.03, 0))))


def toad(chance: Random) -> Wave:
    puff = rush(chance, 0.02, 0.25, 2000, 400)
    pop = bubble(260, 0.12)
    croaks = mix((0, 0.9, _croak(400, 0.14)), (0.21, 1, _croak(470, 0.24)))
    return room(mix((0, 0.5, puff), (0, 0.5, pop), (0.25, 1, croaks)), 0.3, 0.15)


def power(chance: Random) -> Wave:
    gathering = _choir(chance, "D4 A4", 0.3, 0.45)
    return room(mix((0, 1, gathering), (0.26, 0.5, struck(GLASS, note("D6"), 0.6, 0.01))), 0.5, 0.3)


def smite(chance: Random) -> Wave:
    """Something falls from a height, and thunder rolls after it."""
    crack = scattered(chance, 7, 0.09, lambda: rush(chance, 0.001, 0.09, 2800, 700, sharpness=0.6))
    thunder = shaped(rush(chance, 0.03, 1.1, 520, 170, 90), wander(chance, 1.13, 16, 0.35, 1))
    fall = rush(chance, 0.13, 0.04, 3600, 1100, sharpness=3)
    hit = mix((0, 0.8, crack), (0, 1, thunder), (0, 0.5, thump(70, 0.35)))
    return room(mix((0, 0.3, fall), (0.13, 1, hit)), 0.5, 0.25)


def summoning(chance: Random) -> Wave:
    gong = struck(BELL, note("A3"), 1.6, 0.015)
    wind = rush(chance, 0.5, 0.5, 250, 1300, 600, sharpness=3)
    chant = _choir(chance, "D3 A3 D4 F4", 0.5, 0.9)
    return room(mix((0, 0.6, gong), (0, 0.3, wind), (0.05, 1, chant)), 0.7, 0.35)
