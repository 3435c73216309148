"""What the Lair's card tests read from a table."""

from game.rules.events import FightDecided

TUNNEL = "lair/long_descent"
CAVERN = "lair/great_cavern"  # next to it, as is the entrance
ENTRANCE = "lair/entrance"
WHITE_DEN = "lair/white_den"
PLAINS = "main/plains_1"
WIN, LOSE = [6, 1], [1, 6]


def all_scores(game):
    return [event.scores for event in game.happened(FightDecided)]


def fortunes(hero):
    return {
        "lives": hero.lives,
        "gold": hero.gold,
        "strength": hero.gained_strength,
        "craft": hero.gained_craft,
        "spells": len(hero.spells),
        "missed": hero.missed_turns,
    }


def changes(hero, lives=4):
    """How they differ from one who began with 1 Gold, so many `lives` and nothing else."""
    start = {"lives": lives, "gold": 1}
    moved = {name: value - start.get(name, 0) for name, value in fortunes(hero).items()}
    return {name: by for name, by in moved.items() if by}
