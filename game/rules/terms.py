"""The game's closed sets of words, as content files spell them."""

from enum import StrEnum, auto
from typing import Annotated, NamedTuple


class Ref(NamedTuple):
    """Marks a string as the id of something, so that the loader checks that it exists."""

    kind: str


class Between(NamedTuple):
    """Marks the range that the loader accepts for a number."""

    low: int
    high: int


BoardId = Annotated[str, Ref("board")]
CardId = Annotated[str, Ref("card")]
PrintedId = Annotated[str, Ref("printed")]
DeckId = Annotated[str, Ref("deck")]
DivinityId = Annotated[str, Ref("divinity")]
EndingId = Annotated[str, Ref("ending")]
RegionId = Annotated[str, Ref("region")]
RoutineId = Annotated[str, Ref("routine")]
SpaceId = Annotated[str, Ref("space")]
PlaceId = Annotated[str, Ref("place")]  # one space, or every space of a kind
StatusId = Annotated[str, Ref("status")]
MomentName = Annotated[str, Ref("moment")]
QueryName = Annotated[str, Ref("query")]
Picture = Annotated[str, Ref("picture")]
Count = Annotated[int, Between(0, 99)]
Dice = Annotated[int, Between(1, 6)]

Card = str
"""One copy of a card: its id and copy number, as in `dragon#2`."""

Source = str
"""Whatever an effect or trait comes from: a Card, a space id, or `character:elf` and the like."""

HIDDEN: Card = "?"
"""Stands in a View or an Event for a card that the seat may not know."""


class Stat(StrEnum):
    """A Character's four figures."""

    STRENGTH = auto()
    CRAFT = auto()
    LIVES = auto()
    GOLD = auto()


class Alignment(StrEnum):
    """Which side a Character is on."""

    GOOD = auto()
    NEUTRAL = auto()
    EVIL = auto()


class CardType(StrEnum):
    """What a card is. Cards on one space are met in this order, but for Spells."""

    EVENT = auto()  # it happens, and is discarded
    ANIMAL = auto()  # an Enemy, fought with Strength
    MONSTER = auto()  # an Enemy, fought with Strength
    DRAGON = auto()  # an Enemy, fought with Strength
    SPIRIT = auto()  # an Enemy, fought with Craft
    STRANGER = auto()  # it is met, and stays unless its effects discard it
    OBJECT = auto()  # it may be taken and carried
    MAGIC_OBJECT = auto()  # an Object that also counts as magic
    FOLLOWER = auto()  # it may be taken, and needs no carrying
    PLACE = auto()  # it is met last, and stays unless its effects discard it
    SPELL = auto()  # it is held in secret, and cast


class Tag(StrEnum):
    """The tags that the core rules read. Content may use any others as well."""

    WEAPON = auto()  # it adds only while wielded, and usually only one can be
    ARMOUR = auto()  # it is worn in a fight, to save a Life by its `saves_on`
    LONE = auto()  # a weapon that is never one of two
    TWO_HANDED = auto()  # a weapon that fills both hands
    OFF_HAND = auto()  # armour that is no use to someone with both hands full
    PSYCHIC_ARMOUR = auto()  # it saves in Psychic Combat too
    FITS_ANYONE = auto()  # even those who cannot wield its kind
    TROPHY = auto()  # an Object that can be cashed as a trophy of its Strength
    LIVING = auto()  # a hoard's owner eats it
    CAPTIVE = auto()  # a Follower who survives in a hoard
    AID = auto()  # a status that a card gave, which is no help in a bare fight
    ALL = auto()  # it strips one Character of all of one kind of thing
    MOVE = auto()  # it can shift a Character to another space
    DEFENSIVE = auto()  # a Spell that some house rules still allow out of turn
    OVERSIZE = auto()  # a big thing, such as a Horse or a cart
    TALISMAN = auto()  # a Divinity cannot give it to a Mortal, nor the Stables store it
    PROPER = auto()  # its name takes no "the"
    NO_PATRON = auto()  # a Character who is never a Servant


class Travel(StrEnum):
    """How a Character comes to a space."""

    WALK = auto()  # along the roads
    TELEPORT = auto()  # by magic
    RAFT = auto()  # across the river, on one
    FERRY = auto()  # by boat
    ESCORT = auto()  # under guard


class Until(StrEnum):
    """When a status ends."""

    REMOVED = auto()  # only by an effect, such as `end_status`
    MOVED = auto()  # when its holder moves
    TURN_START = auto()  # as a turn starts
    TURN_END = auto()  # as a turn ends


class Measure(StrEnum):
    """An amount that is read from the game rather than written as a number."""

    CRAFT = auto()
    STARTING_CRAFT = auto()
    CARD_STRENGTH = auto()  # of the card in question
    TAMED_STRENGTH = auto()  # of all the Enemies that follow you
    HALF_TAMED_STRENGTH = auto()
    TAMED_CRAFT = auto()


class Target(StrEnum):
    """What an action is aimed at. A Character so chosen is the subject of its effects."""

    SELF = auto()  # its user, so that nothing is picked
    RIVAL = auto()
    CHARACTER = auto()
    CONCERNED = auto()  # the Character whom the moment is about
    FOE = auto()
    OWN_OBJECT = auto()
    OWN_FOLLOWER = auto()
    BOARD_CARD = auto()
    EMPTY_SPACE = auto()


class Moment(StrEnum):
    """The times at which triggers fire and actions are offered."""

    SETTING_OUT = auto()  # a new Character, before its kit and Spells; about `first` or `later`
    OWN_DECISION = auto()
    OWN_TURN_START = auto()
    OTHER_TURN_START = auto()
    BEFORE_MOVE_ROLL = auto()
    AFTER_MOVE_ROLL = auto()
    LEAVING = auto()  # a Region, in time to be stopped; about the way, and `by_choice`
    DEPARTING = auto()  # from a space
    LEFT = auto()  # a Region, whose id is one more topic
    CROSSED_RIVER = auto()
    LANDED = auto()
    AFTER_MOVE = auto()
    BEFORE_ENCOUNTER = auto()
    ON_CHARACTER = auto()  # in place of attacking a Character on your space
    BEFORE_DRAW = auto()
    CARD_DRAWN = auto()
    AFTER_EVENTS = auto()
    BEFORE_CARD = auto()
    BEFORE_VISIT = auto()  # around the text of a space
    AFTER_VISIT = auto()
    CHOSE = auto()
    BEFORE_SHOPPING = auto()
    SHOPPING = auto()
    AFTER_ROLL = auto()  # any of your own but the move; about the stat, if it is for one
    BEFORE_FIGHT_ROLL = auto()
    FIGHT_JOINED = auto()
    AFTER_FIGHT_ROLL = auto()
    FIGHT_SCORED = auto()  # about the outcome, in time to fight again
    FIGHT_DECIDED = auto()  # about `won`, `lost` or `stand_off`; it concerns any opposing Character
    WOUNDED = auto()  # a lost fight is about to cost a Life, before any armour
    REWARD = auto()  # in place of the usual one for beating a Character
    ENEMY_KILLED = auto()  # for each Enemy card
    SLEW = auto()  # once for a fight that killed any Enemy card
    TOOK_LIFE = auto()
    LIFE_ABOUT_TO_BE_LOST = auto()
    SPELL_CAST = auto()
    TOADED = auto()
    TURN_MISSED = auto()
    STATUS_GAINED = auto()
    RECEIVED = auto()  # the Object or Follower in question, however it was come by
    DEED = auto()  # about `attack`, `take`, `cast`, or whatever a `deed` effect names
    TURN_END = auto()
    TURN_OVER = auto()  # after its last free action, even if the turn was missed
    INTERLUDE_OVER = auto()  # the end of what another seat has played on you


class Query(StrEnum):
    """The questions that the rules put to traits: numbers to `modify`, then facts to `grant`."""

    STRENGTH = auto()
    CRAFT = auto()
    COMBAT_STRENGTH = auto()
    PSYCHIC_CRAFT = auto()
    COMBAT_DICE = auto()  # further dice, of which the highest counts
    WEAPONS = auto()  # further weapons that may be wielded
    CREATURE_SCORE = auto()
    OBJECT_LIMIT = auto()
    ROLL_RAISE = auto()  # how far a roll on a table may be raised
    ROLL_BONUS = auto()
    PRICE = auto()  # of the choice in question
    CREATURE_DICE = auto()
    WEAKEN = auto()
    MARGIN = auto()
    SAVE_BONUS = auto()
    SPELL_LIMIT = auto()
    SPARE_SPELLS = auto()
    FORESIGHT = auto()
    RANGE_LIMIT = auto()
    REWARD_GOLD = auto()
    ESCAPE_ROLL = auto()  # the least roll that lets you move at all

    ANY_LOAD = auto()
    BANISH = auto()
    CANNOT_HOLD = auto()
    CANNOT_USE = auto()  # the actions of the card in question
    CANNOT_WIELD = auto()
    EVADE = auto()
    FORFEITS = auto()
    HALF_PRICE = auto()  # in a shop, rounded up
    IMMOVABLE = auto()
    IMMUNE = auto()
    INESCAPABLE = auto()  # creatures cannot be Evaded or targeted
    ISOLATED = auto()
    KEEPS_SPIRITS = auto()
    KILLER_BLOW = auto()
    MUST_ATTACK = auto()
    NO_ARMOUR = auto()
    NO_ATTACKS = auto()  # on the Character concerned
    NO_ENEMIES = auto()  # those that lie on your space offer no fight
    NO_ENTRY = auto()  # nobody may step on to your space, and so may wait instead
    NO_EVADING = auto()
    NO_FOLLOWERS = auto()
    NO_LIFE_GAIN = auto()
    NO_LIFE_LOSS = auto()
    NO_MAGIC_OBJECTS = auto()
    NO_MEETING = auto()
    NO_OBJECT_BONUS = auto()
    NO_PRYING = auto()
    NO_SAVE = auto()
    NO_SERVICES = auto()  # the text of your space is passed over
    NO_SPELL_CARDS = auto()
    ONE_DIE_FEWER = auto()
    PEACE = auto()
    PIERCES = auto()  # nothing saves a Life lost to you in a fight
    PSYCHIC_ATTACK = auto()
    REFILL = auto()
    SAFE = auto()
    SEES_SPELLS = auto()
    SILENCED = auto()  # casts nothing, printed Spells included
    SLOWED = auto()
    SPELL_PROOF = auto()  # against Spell cards
    SURPLUS = auto()
    UNTARGETABLE = auto()  # by any Spell, printed ones included
    WAIVED = auto()
    WINS_TIES = auto()
