"""The targets of a Spell or ability, each as an Option."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.rules.cards import distinct, in_hand, removable
from game.rules.flow import Option, Verb
from game.rules.game import Context, Game, Occasion
from game.rules.queries import granted, holds
from game.rules.resolving import cautions, context_at, deed, idle, unaffordable, warnings
from game.rules.state import Mortal
from game.rules.terms import Query, Source, Target
from game.rules.vocabulary import WARNS, Action
from game.rules.wording import clause

Aim = tuple[Mortal, Source, str]
"""A target: the subject of the effects, and the card and space in question."""


def barred_spell(spell: Source, action: Action, reason: str, free: bool) -> Option:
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
    options, casting = [], verb is Verb.CAST
    stem = f"cast:{source}" if casting else f"use:{action.key}"
    base = context_at(game, mortal, source, occasion, chooser)
    price = 0 if action.price and granted(game, mortal, Query.WAIVED, source) else action.price
    if action.requires and not holds(game, action.requires, base):
        unmet = action.refusal or f"Only if {clause(game.catalogue, action.requires)}."
    else:
        unmet = unaffordable(mortal, price) if price else ""
    for context, card in _aimed(game, action, base, occasion):
        if action.once_each and f"{mortal.seat} {stem}:{card}" in occasion.used:
            continue
        if action.only and not holds(game, action.only, context):
            continue
        barred = (
            unmet
            or (casting and warded(game, source, action, context))
            or idle(game, action.effects, context)
        )
        key, label, group = _words(game, stem, action, context)
        options.append(
            Option(
                key,
                verb,
                label,
                card,
                context.subject.seat if action.at_characters else None,
                context.space,
                price,
                source=source,
                action=action,
                effects=action.effects,
                group=group,
                free=free,
                warnings=() if barred else _warnings(game, action, context, casting),
                barred=barred,
            )
        )
    if casting and not options:
        return [barred_spell(source, action, "It has no target.", free)]
    return options


def _aimed(
    game: Game, action: Action, base: Context, occasion: Occasion
) -> list[tuple[Context, Source]]:
    """The Context of each target within reach, and the card that it is, if any."""
    if action.target is Target.SELF:
        return [(base, "")]
    found, mortal = [], base.actor
    for subject, card, space in _aims(game, mortal, action, occasion):
        if subject is mortal or not granted(game, subject, Query.ISOLATED):
            found.append(
                (replace(base, subject=subject, card=card or base.card, space=space), card)
            )
    return found


def _warnings(game: Game, action: Action, context: Context, casting: bool) -> tuple[str, ...]:
    found = warnings(game, action.effects, context)
    if casting and WARNS in context.actor.ears:
        return (*cautions(game, context.actor, deed("cast", card=context.source)), *found)
    return found


def _words(game: Game, stem: str, action: Action, context: Context) -> tuple[str, str, str]:
    """The key, label and group for one target, as in "Steal from the Elf" or "Cast Hex: Ruins"."""
    if action.target is Target.SELF:
        return stem, action.action, ""
    if action.at_characters:
        subject = context.subject
        own = subject is context.actor and not context.possessed
        key, name = subject.character, "yourself" if own else game.character(subject).name
    elif action.target is Target.EMPTY_SPACE:
        key, name = context.space, game.name(context.space)
    else:
        where = f" ({game.name(context.space)})" if context.space else ""
        key, name = context.card, game.name(context.card) + where
    doing = action.action
    label = f"{doing} the {name}" if doing.endswith((" from", " on")) else f"{doing}: {name}"
    return f"{stem}:{key}", label, "" if action.target is Target.CONCERNED else doing


def warded(game: Game, spell: Source, action: Action, context: Context) -> str:
    if context.card in game.catalogue.faces and action.target is Target.BOARD_CARD:
        return "No Spell touches it." if game.card(context.card).spell_proof else ""
    if not action.at_characters:
        return ""
    cause = granted(game, context.subject, Query.UNTARGETABLE)
    if not cause and game.is_card(spell):
        cause = granted(game, context.subject, Query.SPELL_PROOF)
    return f"No Spell reaches them: {game.name(cause)}." if cause else ""


def _aims(game: Game, mortal: Mortal, action: Action, occasion: Occasion) -> Iterator[Aim]:
    spaces, target = game.catalogue.spaces, action.target
    match target:
        case Target.RIVAL:
            for other in game.rivals(mortal):
                yield other, "", ""
        case Target.CHARACTER:
            for other in game.mortals():
                yield other, "", ""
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
