import pytest

from tests.rules.cards.reading import HERE, fights, offered, pile, scores
from tests.table import content, elf, prophetess, thief, troll, wizard

rule = pytest.mark.rule
FULL = ["sword", "helmet", "shield", "axe"]


@rule("BA-40", "BA-41")
@pytest.mark.parametrize(("card", "gold"), [("bag_of_gold", 2), ("two_bags_of_gold", 3)])
def test_bags_become_gold_and_need_no_room(draws, card, gold):
    game = draws(card, troll(objects=FULL)).answer(f"take:{card}")
    assert (game.troll.gold, game.troll.objects, game.discards()) == (gold, FULL, [card])


@pytest.mark.parametrize(
    ("card", "least"),
    [
        pytest.param("helmet", 6, marks=rule("BU-01")),
        pytest.param("shield", 5, marks=rule("BU-02")),
        pytest.param("armour", 4, marks=rule("BU-03")),
        pytest.param("found_helmet", 6, marks=rule("BA-42")),
        pytest.param("found_shield", 5, marks=rule("BA-43")),
        pytest.param("found_armour", 4, marks=rule("BA-44")),
    ],
)
def test_armour_saves_from_its_number_up(draws, card, least):
    assert draws("dragon", thief(objects=[card]), dice=[1, 6, least]).thief.lives == 4
    assert draws("dragon", thief(objects=[card]), dice=[1, 6, least - 1]).thief.lives == 3


@pytest.mark.parametrize(
    "card",
    [
        pytest.param("sword", marks=rule("BU-04")),
        pytest.param("axe", marks=rule("BU-05")),
        pytest.param("found_sword", marks=rule("BA-45")),
        pytest.param("found_axe", marks=rule("BA-46")),
        pytest.param("holy_lance", marks=rule("BA-54")),
        pytest.param("runesword", marks=rule("BA-55")),
    ],
)
def test_a_weapon_adds_one_in_combat_only(draws, card):
    game = draws("giant", thief(objects=[card]), dice=[1, 1])
    assert (scores(game), game.thief.strength) == ((5, 7), 3)
    assert scores(draws("wraith", thief(objects=[card]), dice=[1, 1])) == (4, 6)


@rule("BU-05", "BA-46")
@pytest.mark.parametrize("card", ["axe", "found_axe"])
def test_an_axe_builds_a_raft(table, card):
    game = table(troll(at="main/forest", objects=[card])).answer("use:build_raft")
    assert game.troll.space == "main/castle"


@rule("BU-06", "BA-47", "BA-53")
@pytest.mark.parametrize("card", ["water_bottle", "found_water_bottle", "holy_grail"])
def test_water_helps_in_the_desert_alone(lands, card):
    assert lands(elf(at="main/desert_1", objects=[card])).elf.lives == 4
    assert lands(elf(at="main/graveyard", objects=[card])).elf.lives == 3


@rule("BU-07", "BA-48")
@pytest.mark.parametrize("mule", ["mule", "found_mule"])
def test_a_mule_carries_any_number_all_usable(draws, mule):
    game = draws("ring", troll(objects=[mule, *FULL, "magic_belt"])).answer("take:ring")
    assert (len(game.troll.objects), game.troll.strength) == (7, 8)


@rule("BU-08", "BA-49")
@pytest.mark.parametrize(("raft", "deck"), [("raft", "purchase"), ("found_raft", "adventure")])
def test_a_raft_crosses_once(table, raft, deck):
    game = table(troll(at="main/forest", objects=[raft])).answer("use:raft")
    assert (game.troll.space, game.troll.objects) == ("main/castle", [])
    assert raft in pile(game, deck) + game.discards(deck)


@rule("BA-49", "R-32")
def test_a_raft_that_is_not_taken_is_discarded(draws):
    game = draws("found_raft", troll()).answer("pass")
    assert (game.on(HERE), game.discards()) == ([], ["found_raft"])


@rule("BU-08", "BA-49")
def test_nobody_holds_two_rafts(draws):
    assert "buy:raft" in draws("market", troll(gold=9, objects=["found_raft"])).barred
    game = draws("found_raft", troll(objects=["raft"]))
    assert (game.troll.objects, game.discards()) == (["raft"], ["found_raft"])


@rule("BU-09", "BA-50")
@pytest.mark.parametrize(
    ("card", "enters"), [("talisman", True), ("found_talisman", True), ("ring", False)]
)
def test_a_talisman_opens_the_valley_of_fire(table, card, enters):
    game = table(troll(at="main/pits", objects=[card]), dice=[1]).answer("pass")
    assert ("main/valley_of_fire" in offered(game)) is enters


@rule("BA-52", "R-16")
@pytest.mark.parametrize("spirit", ["spectre", "ghost", "wraith", "demon"])
def test_the_cross_kills_spirits_and_the_encounter_goes_on(lands, spirit):
    game = lands(troll(objects=["cross"]), board={HERE: [spirit, "ring"]})
    assert (fights(game), game.discards(), game.choices) == (0, [spirit], ["take:ring", "pass"])


@rule("BA-52")
@pytest.mark.parametrize(
    ("space", "alignment", "lives"),
    [("chapel", "evil", 4), ("graveyard", "good", 4), ("desert_1", "good", 3)],
)
def test_the_cross_guards_on_holy_ground(lands, space, alignment, lives):
    game = lands(troll(at=f"main/{space}", alignment=alignment, objects=["cross"]))
    assert game.troll.lives == lives


@rule("BA-53", "BA-54", "BA-55")
@pytest.mark.parametrize("alignment", ["good", "neutral", "evil"])
@pytest.mark.parametrize(
    ("card", "barred"), [("holy_grail", "evil"), ("holy_lance", "evil"), ("runesword", "good")]
)
def test_some_objects_are_barred_to_one_alignment(draws, card, barred, alignment):
    game = draws(card, troll(alignment=alignment))
    assert (f"take:{card}" in offered(game)) is (alignment != barred)


@pytest.mark.parametrize(
    ("card", "strength", "craft"),
    [
        pytest.param("holy_grail", 3, 4, marks=rule("BA-53")),
        pytest.param("magic_belt", 4, 3, marks=rule("BA-56")),
        pytest.param("ring", 4, 4, marks=rule("BA-57")),
        pytest.param("solomons_crown", 3, 5, marks=rule("BA-58")),
        pytest.param("maiden", 3, 5, marks=rule("BA-66")),
        pytest.param("unicorn", 4, 4, marks=rule("BA-67")),
    ],
)
def test_a_bonus_holds_while_its_card_is_held(draws, card, strength, craft):
    game = draws(card, thief()).answer(f"take:{card}")
    assert (game.thief.strength, game.thief.craft) == (strength, craft)
    game.answer(f"drop:{card}")
    assert (game.thief.strength, game.thief.craft) == (3, 3)


@rule("BA-54")
def test_the_lance_adds_three_if_any_opponent_is_a_dragon(lands, draws):
    game = lands(thief(objects=["holy_lance"]), board={HERE: ["wolf", "dragon"]}, dice=[1, 1])
    assert scores(game) == (7, 10)
    game = draws("cave", thief(objects=["holy_lance"]), dice=[1, 1, 1]).answer("choose:roll")
    assert scores(game) == (7, 8)


@rule("BA-55")
def test_the_runesword_drinks_one_life_from_a_combat_with_cards(lands, draws):
    bearer = troll(objects=["runesword"])
    assert lands(bearer, board={HERE: ["wolf", "boar"]}, dice=[6, 1]).troll.lives == 5
    assert draws("spectre", bearer, dice=[6, 1]).troll.lives == 4
    assert draws("cave", bearer, dice=[2, 6, 1]).answer("choose:roll").troll.lives == 4


@rule("BA-55")
@pytest.mark.parametrize(
    ("reward", "save", "lives"), [("life", 1, 5), ("life", 6, 4), ("gold", 1, 4)]
)
def test_the_runesword_drinks_only_a_life_that_is_lost(lands, reward, save, lives):
    game = lands(
        troll(objects=["runesword"]), thief(at=HERE, objects=["helmet"]), dice=[6, 1, save]
    )
    assert game.answer("attack:thief", f"take:{reward}").troll.lives == lives


@rule("BA-55")
def test_a_sheathed_runesword_drinks_nothing(draws):
    game = draws("dragon", troll(objects=["runesword", "holy_lance"]), dice=[6, 1])
    game.answer("wield:holy_lance")
    assert (game.troll.trophies, game.troll.lives) == (["dragon"], 4)


@rule("BA-59")
def test_the_orb_is_spent_to_draw_one_more_and_discard_one(lands):
    game = lands(troll(objects=["orb_of_knowledge"]), top=["pestilence", "ring"])
    game.answer("use:orb", "lose:pestilence")
    assert (game.troll.lives, game.on(HERE)) == (4, ["ring"])
    assert game.discards() == ["orb_of_knowledge", "pestilence"]


@rule("R-31")
def test_the_prophetess_with_the_orb_discards_two_of_those_drawn(lands):
    seer = prophetess(at="main/ruins", objects=["orb_of_knowledge"], spells=["teleport"])
    game = lands(seer, board={"main/ruins": ["maze"]}, top=["dragon", "demon", "ring"])
    game.answer("use:orb", "use:foresee")
    assert game.options == ["lose:demon", "lose:dragon", "lose:ring"]
    assert game.answer("lose:demon", "lose:dragon").on("main/ruins") == ["maze", "ring"]


@rule("R-31")
def test_neither_helps_when_nothing_is_drawn(lands):
    seer = prophetess(objects=["orb_of_knowledge"], spells=["teleport"])
    assert lands(seer, board={HERE: ["ring"]}).choices == ["take:ring", "pass"]


@rule("R-31")
def test_with_no_extra_card_to_draw_none_is_discarded(lands):
    cards = content().catalogue.copies.values()
    rest = [card.id for card in cards if card.deck == "adventure" and card.id != "ring"]
    game = lands(prophetess(spells=["counterspell"]), board={"main/castle": rest})
    assert game.choices == ["take:ring", "pass"]


@rule("BA-60")
@pytest.mark.parametrize(
    "answers", [["use:potion", HERE], [HERE, "use:potion"], [HERE, "explore", "use:potion"]]
)
def test_the_potion_adds_two_strength_for_one_turn(table, answers):
    game = table(
        thief(at="main/hills_1", objects=["potion_of_strength"]), top=["giant"], dice=[1, 1, 1]
    )
    game.answer(*answers).end_turn()
    assert (scores(game), game.thief.strength) == ((6, 7), 3)
    assert game.discards() == ["potion_of_strength"]


@rule("BA-61", "R-22")
@pytest.mark.parametrize(("bearer", "spells"), [(elf(), 1), (troll(), 0), (wizard(), 1)])
def test_the_wand_refills_one_spell_within_the_limit(draws, bearer, spells):
    game = draws("wand", bearer).answer("take:wand")
    assert len(game.game.mortal(0).spells) == spells
