"""Running a list of effects, and looking at one before it is run."""

from game.rules import events
from game.rules.flow import Flow
from game.rules.game import Context, Game, Occasion
from game.rules.listeners import warning_of
from game.rules.queries import active_at, heeding
from game.rules.runaways import FIRINGS_PER_TURN, count_run, halt
from game.rules.scopes import CutShort
from game.rules.state import Mortal
from game.rules.terms import Moment
from game.rules.vocabulary import WARNS, Effects, Trigger, peril

DEATH_WARNING = "This could cost your last Life."


def run(game: Game, effects: Effects, context: Context) -> Flow[None]:
    if not effects:
        return
    if not count_run(game, context.source):
        yield from halt(game, context.source)
        return
    game.running += 1
    subject, actor = context.subject, context.actor
    try:
        for effect in effects:
            if not (game.alive(subject) and (actor is subject or game.alive(actor))):
                raise CutShort
            yield from effect.run(game, context)
    except CutShort:
        game.running -= 1
        raise
    game.running -= 1


def fire(game: Game, mortal: Mortal, occasion: Occasion) -> Flow[None]:
    """Run the triggers that `mortal` has for a moment."""
    key = game.catalogue.firing.get(occasion.moment)
    if not key or key not in mortal.ears:
        return
    for source, trait in active_at(game, mortal, occasion, key):
        if isinstance(trait, Trigger) and source in heeding(game, mortal, key):
            uses, use = game.state.turn.uses, f"{mortal.seat} {source} {occasion.moment}"
            uses[use] = uses.get(use, 0) + 1
            if uses[use] <= FIRINGS_PER_TURN:
                yield from run(game, trait.effects, context_at(game, mortal, source, occasion))
            elif uses[use] == FIRINGS_PER_TURN + 1 and trait.effects:
                yield events.Halted(source)


def context_at(
    game: Game, mortal: Mortal, source: str, occasion: Occasion, chooser: int | None = None
) -> Context:
    seat, fight = mortal.seat if chooser is None else chooser, game.state.fight
    return Context(
        mortal, source, mortal, seat, occasion.card, "", occasion.topics, fight, occasion
    )


def idle(game: Game, effects: Effects, context: Context) -> str:
    """Why an option that leads to `effects` is barred. Its first effect decides."""
    return effects[0].idle(game, context) if effects else ""


def unaffordable(mortal: Mortal, price: int) -> str:
    return f"It costs {price} Gold, and you have {mortal.gold}." if price > mortal.gold else ""


def lives_at_risk(game: Game, effects: Effects, context: Context) -> int:
    lives = 0
    for effect in effects:
        if effect.peril:
            lives += effect.lives_at_risk(game, context)
    return lives


def warnings(game: Game, effects: Effects, context: Context) -> tuple[str, ...]:
    """What the actor should be told before choosing `effects`."""
    subject, found = context.subject, []
    at_stake = context.actor is subject and peril(effects) >= subject.lives
    if at_stake and lives_at_risk(game, effects, context) >= subject.lives:
        found.append(DEATH_WARNING)
    for effect in effects:
        if effect.cautious and watched(game, context.actor):
            found += effect.cautions(game, context)
    return tuple(dict.fromkeys(found)) if found else ()


def watched(game: Game, mortal: Mortal) -> bool:
    """Whether there is anything to warn them of: a trigger, or a status that another displaces.

    Mostly there is not, which saves a search.
    """
    for held in mortal.statuses:
        if game.catalogue.statuses[held.status].group:
            return True
    return WARNS in mortal.ears and bool(heeding(game, mortal, WARNS))


def cautions(game: Game, mortal: Mortal, occasion: Occasion) -> list[str]:
    """The warnings of the triggers that an Occasion would set off."""
    if (key := warning_of(occasion.moment)) not in mortal.ears:
        return []
    found = active_at(game, mortal, occasion, key)
    return [trait.warning for _, trait in found if isinstance(trait, Trigger)] if found else []


def deed(name: str, victim: Mortal | None = None, card: str = "") -> Occasion:
    return Occasion(Moment.DEED, victim.seat if victim else None, card, (name,))


def commit(game: Game, context: Context, occasion: Occasion) -> Flow[None]:
    """The actor does a deed. What a Divinity does through them is nobody's (D-39)."""
    if not context.possessed:
        yield from fire(game, context.actor, occasion)
