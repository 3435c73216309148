"""Rules text drawn from the data, so that what players read cannot drift from what happens."""

from game.rules.catalogue import Catalogue
from game.rules.definitions import CardDef, CharacterDef, SpaceKind, Thing
from game.rules.phrasebook import FACTS, MEASURES, MOMENTS, NUMBERS, TARGETS
from game.rules.terms import Measure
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


def type_name(card: CardDef) -> str:
    return f"Enemy · {titled(card.type)}" if card.is_enemy else titled(card.type)


def amount_words(by: int | Measure) -> str:
    return f"{by:+}" if isinstance(by, int) else MEASURES[by]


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
            number = NUMBERS.get(trait.modify, spaced(trait.modify))
            by = amount_words(trait.by)
            text = f"{by} {number}" if isinstance(trait.by, int) else f"add {by} to {number}"
            return sentence(text + condition)
        case Grant():
            return sentence(FACTS.get(trait.grant, spaced(trait.grant)) + condition)
        case Trigger():
            return sentence(f"{_moments(trait.on)}{condition}: {phrase(catalogue, trait.effects)}")
        case Action():
            terms = ", ".join([_moments(trait.at) + condition, *_action_terms(catalogue, trait)])
            return sentence(f"{trait.action} ({terms}): {phrase(catalogue, trait.effects)}")
    return ""


def _moments(moments: tuple[str, ...]) -> str:
    return listed((MOMENTS.get(moment, spaced(moment)) for moment in moments), "or")


def _action_terms(catalogue: Catalogue, action: Action) -> list[str]:
    terms = [
        f"on {TARGETS[action.target]}" if action.target in TARGETS else "",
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
