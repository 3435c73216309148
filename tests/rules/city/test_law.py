import pytest

from game.rules import events
from tests.rules.city.town import (
    BANK,
    CASTLE,
    CROWN,
    DONJON,
    FIELDS,
    GATE,
    JAILED,
    LOSE,
    MINT,
    SQUARE,
    WANTED,
    WHARF,
    WIN,
    deck,
    drawn,
    scores,
    watch_draws,
)
from tests.table import assassin, dwarf, elf, priest, prophetess, troll, wizard

MARKET = "city/market_street"


@pytest.mark.rule("C-31", "C-32")
@pytest.mark.parametrize("goal", [GATE, FIELDS])
def test_losing_to_the_watch_at_the_gate_ends_in_the_donjon(city, goal):
    game = city(dwarf(at=MINT, statuses=WANTED), dice=[3, 4, 1]).answer(goal)
    assert (scores(game), game.happened(events.Moved)[0].path) == ([(7, 8)], (SQUARE,))
    assert (game.dwarf.space, game.dwarf.lives, game.dwarf.statuses) == (DONJON, 4, JAILED)


@pytest.mark.rule("C-31", "C-33", "C-56")
@pytest.mark.parametrize("start", [MINT, SQUARE])
@pytest.mark.parametrize("die", [5, 6])
def test_holding_off_the_watch_at_the_gate_leaves_you_on_the_square(city, start, die):
    game = city(dwarf(at=start, statuses=WANTED), dice=[3, die, 1], board={SQUARE: ["sword"]})
    game.answer(GATE)
    assert (game.dwarf.space, game.dwarf.statuses, game.dwarf.gold) == (SQUARE, WANTED, 1)
    assert (scores(game), game.decision) == ([(3 + die, 8)], None)


@pytest.mark.rule("C-31")
def test_the_wanted_walk_in_by_the_gate_unchallenged(city):
    game = city(dwarf(at=GATE, statuses=WANTED), dice=[3]).answer(BANK)
    assert (game.dwarf.space, scores(game)) == (BANK, [])


@pytest.mark.rule("CS-13")
@pytest.mark.parametrize(("dice", "space"), [(WIN, SQUARE), (LOSE, DONJON)])
def test_the_wanted_face_arrest_on_the_town_square_and_owe_no_toll(visit, dice, space):
    game = visit(dwarf(at=SQUARE, statuses=WANTED), dice=dice)
    assert (scores(game), game.dwarf.space) == ([(3 + dice[0], 5 + dice[1])], space)
    assert (game.dwarf.gold, watch_draws(game)) == (1, [])


@pytest.mark.rule("C-39", "C-40")
def test_a_watch_draw_that_is_not_the_law_is_discarded_and_the_crime_forgotten(visit):
    game = visit(dwarf(at=SQUARE), top=deck("sewer_horror"), dice=[1]).answer("choose:refuse")
    assert (watch_draws(game), game.discards("city")) == (["sewer_horror"], ["sewer_horror"])
    assert (scores(game), game.dwarf.statuses, game.state.board) == ([], [], {})
    assert watch_draws(game.answer(GATE)) == ["sewer_horror"]


@pytest.mark.rule("C-40", "C-42", "C-44")
def test_a_watch_draw_that_is_the_law_arrests_one_with_no_warrant(visit):
    game = visit(dwarf(at=SQUARE), top=deck("watch_sergeant"), dice=WIN).answer("choose:refuse")
    assert (scores(game), game.dwarf.statuses, game.dwarf.trophies) == ([(9, 7)], WANTED, [])
    assert game.discards("city") == ["watch_sergeant"]


@pytest.mark.rule("C-39")
def test_two_crimes_bring_one_watch_draw_once_the_encounter_is_over(city):
    seats = elf(at=BANK, lives=3, spells=["healing"]), dwarf(at=MINT)
    game = city(*seats, top=deck("mad_dog", "footpad"), dice=[1, *WIN])
    game.answer("cast:healing:elf", "attack:dwarf")
    assert (game.decision.question, watch_draws(game)) == ("reward", [])
    assert watch_draws(game.answer("take:gold")) == ["mad_dog"]


@pytest.mark.rule("C-39")
def test_a_crime_after_the_encounter_is_drawn_for_as_the_turn_ends(visit):
    game = visit(
        elf(at=WHARF, lives=3, spells=["healing"]), dwarf(), top=deck("watch_patrol"), dice=LOSE
    )
    game.answer("cast:healing:elf")
    assert (watch_draws(game), game.elf.space) == (["watch_patrol"], DONJON)


@pytest.mark.rule("C-39")
def test_no_watch_draw_for_one_who_has_left(city):
    game = city(elf(at=SQUARE, lives=3, spells=["healing"]), dwarf(), dice=[1])
    game.answer("cast:healing:elf", GATE)
    assert (watch_draws(game), game.elf.statuses, game.decision) == ([], [], None)


@pytest.mark.rule("C-39")
def test_no_watch_draw_for_a_prisoner_or_the_dead(city, visit):
    seats = elf(at=BANK, lives=3, spells=["healing"], statuses=WANTED), dwarf()
    game = city(*seats, top=deck("watch_patrol"), dice=[1, *LOSE]).answer("cast:healing:elf")
    assert (game.elf.statuses, watch_draws(game), game.decision) == (JAILED, [], None)
    game = visit(dwarf(at=MINT, lives=1), top=deck("rich_merchant"), dice=LOSE).answer("choose:rob")
    assert (game.dwarf.lives, watch_draws(game), game.decision) == (0, [], None)


@pytest.mark.rule("CR-18")
def test_after_the_watch_draw_nothing_is_a_crime(visit):
    game = visit(
        elf(at=SQUARE, lives=3, spells=["healing"]), dwarf(), top=deck("mad_dog", "footpad")
    )
    assert game.answer("choose:refuse").warnings == {}
    assert (watch_draws(game.answer("cast:healing:elf")), game.decision) == (["mad_dog"], None)


@pytest.mark.rule("CR-19")
def test_nothing_looks_at_or_adds_to_the_watch_draw(visit):
    seer = prophetess(at=SQUARE, objects=["orb_of_knowledge"], spells=["counterspell"])
    game = visit(seer, top=deck("mad_dog", "footpad")).answer("choose:refuse")
    assert (game.discards("city"), game.decision.question) == (["mad_dog"], "turn_end")


@pytest.mark.rule("C-41", "C-44")
@pytest.mark.parametrize("die", [3, 6])
def test_a_wanted_drawer_who_holds_off_the_law_meets_their_other_cards(visit, die):
    game = visit(
        dwarf(at=MARKET, statuses=WANTED), top=deck("urchins", "watch_patrol"), dice=[die, 1]
    )
    assert (scores(game), game.dwarf.statuses) == ([(3 + die, 6)], WANTED)
    assert (game.choices, game.discards("city")) == (["take:urchins", "pass"], ["watch_patrol"])


@pytest.mark.rule("C-41")
def test_anyone_else_gets_only_what_the_law_card_says_otherwise(visit):
    game = visit(dwarf(at=MINT, objects=["sword"]), top=deck("watch_sergeant")).answer("choose:pay")
    assert (scores(game), game.dwarf.gold, game.dwarf.statuses) == ([], 0, [])
    assert game.discards("city") == ["watch_sergeant"]


@pytest.mark.rule("C-41", "C-42", "C-43")
def test_a_suspect_who_loses_goes_at_once_and_leaves_the_other_cards(visit):
    game = visit(dwarf(at=MARKET, statuses=WANTED), top=deck("mad_dog", "watch_patrol"), dice=LOSE)
    assert (game.dwarf.space, game.dwarf.lives, game.decision) == (DONJON, 4, None)
    assert (game.on(MARKET), game.discards("city")) == (["mad_dog"], ["watch_patrol"])


@pytest.mark.rule("C-42")
def test_an_arrest_is_neither_evaded_nor_made_psychic(visit):
    suspect = wizard(at=SQUARE, statuses=WANTED, spells=["invisibility", "immobility"])
    game = visit(suspect, dice=WIN).answer("cast:invisibility")
    assert (scores(game), game.happened(events.Evaded)) == ([(8, 6)], [])


@pytest.mark.rule("CR-18")
def test_two_law_cards_each_try_an_arrest(visit):
    top = deck("watch_patrol", "watch_sergeant")
    game = visit(dwarf(at=MARKET, statuses=WANTED), top=top, dice=WIN + WIN)
    assert scores(game.answer("choose:watch_patrol")) == [(9, 6), (9, 7)]


@pytest.mark.rule("C-45", "CS-25")
def test_warrants_are_bought_at_the_castle_against_anyone_not_wanted(visit):
    others = [elf(at=CROWN), troll(at=FIELDS), priest(statuses=WANTED), wizard(toad_turns=2)]
    game = visit(dwarf(at=CASTLE, gold=7), *others).answer("choose:charges")
    assert game.choices == ["aim:elf", "aim:troll", "aim:wizard"]
    game.answer("aim:elf", "choose:charges", "aim:troll")
    assert game.choices == ["choose:charges", "pass"]
    game.answer("pass")
    assert [h.statuses for h in (game.elf, game.troll, game.priest)] == [WANTED] * 3
    assert (game.dwarf.gold, game.dwarf.statuses, game.wizard.statuses) == (3, [], [])


@pytest.mark.rule("C-45")
def test_nobody_holds_two_warrants(visit):
    assert "choose:charges" in visit(dwarf(at=CASTLE, gold=2), elf(statuses=WANTED)).barred
    game = visit(dwarf(at=MINT, statuses=WANTED), top=deck("mistaken_identity"))
    assert game.dwarf.statuses == WANTED


@pytest.mark.rule("C-46")
@pytest.mark.parametrize("space", [FIELDS, "main/woods_4"])
def test_a_county_patrol_arrests_only_the_wanted(visit, space):
    game = visit(dwarf(at=space, statuses=WANTED), top=["county_patrol"], dice=LOSE)
    assert (scores(game), game.dwarf.space) == ([(4, 12)], DONJON)
    game = visit(dwarf(at=space), top=["county_patrol"], dice=LOSE)
    assert (scores(game), game.dwarf.space, drawn(game)) == ([], space, ["county_patrol"])


@pytest.mark.rule("C-47")
@pytest.mark.parametrize("space", [MINT, FIELDS, "main/woods_4"])
def test_who_beats_the_wanted_in_combat_may_turn_them_in_instead(visit, space):
    game = visit(troll(at=space), dwarf(at=space, statuses=WANTED), dice=WIN).answer("attack:dwarf")
    assert game.choices == ["take:gold", "take:life", "use:turn_in:dwarf"]
    hero = game.answer("use:turn_in:dwarf").dwarf
    assert (hero.space, hero.statuses, hero.lives, hero.gold) == (DONJON, JAILED, 4, 1)
    assert game.troll.space == space


@pytest.mark.rule("C-47")
def test_a_defender_may_turn_in_a_wanted_attacker(visit):
    game = visit(dwarf(at=FIELDS, statuses=WANTED), troll(at=FIELDS), dice=LOSE)
    game.answer("attack:troll", "use:turn_in:dwarf")
    assert (game.dwarf.space, game.state.turn.seat) == (DONJON, 1)


@pytest.mark.rule("C-47")
@pytest.mark.parametrize(
    ("space", "key", "statuses"),
    [(FIELDS, "attack", []), (FIELDS, "psychic", WANTED), (CROWN, "attack", WANTED)],
)
def test_nobody_is_turned_in_unwanted_after_psychic_combat_or_from_the_crown(
    visit, space, key, statuses
):
    seats = wizard(at=space, spells=["counterspell"]), dwarf(at=space, statuses=statuses)
    assert visit(*seats, dice=WIN).answer(f"{key}:dwarf").choices == ["take:gold", "take:life"]


@pytest.mark.rule("C-47", "CR-16")
def test_one_turned_in_from_the_inner_region_starts_again_from_the_donjon(visit):
    plain = "main/plain_of_peril"
    seats = troll(at=plain), dwarf(at=plain, gold=2, statuses=WANTED)
    game = visit(*seats, dice=[*WIN, 1], top=deck("urchins"))
    game.answer("attack:dwarf", "use:turn_in:dwarf", "choose:bribery")
    assert game.dwarf.space == "city/kings_way"


@pytest.mark.rule("CR-16")
def test_no_arrest_happens_in_the_donjon_the_inner_region_or_on_the_crown(visit, modded):
    dragnet = '[[card.storm.on_meet]]\ndo = "each"\neffects = [{ do = "arrest", strength = 1 }]'
    others = [elf(at=CROWN), troll(at="main/plain_of_peril"), assassin(at=DONJON, statuses=JAILED)]
    game = visit(dwarf(at=FIELDS), *others, top=["storm"], dice=WIN, mods=modded("cards", dragnet))
    assert [event.seat for event in game.happened(events.FightBegan)] == [0]
    assert game.elf.statuses == game.troll.statuses == []
