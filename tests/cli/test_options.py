"""House rules, from a flag or a scenario to a save, a report and `check`."""

from game.cli.run import open_session
from game.session import saves
from game.session.reports import write_report
from game.session.writing import write_whole
from tests.content.modding import write_mod

SHORT = "simulate --games 1 --seed 5 --seats random,random --max-rounds 8 --json"
SWARM = """
[option.swarm]
name = "Swarm"

[card.gnat]
name = "Gnat"
type = "animal"
deck = "adventure"
needs = ["option.swarm"]
copies = 99
strength = {strength}
"""


def scenario(tmp_path, options, sets='"base", "lair"'):
    path = tmp_path / "scenario.toml"
    path.write_text(f'sets = [{sets}]\noptions = [{options}]\n[[seats]]\ncharacter = "warrior"')
    return path


def test_an_option_switches_definitions_on_and_the_last_word_stands(talisman, tmp_path):
    mod = write_mod(tmp_path / "mine", SWARM.format(strength=1))

    def met(flags):
        return talisman(f"{SHORT} --sets base {flags} --mod", mod).json["cards_met"]

    assert "gnat" in met("--option swarm=on --verify")
    assert "gnat" in met("--option SWARM=On --games 2 --jobs 2")
    assert "gnat" not in met("--option swarm=on --option swarm=off")


def test_an_option_of_a_set_that_is_not_in_play_does_nothing(talisman, tmp_path):
    plain = talisman(f"{SHORT} --sets base").json
    switched = talisman(f"{SHORT} --sets base --option treasure_deck=on").json
    assert switched["digest"] == plain["digest"]
    assert open_session(scenario(tmp_path, '"treasure_deck"', '"base"'), []).content.options == ()


def test_a_scenarios_unknown_option_is_refused(talisman, tmp_path):
    path = scenario(tmp_path, '"treasure_dek"')
    assert talisman("run --json", path).refusal.endswith(
        f'{path}: options: there is no option "treasure_dek"; did you mean "treasure_deck"?'
    )


def test_options_reach_the_save_and_the_report(tmp_path):
    session = open_session(scenario(tmp_path, '"treasure_deck"'), [])
    session.advance()
    write_whole(tmp_path / "game.talisman", session)
    loaded = saves.load(tmp_path / "game.talisman").session
    assert loaded.content.options == ("treasure_deck",)
    assert "treasure" in loaded.engine.game.state.decks
    report = write_report(KeyError(), loaded)
    assert 'options: ["treasure_deck"]' in report.read_text(encoding="utf-8")


def test_check_validates_what_an_option_switches_on(talisman, tmp_path):
    mod = write_mod(tmp_path / "mine", SWARM.format(strength='"five"'))
    (problem,) = talisman("check --json", mod).json["problems"]
    assert problem["where"] == "card.gnat.strength"
    assert problem["message"].endswith("(with swarm on)")
