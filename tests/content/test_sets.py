"""The shipped sets in every mix, and a mod's changes to the Lair's map."""

import re
from itertools import combinations

import pytest

from game.cli.trial import Ending, Plan, play_trial
from game.content.loader import load_content
from game.content.mods import SETS
from game.paths import data_root
from tests.content.modding import complaint, write_mod
from tests.table import content, troll

LAIR = ("base", "lair")
MIXES = [("base", *rest) for size in range(len(SETS)) for rest in combinations(SETS[1:], size)]


@pytest.mark.parametrize("sets", MIXES, ids="+".join)
def test_every_mix_of_sets_loads_and_plays(sets):
    assert content(sets).sets == list(sets)
    for seed in range(2):
        trial = play_trial(content(sets), Plan(("random",) * 4, max_rounds=6, verify=True), seed)
        assert (trial.error, trial.ending) == ("", Ending.CAPPED)


def with_third_face(folder, target):
    """A mod in which a 3 leads from the Lair's entrance to `target`, or with None nowhere."""
    maps = data_root() / "maps"
    link = ""
    if target:
        number = content(LAIR).boards["lair"].objects()[target].id
        link = f'<property name="face_3" type="object" value="{number}"/>'
    pattern = r'(<object [^>]*name="entrance".*?)<property name="face_3"[^>]*>'
    text = (maps / "lair.tmx").read_text("utf-8")
    text = re.sub(pattern, rf"\g<1>{link}", text, count=1, flags=re.S)
    files = {f"maps/{p.relative_to(maps)}": p.read_bytes() for p in maps.rglob("*") if p.is_file()}
    return write_mod(folder, files=files | {"maps/lair.tmx": text})


def test_a_face_with_no_direction_names_the_map_the_space_and_the_roll(tmp_path):
    mod = with_third_face(tmp_path / "mine", None)
    message = complaint(load_content, LAIR, [mod])
    assert message.startswith(f'{mod / "maps" / "lair.tmx"}: space "entrance"')
    assert message.endswith('a roll of 3 leads nowhere: give it a "face_3"')


def test_a_face_in_a_mods_map_decides_the_move(table, tmp_path):
    def way_on_a_three(*mods):
        game = table(troll(at="lair/entrance"), sets=LAIR, mods=mods, dice=[3], begin="move")
        game.answer("pass")  # staying in the Lair
        return game.choices if game.troll.space == "lair/entrance" else [game.troll.space]

    faces = content(LAIR).catalogue.spaces["lair/entrance"].faces
    assert faces[2] != faces[0]
    assert way_on_a_three() == [faces[2]]
    assert way_on_a_three(with_third_face(tmp_path / "mine", faces[0])) == [faces[0]]
