"""A game laid out for trying one card or Character at once."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.content.loader import Content
from game.rules.cards import may_lie
from game.rules.catalogue import Catalogue
from game.rules.definitions import CardDef, CharacterDef, Space
from game.rules.game import Game
from game.rules.scenario import Scenario, ScenarioError, SeatPlan, lay_out
from game.rules.setup import new_game, seat_for
from game.rules.state import Phase, State, Turn
from game.rules.terms import Alignment, CardType, Source
from game.session.session import PERSON, Session

_YOU, _RIVAL, _LEVEL = "You", "Computer", "normal"
_GOLD, _CRAFT_FOR_SPELLS, _TOAD_TURNS = 5, 6, 3


class CannotTry(Exception):
    """Its text says why, for the player."""


def trial_of(content: Content, source: Source, seed: int) -> Session:
    """A person and, for whatever needs a victim, a computer player. Raises CannotTry."""
    catalogue = content.catalogue
    thing = catalogue.things.get(source)
    try:
        if isinstance(thing, CardDef):
            state = _with_card(catalogue, thing, seed)
        elif isinstance(thing, CharacterDef):
            state = _with_character(catalogue, thing, seed)
        else:
            raise CannotTry("It is no longer in the game.")
    except ScenarioError as error:
        raise CannotTry(f"No game can be laid out for it: {error}.") from None
    return Session(content, state, [PERSON, _LEVEL][: len(state.seats)], seed)


def _plainest(catalogue: Catalogue) -> list[CharacterDef]:
    """Those first whose own abilities will get least in the way."""
    characters = [catalogue.characters[name] for name in catalogue.playable]
    return sorted(characters, key=lambda c: (len(c.traits + c.on_start), abs(c.strength - c.craft)))


def _with_character(catalogue: Catalogue, character: CharacterDef, seed: int) -> State:
    others = [other.id for other in _plainest(catalogue) if other is not character]
    if character is catalogue.toad:
        toad = SeatPlan(character=others[0], name=_YOU, toad_turns=_TOAD_TURNS)
        rivals = [SeatPlan(character=other, name=_RIVAL) for other in others[1:2]]
        return lay_out(catalogue, Scenario(seats=(toad, *rivals), seed=seed))
    if character.role:
        raise CannotTry("It is a shape that a Character takes, and is never dealt.")
    seats = [seat_for(0, _YOU, character.id), *(seat_for(1, _RIVAL, other) for other in others[:1])]
    # Set up as any game is, so that it gets whatever it starts with.
    return replace(new_game(catalogue, seats, seed), first_seat=0, turn=Turn(0))


def _with_card(catalogue: Catalogue, card: CardDef, seed: int) -> State:
    if not card.copies:
        raise CannotTry("It has no copies, so it is in no deck.")
    hero, *others = _plainest(catalogue)
    welcome = [way for way in (hero.alignment, *Alignment) if way not in card.barred_to]
    you = SeatPlan(character=hero.id, name=_YOU, gold=_GOLD, alignment=next(iter(welcome), None))
    rivals = [SeatPlan(character=other.id, name=_RIVAL) for other in others[:1]]
    failure = ScenarioError("there is no space that it can lie on")
    for scenario in _scenarios(catalogue, card, you, rivals):
        try:
            state = lay_out(catalogue, replace(scenario, seed=seed))
        except ScenarioError as error:
            failure = error
            continue
        game = Game(catalogue, state)
        mortal = game.mortals(0)[0]
        if not scenario.top or may_lie(game, mortal, f"{card.id}#1", mortal.space):
            return state
    raise failure


def _scenarios(
    catalogue: Catalogue, card: CardDef, you: SeatPlan, rivals: list[SeatPlan]
) -> Iterator[Scenario]:
    """The best first: about to be drawn, else in hand, else lying where the Character stands."""
    spaces = sorted((s for s in catalogue.spaces.values() if s.kind.draw), key=_distractions)
    just, spell = (card.id,), card.type is CardType.SPELL

    def arriving(space: str) -> Scenario:
        return Scenario(seats=(replace(you, at=space), *rivals), begin=Phase.ENCOUNTER)

    if not (spell or card.home):
        for space in (space for space in spaces if space.kind.deck == card.deck):
            yield replace(arriving(space.id), top={card.deck: just})
    start = catalogue.spaces[catalogue.characters[you.character].start]
    here = next((space.id for space in spaces if space.region.id == start.region.id), start.id)
    together = [replace(rival, at=here) for rival in rivals]
    if spell:
        craft = max(0, _CRAFT_FOR_SPELLS - catalogue.characters[you.character].craft)
        yield Scenario(seats=(replace(you, at=here, spells=just, gained_craft=craft), *together))
        return
    if card.is_object:
        yield Scenario(seats=(replace(you, at=here, objects=just), *together))
    elif card.type is CardType.FOLLOWER:
        yield Scenario(seats=(replace(you, at=here, followers=just), *together))
    yield replace(arriving(card.home or here), board={card.home or here: just})


def _distractions(space: Space) -> tuple[object, ...]:
    kind = space.kind
    return kind.draw, len(kind.on_visit) + len(kind.traits), len(space.region.traits)
