"""Random games over random mixes of sets, roles, endings and house rules."""

from random import Random

from game.content.loader import load_content
from game.content.problems import BadFile
from game.content.scenarios import read_scenario
from game.rules.chance import Chance
from game.rules.engine import Engine
from game.rules.setup import new_game, seat_for
from tests.rules.divine.heavens import play_randomly
from tests.rules.options.summit import ALL_SETS, ENDINGS, PITS, PLAIN, VALLEY
from tests.table import content

ROLES = ("guardian", "destroyer")


def rules_for(number):
    """The endings come round in turn, and the rest is drawn."""
    luck = Random(number)
    sets = ["base", *(name for name in ALL_SETS[1:] if luck.random() < 0.7)]
    offered = content(ALL_SETS).house_rules
    options = [
        f"{name}={luck.choice(option.values)}"
        for name, option in offered.items()
        if name not in ("ending", "sudden_death") and luck.random() < 0.6
    ]
    endings = [*(f"ending={ending}" for ending in (*ENDINGS, "hidden")), "sudden_death"]
    return load_content(sets, (), [*options, endings[number % len(endings)]])


def from_the_start(loaded, seed):
    luck = Random(seed)
    roles = [""] * luck.randint(1, 4) + luck.choices([*ROLES, "undeclared"], k=luck.randint(0, 2))
    luck.shuffle(roles)
    seats = [seat_for(n, f"Player {n}", role=role) for n, role in enumerate(roles)]
    return new_game(loaded.catalogue, seats, seed)


def near_the_crown(loaded, seed):
    """One or two are about to arrive. The others are anywhere, with all manner of belongings."""
    luck = Random(seed)
    while True:
        characters = luck.sample(loaded.catalogue.playable, luck.randint(1, 4))
        seats = [_plan(loaded.catalogue, luck, n, name) for n, name in enumerate(characters)]
        for role in luck.choices(ROLES, k=luck.choice([0, 0, 1, 2])):
            bond = {"servant": luck.choice(characters)} if role == "guardian" else {}
            seats.append({"role": role, "power": 6, **bond})
        try:
            return read_scenario({"seats": seats, "seed": seed}, loaded, "a mix").state
        except BadFile:
            continue  # such as two holders of one card


def _plan(catalogue, luck, number, character):
    def some(most, fits):
        cards = [c.id for c in catalogue.cards.values() if fits(c) and not c.barred_to]
        return luck.sample(cards, luck.randint(0, most))

    open_spaces = [s.id for s in catalogue.spaces.values() if not s.region.sheltered]
    at = luck.choice([s for s in open_spaces if not s.endswith(("_den", "donjon"))])
    if number == 0 or luck.random() < 0.3:
        at = luck.choice([VALLEY, VALLEY, PITS, PLAIN][: 4 if number else 1])
    objects = some(3, lambda card: card.is_object and "mount" not in card.tags)
    return {
        "character": character,
        "at": at,
        "lives": luck.randint(1, 5),
        "gained_strength": luck.randint(0, 10),
        "gained_craft": luck.randint(5, 10),
        "objects": ["talisman", *objects],
        "followers": some(2, lambda card: card.type == "follower" and not card.bound),
        "spells": [] if "amulet" in objects else some(3, lambda card: card.type == "spell"),
    }


def play(loaded, state, seed, rounds, check):
    engine = Engine(loaded.catalogue, state)
    resigning = (0, 60, 15)[seed % 3]
    play_randomly(engine, Chance.seeded(seed), lambda: state.round <= rounds, check, resigning)
    return engine
