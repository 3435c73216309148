"""Tables at which a person is a Divinity."""

from game.session.session import PERSON, Place, Session
from tests.ui.driver import Driver, base_content

MORTALS = """
[[seats]]
character = "warrior"
player = "normal"
at = "main/fields_1"
[[seats]]
character = "troll"
player = "normal"
at = "main/temple"
"""
FULL_HAND = '"giant", "ogre", "wolf", "found_sword", "dragon", "storm"'


def guardian(hand='"giant"', power=6, before='begin = "encounter"', mortals=MORTALS):
    """The Warrior's, in the first seat."""
    return f"""{before}
[[seats]]
role = "guardian"
servant = "warrior"
power = {power}
hand = [{hand}]
{mortals}"""


PANTHEON = guardian(
    '"giant", "dragon", "found_talisman", "potion_of_strength", "wolf", "hex"',
    before='sets = ["base", "city", "lair"]\ntop.adventure = ["fountain_of_wisdom"]',
    mortals=MORTALS
    + """
[[seats]]
character = "prophetess"
player = "normal"
at = "main/village"
[[seats]]
character = "thief"
player = "normal"
at = "city/armoury"
[[seats]]
role = "destroyer"
player = "normal"
power = 4
hand = ["demon", "mad_dog", "rust"]
""",
)

HOT_SEAT = """
begin = "encounter"
dice = [1, 1, 6]
[[seats]]
name = "Ann"
role = "destroyer"
power = 6
hand = ["bandit", "unicorn", "found_sword", "hex"]
[[seats]]
name = "Bo"
character = "warrior"
at = "main/fields_1"
spells = ["mesmerism"]
"""


def undeclared():
    places = [
        Place("Ann", PERSON, role="undeclared"),
        *(Place("Computer", "normal", character) for character in ("elf", "troll")),
    ]
    return Driver.at(Session.start(base_content(), places, 1))
