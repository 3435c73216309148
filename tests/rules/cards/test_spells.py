import pytest

from game.rules.flow import Question
from tests.rules.cards.reading import HERE, fights, idle_to_turn, missed, offered, scores, turns
from tests.table import elf, monk, priest, thief, troll

rule = pytest.mark.rule
ANY_TIME = {"start", "moving", "their start", "my fight", "their fight"}


def casts(game, spell):
    return any(key.startswith(f"cast:{spell}") for key in offered(game))


@pytest.mark.parametrize(
    ("spell", "moments"),
    [
        pytest.param("acquisition", ANY_TIME, marks=rule("BP-01")),
        pytest.param("alchemy", ANY_TIME, marks=rule("BP-02")),
        pytest.param("counterspell", set(), marks=rule("BP-03")),
        pytest.param("destroy_magic", {"start"}, marks=rule("BP-04")),
        pytest.param("destruction", ANY_TIME, marks=rule("BP-05")),
        pytest.param("divination", ANY_TIME, marks=rule("BP-06")),
        pytest.param("healing", ANY_TIME, marks=rule("BP-07")),
        pytest.param("hex", ANY_TIME, marks=rule("BP-08")),
        pytest.param("immobility", {"their start", "my fight"}, marks=rule("BP-09")),
        pytest.param("invisibility", {"my fight"}, marks=rule("BP-10")),
        pytest.param("mesmerism", ANY_TIME, marks=rule("BP-11")),
        pytest.param("nullify", ANY_TIME, marks=rule("BP-12")),
        pytest.param("preservation", set(), marks=rule("BP-13")),
        pytest.param("psionic_blast", {"my fight"}, marks=rule("BP-14")),
        pytest.param("random", ANY_TIME, marks=rule("BP-15")),
        pytest.param("teleport", {"moving"}, marks=rule("BP-16")),
        pytest.param("temporal_warp", {"start"}, marks=rule("BP-17")),
    ],
)
def test_each_spell_has_its_moments(table, lands, spell, moments):
    caster = priest(spells=[spell], objects=["sword"], lives=3)
    rival = thief(followers=["guide"], spells=["counterspell"])
    scene = {"board": {HERE: ["wolf"]}, "dice": [6, 1]}
    my_fight = lands(caster, rival, **scene)
    games = {
        "start": table(caster, rival, **scene),
        "moving": table(caster, rival, **scene).go_on(),
        "their start": table(rival, caster, **scene).go_on(),
        "my fight": my_fight.answer("explore") if "explore" in offered(my_fight) else my_fight,
        "their fight": lands(rival, caster, **scene),
    }
    assert {moment for moment, game in games.items() if casts(game, spell)} == moments


@rule("BP-01")
@pytest.mark.parametrize(("loot", "gold", "objects"), [("gold", 2, []), ("ring", 1, ["ring"])])
def test_acquisition_takes_gold_or_an_object_from_afar(table, loot, gold, objects):
    game = table(
        priest(spells=["acquisition"]), troll(gold=3, objects=["ring"], followers=["guide"])
    )
    assert game.answer("cast:acquisition:troll").options == ["take:gold", "take:ring"]
    game.answer(f"take:{loot}")
    assert (game.priest.gold, game.priest.objects, game.troll.gold) == (gold, objects, 4 - gold)


@rule("BP-02")
def test_alchemy_turns_at_least_one_object_to_gold(table):
    game = table(priest(spells=["alchemy"], objects=["sword", "ring", "axe"])).answer(
        "cast:alchemy"
    )
    assert "pass" not in game.options
    game.answer("sell:sword", "sell:ring", "pass")
    assert (game.priest.gold, game.priest.objects) == (3, ["axe"])


@rule("BP-05")
def test_destruction_discards_a_card_outside_the_inner_region(table):
    board = {"main/oasis": ["magic_stream", "wolf"], "main/crypt": ["hermit"]}
    game = table(priest(spells=["destruction"]), board=board)
    assert game.options == ["pass", "cast:destruction:magic_stream", "cast:destruction:wolf"]
    game.answer("cast:destruction:magic_stream")
    assert (game.on("main/oasis"), game.discards(), game.state.counters) == (
        ["wolf"],
        ["magic_stream"],
        {},
    )


@rule("BP-06")
def test_divination_shows_the_caster_the_spells_held_now(table):
    game = table(
        priest(spells=["divination"]), elf(spells=["teleport"]), thief(spells=["temporal_warp"])
    )
    assert game.engine.view(0).mortal(1).spells == ["?"]
    game.answer("cast:divination")
    assert [game.engine.view(0).mortal(seat).spells for seat in (1, 2)] == [
        ["teleport#1"],
        ["temporal_warp#1"],
    ]
    assert game.engine.view(1).mortal(2).spells == ["?"]


@rule("BP-07")
def test_healing_restores_any_wounded_character_to_four(table):
    game = table(priest(spells=["healing"], lives=3), troll(lives=1), elf())
    assert game.options == ["pass", "cast:healing:priest", "cast:healing:troll"]
    assert game.answer("cast:healing:troll").troll.lives == 4


@rule("BP-08")
def test_hex_lies_on_an_empty_outer_or_middle_space(table):
    game = table(priest(spells=["hex"]), troll(at="main/castle"))
    spaces = {option.space for option in game.decision.options if option.space}
    assert len(spaces) == 24 + 16 - 2
    assert spaces.isdisjoint({"main/chapel", "main/castle", "main/crypt"})


@rule("BP-08")
def test_hex_hurts_even_its_caster_before_the_encounter(table):
    game = table(priest(at="main/hills_1", spells=["hex"]), top=["ring"], dice=[1])
    game.answer(f"cast:hex:{HERE}", HERE)
    assert (game.priest.lives, game.choices) == (3, ["take:ring", "pass"])


@rule("BP-08")
def test_hex_lifts_as_its_casters_second_turn_starts(table):
    game = table(priest(spells=["hex"]), troll(), top=["bag_of_gold"] * 6, dice=[1] * 9)
    game.answer("cast:hex:main/oasis")
    assert idle_to_turn(game, 4).discards("spell") == []
    assert idle_to_turn(game, 5).discards("spell") == ["hex"]


@rule("BP-09", "R-21")
def test_immobility_costs_the_turn_that_is_starting(table):
    game = table(troll(), priest(spells=["immobility"])).answer("cast:immobility:troll")
    assert (missed(game), turns(game), game.rolls, game.troll.missed_turns) == ([0], [0, 1], [], 0)


@rule("BP-09")
def test_immobility_evades_one_creature_of_a_group(lands):
    game = lands(priest(spells=["immobility"]), board={HERE: ["dragon", "boar"]}, dice=[6, 1])
    game.answer("cast:immobility:dragon")
    assert (scores(game), game.on(HERE)) == ((8, 2), ["dragon"])


@rule("BP-10")
@pytest.mark.parametrize("answers", [["cast:invisibility"], ["explore", "cast:invisibility"]])
def test_invisibility_evades_every_creature_for_one_turn(lands, answers):
    game = lands(elf(spells=["invisibility"]), board={HERE: ["dragon", "demon"]})
    game.answer(*answers, "evade:dragon", "evade:demon")
    assert (fights(game), game.elf.lives, game.elf.statuses) == (0, 4, [])


@rule("BP-10")
def test_invisibility_evades_an_attacker(lands):
    game = lands(troll(), elf(at=HERE, spells=["invisibility"]))
    game.answer("attack:elf", "cast:invisibility", "evade")
    assert (fights(game), game.elf.lives) == (0, 4)


@rule("BP-11")
def test_mesmerism_takes_a_follower_of_the_casters_choice(table):
    game = table(
        priest(spells=["mesmerism"]), troll(followers=["unicorn", "guide"], objects=["ring"])
    )
    assert game.answer("cast:mesmerism:troll").options == ["take:guide", "take:unicorn"]
    assert game.decision.seat == 0
    game.answer("take:unicorn")
    assert (game.priest.followers, game.troll.followers) == (["unicorn"], ["guide"])


@rule("BP-12")
def test_nullify_empties_the_hand_of_a_rival_who_has_one(table):
    game = table(
        priest(spells=["nullify", "teleport"]), elf(spells=["teleport", "temporal_warp"]), thief()
    )
    assert game.options == ["pass", "cast:nullify:elf"]
    game.answer("cast:nullify:elf")
    assert (game.elf.spells, game.priest.spells) == ([], ["teleport"])


@rule("BP-13")
def test_preservation_spares_any_character_one_life_of_several(lands):
    game = lands(troll(at="main/temple"), priest(spells=["preservation"]), dice=[1, 1])
    assert game.answer("choose:pray", "cast:preservation:troll").troll.lives == 3


@rule("BP-13")
@pytest.mark.parametrize(
    ("space", "dice", "answers"),
    [
        ("chasm", [6, 1], []),
        ("temple", [2, 2], ["choose:pray", "choose:follower"]),
        ("vampires_tower", [1], ["lose:maiden"]),
    ],
)
def test_preservation_saves_a_follower_who_counts_as_paid(lands, space, dice, answers):
    game = lands(elf(at=f"main/{space}", followers=["maiden"], spells=["preservation"]), dice=dice)
    game.answer(*answers, "cast:preservation:elf")
    assert (game.elf.followers, game.elf.lives) == (["maiden"], 4)


@rule("BP-13", "R-20")
def test_preservation_saves_a_last_life_but_the_fight_is_still_lost(lands):
    game = lands(
        elf(lives=1, spells=["preservation", "healing"]),
        board={HERE: ["dragon", "ring"]},
        dice=[1, 6],
    )
    assert game.answer("pass").options == ["cast:preservation:elf", "pass"]
    game.answer("cast:preservation:elf")
    assert (game.elf.lives, game.on(HERE)) == (1, ["dragon", "ring"])
    assert game.decision.question is Question.TURN_END


@rule("BP-14", "R-15")
def test_psionic_blasts_add_to_the_monks_bonus_and_to_each_other(draws):
    game = draws("dragon", monk(gained_craft=1, spells=["psionic_blast"] * 2), dice=[1, 1])
    game.answer("cast:psionic_blast", "cast:psionic_blast")
    assert (scores(game), game.monk.strength) == ((2 + 4 * 3 + 1, 8), 2)


@rule("BP-14")
def test_psionic_blast_is_not_for_psychic_combat(draws):
    assert scores(draws("wraith", elf(spells=["psionic_blast"]), dice=[1, 1])) == (5, 6)


@rule("BP-15")
@pytest.mark.parametrize("victim", ["thief", "dwarf"])
@pytest.mark.parametrize(
    ("die", "after"),
    [
        (1, (1, 1, 0, 4)),
        (2, (3, 4, 3, 4)),
        (3, (4, 3, 3, 4)),
        (4, (4, 4, 0, 4)),
        (5, (5, 4, 3, 4)),
        (6, (4, 4, 3, 5)),
    ],
)
def test_random_befalls_anyone(table, victim, die, after):
    plan = {"gained_strength": 1, "gained_craft": 1, "gold": 3}
    game = table(thief(spells=["random"], **plan), {"character": "dwarf", **plan}, dice=[die])
    hero = getattr(game.answer(f"cast:random:{victim}"), victim)
    assert (hero.strength, hero.craft, hero.gold, hero.lives) == after


@rule("BP-16")
def test_teleport_is_a_move_to_anywhere_else_in_the_region(table):
    game = table(priest(at="main/castle", spells=["teleport"]), top=["ring"]).answer(
        "cast:teleport"
    )
    assert len(game.options) == 15
    game.answer("main/hills_3")
    assert (game.priest.space, game.rolls, game.choices) == (
        "main/hills_3",
        [],
        ["take:ring", "pass"],
    )
    assert not casts(
        table(priest(at="main/plain_of_peril", spells=["teleport"])).go_on(), "teleport"
    )


@rule("BP-17", "R-24")
def test_temporal_warp_gives_two_more_turns_within_the_round(table):
    game = table(priest(spells=["temporal_warp"]), troll(), top=["bag_of_gold"] * 4, dice=[1] * 9)
    idle_to_turn(game.answer("cast:temporal_warp"), 4)
    assert (turns(game), game.state.round) == ([0, 0, 0, 1], 1)
