"""A card with no text is described from its data."""

import pytest

from game.rules import registry
from game.rules.wording import rules_text
from tests.content import samples
from tests.content.modding import BOG_LURKER, load, write_mod
from tests.table import content


@pytest.fixture(scope="module")
def catalogue(tmp_path_factory):
    """A routine for each sample effect and condition."""
    effects = {f"do_{word}": samples.effect(word) for word in samples.EFFECTS}
    effects |= {
        f"if_{word}": f'{{ do = "if", when = {samples.condition(word)} }}'
        for word in samples.CONDITIONS
    }
    tables = [
        f'[routine.{key}]\nname = "Sample"\neffects = {text}' for key, text in effects.items()
    ]
    return load(write_mod(tmp_path_factory.mktemp("samples"), "\n".join([samples.ALMS, *tables])))


@pytest.mark.parametrize("word", registry.EFFECTS)
def test_every_effect_has_its_english(catalogue, word):
    (effect,) = catalogue.routines[f"do_{word}"].effects
    assert effect.describe(catalogue) == samples.EFFECTS[word][1]


@pytest.mark.parametrize("word", registry.CONDITIONS)
def test_every_condition_has_its_english(catalogue, word):
    (condition,) = catalogue.routines[f"if_{word}"].effects[0].when
    assert condition.describe(catalogue) == samples.CONDITIONS[word][1]


def test_a_card_with_no_text_is_described_from_its_effects(tmp_path):
    catalogue = load(write_mod(tmp_path / "mine", BOG_LURKER.replace("text =", "# text =")))
    text = rules_text(catalogue, catalogue.cards["bog_lurker"])
    assert text == "Strength 5.\nIf you lose, also miss a turn."


def test_prices_beside_a_written_text_come_from_the_data(tmp_path):
    cards = '[card.market]\ntext = "Fine wares."\non_meet = { do = "shop", wares = { axe = 7 } }'
    catalogue = load(write_mod(tmp_path / "mine", cards))
    assert rules_text(catalogue, catalogue.cards["market"]) == "Fine wares.\nAxe 7 Gold."


def test_every_shipped_card_and_character_says_something():
    catalogue = content().catalogue
    things = [*catalogue.cards.values(), *catalogue.characters.values()]
    assert [thing.id for thing in things if not rules_text(catalogue, thing)] == []
