"""Where a card from a Divinity's hand may go (D-19, D-20, D-31 to D-34, D-40, D-41)."""

from game.rules.cards import hoarded, may_lie
from game.rules.catalogue import Catalogue
from game.rules.definitions import Space
from game.rules.divine.power import is_talisman
from game.rules.game import Game
from game.rules.queries import granted
from game.rules.state import Divinity, Mortal
from game.rules.terms import Alignment, Card, CardType, Query


def spaces_for(catalogue: Catalogue, deck: str) -> list[Space]:
    """Every space of each board on which `deck` is drawn."""
    return list(catalogue.lands[deck].values())


def stand_in(game: Game, divinity: Divinity, space: str) -> Mortal:
    """A nobody on a space, through whom its rules are asked and a placed card's die is rolled."""
    return Mortal(divinity.seat, game.catalogue.toad.id, space, Alignment.NEUTRAL, 1, 0)


def playing_refusal(game: Game, card: Card, mortal: Mortal) -> str:
    """Why a card that is no Spell cannot be played on `mortal`."""
    deck = game.catalogue.decks[game.card(card).deck]
    if is_talisman(game, card):
        return "No Talisman can be given to a Mortal."
    if mortal.space not in game.catalogue.lands[deck.id]:
        return f"They are not on the board where {deck.name} cards are drawn."
    if granted(game, mortal, Query.ISOLATED):
        return f"Nothing reaches them in {game.catalogue.the(mortal.space)}."
    return _ban(game, card, mortal)


def unplaceable(game: Game, card: Card) -> str:
    """Why a card cannot be placed on any space."""
    face = game.card(card)
    if face.type in (CardType.EVENT, CardType.SPELL):
        return "Events and Spells are played on a Mortal, never placed."
    return "It would be discarded at once." if face.bound else ""


def placing_refusal(
    game: Game, divinity: Divinity, card: Card, space: Space, talismans_in: str
) -> str:
    """Why a card cannot be placed on a space of its own board."""
    face = game.card(card)
    if is_talisman(game, card):
        if space.region.id != talismans_in:
            return f"A Talisman is placed only in the {game.catalogue.regions[talismans_in].name}."
        if any(mortal.space == space.id for mortal in game.mortals()):
            return "A Talisman is placed only where no Mortal stands."
    if space.kind.hoard and not (face.is_object and hoarded(face)):
        return "Only lifeless Objects can join a hoard."
    if any(tag in face.tags for tag in space.kind.discards):
        return "It would be discarded at once."
    return _ban(game, card, stand_in(game, divinity, space.id))


def _ban(game: Game, card: Card, visitor: Mortal) -> str:
    face, here = game.card(card), game.catalogue.the(visitor.space)
    if face.is_enemy and granted(game, visitor, Query.NO_ENEMIES):
        return f"No Enemy may enter {here}."
    if any(tag in face.tags for tag in game.space_of(visitor).kind.keeps_out):
        return f"It is too big for {here}."
    return "" if may_lie(game, visitor, card, visitor.space) else "It cannot lie there."
