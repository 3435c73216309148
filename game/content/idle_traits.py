"""Traits that can never do anything, because of their moment or their owner."""

from collections.abc import Iterator

from game.rules.definitions import CardDef, Thing
from game.rules.effects.branching import UseRoutine
from game.rules.effects.cards import Join
from game.rules.terms import CardType, Moment, Tag
from game.rules.vocabulary import Action, Trait, Trigger, parts

ONLY_OFFERED = frozenset(
    {Moment.OWN_DECISION, Moment.OTHER_TURN_START, Moment.ON_CHARACTER, Moment.SHOPPING}
    | {Moment.SPELL_CAST, Moment.REWARD, Moment.FIGHT_SCORED, Moment.AFTER_ROLL}
)
"""The moments at which actions are offered, but no trigger fires."""

ONLY_FIRED = frozenset(
    {Moment.LEAVING, Moment.DEPARTING, Moment.LEFT, Moment.CROSSED_RIVER, Moment.LANDED}
    | {Moment.AFTER_MOVE, Moment.AFTER_VISIT, Moment.CHOSE, Moment.BEFORE_SHOPPING, Moment.DEED}
    | {Moment.FIGHT_JOINED, Moment.FIGHT_DECIDED, Moment.WOUNDED, Moment.SLEW, Moment.TOOK_LIFE}
    | {Moment.TOADED, Moment.TURN_MISSED, Moment.STATUS_GAINED, Moment.RECEIVED}
    | {Moment.TURN_OVER, Moment.INTERLUDE_OVER, Moment.SETTING_OUT}
)

_NEVER_IN_A_FIGHT = frozenset(
    {Moment.OWN_TURN_START, Moment.BEFORE_MOVE_ROLL, Moment.AFTER_MOVE_ROLL, Moment.AFTER_MOVE}
    | {Moment.BEFORE_ENCOUNTER, Moment.TURN_MISSED, Moment.TURN_END, Moment.TURN_OVER}
)
_NEVER_HELD = {
    CardType.EVENT: "have its on_meet give a status with these traits",
    CardType.STRANGER: 'write "site" for traits that hold where it lies',
    CardType.PLACE: 'write "site" for traits that hold where it lies',
    CardType.SPELL: "have its cast give a status with these traits",
}


def idle_traits(kind: str, thing: Thing) -> Iterator[tuple[str, str]]:
    """Each is a field, and why something in it never happens."""
    fields: dict[str, tuple[Trait, ...]] = {"traits": thing.traits}
    if isinstance(thing, CardDef):
        fields |= {"foe": thing.foe, "site": thing.site, "cast": thing.cast}
        joins = thing.type is not CardType.SPELL and any(isinstance(p, Join) for p in parts(thing))
        calls = any(isinstance(part, UseRoutine) for part in parts(thing))  # which might `join`
        if thing.traits and not (joins or calls) and (mend := _NEVER_HELD.get(thing.type)):
            yield "traits", f"they hold for whoever keeps it in play, which nobody does; {mend}"
        if thing.foe and not thing.is_enemy:
            yield "foe", 'only an Enemy is fought; write "traits" or "site"'
        held = thing.is_object or thing.type is CardType.FOLLOWER
        for figure, value in ("strength", thing.strength), ("craft", thing.craft):
            if value and held and not thing.traits and Tag.TROPHY not in thing.tags:
                mend = f'{{ modify = "{figure}", by = {value} }}'
                yield figure, f"it adds nothing to its holder's; write traits = [{mend}]"
    elif thing.traits and kind in ("deck", "routine", "option"):
        yield "traits", f"those of a {kind} hold for nobody; put them in a [rule.{thing.id}]"
    for field, traits in fields.items():
        for number, trait in enumerate(traits, 1):
            for fault in _untimely(field, trait):
                yield f"{field}[{number}]", fault


def _untimely(field: str, trait: Trait) -> Iterator[str]:
    for moment in trait.keys:
        if isinstance(trait, Trigger) and trait.effects and moment in ONLY_OFFERED:
            yield f'no trigger fires on "{moment}"; write an action that is offered "at" it'
        elif isinstance(trait, Action) and moment in ONLY_FIRED:
            yield f'no action is offered at "{moment}"; write a trigger "on" it, with a "may"'
        elif field == "foe" and moment in _NEVER_IN_A_FIGHT:
            yield f'"{moment}" never comes while it is being fought; write "site" for "foe"'
