"""What putting a known card at the bottom of its deck is worth."""

from game.bots.heroes import weights
from game.bots.landings import meeting_card, unseen_card
from game.bots.outlook import Outlook
from game.rules.terms import Card


def burying(outlook: Outlook, card: Card) -> float:
    game, deck = outlook.game, outlook.game.card(card).deck
    if game.space_of(outlook.me).region.deck != deck:
        return 0.0
    spaces = game.catalogue.spaces.values()
    drawn_at = next((s.id for s in spaces if s.kind.draw and s.kind.deck == deck), "")
    if not drawn_at:
        return 0.0
    afar = outlook.from_afar()
    gain = unseen_card(afar, drawn_at) - meeting_card(afar, afar.me, card)
    return weights.NEXT_CARD_IS_OURS * gain
