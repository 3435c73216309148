"""A Divinity's draw, and the limits on its hand (D-09 to D-11, D-25, D-26)."""

from game.rules.asking import ask
from game.rules.cards import can_draw, draw
from game.rules.divine.costs import too_dear
from game.rules.divine.events import DrewToHand
from game.rules.divine.power import is_talisman, let_go, sacrifices, spend
from game.rules.divine.terms import MOST_CARDS, MOST_SPELLS, SPELL_DRAW_COST, DivineQuestion
from game.rules.flow import Decision, Flow, Option, Verb
from game.rules.game import Game
from game.rules.state import Divinity
from game.rules.terms import Card


def draw_options(game: Game, divinity: Divinity) -> list[Option]:
    options = []
    for deck in game.catalogue.decks.values():
        if deck.divine and can_draw(game, deck.id):
            price = SPELL_DRAW_COST if deck.id == game.catalogue.spell_deck else 0
            options.append(
                Option(
                    f"draw:{deck.id}",
                    Verb.DRAW,
                    f"Draw from the {deck.name} deck",
                    source=f"deck:{deck.id}",
                    power=price,
                    barred=too_dear(divinity, price),
                )
            )
    return options


def draw_to_hand(game: Game, divinity: Divinity) -> Flow[None]:
    question = Decision(divinity.seat, DivineQuestion.DRAW, "Draw a card.")
    choice = yield from ask(game, question, draw_options(game, divinity))
    if choice.verb is not Verb.DRAW:
        return
    deck = choice.source.removeprefix("deck:")
    yield from spend(divinity, choice.power)
    if card := (yield from draw(game, deck)):
        # Counters are public, so they wait until it is played.
        game.state.counters.pop(card, None)
        divinity.hand.setdefault(deck, []).append(card)
        yield DrewToHand(divinity.seat, deck, card)


def surplus(game: Game, divinity: Divinity) -> list[Card]:
    """The cards of which one must go, if the hand is over a limit."""
    spells = divinity.hand.get(game.catalogue.spell_deck, [])
    if len(spells) > MOST_SPELLS:
        return spells
    return divinity.cards if len(divinity.cards) > MOST_CARDS else []


def different(game: Game, divinity: Divinity, cards: list[Card]) -> list[Card]:
    """One copy of each card, but a copy that is partly paid for is unlike its twin."""
    first: dict[tuple[str, int], Card] = {}
    for card in cards:
        first.setdefault((game.card(card).id, divinity.paid.get(card, 0)), card)
    return list(first.values())


def trim_hand(game: Game, divinity: Divinity) -> Flow[None]:
    while cards := surplus(game, divinity):
        options = [_discard(game, divinity, card) for card in different(game, divinity, cards)]
        if len(cards) > MOST_CARDS:
            prompt = "Your hand is full. Discard a card."
        else:
            prompt = "You may hold only one Spell. Discard one."
            options += sacrifices(game, divinity)
        question = Decision(divinity.seat, DivineQuestion.DISCARD, prompt)
        yield from let_go(game, divinity, (yield from ask(game, question, options)).card)


def _discard(game: Game, divinity: Divinity, card: Card) -> Option:
    label = f"Discard {game.name(card)}" + ", for full Power" * is_talisman(game, card)
    paid = divinity.paid.get(card)
    warnings = (f"The {paid} Power paid towards it is lost.",) if paid else ()
    return Option(f"lose:{card}", Verb.LOSE, label, card=card, source=card, warnings=warnings)
