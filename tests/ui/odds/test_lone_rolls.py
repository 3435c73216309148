"""The odds of a single roll or draw, and of an aid, are the engine's own tally."""

from collections import Counter

import pytest

from game.rules import events as e
from game.rules.city.law import WatchDrawn
from game.rules.engine import Engine, Position
from game.rules.flow import Roll
from game.rules.gambles.effects import of_a_roll
from game.rules.gambles.options import of_an_option
from game.rules.view import freeze, thaw
from game.ui.table import dens
from game.ui.table.hints import note, space_tip
from game.ui.table.rolls import Rolls
from tests.ui.odds.tallying import agrees, figures, game, moving_to, nth, option, reach, tally
from tests.ui.odds.test_gambles import HERE, check, fought


def said(words, deed):
    return nth(e.Resulted, lambda event: deed if event.words == words else "not")


def before_the_roll(session, key, purpose):
    """Its chances, and the words beside its button."""
    session.answer(key)
    while not (isinstance(step := session.step(), Roll) and purpose in step.purpose):
        assert step
        assert not session.decision
    view = session.view(0)
    rolls = Rolls(view.catalogue)
    rolls.roll = step
    return of_a_roll(view, step).chances, rolls.account(view)


def test_a_theft_from_a_dragon():
    check(game({"at": "lair/red_den"}, begin="encounter"), "burgle", said("it sleeps on", "steal"))


def test_breaking_free():
    session = game({"at": HERE, "statuses": ["enslaved"], "objects": ["potion_of_strength"]})
    true = tally(session, "pass", said("free", "free"))
    chances, words = before_the_roll(session, "pass", "break free")
    assert chances == pytest.approx({"break free": true["free"]})
    assert agrees(figures(words)["free"], true["free"])


@pytest.mark.parametrize("taken", [[], ["warhorse", "warhorse"]])
def test_the_stock_of_a_shop(taken):
    def at_the_door():
        return moving_to("city/stables", {"gold": 9}, {"objects": taken})

    chances, words = before_the_roll(at_the_door(), "city/stables", "stock")
    true = Counter()
    for die in range(1, 7):
        session = at_the_door()
        session.engine.game.state.dice = [die]
        session.answer("city/stables")
        session.advance()
        wares = [o.card for o in session.decision.options if o.key.startswith("buy:")]
        true.update(f"find the {session.content.catalogue.name(ware)}" for ware in wares)
    assert len(chances) == 3
    assert chances == pytest.approx({deed: true[deed] / 6 for deed in chances})
    assert figures(words)["warhorse"] == (0 if taken else 33)


def test_escaping_the_void():
    me = {"at": "main/valley_of_fire", "objects": ["talisman"]}
    session = game(me, options=("ending=black_void",), begin="move")
    check(session, "main/crown_of_command", said("escaped", "escape"))


def test_a_watch_draw_over_every_card_that_could_be_on_top():
    me = {"at": "city/surgery", "statuses": ["lawbreaker"], "followers": ["urchins"]}
    session = game(me, board={"city/town_square": ["crooked_watchman"]}, begin="end")
    reach(session, "use:distract")
    start, catalogue = freeze(session.engine.position().start), session.content.catalogue

    def met(card):
        state = thaw(start)
        state.decks["city"].cards.sort(key=lambda other: other == card)
        engine, _ = Engine.resume(catalogue, Position(state, session.engine.position().answers))
        engine.advance()
        engine.answer("pass")
        while not isinstance(step := engine.step(), WatchDrawn):
            assert not engine.decision
        assert step.card == card
        return not isinstance(engine.step(), e.Discarded)

    cards, view = thaw(start).decks["city"].cards, session.view(0)
    true, chance_it = sum(map(met, cards)) / len(cards), option(session, "pass")
    shown = of_an_option(view, session.decision, chance_it)
    assert shown.chances == pytest.approx({"meet the Law": true})
    assert note(view, session.decision, chance_it) == f"meet the Law {round(100 * true)}%"
    assert 0 < true < 1


def facing(foe, me):
    session = game({"at": HERE, **me}, board={HERE: [foe]}, begin="encounter")
    session.answer("explore")
    session.advance()
    assert session.view(0).state.fight
    return session


@pytest.mark.parametrize(
    ("me", "key", "source"),
    [
        ({"followers": ["mercenary"]}, "use:mercenary", "Mercenary +3"),
        ({"objects": ["potion_of_strength"]}, "use:potion", "Potion of Strength +"),
    ],
)
def test_an_aid_that_works_through_a_status(me, key, source):
    check(facing("dragon", me), key, fought, sources=[source])


def test_an_aid_that_would_not_count_promises_nothing():
    session = facing("ghost", {"followers": ["mercenary"]})
    assert "%" not in note(session.view(0), session.decision, option(session, "use:mercenary"))


def test_a_den_is_worked_out_once_for_each_view(monkeypatch):
    exact, asked = dens.exact_visit, []
    monkeypatch.setattr(dens, "exact_visit", lambda *args: asked.append(args) or exact(*args))
    session, den = game({"at": HERE}, begin="move"), "lair/chromatic_den"
    view = session.view(0)
    assert space_tip(view, den) == space_tip(view, den)
    assert dens.den_gist(view, view.me, den)
    assert len(asked) == 1
    stronger = session.view(0)
    stronger.me.gained_strength = 12
    assert dens.den_gist(stronger, stronger.me, den) != dens.den_gist(view, view.me, den)
