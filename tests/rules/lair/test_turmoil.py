"""Random play from Lair positions with much at stake."""

import pytest

from game.rules import events
from game.rules.chance import Chance
from game.rules.engine import Engine
from game.rules.flow import RESIGN, Decision
from game.rules.invariants import state_faults, verify
from game.rules.lair.dens import CHILL, DenWon, DragonRose
from game.rules.scenario import Scenario, SeatPlan, lay_out
from tests.rules.lair.caves import CHIMNEY, DENS, DOOR, ENTRANCE, FIELDS, OASIS, RIVER
from tests.table import content

SETS = ("base", "city", "heroes", "lair")
OPTIONS = ("treasure_deck", "entrances_per_region")
CAPTIVES = ("dragon_slayer_follower", "dragon_master")


def expedition(catalogue, chance):
    """Frail or mighty Characters and Toads, richly laden, most of them a step from a den."""

    def shuffled(items):
        items = list(items)
        chance.shuffle(items)
        return items

    def cards(fits):
        faces = [f for f in catalogue.copies.values() if not (f.barred_to or f.unique)]
        return shuffled(f.id for f in faces if fits(f) and "mount" not in f.tags)

    def some(pile, most):
        return tuple(pile.pop() for _ in range(min(len(pile), chance.below(most + 1))))

    spells = cards(lambda face: face.type == "spell" and face.id != "random") + ["random"] * 2
    objects = cards(lambda face: face.is_object and face.deck in ("lair", "treasure", "adventure"))
    hoards = cards(lambda face: face.deck == "purchase" and "living" not in face.tags)
    followers = cards(lambda face: face.type == "follower")
    haunts = [catalogue.spaces[den].roads[0] for den in DENS] * 3 + [
        ENTRANCE,
        RIVER,
        CHIMNEY,
        FIELDS,
    ]

    def plan(character):
        at, lives = shuffled(haunts)[0], 1 + chance.below(4)
        if not chance.below(6):
            return SeatPlan(character=character, at=at, lives=lives, toad_turns=3)
        return SeatPlan(
            character=character,
            at=at,
            lives=lives,
            gold=chance.below(6),
            gained_strength=chance.below(10),
            gained_craft=5,
            spells=some(spells, 3),
            objects=some(objects, 3),
            followers=some(followers, 2),
        )

    characters = shuffled(c for c in catalogue.playable if c != "cyborg")[: 2 + chance.below(4)]
    scenario = Scenario(
        seats=tuple(map(plan, characters)),
        seed=chance.below(2**32),
        board={FIELDS: (DOOR,), OASIS: (DOOR,), **{den: some(hoards, 2) for den in DENS}},
    )
    return lay_out(catalogue, scenario)


def check_the_dens(game, step):
    visitors = [mortal for mortal in game.mortals() if mortal.space in DENS]
    if isinstance(step, events.TurnBegan):
        assert (visitors, game.state.fight, game.state.resolving) == ([], None, [])
        assert not any(CHILL in mortal.marks for mortal in game.mortals())
    if isinstance(step, Decision):
        assert [mortal.seat for mortal in visitors] in ([], [game.state.turn.seat])
        assert state_faults(game) == []
        for face in (game.card(card) for den in DENS for card in game.cards_on(den)):
            assert face.id in CAPTIVES or (face.is_object and "living" not in face.tags)


def play(seed, answers=70):
    """Gives the Events. Resigning is far likelier in a den than outside."""
    chance, catalogue = Chance.seeded(seed), content(SETS, (), OPTIONS).catalogue
    engine, happened = Engine(catalogue, expedition(catalogue, chance)), []
    while answers and engine.game.state.round < 12 and (step := engine.step()):
        check_the_dens(engine.game, step)
        if not isinstance(step, Decision):
            happened.append(step)
            continue
        if not (answers := answers - 1) % 10:
            verify(engine)
        mortal = engine.game.mortal(step.seat)
        resigns = not chance.below(25 if mortal and mortal.space in DENS else 400)
        keys = [option.key for option in step.options if not (option.free and chance.below(3))]
        engine.answer(RESIGN if resigns else keys[chance.below(len(keys))])
    return happened


@pytest.mark.rule("L-17", "L-30", "L-31", "L-32", "L-57", "L-60", "L-61", "L-62")
def test_however_a_visit_ends_nobody_is_in_a_den_between_turns():
    happened = [event for seed in range(25) for event in play(seed)]
    deaths = [e for e in happened if isinstance(e, events.Died) and e.space in DENS]
    assert {death.resigned for death in deaths} == {False, True}
    assert {DragonRose, DenWon, events.Toaded} <= set(map(type, happened))
