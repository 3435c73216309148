"""Why a Divinity should give an answer."""

import re

from game.rules.divine.prospects import Prospect, prospects
from game.rules.divine.terms import DivineQuestion
from game.rules.flow import Decision, Option, Verb
from game.rules.queries import total
from game.rules.state import Divinity
from game.rules.terms import Stat
from game.rules.view import View
from game.rules.words import counted
from game.ui.table.portents import at_length
from game.ui.table.reasons.choices import sooner_kept
from game.ui.table.reasons.clauses import costing, few, quoted


def of_a_divinity(view: View, me: Divinity, decision: Decision, option: Option) -> list[str]:
    price = costing(option.power, me.power, "Power")
    if decision.question is DivineQuestion.ROLE:
        return [quoted(view, option.source)]
    if decision.question is DivineQuestion.SERVANT and (mortal := view.mortal(option.seat)):
        strength, craft = (total(view, mortal, stat) for stat in (Stat.STRENGTH, Stat.CRAFT))
        figures = f"{view.who(mortal)} has Strength {strength} and Craft {craft}"
        return [figures, quoted(view, view.figurehead(mortal.seat))]
    if decision.question is DivineQuestion.DISCARD and not option.free:
        return [sooner_kept(view, decision, option)]
    if option.verb is Verb.DRAW:
        return [*_of_a_deck(view, me, option), price or "the draw is free"]
    if option.verb in (Verb.GATHER, Verb.SACRIFICE, Verb.PASS):
        after = me.power + option.amount
        gain = f"it takes your Power from {me.power} to {after}" * bool(option.amount)
        return [gain] if option.free else [gain, _held_back(view, decision)]
    if option.verb is Verb.SUMMON:
        might = view.card(option.card)
        about = f"{view.catalogue.the(option.card)} has {might.fights_with.title()} {might.might}"
        return [about, f"it pays {option.power} of your {me.power} Power towards it"]
    return [_foreseen(view, me, option) or quoted(view, option.source or option.card), price]


def _of_a_deck(view: View, me: Divinity, option: Option) -> list[str]:
    deck = option.source.removeprefix("deck:")
    there = [view.who(m) for m in view.mortals(0) if view.space_of(m).region.deck == deck]
    count = len(me.hand.get(deck, ()))
    held = f"you hold {counted(count, 'card') if count else 'no card'} of that deck"
    verb = "stands" if len(there) == 1 else "stand"
    return [f"{few(there)} {verb} where that deck is drawn" * bool(there), held]


def _held_back(view: View, decision: Decision) -> str:
    cards = [view.catalogue.the(o.source) for o in decision.options if view.is_card(o.source)]
    return f"the expert would keep {few(cards)} for now" * bool(cards)


def _fates(view: View, found: Prospect) -> list[str]:
    asides = ("It is joined", "A Spell could", "Not counted")
    return [line for line in at_length(view, found).splitlines() if not line.startswith(asides)]


def _foreseen(view: View, me: Divinity, option: Option) -> str:
    """The opening lines of the table's own tips, which come from rehearsing the play."""
    found = sorted(prospects(view, option), key=lambda one: one.seat != me.servant)
    placing = option.verb is Verb.PLACE
    lines = [
        line[0].lower() + line[1:].rstrip(".")
        for one in found[:2]
        for line in _fates(view, one)[: 1 if placing else 2]
    ]
    said = "; ".join(re.sub(r": (\d+%.*)", r" (\1)", line) for line in dict.fromkeys(lines))
    return f"on landing there, {said}" if placing and said else said
