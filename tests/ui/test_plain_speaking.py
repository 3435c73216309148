"""What a newcomer must be able to tell from the screen, without knowing the rules."""

import pygame
import pytest

from game.rules import events
from game.rules.flow import Verb
from game.session.settings import Speed
from game.ui.book.book import Book
from game.ui.canvas import Canvas
from game.ui.endings.goal import steps_to_win
from game.ui.table import focus
from game.ui.table.chronicle import Chronicle
from game.ui.table.sparing import LABEL
from tests.ui.driver import Driver, base_content
from tests.ui.endings.positions import CROWN, table
from tests.ui.positions import AT_A_MOVE, in_city, with_all
from tests.ui.story.tours import won
from tests.ui.tutorial.pupil import Pupil

EVENING = 'options = ["preset=evening", "starting_bonus=0"]\n'


@pytest.fixture
def written(monkeypatch):
    """Draws a Driver's screen, and gives each text with its alignment."""
    found = {}

    def spy_on(name):
        draw = getattr(Canvas, name)

        def spy(canvas, text, *rest, **named):
            found[text] = "centre" if "centre" in (*rest[1:], named.get("align")) else "other"
            return draw(canvas, text, *rest, **named)

        monkeypatch.setattr(Canvas, name, spy)

    spy_on("text")
    spy_on("prose")

    def read(driver):
        found.clear()
        driver.draw()
        return found

    return read


def warrior(at, seat="", top="", begin="start"):
    return with_all("warrior", at, seat, top, begin)


@pytest.mark.parametrize(
    ("die", "row", "words"), [(2, "2–3", "miss a turn"), (6, "6", "gain 1 Strength")]
)
def test_a_roll_that_may_be_made_again_says_what_it_means(
    screen, written, monkeypatch, die, row, words
):
    lit = []
    monkeypatch.setattr(focus, "draw_table", lambda *given: lit.append(given[-1]))
    driver = screen(warrior("main/crags", top=f"{EVENING}dice = [{die}]", begin="encounter"))
    while driver.playback.pause:
        driver.click("go_on")
    if any(option.verb is Verb.EXPLORE for option in driver.playback.decision.options):
        driver.choose(next(o for o in driver.playback.decision.options if o.verb is Verb.EXPLORE))
    assert f"If you keep it: {words}." in written(driver)
    assert lit[-1] == row


def test_the_reroll_button_goes_with_the_last_reroll(screen):
    driver = screen(warrior("main/plains_1", top='options = ["rerolls=1"]\ndice = [1, 2]'))
    driver.play_on()
    (reroll,) = (name for name in driver.names if "reroll" in name and "option:" in name)
    driver.click(reroll)
    assert driver.playback.decision.options[0].verb is Verb.GO
    assert reroll not in driver.names


def test_the_menu_sets_the_speed_of_the_computers_turns(screen):
    driver = screen(AT_A_MOVE)
    driver.click("menu", "computer_pace:fast")
    settings = driver.stage.settings
    assert (settings.speed, settings.computer_speed) == (Speed.INSTANT, Speed.FAST)


def test_spaces_of_one_name_are_told_apart(screen, written):
    driver = screen(warrior("main/village", top="dice = [1]"))
    driver.play_on()
    assert {"Fields (by the Forest)", "Fields (by the Graveyard)"} <= set(written(driver))


def test_a_row_with_no_note_lines_up_with_the_rest(screen, written):
    driver = screen(in_city("city/mint_street", top="dice = [1]", begin="move"))
    driver.play_on()
    assert not driver.table.question.note(
        next(o for o in driver.playback.decision.options if o.space == "city/bank")
    )
    assert written(driver)["Bank"] != "centre"


def test_the_way_on_is_listed_before_the_way_back(screen):
    driver = screen(warrior("main/werewolf_den", 'objects = ["talisman"]', begin="move"))
    ways = driver.table.question.offered()
    assert ways[0].verb is Verb.RETREAT
    tops = {o.verb: driver.spot(f"option:{o.key}").rect.y for o in ways}
    assert tops[Verb.GO] < tops[Verb.RETREAT]


def test_each_pile_of_trophies_has_its_own_figure(screen, written):
    driver = screen(warrior("main/plains_1", 'trophies = ["ogre", "bear"]', EVENING))
    assert {"7/5", "0/5"} <= set(written(driver))


@pytest.mark.parametrize(
    ("at", "seat", "done"),
    [
        ("main/castle", "", ""),
        ("main/portal_of_power", 'objects = ["talisman"]', "2"),
        ("main/plain_of_peril", "", "3"),
        ("main/valley_of_fire", 'objects = ["talisman"]', "23"),
        ("main/crown_of_command", 'objects = ["talisman"]', "23"),
    ],
)
def test_the_way_to_win_shows_the_steps_taken(screen, at, seat, done):
    steps = steps_to_win(screen(warrior(at, seat)).playback.view, 0).splitlines()
    assert "".join(step[0] for step in steps if "Done" in step) == done


def test_a_table_is_headed_with_the_choice_that_rolls_on_it(screen, written):
    driver = screen(warrior("main/village", "gold = 4", begin="encounter"))
    driver.choose(next(o for o in driver.playback.decision.options if o.label == "Blacksmith"))
    assert "Mystic" in written(driver)


def test_a_lone_risky_choice_is_named_in_its_warning(screen, written):
    driver = screen(in_city("city/town_square", "gold = 2"))
    assert any(text.startswith("Beware of “Refuse”. This is") for text in written(driver))


def test_a_hints_ring_leaves_the_labels_whole(screen):
    driver = screen(warrior("main/fields_3", top='dice = [1]\ngold."main/forest" = 1'))
    driver.play_on()
    label = driver.canvas.pixels(driver.canvas.anchors[f"{LABEL}main/village"].inflate(-6, 0))
    village = driver.canvas.pixels(driver.spot("space:main/village").rect)
    assert label.left < village.left
    before = pygame.image.tobytes(driver.surface.subsurface(label), "RGB")
    driver.click("hint")
    assert driver.table.aids.hinting.hint
    assert pygame.image.tobytes(driver.surface.subsurface(label), "RGB") == before


@pytest.mark.parametrize(
    ("words", "told"), [("passed", "passes the test"), ("failed by 2", "fails the test by 2")]
)
def test_a_test_is_passed_or_failed_by_whoever_rolled(screen, words, told):
    driver = screen(AT_A_MOVE)
    driver.click("go_on")
    roll = next(event for event in driver.session.journal if isinstance(event, events.Rolled))
    chronicle = Chronicle(base_content().catalogue, ["warrior", "troll"])
    chronicle.record(roll)
    chronicle.record(events.Resulted(1, "character:warrior", 4, words=words))
    assert str(chronicle.lines[-1]) == f"The Warrior {told}."


def test_the_chronicle_tells_of_a_quest_in_sentences(screen):
    driver = screen(warrior("main/warlocks_cave", "gold = 2", "dice = [6]", "encounter"))
    driver.choose(driver.playback.decision.options[0])
    told = list(map(str, driver.playback.chronicle.lines))
    assert "The Warrior takes on a quest: 2 Gold." in told
    assert "The Warrior is done with the quest." in told


def test_the_book_explains_each_house_rule_in_force(screen):
    content = screen(warrior("main/plains_1", top=EVENING)).session.content
    lines = Book(content).entry("chapter:start").text.splitlines()
    assert "Command Spell: sweeping. It needs no roll, and strikes every rival." in lines
    assert "Characters: three. You keep one of three." in lines


def test_set_up_heads_its_columns_and_says_how_characters_are_dealt(written):
    driver = Driver()
    driver.click("new")
    assert {"Played by", "Plays as", "Character", "Dealt at random"} <= set(written(driver))
    driver.click("rule:preset:evening")
    assert "One of three" in written(driver)
    assert "Dealt at random" not in written(driver)


def test_the_chronicle_tells_a_plain_gain_once(screen):
    driver = screen(warrior("main/crags", top="dice = [6]", begin="encounter"))
    while not any(isinstance(event, events.Changed) for event in driver.session.journal):
        driver.play_on()
    told = list(map(str, driver.playback.chronicle.lines))
    after = told.index("The Warrior rolls 6 for the Crags.") + 1
    assert told[after] == "The Warrior gains 1 Strength."


def told(driver):
    return list(map(str, driver.playback.chronicle.lines))


@pytest.mark.parametrize(("rivals", "place"), [(2, "Player 3 · Oasis"), (5, "Oasis")])
def test_a_seat_shows_its_place_beside_its_conditions(screen, written, rivals, place):
    seat = '\n[[seats]]\ncharacter = "{}"\nplayer = "normal"\nat = "main/oasis"\nmissed_turns = 2'
    others = "".join(map(seat.format, ("elf", "monk", "dwarf", "thief")[: rivals - 1]))
    driver = screen(warrior("main/plains_1") + others)
    driver.click("board:city")
    assert {place, "Misses 2 turns"} <= set(written(driver))


def test_a_fight_to_the_last_life_and_the_dead_seat_are_named(screen, written):
    rival = f'at = "{CROWN}"\nlives = 1'
    driver = screen(table("", "gained_strength = 9", "dice = [6, 1]", CROWN, 2, rival))
    assert any(text.endswith("so you must attack.") for text in written(driver))
    while "option:take:life" not in driver.names:
        options = driver.playback.decision.options if driver.playback.decision else ()
        attack = next((o for o in options if o.verb is Verb.ATTACK and o.seat == 1), None)
        driver.choose(attack) if attack else driver.play_on()
    assert "their last" in written(driver)
    driver.click("option:take:life")
    while driver.playback.bout:
        driver.play_on()
    assert {"Troll", "Out of the game"} <= set(written(driver))


def test_a_turn_alone_on_the_crown_says_what_it_holds(screen, written):
    driver = screen(table("", top="dice = [1]", at=CROWN, rivals=1))
    duty = "Alone on the Crown, you cast the Command Spell."
    assert sum(text.endswith(duty) for text in written(driver)) == 2
    driver.click("option:pass")
    assert "The Troll is unaffected." in told(driver)


def test_a_shop_says_why_its_prices_are_halved(screen, written):
    for seat, halved in ('statuses = ["sheriff"]', True), ("", False):
        texts = written(screen(warrior("city/armoury", f"gold = 5\n{seat}", begin="encounter")))
        assert any(text.startswith("Sheriff: you pay half") for text in texts) == halved


def test_a_loan_is_told_once(screen):
    driver = screen(warrior("city/bank", begin="encounter"))
    driver.click("option:choose:loan")
    assert [line for line in told(driver) if "Loan" in line] == ["The Warrior takes a Loan."]


def test_dicing_with_death_is_won_in_plain_words(screen):
    position = warrior(
        "main/dice_with_death", "cleared = false", "dice = [5, 5, 2, 2]", "encounter"
    )
    driver = screen(position)
    driver.click("go_on")
    assert "The Warrior wins, 10 to 4." in told(driver)


def test_a_passed_test_shows_no_table_of_failures(screen, written):
    driver = screen(warrior("main/crypt", "cleared = false", "dice = [1, 1, 1]", "encounter"))
    assert "The roll" in written(driver)
    driver.click("go_on")
    assert "The roll" not in written(driver)


def test_a_chapter_counts_its_parts_and_not_its_rounds(written):
    pupil = Pupil.of("city")
    assert "Part 1" in written(pupil)
    list(pupil.follow())
    assert "Part 2" in written(pupil)


def test_the_chart_leaves_its_tab_to_name_what_it_shows(monkeypatch):
    driver, texts, draw = won(), [], Canvas.text
    driver.click("story")

    def spy(canvas, text, *rest, **named):
        texts.append(text)
        return draw(canvas, text, *rest, **named)

    monkeypatch.setattr(Canvas, "text", spy)
    driver.draw()
    assert texts.count("Strength + Craft") == 1
