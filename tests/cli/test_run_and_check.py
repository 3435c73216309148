from tests.session.playing import write_mod

SCENARIO = """
begin = "move"
dice = [1]
answers = [{answers}]
[[seats]]
character = "warrior"
player = "random"
at = "main/hills_1"
"""


def scenario(tmp_path, answers=""):
    path = tmp_path / "scenario.toml"
    path.write_text(SCENARIO.format(answers=answers))
    return path


def test_run_plays_the_answers_and_no_others(talisman, tmp_path):
    asked = talisman("run --json", scenario(tmp_path)).json
    assert asked["decision"]["question"] == "move"
    assert asked["state"]["seats"][0]["mortal"]["objects"] == []
    key = next(option["key"] for option in asked["decision"]["options"] if option["space"])
    events = talisman("run --json", scenario(tmp_path, f'"{key}"')).json["events"]
    assert next(event for event in events if event["event"] == "moved")["path"] == [key]


def test_run_names_the_file_and_the_illegal_answer(talisman, tmp_path):
    path = scenario(tmp_path, '"fly"')
    assert f'{path}: answer 1: "fly" is no answer' in talisman("run --json", path).refusal


def test_check_passes_a_mod_whose_card_has_no_picture(talisman, tmp_path):
    result = talisman("check --json", write_mod(tmp_path / "bog"))
    assert (result.status, result.json["problems"]) == (0, [])
    assert "bog_lurker" in result.json["cards"]
    assert "warrior" in result.json["characters"]
    assert "main/tavern" in result.json["spaces"]
    assert "bog_lurker" in result.json["without_art"]
    assert not {"warrior", "main/tavern"} & set(result.json["without_art"])


def test_check_lists_a_mods_problems(talisman, tmp_path):
    mod = write_mod(tmp_path / "bog", strength='"five"')
    result = talisman("check --json", mod)
    (problem,) = result.json["problems"]
    assert result.status == 1
    assert problem["file"] == str(mod / "cards" / "bog.toml")
    assert problem["where"] == "card.bog_lurker.strength"


def test_check_finds_a_picture_that_does_not_decode(talisman, tmp_path):
    mod = write_mod(tmp_path / "bog")
    (mod / "art").mkdir()
    (mod / "art" / "bog.png").write_text("not a picture")
    with (mod / "cards" / "bog.toml").open("a") as file:
        file.write('art = "bog.png"\n')
    assert "bog.png: is damaged" in talisman("check", mod).refusal
