import pytest

from game.rules import events
from tests.table import druid, elf, ids, thief, troll

RUINS = "main/ruins"


def met(game):
    found = game.happened(events.Met | events.FightBegan | events.Took)
    return ids(e.foes[0] if isinstance(e, events.FightBegan) else e.card for e in found)


@pytest.mark.rule("B-20", "B-21")
@pytest.mark.parametrize("choice", ["attack:troll", "use:steal:troll"])
def test_meeting_a_character_leaves_the_space_alone(landed, choice):
    game = landed(thief(at=RUINS), troll(at=RUINS), elf(), board={RUINS: ["wolf"]}, dice=[4, 1])
    assert game.choices == ["attack:troll", "explore", "use:steal:troll"]
    game.answer(choice)
    assert (game.on(RUINS), game.state.turn.seat) == (["wolf"], 1)


@pytest.mark.rule("B-20")
def test_meeting_the_space_leaves_the_character_alone(landed):
    game = landed(thief(at="main/desert_1"), troll(at="main/desert_1")).answer("explore")
    assert (game.thief.lives, game.troll.lives, game.state.turn.seat) == (3, 4, 1)


@pytest.mark.rule("B-22")
@pytest.mark.parametrize(
    ("lying", "drawn"),
    [([], 2), (["sword"], 1), (["sword", "axe"], 0), (["ring"] + ["axe"] * 2, 0)],
)
def test_cards_on_the_space_count_towards_the_draw_but_gold_does_not(landed, lying, drawn):
    game = landed(thief(at=RUINS), board={RUINS: lying}, gold={RUINS: 2}, top=["mage", "maze"])
    assert len(game.happened(events.Drew)) == drawn


@pytest.mark.rule("B-22")
def test_a_spell_on_the_space_does_not_count_towards_the_draw(table):
    game = table(thief(spells=["hex"]), top=["mage"], dice=[1])
    game.answer("cast:hex:main/fields_1", "main/fields_1")
    assert game.on("main/fields_1") == ["mage"]


@pytest.mark.rule("B-22")
def test_all_are_drawn_before_any_is_resolved(landed):
    game = landed(druid(at=RUINS), top=["angel", "devil"]).answer("explore")
    assert (game.on(RUINS), met(game)) == (["angel", "devil"], [])
    assert game.decision.source == "angel#1"
    assert game.answer("pass").decision.source == "devil#1"


@pytest.mark.rule("B-22", "B-23", "R-04")
def test_a_card_that_goes_elsewhere_goes_first_and_is_not_replaced(landed):
    game = landed(thief(at=RUINS), troll(at="main/city"), top=["storm", "ghost"], dice=[1])
    assert (game.on("main/city"), game.on(RUINS), met(game)) == (["ghost"], [], ["storm"])
    assert (game.thief.missed_turns, game.troll.lives) == (1, 4)


@pytest.mark.rule("R-04")
def test_a_card_that_places_itself_here_takes_its_place_in_the_order(landed):
    game = landed(troll(at="main/oasis"), top=["hermit", "wolf"], dice=[3, 1, 1])
    assert met(game) == ["wolf", "hermit", "talisman"]


@pytest.mark.rule("R-04", "B-25")
def test_a_ghost_rolls_only_when_drawn_and_is_met_before_the_text(landed):
    game = landed(elf(at="main/desert_1"), board={"main/desert_1": ["ghost"]}, dice=[2, 1])
    assert (game.discards(), game.elf.lives, len(game.rolls)) == (["ghost"], 3, 2)


@pytest.mark.rule("B-23", "B-26")
def test_cards_are_met_by_rising_number(landed):
    order = ["angel", "wolf", "spectre", "healer", "sword", "marsh"]
    game = landed(thief(at=RUINS), board={RUINS: order[::-1]}, dice=[6, 1, 6, 1])
    assert met(game.answer("take:sword")) == order
    assert (game.on(RUINS), game.discards()) == (["marsh", "healer"], ["angel", "spectre"])


@pytest.mark.rule("B-23", "R-40")
@pytest.mark.parametrize(("first", "lives"), [("angel", 1), ("devil", 0)])
def test_you_order_equal_numbers_and_lives_are_never_netted(landed, first, lives):
    game = landed(elf(at=RUINS, lives=1), top=["angel", "devil"]).answer(f"choose:{first}")
    assert game.elf.lives == lives


@pytest.mark.rule("B-23", "B-27")
def test_loose_gold_comes_after_strangers_and_before_places(landed):
    game = landed(thief(at=RUINS), board={RUINS: ["marsh", "healer"]}, gold={RUINS: 3})
    assert met(game) == ["healer"]
    game.answer("take:gold")
    assert (game.thief.gold, game.state.loose_gold, met(game)) == (4, {}, ["healer", "marsh"])


@pytest.mark.rule("B-24", "B-25", "B-26")
@pytest.mark.parametrize(("die", "lives"), [(1, 4), (2, 3)])
def test_an_unbeaten_enemy_guards_the_other_cards_and_the_text(landed, die, lives):
    cards = ["bear", "spectre", "sword"]
    game = landed(thief(at="main/desert_1"), board={"main/desert_1": cards}, dice=[1, die])
    assert (met(game), game.on("main/desert_1"), game.thief.lives) == (["bear"], cards, lives)


@pytest.mark.rule("B-24", "B-37")
def test_an_evaded_enemy_guards_nothing(landed):
    game = landed(elf(at="main/woods_1"), board={"main/woods_1": ["dragon", "sword"]})
    game.answer("evade:dragon", "take:sword")
    assert (game.elf.objects, game.on("main/woods_1"), game.rolls) == (["sword"], ["dragon"], [])


@pytest.mark.rule("B-27")
@pytest.mark.parametrize(
    ("answers", "left", "gold"),
    [(["pass"], ["sword", "guide"], 1), (["take:guide", "pass"], ["sword"], 1), (["take"], [], 3)],
)
def test_take_any_or_all(landed, answers, left, gold):
    game = landed(thief(at=RUINS), board={RUINS: ["sword", "guide"]}, gold={RUINS: 2})
    game.answer(*answers)
    assert (game.on(RUINS), game.thief.gold) == (left, gold)
    assert len(game.thief.objects + game.thief.followers) == 2 - len(left)


@pytest.mark.rule("B-28")
@pytest.mark.parametrize("discarded", [True, False])
def test_an_empty_deck_is_remade_from_its_discards_if_it_has_any(table, discarded):
    game = table(thief(), dice=[1])
    deck = game.state.decks["adventure"]
    deck.cards.remove("healer#1")
    game.state.board["main/pits"], deck.cards = deck.cards, []
    (deck.discards if discarded else game.state.board["main/pits"]).append("healer#1")
    game.answer("main/fields_1")
    assert game.on("main/fields_1") == ["healer"] * discarded
    assert len(game.happened(events.Shuffled)) == discarded


@pytest.mark.rule("B-28")
def test_a_remade_deck_is_shuffled(table):
    game = table(thief(), dice=[1])
    deck = game.state.decks["adventure"]
    deck.cards, deck.discards = [], sorted(deck.cards)
    game.engine.answer("main/fields_1")
    game.engine.advance()
    assert len(deck.cards) > 100
    assert deck.cards != sorted(deck.cards)


@pytest.mark.rule("B-28")
def test_each_discard_goes_to_its_own_deck_or_pile(table):
    game = table(thief(objects=["sword", "found_sword", "talisman"], spells=["alchemy"]))
    game.answer("cast:alchemy", "sell:sword", "sell:found_sword", "sell:talisman")
    assert (game.discards(), game.discards("spell")) == (["found_sword"], ["alchemy"])
    assert [len(game.state.decks[pile].cards) for pile in ("purchase", "talisman")] == [28, 4]


@pytest.mark.rule("R-01")
def test_a_teleport_back_finds_nothing_more(landed):
    board = {"main/crags": ["magic_portal"], "main/village": ["imp"]}
    game = landed(thief(at="main/crags"), troll(), board=board, dice=[2, 1, 4])
    game.answer("explore", "choose:roll", "explore")
    assert (game.thief.space, met(game)) == ("main/crags", ["magic_portal", "imp"])
    assert game.state.turn.seat == 1


@pytest.mark.rule("R-01")
def test_a_space_draws_once_a_turn(landed):
    game = landed(
        elf(at=RUINS), board={"main/city": ["imp"]}, top=["fairy", "marsh"], dice=[4]
    ).answer("choose:teleport", "main/city")
    assert (game.elf.space, game.on(RUINS)) == (RUINS, ["marsh"])
    assert len(game.happened(events.Drew)) == 2


@pytest.mark.rule("R-01")
def test_a_spaces_text_applies_once_a_turn(landed, modded):
    text = '[{ do = "gain", gold = 1 }, { do = "teleport", to = "main/city" }]'
    mods = modded("spaces", f"[space.tavern]\non_visit = {text}")
    game = landed(thief(at="main/tavern"), board={"main/city": ["imp"]}, dice=[3], mods=mods)
    assert (game.thief.space, game.thief.gold) == ("main/tavern", 2)


@pytest.mark.rule("R-02")
def test_an_imp_who_moves_nobody_lets_the_encounter_go_on(landed):
    game = landed(troll(at=RUINS), top=["imp", "wolf"], dice=[4, 1, 1])
    assert (game.troll.trophies, game.discards()) == (["wolf"], ["imp"])
    assert not game.happened(events.Moved)


@pytest.mark.rule("R-03")
def test_an_unresolved_event_waits_for_the_next_visitor(landed):
    game = landed(
        thief(at=RUINS), elf(at="main/fields_2"), top=["imp", "angel", "healer"], dice=[3, 4, 1]
    )
    assert game.answer("choose:imp").on(RUINS) == ["angel"]
    assert game.answer(RUINS).elf.lives == 5


@pytest.mark.rule("R-05")
def test_a_dropped_card_neither_spoils_the_draw_nor_returns_until_next_turn(landed):
    game = landed(
        troll(at="main/hills_1", objects=["sword"]),
        elf(at="main/hills_1", missed_turns=2),
        top=["healer", "mage"],
        dice=[1, 1],
    )
    game.answer("drop:sword", "explore")
    assert (game.on("main/hills_1"), game.state.turn.seat) == (["sword", "healer"], 1)
    game.answer("main/plains_1", "main/hills_1", "explore", "take:sword")
    assert game.troll.objects == ["sword"]
