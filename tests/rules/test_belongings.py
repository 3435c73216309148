import pytest

from game.rules import events
from tests.table import druid, elf, thief, troll, wizard

HILLS, CITY = "main/hills_1", "main/city"
FULL = ["sword", "axe", "helmet", "shield"]


@pytest.mark.rule("B-41")
def test_totals_are_the_start_plus_points_plus_bonuses(table):
    hero = thief(gained_strength=2, gained_craft=1, objects=["ring", "sword"], followers=["maiden"])
    game = table(hero)
    assert (game.thief.strength, game.thief.craft) == (6, 7)


@pytest.mark.rule("B-41")
def test_a_bonus_in_combat_counts_for_nothing_else(landed):
    game = landed(troll(at="main/crypt", objects=["sword"]), dice=[1, 1, 5])
    assert game.troll.space == "main/plain_of_peril"


@pytest.mark.rule("B-41", "R-41")
@pytest.mark.parametrize("gained", [0, 1])
def test_a_loss_takes_only_gained_points_and_is_not_rolled_again(landed, gained):
    game = landed(thief(gained_strength=gained, objects=["magic_belt"]), dice=[2])
    assert (game.answer("choose:enchantress").thief.strength, len(game.rolls)) == (4, 1)


@pytest.mark.rule("B-42")
@pytest.mark.parametrize(
    ("card", "before", "after"), [("healer", 3, 4), ("healer", 6, 6), ("angel", 6, 7)]
)
def test_healing_stops_at_four_but_gaining_does_not(landed, card, before, after):
    assert landed(elf(at=HILLS, lives=before), top=[card]).elf.lives == after


@pytest.mark.rule("B-42")
def test_a_loss_of_life_can_be_answered_after_the_armour_roll(landed):
    hero = thief(at=HILLS, objects=["helmet"], spells=["preservation"])
    game = landed(hero, top=["dragon"], dice=[1, 1, 5])
    assert (len(game.rolls), game.thief.lives) == (3, 4)
    assert game.decision.occasion.moment == "life_about_to_be_lost"


@pytest.mark.rule("B-43")
def test_gold_takes_no_room_and_a_loss_stops_at_nothing(landed):
    assert landed(thief(at="main/tavern", gold=99, objects=FULL), dice=[4]).thief.gold == 100
    assert landed(thief(at="main/tavern", gold=0), dice=[3]).thief.gold == 0


@pytest.mark.rule("B-43", "B-47", "R-41")
def test_a_shop_sells_while_stock_and_gold_last_and_buys_nothing(landed):
    game = landed(thief(at="main/village", gold=9), troll(objects=["sword", "sword"]))
    game.answer("choose:blacksmith", "buy:sword", "buy:sword", "buy:axe")
    assert (game.thief.objects, game.thief.gold) == (["sword", "sword", "axe"], 2)
    assert game.choices == ["buy:helmet", "pass"]
    assert game.state.loose_gold == {}


@pytest.mark.rule("B-44", "R-28")
@pytest.mark.parametrize("left", ["axe", "ring"])
def test_a_fifth_object_may_be_taken_and_any_one_left(landed, left):
    game = landed(thief(at=HILLS, objects=FULL), top=["ring"]).answer("take:ring")
    assert sorted(game.options) == sorted(f"drop:{card}" for card in [*FULL, "ring"])
    game.answer(f"drop:{left}")
    assert (len(game.thief.objects), game.on(HILLS)) == (4, [left])
    assert game.decision.question == "turn_end"


@pytest.mark.rule("R-28", "B-44")
def test_taking_a_mule_takes_none_of_its_load(landed):
    game = landed(thief(), troll(at=CITY, objects=[*FULL, "mule", "ring", "cross"]))
    game.answer("use:steal:troll", "take:mule")
    assert game.decision.seat == 1
    game.answer("drop:axe", "drop:ring")
    assert (game.thief.objects, game.on(CITY)) == (["mule"], ["axe", "ring"])


@pytest.mark.rule("B-45")
def test_any_number_of_followers_travel_along(table):
    party = ["guide", "guide", "pixie", "gnome", "maiden", "prince"]
    game = table(thief(followers=party), top=["unicorn"], dice=[1])
    assert game.answer("main/fields_1", "take:unicorn").thief.followers == [*party, "unicorn"]


@pytest.mark.rule("B-46")
def test_objects_and_followers_may_be_dropped_but_not_gold(table):
    game = table(thief(objects=["sword"], followers=["guide"]))
    assert game.options == ["pass", "drop:guide", "drop:sword"]
    assert game.answer("drop:sword", "drop:guide").on(CITY) == ["sword", "guide"]


@pytest.mark.rule("B-48")
@pytest.mark.parametrize(
    ("craft", "limit"), [(1, 0), (2, 0), (3, 1), (4, 2), (5, 2), (6, 3), (9, 3)]
)
def test_craft_limits_spells(landed, craft, limit):
    game = landed(troll(at=HILLS, gained_craft=craft - 1), top=["book_of_spells"])
    assert len(game.troll.spells) == limit


@pytest.mark.rule("B-48", "R-41")
@pytest.mark.parametrize(("held", "after"), [([], ["teleport"]), (["immobility"], ["immobility"])])
def test_gaining_a_spell_draws_the_top_one_unless_at_the_limit(landed, held, after):
    game = landed(thief(spells=held), top={"spell": ["teleport"]}, dice=[6])
    assert game.answer("choose:enchantress").thief.spells == after
    assert (game.discards("spell"), len(game.rolls)) == ([], 1)


@pytest.mark.rule("B-48")
def test_whoever_is_over_the_spell_limit_discards_at_once(table):
    game = table(thief(followers=["maiden"], spells=["hex", "teleport"]))
    game.answer("drop:maiden", "lose:hex")
    assert (game.thief.spells, game.discards("spell")) == (["teleport"], ["hex"])


@pytest.mark.rule("B-50")
def test_a_change_of_alignment_leaves_barred_cards_and_lasts(landed):
    game = landed(elf(at=HILLS, objects=["holy_grail", "sword"]), top=["mephistopheles"])
    assert (game.elf.objects, game.on(HILLS)) == (["sword"], ["holy_grail"])
    assert game.next_turn().elf.alignment == "evil"


@pytest.mark.rule("B-50")
def test_a_barred_card_cannot_be_picked_up_or_won(landed):
    game = landed(wizard(at=HILLS), board={HILLS: ["holy_lance", "sword", "axe"]}).answer("take")
    assert game.on(HILLS) == ["holy_lance"]
    game = landed(elf(at=CITY), thief(objects=["runesword"]), dice=[6, 1]).answer("attack:thief")
    assert game.options == ["take:gold", "take:life"]


@pytest.mark.rule("R-41")
def test_options_that_could_do_nothing_are_not_offered(landed):
    game = landed(thief(), druid(at=CITY, gold=0))
    assert game.choices == ["attack:druid", "explore"]
    assert game.answer("explore").choices == ["choose:enchantress", "pass"]
    game = landed(thief(at=HILLS, spells=["teleport"]), top=["sorcerer"])
    assert (game.decision, game.thief.gold) == (None, 1)
    assert game.happened(events.Met)
