"""The Spells and abilities that a Character could use at a moment, as Options."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.rules.cards import distinct, in_hand, removable
from game.rules.catalogue import Catalogue, settled
from game.rules.flow import Option, Verb
from game.rules.game import Context, Game, Occasion
from game.rules.queries import active_at, granted, holds, unaided
from game.rules.resolving import cautions, context_at, deed, idle, unaffordable, warnings
from game.rules.runaways import halted
from game.rules.state import Mortal
from game.rules.terms import Moment, Query, Source, Tag, Target
from game.rules.vocabulary import Action
from game.rules.wording import clause

SPELLS_PER_TURN = 8

Aim = tuple[Mortal, Source, str]
"""A target: the subject of the effects, and the card and space in question."""


def ability_options(
    game: Game, mortal: Mortal, occasion: Occasion, *, free: bool = False
) -> list[Option]:
    """Of two sources that offer the same action, the first is used."""
    options: dict[str, Option] = {}
    for source, action in active_at(game, mortal, occasion):
        if game.is_card(source) and granted(game, mortal, Query.CANNOT_USE, source):
            continue
        if isinstance(action, Action) and not _used_up(game, mortal, source, action, occasion):
            for option in aimed_options(game, mortal, source, action, occasion, Verb.USE, free):
                options.setdefault(option.key, option)
    return list(options.values())


def spell_options(
    game: Game, mortal: Mortal, occasion: Occasion, *, free: bool = False
) -> list[Option]:
    options: list[Option] = []
    if castable(game.catalogue, occasion.moment).isdisjoint(mortal.spells):
        return options
    for spell in distinct(game, mortal.spells):
        if game.state.fight and unaided(game, game.state.fight, mortal, spell):
            continue
        for action in game.card(spell).cast:
            if occasion.moment in action.at and holds(
                game, action.when, context_at(game, mortal, spell, occasion)
            ):
                if reason := casting_refusal(game, mortal, spell) or restraint(
                    game, mortal.seat, spell, occasion
                ):
                    options.append(_barred(spell, action, reason, free))
                else:
                    options += aimed_options(game, mortal, spell, action, occasion, Verb.CAST, free)
    return options


@settled
def castable(catalogue: Catalogue, moment: str) -> frozenset[Source]:
    faces = catalogue.faces.items()
    return frozenset(spell for spell, face in faces for cast in face.cast if moment in cast.at)


def casting_refusal(game: Game, mortal: Mortal, spell: Source) -> str:
    if cause := silence(game, mortal, spell):
        return f"You cannot cast: {game.name(cause)}."
    spent = game.state.turn.uses.get(casting_key(mortal), 0) >= SPELLS_PER_TURN
    return f"You have cast {SPELLS_PER_TURN} Spells in this turn." * (spent and game.is_card(spell))


def silence(game: Game, mortal: Mortal, spell: Source) -> Source:
    """What keeps a Spell from being cast by `mortal`, or through them."""
    fight = game.state.fight
    proof = (
        [f.source for f in fight.second.foes if game.card(f.source).spell_proof] if fight else []
    )
    cause = next(iter(proof), "") or granted(game, mortal, Query.SILENCED)
    if not cause and game.is_card(spell):
        return granted(game, mortal, Query.NO_SPELL_CARDS, spell)
    return cause


def restraint(game: Game, seat: int, spell: Source, occasion: Occasion) -> str:
    """Why a house rule keeps a seat from casting a Spell card now (H-01, H-02)."""
    catalogue, turn = game.catalogue, game.state.turn
    own_turn = seat in (turn.seat, turn.outermost.seat)
    defensive = Tag.DEFENSIVE in game.card(spell).tags
    if not (own_turn or defensive) and catalogue.switched_on("spells_own_turn"):
        return "Outside your turn you cast only defensive Spells."
    if _has_cast(seat) in _record(game, occasion) and catalogue.switched_on("one_spell_at_a_time"):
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
    return [f"{mortal.seat} {name}" for name in action.shares or (own,)]


def count_use(game: Game, mortal: Mortal, option: Option, occasion: Occasion) -> None:
    source, action = option.source, option.action
    assert action is not None
    occasion.used.append(f"{mortal.seat} {option.key}")
    uses = game.state.turn.uses
    for key in limit_keys(mortal, source, action):
        occasion.used.append(key)
        if action.per_turn:
            uses[key] = uses.get(key, 0) + 1


def _used_up(
    game: Game, mortal: Mortal, source: Source, action: Action, occasion: Occasion
) -> bool:
    if not (occasion.used or game.state.turn.uses):
        return False
    return halted(game, source) or any(
        (action.once and key in occasion.used)
        or 0 < action.per_turn <= game.state.turn.uses.get(key, 0)
        for key in limit_keys(mortal, source, action)
    )


def _barred(spell: Source, action: Action, reason: str, free: bool) -> Option:
    return Option(f"cast:{spell}", Verb.CAST, action.action, source=spell, free=free, barred=reason)


def aimed_options(
    game: Game,
    mortal: Mortal,
    source: Source,
    action: Action,
    occasion: Occasion,
    verb: Verb,
    free: bool = False,
    chooser: int | None = None,
) -> list[Option]:
    """An option for each target of `action`, which a `chooser` may use through `mortal`."""
    options = []
    stem = f"cast:{source}" if verb is Verb.CAST else f"use:{action.key}"
    base = context_at(game, mortal, source, occasion, chooser)
    unmet = (
        ""
        if holds(game, action.requires, base)
        else action.refusal or f"Only if {clause(game.catalogue, action.requires)}."
    )
    illicit = tuple(cautions(game, mortal, deed("cast", card=source))) if verb is Verb.CAST else ()
    waived = action.price and granted(game, mortal, Query.WAIVED, source)
    price = 0 if waived else action.price
    casting, at_characters = verb is Verb.CAST, action.target in _AT_CHARACTERS
    for subject, card, space in _aims(game, mortal, action, occasion):
        if subject is not mortal and granted(game, subject, Query.ISOLATED):
            continue
        if action.once_each and f"{mortal.seat} {stem}:{card}" in occasion.used:
            continue
        context = replace(base, subject=subject, card=card or base.card, space=space)
        if not holds(game, action.only, context):
            continue
        barred = (
            unmet
            or unaffordable(mortal, price)
            or (warded(game, source, action, context) if casting else "")
            or idle(game, action.effects, context)
        )
        key, label = _target_words(game, action.target, context)
        options.append(
            Option(
                f"{stem}:{key}" if key else stem,
                verb,
                _joined(action.action, label),
                card=card,
                seat=subject.seat if at_characters else None,
                space=space,
                cost=price,
                source=source,
                action=action,
                effects=action.effects,
                group=action.action if label and action.target is not Target.CONCERNED else "",
                free=free,
                warnings=() if barred else illicit + warnings(game, action.effects, context),
                barred=barred,
            )
        )
    if not options and verb is Verb.CAST:
        return [_barred(source, action, "It has no target.", free)]
    return options


_AT_CHARACTERS = (Target.RIVAL, Target.CHARACTER, Target.CONCERNED)


def _joined(action: str, target: str) -> str:
    """As in "Steal from the Elf", or else "Cast Hex: Ruins"."""
    if not target:
        return action
    return f"{action} the {target}" if action.endswith((" from", " on")) else f"{action}: {target}"


def _target_words(game: Game, target: Target, context: Context) -> tuple[str, str]:
    """The target as part of a key, and as part of a label."""
    if target is Target.SELF:
        return "", ""
    if target in _AT_CHARACTERS:
        subject = context.subject
        own = subject is context.actor and not context.possessed
        name = "yourself" if own else game.character(subject).name
        return subject.character, name
    if target is Target.EMPTY_SPACE:
        return context.space, game.name(context.space)
    where = f" ({game.name(context.space)})" if context.space else ""
    return context.card, game.name(context.card) + where


def warded(game: Game, spell: Source, action: Action, context: Context) -> str:
    if context.card in game.catalogue.faces and action.target is Target.BOARD_CARD:
        return "No Spell touches it." if game.card(context.card).spell_proof else ""
    if action.target not in _AT_CHARACTERS:
        return ""
    cause = granted(game, context.subject, Query.UNTARGETABLE)
    if not cause and game.is_card(spell):
        cause = granted(game, context.subject, Query.SPELL_PROOF)
    return f"No Spell reaches them: {game.name(cause)}." if cause else ""


def _aims(game: Game, mortal: Mortal, action: Action, occasion: Occasion) -> Iterator[Aim]:
    spaces, target = game.catalogue.spaces, action.target
    match target:
        case Target.SELF:
            yield mortal, "", ""
        case Target.RIVAL:
            yield from ((other, "", "") for other in game.rivals(mortal))
        case Target.CHARACTER:
            yield from ((other, "", "") for other in game.mortals())
        case Target.CONCERNED:
            if concerned := game.mortal(occasion.concerned):
                yield concerned, "", ""
        case Target.FOE:
            yield from ((mortal, foe, "") for foe in avoidable(game, mortal))
        case Target.OWN_OBJECT | Target.OWN_FOLLOWER:
            held = mortal.objects if target is Target.OWN_OBJECT else mortal.followers
            held = in_hand(game, mortal, held)
            yield from (
                (mortal, c, "") for c in (held if action.once_each else distinct(game, held))
            )
        case Target.BOARD_CARD:
            for space in game.state.board:
                if not spaces[space].region.sheltered:
                    yield from ((mortal, c, space) for c in distinct(game, removable(game, space)))
        case Target.EMPTY_SPACE:
            taken = [other.space for other in game.mortals()]
            for place in spaces.values():
                closed = place.region.sheltered or place.region.remote or place.kind.sealed
                if not closed and place.id not in taken:
                    yield mortal, "", place.id


def avoidable(game: Game, mortal: Mortal) -> list[Source]:
    """The creatures in their fight that could be Evaded or aimed at, had they the means."""
    fight = game.state.fight
    if not fight or fight.first.seat != mortal.seat or fight.cornered or fight.first.shooting:
        return []
    if granted(game, mortal, Query.INESCAPABLE) or granted(game, mortal, Query.NO_EVADING):
        return []
    foes = [foe.source for foe in fight.second.foes if not game.card(foe.source).relentless]
    return [foe for foe in foes if provoked(foe) not in game.state.turn.met]


def provoked(card: Source) -> str:
    """Noted among the things met when an Enemy may no longer be Evaded."""
    return f"provoked {card}"
