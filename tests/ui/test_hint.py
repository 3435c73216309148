"""The Hint button, and the reasons that it gives."""

import re
from threading import Event

import pygame
import pytest

from game.bots.levels import LEVELS
from game.rules.terms import HIDDEN
from game.session.advice import ADVISER, Consultation
from game.session.session import Place, Session
from game.ui import theme
from game.ui.table.hinting import hint_for
from game.ui.table.reasons import LONGEST
from tests.session.playing import from_scenario, moment
from tests.ui import positions as at
from tests.ui.divine import positions as gods
from tests.ui.driver import all_content

HERE = "main/plains_1"


def hint_at(seat=None, **raw):
    rival = {"character": "troll", "at": "main/crags", "player": "normal"}
    session = from_scenario(
        seats=[{"character": "warrior", "at": HERE, **(seat or {})}, rival], **raw
    )
    session.advance()
    return hint_for(Consultation.at(session))


def ringed(driver, name):
    rect = driver.canvas.pixels(driver.spot(name).rect)
    return driver.surface.get_at((rect.centerx, rect.top))[:3] == theme.GOOD


def test_it_is_the_advisers_own_answer_ringed_and_changes_nothing(screen):
    driver = screen(at.AT_A_MOVE)
    assert not driver.spot("hint").click
    driver.click("go_on")
    before, hinting = moment(driver.session), driver.table.aids.hinting
    driver.click("hint")
    assert moment(driver.session) == before
    chosen, options = hinting.hint.option, driver.playback.decision.options
    assert [o for o in options if ringed(driver, f"option:{o.key}")] == [chosen]
    assert ringed(driver, f"space:{chosen.space}")
    driver.session.players[0] = ADVISER
    assert driver.session.computer_choice(driver.playback.decision) == chosen
    driver.session.players[0] = "person"
    driver.choose(chosen)
    assert "hint:reason" not in driver.names


def test_it_shows_over_a_shop_and_its_key_puts_it_away(screen):
    driver = screen(at.SHOP)
    driver.click("hint")
    assert ringed(driver, f"option:{driver.table.aids.hinting.hint.option.key}")
    driver.send(pygame.KEYDOWN, key=pygame.K_h, mod=0)
    driver.settle()
    assert "hint:reason" not in driver.names


@pytest.mark.parametrize(
    ("position", "verb"),
    [(at.CROWDED, "drop"), (gods.guardian(), "place"), (gods.guardian(), "play")],
)
def test_a_button_that_is_folded_or_scrolled_away_is_brought_out(
    screen, monkeypatch, position, verb
):
    driver = screen(position)
    if driver.scene == "Curtain":
        driver.click("ready")
    last = [o for o in driver.playback.decision.options if o.verb == verb][-1]
    monkeypatch.setitem(LEVELS, ADVISER, lambda *_: last)
    assert f"option:{last.key}" not in driver.names
    driver.click("hint")
    assert driver.pixel(f"option:{last.key}")


def test_the_window_and_the_game_go_on_while_it_thinks(screen, monkeypatch):
    driver, go, seen = (
        screen(at.TWO_PEOPLE.replace('"Ann"', '"Ann"\nobjects = ["axe"]')),
        Event(),
        [],
    )

    def slowly(decision, look, luck):
        go.wait(10)
        seen.append(look())
        return decision.options[0]

    monkeypatch.setitem(LEVELS, ADVISER, slowly)
    driver.click("ready")
    driver.playback.patience, state = 0, driver.session.view(0).state
    driver.click("hint")
    assert driver.stage.busy
    coming = driver.table.aids.hinting._coming
    driver.click("option:pass")
    go.set()
    coming.result()
    driver.settle()
    assert "hint:reason" not in driver.names
    assert seen[0].state == state != driver.session.view(0).state
    assert seen[0].mortal(1).spells == [HIDDEN]
    assert set(seen[0].state.decks["adventure"].cards) == {HIDDEN}


def test_it_names_what_lies_there_and_the_true_chance():
    board = {"main/woods_1": ["boar", "found_talisman"], "main/hills_1": ["dragon"]}
    hint = hint_at({"character": "priest", "gained_strength": 1}, dice=[1], board=board)
    assert hint.option.space == "main/woods_1"
    assert "the Boar and the Talisman" in hint.reason
    for foe, lead in ("Boar is", 3 - 1), ("Dragon would be", 3 - 7):
        wins = sum(ours + lead > theirs for ours in range(6) for theirs in range(6))
        assert f"chance to win against the {foe} {round(100 * wins / 36)}%" in hint.reason


def test_it_says_what_a_move_is_heading_for():
    hint = hint_at({"gained_strength": 3}, dice=[1], board={"main/graveyard": ["found_talisman"]})
    assert "heads for the Graveyard, which has the Talisman" in hint.reason


def test_it_says_when_a_move_is_towards_the_next_region():
    hint = hint_at(
        {"gained_strength": 3, "objects": ["talisman"], "at": "main/village"},
        dice=[1],
        answers=["pass"],
    )
    assert "nearer to a way into the Middle Region" in hint.reason


def test_it_says_when_a_move_is_for_the_crown():
    strong = {"gained_strength": 12, "objects": ["talisman"], "at": "main/temple"}
    session = from_scenario(seats=[{"character": "warrior", **strong}], dice=[2], answers=["pass"])
    session.advance()
    reason = hint_for(Consultation.at(session)).reason
    assert "ready to try for the Crown, and this heads for the Plain of Peril" in reason


@pytest.mark.parametrize("roles", [[""] * 3, ["", "", "guardian", "destroyer"]])
def test_every_decision_has_a_reason_in_one_plain_sentence(roles):
    places = [Place(f"Player {n}", "random", role=role) for n, role in enumerate(roles)]
    session, reasons = Session.start(all_content(), places, 5), []
    for number in range(120):
        session.advance()
        if not (decision := session.decision):
            break
        hint = hint_for(Consultation.at(session))
        assert len(hint.reason) <= LONGEST + 1
        assert re.fullmatch(r"[^\n_#/{}]+\.", hint.reason), hint.reason
        reasons.append(hint.reason)
        session.answer((hint.option if number % 2 else session.computer_choice(decision)).key)
    assert len(set(reasons)) > 30
    assert sum("would take it before" in reason for reason in reasons) < len(reasons) / 20


@pytest.mark.parametrize(
    ("spell", "why"),
    [
        ("acquisition", "The Troll has the Talisman and 1 Gold for the taking"),
        ("mesmerism", "The Troll has the Unicorn for the taking"),
        ("alchemy", "You have 1 Gold, and 1 Object to sell"),
        ("destruction", "It clears the Dragon off the board"),
        ("temporal_warp", "You would take 3 turns before any rival moves"),
        ("destroy_magic", "The Plains is in the same Region as the Troll"),
    ],
)
def test_it_says_why_a_spell_is_worth_casting_now(monkeypatch, spell, why):
    caster = {"character": "elf", "at": HERE, "spells": [spell], "objects": ["axe"]}
    rival = {"character": "troll", "objects": ["talisman"], "followers": ["unicorn"]}
    session = from_scenario(seats=[caster, rival], board={"main/ruins": ["dragon"]})
    session.advance()
    cast = next(o for o in session.decision.options if o.verb == "cast")
    monkeypatch.setitem(LEVELS, ADVISER, lambda *_: cast)
    assert hint_for(Consultation.at(session)).reason.startswith(why)


def test_it_says_what_refusing_to_pay_saves(screen, monkeypatch):
    driver = screen(at.in_city("city/town_square", "gold = 2"))
    refuse = next(o for o in driver.playback.decision.options if o.label == "Refuse")
    monkeypatch.setitem(LEVELS, ADVISER, lambda *_: refuse)
    driver.click("hint")
    assert driver.table.aids.hinting.hint.reason.startswith("It saves the 1 Gold that “Pay” costs")


def test_its_panel_leaves_the_card_in_sight(screen):
    driver = screen(at.SHOP)
    driver.click("hint")
    assert not driver.spot("hint:reason").rect.colliderect(driver.spot("focus").rect)
    assert not driver.shortened


def test_it_says_where_the_draw_is_when_it_also_names_a_further_goal():
    hint = hint_at({"gained_strength": 3}, dice=[1], board={"main/graveyard": ["found_talisman"]})
    assert f"you draw 1 card at the {hint.option.label}" in hint.reason
