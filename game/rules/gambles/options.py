"""The gambles that an Option would commit its seat to."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from game.rules.effects.shooting import Shoot
from game.rules.encounter import waiting
from game.rules.fights.creatures import as_foes
from game.rules.fights.duels import duel
from game.rules.flow import Decision, Option, Question, Verb
from game.rules.forecast import enemy_groups, standing_on
from game.rules.gambles.effects import gamble_ahead, of_a_roll
from game.rules.gambles.fights import as_it_lies, if_aided, of_a_fight, of_creatures
from game.rules.gambles.gamble import Gamble
from game.rules.game import Context, Game, Occasion
from game.rules.queries import active_at, granted
from game.rules.resolving import context_at
from game.rules.state import Mortal
from game.rules.table_odds import TableOdds, ahead, table_ahead
from game.rules.terms import Card, Moment, Query, Source, Stat, Travel
from game.rules.travel import guard_between, leaving
from game.rules.vocabulary import Trigger
from game.rules.words import capital


class Hurdle(NamedTuple):
    """A gamble of a move, with the name of what sets it, unless that is the space or the Law."""

    name: str
    gamble: Gamble
    on_the_way: bool = False


def context_of(game: Game, decision: Decision, option: Option) -> Context | None:
    """That in which the option's effects would run."""
    if not (me := game.mortal(decision.seat)):
        return None
    known = (s for s in (option.source, decision.source) if s in game.catalogue.things)
    context = Context.of(me, next(known, me.space))
    card = option.card or (decision.occasion.card if decision.occasion else "") or context.card
    return replace(context, subject=game.mortal(option.seat) or me, card=card, paid=option.cost)


def of_an_option(game: Game, decision: Decision, option: Option) -> Gamble | None:
    """For any answer but a move, which has `hurdles`."""
    if option.barred or not (context := context_of(game, decision, option)):
        return None
    context = replace(context, occasion=decision.occasion)
    me, fight, question = context.actor, game.state.fight, decision.question
    due = list(ahead(game, context, option.effects))
    if option.verb is Verb.PASS and decision.occasion and decision.occasion.pending:
        return decision.occasion.pending.gamble(game, context)
    if option.roll:
        return of_a_roll(game, option.roll)
    if question is Question.WEAPONS and fight and (side := fight.side_of(me.seat)):
        armed = replace(side, weapons=list(option.cards))
        fight = replace(fight, first=armed) if side is fight.first else replace(fight, second=armed)
        return as_it_lies(game, fight, me.seat)
    if question is Question.ORDER:
        return _of_a_card(game, me, option.card, waiting(game, me))
    if question is Question.CHOICE and option.verb is Verb.CHOOSE and not (due or option.cost):
        # All that can follow from an Enemy's empty choice is the fight with it.
        enemy = game.is_card(decision.source) and game.card(decision.source).is_enemy
        return _of_enemies(game, me, decision.source, game.cards_on(me.space)) if enemy else None
    if option.verb is Verb.ATTACK and (gamble := _of_an_attack(game, context, option)):
        return gamble
    aids = [effect for effect in due if effect.aids(context)]
    gamble = gamble_ahead(game, context, option.effects, option.stat)
    return gamble or (if_aided(game, context, aids) if aids else None)


def _of_an_attack(game: Game, context: Context, option: Option) -> Gamble | None:
    me, other = context.actor, game.mortal(option.seat)
    for shot in option.effects:
        if isinstance(shot, Shoot):
            fight = shot.fight(game, replace(context, subject=me), option)
            gamble = of_a_fight(game, fight, me, other)
            return Gamble({"hit": gamble.hoped}, gamble.totals)
    if other and option.stat:
        return of_a_fight(game, duel(me, other, option.stat), me, other)
    return None


def _of_enemies(game: Game, mortal: Mortal, card: Card, cards: list[Card]) -> Gamble | None:
    group = next((group for group in enemy_groups(game, cards) if card in group), [])
    return of_creatures(game, mortal, as_foes(game, group))


def _of_a_card(game: Game, mortal: Mortal, card: Card, cards: list[Card]) -> Gamble | None:
    if game.card(card).is_enemy:
        banned = granted(game, mortal, Query.NO_ENEMIES)
        return None if banned else _of_enemies(game, mortal, card, cards)
    if granted(game, mortal, Query.IMMUNE, card):
        return None
    return gamble_ahead(game, Context.of(mortal, card), game.card(card).on_meet)


def hurdles(game: Game, me: Mortal, space: str, path: tuple[str, ...] | None) -> Iterator[Hurdle]:
    """The gambles in plain sight on the way to `space` and on it. No `path` is a stay."""
    for start, end in zip((me.space, *(path or ())), path or (), strict=False):
        here = standing_on(me, start)
        guard = guard_between(game, start, end)
        if guard and (gamble := gamble_ahead(game, Context.of(here, start), guard.effects)):
            yield Hurdle(capital(guard.name.removeprefix("the ")), gamble, on_the_way=True)
        yield from _set_off(game, here, leaving(game, here, end, Travel.WALK, willing=True))
    there, kind = standing_on(me, space), game.catalogue.spaces[space].kind
    if path is not None:
        yield from _set_off(game, there, Occasion(Moment.BEFORE_ENCOUNTER, me.seat))
    if path is not None and (duels := _forced_duels(game, there)):
        yield from duels
        return
    cards = [] if kind.hoard else game.cards_on(space)
    leaders = {group[0]: len(group) for group in enemy_groups(game, cards)}
    for card in sorted(cards, key=lambda card: (card not in leaders, game.card(card).number)):
        leads = card in leaders or not game.card(card).is_enemy
        if leads and (gamble := _of_a_card(game, there, card, cards)):
            size = leaders.get(card, 1)
            yield Hurdle(f"{size} Enemies" if size > 1 else game.name(card), gamble)
    source, text = space, kind.on_visit
    if kind.role == "crown" and (ending := game.ending):
        source, text = f"ending:{ending.id}", ending.on_arrival + ending.on_visit
    if gamble := gamble_ahead(game, Context.of(there, source), text):
        yield Hurdle("", gamble)


def _forced_duels(game: Game, there: Mortal) -> list[Hurdle]:
    """Against each rival on a space where one must be attacked, by the better way to do it."""
    rivals = [rival for rival in game.rivals(there) if rival.space == there.space]
    if not (rivals and granted(game, there, Query.MUST_ATTACK)):
        return []
    stats = [Stat.STRENGTH] + [Stat.CRAFT] * bool(granted(game, there, Query.PSYCHIC_ATTACK))
    duels = []
    for rival in rivals:
        ways = [of_a_fight(game, duel(there, rival, stat), there, rival) for stat in stats]
        duels.append(Hurdle(game.character(rival).name, max(ways, key=lambda way: way.hoped)))
    return duels


def _set_off(game: Game, mortal: Mortal, occasion: Occasion | None) -> Iterator[Hurdle]:
    for source, trait in active_at(game, mortal, occasion) if occasion else ():
        if isinstance(trait, Trigger) and occasion:
            context = context_at(game, mortal, source, occasion)
            if gamble := gamble_ahead(game, context, trait.effects):
                yield Hurdle("", gamble, on_the_way=True)


def table_on(game: Game, there: Mortal) -> tuple[Source, TableOdds] | None:
    """The first table that a card on their space, or the space itself, would have them roll on."""
    kind = game.space_of(there).kind
    cards = [] if kind.hoard else game.cards_on(there.space)
    due = [(card, game.card(card).on_meet) for card in cards]
    if not (kind.role == "crown" and game.ending):
        due.append((there.space, kind.on_visit))
    for source, effects in due:
        if odds := table_ahead(game, Context.of(there, source), effects):
            return source, odds
    return None
