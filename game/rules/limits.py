"""What a Character may hold, and the putting right that follows every change (B-44, B-48, B-50)."""

from game.rules import events
from game.rules.asking import ask, card_options
from game.rules.burdens import OBJECT_LIMIT, outsize, overloaded, spell_limit
from game.rules.cards import can_draw, discard, draw, drop, unbound
from game.rules.flow import Decision, Flow, Question, Verb
from game.rules.game import Game
from game.rules.knowledge import knows
from game.rules.listeners import UNSETTLES
from game.rules.queries import granted, modified
from game.rules.scopes import attempt, unwind, within_whole
from game.rules.state import Mortal
from game.rules.terms import Card, Query, Source


def held_as_object(game: Game, card: Source) -> bool:
    """An Enemy that is kept as an Object stays one from hand to hand (LC-08)."""
    face = game.card(card)
    return face.is_object or (face.is_enemy and any(card in m.objects for m in game.mortals()))


def refusal(game: Game, mortal: Mortal, card: Source) -> str:
    """Why `mortal` could not come to hold this Object or Follower."""
    face = game.catalogue.faces[card]
    if mortal.alignment in face.barred_to:
        return f"It is barred to the {mortal.alignment.title()}."
    if face.unique and any(game.card(held).identity == face.identity for held in mortal.objects):
        return "Nobody can hold two."
    if cause := granted(game, mortal, Query.CANNOT_HOLD, card):
        return f"It is not for you: {game.name(cause)}."
    cause = "" if face.is_object else granted(game, mortal, Query.NO_FOLLOWERS)
    if cause and not held_as_object(game, card):
        return f"No Follower will join you: {game.name(cause)}."
    return ""


def spell_refusal(game: Game, mortal: Mortal) -> str:
    """Why `mortal` could not gain a Spell."""
    if mortal.toad_turns:
        return "A Toad gains no Spells."
    limit = spell_limit(game, mortal)
    if len(mortal.spells) >= limit:
        return "You are at your Spell limit." if limit else "A Spell needs Craft 3 or more."
    return "" if can_draw(game, game.catalogue.spell_deck) else "No Spell is left to draw."


def gain_spell(game: Game, mortal: Mortal, count: int = 1, spare: int = 0) -> Flow[None]:
    """Within the limit. With a `spare`, that many more are drawn, and as many of them discarded."""
    if not count or spell_refusal(game, mortal):
        return
    count = min(count, spell_limit(game, mortal) - len(mortal.spells))
    drawn = []
    for _ in range(count + spare + modified(game, mortal, Query.SPARE_SPELLS)):
        if card := (yield from draw(game, game.catalogue.spell_deck)):
            mortal.spells.append(card)
            game.attune(mortal)
            drawn.append(card)
            yield spell_gained(game, mortal, card)
    while len(drawn) > count:
        question = Decision(mortal.seat, Question.SHED, "Discard one of the Spells drawn.")
        choice = yield from ask(game, question, card_options(game, Verb.LOSE, "Discard {}", drawn))
        drawn.remove(choice.card)
        yield from discard(game, choice.card, mortal)


def spell_gained(game: Game, mortal: Mortal, card: Card, giver: int | None = None) -> events.Event:
    seats = range(len(game.state.seats))
    known_to = tuple(seat for seat in seats if knows(game, seat, mortal, card))
    return events.SpellGained(mortal.seat, card, known_to, giver)


def settle(game: Game, *mortals: Mortal) -> Flow[None]:
    """Bring each within their limits, and refill their Spells."""
    for mortal in mortals:
        if unsettled(game, mortal) and game.alive(mortal) and not mortal.toad_turns:
            yield from attempt(game, (mortal.seat,), _settle(game, mortal))
    unwind(game)


def unsettled(game: Game, mortal: Mortal) -> bool:
    """A quick look, which may say yes when `settle` then finds nothing to do."""
    laden = mortal.objects or mortal.followers
    if laden and (UNSETTLES in mortal.ears or len(mortal.objects) > OBJECT_LIMIT):
        return True
    if mortal.spells:
        return len(mortal.spells) > spell_limit(game, mortal)
    return Query.REFILL in mortal.ears


def enforce_limits(game: Game) -> Flow[None]:
    """For when a limit may have fallen. It settles only those who are now over one."""
    for mortal in game.mortals():
        if (mortal.objects or mortal.spells) and over_a_limit(game, mortal):
            yield from settle(game, mortal)


def over_a_limit(game: Game, mortal: Mortal) -> bool:
    if mortal.objects and overloaded(game, mortal):
        return True
    return bool(mortal.spells) and len(mortal.spells) > spell_limit(game, mortal)


def _settle(game: Game, mortal: Mortal) -> Flow[None]:
    for card in mortal.objects + mortal.followers:
        if mortal.alignment in game.card(card).barred_to:
            yield from drop(game, mortal, card)
    for card in list(mortal.objects) if Query.FORFEITS in mortal.ears else ():
        if game.card(card).tags and granted(game, mortal, Query.FORFEITS, card):
            yield from discard(game, card, mortal)
    yield from shed(game, mortal)
    while mortal.spells and len(mortal.spells) > spell_limit(game, mortal):
        question = Decision(mortal.seat, Question.SHED, "You hold too many Spells. Discard one.")
        options = card_options(game, Verb.LOSE, "Discard {}", mortal.spells)
        choice = yield from ask(game, question, options)
        yield from discard(game, choice.card, mortal)
    # A refill waits for the Spell or Event under way to finish.
    if not mortal.spells and granted(game, mortal, Query.REFILL) and not within_whole(game):
        yield from gain_spell(game, mortal)


def shed(game: Game, mortal: Mortal, space: str = "") -> Flow[None]:
    """Leave Objects, by default on their own space, until they can carry the rest."""
    while overloaded(game, mortal):
        burden = outsize(game, mortal) or mortal.objects
        bulky = [card for card in unbound(game, burden) if game.card(card).bulk]
        if not bulky:
            break
        question = Decision(mortal.seat, Question.SHED, "You carry too much. Leave something here.")
        choice = yield from ask(game, question, card_options(game, Verb.DROP, "Leave {}", bulky))
        yield from drop(game, mortal, choice.card, space)
