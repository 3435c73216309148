"""One sample of every effect and condition, as TOML, with the English that it should give."""

GOLD = '{ do = "gain", gold = 1 }'

EFFECTS = {
    "aim": (f"effects = {GOLD}", "name another Character: gain 1 Gold"),
    "ambush": ("", "your victim rolls no die"),
    "arrest": ("strength = 5", "face arrest by the Watch, Strength 5"),
    "barter": ("", "give them 1 Gold or an Object, and take 1 Gold or an Object"),
    "become": ('alignment = "evil"', "become Evil"),
    "board": ("", "board an animal for nothing, and luggage with a Mule or cart"),
    "bonus_turn": ("", "take an extra turn"),
    "boost": ("by = 2", "add 2 to your score in this fight"),
    "bury": ("", "put the top card of a deck that you foresee at its bottom"),
    "cancel_watch_draw": ("", "there is no Watch draw"),
    "cash_spirits": (f"points = 7, effects = {GOLD}", "discard 7 points of Spirits to gain 1 Gold"),
    "cast": ('spell = "command_spell"', "cast the Command Spell"),
    "champion": (
        f"effects = {GOLD}, then = {GOLD}",
        "each rival must gain 1 Gold. If they all die, gain 1 Gold",
    ),
    "change_move": ("by = [-1, 1]", "change your roll by -1 or +1"),
    "chill": ("", "take 1 off your Strength in the Combat"),
    "choose": (
        f'options = [{{ label = "Pay", price = 2 }}, '
        f'{{ label = "Beg", when = {{ toad = true }}, effects = {GOLD} }}]',
        "choose one.\nPay: Pay 2 Gold.\nBeg: If you are a Toad, gain 1 Gold.",
    ),
    "clear": ("", "you may go on"),
    "collect": ("", "collect what you have boarded"),
    "concerned": (f"effects = {GOLD}", "that Character: gain 1 Gold"),
    "counter": ("", "the Spell just cast has no effect"),
    "deed": ('name = "evading_dues"', "commit Evading Dues"),
    "dice_off": (
        f'against = "Fate", on_win = {GOLD}',
        "roll 2 dice against Fate's.\nHigher: Gain 1 Gold.\nLower: Nothing happens.",
    ),
    "disarm": ("penalty = 2", "an opposing Character fights unarmed, and any other foe at -2"),
    "discard": ("", "discard it"),
    "discard_tethered": ("", "discard your tethered Objects"),
    "dragon": (
        f'foe = "wyrm", breaths = "smoke", prize = {GOLD}',
        "face the Wyrm, Might 3 plus a die: its Smoke, then a Combat. "
        "Win its Gold and hoard, and the first time gain 1 Gold",
    ),
    "drain": ("lives = 2", "lose 2 Lives, less one for each Follower that you give up"),
    "draw_extra": ("", "draw one more card, then discard one of those drawn"),
    "duel": (
        f'stat = "craft", prize = {GOLD}',
        "fight them in Psychic Combat. If you win, gain 1 Gold",
    ),
    "dues": ("per = 3", "pay 1 Gold for every full 3 that you hold, or commit Evading Dues"),
    "each": (
        f"in_this_region = true, effects = {GOLD}",
        "every Character in this Region: gain 1 Gold",
    ),
    "each_follower": (f"effects = {GOLD}", "for each Follower, gain 1 Gold"),
    "end_status": ('name = "enslaved"', "be rid of Enslaved"),
    "end_turn": ("", "your turn ends"),
    "enlist": ("", "it becomes your Follower"),
    "evade": ("", "Evade it"),
    "exchange": ('give = "sword", get = "axe"', "exchange 1 Sword for 1 Axe"),
    "extra_turns": ("count = 2", "take 2 more turns"),
    "fight": ('foe = "farmer"', "fight the Farmer, Strength 3"),
    "find_object": ("", "find an Object"),
    "forfeit_helper": ("", "the winner may discard one Follower who fought for you"),
    "gain": ('lives = 2, spells = 1, card = "sword"', "gain 2 Lives, 1 Spell and 1 Sword"),
    "give_up": (
        'of = "objects", only = { card_type = "magic_object", not = { card = "talisman" } }',
        "discard 1 Object that is of type Magic Object and is not the Talisman",
    ),
    "giver": (f"effects = {GOLD}", "whoever brought this on you: gain 1 Gold"),
    "go_in": ('to = "main/oasis"', "go to the Oasis, leaving any mounts outside"),
    "go_out": ('otherwise = "main/oasis"', "go out by the way that you came in"),
    "haggle": ("", "discard 1 Gold or an Object to take any one ware"),
    "head_start": (
        'option = "trophy_price"',
        "share 7 points between your starting Strength and Craft",
    ),
    "heal": ("most = 2, price = 1", "heal up to 2 Lives at 1 Gold a Life"),
    "hunt_down": ("", "duel a rival to the death, wherever they are"),
    "if": (
        f'when = {{ alignment = "good" }}, otherwise = {GOLD}',
        "unless you are Good, gain 1 Gold",
    ),
    "imprison": ("", "go to the Donjon"),
    "join": ("", "it becomes your Follower"),
    "keep_as_object": ("", "keep it as an Object"),
    "keep_one_way_in": ("", "discard it, or the other way underground in this Region"),
    "keep_spell": ("", "keep any Spell that you were casting"),
    "kill_follower": ("", "lose a Follower"),
    "kit": ('card = "axe"', "gain 1 Axe"),
    "law": (
        f"strength = 6, otherwise = {GOLD}",
        "if you are wanted, face arrest at Strength 6. If not, gain 1 Gold",
    ),
    "leave": ('only = { card = "mule" }', "leave here each card that is the Mule"),
    "leave_den": ("", "leave the den"),
    "lose": ("craft = 1, lives = 1", "lose 1 Craft and 1 Life"),
    "lose_all": ('of = ["gold", "spells"]', "lose all your Gold and Spells"),
    "lose_turn": ("", "lose this turn"),
    "mark": ('name = "old_sin"', 'gain 1 "old sin" mark'),
    "may": (
        f'label = "Beg", when = {{ alignment = "good" }}, effects = {GOLD}',
        "if you are Good, you may gain 1 Gold",
    ),
    "meet": ('stranger = "almoner"', "meet the Almoner"),
    "meet_ending": ("", "roll again"),
    "miss_turns": ("count = 2", "miss 2 turns"),
    "move_again": ("", "skip this space, and roll and move again"),
    "move_dice": ("dice = 2", "roll 2 dice to move"),
    "nothing": ("", "nothing happens"),
    "open_box": (
        'deck = "adventure"',
        "use a die of Spells and a die of Adventure cards on rivals",
    ),
    "ordeal": (
        'foe = "pit_fiend", rolls = "number"',
        "roll 1 die for the Pit Fiend's number, and win through to go on",
    ),
    "pass_by": ("", "go on without a fight"),
    "pay": ("gold = 2", "pay 2 Gold"),
    "peek": ("", "look at the top card of your board's deck, and perhaps put it at the bottom"),
    "quake": ("up_to = 3", "roll for each card in this Region, and on 3 or less discard it"),
    "raise_to": ("strength = 12, lives = 5", "rise to Strength 12 and 5 Lives"),
    "refight": ("", "both sides roll again"),
    "rejoin": ("", "your animals rejoin you"),
    "repay": ("times = 2", "gain twice what you paid"),
    "reroll": ("", "roll again"),
    "reveal_ending": ("", "an ending is turned up"),
    "roll": (f"table = {{ 5-6 = {GOLD} }}", "roll a die.\n5–6: Gain 1 Gold."),
    "routine": ('name = "alms"', "gain 1 Gold"),
    "search_spells": ("", "gain a Spell of your choice"),
    "see_spells": ("", "see every other Character's Spells"),
    "sell": ("price = 2, at_least = 1", "sell 1 or more Objects for 2 Gold each"),
    "send": ('to = "main/oasis"', "it goes to the Oasis"),
    "shift": ("by = [-1, 1]", "shift the roll by -1 or +1"),
    "shoot": ("range = 2, bonus = 1", "shoot up to 2 spaces, at +1"),
    "shop": ("wares = { mule = 2, axe = 1 }", "buy what you like.\nAxe 1, Mule 2 Gold."),
    "shove": ("steps = 2", "be moved 2 spaces"),
    "show_top": ('deck = "adventure", count = 2', "see the top 2 Adventure cards"),
    "siege": (
        f'foe = "wyrm", lives = 2, on_win = {GOLD}',
        "fight the Wyrm: Strength 3, 2 Lives. If you win, gain 1 Gold",
    ),
    "snakebite": ("hands = 3", "play up to 3 hands of Six Card Snakebite"),
    "spare": ("", "save one Life, or the Follower"),
    "spend_reroll": ("", "use a reroll"),
    "stand_off": ("", "the fight ends as a Stand-off"),
    "status": (
        'name = "hex", on = "space", until = "turn_start", rounds = 2',
        "the space comes under Hex until your turn 2 rounds from now starts: "
        "whoever lands here loses 1 Life",
    ),
    "swallow": (
        'then = "hidden"',
        "you are destroyed with all that you hold, and another ending is laid face down",
    ),
    "sweep": (
        'tags = "street", only = { card_type = "dragon" }',
        "from every street, discard each card that is of type Dragon",
    ),
    "take": (
        'of = "followers", only = { card = "maiden" }',
        "take from them 1 Follower that is the Maiden",
    ),
    "take_counter": ("", "take a counter from this card"),
    "take_tethered": ("", "you may steal one Object that is tethered here"),
    "tame": (
        f"then = {GOLD}",
        "roll above its Strength or Craft to make it your Follower, and if you do, gain 1 Gold",
    ),
    "teleport": (
        'kinds = ["woods", "main/oasis"], encounter = false',
        "teleport to any other Woods or Oasis in this Region, and your turn ends",
    ),
    "test": (
        f'stats = "craft", forfeit = 1, on_pass = {GOLD}',
        "roll 2 dice against your Craft. At or under it, gain 1 Gold. Over it, lose 1 of it.",
    ),
    "tether": ("", "your animals wait outside"),
    "toad": ("", "become a Toad"),
    "trade": ("", "you may offer a trade to another Character"),
    "turn_spell": ("", "the Spell works as if you had cast it at its caster"),
    "unearth": (
        'deck = "adventure", only = { card_tag = "weapon" }',
        "find the next card that is any weapon",
    ),
    "use_up": ("", "discard this card"),
    "watch_draw": ('deck = "purchase"', "draw a Purchase card: if it is the Law, face arrest"),
    "win": ("", "you win"),
}

CONDITIONS = {
    "about": ('"desert"', "it concerns the Desert"),
    "adds_strength": ("true", "it is a fighter"),
    "alignment": ('["good", "evil"]', "you are Good or Evil"),
    "all": ("[{ toad = true }, { moved = true }]", "you are a Toad and you have just moved"),
    "alone": ("false", "you have a rival"),
    "answerable": ("true", "the Watch may yet see you"),
    "any": ("[{ toad = true }, { moved = true }]", "you are a Toad or you have just moved"),
    "any_card": ("true", "a card is in question"),
    "anyone": ('{ space = "oasis" }', "anyone is at the Oasis"),
    "at_least": ("{ craft = 4 }", "you have 4 Craft or more"),
    "below": ("{ strength = 5 }", "you have under 5 Strength"),
    "board": ('"main"', "you are on the Main board"),
    "card": ('"maiden"', "it is the Maiden"),
    "card_might": ("4", "it is of 4 points or more"),
    "card_tag": ('"weapon"', "it is any weapon"),
    "card_type": ('"magic_object"', "it is of type Magic Object"),
    "character_tag": ('"deaf_to_the_siren"', "you are deaf to the siren"),
    "concerned": ('{ alignment = "evil" }', "that Character is Evil"),
    "copies_in_region": ("2", "2 or more of it lie in this Region"),
    "copies_on_board": ("2", "2 or more of it lie on the board"),
    "counters": ("2", "it has 2 counters or more"),
    "fight": ('["combat", "wielded"]', "you are in Combat with this weapon"),
    "giver_alive": ("false", "whoever did this to you is dead"),
    "granted": ('"slowed"', "you move one space a turn"),
    "has": ('{ card = "mule" }', "you have a card that is the Mule"),
    "holds": (
        '{ card_type = "object", not = { card = "mule" } }',
        "you hold a card that is of type Object and is not the Mule",
    ),
    "holds_spell": ("false", "you hold no Spell"),
    "in_stock": ('"raft"', "any Raft is left"),
    "just_drawn": ("true", "it has just been drawn"),
    "lying": ('{ card = "mule" }', "there lies a card that is the Mule"),
    "marked": ("{ old_sin = 2 }", 'you have 2 or more "old sin" marks'),
    "minds_alignment": ("true", "Alignment matters to it"),
    "missing_turns": ("true", "you must miss a turn"),
    "moved": ("false", "you have not moved"),
    "moved_by_die": ("true", "you have moved by the die"),
    "not": (
        '{ any = [{ space = "oasis" }, { toad = true }] }',
        "you are not at the Oasis and you are no Toad",
    ),
    "opponent": ('{ card_type = "dragon" }', "you are fighting a foe that is of type Dragon"),
    "outmatched_by": ("2", "it is 2 or more above your own figure"),
    "outmatches_by": ("2", "it is 2 or more below your own figure"),
    "interlude": ("true", "a Divinity's card is being met"),
    "own_turn": ("false", "it is not your turn"),
    "playing": ('["wizard", "witch_doctor"]', "you are the Wizard or Witch Doctor"),
    "printed": ("true", "it is no card"),
    "region": ('"inner"', "you are in the Inner Region"),
    "role_exists": ('"crown"', "there is a crown"),
    "rolled": ("5", "you have rolled 5 or more"),
    "same_region": ("true", "they are in your Region"),
    "space": ('"main/oasis"', "you are at the Oasis"),
    "space_tag": ('"street"', "you are on a street"),
    "status": ('["enslaved", "quest"]', 'you are under "Enslaved" or a quest'),
    "stronger_by": ("2", "your own Strength is 2 or more above theirs"),
    "tethered": ("true", "you have something tethered"),
    "toad": ("true", "you are a Toad"),
    "wears": ('{ card_tag = "armour" }', "you can use a card that is any armour"),
    "within": ("3", "they are within 3 spaces"),
}

ALMS = f"""
[routine.alms]
name = "Alms"
effects = {GOLD}

[printed.almoner]
name = "Almoner"
type = "stranger"
on_meet = {GOLD}

[printed.wyrm]
name = "Wyrm"
type = "dragon"
strength = 3

[printed.smoke]
name = "Smoke"
type = "dragon"
craft = 1
"""


def effect(word):
    fields = EFFECTS[word][0]
    return f'{{ do = "{word}"{", " if fields else ""}{fields} }}'


def condition(word):
    return f"{{ {word} = {CONDITIONS[word][0]} }}"
