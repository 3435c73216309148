"""The things on the table: pieces, cards, dice and coins."""

from random import Random

from tools.sounds.filters import band, room
from tools.sounds.instruments import COIN, WOOD, bubble, rush, scattered, struck, thump
from tools.sounds.waves import Layer, Wave, full, mix, noise, shaped, swell, wander


def click(chance: Random) -> Wave:
    touch = rush(chance, 0.001, 0.012, 2400, 1800)
    return mix((0, 1, struck(WOOD, 760, 0.05)), (0, 0.2, touch))


def step(chance: Random) -> Wave:
    """A wooden piece with a felt foot, set down on the board."""
    piece = struck(WOOD, chance.uniform(290, 380), 0.09, 0.002)
    felt = rush(chance, 0.004, 0.06, 1500, 700)
    return room(mix((0, 1, piece), (0, 0.45, thump(130, 0.07)), (0, 0.3, felt)), 0.2, 0.12)


def sail(chance: Random) -> Wave:
    """Two strokes of an oar."""
    drops = scattered(chance, 22, 0.8, lambda: bubble(chance.uniform(420, 1300), 0.05))
    return mix(
        (0, 0.35, struck(WOOD, 190, 0.14, 0.004)),
        (0, 1, rush(chance, 0.13, 0.5, 450, 1300, 700, sharpness=0.8)),
        (0.38, 0.7, rush(chance, 0.13, 0.5, 400, 1100, 500, sharpness=0.8)),
        (0.1, 0.45, drops),
    )


def _pat(chance: Random) -> Wave:
    return full(mix((0, 1, rush(chance, 0.002, 0.045, 1700, 800)), (0, 0.4, thump(170, 0.05))))


def deal(chance: Random) -> Wave:
    """A card slides off its deck."""
    slide = rush(chance, 0.07, 0.13, 1500, chance.uniform(2600, 3400), 3600, sharpness=0.9)
    grain = wander(chance, 0.2, 170, 0.5, 1)
    return mix((0, 0.35, _pat(chance)), (0.005, 1, shaped(slide, grain)))


def flip(chance: Random) -> Wave:
    snap = rush(chance, 0.001, 0.025, 3400, 2200)
    return mix(
        (0, 0.4, rush(chance, 0.05, 0.05, 900, 2400)), (0.055, 1, snap), (0.07, 0.7, _pat(chance))
    )


def fly(chance: Random) -> Wave:
    air = rush(chance, 0.11, 0.2, 600, chance.uniform(1500, 2100), 900, sharpness=1.6)
    return shaped(air, wander(chance, 0.31, 60, 0.65, 1))


def shuffle(chance: Random) -> Wave:
    riffle = scattered(chance, 24, 0.42, lambda: rush(chance, 0.001, 0.025, 2900, 1900))
    return mix((0, 1, riffle), (0.5, 0.7, _pat(chance)))


def dice(chance: Random) -> Wave:
    """Each bounce is lower than the last, and so comes sooner."""
    bounces: list[Layer] = []
    for at in (0, chance.uniform(0.03, 0.06)):
        gap, gain, pitch = chance.uniform(0.1, 0.125), 1.0, chance.uniform(1350, 1750)
        for _ in range(8):
            bounces += [
                (at, gain, struck(WOOD, pitch * chance.uniform(0.85, 1.2), 0.03, 0.0004)),
                (at, gain * 0.6, struck(WOOD, chance.uniform(270, 330), 0.08)),
                (at, gain * 0.4, rush(chance, 0.0005, 0.008, 3800, 3000)),
            ]
            at += gap * chance.uniform(0.8, 1.2)
            gap, gain = gap * 0.78, gain * chance.uniform(0.72, 0.9)
    return room(mix(*bounces), 0.2, 0.12)


def _coins(chance: Random, count: int, seconds: float, pitch: float, rings: float) -> Wave:
    return scattered(
        chance, count, seconds, lambda: struck(COIN, pitch * chance.uniform(0.85, 1.2), rings)
    )


def gold_gained(chance: Random) -> Wave:
    return room(_coins(chance, 6, 0.3, 2700, 0.35), 0.3, 0.12)


def gold_lost(chance: Random) -> Wave:
    """Counted out on to a wooden counter, where they do not ring."""
    counter = struck(WOOD, 260, 0.1)
    return room(mix((0, 1, _coins(chance, 3, 0.24, 2100, 0.16)), (0.02, 0.5, counter)), 0.2, 0.12)


def snake(chance: Random) -> Wave:
    hiss = full(shaped(band(noise(chance, 0.65), 4800, 2), swell(0.06, 0.59)))
    rattle = scattered(chance, 18, 0.5, lambda: rush(chance, 0.001, 0.015, 2600, 2400, sharpness=3))
    return mix((0, 0.6, hiss), (0, 0.8, rattle), (0, 0.3, thump(95, 0.2)))
