"""The figures that `normal` judges the Lair by, in the points of `game.bots.weights`."""

# What a turn underground costs, against one in the open
LEAST_TURN = 0.1
TURN_IN_HASTE = 1.5  # to one who is ready for the Crown, or has a rival near it
GROWING_HASTE = 4.0  # times the chance of reaching the Crown, over what is enough to try
TURNS_AFTER_A_DEN = 4  # that it takes to get out
GOING_IN = 0.2  # the turn at the door, which draws no card

# Dens
MARK = 0.4  # a first win also opens the other way out
SPOILS_WHEN_SATED = 0.3  # the share that counts of all but a Talisman
SURE_WAY = 0.99  # a chance of getting through to the Crown that is not worth bettering
MOST_LIVES_RECKONED = 5  # with more, no visit is fatal
SPOILS_ON_THE_WAY_OUT = 0.3  # the most that a den is worth then, in turns
GRAIN = 0.25  # a den's worth is rounded to this, so that one route serves many Decisions
GRAIN_OF_A_TURN = 0.05

WORTH_MARKING = 1.5  # the least worth of a den at whose door a card is left

# Setting out
FIT_FOR_THE_TUNNELS = 5  # the same, for one who need not fight the Dragon
FURTHEST_WAY_IN = 12  # in steps
MOUNT_LEFT = 0.5  # the share of its worth that is lost by leaving it at the door
AID_UNDERGROUND = 1.2  # a card that shifts the roll to move
AID_IN_PROSPECT = 1.25
FURTHER_SHIFT = 0.3  # for each face beyond the first
ARMOUR_IN_PROSPECT = 0.8  # more, if it saved every Life
