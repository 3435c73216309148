"""The figures for endings and house rules, in the points of `game.bots.weights`."""

# What waits on the Crown
SECOND_TRY = 0.5  # the share of a defeat that is made good, if one is only thrown out
WAKING = 0.5  # the share that counts of the odds against an unmet foe once it has waned
DECISIVE_CRAFT = 2.6  # a point, when the ending is won by Craft alone
DECISIVE_PSYCHIC_CRAFT = 2.0
BOUT = 6.0  # one won in a fight to the death
WORTH_A_LIFE = 0.04  # the least chance at which a siege is kept up, with Lives to spare
COMEBACK = 0.7  # the chance that one who flees would win later, had they no rival
INTRUDER = 0.15  # added to the odds of a duel with one who is closing on the Crown
LIFE_FROM_THE_BOX = 3.0

# Setting out
GROWTH_IN_STRENGTH = 2  # what is expected to be gained before the last stretch
GROWTH_IN_CRAFT = 1
EARLY_STRENGTH = 0.004  # a point, in chance of the Crown: it wins the fights that bring more

# Rerolls
LAST_REROLL = 2.0  # it is kept for a greater gain than this
SPARE_REROLL = 1.2
REROLL_AT_THE_END = 0.5  # on the last stretch or the Crown, with little left to keep it for
ROLL_ON_THE_WAY = 8.0  # a test that bars the way to the Crown
BAD_LANDING = -1.0  # no better move is rolled again

# Belongings
HEIRS_SHARE = 0.5  # of the points gained
PACK_ANIMAL = 8  # places, which are as good as no limit
