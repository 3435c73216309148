"""What landing on a space is worth: its cards, its draw, its text and whoever stands there."""

from collections.abc import Sequence

from game.bots import weights
from game.bots.appraisal import triggered, worth
from game.bots.city import weights as city
from game.bots.city.law import drawing_the_law
from game.bots.city.ways import checked
from game.bots.fights import attacking, meeting_creatures, trophy_point
from game.bots.heroes import weights as heroes
from game.bots.kit import getting
from game.bots.outlook import Outlook
from game.rules.definitions import TAKING_NUMBER
from game.rules.fights.creatures import as_foes
from game.rules.forecast import enemy_groups, standing_on
from game.rules.game import Context, Occasion
from game.rules.queries import active, active_at, granted, holds
from game.rules.state import Mortal
from game.rules.terms import HIDDEN, Card, Moment, Query, Stat
from game.rules.vocabulary import Action


def landing(outlook: Outlook, space: str) -> float:
    game, there = outlook.game, standing_on(outlook.me, space)
    rivals = [rival for rival in outlook.rivals if rival.space == space]
    if rivals and granted(game, there, Query.NO_MEETING):
        rivals = []
    outlook.depth += 1
    found = calling_at(outlook, space, [meeting(outlook, there, rival) for rival in rivals])
    if game.state.lasting:
        found += triggered(outlook, there, Occasion(Moment.LANDED, there.seat))
    outlook.depth -= 1
    return found


def calling_at(outlook: Outlook, space: str, meetings: Sequence[float] = ()) -> float:
    """Any toll or arrest at the door, then the space or the best of the `meetings` there."""
    toll = 0.0
    if space in outlook.game.catalogue.traits.get(Moment.BEFORE_ENCOUNTER, ()):
        there = standing_on(outlook.me, space)
        toll, stopped = checked(outlook, there, Occasion(Moment.BEFORE_ENCOUNTER, there.seat))
        if stopped:
            return toll
    return toll + max([exploring(outlook, space), *meetings])


def exploring(outlook: Outlook, space: str) -> float:
    """Encountering the space, rather than a Character on it."""
    if space in outlook.calls:
        return outlook.calls[space]
    key = ("exploring", space)
    if key not in outlook.known:
        game, there = outlook.game, standing_on(outlook.me, space)
        place, cards = game.space_of(there), game.cards_on(space)
        outlook.depth += 1
        found = past_the_enemies(outlook, there)
        if place.kind.draw > len(cards):
            found += _drawing(outlook, there, place.kind.draw - len(cards))
        groups = enemy_groups(game, cards) if cards else []
        if groups and not granted(game, there, Query.NO_ENEMIES):
            for group in reversed(groups):
                found = meeting_creatures(outlook, there, as_foes(game, group), found)
                # An Enemy that parleys is worth its fight, and whatever gain there is in parleying.
                parley = game.card(group[0]).on_meet
                found += max(0.0, worth(parley, outlook, Context.of(there, group[0])))
        outlook.depth -= 1
        outlook.known[key] = found
        if not cards and space in outlook.atlas.town.locations:
            outlook.calls[space] = found
    return outlook.known[key]


def past_the_enemies(outlook: Outlook, there: Mortal) -> float:
    game, space = outlook.game, there.space
    if (kind := game.space_of(there).kind).hoard:
        return worth(kind.on_visit, outlook, Context.of(there, space))
    cards = [card for card in game.cards_on(space) if not game.card(card).is_enemy]
    found = sum(meeting_card(outlook, there, card) for card in cards)
    if not there.toad_turns:
        found += outlook.gold(game.state.loose_gold.get(space, 0))
    if there.toad_turns and granted(game, there, Query.NO_SERVICES):
        return found
    if text := game.space_of(there).kind.on_visit:
        visit = worth(text, outlook, Context.of(there, space))
        found += 0.0 if visit < 0 and granted(game, there, Query.SAFE) else visit
    if text or space in outlook.atlas.town.spaces:
        found += triggered(outlook, there, Occasion(Moment.BEFORE_VISIT, there.seat))
    return found


def meeting_card(outlook: Outlook, there: Mortal, card: Card) -> float:
    game, face = outlook.game, outlook.game.card(card)
    if face.is_enemy:
        return meeting_creatures(outlook, there, as_foes(game, [card]), 0.0)
    if face.number == TAKING_NUMBER:
        affordable = face.price <= there.gold
        return max(0.0, getting(outlook, card) + outlook.gold(-face.price)) if affordable else 0.0
    if granted(game, there, Query.IMMUNE, card):
        return 0.0
    return worth(face.on_meet, outlook, Context.of(there, card))


def _drawing(outlook: Outlook, there: Mortal, count: int) -> float:
    """A card that is foreseen counts for most of the first draw."""
    game, unseen = outlook.game, unseen_card(outlook, there.space)
    deck = game.state.decks[game.space_of(there).kind.deck].cards
    if not deck or deck[-1] == HIDDEN or outlook.lures == []:
        return count * unseen
    return count * unseen + heroes.FORESEEN * (meeting_card(outlook, there, deck[-1]) - unseen)


def unseen_card(outlook: Outlook, space: str) -> float:
    fights = outlook.prowess.drawing_on(space)
    found = fights.wounds * outlook.lives(-1)
    in_town = space in outlook.atlas.town.spaces
    if in_town and outlook.wanted:
        deck = outlook.game.catalogue.spaces[space].kind.deck
        found += drawing_the_law(outlook, standing_on(outlook.me, space), deck)
    if outlook.me.toad_turns:
        return found
    found += fights.trophy_points * trophy_point(outlook, Stat.STRENGTH)
    found += fights.spirit_points * trophy_point(outlook, Stat.CRAFT)
    if in_town:
        return found + outlook.style.street_card + city.STREET_GOLD * outlook.gold(1)
    return found + (1 - fights.chance) * outlook.style.unseen_card


def meeting(outlook: Outlook, there: Mortal, rival: Mortal) -> float:
    game = outlook.game
    ways = [attacking(outlook, there, rival, Stat.STRENGTH)]
    if granted(game, there, Query.PSYCHIC_ATTACK):
        ways.append(attacking(outlook, there, rival, Stat.CRAFT))
    if active_at(game, there, Occasion(Moment.ON_CHARACTER, rival.seat), Query.NO_ATTACKS):
        ways = [-weights.CROWN]
    for source, trait in active(game, there, Moment.ON_CHARACTER):
        context = Context(rival, source, there, there.seat)
        if isinstance(trait, Action) and holds(game, trait.only, context):
            ways.append(worth(trait.effects, outlook, context))
    return max(ways)
