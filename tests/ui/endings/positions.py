"""Tables at which an ending or a house rule is about to matter, and the layout test's tours."""

from functools import cache

from game.content.loader import load_content
from game.session.session import PERSON, Place, Session
from tests.ui.driver import SMALL, Driver

CROWN, VALLEY, PLAIN = "main/crown_of_command", "main/valley_of_fire", "main/plain_of_peril"
RIVALS = ("troll", "wizard", "prophetess", "sorceress", "minstrel")


def table(options, hero="", top="", at=VALLEY, rivals=2, rival="", player="normal"):
    others = "".join(
        f'[[seats]]\ncharacter = "{name}"\nplayer = "{player}"\n{rival}\n'
        for name in RIVALS[:rivals]
    )
    return (
        f"options = {options.split()}\n{top}\n"
        f'[[seats]]\ncharacter = "thief"\nat = "{at}"\nobjects = ["talisman"]\n{hero}\n{others}'
    )


def meeting(ending, dice=(), hero="", **more):
    top = f"dice = {list(dice)}\n" + more.pop("top", "")
    return table(f"ending={ending}", hero, top, **more)


_content = cache(lambda *options: load_content(["base", "heroes"], [], options))


def new_game(*options, people=1, size=SMALL):
    places = [Place(f"Player {n + 1}", PERSON if n < people else "normal") for n in range(3)]
    return Driver.at(Session.start(_content(*options), places, 1), size)


ON = "option:pass", f"option:{CROWN}"
DEMON = meeting("demon_lord", [6, 1, 1, 6], "gained_craft = 9")
BOX = meeting(
    "pandoras_box",
    [6, 6],
    top='top.adventure = ["dragon", "dragon", "wolf", "ghost", "witch", "giant"]',
    rivals=5,
)
BELT = meeting("belt_of_hercules", rivals=5)
WEARER = table(
    "ending=belt_of_hercules",
    'statuses = ["belt_of_hercules"]\ngained_strength = 9',
    "dice = [6, 1]",
    CROWN,
    rivals=5,
    rival="lives = 1",
)
HEIR = table(
    "preset=evening",
    'lives = 1\ngold = 5\ngained_strength = 4\ntrophies = ["ghost", "wolf"]',
    'dice = [1, 6]\nboard."main/fields_1" = ["dragon"]\nbegin = "encounter"',
    "main/fields_1",
    rivals=1,
    player="person",
)


def tours(play):
    return {
        "terms": (
            None,
            ["new", "rule:preset:quick", "house_rules", "rule:death:permanent", "close", "ending"],
            {"EndingPicker"},
        ),
        "demon_lord": (DEMON, [*ON, "go_on", "crown:stay", "go_on", "crown:flee"], {"Crown"}),
        "dragon_king": (meeting("dragon_king", [3]), [*ON, play, play, "rules"], {"Crown"}),
        "box": (BOX, [*ON, play, "box:dragon#1", "rival:1"], {"Crown"}),
        "belt": (WEARER, ["option:pass", "rival:1", "go_on"], {"Crown"}),
        "void": (meeting("black_void", [1]), [*ON, play], {"Crown"}),
        "ending_won": (meeting("dragon_king", [6]), [*ON, play], {"Victory"}),
        "three_characters": (lambda: new_game("preset=quick"), [play] * 4, {"Casting", "Table"}),
        "any_character": (lambda: new_game("character_choice=free"), [], {"Casting"}),
    }
