"""The figures that `normal` judges the City by, in the points of `game.bots.weights`."""

# Coming and going
RETURN_VISIT = 0.6  # the share that counts of what a second call would bring
ERRANDS_OUTWEIGHED = 4.0  # by a pull as strong as this
CONFINEMENT_WANTED = 0.4
STREET_GOLD = 0.55  # the coins that it is expected to bring
PUT_ASHORE = 0.3  # landing where a rival chooses
WOUNDED_ASHORE = 0.8  # the chance that it costs a Life
BOAT_MARGIN = 1.0  # turns added to a voyage, so that boarding beats waiting on the quay
TURNED_BACK = 0.8  # a try at leaving that gets nowhere

# The Law
WANTED_IN_TOWN = 1.0
WANTED_ABROAD = 0.3
JAIL = 1.6  # to one who can bribe their way out
JAIL_PENNILESS = 2.4
BRIBE = 2  # the Gold that tells the two apart
JAIL_FROM_AFAR = 1.5  # more, for being dragged back over the river
BOARDED = 0.5  # the share of an animal's worth that is lost by having to fetch it
FREEDOM = 2.3

# Debts
GOLD_OWED = 0.5  # each coin that is needed to repay
WOUNDS_TO_BORROW_FOR = 2
DEBT_SETTLED = 0.4
DEFAULTING = 10.0

# Offices
PRIVILEGE = 0.25  # an Office's action or trigger, not looked into
CHANGE_OF_OFFICE = 0.5  # by which a new one must beat the old

# Goods
POTION = 0.8
LESSER_POTION = 0.3  # one that is a gamble, steers a move, or helps only in Psychic Combat
CHARGE = 0.6  # for each point that it adds to one fight in a turn
REPAIRABLE = 0.35  # the share that counts of what it could be made into
PARCEL = 0.5  # a card that pays on delivery
DELIVERED = 0.4  # besides the pay
LOCAL_HELP = 0.1  # a card that will not leave town
COUNTER_SPENT = 0.1
CHOSEN_SPELL = 0.9
IN_THE_DECK = 0.85  # the chance that a Spell which has not been seen is in nobody's hand
UNFOILED = 0.85  # the chance that one unseen Spell is no answer to ours
SPITE_PAID_FOR = 1.4  # the most that a bought theft is worth, times our own gain by it
HEIST_TURN = 1.0  # the turn at the counter, which draws no card
WORTH_WAITING_FOR = 5.0  # the least worth of a Spell for which a run for the Crown is put off
DISCOUNT = 1.5  # each coin off the price of a choice, to one who will make it again and again
KEPT_FOR_EACH_COIN = 0.92  # the share of its pull that a purchase keeps, for each coin lacking
SAVED_FOR = 0.7  # the share of its worth that the coins towards it have
DEAREST_COIN = 1.4  # the most that one of them is worth
COIN_FOR_A_LIFE = 0.8  # the share of that Life's worth, to one who is on their last
SPELL_THAT_GUARDS = 1.0
SPELL_THAT_HELPS = 0.7
FLUTTER = 0.04  # the fun of the least stake, which tells only when Gold is plentiful
