"""Names and short cuts for the stories set in the Lair."""

from game.rules import events
from game.rules.lair.dens import DragonBreathed, DragonRose
from game.rules.view import thaw
from tests.table import elf, ids

LAIR = ("base", "lair")
WITH_HEROES = ("base", "heroes", "lair")
WITH_CITY = ("base", "city", "lair")

DOOR = "lair_entrance"
ENTRANCE, CHIMNEY, RIVER = "lair/entrance", "lair/chimney", "lair/underground_river"
SPRING, GROVE, MINE = "lair/hot_spring", "lair/fungus_grove", "lair/old_mine"
STEPS, ICICLES, ROOST = "lair/dripping_steps", "lair/icicle_cave", "lair/bat_roost"
WEST, EAST, DESCENT = "lair/west_passage", "lair/east_passage", "lair/long_descent"
DENS = tuple(f"lair/{c}_den" for c in ("white", "black", "green", "blue", "red", "chromatic"))
WHITE, BLACK, GREEN, BLUE, RED, CHROMATIC = DENS
FIELDS, HILLS, PLAINS = "main/fields_1", "main/hills_1", "main/plains_1"
VALLEY, OASIS, CRAGS = "main/hidden_valley", "main/oasis", "main/crags"

WIN, LOSE = (6, 1), (1, 6)
"""The dice of a fight: the Character's, then the foe's."""


def champion(at, **plan):
    """An Elf of Strength 20 and Craft 20, whom no Dragon can beat."""
    return elf(at=at, **{"gained_strength": 17, "gained_craft": 16, **plan})


def marked(*dens):
    return {f"den {den}": 1 for den in dens}


def deck(*cards):
    return {"lair": list(cards)}


def scores(game):
    return [event.scores for event in game.happened(events.FightDecided)]


def drawn(game):
    return ids(event.card for event in game.happened(events.Drew))


def mights(game):
    return [event.might for event in game.happened(DragonRose)]


def breaths(game):
    return [event.breath.removeprefix("printed:") for event in game.happened(DragonBreathed)]


def keep_only(game, deck_id, cards=(), discards=()):
    """Empty a deck but for these cards, the first on top. The rest are laid far out of the way.

    The game is then begun again, so that it can be resumed from this position.
    """
    state = thaw(game.laid_out)
    pile = state.decks[deck_id]
    rest = pile.cards

    def take(names):
        return [rest.pop(ids(rest).index(name)) for name in names]

    pile.cards, pile.discards = take(cards)[::-1], take(discards)
    state.board.setdefault("main/crypt", []).extend(rest)
    return game.begin_again(state)


def spell(effects, at="own_decision", target="self", only="{}"):
    """A mod's Spell, cast with `cast:charm`."""
    return f"""
[card.charm]
name = "Charm"
type = "spell"
deck = "spell"
art = "cards/talisman.svg"
text = "A Spell of a mod's."
[[card.charm.cast]]
action = "Cast Charm"
at = "{at}"
target = "{target}"
{"" if only == "{}" else f"only = {only}"}
effects = [{effects}]
"""
