from game.session.lineup import line_up, wanted_mods, why_left_out
from game.session.watch import Watch
from tests.session.modding import CHARM, IMP, save, shelve, write_mod


def test_given_mods_follow_those_switched_on_and_replace_a_namesake(tmp_path):
    first, _, _ = shelve("first"), shelve("idle", on=False), shelve("twin")
    given = [write_mod(tmp_path / "twin"), write_mod(tmp_path / "last")]
    assert wanted_mods(given) == [first, *given]


def test_only_the_mods_that_cannot_be_used_are_left_out():
    broken = shelve("broken", IMP.replace("strength", "strenth"))
    sound, urban = shelve("sound", CHARM), shelve("urban", manifest='requires = ["city"]')
    lineup = line_up(["base"], wanted_mods([]))
    assert lineup.content.mod_folders == [sound]
    assert set(lineup.left_out) == {broken, urban}
    why = why_left_out(lineup.left_out)
    assert 'did you mean "strength"' in why
    assert '"city"' in why
    assert str(broken.parent) not in why


def test_the_mod_that_breaks_a_shipped_file_is_the_one_left_out():
    shelve("vandal", "[card.talisman]\nremove = true")
    sound = shelve("sound", CHARM)
    assert line_up(["base"], wanted_mods([])).content.mod_folders == [sound]


def test_a_save_is_told_once_and_only_when_it_has_settled(tmp_path):
    mod, watch = write_mod(tmp_path / "imps"), Watch()
    assert watch.saved([mod], 1) == []
    save(mod, IMP[:20])
    assert watch.saved([mod], 0.1) == []
    save(mod, IMP + CHARM)
    (mod / "cards" / "cards.toml~").write_text("a backup")
    assert watch.saved([mod], 0.1) == []
    assert watch.saved([mod], 0.1) == [mod / "cards" / "cards.toml"]
    assert watch.saved([mod], 1) == []


def test_a_file_that_is_gone_for_a_moment_is_waited_for(tmp_path):
    mod, watch = write_mod(tmp_path / "imps"), Watch()
    file = mod / "cards" / "cards.toml"
    watch.saved([mod], 0)
    file.unlink()
    assert [watch.saved([mod], 0.1) for _ in range(4)] == [[]] * 4
    save(mod, CHARM)
    assert [watch.saved([mod], 0.3) for _ in range(2)] == [[], [file]]
