"""The figures that every level judges by. Worth is counted in points; a turn brings under one.

Those that differ by level are in `style`.
"""

from game.rules.terms import Query

# A Character's own figures
WELL_AHEAD = 2  # the lead of Craft over Strength that settles which way one will take
DIE_FEWER = 3  # the points that one die fewer in a test is as good as
LIFE_BY_COUNT = (2.2, 1.1, 0.7, 0.45, 0.3, 0.2, 0.1, 0.03)  # the second Life, the third, and so on
FINAL_DEATH = 20.0
LIFE_IN_THE_ENDGAME = 1.6  # times as much, to a contender, or once the Crown has been reached
LIFE_WITH_NO_OTHER = 2.2  # times as much, when a Divinity makes death final
GOLD_BY_COUNT = (0.35, 0.3, 0.3, 0.25, 0.2, 0.15, 0.1)  # the first coin, the second, and so on
GOLD_FOR_A_QUEST = 1.0
WAGES_KEPT = 3  # turns of a hireling's pay, for the last stretch
TOAD = 3.5  # and a share of all that is dropped
TOAD_LOSS_PER_CARD = 0.5

# Cards
TALISMAN_SPENT = 0.4  # once it has opened the way
KEEPSAKE = 0.05  # any card, however useless: it may be sold, or lost in place of a better
SPENT_ITEM = 0.4  # what is given up with a card that is used once
CONDITIONAL = 0.35  # the share that counts of a bonus that holds only at times
SLOWED_MOUNT = 0.5  # the share that counts of the steering that a Follower costs
RAISED_ENEMY = 0.28  # for each point of its Strength
ROOM = 0.6  # for each Object carried beyond the usual limit
ROOM_TO_SPARE = 0.18
PER_POINT: dict[str, float] = {
    Query.COMBAT_STRENGTH: 1.0,
    Query.PSYCHIC_CRAFT: 0.3,
    Query.COMBAT_DICE: 0.7,
    Query.WEAPONS: 0.3,
    Query.CREATURE_SCORE: -0.7,
    Query.OBJECT_LIMIT: 0.15,
    Query.ROLL_RAISE: 0.2,
    Query.ESCAPE_ROLL: -0.15,
    Query.SAVE_BONUS: 0.2,
    Query.SPELL_LIMIT: 0.2,
}
GRANTS: dict[str, float] = {
    Query.BANISH: 1.0,
    Query.CANNOT_WIELD: -0.7,
    Query.EVADE: 0.6,
    Query.IMMUNE: 0.3,
    Query.NO_FOLLOWERS: -1.2,
    Query.NO_LIFE_GAIN: -2.0,
    Query.NO_LIFE_LOSS: 0.7,
    Query.NO_MAGIC_OBJECTS: -0.2,
    Query.NO_OBJECT_BONUS: -0.5,
    Query.NO_SPELL_CARDS: -0.3,  # for each Spell that one could hold
    Query.ONE_DIE_FEWER: 1.5,
    Query.PIERCES: 0.1,
    Query.PSYCHIC_ATTACK: 0.3,
    Query.REFILL: 1.0,
    Query.SAFE: 0.3,
    Query.SEES_SPELLS: 0.1,
    Query.SILENCED: -0.3,
    Query.SLOWED: -1.5,
    Query.SPELL_PROOF: 0.4,
    Query.UNTARGETABLE: 0.4,
    Query.WINS_TIES: 0.9,
}

# Spaces and moves
HALE = 2  # Lives to spare, with which the heartland has its full pull
USUAL_MOVE = 0.7  # what rolling the die is expected to bring
WAY_CLEARED = 4.0  # a space passed on the last stretch
GUARD_PASSED = 1.5
CROWN = 25.0
LONG_SHOT = 0.25  # no guard is tried at worse odds, while there is no hurry
LAST_SHOT = 0.08  # the same, while a rival is on the Crown
FRESH_GROUND = 2.0  # its pull on one who is slowed, and would else pace between two spaces
PLOD = 1.5  # for each step that one who is slowed takes towards a lure
WORTH_PLODDING = 4.0  # the least pull of that lure
FERRY_WHEN_SLOWED = 3.0  # times its worth, since a curse may be left on the bank; or when ready
EARNING_A_FARE = 3.0  # the pull of the streets on one who is ready, but cannot cross
ROUNDS_TO_GROW_RESTLESS = 130
ROUNDS_OF_ROAMING = 12
FURTHEST_PLOD = 25.0  # in turns
WHIM = 0.04  # at most, to break ties between moves
RESTLESS_ROUND = 100  # after which the whim is this much, to break out of any rut
RESTLESS_WHIM = 0.8

# Going for the Crown
HOPELESS = 0.02
FAIR_CHANCE = 0.5  # of passing the last guard, below which help is needed there too
BRACING = 0.15  # the least that paid help must add to the chance of passing a guard
HASTE = 2.0  # times the worth of a turn, at a guard; twice this while a rival is near the Crown
ROUNDS_OF_PATIENCE = 250  # over which the standards fall
LEAST_STANDARD = 0.25
MOST_LIVES_TO_ONE_FOE = 8.0
SPREAD_OF_LOSSES = 1.5  # in Lives, over and above the expected loss

# Rivals, by what their loss is worth to us
SPITE_IN_A_COMMON_CAUSE = 0.02  # while a third is on the Crown
MOST_FOR_A_RIVALS_CARD = 7.0
TALISMAN_TO_COME = 0.6  # the share that counts of the danger from a rival who has none yet
ON_THE_WAY = 1.6  # times the danger, from one who is on the last stretch
SOON_BOUGHT_AGAIN = 0.45  # the share that counts, in town, of the worth of keeping a robbing Spell
TRAP = 0.12  # the chance that a rival within one move lands on a given space

# Naming a victim from the Crown
DANGER_KEPT = 0.88  # for each turn that a rival is from the Crown
FURTHEST_THREAT = 12.0  # in turns, as from underground
TURNS_TO_A_TALISMAN = 6
YET_TO_GROW = 0.04  # added to a rival's chance of getting through
NUISANCE = 0.25  # added to their chance of winning there, since a fight stops the Spell

# Acting at all
GLIMPSE = 0.08
FORESIGHT = 0.6
WORTH_THE_BOTHER = 0.02
MOST_DEALS = 15  # at one counter in a turn, after which nothing more is sold
TRADE_MARGIN = 0.1
TROPHY_WASTE = 1  # points that are let go rather than wait for a better fit
