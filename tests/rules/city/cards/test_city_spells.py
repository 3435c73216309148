"""The six Spells that the City adds."""

import pytest

from game.rules.events import Changed
from game.rules.roads import routes
from game.rules.terms import Stat
from tests.rules.cards.reading import fights, offered, scores
from tests.rules.city.cards.reading import LOSE, PLAINS, STREET, WIN, drawn, wanted
from tests.table import dwarf, elf, priest, troll, wizard

rule = pytest.mark.rule
INNER, CROWN = "main/crypt", "main/crown_of_command"


@rule("CX-03")
@pytest.mark.parametrize("at", [PLAINS, "main/oasis", "city/bank"])
def test_false_witness_makes_a_rival_wanted(city, at):
    game = city(elf(spells=["false_witness"]), troll(at=at)).answer("cast:false_witness:troll")
    assert (wanted(game.troll), game.discards("spell")) == (True, ["false_witness"])


@rule("CX-03")
def test_false_witness_spares_the_caster_the_wanted_and_the_inner_region(city):
    others = troll(at=INNER), dwarf(statuses=["warrant"]), priest()
    game = city(elf(spells=["false_witness"]), *others)
    assert game.options == ["pass", "cast:false_witness:priest"]
    assert game.barred == {"cast:false_witness:dwarf": "They have that already: Warrant."}


@rule("CX-03")
def test_false_witness_is_cast_in_anothers_turn_too(city):
    game = city(troll(), elf(spells=["false_witness"])).answer("cast:false_witness:troll")
    assert (wanted(game.troll), game.state.turn.seat) == (True, 0)


@rule("CX-04")
def test_disguise_ends_an_arrest_as_a_stand_off(draws):
    game = draws("watch_captain", elf(statuses=["warrant"], spells=["disguise"]))
    game.answer("cast:disguise")
    assert (game.elf.space, wanted(game.elf), game.rolls) == (STREET, True, [])


@rule("CX-04")
@pytest.mark.parametrize("at", [PLAINS, "main/oasis"])
@pytest.mark.parametrize("way", ["attack", "psychic"])
def test_disguise_ends_an_attack_by_a_character(lands, at, way):
    game = lands(wizard(at=at, spells=["teleport"]), elf(at=at, spells=["disguise"]))
    game.answer(f"{way}:elf", "cast:disguise")
    assert (game.elf.lives, game.rolls, drawn(game)) == (4, [], [])


@rule("CX-04")
def test_disguise_is_no_use_against_an_enemy_in_attack_or_on_the_crown(draws, lands):
    caster = elf(spells=["disguise"])
    against_enemy = draws("footpad", caster, dice=LOSE)
    attacking = lands(caster, troll(at=STREET), dice=LOSE).answer("attack:troll")
    crowned = lands(troll(at=CROWN), caster | {"at": CROWN}, dice=WIN)
    assert [fights(game) for game in (against_enemy, attacking, crowned)] == [1, 1, 1]


@rule("CX-05")
@pytest.mark.parametrize(("at", "streets"), [(PLAINS, 11), ("main/oasis", 11), (STREET, 10)])
def test_the_bells_call_the_caster_to_any_other_street(city, at, streets):
    game = city(elf(at=at, spells=["call_of_the_bells"]), top={"city": ["broken_sword"]})
    game.answer("cast:call_of_the_bells")
    assert len(game.choices) == streets
    assert not {at, "city/town_square", "city/bank"} & set(game.choices)
    game.answer("city/quayside")
    assert (game.elf.space, drawn(game), game.rolls) == ("city/quayside", ["broken_sword"], [])


@rule("CX-05")
def test_the_bells_are_not_heard_in_the_inner_region(city):
    game = city(elf(at=INNER, spells=["call_of_the_bells"])).go_on()
    assert game.decision.question == "move"


@rule("CX-06")
@pytest.mark.parametrize("at", [PLAINS, STREET])
@pytest.mark.parametrize(("gold", "taken"), [(5, 2), (1, 1)])
def test_light_fingers_take_up_to_two_gold(city, at, gold, taken):
    game = city(elf(gold=0, spells=["light_fingers"]), troll(at=at, gold=gold))
    game.answer("cast:light_fingers:troll")
    assert (game.elf.gold, game.troll.gold) == (taken, gold - taken)
    assert Changed(1, Stat.GOLD, -taken, "character:elf") in game.events, "it is lost, not paid"


@rule("CX-06")
def test_light_fingers_do_not_cross_the_river(city):
    game = city(elf(spells=["light_fingers"]), troll(at="main/oasis"), dwarf())
    assert game.options == ["pass", "cast:light_fingers:dwarf"]


@rule("CX-07")
def test_fleet_foot_replaces_the_roll(city):
    game = city(dwarf(at=PLAINS, spells=["fleet_foot"]), dice=[2]).answer("cast:fleet_foot")
    assert game.choices == [f"move:{n}" for n in (1, 3, 4, 5, 6)]
    game.answer("move:5")
    assert game.choices == sorted(path[-1] for path in routes(game.game.catalogue, PLAINS, 5))


@rule("CX-07")
def test_fleet_foot_is_not_for_anothers_roll(city):
    game = city(troll(), dwarf(spells=["fleet_foot"]), dice=[2])
    assert (game.decision.seat, game.options) == (0, game.choices)


@rule("CX-08")
def test_rust_spoils_a_characters_weapons_and_armour_but_nothing_else(lands):
    knight = dwarf(at=PLAINS, objects=["broadsword", "plate_mail", "magic_belt"])
    game = lands(elf(at=PLAINS, spells=["rust"], objects=["sword"]), knight, dice=[*WIN, 6])
    game.answer("attack:dwarf", "cast:rust", "take:life")
    assert (scores(game), game.dwarf.lives, len(game.dwarf.objects)) == ((10, 5), 3, 3)


@rule("CX-08")
@pytest.mark.parametrize(("card", "score"), [("sewer_horror", 6), ("watch_patrol", 4)])
def test_rust_takes_two_off_any_other_foe(draws, card, score):
    game = draws(card, elf(spells=["rust"], statuses=["warrant"]), dice=WIN).answer("cast:rust")
    assert scores(game) == (9, score)


@rule("CX-08")
def test_rust_is_no_use_in_psychic_combat(draws):
    game = draws("misers_shade", elf(spells=["rust"]), dice=WIN)
    assert (scores(game), "cast:rust" in offered(game)) == ((10, 5), False)
