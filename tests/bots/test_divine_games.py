"""Setting up with Divinities, Mortals among them, and what a Divinity's choice may depend on."""

import pytest

from game.bots.landings import landing
from game.bots.levels import LEVELS
from game.bots.outlook import Outlook
from game.rules.chance import Chance
from game.rules.engine import Engine
from game.rules.setup import new_game, seat_for
from game.rules.view import thaw
from tests.table import content, elf, priest, troll, warrior

ALL_SETS = ("base", "city", "lair", "heroes")
HILLS, FAR, VALLEY = "main/hills_1", "main/chasm", "main/valley_of_fire"
DESTROYER = {"role": "destroyer"}


def begin(characters, roles, seed=1, options=()):
    catalogue = content(ALL_SETS, (), options).catalogue
    cast = [(name, "") for name in characters] + [("", role) for role in roles]
    seats = [seat_for(n, f"Player {n}", *part) for n, part in enumerate(cast)]
    return Engine(catalogue, new_game(catalogue, seats, seed))


def pick(engine):
    decision = engine.decision
    return LEVELS["normal"](decision, lambda: engine.view(decision.seat), Chance(1)).key


def decisions(engine, rounds):
    engine.advance(rounds)
    while engine.decision:
        yield engine.decision
        engine.answer(pick(engine))
        engine.advance(rounds)


def after_set_up(characters, roles):
    engine = begin(characters, roles)
    list(decisions(engine, 1))
    return engine.game


@pytest.mark.parametrize("best", ["troll", "monk", "prophetess", "cyborg"])
def test_a_guardian_picks_the_likeliest_winner(best):
    game = after_set_up(["priest", best, "minstrel"], ["guardian"])
    assert game.divinity(3).servant == 1


@pytest.mark.parametrize(("others", "role"), [([], "guardian"), (["destroyer"] * 2, "destroyer")])
def test_it_is_a_destroyer_only_in_company(others, role):
    assert after_set_up(["priest", "troll"], ["undeclared", *others]).divinity(2).role == role


def test_what_a_divinity_cannot_see_never_changes_its_choice():
    roles, asked = ["guardian", "destroyer"], set()
    engine = begin(["wizard", "prophetess", "troll"], roles, options=("divine_power=3",))
    for count, decision in enumerate(decisions(engine, 16)):
        if decision.seat > 2:
            asked.add(pick(engine).partition(":")[0])
            assert pick(engine.imagine(decision.seat, count)) == pick(engine)
    assert asked >= {"draw", "lose", "play", "cast", "gather"}


@pytest.mark.parametrize(
    ("role", "space"),
    [("guardian", HILLS), ("guardian", "city/town_square"), ("destroyer", "main/crypt")],
)
def test_it_can_weigh_every_card(god, choice, role, space):
    cards = content(ALL_SETS).catalogue
    for card in cards.cards.values():
        if card.deck and cards.decks[card.deck].divine and card.copies and not card.home:
            rival = elf(at=space, objects=["talisman"], spells=["counterspell"], lives=1)
            game = god(role, 6, [card.id], troll(at=space), rival, sets=ALL_SETS)
            assert game.decision is None or choice(game) in game.options


def trapped(game):
    """As if the last seat had placed every card on the board."""
    state = thaw(game.laid_out)
    state.laid = {card: len(state.seats) - 1 for cards in state.board.values() for card in cards}
    return game.begin_again(state)


def outlook_of(game):
    view = game.engine.view(0)
    return Outlook(view, view.me)


def champion(**plan):
    return warrior(**{"gained_strength": 6, "objects": ["talisman"], "lives": 3, **plan})


TRAPS = {VALLEY: ["demon"], "main/werewolf_den": ["dragon", "dragon"], "main/pits": ["wraith"]}


def test_a_mortal_turns_back_from_traps_that_would_kill_them(table, choice):
    hero = champion(at="main/dice_with_death", lives=1)
    clear = table(hero, elf(), DESTROYER, begin="move")
    deadly = trapped(table(hero, elf(), DESTROYER, begin="move", board=TRAPS))
    assert "werewolf_den" in choice(clear)
    assert "werewolf_den" not in choice(deadly)


def test_the_last_mortal_waits_on_account_of_traps_but_not_for_ever(table):
    assert outlook_of(table(champion(), DESTROYER)).ready
    game = trapped(table(champion(), DESTROYER, board=TRAPS))
    assert not outlook_of(game).ready
    game.state.round = 250
    assert outlook_of(game).ready


def test_a_mortal_goes_for_a_card_placed_in_a_location(table):
    def worth(**board):
        seats = troll(at="city/town_square"), DESTROYER
        return landing(outlook_of(trapped(table(*seats, sets=ALL_SETS, **board))), "city/surgery")

    assert worth(board={"city/surgery": ["magic_belt"]}) > worth() + 1


@pytest.mark.parametrize("god", [DESTROYER, {"role": "guardian", "servant": "priest"}])
def test_a_mortal_whose_death_is_final_holds_life_dearer(table, god):
    free, marked = (outlook_of(table(priest(lives=2), elf(), *more)) for more in ([], [god]))
    assert marked.lives(-2) < 3 * free.lives(-2)
    assert marked.lives(1) > 2 * free.lives(1)


def test_another_mortals_patron_changes_nothing(table):
    patron = {"role": "guardian", "servant": "elf"}
    free, beside = (outlook_of(table(priest(lives=2), elf(), *more)) for more in ([], [patron]))
    assert beside.lives(-2) == free.lives(-2)


def test_a_mortal_spends_no_spell_on_loot_that_an_interlude_will_not_reach(god, table, play):
    hero = warrior(at=HILLS, lives=9, gained_strength=1, spells=["psionic_blast"])
    loot = ["magic_belt", "unicorn"]
    met = table(hero, elf(), DESTROYER, begin="encounter", board={HILLS: ["ape", *loot]})
    sent = god("destroyer", 3, ["ape"], hero, elf(), board={HILLS: loot}).answer("play:ape:warrior")
    assert (play(met).warrior.spells, play(sent).warrior.spells) == ([], ["psionic_blast"])


def test_a_slowed_mortal_walks_on_past_a_bad_space(table, choice):
    hero = champion(at="main/village", followers=["poltergeist"], lives=4, gained_strength=8)
    game = table(hero, DESTROYER, begin="move")
    way = choice(game)
    game = table(hero, DESTROYER, begin="move", board={way.removeprefix("go:"): ["maze"]})
    assert choice(game) == way
