import pytest

from tests.content import samples
from tests.content.modding import complaint, load, write_mod


def trigger(moment, word):
    return f'[card.guide]\ntraits = [{{ on = "{moment}", effects = {samples.effect(word)} }}]'


@pytest.mark.parametrize(
    "cards",
    [
        trigger("deed", "barter"),
        trigger("fight_joined", "duel"),
        trigger("fight_decided", "dragon"),
        trigger("fight_decided", "siege"),
        trigger("fight_joined", "hunt_down"),
        f"on_loss = {samples.effect('dragon')}",
        f"[card.axe]\non_take = {samples.effect('kit')}",
        '[card.guide]\ntraits = [{ grant = "cannot_wield", when = { wears = { card = "axe" } } }]',
    ],
    ids=["barter", "duel", "dragon", "siege", "hunt", "breath", "kit", "wears"],
)
def test_what_sets_itself_off_is_refused(tmp_path, cards):
    """ALMS ends in the table of a breath, which a bare field therefore joins."""
    mod = write_mod(tmp_path / "mine", samples.ALMS + cards)
    assert "it leads back to itself" in complaint(load, mod)


def test_a_breath_must_be_an_enemy(tmp_path):
    visit = '{ do = "dragon", foe = "wyrm", breaths = "almoner" }'
    mod = write_mod(tmp_path / "mine", f"{samples.ALMS}[card.market]\non_meet = {visit}")
    assert '"almoner" is no Enemy' in complaint(load, mod)
