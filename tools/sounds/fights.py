"""Steel, Dragons and the Watch."""

from random import Random

from tools.sounds.filters import band, low, room
from tools.sounds.instruments import (
    BELL,
    COIN,
    REED,
    STEEL,
    STRING,
    horn,
    note,
    rush,
    scattered,
    struck,
    thump,
    tune,
)
from tools.sounds.waves import Wave, curve, full, mix, noise, shaped, swell, together, tone, wander


def fight(chance: Random) -> Wave:
    """A blade is drawn over two drum beats."""
    scrape = rush(chance, 0.14, 0.12, 2000, 4300, sharpness=5)
    drum = thump(88, 0.28)
    blade = struck(STEEL, 1500, 0.8, 0.02)
    return room(
        mix((0, 0.5, drum), (0.15, 0.6, drum), (0, 0.4, scrape), (0.14, 0.4, blade)), 0.4, 0.2
    )


def blow(chance: Random) -> Wave:
    steel = struck(STEEL, chance.uniform(640, 860), 0.75)
    crack = rush(chance, 0.001, 0.08, 2800, 900, sharpness=0.7)
    return room(mix((0, 1, steel), (0, 0.6, crack), (0, 0.4, thump(130, 0.14))), 0.4, 0.2)


def wound(chance: Random) -> Wave:
    dull = rush(chance, 0.003, 0.14, 900, 300)
    body = mix(
        (0, 0.7, thump(135, 0.22)), (0, 1, dull), (0.02, 0.6, tune(STRING, "Eb3 D3", 0.1, 0.8))
    )
    return room(body, 0.3, 0.15)


def won(chance: Random) -> Wave:
    call = mix((0, 0.8, horn("A3", 0.1)), (0.12, 0.8, horn("D4", 0.1)))
    chord = together(horn(name, 0.42) for name in ("D4", "F#4", "A4"))
    return room(mix((0, 1, call), (0.25, 0.5, chord)), 0.6, 0.25)


def lost(chance: Random) -> Wave:
    chord = together(horn(name, 0.48) for name in ("D3", "F3"))
    return room(mix((0, 0.8, horn("A3", 0.17)), (0.2, 0.6, chord)), 0.6, 0.25)


def roar(chance: Random) -> Wave:
    """A rough, low voice through a mouth that opens and closes."""
    pitches = shaped(curve((0, 58), (0.35, 96), (1.15, 50)), wander(chance, 1.15, 45, 0.88, 1.12))
    throat = mix((0, 1, tone(pitches, REED)), (0, 1.3, noise(chance, 1.15)))
    mouth = curve((0, 280), (0.35, 620), (1.15, 260))
    voice = together(band(throat, [pitch * ratio for pitch in mouth], 3) for ratio in (1, 1.9))
    growl = wander(chance, 1.15, 55, 0.35, 1)
    return room(shaped(low(voice, 2400), growl, curve((0, 0), (0.25, 1), (1.15, 0))), 0.7, 0.3)


def breath(chance: Random) -> Wave:
    flame = rush(chance, 0.3, 1.2, 300, 1500, 900, 400, sharpness=0.6)
    crackle = scattered(chance, 30, 1, lambda: rush(chance, 0.0005, 0.008, 3000, 2000))
    return mix(
        (0, 1, shaped(flame, wander(chance, 1.5, 28, 0.6, 1))),
        (0, 0.7, rush(chance, 0.25, 1.2, 110, 190, 90)),
        (0.25, 0.25, crackle),
    )


def arrest(chance: Random) -> Wave:
    """Chains, and a barred door slammed."""
    chains = scattered(chance, 10, 0.3, lambda: struck(COIN, chance.uniform(1300, 2400), 0.09))
    door = mix((0, 1, struck(STEEL, 185, 0.8)), (0, 0.5, thump(80, 0.25)))
    lock = struck(STEEL, 900, 0.07)
    return room(mix((0, 0.4, chains), (0.3, 1, full(door)), (0.66, 0.35, lock)), 0.7, 0.3)


def death(chance: Random) -> Wave:
    """A passing bell over a low fifth."""
    drone = together(tone([note(name)] * len(swell(0.3, 1.7)), REED) for name in ("D2", "A2"))
    knell = struck(BELL, note("D4"), 4.2, 0.002)
    under = full(shaped(low(drone, 420), swell(0.3, 1.7)))
    return room(mix((0, 1, knell), (0, 0.2, under), (0, 0.3, thump(73, 0.4))), 0.9, 0.25)
