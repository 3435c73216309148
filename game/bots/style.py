"""The figures that differ from level to level, in the points of `game.bots.weights`."""

from msgspec import Struct


class Style(Struct, frozen=True, eq=False, kw_only=True):
    """The defaults are `normal`'s. A Style equals only itself, so it is a cheap key for a cache."""

    # A Character's own figures
    strength: float = 1.6
    leading_craft: float = 1.3  # to one whose Craft is the higher
    lesser_craft: float = 0.7
    craft_lead: float = 0.0  # by which it must be the higher
    trophies: float = 1.0  # times their share of a point
    trophy_hoard: float = 3  # points over the price, at which waiting for a better fit stops
    thrifty_with_trophies: bool = False  # whether a poor fit waits until the point is needed
    life: float = 1.0  # times the usual worth of each but the last
    life_on_the_way: float = 0.0  # the least that each is worth on the last stretch
    death: float = 4.0  # and all that has been gained
    frailty: float = 0.0  # the least share of its worth that the next Life keeps, from the last up
    gains_lost: float = 1.0  # for each point or card that death would take
    toad: float = 0.0  # the share that counts of the worth of what a Toad would drop
    gold: float = 1.0  # times the usual worth
    spell: float = 0.5
    turn: float = 0.8

    # Cards
    talisman_early: float = 4.0
    talisman_needed: float = 8.0
    spare_talisman: float = 0.0  # against theft, and to keep it from a rival
    quest: float = 0.7  # of the Talisman that it earns
    follower: float = 0.25
    armour: float = 1.8  # if it saved every Life
    arms: float = 1.0  # times the usual worth of an edge in Combat
    arms_of_the_frail: float = 1.0  # the same, to one whose Craft is well ahead
    room: float = 0.0  # more for a carrier, for each Object held or hoped for beyond the limit
    ability: float = 0.4  # an action or trigger, not looked into
    knacks: float = 1.0  # times the usual worth of what a card grants
    steering: float = 0.45  # each other distance that a mount offers
    charge: float = 1.0  # times the usual worth of what a mount adds to a fight
    rides_alone: bool = False  # whether a Follower is weighed against the mount that it slows
    second_roll: float = 0.4  # a card that lets a move be rolled again
    tonic: float = 0.0  # a card that raises Strength or Craft for a turn, over its usual worth
    fewer_dice: float = 0.0  # in points of Craft, a card that eases a test on the last stretch
    spell_reserve: float = 0.3  # a Spell is kept for something better than this
    theft_reserve: float = 0.0  # more, for one that robs, since rivals grow richer
    spare_spell_reserve: float = 0.05  # when the hand is full
    refilled_spell_reserve: float = 0.05  # when another will come in its place

    # Spaces and moves
    unseen_card: float = 0.7  # one that is no Enemy
    patience: float = 0.86  # the share of its worth that a thing keeps for each turn away
    faint_lure: float = 0.9  # nothing worth less is walked towards
    furthest_lure: float = 8  # in steps, but for a Talisman or the Crown
    pull: float = 1.0  # times the worth of what is walked towards
    prey: float = 0.0  # the same, for an Enemy that lies in wait
    rich_ground: float = 0.0  # and for a space that gives several cards, or a gamble
    heartland: float = 0.0  # being in the Region before the last, with its richer spaces
    ferry: float = 0.0  # a card that would carry one there; with 0, no journey counts on any
    wounds_borne: float = 1  # with more, a healer is sought
    turns_per_failed_try: float = 2.5

    # Going for the Crown, by the chance of getting there at the first attempt
    crown_pull: float = 25.0
    ready: float = 0.25
    nearly_ready: float = 0.1
    ready_in_a_race: float = 0.18
    safe_enough: float = 0.7  # the least chance of surviving the way, while there is no hurry
    braced: float = 0.0  # the share that counts of what a tonic would add to the chance
    press_on: float = 0.3  # the share of these that is enough for one who is already inside

    # Rivals, by what their loss is worth to us
    spite: float = 0.25
    spite_for_a_contender: float = 0.6
    spite_for_a_leader: float = 2.0
    envy: float = 0.0  # more spite, times a rival's chance on the last stretch
    most_for_a_rivals_life: float = 3.0
    commands_by_threat: bool = False  # whether its victims are picked by how near they are
    spoiling: float = 0.0  # a Spell in hand that could take the Talisman of one who is ready
    loot: float = 0.0  # the share that counts of all but the best of a dead rival's cards
    hunting: float = 0.0  # times the hope of landing on a rival next turn who is worth robbing
    wariness: float = 0.0  # the share that counts of the risk of being attacked next turn

    # The City
    errand_from_outside: float = 0.8  # the least that is worth stopping at the gate for
    errand_from_inside: float = 0.55
    town_pull: float = 0.0  # the share of an errand's pull that is felt out in the country
    heists: float = 0.0  # times the worth of what a bought Spell would rob a rival of
    discreet: bool = False  # whether a Spell that would be a crime waits for a rival's turn
    confinement: float = 0.18  # for each turn that it would take to get out
    borrowing: float = 1.0  # the interest, and the turns spent in earning it all back
    street_card: float = 0.1  # one not yet seen, besides any fight and any Gold

    # The Lair
    turn_outside: float = 0.55  # what a turn underground forgoes, less its own card
    turn_without_a_talisman: float = 0.25  # the same, to one who lacks nothing else
    fit_strength: float = 6  # in Combat; with less, no expedition is weighed
    pull_of_a_way_in: float = 0.8  # besides what the expedition promises, since it lasts many turns
    further_dens: float = 2.2  # times as much, since a den worth a visit is seldom the only one
    sated: float = 0.7  # the chance of reaching the Crown beyond which more Strength adds little
    lingers: bool = False  # whether it stays until then, though it is ready for the Crown
    light: float = 1.0  # times the usual worth of a card that steers underground
    markers: float = 0.0  # the most that a card may be worth, to be left where a den should lead
    found_object: float = 1.1

    # A Divinity
    thrift: float = 1.0  # times the worth of keeping a card or Power for a better moment


NORMAL = Style()
