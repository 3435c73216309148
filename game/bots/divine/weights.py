"""The figures that a Divinity judges by, in the points of `game.bots.weights`."""

from game.rules.terms import Query

# What a point gained by a Mortal is worth, to a Guardian
SERVANT = 1.0
RIVAL = -0.1
RIVAL_IN_THE_RUNNING = -0.35  # with a Talisman, and nearly ready
RIVAL_IN_THE_LEAD = -1.2  # on the last stretch, or on the Crown
RIVAL_UNDER_COMMAND = -0.6  # while the Servant is on the Crown
RIVAL_LEFT_BEHIND = -0.02  # while another rival leads

# And to a Destroyer
PREY = -1.0
PREY_IN_THE_RUNNING = -1.2
PREY_IN_THE_LEAD = -1.6
PREY_LEFT_BEHIND = -0.4
PREY_OF_THE_CROWN = 0.3  # their death would hand the game to whoever is on it

# Power. The last points come cheap, since at full Power a turn's gain is lost.
GUARDIANS_POWER = (0.22, 0.22, 0.2, 0.18, 0.12, 0.04)  # the first point, the second, and so on
DESTROYERS_POWER = (0.4, 0.35, 0.3, 0.22, 0.1, 0.03)
SAVING = 0.7  # the share of a dearer card's worth for each Power that a cheaper must match
REFILL = 0.8  # a Talisman in the hand, as a share of full Power

# Cards in the hand
LIFE_AT_THE_RIGHT_TIME = 6.0
BANISHMENT = 10.0  # a card that would carry a leader off the last stretch
STRIPPING = 8.0  # and one that would take their Talisman with all the rest
ALL_BUT_LIVES = 0.15  # the share that counts of other harm, once it comes too late
GUARDIANS_MALICE = 0.3  # the share that counts of the harm that a card may do one day
OUT_OF_REACH = 0.6  # the share that counts while its Mortal cannot be played on
OFF_THE_BOARD = 0.2  # and of a card for another board, while nobody is there to be hurt
OUTLAY = 0.08  # for each point of its cost, as a share of full Power
CARDS_HELD_BACK = 3
HELD_BACK = 0.5  # the share of its promise that such a card must bring to be played now
SUMMONING = 0.6  # the share of an Enemy's promise that paying towards it brings
SPELL_THAT_SAVES = 3.0
SPELL_THAT_RUINS = 3.0
SPELL_THAT_HINDERS = 1.0
FRAIL = 2  # Lives, at which a Destroyer follows a Mortal to another board

# Placing
LIFE_ON_THE_WAY = 5.0  # taken on the last stretch, where there is no healing
TRAP_BEGUN = 0.6  # the share of a trap's worth that goes by its size, rather than by its odds
SURE_TRAP = 4  # the lead at which its size is enough
GROWTH = 3  # what a Mortal who is not yet in the running will add to their score
TRAFFIC = 0.8  # the chance that some Mortal will try the last stretch
OTHER_WAY = 0.2  # the chance that they take the way that suits them less
CROWN_TRAFFIC = 0.3  # of that, for the Crown: the last Mortal wins there before meeting a card
KEENNESS = 3  # the power of their speed by which racers share a prize
PASSER_BY = 0.1  # the speed, as a share, of one who has no need of it
SLOW_RACE = 9.0  # in turns: the prize is then worth half

# Picking a Servant
STRENGTH = 1.6
CRAFT = 0.5
LIFE = 1.0
KNACK = 0.7  # the share that counts of an ability's worth, but for these
FOR_LIFE: dict[str, float] = {Query.COMBAT_STRENGTH: 1.3, Query.COMBAT_DICE: 1.5, Query.REFILL: 3.5}
WORST_FLAW = -0.7
