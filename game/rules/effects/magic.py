"""Effects on Spells, and on the losses that Spells prevent."""

from typing import ClassVar

from msgspec.structs import replace

from game.rules import events
from game.rules.aiming import aimed_options
from game.rules.allowances import casting_refusal
from game.rules.asking import ask, card_options
from game.rules.cards import search, show, shuffle
from game.rules.catalogue import Catalogue
from game.rules.flow import Decision, Flow, Option, Question, Verb
from game.rules.game import Context, Game, Occasion
from game.rules.limits import spell_gained, spell_refusal
from game.rules.moments import perform
from game.rules.queries import granted
from game.rules.state import Mortal
from game.rules.terms import CardType, Moment, PrintedId, Query
from game.rules.vocabulary import Effect

_THREATS = (Moment.LIFE_ABOUT_TO_BE_LOST, Moment.WOUNDED)


class Counter(Effect, frozen=True):
    """At `spell_cast`: the Spell just cast has no effect."""

    word: ClassVar[str] = "counter"

    def run(self, game: Game, context: Context) -> Flow[None]:
        if not self.idle(game, context):
            casting = game.state.casting[-1]
            casting.countered = True
            yield events.SpellCountered(casting.spell)

    def idle(self, game: Game, context: Context) -> str:
        casting = game.state.casting
        return "" if casting and not casting[-1].countered else "There is no Spell to counter."

    def describe(self, catalogue: Catalogue) -> str:
        return "the Spell just cast has no effect"


class Spare(Effect, frozen=True):
    """At `life_about_to_be_lost` or `wounded`: one Life fewer is lost, or the Follower lives."""

    word: ClassVar[str] = "spare"

    def run(self, game: Game, context: Context) -> Flow[None]:
        if context.occasion and not self.idle(game, context):
            context.occasion.count -= 1
            yield events.Spared(context.subject.seat, context.source, context.occasion.card)

    def idle(self, game: Game, context: Context) -> str:
        occasion = context.occasion
        threat = occasion and occasion.moment in _THREATS and occasion.count
        return "" if threat else "No life is at stake."

    def describe(self, catalogue: Catalogue) -> str:
        return "save one Life, or the Follower"


class SeeSpells(Effect, frozen=True):
    """See the Spells that every other Character holds now."""

    word: ClassVar[str] = "see_spells"

    def holders(self, game: Game, context: Context) -> list[Mortal]:
        wards = (Query.SPELL_PROOF, Query.UNTARGETABLE)
        rivals = [rival for rival in game.rivals(context.subject) if rival.spells]
        return [rival for rival in rivals if not any(granted(game, rival, ward) for ward in wards)]

    def run(self, game: Game, context: Context) -> Flow[None]:
        for owner in self.holders(game, context):
            for spell in owner.spells:
                show(game, spell, context.chooser)
            yield events.SpellsSeen(context.chooser, owner.seat, tuple(owner.spells))

    def idle(self, game: Game, context: Context) -> str:
        return "" if self.holders(game, context) else "There are no Spells to see."

    def describe(self, catalogue: Catalogue) -> str:
        return "see every other Character's Spells"


class CastPrinted(Effect, frozen=True):
    """The subject must cast a printed `spell` if they can: at one target, or `at_each` rival."""

    word: ClassVar[str] = "cast"
    spell: PrintedId
    at_each: bool = False

    def options(self, game: Game, mortal: Mortal, occasion: Occasion) -> list[Option]:
        spell = f"printed:{self.spell}"
        if not game.alive(mortal) or casting_refusal(game, mortal, spell):
            return []
        return [
            replace(option, group="")
            for action in game.card(spell).cast
            for option in aimed_options(game, mortal, spell, action, occasion, Verb.CAST)
        ]

    def run(self, game: Game, context: Context) -> Flow[None]:
        mortal, spell = context.subject, f"printed:{self.spell}"
        occasion = Occasion(Moment.OWN_DECISION, mortal.seat)
        question = Decision(context.chooser, Question.TARGET, "Name your victim.", source=spell)
        for victim in game.rivals(mortal) if self.at_each else [None]:
            options = self.options(game, mortal, occasion)
            aimed = [option for option in options if not victim or option.seat == victim.seat]
            if (choice := (yield from ask(game, question, aimed))).action:
                yield from perform(game, mortal, choice, occasion)

    def describe(self, catalogue: Catalogue) -> str:
        return f"cast the {catalogue.printed[self.spell].name}" + " at every rival" * self.at_each


class KeepSpell(Effect, frozen=True):
    """If the card in question is a Spell that the subject is casting, it returns to their hand."""

    word: ClassVar[str] = "keep_spell"

    def run(self, game: Game, context: Context) -> Flow[None]:
        mortal, card = context.subject, context.card
        if card in game.state.resolving and game.card(card).type is CardType.SPELL:
            game.move_card(card, mortal.spells)
            for seat in range(len(game.state.seats)):
                show(game, card, seat)
            yield spell_gained(game, mortal, card)

    def describe(self, catalogue: Catalogue) -> str:
        return "keep any Spell that you were casting"


class SearchSpells(Effect, frozen=True):
    """Gain any card of the Spell deck or its discards, within the limit. The deck is shuffled."""

    word: ClassVar[str] = "search_spells"

    def run(self, game: Game, context: Context) -> Flow[None]:
        mortal, deck_id = context.subject, game.catalogue.spell_deck
        if self.idle(game, context):
            return
        deck = game.state.decks[deck_id]
        names = sorted({game.card(card).id for card in search(game, deck_id) + deck.discards})
        question = Decision(
            context.chooser, Question.SEARCH, "Pick a Spell.", source=context.source
        )
        choice = yield from ask(game, question, card_options(game, Verb.TAKE, "{}", names))
        # The deck's copy goes first, since a gap in the discards would show what was taken.
        cards = sorted(deck.cards) + deck.discards
        if card := next((copy for copy in cards if game.card(copy).id == choice.card), None):
            game.move_card(card, mortal.spells)
            yield spell_gained(game, mortal, card)
        yield from shuffle(game, deck_id)

    def idle(self, game: Game, context: Context) -> str:
        return spell_refusal(game, context.subject)

    def describe(self, catalogue: Catalogue) -> str:
        return "gain a Spell of your choice"


class TurnSpell(Effect, frozen=True):
    """At `spell_cast`: a Spell card aimed at the subject is turned back on its caster."""

    word: ClassVar[str] = "turn_spell"

    def run(self, game: Game, context: Context) -> Flow[None]:
        if not self.idle(game, context):
            casting = game.state.casting[-1]
            casting.turned, casting.turned_by = True, context.chooser
            yield events.SpellTurned(context.subject.seat, casting.spell)

    def idle(self, game: Game, context: Context) -> str:
        casting = next(reversed(game.state.casting), None)
        aimed = casting and casting.victim == context.subject.seat and game.is_card(casting.spell)
        return (
            ""
            if casting and aimed and not (casting.turned or casting.countered)
            else "No Spell is aimed at you."
        )

    def describe(self, catalogue: Catalogue) -> str:
        return "the Spell works as if you had cast it at its caster"
