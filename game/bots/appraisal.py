"""What effects are worth. The modules of `game.bots.effects` teach it each kind.

To teach it a new effect, write a function there under `@appraises` or `@befalls`. An effect that
it has not been taught is worth nothing, but for the Lives that it says it puts at risk.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from game.bots.outlook import Outlook
from game.rules.game import Context, Occasion
from game.rules.queries import active
from game.rules.resolving import context_at
from game.rules.state import Fight, Mortal
from game.rules.vocabulary import Effect, Effects, Trigger

E = TypeVar("E", bound=Effect)
Appraiser = Callable[[E, Outlook, Context], float]

APPRAISERS: dict[type[Effect], Appraiser[Any]] = {}


def appraises(kind: type[E]) -> Callable[[Appraiser[E]], Appraiser[E]]:
    """For a function that gives an effect's worth to whoever's Outlook it is."""

    def register(appraiser: Appraiser[E]) -> Appraiser[E]:
        APPRAISERS[kind] = appraiser
        return appraiser

    return register


def befalls(kind: type[E]) -> Callable[[Appraiser[E]], Appraiser[E]]:
    """For a function that gives an effect's worth to its subject, who may be a rival."""

    def register(appraiser: Appraiser[E]) -> Appraiser[E]:
        def to_us(effect: E, outlook: Outlook, context: Context) -> float:
            subject = context.subject
            if subject.seat == outlook.me.seat:
                return appraiser(effect, outlook, context)
            theirs = appraiser(effect, outlook.of(subject), context)
            return outlook.regard(subject) * max(theirs, -outlook.style.most_for_a_rivals_life)

        APPRAISERS[kind] = to_us
        return appraiser

    return register


def worth(effects: Effects, outlook: Outlook, context: Context) -> float:
    # Content may lead back to itself, as with a foe that must be fought again on a loss.
    if not effects or id(effects) in outlook.weighing:
        return 0.0
    outlook.weighing.append(id(effects))
    found = 0.0
    for effect in effects:
        found += APPRAISERS.get(type(effect), _unfamiliar)(effect, outlook, context)
    outlook.weighing.pop()
    return found


def _unfamiliar(effect: Effect, outlook: Outlook, context: Context) -> float:
    subject = context.subject
    at_risk = effect.lives_at_risk(outlook.game, context)
    return outlook.regard(subject) * outlook.of(subject).lives(-at_risk) if at_risk else 0.0


def triggered(
    outlook: Outlook, mortal: Mortal, occasion: Occasion, fight: Fight | None = None
) -> float:
    """The worth of what a moment would set off."""
    game = outlook.game
    if not (index := game.catalogue.traits.get(occasion.moment)):
        return 0.0
    # Mostly nothing is listening, and that can be told without a search.
    plain = mortal.seat == outlook.me.seat and not (
        game.state.lasting or (game.catalogue.sites and game.cards_on(mortal.space))
    )
    if (
        plain
        and not outlook.prowess.heeds(occasion.moment)
        and index.keys().isdisjoint(game.catalogue.grounds[mortal.space])
    ):
        return 0.0
    traits = active(
        game, mortal, occasion.moment, occasion.card, occasion.topics, fight, occasion=occasion
    )
    return sum(
        worth(trait.effects, outlook, context_at(game, mortal, source, occasion))
        for source, trait in traits
        if isinstance(trait, Trigger)
    )
