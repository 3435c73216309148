"""The figures that `normal` judges the further abilities by, in points of `game.bots.weights`."""

# Shots
CARD_SHOT = 0.12  # an Enemy that no rival will now take as a trophy
THREAT_REMOVED = 0.3  # the share that counts of what meeting it would have cost us
BULLET = 0.04

# Banes, to whoever bears them
COMPELLED = 2.0  # a walk of several turns, with no encounter
HELD = 1.2  # until they pay or struggle free
HINDERED = 0.2  # any other, besides the turn that is missed
CORRUPTED = 0.3  # an Alignment that they did not choose

# Decks
UNEARTHED = 1.4
NEXT_CARD_IS_OURS = 0.7  # the chance that we draw in this turn
FORESEEN = 0.75  # the share by which a foreseen card stands for the draw

# Dice that have been seen
STEP_OF_OUTCOME = 1.0  # from a loss to a Stand-off, from that to a win, or from failing to passing
PIP = 0.05  # where it is known only which way is better

TAMED_MOUNT = 0.5  # for each point of Strength by which it betters the last
