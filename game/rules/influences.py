"""What bears on a Character where they stand, and which of their cards cannot just now."""

from game.rules.game import Game
from game.rules.state import Fight, Lasting, Mortal, Phase
from game.rules.terms import Source, Tag
from game.rules.vocabulary import Movement


def shape(game: Game, mortal: Mortal) -> Source:
    """Whose figures and abilities they have now: their Character's, or the Toad's."""
    catalogue = game.catalogue
    return catalogue.shapes[catalogue.toad.id if mortal.toad_turns else mortal.character]


def statuses_on(game: Game, mortal: Mortal) -> list[Lasting]:
    """Their own statuses, and those of the land that reach them."""
    found = mortal.statuses
    for lasting in game.state.lasting:
        here = lasting.space in ("", mortal.space)
        if here and (not lasting.region or lasting.region == game.space_of(mortal).realm):
            found = [*found, lasting]
    return found


def sources(game: Game, mortal: Mortal, fight: Fight | None = None) -> list[Source]:
    """Everything whose traits hold for `mortal`, in the order that triggers fire."""
    catalogue = game.catalogue
    found = [shape(game, mortal), *mortal.objects, *mortal.followers]
    found += catalogue.grounds[mortal.space]
    found += [f"site:{card}" for card in game.cards_on(mortal.space) if card in catalogue.sites]
    return found + _circumstances(game, mortal, fight)


def heeding(game: Game, mortal: Mortal, key: str, fight: Fight | None = None) -> tuple[Source, ...]:
    """Those of the `sources` that may have something to say about a query or moment."""
    if not (listeners := game.catalogue.listeners.get(key)):
        return ()
    body = game.catalogue.toad.id if mortal.toad_turns else mortal.character
    found: tuple[Source, ...] = listeners.shapes.get(body, ())
    if listeners.cards:
        for card in mortal.objects + mortal.followers:
            if card in listeners.cards:
                found += (card,)
    if mortal.space in listeners.grounds:
        found += listeners.grounds[mortal.space]
    state = game.state
    if listeners.sites:
        for card in state.board.get(mortal.space, ()):
            if card in listeners.sites:
                found += (f"site:{card}",)
    if listeners.foes and (fight := fight or state.fight) and fight.first.seat == mortal.seat:
        for foe in fight.second.foes:
            if foe.source in listeners.foes:
                found += (f"foe:{foe.source}",)
    if listeners.statuses and (mortal.statuses or state.lasting):
        for lasting in statuses_on(game, mortal):
            if lasting.status in listeners.statuses:
                found += (listeners.statuses[lasting.status],)
    if listeners.endings and (ending := game.ending) and ending.id in listeners.endings:
        found += (f"ending:{ending.id}",)
    return found


def _circumstances(game: Game, mortal: Mortal, fight: Fight | None) -> list[Source]:
    found = []
    if (fight := fight or game.state.fight) and fight.first.seat == mortal.seat:
        foes = game.catalogue.foes
        found += [f"foe:{foe.source}" for foe in fight.second.foes if foe.source in foes]
    for lasting in statuses_on(game, mortal):
        found.append(f"status:{lasting.status}")
    if (ending := game.ending) and ending.traits:
        found.append(f"ending:{ending.id}")
    return found


def unaided(game: Game, fight: Fight, mortal: Mortal, source: Source) -> bool:
    """Whether `source` is help that `mortal` must do without in this fight."""
    if not fight.bare or not fight.side_of(mortal.seat):
        return False
    thing = game.catalogue.things.get(source)
    return game.is_card(source) or bool(thing and Tag.AID in thing.tags)


def parked(game: Game, mortal: Mortal, card: Source) -> bool:
    """Whether a card of theirs waits outside the space. It rejoins them as they set out."""
    kept_out = game.catalogue.spaces[mortal.space].kind.keeps_out
    if not kept_out:
        return False
    turn, face = game.state.turn, game.card(card)
    setting_out = turn.seat == mortal.seat and turn.phase is Phase.MOVE and not turn.moved
    return not (setting_out or face.bound) and any(
        tag in kept_out for tag in tags_of(game, mortal, card)
    )


def tags_of(game: Game, mortal: Mortal, card: Source) -> tuple[str, ...]:
    """A card's tags in this Character's keeping."""
    face = game.card(card)
    tamed = face.is_enemy and (card in mortal.followers or card in mortal.stowed)
    return face.tags + game.character(mortal).tamed_tags if tamed else face.tags


def movement_of(game: Game, mortal: Mortal) -> Movement:
    for held in mortal.statuses:
        if imposed := game.catalogue.statuses[held.status].movement:
            return imposed
    return game.catalogue.spaces[mortal.space].region.movement


def giver_of(game: Game, mortal: Mortal, status: Source) -> Mortal | None:
    """The Character who brought one of their statuses on them, if still alive."""
    for held in mortal.statuses:
        giver = game.mortal(held.giver)
        if f"status:{held.status}" == status and giver and giver.character == held.giver_character:
            return giver
    return None
