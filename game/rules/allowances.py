"""How often a Spell or ability may be used, and what keeps a Spell from being cast."""

from game.rules.flow import Option
from game.rules.game import Game, Occasion
from game.rules.queries import granted
from game.rules.runaways import halted
from game.rules.state import Mortal
from game.rules.terms import Moment, Query, Source, Tag
from game.rules.vocabulary import Action

SPELLS_PER_TURN = 8


def casting_refusal(game: Game, mortal: Mortal, spell: Source) -> str:
    if cause := silence(game, mortal, spell):
        return f"You cannot cast: {game.name(cause)}."
    spent = game.state.turn.uses.get(casting_key(mortal), 0) >= SPELLS_PER_TURN
    if spent and game.is_card(spell):
        return f"You have cast {SPELLS_PER_TURN} Spells in this turn."
    return ""


def silence(game: Game, mortal: Mortal, spell: Source) -> Source:
    """What keeps a Spell from being cast by `mortal`, or through them."""
    for foe in game.state.fight.second.foes if game.state.fight else ():
        if game.card(foe.source).spell_proof:
            return foe.source
    cause = granted(game, mortal, Query.SILENCED)
    if not cause and game.is_card(spell):
        return granted(game, mortal, Query.NO_SPELL_CARDS, spell)
    return cause


def restraint(game: Game, seat: int, spell: Source, occasion: Occasion) -> str:
    """Why a house rule keeps a seat from casting a Spell card now (H-01, H-02)."""
    catalogue, turn = game.catalogue, game.state.turn
    if catalogue.switched_on("spells_own_turn"):
        own_turn = seat in (turn.seat, turn.outermost.seat)
        if not (own_turn or Tag.DEFENSIVE in game.card(spell).tags):
            return "Outside your turn you cast only defensive Spells."
    if catalogue.switched_on("one_spell_at_a_time") and _has_cast(seat) in _record(game, occasion):
        return "You cast one Spell at a time."
    return ""


def _has_cast(seat: int) -> str:
    return f"{seat} has cast"


def _record(game: Game, occasion: Occasion) -> list[str]:
    """All the `own_decision` moments of a turn count as one."""
    return game.state.turn.met if occasion.moment == Moment.OWN_DECISION else occasion.used


def count_casting(game: Game, seat: int, spell: Source, occasion: Occasion) -> None:
    if game.is_card(spell) and spell not in game.state.box:
        _record(game, occasion).append(_has_cast(seat))


def casting_key(mortal: Mortal) -> str:
    return f"{mortal.seat} casts"


def limit_keys(mortal: Mortal, source: Source, action: Action) -> list[str]:
    own = source if action.per_turn else f"{source} {action.key}"
    if not action.shares:
        return [f"{mortal.seat} {own}"]
    return [f"{mortal.seat} {name}" for name in action.shares]


def count_use(game: Game, mortal: Mortal, option: Option, occasion: Occasion) -> None:
    source, action = option.source, option.action
    assert action is not None
    occasion.used.append(f"{mortal.seat} {option.key}")
    uses = game.state.turn.uses
    for key in limit_keys(mortal, source, action):
        occasion.used.append(key)
        if action.per_turn:
            uses[key] = uses.get(key, 0) + 1


def used_up(game: Game, mortal: Mortal, source: Source, action: Action, occasion: Occasion) -> bool:
    if not (occasion.used or game.state.turn.uses):
        return False
    for key in limit_keys(mortal, source, action) if action.once or action.per_turn else ():
        if action.once and key in occasion.used:
            return True
        if 0 < action.per_turn <= game.state.turn.uses.get(key, 0):
            return True
    return halted(game, source)
