"""One sample of every effect and condition, as TOML, with the English that it should give."""

GOLD = '{ do = "gain", gold = 1 }'

EFFECTS = {
    "ambush": ("", "your victim rolls no die"),
    "become": ('alignment = "evil"', "become Evil"),
    "boost": ("by = 2", "add 2 to your score in this fight"),
    "cast": ('spell = "command_spell"', "cast the Command Spell"),
    "choose": (
        f'options = [{{ label = "Pay", price = 2 }}, '
        f'{{ label = "Beg", when = {{ toad = true }}, effects = {GOLD} }}]',
        "choose one.\nPay: Pay 2 Gold.\nBeg: If you are a Toad, gain 1 Gold.",
    ),
    "clear": ("", "you may go on"),
    "counter": ("", "the Spell just cast has no effect"),
    "dice_off": (
        f'against = "Fate", on_win = {GOLD}',
        "roll 2 dice against Fate's.\nHigher: Gain 1 Gold.\nLower: Nothing happens.",
    ),
    "discard": ("", "discard it"),
    "drain": ("lives = 2", "lose 2 Lives, less one for each Follower that you give up"),
    "draw_extra": ("", "draw one more card, then discard one of those drawn"),
    "each": (
        f"in_this_region = true, effects = {GOLD}",
        "every Character in this Region: gain 1 Gold",
    ),
    "each_follower": (f"effects = {GOLD}", "for each Follower, gain 1 Gold"),
    "end_status": ('name = "enslaved"', "be rid of Enslaved"),
    "end_turn": ("", "your turn ends"),
    "enlist": ("", "it becomes your Follower"),
    "evade": ("", "Evade it"),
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
    "join": ("", "it becomes your Follower"),
    "kill_follower": ("", "lose a Follower"),
    "lose": ("craft = 1, lives = 1", "lose 1 Craft and 1 Life"),
    "lose_all": ('of = ["gold", "spells"]', "lose all your Gold and Spells"),
    "lose_turn": ("", "lose this turn"),
    "mark": ('name = "old_sin"', 'gain 1 "old sin" mark'),
    "may": (
        f'label = "Beg", when = {{ alignment = "good" }}, effects = {GOLD}',
        "if you are Good, you may gain 1 Gold",
    ),
    "miss_turns": ("count = 2", "miss 2 turns"),
    "ordeal": (
        'foe = "pit_fiend", rolls = "number"',
        "roll 1 die for the Pit Fiend's number, and win through to go on",
    ),
    "roll": (f"table = {{ 5-6 = {GOLD} }}", "roll a die.\n5–6: Gain 1 Gold."),
    "routine": ('name = "alms"', "gain 1 Gold"),
    "see_spells": ("", "see every other Character's Spells"),
    "sell": ("price = 2, at_least = 1", "sell 1 or more Objects for 2 Gold each"),
    "send": ('to = "main/oasis"', "it goes to the Oasis"),
    "shop": ("wares = { mule = 2, axe = 1 }", "buy what you like.\nAxe 1, Mule 2 Gold."),
    "spare": ("", "save one Life, or the Follower"),
    "status": (
        'name = "hex", on = "space", until = "turn_start", rounds = 2',
        "the space comes under Hex until your turn 2 rounds from now starts: "
        "whoever lands here loses 1 Life",
    ),
    "take": (
        'of = "followers", only = { card = "maiden" }',
        "take from them 1 Follower that is the Maiden",
    ),
    "take_counter": ("", "take a counter from this card"),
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
    "toad": ("", "become a Toad"),
    "trade": ("", "you may offer a trade to another Character"),
    "use_up": ("", "discard this card"),
}

CONDITIONS = {
    "about": ('"desert"', "it concerns the Desert"),
    "alignment": ('["good", "evil"]', "you are Good or Evil"),
    "alone": ("false", "you have a rival"),
    "any": ("[{ toad = true }, { moved = true }]", "you are a Toad or you have just moved"),
    "any_card": ("true", "a card is in question"),
    "at_least": ("{ craft = 4 }", "you have 4 Craft or more"),
    "below": ("{ strength = 5 }", "you have under 5 Strength"),
    "card": ('"maiden"', "it is the Maiden"),
    "card_tag": ('"weapon"', "it is any weapon"),
    "card_type": ('"magic_object"', "it is of type Magic Object"),
    "character_tag": ('"deaf_to_the_siren"', "you are deaf to the siren"),
    "fight": ('["combat", "wielded"]', "you are in Combat with this weapon"),
    "granted": ('"slowed"', "you move one space a turn"),
    "holds": (
        '{ card_type = "object", not = { card = "mule" } }',
        "you hold a card that is of type Object and is not the Mule",
    ),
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
    "space": ('"main/oasis"', "you are at the Oasis"),
    "status": ('["enslaved", "quest"]', 'you are under "Enslaved" or a quest'),
    "toad": ("true", "you are a Toad"),
}

ALMS = f'[routine.alms]\nname = "Alms"\neffects = {GOLD}\n'


def effect(word):
    fields = EFFECTS[word][0]
    return f'{{ do = "{word}"{", " if fields else ""}{fields} }}'


def condition(word):
    return f"{{ {word} = {CONDITIONS[word][0]} }}"
