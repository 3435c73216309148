"""What a person is told of the others' turns."""

from pygame import FRect

from game.rules import events as e
from game.rules.flow import Verb
from game.rules.terms import Stat
from game.ui.table.playback import Playback
from game.ui.table.recap import Recap, recap_rect
from tests.ui.positions import AT_A_MOVE, TWO_PEOPLE

BOARD = FRect(224, 44, 670, 670)
AMBUSH = """
begin = "encounter"
dice = [6, 1]
[[seats]]
character = "troll"
at = "main/plains_1"
gained_strength = 6
[[seats]]
character = "priest"
at = "main/plains_1"
gold = 0
spells = []
"""


def test_an_attack_is_told_until_the_first_step_of_the_turn(screen):
    driver = screen(AMBUSH)
    driver.click("ready")
    driver.choose(next(o for o in driver.playback.decision.options if o.verb is Verb.ATTACK))
    while driver.playback.view.state.turn.seat == 0 or driver.scene == "Curtain":
        assert not driver.playback.recap
        driver.play_on()
    told = ["The Troll attacked you, and won.", "You lost 1 Life."]
    assert driver.playback.recap.lines == told
    assert Playback(driver.session, driver.stage.settings).fortunes[1].lines == told
    driver.click("go_on")
    assert driver.playback.decision
    assert not driver.playback.recap


def test_nothing_is_told_of_a_quiet_round(screen):
    driver = screen(AT_A_MOVE)
    first = driver.playback.view.state.round
    while driver.playback.view.state.round == first:
        driver.play_on()
    assert driver.playback.pause
    assert not driver.playback.recap


def befall(driver, *events):
    for event in (e.TurnBegan(1, 1), *events, e.TurnBegan(0, 2)):
        driver.playback._tell(event)


def test_a_shared_screen_names_no_hidden_spell_and_waits_behind_the_curtain(screen):
    driver = screen(TWO_PEOPLE)
    spell = driver.session.view(0).me.spells[0]
    befall(driver, e.SpellGained(1, spell, (0, 1), giver=0), e.SpellsSeen(1, 0, (spell,)))
    assert driver.scene == "Curtain"
    assert not driver.playback.recap
    driver.click("ready")
    assert driver.playback.recap.lines == [
        "The Priest took a Spell from you.",
        "The Priest saw your Spells.",
    ]
    assert not driver.playback.fortunes[1].lines


def test_a_long_story_is_cut_short_but_keeps_its_totals(screen):
    driver = screen(AT_A_MOVE)
    blow = e.FightDecided(1, e.Outcome.WON, (9, 2), defender=0), e.Changed(0, Stat.GOLD, -1)
    befall(driver, *blow * 9)
    lines = driver.playback.recap.lines
    assert (len(lines), lines[0], lines[-1]) == (6, "More is in the Chronicle.", "You lost 9 Gold.")


def test_it_never_covers_a_lit_space(screen):
    driver = screen(AT_A_MOVE)
    places = {name[6:]: at for name, at in driver.canvas.anchors.items() if name[:6] == "place:"}
    assert len(places) > 40
    for lit in [list(places), *([space] for space in places)]:
        rect = recap_rect(driver.canvas, Recap(0, ["You lost 1 Life."] * 6, lit), BOARD)
        assert driver.canvas.rect.contains(rect)
        assert rect.collidelist([places[space] for space in lit]) < 0
