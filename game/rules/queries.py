"""Questions about a Character, answered from their sources each time that they are asked."""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from game.rules.definitions import CardDef, StatusDef
from game.rules.game import Context, Game, Occasion
from game.rules.influences import heeding as heeding
from game.rules.influences import parked as parked
from game.rules.influences import shape as shape
from game.rules.influences import sources as sources
from game.rules.influences import statuses_on as statuses_on
from game.rules.influences import unaided as unaided
from game.rules.state import Fight, Mortal
from game.rules.terms import CardType, Measure, Query, Source, Stat
from game.rules.vocabulary import Modifier, Trait, When

HEALED_LIVES = 4
_BONUSES = (Query.STRENGTH, Query.CRAFT, Query.COMBAT_STRENGTH, Query.PSYCHIC_CRAFT)


class Term(Struct, frozen=True, gc=False):
    """One part of a total."""

    source: Source
    amount: int
    note: str = ""


def holds(game: Game, when: When, context: Context) -> bool:
    for condition in when:
        if not condition.holds(game, context):
            return False
    return True


def any_fits(game: Game, when: When, context: Context, cards: Iterable[Source]) -> bool:
    """Whether `when` holds with any of `cards` as the one in question."""
    for card in cards:
        if holds(game, when, replace(context, card=card)):
            return True
    return False


def active(
    game: Game,
    mortal: Mortal,
    key: str,
    card: Source = "",
    topics: tuple[str, ...] = (),
    fight: Fight | None = None,
    occasion: Occasion | None = None,
    suspended_too: bool = False,
) -> list[tuple[Source, Trait]]:
    """The traits of `mortal` for a query or moment that are awake and whose conditions hold."""
    found: list[tuple[Source, Trait]] = []
    # Their ears know of the fight under way, but not of one that is only supposed.
    if key not in mortal.ears and (not fight or fight is game.state.fight):
        return found
    for source in heeding(game, mortal, key, fight):
        catalogue, going_on = game.catalogue, game.state.fight
        drowsy = source in catalogue.sleepers or (going_on and going_on.bare)
        if drowsy and not _awake(game, mortal, source, key, suspended_too, fight):
            continue
        at = fight or going_on
        context = Context(mortal, source, mortal, mortal.seat, card, "", topics, at, occasion)
        for trait in catalogue.listeners[key].traits[source]:
            for condition in trait.when:
                if not condition.holds(game, context):
                    break
            else:
                found.append((source, trait))
    return found


def active_at(
    game: Game, mortal: Mortal, occasion: Occasion, query: str = ""
) -> list[tuple[Source, Trait]]:
    """The traits for an Occasion's moment, or for a query about it."""
    key = query or occasion.moment
    return active(game, mortal, key, occasion.card, occasion.topics, None, occasion)


def _awake(
    game: Game, mortal: Mortal, source: Source, key: str, suspended_too: bool, fight: Fight | None
) -> bool:
    thing = game.catalogue.things[source]
    if game.state.fight and not suspended_too and unaided(game, game.state.fight, mortal, source):
        return False
    if type(thing) is StatusDef:
        return not thing.when or holds(game, thing.when, Context.of(mortal, source))
    if type(thing) is not CardDef:
        return True
    if thing.is_enemy:
        return source in mortal.objects
    if suspended_too:
        return True
    if parked(game, mortal, source):
        return False
    if not thing.is_object or key == Query.NO_MAGIC_OBJECTS:
        return True
    if key in _BONUSES and granted(game, mortal, Query.NO_OBJECT_BONUS):
        return False
    return works(game, mortal, thing, fight)


def works(game: Game, mortal: Mortal, card: CardDef, fight: Fight | None = None) -> bool:
    magic = card.type is CardType.MAGIC_OBJECT
    return not (magic and granted(game, mortal, Query.NO_MAGIC_OBJECTS, fight=fight))


def granted(
    game: Game,
    mortal: Mortal,
    query: str,
    card: Source = "",
    topics: tuple[str, ...] = (),
    fight: Fight | None = None,
) -> Source:
    """The first source that makes `query` true of `mortal`, or "" if it is false."""
    if query not in mortal.ears and (not fight or fight is game.state.fight):
        return ""
    found = active(game, mortal, query, card, topics, fight)
    return found[0][0] if found else ""


def modifiers(
    game: Game,
    mortal: Mortal,
    query: str,
    topics: tuple[str, ...] = (),
    fight: Fight | None = None,
    card: Source = "",
    suspended_too: bool = False,
) -> list[Term]:
    terms = []
    if query in mortal.ears or (fight and fight is not game.state.fight):
        for source, trait in active(game, mortal, query, card, topics, fight, None, suspended_too):
            if isinstance(trait, Modifier) and (value := measure(game, mortal, trait.by)):
                terms.append(Term(source, value))
    return terms


def modified(
    game: Game, mortal: Mortal, query: str, topics: tuple[str, ...] = (), fight: Fight | None = None
) -> int:
    if query not in mortal.ears and (not fight or fight is game.state.fight):
        return 0
    return add_up(modifiers(game, mortal, query, topics, fight))


def add_up(terms: Sequence[Term]) -> int:
    amount = 0
    for term in terms:
        amount += term.amount
    return amount


def measure(game: Game, mortal: Mortal, amount: int | Measure, card: Source = "") -> int:
    if isinstance(amount, int):
        return amount
    if amount is Measure.CRAFT:
        return total(game, mortal, Stat.CRAFT)
    if amount is Measure.STARTING_CRAFT:
        return game.character(mortal).craft + mortal.innate_craft
    if amount is Measure.CARD_STRENGTH:
        return game.card(card).strength if card else 0
    faces = [game.card(card) for card in mortal.followers if not parked(game, mortal, card)]
    if amount is Measure.TAMED_CRAFT:
        return sum(face.craft for face in faces if face.type is CardType.SPIRIT)
    strength = sum(face.strength for face in faces if face.is_enemy)
    return strength // 2 if amount is Measure.HALF_TAMED_STRENGTH else strength


def breakdown(
    game: Game,
    mortal: Mortal,
    stat: Stat,
    fight: Fight | None = None,
    *,
    suspended_too: bool = False,
) -> list[Term]:
    """Where Strength or Craft comes from, outside a fight."""
    is_strength = stat is Stat.STRENGTH
    body = game.catalogue.toad if mortal.toad_turns else game.character(mortal)
    printed = body.strength if is_strength else body.craft
    if mortal.toad_turns:
        return [Term(shape(game, mortal), printed)]
    innate = mortal.innate_strength if is_strength else mortal.innate_craft
    terms = [Term(shape(game, mortal), printed + innate)]
    if gained := mortal.gained_strength if is_strength else mortal.gained_craft:
        terms.append(Term("", gained, "Gained"))
    return terms + modifiers(game, mortal, stat, fight=fight, suspended_too=suspended_too)


def total(game: Game, mortal: Mortal, stat: Stat) -> int:
    if stat is Stat.LIVES:
        return mortal.lives
    if stat is Stat.GOLD:
        return mortal.gold
    return max(0, add_up(breakdown(game, mortal, stat)))


def own(game: Game, mortal: Mortal, stat: Stat) -> int:
    """The starting Strength or Craft and the points gained, with no bonus."""
    return add_up(
        [t for t in breakdown(game, mortal, stat) if t.source in ("", shape(game, mortal))]
    )
