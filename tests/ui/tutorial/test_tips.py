"""Each tip comes when its thing does, once, and only to the person whom it concerns."""

import json

import pytest

from game.content.tips import read_tips
from game.session.settings import Settings, TextSize, load_settings, save_settings, settings_file
from game.ui.stage import Stage
from tests.ui import positions as at
from tests.ui.divine import positions as gods

TIPS = {tip.id: tip for tip in read_tips()}


def hero(space, seat="", top="", begin="encounter", character="elf"):
    return at.with_all(character, space, seat, top, begin)


def meeting(card, seat="", dice=()):
    return hero("main/plains_1", seat, f'dice = {list(dice)}\nboard."main/plains_1" = ["{card}"]')


OCCASIONS = {
    "death": meeting("dragon", "lives = 1", [1, 6]),
    "toad": meeting("witch", dice=[1]),
    "crown": hero(
        "main/valley_of_fire", 'objects = ["talisman"]\ngained_strength = 9', "", "start"
    ),
    "prison": hero("city/donjon", 'statuses = ["warrant", "prisoner"]', begin="start"),
    "den": at.DRAGON,
    "arrest": hero("city/town_square", "gold = 0", 'top.city = ["watch_patrol"]'),
    "warrant": hero("city/bank", 'statuses = ["warrant"]'),
    "loan": hero("city/bank", 'statuses = ["loan"]'),
    "office": hero("city/bank", 'statuses = ["sheriff"]'),
    "quest": hero("main/plains_1", 'statuses = ["quest_enemy"]', begin="start"),
    "object_limit": meeting("found_armour", 'objects = ["sword", "sword", "helmet", "helmet"]'),
    "portal": hero("main/castle", top="dice = [2]", begin="start"),
    "inner_region": hero("main/plain_of_peril", begin="start"),
    "psychic_combat": meeting("spectre"),
    "fight": at.FIGHT,
    "reward": hero("main/crags", "gained_strength = 12", "dice = [6, 1]"),
    "cashing": hero("main/plains_1", 'trophies = ["dragon"]', begin="start"),
    "trophies": meeting("wolf", dice=[6, 1]),
    "talisman": meeting("found_talisman"),
    "tunnels": at.LAIR_LIFE,
    "city": at.CITY_LIFE,
    "middle_region": hero("main/castle", begin="start"),
    "spells": meeting("book_of_spells"),
    "follower": meeting("unicorn"),
    "rival": hero("main/crags"),
    "missed_turn": hero("main/plains_1", "missed_turns = 1", begin="start"),
    "summoning": gods.guardian('"dragon"'),
    "power": gods.guardian(),
    "divinity": gods.guardian(),
    "moving": at.AT_A_MOVE,
}


@pytest.fixture
def tipped(screen, monkeypatch):
    """A table with those tips, as the real window has them all."""

    def opened(position, *ids):
        monkeypatch.setattr(Stage, "tips", tuple(TIPS[name] for name in ids or TIPS))
        return screen(position)

    return opened


def shown(driver):
    tip = driver.table.tipster.tip
    assert bool(tip) == ("tip" in driver.names)
    return tip and tip.id


@pytest.mark.parametrize("tip", TIPS)
def test_each_tip_comes_with_its_occasion(tipped, tip):
    driver = tipped(OCCASIONS[tip], tip)
    for _ in range(4):
        if not shown(driver):
            driver.play_on()
    assert shown(driver) == tip
    assert load_settings()[0].tips_seen == (tip,)


def test_every_tip_fits_beneath_six_seats_at_the_largest_text(tipped):
    driver = tipped(at.CROWDED)
    driver.click("ready")
    driver.stage.settings.text_size = TextSize.LARGEST
    for driver.table.tipster._tip in TIPS.values():
        driver.table.tipster._shown_at = 0, 1
        driver.draw()
        assert "tip" in driver.names
    assert not driver.shortened


def test_tips_neither_block_play_nor_pile_up_nor_repeat(tipped):
    driver = tipped(at.FIGHT)
    assert shown(driver) == "fight"
    driver.click("go_on")
    assert shown(driver) == "trophies"
    assert driver.names.count("tip") == 1
    driver.click("tip:close")
    assert not shown(driver)
    again = tipped(at.FIGHT)
    again.stage.settings.tips_seen = ("fight", "trophies")
    again.click("go_on")
    assert shown(again) != "trophies"


def test_what_befalls_a_computer_player_brings_no_tip(tipped):
    position = 'begin = "encounter"\ndice = [6, 1]\nboard."main/crags" = ["wolf"]'
    driver = tipped(f'{position}{at.RIVAL}[[seats]]\ncharacter = "elf"')
    assert driver.playback.view.mortal(0).trophies
    assert not shown(driver)


def test_a_tip_leaves_the_screen_with_its_reader(tipped):
    driver = tipped(at.TWO_PEOPLE, "moving")
    while not shown(driver):
        driver.play_on()
    while driver.playback.viewer != 1:
        driver.play_on()
    assert not shown(driver)


def test_a_name_in_a_tip_opens_the_book(tipped):
    driver = tipped(at.FIGHT)
    driver.click("link:term:strength")
    assert driver.stage.top.page.name == "Strength"


def test_tips_can_be_switched_off_and_shown_again(tipped):
    driver = tipped(at.FIGHT)
    driver.click("tip:off", "go_on")
    assert not shown(driver)
    assert (load_settings()[0].tips, load_settings()[0].tips_seen) == (False, ("fight",))
    driver.click("menu", "settings", "tips:again")
    assert (load_settings()[0].tips, load_settings()[0].tips_seen) == (True, ())


def test_a_damaged_memory_of_tips_falls_back_alone():
    save_settings(Settings(volume=20, chapters_done=("gear",)))
    file = settings_file()
    file.write_text(json.dumps(json.loads(file.read_text()) | {"tips_seen": [3]}))
    settings, fault = load_settings()
    assert settings == Settings(volume=20, chapters_done=("gear",))
    assert "tips_seen" in fault
