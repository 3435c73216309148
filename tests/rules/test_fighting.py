import pytest

from tests.table import troll, warrior


@pytest.mark.rule("B-30", "B-39")
def test_a_beaten_enemy_becomes_a_trophy(table):
    game = table(warrior(at="main/hills_1"), troll(), top=["wolf"], dice=[1, 2, 3, 4])
    game.answer("main/plains_1")
    assert game.warrior.trophies == ["wolf"]
    assert game.on("main/plains_1") == []
