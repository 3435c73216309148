from tests.content.modding import write_mod, zip_mod


def test_a_new_mod_passes_check_even_zipped(talisman, tmp_path):
    made = talisman("mod new --board lair", tmp_path / "mine")
    assert (made.status, made.err) == (0, "")
    assert str(tmp_path / "mine/maps/lair.tmx") in made.out
    found = talisman("check --json", zip_mod(tmp_path / "mine", tmp_path)).json
    assert found["problems"] == []
    assert "mine_wisp" in set(found["cards"]) - set(found["without_art"])
    assert "not empty" in talisman("mod new", tmp_path / "mine").refusal


def test_check_gives_a_clash_a_fault_and_a_bad_picture_together(talisman, tmp_path):
    first = write_mod(tmp_path / "a", "[card.wolf]\nstrength = 4")
    cards = '[card.wolf]\nstrength = 5\nart = "bad.png"\n[card.ape]\ncopise = 1'
    second = write_mod(tmp_path / "b", cards, {"art/bad.png": "no picture"})
    result = talisman("check --mod", first, second)
    fault, clash, picture = result.err.splitlines()
    assert result.status == 1
    assert 'did you mean "copies"' in fault
    assert 'both set "strength"' in clash
    assert "bad.png: is damaged" in picture


def test_simulate_names_a_card_that_would_never_stop(talisman, tmp_path):
    cards = """[rule.mint]
name = "Mint"
traits = { on = "landed", when = { region = "outer" }, effects = { do = "teleport" } }"""
    command = "simulate --games 2 --seed 1 --seats random,normal --sets base --max-rounds 1 --mod"
    result = talisman(command, write_mod(tmp_path / "mine", cards))
    assert result.status == 0
    (line,) = result.err.splitlines()
    assert '"Mint" (mint) would go on for ever' in line
