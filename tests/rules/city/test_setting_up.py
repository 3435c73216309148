from collections import Counter

import pytest

from game.rules import events
from game.rules.engine import Engine
from game.rules.setup import new_game
from game.rules.state import Seat
from tests.rules.city.town import (
    BANK,
    CLOSED,
    DONJON,
    FIELDS,
    GATE,
    HILLS,
    IN_DEBT,
    JAILED,
    MINT,
    SQUARE,
    STREETS,
    WANTED,
    WIN,
    deck,
    drawn,
    region,
    scores,
)
from tests.table import content, dwarf, elf, ids, priest, prophetess, seat, thief, troll, wizard

BOTH = ("base", "city")


def pile(sets, name):
    state = new_game(content(sets).catalogue, [Seat("Player")], 1)
    return ids(state.decks[name].cards)


@pytest.mark.rule("C-01", "C-08", "CS-12")
def test_the_gate_is_the_old_city_space_with_no_service_and_no_draw(visit):
    game = visit(dwarf(at=GATE, lives=1, gold=5, objects=["sword"])).end_turn()
    assert (game.dwarf.lives, game.dwarf.gold, drawn(game), game.rolls) == (1, 5, [], [])
    spaces = game.game.catalogue.spaces
    assert set(spaces[GATE].roads) == {SQUARE, FIELDS, "main/fields_6"}
    assert [s.id for s in spaces.values() if s.board == "main" and SQUARE in s.roads] == [GATE]


@pytest.mark.rule("C-08")
def test_with_the_set_off_the_city_space_is_as_it_was(landed):
    game = landed(thief(lives=1, objects=["sword"]), elf(at=GATE)).answer("explore")
    assert game.thief.space == GATE
    assert game.choices == ["choose:alchemist", "choose:doctor", "choose:enchantress", "pass"]
    assert "attack:elf" in landed(thief(), elf(at=GATE)).options


@pytest.mark.rule("C-02")
def test_two_characters_join_the_pool_and_no_office_does():
    added = set(content(BOTH).catalogue.playable) - set(content().catalogue.playable)
    assert added == {"minotaur", "valkyrie"}


@pytest.mark.rule("C-03")
@pytest.mark.parametrize(
    ("name", "added"),
    [
        ("adventure", {"river_barge": 3, "county_patrol": 2}),
        ("spell", {"false_witness": 1, "disguise": 1, "call_of_the_bells": 1}),
        ("spell", {"light_fingers": 1, "fleet_foot": 1, "rust": 1}),
        ("purchase", {"horse": 3, "warhorse": 2, "plate_mail": 2, "throat_burn": 2}),
    ],
)
def test_the_new_cards_join_the_old_decks(name, added):
    new = Counter(pile(BOTH, name)) - Counter(pile(("base",), name))
    assert {card: new[card] for card in added} == added


@pytest.mark.rule("C-03")
def test_warrants_and_loans_never_run_out(visit):
    others = [
        seat(c, statuses=WANTED + IN_DEBT) for c in ("elf", "troll", "monk", "ghoul", "thief")
    ]
    game = visit(dwarf(at=BANK), *others).answer("choose:loan")
    assert game.dwarf.statuses == IN_DEBT
    game = visit(dwarf(at=MINT), *others, top=deck("mistaken_identity"))
    assert game.dwarf.statuses == WANTED


@pytest.mark.rule("C-04", "C-37")
def test_the_city_deck_is_seventy_shuffled_cards_without_the_doorways():
    cards = pile(BOTH, "city")
    assert (len(cards), "dungeon_doorway" in cards) == (70, False)
    assert cards not in (sorted(cards), sorted(cards, reverse=True))


@pytest.mark.rule("C-04")
@pytest.mark.parametrize("discarded", [["watch_patrol"], []])
def test_an_empty_city_deck_is_made_anew_from_its_own_discards(visit, discarded):
    rest = list((Counter(pile(BOTH, "city")) - Counter(discarded)).elements())
    seats = dwarf(at="city/herb_lane" if discarded else GATE), elf(at=BANK)
    game = visit(*seats, board={"main/chapel": rest}, dice=[1])
    game.events.clear()
    game.next_turn()
    assert (game.elf.space, drawn(game)) == (MINT, discarded)
    assert game.happened(events.Shuffled) == [events.Shuffled("city")] * len(discarded)


@pytest.mark.rule("C-05", "CR-23")
@pytest.mark.parametrize("character", ["thief", "assassin"])
def test_who_starts_in_the_city_starts_on_the_town_square_and_pays_no_toll(character):
    catalogue = content(BOTH).catalogue
    engine = Engine(catalogue, new_game(catalogue, [Seat("Player", None, character)], 1))
    engine.advance()
    (mortal,) = engine.game.mortals()
    assert (mortal.space, mortal.gold, engine.decision.question) == (SQUARE, 1, "move")


@pytest.mark.rule("C-05")
def test_a_replacement_character_starts_on_the_town_square_too(visit, modded):
    others = [c for c in content(BOTH).catalogue.playable if c not in ("dwarf", "thief")]
    mods = modded("characters", "".join(f'[character.{c}]\nstart = "{GATE}"\n' for c in others))
    game = visit(dwarf(at=MINT, lives=1), top=deck("mad_dog"), dice=[1, 6], mods=mods).go_on()
    (entered,) = game.happened(events.Entered)
    assert (entered.space, game.game.mortal(0).gold) == (SQUARE, 1)


@pytest.mark.rule("C-06")
def test_city_cards_are_met_in_order_stay_on_the_street_and_give_trophies(visit):
    street = "city/market_street"
    game = visit(dwarf(at=street), top=deck("broken_sword", "sewer_rats"), dice=WIN)
    assert (game.dwarf.trophies, game.choices) == (["sewer_rats"], ["take:broken_sword", "pass"])
    assert game.answer("pass").on(street) == ["broken_sword"]


@pytest.mark.rule("C-06")
def test_each_board_draws_its_own_deck_and_each_card_goes_back_to_its_own(visit):
    top = {"city": ["watch_patrol"], "adventure": ["county_patrol"]}
    game = visit(dwarf(at=MINT), top=top)
    assert (game.discards("city"), game.discards()) == (["watch_patrol"], [])
    game = visit(dwarf(at=HILLS), top=top)
    assert (game.discards("city"), game.discards()) == ([], ["county_patrol"])
    game = visit(dwarf(at="city/apothecary", objects=["ring", "broken_sword"]))
    game.answer("sell:ring", "sell:broken_sword")
    assert (game.discards("city"), game.discards()) == (["broken_sword"], ["ring"])


@pytest.mark.rule("C-07")
@pytest.mark.parametrize("spell", ["false_witness", "light_fingers"])
def test_no_new_spell_can_be_aimed_at_the_amulets_holder(city, spell):
    game = city(elf(spells=[spell]), dwarf(objects=["amulet"]), troll())
    assert f"cast:{spell}:troll" in game.options
    assert "Amulet" in game.barred[f"cast:{spell}:dwarf"]


@pytest.mark.rule("C-07")
@pytest.mark.parametrize("spell", ["rust", "disguise"])
@pytest.mark.parametrize("held", ["amulet", "water_bottle"])
def test_rust_and_disguise_fail_against_the_amulet(visit, spell, held):
    game = visit(troll(at=HILLS, objects=[held]), elf(at=HILLS, spells=[spell]), dice=WIN)
    game.answer("attack:elf")
    assert (f"cast:{spell}" in game.options) is (held != "amulet")


@pytest.mark.rule("C-07")
def test_the_amulets_holder_gets_nothing_from_a_new_spell_of_their_own(city):
    game = city(elf(objects=["amulet"], spells=["call_of_the_bells", "fleet_foot"]), dice=[2])
    assert not [key for key in game.go_on().options if key.startswith("cast")]
    assert "Amulet" in game.barred["cast:fleet_foot"]


@pytest.mark.rule("C-09", "CR-13", "CR-27")
@pytest.mark.parametrize(("event", "lives", "missed"), [("pestilence", 3, 0), ("storm", 4, 1)])
def test_an_event_of_the_outer_region_reaches_every_space_inside(visit, event, lives, missed):
    townsfolk = [
        elf(at=MINT),
        troll(at=BANK, objects=["mule"], stowed=["horse"]),
        priest(at=DONJON, statuses=JAILED),
    ]
    game = visit(dwarf(at=HILLS), *townsfolk, wizard(at="main/temple"), top=[event])
    for hero in (game.elf, game.troll, game.priest):
        assert (hero.lives, hero.missed_turns) == (lives, missed)
    assert (game.wizard.lives, game.wizard.missed_turns) == (4, 0)
    assert (game.troll.objects, game.troll.stowed) == (["mule"], ["horse"])


@pytest.mark.rule("CR-27")
def test_a_city_event_reaches_only_those_it_names(visit):
    others = [elf(at=HILLS), troll(at=BANK), priest(at=SQUARE)]
    game = visit(dwarf(at=MINT), *others, top=deck("riot"), dice=[1, 1, 1, 1])
    assert [h.lives for h in (game.dwarf, game.elf, game.troll, game.priest)] == [3, 4, 4, 4]


@pytest.mark.rule("C-09", "CR-07", "CS-26")
def test_a_teleport_in_the_outer_region_reaches_all_the_city_but_the_donjon(city):
    game = city(elf(at=HILLS, spells=["teleport"])).answer("cast:teleport")
    assert set(game.choices) == {*region(game, "outer"), *STREETS, *CLOSED, SQUARE} - {HILLS}
    assert game.answer(BANK).choices == ["choose:loan", "pass"]


@pytest.mark.rule("CR-07")
def test_a_hex_may_be_laid_anywhere_inside_but_the_donjon(city):
    game = city(elf(at=HILLS, spells=["hex"]), dwarf(at=BANK), dice=[1, 1])
    aims = {key.removeprefix("cast:hex:") for key in game.options if "city/" in key}
    assert aims == {*STREETS, *CLOSED, SQUARE} - {BANK}


@pytest.mark.rule("CR-19")
@pytest.mark.parametrize(
    ("hero", "key"),
    [
        (prophetess(at=MINT), "use:foresee"),
        (dwarf(at=MINT, objects=["orb_of_knowledge"]), "use:orb"),
    ],
)
def test_what_adds_to_adventure_draws_adds_to_city_draws(visit, hero, key):
    game = visit(hero, top=deck("sewer_horror", "watch_patrol")).answer(key)
    assert drawn(game) == ["sewer_horror", "watch_patrol"]
    assert scores(game.answer("lose:sewer_horror")) == []


@pytest.mark.rule("CR-23")
def test_the_magic_portal_leads_to_the_gate_and_next_turn_the_way_in_is_open(visit):
    game = visit(dwarf(at=HILLS), top=["magic_portal"], dice=[3, 1]).answer("choose:roll")
    assert game.dwarf.space == GATE
    assert SQUARE in game.go_on().choices


@pytest.mark.rule("CR-23", "CR-24")
@pytest.mark.parametrize("die", range(1, 7))
def test_the_ghost_wanders_to_the_gate_and_never_inside(visit, die):
    game = visit(dwarf(at=HILLS), top=["ghost"], dice=[die])
    (haunt,) = game.state.board
    assert (haunt.startswith("main/"), haunt == GATE) == (True, die == 1)


@pytest.mark.rule("C-09", "CR-28")
def test_destruction_reaches_a_card_on_a_street_and_no_warrant_loan_or_boarded_card(city):
    rival = dwarf(at=BANK, statuses=WANTED + IN_DEBT, stowed=["horse"])
    game = city(elf(spells=["destruction"]), rival, board={MINT: ["mad_dog"]})
    assert [key for key in game.options if "cast" in key] == ["cast:destruction:mad_dog"]
    assert game.answer("cast:destruction:mad_dog").discards("city") == ["mad_dog"]
