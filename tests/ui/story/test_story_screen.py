import pygame
import pytest

from game.rules import events as e
from game.session.named_saves import save_as
from game.session.saves import Autosave, saves_folder
from game.session.session import Place
from game.session.settings import Speed
from tests.rules.options.summit import ENDINGS
from tests.session.story.games import bloody_game, recorded, to_the_end, whole_game
from tests.ui.driver import Driver
from tests.ui.endings.positions import meeting
from tests.ui.story.tours import begun_long_ago, won


def tip(driver, name):
    found = driver.spot(name).tip
    return found() if callable(found) else found


def tap(driver, name):
    """A click that does not wait for the replay to come to rest."""
    driver.stage.update(0)
    driver.press(driver.pixel(name))
    driver.wait(0)


def key(driver, key):
    driver.send(pygame.KEYDOWN, key=key, mod=0)
    driver.wait(0)


@pytest.fixture
def replay():
    driver = won()
    driver.click("story", "point:1")
    return driver, driver.stage.top.replaying.rerun


def test_the_victory_leads_to_the_story_and_the_table_leads_back():
    driver = won()
    driver.click("look", "victory", "story")
    assert driver.scene == "Story"
    driver.click("back", "story", "leave")
    assert driver.scene == "Title"


def test_hovering_explains_a_round_a_death_and_the_luck():
    driver = Driver.at(bloody_game())
    driver.click("story", "by:lives")
    story = driver.stage.top.story
    hero = next(hero for hero in story.rise.heroes if hero.fall)
    name = driver.playback.view.name(hero.figure)
    last = f"round:{story.last_round}"
    assert tip(driver, last).title == f"Lives after round {story.last_round}"
    assert tip(driver, f"fall:{hero.fall}").text.startswith(f"The {name} ")
    fights = story.luck[0].fights
    assert f"{fights.won} of {fights.count}." in tip(driver, "luck:0:fights").text
    assert "fair dice do as" in tip(driver, "luck:0:verdict").text
    chart = driver.canvas.pixels(driver.spot(last).rect.inflate(1200, 0)).clip(0, 0, 800, 720)
    before = pygame.image.tobytes(driver.surface.subsurface(chart), "RGB")
    driver.hover("luck:1")
    assert pygame.image.tobytes(driver.surface.subsurface(chart), "RGB") != before


def test_a_turning_point_opens_the_real_table_at_that_moment(replay):
    driver, rerun = replay
    point, playback = driver.stage.scenes[-2].story.turning_points[1], driver.stage.top.playback
    assert (driver.scene, rerun.at, playback.view.state.round) == ("Replay", point.at, point.round)
    assert {"land", "seat:0", "chronicle"} <= set(driver.names)
    assert not {"hint", "undo", "player:0"} & set(driver.names)
    driver.click("menu")
    assert driver.scene == "Story"


def test_the_buttons_step_by_event_turn_and_round(replay):
    driver, rerun = replay
    playback, start = driver.stage.top.playback, rerun.at
    driver.click("round_on")
    number, at = playback.view.state.round, rerun.at
    assert at > start
    lines = list(playback.chronicle.lines)
    driver.click("round_on")
    assert playback.view.state.round == number + 1
    driver.click("round_back", "turn_on")
    assert [type(event) for event in rerun.journal[at:]].count(e.TurnBegan) == 2
    driver.click("turn_back", "step_on")
    assert rerun.at == at + 1
    driver.click("step_back")
    assert (rerun.at, playback.chronicle.lines) == (at, lines)


def test_the_keys_do_the_same_and_reach_both_ends(replay):
    driver, rerun = replay
    points = [point.at for point in driver.stage.scenes[-2].story.turning_points]
    key(driver, pygame.K_PERIOD)
    assert rerun.at == points[2]
    key(driver, pygame.K_COMMA)
    assert rerun.at == points[1]
    key(driver, pygame.K_END)
    assert isinstance(rerun.journal[-1], e.GameEnded)
    assert not driver.spot("step_on").click
    for pressed in (pygame.K_HOME, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_RIGHT):
        key(driver, pressed)
    assert rerun.at == rerun.steps[2]
    for pressed in (pygame.K_PAGEDOWN, pygame.K_PAGEDOWN, pygame.K_DOWN):
        key(driver, pressed)
    assert rerun.at == rerun.turns[rerun.turns.index(rerun.rounds[1]) + 1]
    key(driver, pygame.K_ESCAPE)
    assert driver.scene == "Story"


def test_the_scrubber_is_clicked_and_dragged_and_its_marks_jump(replay):
    driver, rerun = replay
    x, y = map(round, driver.spot("scrubber").rect.center)
    driver.press((x, y))
    driver.draw()
    assert rerun.at == pytest.approx(rerun.last / 2, abs=rerun.last / 100)
    driver.drag((x, y), (x - 50, y), (0, y))
    assert rerun.at == 0
    driver.settle()
    driver.click("mark:0")
    assert rerun.at == driver.stage.scenes[-2].story.turning_points[0].at


def test_it_plays_with_animation_pauses_and_runs_to_the_end():
    driver = won()
    driver.click("story")
    tap(driver, "replay")
    replaying, motions = driver.stage.top.replaying, set()
    driver.until(lambda: replaying.rerun.at > 20)
    tap(driver, "play")
    at = replaying.rerun.at
    driver.settle()
    assert replaying.rerun.at == at
    driver.click("haste")
    key(driver, pygame.K_SPACE)
    while replaying.playing:
        driver.stage.update(0.4)
        if type(replaying.motion) not in motions:
            motions.add(type(replaying.motion))
            driver.draw()
    assert replaying.rerun.journal == whole_game().journal
    assert replaying.view.state.seats == whole_game().engine.game.state.seats
    assert (len(motions) > 8, driver.stage.settings.speed) == (True, Speed.INSTANT)


@pytest.mark.parametrize("named", [False, True])
def test_a_finished_game_is_opened_from_the_load_screen_and_no_file_changes(named):
    def files():
        return {p: (p.read_bytes(), p.stat().st_mtime_ns) for p in saves_folder().iterdir()}

    session = bloody_game()
    save_as(session, "The end") if named else Autosave().write(session)
    driver, before = Driver(), files()
    driver.click("load", "load:0", "story", "point:0", "round_back")
    assert driver.stage.top.replaying.rerun.first == 0
    driver.click("menu", "leave")
    assert (driver.scene, files()) == ("Title", before)


def test_a_game_played_at_the_table_is_recorded_from_its_start(screen):
    driver = screen('[[seats]]\ncharacter = "elf"\nobjects = ["sword"]\n')
    driver.click("menu", "resign", "Give up", "story")
    assert tip(driver, "round:0").text.startswith("Elf: 3 + 4 = 7\nClick to replay")


def test_what_an_old_save_did_not_record_is_not_offered():
    driver = begun_long_ago()
    driver.click("story")
    story = driver.stage.top.story
    assert not driver.spot("round:1").click
    assert "too early" in tip(driver, "round:1").text
    driver.click(f"round:{story.last_round}")
    key(driver, pygame.K_HOME)
    assert driver.stage.top.playback.view.state.round == story.recorded_from > 1


@pytest.mark.parametrize("roles", [[""], ["", "destroyer"], ["", "guardian"], [""] * 6])
def test_a_game_that_is_given_up_at_once_is_told_and_replayed(roles):
    places = [Place(f"P{n}", "random", role=role) for n, role in enumerate(roles)]
    driver = Driver.at(to_the_end(recorded(places, options=("preset=evening",))))
    driver.click("story", "replay")
    assert driver.stage.top.replaying.rerun.journal == driver.session.journal
    assert not driver.shortened


@pytest.mark.parametrize("ending", [*ENDINGS, "hidden"])
def test_every_ending_is_told_and_replayed(screen, ending):
    hero = 'player = "normal"\ngained_strength = 9\ngained_craft = 9'
    driver = screen(meeting(ending, hero=hero, rivals=1, rival="lives = 1"))
    driver.click("story")
    assert any("Thief" in point.text for point in driver.stage.top.story.turning_points)
    driver.click("replay")
    assert driver.stage.top.replaying.rerun.journal == driver.session.journal
