"""The Strangers of the City, and the King among its beggars."""

import pytest

from tests.rules.cards.reading import fights, offered, scores
from tests.rules.city.cards.reading import LOSE, MARKET, STREET, WIN, crimes, wanted, warned
from tests.table import dwarf, troll

rule = pytest.mark.rule
CHAMPION = ["kings_champion"]


@rule("CC-24")
def test_a_beggar_may_be_refused(draws):
    game = draws("beggar", dwarf(gold=2)).answer("pass")
    assert (game.dwarf.gold, game.rolls, game.discards("city")) == (2, [], ["beggar"])


@rule("CC-24")
@pytest.mark.parametrize("gift", [1, 2])
@pytest.mark.parametrize(("die", "lives"), [(1, 2), (2, 2), (3, 3), (4, 2)])
def test_alms_bring_thanks_or_healing_whatever_the_gift(draws, gift, die, lives):
    game = draws("beggar", dwarf(gold=2, lives=2), dice=[die]).answer(f"choose:give_{gift}")
    assert (game.dwarf.gold, game.dwarf.lives, len(game.rolls)) == (2 - gift, lives, 1)
    assert game.discards("city") == ["beggar"]


@rule("CC-24", "CR-09")
@pytest.mark.parametrize(("answer", "still"), [("choose:pardon", False), ("pass", True)])
def test_on_a_four_the_beggar_can_lose_a_warrant(draws, answer, still):
    game = draws("beggar", dwarf(statuses=["warrant"]), dice=[4]).answer("choose:give_1", answer)
    assert wanted(game.dwarf) is still


@rule("CC-24", "CC-25", "C-59")
@pytest.mark.parametrize(("gift", "dice"), [(1, [5, 3]), (2, [6, 2])])
def test_the_king_makes_a_champion_and_pardons_him(draws, gift, dice):
    game = draws("beggar", dwarf(gold=2, statuses=["warrant"]), dice=dice)
    game.answer(f"choose:give_{gift}", "choose:accept")
    assert (game.dwarf.statuses, game.dwarf.gold) == (CHAMPION, 2 - gift)


@rule("CC-25")
@pytest.mark.parametrize(("gift", "die"), [(1, 2), (2, 1)])
def test_a_king_who_is_not_impressed_gives_two_gold(draws, gift, die):
    game = draws("beggar", dwarf(gold=gift), dice=[5, die]).answer(f"choose:give_{gift}")
    assert (game.dwarf.statuses, game.dwarf.gold) == ([], 2)


@rule("CC-25", "C-57")
def test_declining_the_king_gives_two_gold_and_no_pardon(draws):
    game = draws("beggar", dwarf(statuses=["warrant"]), dice=[5, 6])
    game.answer("choose:give_1", "choose:decline")
    assert (game.dwarf.statuses, game.dwarf.gold) == (["warrant"], 2)


@rule("CC-25", "C-66")
@pytest.mark.parametrize("office", ["kings_champion", "high_mage"])
def test_whoever_cannot_accept_the_king_has_his_purse(draws, office):
    game = draws("beggar", dwarf(statuses=[office]), dice=[5, 6]).answer("choose:give_1")
    assert (game.dwarf.statuses, game.dwarf.gold) == ([office], 2)


@rule("CC-26", "CC-27", "CR-34")
@pytest.mark.parametrize(
    ("card", "plan", "wage"),
    [
        ("foreman", {"gained_strength": 1, "gained_craft": 2, "objects": ["sword"]}, 2),
        ("foreman", {"gained_strength": 1, "objects": ["magic_belt"]}, 3),
        ("scrivener", {"gained_strength": 2, "gained_craft": 1}, 2),
        ("scrivener", {"followers": ["maiden"]}, 3),
    ],
)
def test_a_turns_work_pays_by_ability(draws, card, plan, wage):
    game = draws(card, dwarf(gold=0, **plan)).answer("choose:work")
    assert (game.dwarf.gold, game.dwarf.missed_turns, game.discards("city")) == (wage, 1, [card])


@rule("CC-26")
def test_it_is_the_next_turn_that_is_worked_even_with_cards_waiting(lands):
    game = lands(dwarf(at=MARKET), top=["foreman", "broken_sword"])
    game.answer("choose:work", "take:broken_sword")
    assert (game.dwarf.missed_turns, game.dwarf.objects) == (1, ["broken_sword"])


@rule("CC-26", "CC-27", "CC-29")
@pytest.mark.parametrize("card", ["foreman", "scrivener", "fence"])
def test_those_who_are_turned_down_move_on(draws, card):
    game = draws(card, dwarf(objects=["sword"])).answer("pass")
    assert (game.dwarf.gold, game.dwarf.missed_turns, game.discards("city")) == (1, 0, [card])


@rule("CC-28")
def test_escorting_the_merchant_is_honest_work(draws):
    game = draws("rich_merchant", dwarf()).answer("choose:escort")
    assert (game.dwarf.gold, fights(game), crimes(game)) == (2, 0, 0)
    assert game.discards("city") == ["rich_merchant"]


@rule("CC-28")
@pytest.mark.parametrize(("dice", "gold", "lives"), [(WIN, 5, 4), (LOSE, 1, 3), ([2, 1], 1, 4)])
def test_robbing_the_merchant_is_theft_however_it_ends(draws, dice, gold, lives):
    game = draws("rich_merchant", dwarf(), dice=dice)
    assert "Theft" in warned(game, "choose:rob")
    game.answer("choose:rob")
    assert scores(game) == (3 + dice[0], 4 + dice[1])
    assert (game.dwarf.gold, game.dwarf.lives, crimes(game)) == (gold, lives, 1)
    assert (game.dwarf.trophies, game.on(STREET)) == ([], [])


@rule("CC-29")
@pytest.mark.parametrize(("ware", "price"), [("sword", 2), ("ring", 4)])
def test_the_fence_buys_one_thing(draws, ware, price):
    game = draws("fence", dwarf(gold=0, objects=["sword", "ring"]))
    assert "Trafficking" in warned(game, "choose:sell")
    game.answer("choose:sell", f"sell:{ware}")
    assert (game.dwarf.gold, len(game.dwarf.objects), crimes(game)) == (price, 1, 1)
    assert ware not in game.dwarf.objects


@rule("CC-30", "CR-09")
@pytest.mark.parametrize(("paper", "kept"), [("warrant", "loan"), ("loan", "warrant")])
def test_the_forger_loses_one_paper_and_goes(draws, paper, kept):
    game = draws("forger", dwarf(gold=3, statuses=["warrant", "loan"]))
    assert "Trafficking" in warned(game, f"choose:{paper}")
    game.answer(f"choose:{paper}")
    assert (game.dwarf.statuses, game.dwarf.gold) == ([kept], 1)
    assert (crimes(game), game.on(STREET)) == (1, [])


@rule("CC-30")
def test_the_forger_waits_for_a_customer(draws):
    game = draws("forger", dwarf(gold=2, statuses=["loan"]))
    assert game.barred["choose:warrant"] == "You have no Warrant."
    game.answer("pass")
    assert (game.on(STREET), crimes(game)) == (["forger"], 0)


@rule("CC-31", "CC-32")
@pytest.mark.parametrize(("card", "after"), [("master_of_arms", (7, 1)), ("old_scholar", (6, 2))])
def test_a_teacher_gives_one_lesson_for_four_gold(draws, card, after):
    game = draws(card, troll(gold=9)).answer("choose:learn")
    assert ((game.troll.strength, game.troll.craft), game.troll.gold) == (after, 5)
    assert game.discards("city") == [card]


@rule("CC-31", "CC-32")
@pytest.mark.parametrize("card", ["master_of_arms", "old_scholar"])
def test_a_teacher_waits_for_somebody_who_can_pay(draws, card):
    game = draws(card, troll(gold=3))
    assert (offered(game), game.on(STREET)) == ([], [card])
