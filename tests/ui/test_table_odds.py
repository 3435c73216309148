"""The odds shown for a table are those of the engine's own results."""

from collections import Counter
from itertools import product

import pytest

from game.rules.effects.dice import RollOn
from game.rules.events import Resulted
from game.rules.flow import Decision, Roll
from game.rules.game import Context
from game.rules.table_odds import table_ahead, table_odds
from game.rules.vocabulary import parts
from game.ui.pointer import TIP_DELAY
from tests.ui.positions import in_city


def reachable(game, context, effect, faces):
    """The totals that the engine reads, or offers to pick from, after these dice."""
    flow = effect.run(game, context)
    step = next(flow)
    while not isinstance(step, Resulted | Decision):
        step = flow.send(faces if isinstance(step, Roll) else None)
    return [step.total] if isinstance(step, Resulted) else [o.amount for o in step.options]


@pytest.mark.parametrize("paid", [0, 1, 3])
def test_every_table_agrees_with_the_engine_over_all_dice(screen, paid):
    game = screen(in_city("city/royal_castle", "gained_strength = 1")).playback.view
    context = Context(game.me, game.me.space, game.me, 0, paid=paid)
    things = (*game.catalogue.things.values(), *game.catalogue.routines.values())
    effects = {id(p): p for p in parts(things) if isinstance(p, RollOn)}.values()
    assert {effect.bonus(game, context) for effect in effects} == {0, 1, paid}
    assert any(effect.pick_of > 1 for effect in effects)
    for effect in effects:
        rolls = list(product(range(1, 7), repeat=effect.dice * effect.pick_of))
        seen = Counter(
            row
            for faces in rolls
            for row in {
                next((n for n, row in enumerate(effect.table) if row.covers(total)), -1)
                for total in reachable(game, context, effect, faces)
            }
        )
        odds = table_odds(effect, effect.bonus(game, context))
        true = [seen[row] / len(rolls) for row in (*range(len(effect.table)), -1)]
        assert [*odds.rows, odds.no_row] == pytest.approx(true)


def test_a_table_behind_a_further_choice_is_not_yet_ahead(screen):
    view = screen(in_city("city/enchantress")).playback.view
    context = Context.of(view.me, view.me.space)
    assert table_ahead(view, context, view.space_of(view.me).kind.on_visit) is None


PRISONER = 'statuses = ["warrant", "prisoner"]\ngained_craft = 2'


@pytest.mark.parametrize(
    ("position", "key", "chances"),
    [
        (in_city("city/donjon", PRISONER, begin="move"), "escape", "0% 50% 50%"),
        (in_city("city/donjon", PRISONER, begin="move"), "judgement", "17% " * 6),
        (in_city("city/high_temple", "gold = 3"), "give_3", "17% " * 6),
        (in_city("city/high_temple", "gold = 3"), "give_1", "50% 17% 17% 17% 0% 0%"),
        (in_city("city/enchantress", "gold = 2"), "two_fortunes", "31% " * 6),
    ],
)
def test_hovering_a_choice_shows_its_odds(screen, position, key, chances):
    driver = screen(position)
    driver.hover(f"option:choose:{key}")
    driver.wait(TIP_DELAY + 0.1)
    assert [row.chance for row in driver.stage.explained.tip().table] == chances.split()
    assert not driver.shortened


def test_the_table_that_was_rolled_on_keeps_its_bonus(screen):
    driver = screen(in_city("city/high_temple", "gold = 3", "dice = [1]"))
    driver.click("option:choose:give_2")
    source, odds = driver.playback.rolls.last
    assert (source, odds.bonus) == ("city/high_temple", 2)
