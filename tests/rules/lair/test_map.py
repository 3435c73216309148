from statistics import mean

import pytest

from game.rules.lair.tunnels import faces_in_reach
from tests.rules.lair.caves import (
    CHIMNEY,
    CRAGS,
    DENS,
    ENTRANCE,
    GROVE,
    LAIR,
    MINE,
    RIVER,
    SPRING,
    deck,
    drawn,
)
from tests.table import Table, content, elf, troll


def row(rule, cell, name, faces, draw):
    return pytest.param(cell, f"lair/{name}", faces.split(), draw, id=name, marks=rule)


ROWS = [
    row(pytest.mark.rule("LS-01"), "D4", "entrance", "D5 D5 C4 E4 E4 D3", 0),
    row(pytest.mark.rule("LS-02"), "C6", "white_den", "D6 D6 D6 D6 D6 D6", 0),
    row(pytest.mark.rule("LS-03"), "F6", "black_den", "F5 F5 F5 F5 F5 F5", 0),
    row(pytest.mark.rule("LS-04"), "A5", "green_den", "B5 B5 B5 B5 B5 B5", 0),
    row(pytest.mark.rule("LS-05"), "G4", "blue_den", "G3 G3 G3 G3 G3 G3", 0),
    row(pytest.mark.rule("LS-06"), "A1", "red_den", "B1 B1 B1 B1 B1 B1", 0),
    row(pytest.mark.rule("LS-07"), "G1", "chromatic_den", "F1 F1 F1 F1 F1 F1", 0),
    row(pytest.mark.rule("LS-08"), "B1", "scorched_hall", "B2 C1 A1 A1 A1 A1", 1),
    row(pytest.mark.rule("LS-09"), "C1", "hot_spring", "C2 C2 B1 B1 B1 B1", 0),
    row(pytest.mark.rule("LS-10"), "E1", "crystal_gallery", "E2 E2 F1 F1 F1 F1", 1),
    row(pytest.mark.rule("LS-11"), "F1", "prism_arch", "F2 F2 F2 E1 G1 G1", 1),
    row(pytest.mark.rule("LS-12"), "B2", "ember_tunnel", "B3 C2 B1 B1 B1 B1", 1),
    row(pytest.mark.rule("LS-13"), "C2", "lava_tube", "D2 B2 B2 C1 C1 C1", 1),
    row(pytest.mark.rule("LS-14"), "D2", "great_cavern", "D3 C2 C2 E2 E2 E2", 2),
    row(pytest.mark.rule("LS-15"), "E2", "deep_stair", "D2 F2 F2 F2 F2 E1", 1),
    row(pytest.mark.rule("LS-16"), "F2", "underground_river", "F3 F3 F3 E2 F1 F1", 0),
    row(pytest.mark.rule("LS-17"), "A3", "chimney", "B3 B3 B3 B3 B3 B3", 0),
    row(pytest.mark.rule("LS-18"), "B3", "bat_roost", "B4 A3 A3 A3 B2 B2", 1),
    row(pytest.mark.rule("LS-19"), "D3", "long_descent", "D4 D4 D2 D2 D2 D2", 1),
    row(pytest.mark.rule("LS-20"), "F3", "echoing_hall", "F4 G3 G3 G3 G3 F2", 1),
    row(pytest.mark.rule("LS-21"), "G3", "thunder_gallery", "F3 F3 G4 G4 G4 G4", 1),
    row(pytest.mark.rule("LS-22"), "B4", "root_tunnel", "C4 B5 B5 B5 B3 B3", 1),
    row(pytest.mark.rule("LS-23"), "C4", "west_passage", "D4 C5 C5 C5 B4 B4", 1),
    row(pytest.mark.rule("LS-24"), "E4", "east_passage", "D4 E5 E5 F4 F4 F4", 1),
    row(pytest.mark.rule("LS-25"), "F4", "stone_bridge", "E4 F5 F5 F5 F3 F3", 1),
    row(pytest.mark.rule("LS-26"), "B5", "misty_hollow", "C5 B4 A5 A5 A5 A5", 1),
    row(pytest.mark.rule("LS-27"), "C5", "fungus_grove", "D5 C4 B5 B5 B5 B5", 0),
    row(pytest.mark.rule("LS-28"), "D5", "dripping_steps", "D4 D6 D6 D6 D6 C5", 1),
    row(pytest.mark.rule("LS-29"), "E5", "bone_pit", "E4 E6 F5 F5 F5 F5", 1),
    row(pytest.mark.rule("LS-30"), "F5", "pitted_tunnel", "E5 F4 F6 F6 F6 F6", 1),
    row(pytest.mark.rule("LS-31"), "D6", "icicle_cave", "D5 E6 C6 C6 C6 C6", 1),
    row(pytest.mark.rule("LS-32"), "E6", "old_mine", "D6 D6 D6 E5 E5 E5", 0),
]
CELLS = {param.values[0]: param.values[1] for param in ROWS}
TUNNELS = [space for space in CELLS.values() if space not in (ENTRANCE, *DENS)]


def spaces():
    return content(LAIR).catalogue.spaces


@pytest.mark.parametrize(("cell", "space", "faces", "draw"), ROWS)
def test_each_space_has_its_name_its_faces_and_its_links(cell, space, faces, draw):
    place = spaces()[space]
    assert place.name == space.removeprefix("lair/").replace("_", " ").title()
    assert list(place.faces) == [CELLS[to] for to in faces]
    assert set(place.roads) == {CELLS[to] for to in faces}
    assert all(space in spaces()[to].roads for to in place.roads)
    assert place.kind.draw == draw


@pytest.mark.parametrize(("cell", "space", "faces", "draw"), [r for r in ROWS if r.values[3]])
def test_a_tunnel_is_topped_up_from_the_lair_deck(visit, cell, space, faces, draw):
    top = deck("scroll", "dragon_bones")
    assert drawn(visit(elf(at=space), top=top)) == top["lair"][:draw]
    assert drawn(visit(elf(at=space), top=top, board={space: ["axe"]})) == top["lair"][: draw - 1]


@pytest.mark.rule("LS-01")
def test_nothing_happens_on_the_entrance(visit):
    game = visit(elf(at=ENTRANCE))
    assert (drawn(game), game.rolls, game.decision) == ([], [], None)


@pytest.mark.rule("LS-09")
@pytest.mark.parametrize(("before", "after"), [(2, 3), (4, 4)])
def test_the_hot_spring_heals_one_life(visit, before, after):
    assert visit(elf(at=SPRING, lives=before)).elf.lives == after


@pytest.mark.rule("LS-16", "L-73")
def test_the_river_carries_a_rider_to_the_entrance_and_sheds_the_poltergeist(visit):
    seats = elf(at=RIVER, followers=["poltergeist"]), troll(at=ENTRANCE)
    game = visit(*seats, board={ENTRANCE: ["wolf"]}).answer("choose:ride")
    assert (game.elf.space, game.elf.followers) == (ENTRANCE, [])
    assert (game.rolls, game.decision) == ([], None)
    game = visit(*seats).answer("pass")
    assert (game.elf.space, game.elf.followers) == (RIVER, ["poltergeist"])


@pytest.mark.rule("LS-17")
def test_a_turn_begun_in_the_chimney_may_be_spent_climbing_to_the_crags(visit):
    game = visit(elf(at=CHIMNEY), dice=[6])
    assert (game.elf.space, game.decision) == (CHIMNEY, None)
    game.answer("use:climb")
    assert (game.elf.space, game.elf.gained_strength, len(game.rolls)) == (CRAGS, 1, 1)


@pytest.mark.rule("LS-27")
@pytest.mark.parametrize(
    ("die", "lives", "missed", "spells"),
    [(1, 1, 0, 0), (2, 2, 1, 0), (3, 2, 0, 0), (4, 3, 0, 0), (5, 3, 0, 0), (6, 2, 0, 1)],
)
def test_eating_in_the_fungus_grove(visit, die, lives, missed, spells):
    game = visit(elf(at=GROVE, lives=2), dice=[die])
    assert game.choices == ["choose:eat", "pass"]
    hero = game.answer("choose:eat").elf
    assert (hero.lives, hero.missed_turns, len(hero.spells)) == (lives, missed, spells)


@pytest.mark.rule("LS-27")
def test_the_bad_fungus_is_poison(visit):
    game = visit(elf(at=GROVE, objects=["ring_of_poison_resistance"]), dice=[1])
    assert game.answer("choose:eat").elf.lives == 4


@pytest.mark.rule("LS-32")
@pytest.mark.parametrize(
    ("dice", "lives", "gold"),
    [
        ([1, 3], 3, 1),
        ([1, 4], 4, 1),
        ([2], 4, 1),
        ([3], 4, 1),
        ([4], 4, 1),
        ([5], 4, 2),
        ([6], 4, 2),
    ],
)
def test_digging_in_the_old_mine_in_armour(visit, dice, lives, gold):
    game = visit(elf(at=MINE, objects=["armour"]), dice=dice)
    assert game.choices == ["choose:dig", "pass"]
    assert (game.answer("choose:dig").elf.lives, game.elf.gold) == (lives, gold)


@pytest.mark.rule("LS-32")
def test_the_mine_gives_each_character_three_gold_at_most(visit):
    game = visit(elf(at=MINE, marks={"mined": 2}), dice=[5]).answer("choose:dig")
    assert game.elf.gold == 2
    assert visit(elf(at=MINE, marks=game.elf.marks)).decision is None


AIDS = {
    "none": {},
    "gyro": {},
    "torch": {"objects": ["torch"]},
    "spelunker": {"followers": ["spelunker"]},
}
AVOIDING_A_DEN = 3


def mover(aid):
    """Gives where one move leads, with what chances, for one who makes a `cost` least."""
    game = Table(elf(at=ENTRANCE, **AIDS[aid]), sets=LAIR)
    reach = [faces_in_reach(game.game, game.elf.mortal, face) for face in range(1, 7)]

    def move(space, cost):
        ways = spaces()[space].faces
        ends = [min((ways[n - 1] for n in faces), key=cost) for faces in reach]
        if aid != "gyro":
            return [(end, 1 / 6) for end in ends]
        fresh = sum(map(cost, ends)) / 6
        kept = [(end, 1 / 6) for end in ends if cost(end) <= fresh + 1e-9]
        return kept + [(end, (6 - len(kept)) / 36) for end in ends]

    return move


def fixed_point(improve, start):
    """The values for the entrance and the tunnels that `improve` leaves as they are."""
    values = dict.fromkeys([ENTRANCE, *TUNNELS], start)
    while True:
        before, values = values, {space: improve(space, values) for space in values}
        if all(abs(values[space] - before[space]) < 1e-7 for space in values):
            return values


def moves_to_a_den(aid):
    move = mover(aid)

    def improve(space, moves):
        def cost(to):
            return moves.get(to, 0)

        return 1 + sum(chance * cost(to) for to, chance in move(space, cost))

    return fixed_point(improve, 0.0)[ENTRANCE]


def moves_out(aid, *, good):
    """From each tunnel, the mean moves to get out and the mean dens met.

    As in the sheet's figures, one who starts on the River, or is placed there, rides it at once.
    """
    move = mover(aid)

    def after(values, den_cost):
        values = {**values, RIVER: values[ENTRANCE]}
        placed = values[ENTRANCE] if good else sum(values[t] for t in TUNNELS) / len(TUNNELS)
        return {**values, **dict.fromkeys(DENS, placed + den_cost)}

    def total(move_cost, den_cost, plan=None):
        def improve(space, values):
            if space in (ENTRANCE, CHIMNEY):
                return move_cost
            costs = after(values, den_cost)
            steps = move(space, (plan or costs).get)
            return move_cost + sum(chance * costs[to] for to, chance in steps)

        return after(fixed_point(improve, 0.0), den_cost)

    plan = total(1, AVOIDING_A_DEN)
    return [[values[t] for t in TUNNELS] for values in (total(1, 0, plan), total(0, 1, plan))]


@pytest.mark.rule("L-11")
@pytest.mark.parametrize(("den", "percent"), list(zip(DENS, [29, 27, 19, 13, 8, 3], strict=True)))
def test_the_share_of_unaided_walks_that_find_each_den_first(den, percent):
    def improve(space, shares):
        return sum(shares.get(to, to == den) for to in spaces()[space].faces) / 6

    # The Green den's 18.47 is printed as 19, so a little more than rounding is allowed.
    assert 100 * fixed_point(improve, 0.0)[ENTRANCE] == pytest.approx(percent, abs=0.55)


@pytest.mark.rule("L-11", "L-12", "L-13")
@pytest.mark.parametrize(("aid", "moves"), list(zip(AIDS, [7.3, 4.3, 4.0, 3.3], strict=True)))
def test_the_mean_moves_to_a_first_den(aid, moves):
    assert round(moves_to_a_den(aid), 1) == moves


@pytest.mark.rule("L-11", "L-12", "L-13")
@pytest.mark.parametrize(
    ("aid", "figures"),
    [
        ("none", [4.0, 9.7, 13.2, 0.6, 1.8]),
        ("gyro", [3.0, 5.8, 8.6, 0.6, 0.8]),
        ("torch", [3.0, 5.3, 7.9, 0.5, 0.5]),
        ("spelunker", [3.1, 4.0, 6.7, 0.1, 0.3]),
    ],
)
def test_the_mean_moves_out_and_the_dens_met_on_the_way(aid, figures):
    (good, few), (bad, many) = moves_out(aid, good=True), moves_out(aid, good=False)
    found = [mean(good), mean(bad), max(bad), *sorted([mean(few), mean(many)])]
    # The Spelunker's 0.249 dens are printed as 0.3.
    assert found == pytest.approx(figures, abs=0.055)
