from game.cli.counts import Counts
from game.rules import events
from game.rules.events import Outcome
from tests.table import content


def counted(*journal, winners=()):
    return Counts.of(content(("base", "lair")).catalogue, journal, winners).as_json()


def test_a_win_goes_to_the_last_character_and_apart_from_that_to_the_first():
    dealt = [(0, "elf"), (1, "troll"), (0, "monk"), (1, "elf")]
    report = counted(*(events.Entered(*each, "main/city") for each in dealt), winners=[0])
    assert report["characters"] == {
        "elf": {"played": 2, "won": 0, "started": 1, "started_won": 1},
        "monk": {"played": 1, "won": 1, "started": 0, "started_won": 0},
        "troll": {"played": 1, "won": 0, "started": 1, "started_won": 0},
    }


def test_statuses_and_fights_with_printed_foes_are_counted():
    report = counted(
        events.StatusBegan("enslaved", 0),
        events.FightDecided(0, Outcome.LOST, (3, 9), foes=("printed:red_dragon",)),
        events.FightDecided(0, Outcome.STAND_OFF, (9, 9), foes=("printed:red_dragon",)),
        events.FightDecided(0, Outcome.WON, (9, 3), foes=("wolf#1",)),
    )
    assert report["statuses_gained"] == {"enslaved": 1}
    assert report["fights"] == {"red_dragon": {"won": 0, "lost": 1, "stand_off": 1}}


def test_captives_finds_and_kit_are_met_once_each():
    report = counted(
        events.Took(0, "dragon_slayer_follower#1", space="lair/green_den"),
        events.Drew(0, "ingot_of_mithral#1", "lair/red_den"),
        events.Took(0, "ingot_of_mithral#1", space="lair/red_den"),
        events.Took(0, "axe#1"),
        events.Took(1, "axe#1", giver=0),
    )
    assert report["cards_met"] == {"axe": 1, "dragon_slayer_follower": 1, "ingot_of_mithral": 1}
