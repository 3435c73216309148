import pytest

from game.rules import events
from game.rules.engine import Engine
from game.rules.setup import new_game
from game.rules.state import Seat
from game.rules.terms import HIDDEN
from tests.table import content, elf, thief


def set_up(seed, *characters):
    """A new game, halted as its first turn begins."""
    catalogue = content().catalogue
    seats = [Seat("Player", character=character) for character in characters]
    engine = Engine(catalogue, new_game(catalogue, seats, seed))
    while not isinstance(engine.step(), events.TurnBegan):
        pass
    return engine.game


@pytest.mark.rule("B-01")
@pytest.mark.parametrize("characters", [[], [""] * 7, ["elf", "elf"]])
def test_a_game_needs_one_to_six_different_characters(characters):
    with pytest.raises(ValueError, match="seats"):
        set_up(0, *characters)


@pytest.mark.rule("B-01")
def test_characters_and_the_starting_seat_are_random_unless_picked():
    games = [set_up(seed, "elf", "", "", "", "", "") for seed in range(40)]
    dealt = [[mortal.character for mortal in game.mortals(0)] for game in games]
    assert all(len(set(hand)) == 6 and hand[0] == "elf" for hand in dealt)
    assert len({character for hand in dealt for character in hand}) == 14
    assert {game.state.turn.seat for game in games} == set(range(6))


@pytest.mark.rule("B-02")
def test_a_character_begins_at_home_without_encountering_it():
    game = set_up(0, "priest", "wizard", "warrior")
    assert [(m.space, m.alignment, m.lives, m.gold, len(m.spells)) for m in game.mortals(0)] == [
        ("main/chapel", "good", 4, 1, 1),
        ("main/graveyard", "evil", 4, 1, 2),
        ("main/tavern", "neutral", 4, 1, 0),
    ]
    assert not any(m.statuses or m.missed_turns or m.gained_strength for m in game.mortals())


@pytest.mark.rule("B-03")
@pytest.mark.parametrize(("deck", "size"), [("adventure", 104), ("spell", 24)])
def test_the_decks_are_shuffled(deck, size):
    one, other = (set_up(seed, "troll").state.decks[deck].cards for seed in (1, 2))
    assert len(one) == size
    assert one != other
    assert sorted(one) == sorted(other)


@pytest.mark.rule("B-03")
def test_only_spells_in_hand_and_the_order_of_decks_are_secret(table):
    game = table(thief(spells=["hex"]), elf(spells=["random", "healing"], objects=["ring"]))
    seen = game.engine.view(0).state
    assert seen.seats[0].mortal.spells == ["hex#1"]
    assert seen.seats[1].mortal.spells == [HIDDEN, HIDDEN]
    assert seen.seats[1].mortal.objects == ["ring#1"]
    assert set(seen.decks["adventure"].cards + seen.decks["spell"].cards) == {HIDDEN}
    assert len(set(seen.decks["purchase"].cards)) == 28
    assert len(set(seen.decks["talisman"].cards)) == 4
