import pickle
import random
import statistics
from collections import Counter

import pytest

from game.cli import workers
from game.cli.balance import Balance
from game.cli.counts import Counts
from game.cli.estimates import quantile, wilson
from game.cli.tables import as_tables
from game.cli.totals import Totals
from game.cli.trial import Ending, Plan, Trial, play_trial
from game.rules.events import Died, Entered
from tests.table import content


def totalled(seats, trials):
    totals = Totals(seats)
    for trial in trials:
        totals.add(trial)
    return totals


def died(*causes, winners=()):
    """Seat 0 is an Elf, and after each death a Troll."""
    journal = [Entered(0, "elf", "main/city")]
    for cause in causes:
        journal += [Died(0, "main/city", False, cause), Entered(0, "troll", "main/city")]
    counts = Counts.of(content().catalogue, journal, winners)
    return Trial(1, Ending.FINISHED, winners=list(winners), roles=["mortal"], counts=counts)


@pytest.mark.parametrize(
    ("count", "trials", "interval"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (29, 29, (0.8830, 1))],
)
def test_the_interval_is_wilsons(count, trials, interval):
    assert wilson(count, trials) == pytest.approx(interval, abs=1e-4)


def test_quantiles_of_a_tally_are_those_of_the_list():
    luck = random.Random(1)
    for size in range(2, 40):
        rounds = [luck.randint(1, 12) for _ in range(size)]
        quartiles = statistics.quantiles(rounds, method="inclusive")
        found = [quantile(Counter(rounds), quarter / 4) for quarter in range(5)]
        assert found == [min(rounds), *quartiles, max(rounds)]
        assert repr(found[2]) == repr(statistics.median(rounds))
    assert quantile(Counter([7]), 0.75) == 7


def test_a_death_is_put_down_to_what_took_the_last_life():
    causes = ["character:troll", "character:troll", "dragon#1", "dragon#2", "main/chapel"]
    trial = died(*causes, "printed:sentinel", "printed:command_spell")
    deaths = Balance.of(totalled(("random",), [trial]), content().catalogue).deaths
    assert [(death.name, death.kind, death.count, death.of) for death in deaths] == [
        ("Dragon", "card", 2, 7),
        ("Troll", "rival", 1, 7),
        ("Chapel", "space", 1, 7),
        ("Troll", "own doing", 1, 7),
        ("Command Spell", "spell", 1, 7),
        ("Sentinel", "foe", 1, 7),
    ]


def test_a_role_is_counted_once_a_game_and_as_it_was_declared():
    games = [("guardian", [0, 2]), ("guardian", [1]), ("destroyer", [2]), ("destroyer", [])]
    trials = [Trial(1, winners=won, roles=["mortal", "mortal", role]) for role, won in games]
    seats = ("random", "normal", "undeclared:normal")
    balance = Balance.of(totalled(seats, trials), content().catalogue)
    roles = {role.name: (role.count, role.of) for role in balance.roles}
    assert roles == {"Mortal": (2, 4), "Guardian": (1, 2), "Destroyer": (1, 2)}
    assert [(seat.count, seat.of) for seat in balance.seats] == [(1, 4), (1, 4), (2, 4)]


def test_the_json_has_the_rates_lengths_and_deaths_of_real_games(talisman):
    flags = "--seats random,undeclared:random --sets base --max-rounds 60 --json"
    report = talisman(f"simulate --games 3 --seed 1 {flags}").json
    rates = report["win_rates"]
    assert [seat["count"] for seat in rates["seats"]] == report["wins"]
    assert {role["id"] for role in rates["roles"]} <= {"mortal", "guardian", "destroyer"}
    assert {row["id"] for row in rates["characters"]} == set(report["characters"])
    assert all(row["low"] <= row["rate"] <= row["high"] for by in rates.values() for row in by)
    assert report["rounds"]["median"] == report["median_rounds"]
    assert sum(death["count"] for death in report["deaths"]) == report["deaths"][0]["of"]


def test_the_tables_give_names_and_cut_nothing_at_80_columns(monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    catalogue = content().catalogue
    trial = died(*list(catalogue.cards)[:20], "main/chapel", "main/chapel", winners=[0])
    totals = totalled(("random",), [trial] * 1000)
    text = as_tables(totals, Balance.of(totals, catalogue), catalogue)
    assert max(map(len, text.splitlines())) <= 80
    assert not any(mark in text for mark in ("…", "main/", "_"))
    assert all(part in text for part in ("Chapel", "6 more", "100% (100-100)", "5% (4-5)"))


def test_the_totals_do_not_grow_with_the_games():
    def size(games):
        totals = totalled(("random",), [died("dragon#1")] * games)
        return len(pickle.dumps(vars(totals) | {"digest": None}))

    assert size(3000) == size(1000)


def test_workers_that_are_spawned_play_the_same_games(monkeypatch):
    monkeypatch.setattr(workers, "_can_fork", lambda: False)
    plan = Plan(("random", "random"), ("base",), max_rounds=3)
    digests = [trial.digest for trial in workers.play_in_workers(plan, range(2), 2)]
    assert digests == [play_trial(content(), plan, seed).digest for seed in range(2)]
