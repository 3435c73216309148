"""Rules text drawn from the data, so that what players read cannot drift from what happens."""

from game.rules.catalogue import Catalogue
from game.rules.definitions import CardDef, CharacterDef, SpaceKind, Thing
from game.rules.terms import Measure, Moment, Query, Target
from game.rules.vocabulary import (
    Action,
    Effect,
    Effects,
    Grant,
    Modifier,
    Table,
    Trait,
    Trigger,
    When,
)
from game.rules.words import capital, counted, listed, sentence, spaced, titled

_NUMBERS: dict[str, str] = {
    Query.STRENGTH: "Strength",
    Query.CRAFT: "Craft",
    Query.COMBAT_STRENGTH: "Strength in Combat",
    Query.PSYCHIC_CRAFT: "Craft in Psychic Combat",
    Query.COMBAT_DICE: "to the dice rolled in Combat, counting the highest",
    Query.WEAPONS: "to the weapons that you can wield",
    Query.CREATURE_SCORE: "to the score of creatures that you fight",
    Query.OBJECT_LIMIT: "to the Objects that you can carry",
    Query.ROLL_RAISE: "to a roll on a table, if you wish",
    Query.ROLL_BONUS: "to a roll on a table",
    Query.PRICE: "to a price",
    Query.ESCAPE_ROLL: "or more must be rolled before you can move",
}
_FACTS: dict[str, str] = {
    Query.ANY_LOAD: "you can carry any number of Objects",
    Query.BANISH: "you kill an Enemy without a fight",
    Query.CANNOT_WIELD: "you cannot fight with a weapon or armour",
    Query.CANNOT_USE: "you cannot use a card",
    Query.HALF_PRICE: "you buy at half price, rounded up",
    Query.IMMOVABLE: "nothing can move you",
    Query.NO_ATTACKS: "you cannot attack a Character",
    Query.NO_ENEMIES: "Enemies on your space offer no fight",
    Query.NO_SERVICES: "you pass over the text of your space",
    Query.PIERCES: "nothing saves a Life lost to you in a fight",
    Query.WINS_TIES: "you win on equal scores",
    Query.EVADE: "you may Evade",
    Query.IMMUNE: "a card does nothing to you",
    Query.INESCAPABLE: "creatures cannot be Evaded",
    Query.MUST_ATTACK: "you must attack any Character on your space",
    Query.NO_FOLLOWERS: "you gain no Followers",
    Query.NO_LIFE_GAIN: "you neither heal nor gain a Life",
    Query.NO_LIFE_LOSS: "you lose no Life",
    Query.NO_MAGIC_OBJECTS: "your Magic Objects do nothing",
    Query.NO_MEETING: "you cannot encounter Characters",
    Query.NO_OBJECT_BONUS: "Objects give you no Strength or Craft",
    Query.NO_SPELL_CARDS: "you cast no Spell cards",
    Query.ONE_DIE_FEWER: "you roll one die fewer in a test",
    Query.PSYCHIC_ATTACK: "you may make your attack Psychic",
    Query.REFILL: "you gain a Spell whenever you have none",
    Query.SAFE: "you need not roll",
    Query.SEES_SPELLS: "you see everyone's Spells",
    Query.SILENCED: "you cast no Spells",
    Query.SLOWED: "you move one space a turn",
    Query.SPELL_PROOF: "no Spell card affects you",
    Query.UNTARGETABLE: "no Spell can be aimed at you",
}
_MOMENTS: dict[str, str] = {
    Moment.OWN_DECISION: "at any time in your turn",
    Moment.OWN_TURN_START: "as your turn starts",
    Moment.OTHER_TURN_START: "as another's turn starts",
    Moment.BEFORE_MOVE_ROLL: "before you move",
    Moment.AFTER_MOVE_ROLL: "after your roll to move",
    Moment.CROSSED_RIVER: "when you cross the river",
    Moment.LEAVING: "when you try to leave a Region",
    Moment.DEPARTING: "as you leave a space",
    Moment.LEFT: "when you have left a Region",
    Moment.FIGHT_DECIDED: "when your fight is decided",
    Moment.WOUNDED: "when a lost fight would cost you a Life",
    Moment.REWARD: "as your reward for beating a Character",
    Moment.DEED: "on a deed of yours",
    Moment.TURN_OVER: "when your turn is over",
    Moment.LANDED: "when you land",
    Moment.AFTER_MOVE: "after your move",
    Moment.BEFORE_ENCOUNTER: "before your encounter",
    Moment.ON_CHARACTER: "in place of an attack",
    Moment.BEFORE_DRAW: "before you draw",
    Moment.CARD_DRAWN: "when you draw a card",
    Moment.BEFORE_VISIT: "as you visit a space",
    Moment.AFTER_VISIT: "after you visit a space",
    Moment.CHOSE: "when you make a choice",
    Moment.BEFORE_SHOPPING: "before you shop",
    Moment.BEFORE_FIGHT_ROLL: "before the dice in a fight",
    Moment.AFTER_FIGHT_ROLL: "after the dice in a fight",
    Moment.ENEMY_KILLED: "for each Enemy card that you kill",
    Moment.SLEW: "when you kill any Enemy card",
    Moment.TOOK_LIFE: "when you take a Character's Life",
    Moment.LIFE_ABOUT_TO_BE_LOST: "when a life is about to be lost",
    Moment.SPELL_CAST: "when another casts a Spell",
    Moment.STATUS_GAINED: "when something lasting befalls you",
    Moment.TURN_END: "as your turn ends",
}
_TARGETS = {
    Target.RIVAL: "another Character",
    Target.CHARACTER: "any Character",
    Target.CONCERNED: "that Character",
    Target.FOE: "a creature that you face",
    Target.OWN_OBJECT: "one of your Objects",
    Target.OWN_FOLLOWER: "one of your Followers",
    Target.BOARD_CARD: "a card on a space",
    Target.EMPTY_SPACE: "an unoccupied space",
}
_MEASURES = {
    Measure.CRAFT: "your Craft",
    Measure.STARTING_CRAFT: "your starting Craft",
    Measure.CARD_STRENGTH: "its Strength",
    Measure.TAMED_STRENGTH: "the Strength of the Enemies that follow you",
}


def type_name(card: CardDef) -> str:
    return f"Enemy · {titled(card.type)}" if card.is_enemy else titled(card.type)


def amount_words(by: int | Measure) -> str:
    return f"{by:+}" if isinstance(by, int) else _MEASURES[by]


def clause(catalogue: Catalogue, when: When) -> str:
    return listed(condition.describe(catalogue) for condition in when)


def phrase(catalogue: Catalogue, effects: Effects) -> str:
    """Effects as one instruction, whose further lines are the rows of any tables."""
    text = ""
    for words in filter(None, (effect.describe(catalogue) for effect in effects)):
        if "\n" in text:
            text += "\n" + capital(words)
        elif words.startswith(("if ", "you may")) and text:
            text += ". " + capital(words)
        else:
            text += f", then {words}" if text else words
    return text or "nothing happens"


def rows(catalogue: Catalogue, table: Table) -> str:
    return "".join(f"\n{row.span}: {sentence(phrase(catalogue, row.effects))}" for row in table)


def trait_words(catalogue: Catalogue, trait: Trait) -> str:
    condition = f", if {clause(catalogue, trait.when)}" if trait.when else ""
    match trait:
        case Modifier():
            number = _NUMBERS.get(trait.modify, spaced(trait.modify))
            by = amount_words(trait.by)
            text = f"{by} {number}" if isinstance(trait.by, int) else f"add {by} to {number}"
            return sentence(text + condition)
        case Grant():
            return sentence(_FACTS.get(trait.grant, spaced(trait.grant)) + condition)
        case Trigger():
            return sentence(f"{_moments(trait.on)}{condition}: {phrase(catalogue, trait.effects)}")
        case Action():
            terms = ", ".join([_moments(trait.at) + condition, *_action_terms(catalogue, trait)])
            return sentence(f"{trait.action} ({terms}): {phrase(catalogue, trait.effects)}")
    return ""


def _moments(moments: tuple[str, ...]) -> str:
    return listed((_MOMENTS.get(moment, spaced(moment)) for moment in moments), "or")


def _action_terms(catalogue: Catalogue, action: Action) -> list[str]:
    terms = [
        f"on {_TARGETS[action.target]}" if action.target in _TARGETS else "",
        f"only if {clause(catalogue, action.only)}" if action.only else "",
        f"for {action.price} Gold" if action.price else "",
        "discarding this" if action.spend else "",
        f"{counted(action.per_turn, 'use')} a turn" if action.per_turn else "",
        "once each time" if action.once else "",
    ]
    return [term for term in terms if term]


def rules_text(catalogue: Catalogue, thing: Thing) -> str:
    """A thing's own text followed by its tables and prices, or else all of it from the data."""
    if not thing.text:
        return "\n".join(_generated(catalogue, thing))
    figures = [line for effect in _all_effects(thing) for line in effect.figures(catalogue)]
    return "\n".join([thing.text, *figures])


def _all_effects(thing: Thing) -> list[Effect]:
    lists: list[Effects] = [t.effects for t in thing.traits if isinstance(t, Action | Trigger)]
    if isinstance(thing, CardDef):
        lists += [thing.on_draw, thing.on_meet, thing.on_take, thing.on_win, thing.on_loss]
        lists += [action.effects for action in thing.cast]
    elif isinstance(thing, SpaceKind):
        lists.append(thing.on_visit)
    return [effect for effects in lists for effect in effects]


def _generated(catalogue: Catalogue, thing: Thing) -> list[str]:
    lines: list[str] = []
    hooks: list[tuple[str, Effects]] = []
    if isinstance(thing, CardDef):
        lines += _card_facts(thing)
        lines += [trait_words(catalogue, action) for action in thing.cast]
        hooks = [
            ("when drawn, ", thing.on_draw),
            ("", thing.on_meet),
            ("when you take it, ", thing.on_take),
            ("if you win, ", thing.on_win),
            ("if you lose, in place of the Life, ", thing.instead),
            ("if you lose, also ", thing.on_loss),
        ]
    elif isinstance(thing, SpaceKind):
        lines += [f"Draw {counted(thing.draw, 'card')}."] if thing.draw else []
        hooks = [("", thing.on_visit)]
    elif isinstance(thing, CharacterDef):
        hooks = [("at the start, ", thing.on_start)]
    lines += [sentence(lead + phrase(catalogue, effects)) for lead, effects in hooks if effects]
    return lines + [trait_words(catalogue, trait) for trait in thing.traits]


def _card_facts(card: CardDef) -> list[str]:
    facts = []
    if card.is_enemy:
        facts.append(f"{card.fights_with.title()} {card.might}.")
    if card.bribe is not None:
        facts.append(f"Pay {card.bribe} Gold to Evade it." if card.bribe else "You may Evade it.")
    if card.alone:
        facts.append("It fights alone.")
    if card.price:
        facts.append(f"Costs {card.price} Gold to take.")
    if card.barred_to:
        facts.append(f"Barred to the {listed(side.title() for side in card.barred_to)}.")
    if card.saves_on:
        facts.append(f"When a Combat would cost you a Life, a roll of {card.saves_on}+ saves it.")
    if card.counters:
        facts.append(f"Comes into play with {counted(card.counters, 'counter')}.")
    if card.is_object and card.bulk != 1:
        facts.append(f"Counts as {card.bulk} Objects." if card.bulk else "Takes no carrying room.")
    if card.bound:
        facts.append("It cannot be dropped, traded or taken from you.")
    if card.unique:
        facts.append("You can hold only one.")
    return facts
