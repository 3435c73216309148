"""What no level may do: see what is hidden, touch the game, or hold it up."""

from collections import Counter
from itertools import islice

import pytest

from game.bots import rollouts
from game.bots.eyes import Eyes
from game.bots.levels import LEVELS
from game.rules.chance import Chance
from game.rules.engine import Engine
from game.rules.events import Rolled
from game.rules.knowledge import known_in_deck, knows
from game.rules.setup import new_game, seat_for
from game.rules.view import freeze
from tests.table import content, elf, seat, warrior

JUDGING = ["easy", "normal", "expert"]
ALL_SETS = ("base", "city", "lair", "heroes")


def pick(engine, level, luck=1):
    decision = engine.decision
    return LEVELS[level](decision, Eyes(engine, decision.seat), Chance(luck)).key


def disguised(engine, seed):
    """The same game to the seat that is asked, with all its secrets changed; or None.

    They are changed at the start of the turn, which is where `imagine` begins.
    """
    game, asked, chance = engine.game, engine.decision.seat, Chance.seeded(seed)
    position = engine.position()
    start = position.start
    for name, deck in start.decks.items():
        if game.catalogue.decks[name].open:
            continue
        secret = set(game.state.decks[name].cards) - set(known_in_deck(game, asked, name))
        zones = [deck.cards]
        for now, then in zip(game.state.seats, start.seats, strict=True):
            if now.mortal and then.mortal and now.mortal.seat != asked:
                held = now.mortal
                secret |= {s for s in held.spells if not knows(game, asked, held, s)}
                zones.append(then.mortal.spells)
            elif now.divinity and then.divinity and now.divinity.seat != asked:
                secret |= set(now.divinity.cards) - set(now.divinity.paid)
                zones.append(then.divinity.hand.get(name, []))
        places = [
            (zone, index)
            for zone in zones
            for index, card in enumerate(zone)
            if card in secret and game.card(card).deck == name
        ]
        cards = [zone[index] for zone, index in places]
        chance.shuffle(cards)
        for (zone, index), card in zip(places, cards, strict=True):
            zone[index] = card
    rolled = [die for e in engine.turn_events if isinstance(e, Rolled) for die in e.dice]
    start.dice, start.chance = [*rolled, *(chance.die() for _ in range(30))], chance
    other, lost = Engine.resume(game.catalogue, position)
    other.advance()
    alike = not lost and other.decision == engine.decision
    return other if alike and other.view(asked).state == engine.view(asked).state else None


def decisions(level, roles, seed):
    catalogue = content(ALL_SETS).catalogue
    seats = [seat_for(number, "", "", role) for number, role in enumerate(roles)]
    engine = Engine(catalogue, new_game(catalogue, seats, seed))
    engine.advance()
    while engine.decision:
        key = pick(engine, level)
        yield engine, key
        engine.answer(key)
        engine.advance()


@pytest.mark.parametrize("level", ["random", *JUDGING])
def test_changing_what_a_seat_cannot_see_never_changes_its_choice(level):
    roles, compared = ["", "", "guardian", "destroyer"], Counter()
    for count, (engine, key) in enumerate(islice(decisions(level, roles, seed=3), 100)):
        if engine.game.state.round and (other := disguised(engine, count)):
            assert other.game.state.decks != engine.game.state.decks
            assert pick(other, level) == key
            compared[roles[engine.decision.seat]] += 1
    assert min(compared[role] for role in roles) >= 5


@pytest.fixture(params=["fork", "hurt", "destroyer", "guardian"])
def crux(request, table, god):
    """A Decision at which the expert looks ahead."""
    rival = elf(at="main/chasm", spells=["counterspell"])
    if request.param == "fork":
        hero = warrior(at="main/plain_of_peril", gained_strength=5, gained_craft=7)
        return table({**hero, "objects": ["talisman"]}, rival, begin="move").engine
    hero = warrior(at="main/crypt", lives=1, gained_strength=9, objects=["talisman"])
    if request.param == "hurt":
        return table({**hero, "lives": 2}, rival, begin="move").engine
    return god(request.param, 5, ["wolf", "bear"], rival, hero).engine


@pytest.fixture
def outcomes(monkeypatch):
    """What comes of each imagined game."""
    found, outcome = [], rollouts.Rollouts.outcome

    def noted(*arguments):
        found.append(outcome(*arguments))
        return found[-1]

    monkeypatch.setattr(rollouts.Rollouts, "outcome", noted)
    return found


def test_nor_does_it_change_what_the_expert_imagines(crux, outcomes):
    key, imagined = pick(crux, "expert"), outcomes[:]
    assert imagined
    for seed in range(2):
        outcomes.clear()
        assert (pick(disguised(crux, seed), "expert"), outcomes) == (key, imagined)


def test_looking_ahead_leaves_the_game_as_it_was(crux):
    before = freeze(crux.game.state), crux.position(), crux.decision, crux.turn_events[:]
    pick(crux, "expert")
    assert (freeze(crux.game.state), crux.position(), crux.decision, crux.turn_events) == before


@pytest.mark.parametrize("budget", [20, 150, rollouts.STEPS])
def test_the_expert_keeps_to_its_budget_of_steps(crux, monkeypatch, budget):
    taken, step = [], Engine.step
    monkeypatch.setattr(rollouts, "STEPS", budget)
    monkeypatch.setattr(Engine, "step", lambda engine: taken.append(engine) or step(engine))
    pick(crux, "expert")
    assert 0 < len(taken) <= budget


GIFTS = {
    "purse": 'at = "own_decision", effects = [{ do = "gain", gold = 1 }]',
    "usury": 'at = "own_decision", price = 1, effects = [{ do = "gain", gold = 3 }]',
    "whetstone": 'at = "before_fight_roll", effects = [{ do = "boost", by = 1 }]',
    "loaded_die": 'at = "after_move_roll", effects = [{ do = "reroll" }]',
    "exercise": 'at = ["own_turn_start", "turn_end"], effects = [{ do = "gain", strength = 1 }]',
    "pinprick": 'at = "own_decision", target = "rival", effects = [{ do = "miss_turns" }]',
}


@pytest.fixture(scope="module")
def mods(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mod")
    (folder / "mod.toml").write_text('name = "Gifts"\nversion = "1.0"\n')
    (folder / "cards").mkdir()
    card = '[card.{0}]\nname = "{0}"\ntype = "object"\ndeck = "adventure"\n'
    card += 'traits = [{{ action = "Use it", {1} }}]\n'
    (folder / "cards" / "gifts.toml").write_text("".join(card.format(*g) for g in GIFTS.items()))
    return (folder,)


@pytest.mark.parametrize("gift", GIFTS)
@pytest.mark.parametrize("level", JUDGING)
def test_no_level_loops_on_a_free_action_that_a_mod_adds(table, mods, level, gift):
    """The rules would stop it in the end, but it must not come to that."""
    hero = warrior(at="main/plains_1", gold=2, objects=[gift])
    leader = seat("troll", at="main/crypt", objects=["talisman"])
    game = table(hero, leader, top=["dragon", "giant"], dice=[1], mods=mods)
    offered = False
    for count in range(25):
        if game.decision is None:
            break
        offered |= any(option.source.startswith(gift) for option in game.decision.options)
        game.answer(pick(game.engine, level, count))
    assert offered
    assert game.decision is None
