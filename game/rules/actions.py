"""The Spells and abilities that a Character could use at a moment, as Options."""

from game.rules.aiming import aimed_options, barred_spell
from game.rules.allowances import casting_refusal, restraint, used_up
from game.rules.cards import distinct
from game.rules.catalogue import Catalogue, settled
from game.rules.flow import Option, Verb
from game.rules.game import Game, Occasion
from game.rules.queries import active_at, granted, holds, unaided
from game.rules.resolving import context_at
from game.rules.state import Mortal
from game.rules.terms import Query, Source
from game.rules.vocabulary import Action


def ability_options(
    game: Game, mortal: Mortal, occasion: Occasion, free: bool = False
) -> list[Option]:
    """Of two sources that offer the same action, the first is used."""
    key = game.catalogue.offering.get(occasion.moment)
    if not key or key not in mortal.ears:
        return []
    options: dict[str, Option] = {}
    for source, action in active_at(game, mortal, occasion, key):
        if source in game.catalogue.copies and granted(game, mortal, Query.CANNOT_USE, source):
            continue
        if isinstance(action, Action) and not used_up(game, mortal, source, action, occasion):
            for option in aimed_options(game, mortal, source, action, occasion, Verb.USE, free):
                options.setdefault(option.key, option)
    return list(options.values())


def spell_options(
    game: Game, mortal: Mortal, occasion: Occasion, free: bool = False
) -> list[Option]:
    options: list[Option] = []
    if castable(game.catalogue, occasion.moment).isdisjoint(mortal.spells):
        return options
    for spell in distinct(game, mortal.spells):
        if game.state.fight and unaided(game, game.state.fight, mortal, spell):
            continue
        for action in game.card(spell).cast:
            if occasion.moment not in action.at:
                continue
            if not holds(game, action.when, context_at(game, mortal, spell, occasion)):
                continue
            refusal = casting_refusal(game, mortal, spell)
            if reason := refusal or restraint(game, mortal.seat, spell, occasion):
                options.append(barred_spell(spell, action, reason, free))
            else:
                options += aimed_options(game, mortal, spell, action, occasion, Verb.CAST, free)
    return options


@settled
def castable(catalogue: Catalogue, moment: str) -> frozenset[Source]:
    faces = catalogue.faces.items()
    return frozenset(spell for spell, face in faces for cast in face.cast if moment in cast.at)
