"""The interface's colours."""

from game.rules.terms import CardType, Stat

Colour = tuple[int, int, int] | tuple[int, int, int, int]

NIGHT: Colour = (20, 16, 21)
PANEL: Colour = (34, 28, 34)
RAISED: Colour = (54, 45, 54)
HOVERED: Colour = (74, 62, 72)
EDGE: Colour = (72, 62, 70)
PAPER: Colour = (241, 230, 204)
INK: Colour = (42, 32, 24)
FADED_INK: Colour = (112, 92, 70)
GOLD: Colour = (224, 176, 74)
BRIGHT_GOLD: Colour = (255, 224, 140)
MUTED: Colour = (176, 164, 150)
DIM: Colour = (132, 121, 122)
GOOD: Colour = (126, 208, 136)
BAD: Colour = (244, 128, 100)
MAGIC: Colour = (196, 146, 244)
SHADE: Colour = (12, 8, 14, 200)

SEATS: tuple[Colour, ...] = (
    (240, 124, 60),
    (92, 180, 236),
    (56, 200, 150),
    (222, 130, 190),
    (236, 220, 90),
    (190, 190, 205),
)

STATS: dict[Stat, Colour] = {
    Stat.STRENGTH: BAD,
    Stat.CRAFT: (120, 180, 244),
    Stat.LIVES: GOOD,
    Stat.GOLD: GOLD,
}
STAT_ICONS = {Stat.STRENGTH: "strength", Stat.CRAFT: "craft", Stat.LIVES: "life", Stat.GOLD: "gold"}

PLAIN_FRAME: Colour = (122, 100, 72)
FRAMES: dict[CardType, Colour] = {
    CardType.EVENT: (176, 98, 36),
    CardType.ANIMAL: (182, 64, 46),
    CardType.MONSTER: (182, 64, 46),
    CardType.DRAGON: (182, 64, 46),
    CardType.SPIRIT: (58, 104, 184),
    CardType.STRANGER: (156, 118, 38),
    CardType.OBJECT: (122, 108, 92),
    CardType.MAGIC_OBJECT: (34, 132, 150),
    CardType.FOLLOWER: (46, 136, 90),
    CardType.PLACE: (98, 122, 52),
    CardType.SPELL: (122, 80, 190),
}
