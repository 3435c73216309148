"""A position written by hand: for rule tests, for teaching, and for a modder trying a card."""

from typing import Annotated

from msgspec import Struct

from game.rules.burdens import overloaded, spell_limit
from game.rules.cards import charge
from game.rules.catalogue import Catalogue
from game.rules.effects.lasting import BeginStatus
from game.rules.game import Game
from game.rules.registry import CHECKS
from game.rules.setup import new_game, new_mortal, seat_for
from game.rules.state import Divinity, Lasting, Mortal, Phase, State, Turn
from game.rules.terms import (
    Alignment,
    Between,
    Card,
    CardId,
    Count,
    DeckId,
    DivinityId,
    Ref,
    SpaceId,
    StatusId,
    Tag,
    Until,
)
from game.rules.vocabulary import parts

CharacterId = Annotated[str, Ref("character")]


class ScenarioError(Exception):
    """The position cannot be laid out. Its text says why."""


class SeatPlan(Struct, frozen=True, kw_only=True):
    """What is left out is as on the Character's card, but nobody is dealt any Spell.

    A Divinity has a `role` in place of a `character`, and only the fields that follow it.
    """

    character: CharacterId = ""
    name: str = ""  # the player's
    player: str = "person"  # or a computer player's level
    at: SpaceId = ""  # where they stand
    alignment: Alignment | None = None  # in place of their card's
    lives: Annotated[int, Between(1, 99)] | None = None  # how many they have now
    gold: Count | None = None  # how much they have now
    gained_strength: Count = 0  # on top of their card's
    gained_craft: Count = 0  # on top of their card's
    objects: tuple[CardId, ...] = ()  # those carried
    followers: tuple[CardId, ...] = ()  # those with them
    spells: tuple[CardId, ...] = ()  # those in hand
    trophies: tuple[CardId, ...] = ()  # Enemies killed and not yet cashed
    stowed: tuple[CardId, ...] = ()  # cards in storage
    statuses: tuple[StatusId, ...] = ()  # those on them
    marks: dict[str, Count] = {}  # as the effect `mark` gives
    notes: dict[str, str] = {}  # what effects have noted, such as their way into the Lair
    missed_turns: Count = 0  # how many they owe
    toad_turns: Count = 0  # how many they have left as a Toad
    cleared: bool = True  # on a path, they may go on from their space
    role: DivinityId = ""
    power: Annotated[int, Between(0, 6)] = 0  # a Divinity's
    servant: CharacterId = ""  # a Guardian's
    hand: tuple[CardId, ...] = ()  # a Divinity's cards


class Scenario(Struct, frozen=True, kw_only=True):
    """The first seat plays first, from the step `begin`."""

    seats: tuple[SeatPlan, ...]  # one `[[seats]]` table each
    sets: tuple[str, ...] = ()  # none means all
    options: tuple[str, ...] = ()  # each a switch that is on, or "name=value"
    seed: int = 0  # for whatever the scenario leaves to chance
    begin: Phase = Phase.START
    board: dict[SpaceId, tuple[CardId, ...]] = {}  # the cards that lie on spaces
    gold: dict[SpaceId, Count] = {}  # the Gold that lies on spaces
    top: dict[DeckId, tuple[CardId, ...]] = {}  # the first is drawn first
    dice: tuple[Annotated[int, Between(1, 6)], ...] = ()  # the next rolls
    crown_reached: bool = False  # someone has been on the Crown
    answers: tuple[str, ...] = ()  # given before play goes on


def lay_out(catalogue: Catalogue, scenario: Scenario) -> State:
    plans = scenario.seats
    for plan in plans:
        if not (plan.character or plan.role):
            raise ScenarioError('a seat needs a "character" or a "role"')
        if not plan.role and plan.character not in catalogue.playable:
            raise ScenarioError(f'"{plan.character}" is not a Character that can be played')
    seats = [
        seat_for(number, plan.name or f"Player {number + 1}", plan.character, plan.role)
        for number, plan in enumerate(plans)
    ]
    try:
        state = new_game(catalogue, seats, scenario.seed)
    except ValueError as error:
        raise ScenarioError(str(error)) from None
    game = Game(catalogue, state)
    state.round, state.first_seat, state.dice = 1, 0, list(scenario.dice)
    state.turn = Turn(0, scenario.begin, moved=scenario.begin is Phase.ENCOUNTER)
    for number, plan in enumerate(plans):
        if divinity := state.seats[number].divinity:
            _endow(game, divinity, plan)
        else:
            state.seats[number].mortal = _mortal(game, number, plan)
    for space, cards in scenario.board.items():
        if cards:
            taken = _take(game, cards)
            state.board.setdefault(space, []).extend(taken)
    state.loose_gold = {space: gold for space, gold in scenario.gold.items() if gold}
    for deck, cards in scenario.top.items():
        if strays := [card for card in cards if catalogue.cards[card].deck != deck]:
            raise ScenarioError(f'"{strays[0]}" is not a card of the {deck} deck')
        on_top = _take(game, cards)
        state.decks[deck].cards += reversed(on_top)
        state.counters = {card: n for card, n in state.counters.items() if card not in on_top}
    crowned = any(game.space_of(mortal).kind.role == "crown" for mortal in game.mortals())
    state.crown_reached = scenario.crown_reached or crowned
    if crowned:
        _turn_up_ending(game)
    if faults := [fault for check in CHECKS for fault in check(game, None)]:
        raise ScenarioError(faults[0])
    return state


def _turn_up_ending(game: Game) -> None:
    """Whoever is on the Crown has already arrived, so it is one that waits for no arrival."""
    endings = [e for e in game.catalogue.endings.values() if not (e.face_down or e.on_arrival)]
    if endings and game.ending and game.ending.face_down:
        game.state.ending = endings[game.state.chance.below(len(endings))].id


def _mortal(game: Game, seat: int, plan: SeatPlan) -> Mortal:
    mortal = new_mortal(game.catalogue, seat, plan.character)
    mortal.space = plan.at or mortal.space
    mortal.alignment = plan.alignment or mortal.alignment
    mortal.lives = plan.lives or mortal.lives
    usual_gold = 0 if plan.toad_turns else mortal.gold
    mortal.gold = usual_gold if plan.gold is None else plan.gold
    mortal.gained_strength, mortal.gained_craft = plan.gained_strength, plan.gained_craft
    mortal.objects, mortal.followers = _take(game, plan.objects), _take(game, plan.followers)
    mortal.spells, mortal.trophies = _take(game, plan.spells), _take(game, plan.trophies)
    mortal.statuses = [_lasting(game.catalogue, status, seat) for status in plan.statuses]
    for lasting in mortal.statuses:
        if alignment := game.catalogue.statuses[lasting.status].alignment:
            lasting.displaced, mortal.alignment = mortal.alignment, alignment
    mortal.stowed = _take(game, plan.stowed)
    mortal.marks, mortal.notes = dict(plan.marks), dict(plan.notes)
    mortal.missed_turns, mortal.toad_turns = plan.missed_turns, plan.toad_turns
    mortal.cleared = plan.cleared
    if overloaded(game, mortal):
        raise ScenarioError(f"{game.who(mortal)} cannot carry so many Objects")
    if len(mortal.spells) > spell_limit(game, mortal) and not mortal.toad_turns:
        raise ScenarioError(f"{game.who(mortal)} has too little Craft for so many Spells")
    return mortal


def _endow(game: Game, divinity: Divinity, plan: SeatPlan) -> None:
    role, characters = game.role_of(divinity), [seat.character for seat in game.state.seats]
    if role.becomes:
        raise ScenarioError(f"a Divinity must be one of {', '.join(role.becomes)}")
    if role.patron != bool(plan.servant):
        raise ScenarioError(f'a {role.name} {"needs a" if role.patron else "has no"} "servant"')
    if plan.servant:
        if plan.servant not in characters:
            raise ScenarioError(f'the Servant "{plan.servant}" is not in the game')
        if Tag.NO_PATRON in game.catalogue.characters[plan.servant].tags:
            raise ScenarioError(f'"{plan.servant}" can have no Patron')
        divinity.servant = characters.index(plan.servant)
    divinity.power = plan.power
    for card in _take(game, plan.hand):
        if not game.catalogue.decks[deck := game.card(card).deck].divine:
            raise ScenarioError(f'no Divinity can draw "{game.card(card).id}"')
        game.state.counters.pop(card, None)
        divinity.hand.setdefault(deck, []).append(card)


def _lasting(catalogue: Catalogue, status: str, seat: int) -> Lasting:
    """A status that ends as it would had it just been gained in play."""
    for part in parts((*catalogue.routines.values(), *catalogue.things.values())):
        if isinstance(part, BeginStatus) and part.name == status:
            return Lasting(status, part.until, seat, part.rounds)
    return Lasting(status, Until.REMOVED, seat)


def _take(game: Game, card_ids: tuple[str, ...]) -> list[Card]:
    """Out of the decks, the lowest numbered copy of each."""
    taken = []
    for card_id in card_ids:
        face = game.catalogue.cards[card_id]
        deck = game.cards_on(face.home) if face.home else game.state.decks[face.deck].cards
        copies = [f"{card_id}#{number}" for number in range(1, face.copies + 1)]
        if not (left := [card for card in copies if card in deck]):
            raise ScenarioError(f'it uses "{card_id}" more often than its {face.copies} copies')
        game.lift(left[0])
        charge(game, left[0])
        taken.append(left[0])
    return taken
