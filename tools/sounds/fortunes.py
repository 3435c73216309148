"""The short tunes, all in D so that any two may overlap."""

from random import Random

from tools.sounds.filters import room
from tools.sounds.instruments import BAR, GLASS, STRING, horn, rush, thump, tune
from tools.sounds.waves import Layer, Wave, mix


def counter_up(chance: Random) -> Wave:
    return room(tune(BAR, "D5 A5", 0.085, 0.4), 0.35, 0.2)


def counter_down(chance: Random) -> Wave:
    return room(tune(BAR, "F4 D4", 0.1, 0.4), 0.35, 0.2)


def your_turn(chance: Random) -> Wave:
    """A harp."""
    return room(tune(STRING, "D4 A4 D5", 0.08, 0.95), 0.5, 0.25)


def triumph(chance: Random) -> Wave:
    harp = tune(STRING, "D4 F#4 A4 D5 F#5 A5", 0.055, 0.9)
    held: list[Layer] = [(0.25, 0.3, horn(name, 0.7)) for name in ("D4", "A4", "D5")]
    return room(mix((0, 1, harp), *held), 0.7, 0.3)


def crowning(chance: Random) -> Wave:
    """A fanfare, with drums and a peal at its last chord."""
    score = (
        (0, 0.11, "A3 A4"),
        (0.15, 0.11, "A3 A4"),
        (0.3, 0.11, "A3 A4"),
        (0.45, 0.38, "D4 F#4 D5"),
        (0.9, 0.24, "Bb3 F4 D5"),
        (1.2, 0.24, "C4 G4 E5"),
        (1.5, 1.25, "D3 A3 D4 A4 F#5"),
    )
    horns = [(at, 0.4, horn(name, held)) for at, held, names in score for name in names.split()]
    drums = [(at, 0.6, thump(pitch, 0.4)) for at, pitch in ((0.45, 73), (1.2, 110), (1.5, 73))]
    cymbal = rush(chance, 0.3, 1.2, 3500, 6000, 5000, sharpness=0.8)
    peal = tune(GLASS, "D6 A5 F#6 D6 A6", 0.11, 0.9)
    return room(mix(*horns, *drums, (1.2, 0.12, cymbal), (1.5, 0.35, peal)), 1, 0.3)
