"""An option's note and its tip: what it would bring. The Hint button is `hinting.py`'s."""

import re
from dataclasses import replace
from enum import StrEnum

from game.rules.effects.choices import Choose
from game.rules.effects.lasting import BeginStatus
from game.rules.effects.shops import Shop
from game.rules.encounter import to_draw
from game.rules.flow import Decision, Option, Question, Verb
from game.rules.forecast import standing_on
from game.rules.gambles.options import of_an_option
from game.rules.game import Context
from game.rules.lair.entrances import LairQuestion
from game.rules.queries import holds, statuses_on
from game.rules.resolving import DEATH_WARNING
from game.rules.state import Mortal
from game.rules.table_odds import ahead
from game.rules.terms import Moment, Stat
from game.rules.trophies import trophy_points
from game.rules.view import View
from game.rules.vocabulary import Trigger
from game.rules.wording import phrase, rules_text
from game.rules.words import counted, listed, sentence
from game.ui.canvas import Tip
from game.ui.endings.goal import ending_of, in_place_of, its_table
from game.ui.endings.prospects import ending_gist, option_gist
from game.ui.table import wagers
from game.ui.table.cautions import alarm
from game.ui.table.chances import roll_words, table_for, table_rows
from game.ui.table.dens import conquerors, den_gist, den_outlook
from game.ui.table.odds_tips import hurdles_of, with_gamble, with_hurdles
from game.ui.table.portents import portent, portent_text
from game.ui.table.wagers import ARREST
from game.ui.widgets.card_words import tip_for

_BRIEF = 34


def note(view: View, decision: Decision, option: Option) -> str:
    if option.barred:
        return option.barred
    gist, warning = _gist(view, decision, option), alarm(view, option)
    if warning and option.verb is Verb.GO and "%" not in gist:
        gist = ""
    if gist.startswith(ARREST) and DEATH_WARNING not in option.warnings:
        warning = ""
    if ", die " in gist:
        warning = ""  # the chance of death says it better
    price = f"{option.cost} Gold" * bool(option.cost) or f"{option.power} Power" * bool(
        option.power
    )
    return " · ".join(filter(None, [_shift(view, decision, option), warning, price, gist]))


def _shift(view: View, decision: Decision, option: Option) -> str:
    """Where the die picks the way, an option's amount is the face that leads there."""
    by_face = decision.question is Question.MOVE and view.me and view.space_of(view.me).faces
    shifted = by_face and decision.occasion and option.amount not in (0, decision.occasion.count)
    return f"Shift to {option.amount}" if shifted and option.verb is Verb.GO else ""


def _gist(view: View, decision: Decision, option: Option) -> str:
    me = view.me if decision.about is None else view.mortal(decision.about)
    if not me:
        return portent(view, option)
    if gist := option_gist(view, me, decision, option):
        return gist
    if decision.question is LairQuestion.LEAVE_DEN:
        cards = view.cards_on(option.space)
        return view.name(cards[0]) if len(cards) == 1 else counted(len(cards), "card")
    if option.verb in (Verb.GO, Verb.EXPLORE):
        return den_gist(view, me, option.space) or space_gist(view, me, option)
    if gamble := of_an_option(view, decision, option):
        return wagers.gist(gamble)
    if table := table_for(view, decision, option):
        return roll_words(table)
    if option.verb is Verb.TAKE and option.stat is Stat.LIVES:
        loser = view.mortal(option.seat)
        return "" if not loser else "their last" if loser.lives == 1 else f"they have {loser.lives}"
    if option.verb is Verb.SELL:
        return f"+{option.amount} Gold"
    if option.verb is Verb.GIVE and decision.question is Question.TROPHIES:
        done = (o for o in decision.options + decision.barred if o.verb is Verb.DONE)
        stat = next(done).stat or Stat.STRENGTH
        return counted(trophy_points(view, [option.card], stat), "point")
    if option.verb is Verb.CHOOSE and option.effects and not option.warnings:
        brief = _brief(phrase(view.catalogue, option.effects))
        return "" if brief.lower() == option.label.lower() else brief
    return ""


def _brief(text: str) -> str:
    """Its first line, or the names of the things to choose from."""
    choices = re.findall(r"^([^\W\d][^\d:\n]*): ", text, re.MULTILINE)
    first = ", ".join(choices) if len(choices) > 1 else text.partition("\n")[0].rstrip(".")
    return first if len(first) <= _BRIEF else ""


def space_gist(view: View, me: Mortal, option: Option) -> str:
    """The first thing that a player would want to know about landing there."""
    first = next(iter(hurdles_of(view, me, option)), None)
    if first and first.on_the_way:
        return wagers.hurdle_gist(first)
    there = standing_on(me, option.space)
    if gist := ending_gist(view, there):
        return gist
    if first:
        return wagers.hurdle_gist(first)
    cards = view.cards_on(option.space)
    marks = [view.name(f"status:{s.status}") for s in statuses_on(view, there) if s.space]
    if option.verb is Verb.GO:
        marks += [view.character(m).name for m in view.rivals(me) if m.space == option.space]
    marks += (
        [view.name(cards[0]) if len(cards) == 1 else counted(len(cards), "card")] if cards else []
    )
    marks += [f"{gold} Gold"] if (gold := view.state.loose_gold.get(option.space)) else []
    if marks or option.verb is Verb.EXPLORE:
        return ", ".join(marks[:2])
    if count := to_draw(view, there):
        return f"draw {counted(count, 'card')}"
    if demand := _demand(view, there):
        return demand
    text = view.space_of(there).kind.on_visit
    context = Context.of(there, option.space)
    if any(isinstance(effect, Shop) for effect in ahead(view, context, text)):
        return "a shop"
    if view.space_of(there).kind.halts:
        return ""  # its name says more than the first few words of its business could
    return _brief(phrase(view.catalogue, text)) if text else ""


def _demand(view: View, there: Mortal) -> str:
    """What a space asks of whoever stops, before all else: a toll, say."""
    context = Context.of(there, there.space)
    for trait in view.space_of(there).kind.traits:
        if isinstance(trait, Trigger) and Moment.BEFORE_ENCOUNTER in trait.keys:
            first = next(iter(trait.effects), None)
            if isinstance(first, Choose) and holds(view, trait.when, context):
                return _brief(first.prompt[:1].lower() + first.prompt[1:])
    return ""


def space_tip(
    view: View, space: str, mover: Mortal | None = None, path: tuple[str, ...] | None = None
) -> Tip:
    """Its odds are for the `mover`, by default the Character at the screen."""
    cards = [view.name(card) for card in view.cards_on(space)]
    cards += [f"{gold} Gold"] if (gold := view.state.loose_gold.get(space)) else []
    heading = "Its hoard" if view.catalogue.spaces[space].kind.hoard else "Lying here"
    more = [f"{heading}: {listed(cards)}."] if cards else []
    if in_place_of(view, space) != space:
        more += its_table(view.catalogue, ending_of(view.catalogue, view)).splitlines()
    if winners := conquerors(view, space):
        more.append(f"Its mark is held by {listed(map(view.who, winners))}.")
    if view.me and (outlook := den_outlook(view, view.me, space)):
        more.append(outlook)
    for lasting in view.state.lasting:
        if lasting.space == space:
            status = view.catalogue.statuses[lasting.status]
            more.append(f"{status.name}: {rules_text(view.catalogue, status)}")
    if here := [view.who(mortal) for mortal in view.mortals() if mortal.space == space]:
        more.append(f"Standing here: {listed(here)}.")
    tip = tip_for(view.catalogue, in_place_of(view, space), "\n".join(more))
    return with_hurdles(view, mover, space, path, tip) if (mover := mover or view.me) else tip


def option_tip(view: View, option: Option, decision: Decision | None = None) -> Tip:
    warning = " ".join([option.barred, *option.warnings]).strip()
    if decision and decision.question in _OF_ENDINGS and option.verb is Verb.ATTACK:
        return Tip(option.label, _OF_ENDINGS[decision.question], warning=warning)
    if decision and (odds := table_for(view, decision, option)):
        how = f"{sentence(roll_words(odds))} {wagers.table_account(view, odds)}".strip()
        return Tip(option.label, how, warning=warning, table=table_rows(view, odds))
    about = option.source if option.verb in (Verb.CAST, Verb.USE) else option.card or option.source
    if view.divinity(view.seat) and (likely := portent_text(view, option)):
        return Tip(option.label, likely, about, warning)
    if not about and option.seat is not None and view.divinity(view.seat):
        about = view.figurehead(option.seat)
    aimed_at_space = option.group and option.space and not option.card
    if about in view.catalogue.things and not aimed_at_space:
        tip = tip_for(view.catalogue, about)
    elif option.space:
        mover = view.mortal(decision.about) if decision else None
        tip = space_tip(view, option.space, mover, option.path if option.verb is Verb.GO else None)
    elif option.effects:
        text = sentence(phrase(view.catalogue, option.effects))
        gained = next((e for e in option.effects if isinstance(e, BeginStatus) and e.name), None)
        if gained:
            status = view.catalogue.statuses[gained.name]
            text += f"\n{rules_text(view.catalogue, status)}"
        tip = Tip(option.label, text, f"status:{gained.name}" if gained else "")
    else:
        tip = Tip(option.label, _EXPLANATIONS.get(option.verb, ""))
    if decision and (gamble := of_an_option(view, decision, option)):
        tip = with_gamble(view, gamble, tip)
    return replace(tip, warning=warning)


_OF_ENDINGS: dict[StrEnum, str] = {
    Question.FLIGHT: "The loser of each bout loses a Life. The chance given is that of fighting to "
    "the end as you stand, with no Spell and no re-roll.",
    Question.QUARRY: "Combat follows Combat, each loser losing a Life, until one is dead. The "
    "chance given is with no Spell and no re-roll.",
}
_EXPLANATIONS = {
    Verb.ATTACK: "The winner takes a Life, 1 Gold or an Object from the loser. "
    "You do not encounter the space.",
    Verb.GATHER: "It ends your turn. You cannot gather Power in a turn in which you play a card.",
    Verb.CASH: "Discard trophies to buy it. Points left over are lost.",
}
