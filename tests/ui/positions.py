"""Scenarios that several tests of the screen start from."""

RIVAL = """
[[seats]]
character = "troll"
player = "normal"
at = "main/crags"
"""

AT_A_MOVE = f"""
dice = [2, 1, 1, 1]
top.adventure = ["bag_of_gold", "found_sword"]
[[seats]]
character = "warrior"
at = "main/plains_1"
{RIVAL}"""

FIGHT = f"""
begin = "encounter"
dice = [6, 1]
board."main/plains_1" = ["ogre"]
[[seats]]
character = "warrior"
at = "main/plains_1"
objects = ["sword"]
{RIVAL}"""

SHOP = f"""
begin = "encounter"
board."main/plains_1" = ["market"]
[[seats]]
character = "warrior"
at = "main/plains_1"
gold = 2
objects = ["sword", "shield", "helmet"]
{RIVAL}"""

TWO_PEOPLE = """
dice = [1, 1, 1, 1, 1, 1]
top.adventure = ["bag_of_gold", "bag_of_gold", "bag_of_gold", "bag_of_gold"]
[[seats]]
character = "monk"
name = "Ann"
at = "main/plains_1"
spells = ["preservation"]
[[seats]]
character = "priest"
name = "Bo"
at = "main/plains_4"
spells = ["mesmerism"]
"""

CROWDED = """
dice = [3]
gold."main/woods_1" = 12
board."main/woods_1" = ["dragon", "ogre", "ghost", "market", "witch", "found_axe"]
[[seats]]
character = "prophetess"
name = "Zoë <b>Åberg</b>"
at = "main/woods_1"
gained_strength = 12
gained_craft = 9
gold = 24
objects = ["mule", "sword", "shield", "armour", "talisman", "holy_lance", "wand", "solomons_crown"]
followers = ["unicorn", "princess", "mercenary", "guide", "gnome", "alchemist"]
spells = ["hex", "teleport", "destruction"]
trophies = ["giant", "bear", "lion", "boar"]
[[seats]]
character = "sorceress"
at = "main/woods_1"
objects = ["talisman"]
spells = ["counterspell"]
missed_turns = 2
[[seats]]
character = "minstrel"
at = "main/woods_1"
toad_turns = 3
missed_turns = 1
""" + "".join(
    f'[[seats]]\ncharacter = "{name}"\nplayer = "normal"\nat = "main/woods_1"\n'
    for name in ("troll", "assassin", "dwarf")
)


def in_city(at: str, seat: str = "", top: str = "", begin: str = "encounter") -> str:
    """A Warrior at a space, with `seat` among their own lines and `top` among the scenario's."""
    return f"""sets = ["base", "city"]
begin = "{begin}"
{top}
[[seats]]
character = "warrior"
at = "{at}"
{seat}
{RIVAL}"""


CITY_LIFE = """sets = ["base", "city"]
dice = [4]
board."city/herb_lane" = ["footpad"]
board."city/scroll_street" = ["master_of_arms"]
board."city/market_street" = ["prize_ring", "sewer_horror"]
[[seats]]
character = "valkyrie"
at = "city/mint_street"
gold = 3
objects = ["warhammer", "horse", "healing_draught"]
statuses = ["sheriff", "loan"]
marks = { souls = 2 }
[[seats]]
character = "minotaur"
player = "normal"
at = "city/donjon"
statuses = ["warrant", "prisoner", "sentence", "parole"]
stowed = ["mule"]
[[seats]]
character = "wizard"
player = "normal"
at = "city/armoury"
objects = ["warhorse"]
statuses = ["high_mage"]
[[seats]]
character = "elf"
player = "normal"
"""


def with_all(character: str, at: str, seat: str = "", top: str = "", begin: str = "start") -> str:
    """As `in_city`, but with every set and any Character."""
    return f"""sets = ["base", "city", "lair", "heroes"]
begin = "{begin}"
{top}
[[seats]]
character = "{character}"
at = "{at}"
{seat}
{RIVAL}"""


DRAGON = with_all(
    "questing_knight",
    "lair/scorched_hall",
    'gained_strength = 6\ngained_craft = 4\nobjects = ["shield"]\ntrophies = ["ogre"]',
    """# The move, the Might, a breath lost and not saved, its burn, a Combat won, and the search.
dice = [4, 4, 1, 5, 1, 6, 6, 1, 1]
top.lair = ["stirge", "leather_backpack"]
gold."lair/red_den" = 3
board."lair/red_den" = ["dragon_bones"]
board."lair/old_mine" = ["ettin"]
board."lair/lava_tube" = ["shimmering_pool"]""",
)

LAIR_LIFE = """sets = ["base", "city", "lair", "heroes"]
options = ["treasure_deck"]
dice = [2]
gold."lair/red_den" = 3
board."lair/red_den" = ["dragon_bones"]
board."lair/old_mine" = ["ettin"]
board."lair/root_tunnel" = ["mummy"]
board."lair/lava_tube" = ["shimmering_pool"]
[[seats]]
character = "samurai"
at = "lair/misty_hollow"
gained_strength = 3
gained_craft = 2
objects = ["torch", "dragon_scale_shield"]
marks = { "den lair/white_den" = 1 }
[[seats]]
character = "archaeologist"
player = "normal"
at = "lair/deep_stair"
marks = { "den lair/white_den" = 1, "den lair/black_den" = 1, bullets_fired = 2 }
[[seats]]
character = "valkyrie"
player = "normal"
at = "city/armoury"
[[seats]]
character = "centaur"
player = "normal"
"""
