"""Playing a card on a Mortal, placing it on a space, and summoning (D-18, D-19, D-30, D-40)."""

from msgspec.structs import replace

from game.rules import events
from game.rules.cards import charge
from game.rules.divine.costs import cost, too_dear
from game.rules.divine.events import Smote, Summoning
from game.rules.divine.reach import (
    placing_refusal,
    playing_refusal,
    spaces_for,
    stand_in,
    unplaceable,
)
from game.rules.divine.terms import MOST_POWER
from game.rules.flow import Flow, Option, Verb
from game.rules.game import Context, Game
from game.rules.interludes import interlude, meet_alone
from game.rules.resolving import run
from game.rules.state import Divinity, Mortal
from game.rules.terms import Card
from game.rules.vocabulary import Effect, parts


def plays_of(game: Game, divinity: Divinity, card: Card, talismans_in: str) -> list[Option]:
    """All that could be done with a card that is no Spell. A dear one has one barred Option."""
    name, price = game.name(card), cost(game, divinity, card)

    def option(verb: Verb, target: str, label: str, barred: str) -> Option:
        key = f"{verb}:{card}:{target}" if target else f"{verb}:{card}"
        paid = min(price, MOST_POWER)
        return Option(key, verb, label, card=card, source=card, power=paid, barred=barred)

    if price > MOST_POWER:
        short = f"It costs {price} Power, in parts: the first is {MOST_POWER}, and you have"
        barred = f"{short} {divinity.power}." * (divinity.power < MOST_POWER)
        return [option(Verb.SUMMON, "", f"Begin to summon the {name}", barred)]
    if reason := too_dear(divinity, price):
        return [option(Verb.PLAY, "", f"Play {name}", reason)]
    options = []
    for mortal in game.mortals(0):
        label, barred = f"Play {name} on {game.who(mortal)}", playing_refusal(game, card, mortal)
        play = option(Verb.PLAY, mortal.character, label, barred)
        options.append(replace(play, seat=mortal.seat, group=name))
    if reason := unplaceable(game, card):
        return [*options, option(Verb.PLACE, "", f"Place {name}", reason)]
    for space in spaces_for(game.catalogue, game.card(card).deck):
        barred = placing_refusal(game, divinity, card, space, talismans_in)
        place = option(Verb.PLACE, space.id, f"Place {name}: {space.name}", barred)
        options.append(replace(place, space=space.id, group=name))
    return options


def summon(game: Game, divinity: Divinity, card: Card) -> Flow[None]:
    divinity.paid[card] = divinity.paid.get(card, 0) + MOST_POWER
    yield Summoning(divinity.seat, card, cost(game, divinity, card))


def play_on(game: Game, divinity: Divinity, card: Card, mortal: Mortal) -> Flow[None]:
    yield from _lay(game, divinity, card, mortal.space, mortal)
    yield from interlude(game, mortal, meet_alone(game, mortal, card))
    yield from _come_to_rest(game, divinity, card)


def place(game: Game, divinity: Divinity, card: Card, space: str) -> Flow[None]:
    yield from _lay(game, divinity, card, space, None)
    own_way = tuple(filter(_needs_nobody, game.card(card).on_draw))
    yield from run(game, own_way, Context.of(stand_in(game, divinity, space), card))
    yield from _come_to_rest(game, divinity, card)


def _needs_nobody(effect: Effect) -> bool:
    return all(part.impersonal for part in parts(effect) if isinstance(part, Effect))


def _lay(
    game: Game, divinity: Divinity, card: Card, space: str, victim: Mortal | None
) -> Flow[None]:
    divinity.paid.pop(card, None)
    game.place_card(card, space)
    charge(game, card)
    yield Smote(divinity.seat, card, space, victim.seat if victim else None)


def _come_to_rest(game: Game, divinity: Divinity, card: Card) -> Flow[None]:
    if not (space := game.lies_on(card)):
        return
    if (lies := game.catalogue.spaces[space]).kind.spills:
        game.place_card(card, lies.outside)
        yield events.Placed(card, lies.outside, start=space)
    game.state.laid[card] = divinity.seat
