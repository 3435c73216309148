"""One sample of every effect and condition, as TOML, with the English that it should give."""

GOLD = '{ do = "gain", gold = 1 }'

EFFECTS = {
    "aim": (f"effects = {GOLD}", "name another Character: gain 1 Gold"),
    "ambush": ("", "your victim rolls no die"),
    "arrest": ("strength = 5", "face arrest by the Watch, Strength 5"),
    "become": ('alignment = "evil"', "become Evil"),
    "board": ("", "board an animal for nothing, and luggage with a Mule or cart"),
    "boost": ("by = 2", "add 2 to your score in this fight"),
    "cancel_watch_draw": ("", "there is no Watch draw"),
    "cast": ('spell = "command_spell"', "cast the Command Spell"),
    "change_move": ("by = [-1, 1]", "change your roll by -1 or +1"),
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
    "drain": ("lives = 2", "lose 2 Lives, less one for each Follower that you give up"),
    "draw_extra": ("", "draw one more card, then discard one of those drawn"),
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
    "gain": ('lives = 2, spells = 1, card = "sword"', "gain 2 Lives, 1 Spell and 1 Sword"),
    "give_up": (
        'of = "objects", only = { card_type = "magic_object", not = { card = "talisman" } }',
        "discard 1 Object that is of type Magic Object and is not the Talisman",
    ),
    "heal": ("most = 2, price = 1", "heal up to 2 Lives at 1 Gold a Life"),
    "if": (
        f'when = {{ alignment = "good" }}, otherwise = {GOLD}',
        "unless you are Good, gain 1 Gold",
    ),
    "imprison": ("", "go to the Donjon"),
    "join": ("", "it becomes your Follower"),
    "keep_spell": ("", "keep any Spell that you were casting"),
    "kill_follower": ("", "lose a Follower"),
    "law": (
        f"strength = 6, otherwise = {GOLD}",
        "if you are wanted, face arrest at Strength 6. If not, gain 1 Gold",
    ),
    "leave": ('only = { card = "mule" }', "leave here each card that is the Mule"),
    "lose": ("craft = 1, lives = 1", "lose 1 Craft and 1 Life"),
    "lose_all": ('of = ["gold", "spells"]', "lose all your Gold and Spells"),
    "lose_turn": ("", "lose this turn"),
    "mark": ('name = "old_sin"', 'gain 1 "old sin" mark'),
    "may": (
        f'label = "Beg", when = {{ alignment = "good" }}, effects = {GOLD}',
        "if you are Good, you may gain 1 Gold",
    ),
    "meet": ('stranger = "almoner"', "meet the Almoner"),
    "miss_turns": ("count = 2", "miss 2 turns"),
    "ordeal": (
        'foe = "pit_fiend", rolls = "number"',
        "roll 1 die for the Pit Fiend's number, and win through to go on",
    ),
    "pass_by": ("", "go on without a fight"),
    "pay": ("gold = 2", "pay 2 Gold"),
    "rejoin": ("", "your animals rejoin you"),
    "repay": ("times = 2", "gain twice what you paid"),
    "roll": (f"table = {{ 5-6 = {GOLD} }}", "roll a die.\n5–6: Gain 1 Gold."),
    "routine": ('name = "alms"', "gain 1 Gold"),
    "search_spells": ("", "gain a Spell of your choice"),
    "see_spells": ("", "see every other Character's Spells"),
    "sell": ("price = 2, at_least = 1", "sell 1 or more Objects for 2 Gold each"),
    "send": ('to = "main/oasis"', "it goes to the Oasis"),
    "shop": ("wares = { mule = 2, axe = 1 }", "buy what you like.\nAxe 1, Mule 2 Gold."),
    "shove": ("steps = 2", "be moved 2 spaces"),
    "snakebite": ("hands = 3", "play up to 3 hands of Six Card Snakebite"),
    "spare": ("", "save one Life, or the Follower"),
    "stand_off": ("", "the fight ends as a Stand-off"),
    "status": (
        'name = "hex", on = "space", until = "turn_start", rounds = 2',
        "the space comes under Hex until your turn 2 rounds from now starts: "
        "whoever lands here loses 1 Life",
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
    "use_up": ("", "discard this card"),
    "watch_draw": ('deck = "purchase"', "draw a Purchase card: if it is the Law, face arrest"),
}

CONDITIONS = {
    "about": ('"desert"', "it concerns the Desert"),
    "alignment": ('["good", "evil"]', "you are Good or Evil"),
    "all": ("[{ toad = true }, { moved = true }]", "you are a Toad and you have just moved"),
    "alone": ("false", "you have a rival"),
    "answerable": ("true", "the Watch may yet see you"),
    "any": ("[{ toad = true }, { moved = true }]", "you are a Toad or you have just moved"),
    "any_card": ("true", "a card is in question"),
    "anyone": ('{ space = "oasis" }', "anyone is at the Oasis"),
    "at_least": ("{ craft = 4 }", "you have 4 Craft or more"),
    "below": ("{ strength = 5 }", "you have under 5 Strength"),
    "card": ('"maiden"', "it is the Maiden"),
    "card_tag": ('"weapon"', "it is any weapon"),
    "card_type": ('"magic_object"', "it is of type Magic Object"),
    "character_tag": ('"deaf_to_the_siren"', "you are deaf to the siren"),
    "concerned": ('{ alignment = "evil" }', "that Character is Evil"),
    "fight": ('["combat", "wielded"]', "you are in Combat with this weapon"),
    "granted": ('"slowed"', "you move one space a turn"),
    "has": ('{ card = "mule" }', "you have a card that is the Mule"),
    "holds": (
        '{ card_type = "object", not = { card = "mule" } }',
        "you hold a card that is of type Object and is not the Mule",
    ),
    "holds_spell": ("false", "you hold no Spell"),
    "in_stock": ('"raft"', "any Raft is left"),
    "marked": ("{ old_sin = 2 }", 'you have 2 or more "old sin" marks'),
    "minds_alignment": ("true", "Alignment matters to it"),
    "moved": ("false", "you have not moved"),
    "not": (
        '{ any = [{ space = "oasis" }, { toad = true }] }',
        "you are not at the Oasis and you are no Toad",
    ),
    "opponent": ('{ card_type = "dragon" }', "you are fighting a foe that is of type Dragon"),
    "printed": ("true", "it is no card"),
    "region": ('"inner"', "you are in the Inner Region"),
    "rolled": ("5", "you have rolled 5 or more"),
    "same_region": ("true", "they are in your Region"),
    "space": ('"main/oasis"', "you are at the Oasis"),
    "space_tag": ('"street"', "you are on a street"),
    "status": ('["enslaved", "quest"]', 'you are under "Enslaved" or a quest'),
    "tethered": ("true", "you have something tethered"),
    "toad": ("true", "you are a Toad"),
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
"""


def effect(word):
    fields = EFFECTS[word][0]
    return f'{{ do = "{word}"{", " if fields else ""}{fields} }}'


def condition(word):
    return f"{{ {word} = {CONDITIONS[word][0]} }}"
