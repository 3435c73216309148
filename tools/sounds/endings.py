"""What waits on the Crown."""

from random import Random

from tools.sounds.filters import room
from tools.sounds.instruments import BELL, GLASS, WOOD, horn, note, rush, struck, thump, tune
from tools.sounds.waves import Layer, Wave, mix


def unveiling(chance: Random) -> Wave:
    """A gong, and horns on a chord that promises nothing."""
    horns: list[Layer] = [(0.08, 0.35, horn(name, 1.1)) for name in ("D3", "A3", "E4", "A4")]
    gong = struck(BELL, note("D3"), 1.7, 0.01)
    air = rush(chance, 0.05, 1, 4200, 2000, sharpness=0.8)
    return room(mix((0, 1, gong), (0, 0.6, thump(73, 0.4)), (0, 0.1, air), *horns), 0.8, 0.3)


def box(chance: Random) -> Wave:
    """A hinge creaks, and what was within comes wailing out."""
    creak: list[Layer] = [
        (0.3 * (n / 14) ** 0.8, 0.4, struck(WOOD, 420 + 22 * n, 0.03)) for n in range(14)
    ]
    wails: list[Layer] = [
        (at, 0.6, rush(chance, 0.3, 0.5, pitch, pitch * 1.9, pitch * 1.3, sharpness=14))
        for at, pitch in ((0.28, 520), (0.42, 730), (0.58, 980))
    ]
    return room(mix(*creak, *wails, (0.3, 0.4, tune(GLASS, "D5 G#5 D6 G#6", 0.1, 0.6))), 0.7, 0.35)


def void(chance: Random) -> Wave:
    """A wind that is drawn down and down, until something shuts on it."""
    wind = rush(chance, 1.2, 0.25, 3000, 1100, 420, 160, sharpness=4)
    fall = tune(GLASS, "D6 G#5 D5 G#4 D4", 0.22, 0.5)
    return room(mix((0, 1, wind), (0.1, 0.3, fall), (1.35, 1, thump(58, 0.55))), 0.7, 0.3)
