"""Foresight, the Fortune and Spell Turning, and who may know of them."""

import pytest

from game.rules.terms import HIDDEN
from game.rules.view import View, freeze
from tests.rules.cards.reading import (
    pile,
)
from tests.rules.city.town import MINT
from tests.rules.heroes.land import (
    CROWN,
    FOUR_OFF,
    HERE,
    RUINS,
    WIN,
    WITH_CITY,
    foreseen,
)
from tests.table import (
    archaeologist,
    druid,
    elf,
    gypsy,
    philosopher,
    troll,
)

rule = pytest.mark.rule

TOP = ["wolf", "bear", "ape", "lion"]
TURN = "cast:spell_turning"


def known_to(game, seat):
    """All that a seat has been told."""
    told = [event.seen_by(seat) for event in game.events]
    return freeze(View(game.game, seat).state), told


@rule("X-06", "CH-10", "CH-19")
def test_foresight_shows_the_top_cards_in_order_to_that_seat_alone(play):
    game = play(gypsy(), philosopher(), troll(), top=TOP)
    assert [foreseen(game, seat) for seat in (0, 1, 2, None)] == [TOP[:3], TOP[:1], [], []]
    assert foreseen(game, 0, "spell") == []


@rule("X-06")
def test_foresight_moves_on_as_cards_are_drawn(lands):
    game = lands(troll(at=HERE), gypsy(), top=TOP, dice=WIN)
    assert foreseen(game, 1) == TOP[1:]


@rule("X-06")
def test_a_short_deck_shows_what_it_has_and_is_not_shuffled(play):
    game = play(gypsy(), top=TOP)
    deck = game.state.decks["adventure"]
    deck.cards, deck.discards = deck.cards[-2:], deck.cards[:-2]
    assert (foreseen(game, 0), len(deck.cards)) == (TOP[:2], 2)


@rule("X-06")
@pytest.mark.parametrize(("at", "seen"), [(MINT, ["mad_dog"]), (HERE, [])])
def test_foresight_also_shows_the_deck_of_the_board_underfoot(play, at, seen):
    game = play(philosopher(at=at), sets=WITH_CITY, top={"adventure": TOP, "city": ["mad_dog"]})
    assert (foreseen(game, 0), foreseen(game, 0, "city")) == (["wolf"], seen)


@rule("X-25")
def test_a_toad_foresees_nothing(play):
    assert foreseen(play(troll(), gypsy(toad_turns=2), top=TOP), 1) == []


@rule("CH-10")
def test_the_gypsy_pays_to_bury_one_card_a_turn(play):
    game = play(gypsy(gold=2), top=TOP).answer("use:bury")
    assert (game.gypsy.gold, foreseen(game, 0), pile(game, "adventure")[0]) == (1, TOP[1:], "wolf")
    assert "use:bury" not in game.options
    assert "use:bury" in play(gypsy(gold=0, objects=["sword"])).barred


@rule("CH-10")
@pytest.mark.parametrize("gold", [0, 2])
def test_a_fortune_costs_a_gold_and_shows_three_cards(faces, gold):
    game = faces(gypsy(), troll(gold=gold), elf(), top=TOP).answer("use:fortune:troll")
    assert (game.gypsy.gold, game.troll.gold) == ((2, 1) if gold else (1, 0))
    assert (foreseen(game, 1), foreseen(game, 2)) == (TOP[:3], [])


@rule("CH-10")
def test_a_shuffle_wipes_out_a_fortune(faces):
    game = faces(gypsy(), archaeologist(), at=FOUR_OFF, top=["guide", "ring", "ape"], dice=[1, 6])
    game.answer("use:fortune:archaeologist", RUINS, "pass")
    assert foreseen(game, 1) == ["ape"]
    assert foreseen(game.answer("use:dig"), 1) == []


@rule("X-06", "CH-10")
@pytest.mark.parametrize("seat", [2, None])
def test_others_learn_nothing_from_a_burial_or_a_fortune(play, seat):
    def story(top):
        game = play(gypsy(at="main/hills_1"), troll(at=HERE), elf(), top=top, dice=[1])
        return game.answer("use:bury", HERE, "use:fortune:troll")

    assert known_to(story(TOP), seat) == known_to(story(["ghost", "witch", "imp", "ring"]), seat)


@rule("XC-04")
@pytest.mark.parametrize("seat", [0, 2, None])
def test_nobody_can_tell_that_spell_turning_was_held_back(play, seat):
    def story(spell, *answers):
        game = play(druid(spells=["acquisition"]), elf(spells=[spell]), troll())
        return game.answer("cast:acquisition:elf", *answers)

    assert known_to(story("spell_turning", "pass"), seat) == known_to(story("teleport"), seat)


@rule("XC-04")
def test_a_turned_spell_works_on_its_caster_and_the_turner_chooses(play):
    caster = druid(spells=["acquisition", "hex"], objects=["sword"])
    game = play(caster, elf(spells=["spell_turning"], objects=["ring"]))
    game.answer("cast:acquisition:elf", TURN)
    assert (game.decision.seat, sorted(game.choices)) == (1, ["take:gold", "take:sword"])
    assert View(game.game, 1).mortal(0).spells == [HIDDEN]
    assert game.answer("take:sword").elf.objects == ["ring", "sword"]
    assert game.discards("spell") == ["spell_turning", "acquisition"]


@rule("XC-04")
def test_a_turned_spell_that_cannot_work_does_nothing(play):
    game = play(druid(spells=["mesmerism"]), elf(spells=["spell_turning"], followers=["guide"]))
    game.answer("cast:mesmerism:elf", TURN)
    assert (game.elf.followers, game.discards("spell")) == (
        ["guide"],
        ["spell_turning", "mesmerism"],
    )


@rule("XC-04")
def test_the_command_spell_is_never_turned(lands):
    game = lands(troll(at=CROWN), elf(spells=["spell_turning"]), dice=[6])
    assert (game.elf.lives, game.troll.lives, game.elf.spells) == (3, 4, ["spell_turning"])


@rule("X-23")
def test_a_spell_is_turned_only_once(play):
    caster = druid(spells=["acquisition", "spell_turning"])
    game = play(caster, elf(spells=["spell_turning"])).answer("cast:acquisition:elf", TURN)
    assert (game.druid.gold, game.elf.gold, game.druid.spells) == (0, 2, ["spell_turning"])


@rule("X-23")
def test_counterspell_answers_spell_turning_and_the_first_spell_works(play):
    game = play(druid(spells=["acquisition", "counterspell"]), elf(spells=["spell_turning"]))
    game.answer("cast:acquisition:elf", TURN, "cast:counterspell")
    assert (game.druid.gold, game.elf.gold) == (2, 0)


@rule("X-23", "XC-04")
@pytest.mark.parametrize(
    "cast",
    [
        "cast:destruction:wolf",
        "cast:destroy_magic",
        "cast:hex:main/ruins",
        "cast:acquisition:troll",
    ],
)
def test_only_a_spell_aimed_at_you_can_be_turned(play, cast):
    caster = druid(spells=[cast.split(":")[1]])
    game = play(caster, elf(at=HERE, spells=["spell_turning"]), troll(), board={HERE: ["wolf"]})
    assert game.answer(cast).decision.seat == 0
    assert game.elf.spells == ["spell_turning"]


@rule("X-06")
def test_a_board_may_keep_its_deck_from_foresight(play):
    game = play(gypsy(at="lair/entrance"), sets=("base", "heroes", "lair"), top=TOP)
    assert (foreseen(game, 0), foreseen(game, 0, "lair")) == (TOP[:3], [])
