"""A Divinity's Spells, which it casts through a Mortal: its vessel (D-17, D-42 to D-46)."""

from msgspec.structs import replace

from game.rules.aiming import aimed_options
from game.rules.allowances import restraint, silence
from game.rules.divine.costs import cost, too_dear
from game.rules.flow import Flow, Option, Verb
from game.rules.game import Game, Occasion
from game.rules.moments import perform
from game.rules.queries import granted, holds, unaided
from game.rules.resolving import context_at
from game.rules.state import Casting, Divinity, Mortal
from game.rules.terms import Card, Moment, Query, Target
from game.rules.vocabulary import Action

_UNHURRIED = (
    Moment.OWN_DECISION,
    Moment.OWN_TURN_START,
    Moment.BEFORE_MOVE_ROLL,
    Moment.OTHER_TURN_START,
)
"""A Spell that lists one of these needs nothing to be in progress."""

_THE_MOVERS = (Moment.AFTER_MOVE_ROLL, Moment.BEFORE_ENCOUNTER, Moment.CARD_DRAWN)
"""At these, only the Mortal concerned could have cast."""


def own_turn_casts(game: Game, divinity: Divinity, spell: Card) -> list[Option]:
    actions = [a for a in game.card(spell).cast if any(moment in a.at for moment in _UNHURRIED)]
    if not actions:
        return [_barred(game, divinity, spell, "It waits for its moment, when you will be asked.")]
    if reason := too_dear(divinity, cost(game, divinity, spell)):
        return [_barred(game, divinity, spell, reason)]
    options = [
        option
        for vessel in game.mortals(0)
        for action in actions
        for option in _through(game, divinity, vessel, spell, action, own_occasion(vessel))
    ]
    return _once_each(options) or [_barred(game, divinity, spell, "It has no target.")]


def own_occasion(vessel: Mortal) -> Occasion:
    return Occasion(Moment.OWN_DECISION, vessel.seat)


def timely_casts(game: Game, divinity: Divinity, occasion: Occasion) -> list[Option]:
    """What it could cast at a moment, whether or not it can pay."""
    options = [
        option
        for spell in divinity.hand.get(game.catalogue.spell_deck, ())
        for action in game.card(spell).cast
        if occasion.moment in action.at
        for vessel in _vessels(game, occasion)
        for option in _through(game, divinity, vessel, spell, action, occasion)
    ]
    return _once_each(options)


def _vessels(game: Game, occasion: Occasion) -> list[Mortal]:
    mortals = game.mortals(0)
    if occasion.moment in _THE_MOVERS:
        return [mortal for mortal in mortals if mortal.seat == occasion.concerned]
    if occasion.moment == Moment.SPELL_CAST and game.state.casting[-1].by is None:
        return [mortal for mortal in mortals if mortal.seat != occasion.concerned]
    return mortals


def _through(
    game: Game, divinity: Divinity, vessel: Mortal, spell: Card, action: Action, occasion: Occasion
) -> list[Option]:
    fight = game.state.fight
    if fight and unaided(game, fight, vessel, spell):
        return []
    if not holds(game, action.when, context_at(game, vessel, spell, occasion)):
        return []
    price, who = cost(game, divinity, spell), game.who(vessel)
    stem, key = f"cast:{spell}", f"cast:{spell}:{vessel.character}"
    if cause := silence(game, vessel, spell) or granted(game, vessel, Query.ISOLATED):
        barred = f"You cannot cast through {who}: {game.name(cause)}."
        refused = _barred(game, divinity, spell, barred)
        label = f"{action.action} through {who}"
        return [replace(refused, key=key, label=label, vessel=vessel.seat)]
    if action.target is Target.RIVAL:
        action = replace(action, target=Target.CHARACTER)
    return [
        replace(
            option,
            key=option.key.replace(stem, key, 1),
            label=_label(game, option, vessel),
            group=game.name(spell),
            vessel=vessel.seat,
            power=price,
            warnings=(),
            barred=too_dear(divinity, price)
            or restraint(game, divinity.seat, spell, occasion)
            or option.barred,
        )
        for option in aimed_options(
            game, vessel, spell, action, occasion, Verb.CAST, chooser=divinity.seat
        )
    ]


def _label(game: Game, option: Option, vessel: Mortal) -> str:
    if option.seat == vessel.seat:
        return option.label
    return f"{option.label}, through {game.who(vessel)}"


def _barred(game: Game, divinity: Divinity, spell: Card, reason: str) -> Option:
    label, price = f"Cast {game.name(spell)}", cost(game, divinity, spell)
    return Option(f"cast:{spell}", Verb.CAST, label, source=spell, power=price, barred=reason)


def _once_each(options: list[Option]) -> list[Option]:
    """Two ways of casting one Spell can come to the same key. A legal one is kept."""
    kept: dict[str, Option] = {}
    for option in sorted(options, key=lambda option: bool(option.barred)):
        kept.setdefault(option.key, option)
    return list(kept.values())


def cast(
    game: Game, divinity: Divinity, vessel: Mortal, option: Option, occasion: Occasion
) -> Flow[None]:
    divinity.casting = Casting(vessel.seat, option.source, option.seat, by=divinity.seat)
    yield from perform(game, vessel, option, occasion, chooser=divinity.seat)
