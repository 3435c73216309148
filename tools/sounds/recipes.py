"""Every file in assets/sounds: what makes it, and how loud it is."""

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from tools.sounds import endings, fights, fortunes, landscapes, magic, mastering, tabletop
from tools.sounds.waves import Wave

# Decibels below full scale. The more often a sound comes, the quieter it is.
_GRAND, _PLAIN, _FREQUENT, _FAINT, _DISTANT, _BED = -17, -21, -26, -31, -34, -39


class Recipe(NamedTuple):
    make: Callable[[Random], Wave]
    decibels: float
    takes: int = 1


_EFFECTS = (
    Recipe(tabletop.click, _FAINT),
    Recipe(tabletop.step, _FREQUENT, takes=4),
    Recipe(tabletop.sail, _PLAIN),
    Recipe(tabletop.deal, _FREQUENT, takes=2),
    Recipe(tabletop.flip, _FREQUENT, takes=2),
    Recipe(tabletop.fly, _FREQUENT, takes=2),
    Recipe(tabletop.shuffle, _FREQUENT),
    Recipe(tabletop.dice, _PLAIN - 2, takes=4),
    Recipe(tabletop.gold_gained, _PLAIN - 2, takes=2),
    Recipe(tabletop.gold_lost, _FREQUENT),
    Recipe(tabletop.snake, _PLAIN),
    Recipe(fights.fight, _PLAIN),
    Recipe(fights.blow, _PLAIN, takes=3),
    Recipe(fights.wound, _PLAIN),
    Recipe(fights.won, _PLAIN),
    Recipe(fights.lost, _PLAIN),
    Recipe(fights.roar, _GRAND),
    Recipe(fights.breath, _GRAND - 2),
    Recipe(fights.arrest, _GRAND - 2),
    Recipe(fights.death, _GRAND),
    Recipe(magic.teleport, _PLAIN),
    Recipe(magic.spell, _PLAIN),
    Recipe(magic.fizzle, _PLAIN - 2),
    Recipe(magic.blessing, _PLAIN - 2),
    Recipe(magic.toad, _PLAIN),
    Recipe(magic.power, _FREQUENT),
    Recipe(magic.smite, _GRAND - 2),
    Recipe(magic.summoning, _GRAND - 2),
    Recipe(endings.unveiling, _GRAND),
    Recipe(endings.box, _GRAND - 2),
    Recipe(endings.void, _GRAND),
    Recipe(fortunes.counter_up, _PLAIN - 2),
    Recipe(fortunes.counter_down, _PLAIN - 2),
    Recipe(fortunes.your_turn, _PLAIN - 2),
    Recipe(fortunes.triumph, _GRAND - 2),
    Recipe(fortunes.crowning, _GRAND),
)
_BEDS = {"main": landscapes.countryside, "city": landscapes.town, "lair": landscapes.cave}
_CALLS = {
    "main": (Recipe(landscapes.bird, _DISTANT - 3, takes=4),),
    "city": (Recipe(landscapes.church_bell, _DISTANT), Recipe(landscapes.hooves, _DISTANT)),
    "lair": (Recipe(landscapes.drip, _DISTANT, takes=2), Recipe(landscapes.pebbles, _DISTANT)),
}


def recordings() -> Iterator[tuple[str, list[int]]]:
    """Each file's path and its samples. A take is seeded by its own name, and by nothing else."""
    folders = {"effects": _EFFECTS} | {f"calls/{board}": calls for board, calls in _CALLS.items()}
    for folder, recipes in folders.items():
        for make, decibels, takes in recipes:
            for take in range(1, takes + 1):
                name = f"{make.__name__}-{take}"
                yield f"{folder}/{name}.wav", mastering.once(make(Random(name)), decibels)
    for board, make in _BEDS.items():
        yield f"ambience/{board}.wav", mastering.loop(make(Random(board)), _BED)
