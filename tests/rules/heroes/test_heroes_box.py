"""The figures and kit of the further Characters, and the cards that come with them."""

import pytest

from game.rules import events
from game.rules.engine import Engine
from game.rules.setup import new_game
from game.rules.state import Seat
from tests.rules.cards.reading import (
    pile,
    scores,
)
from tests.rules.heroes.land import (
    HERE,
    LOSE,
    RUINS,
    VILLAGE,
    WIN,
    WITH_CITY,
)
from tests.table import (
    amazon,
    centaur,
    content,
    dwarf,
    elf,
    ids,
    martial_artist,
    priest,
    troll,
    warrior,
)

rule = pytest.mark.rule

FIGURES = [
    ("amazon", 4, 2, "neutral", "village", "", 0),
    ("archaeologist", 3, 3, "good", "ruins", "", 0),
    ("astropath", 2, 4, "neutral", "hills_1", "", 1),
    ("centaur", 3, 3, "neutral", "plains_1", "", 0),
    ("cyborg", 5, 2, "neutral", "hills_2", "", 0),
    ("dragon_priest", 2, 4, "evil", "ruins", "", 1),
    ("dragon_slayer", 4, 2, "neutral", "village", "shield", 0),
    ("dragonrider", 3, 3, "neutral", "crags", "dragon_hatchling", 0),
    ("gladiator", 4, 2, "evil", "tavern", "", 0),
    ("gypsy", 2, 4, "neutral", "forest", "", 1),
    ("hobbit", 2, 3, "neutral", "village", "", 0),
    ("inquisitor", 3, 4, "good", "chapel", "", 0),
    ("leprechaun", 2, 4, "good", "forest", "", 2),
    ("martial_artist", 3, 3, "good", "fields_1", "", 0),
    ("merchant", 2, 3, "neutral", "city", "", 0),
    ("necromancer", 3, 4, "evil", "graveyard", "", 1),
    ("ninja", 3, 3, "evil", "woods_1", "", 0),
    ("orc", 4, 2, "evil", "crags", "", 0),
    ("philosopher", 2, 4, "neutral", "city", "", 1),
    ("pirate", 4, 2, "evil", "tavern", "", 0),
    ("questing_knight", 4, 3, "good", "chapel", "helmet", 0),
    ("samurai", 4, 2, "neutral", "village", "", 0),
    ("soldier", 4, 3, "good", "city", "helmet sword", 0),
    ("space_marine", 4, 2, "good", "plains_3", "armour", 0),
    ("swashbuckler", 3, 3, "good", "tavern", "sword", 0),
    ("warrior_of_chaos", 4, 2, "evil", "ruins", "", 0),
    ("witch_doctor", 2, 4, "evil", "graveyard", "", 1),
]
CARDS = {
    "earthquake": ("event", 1, 1, 0, 0, ""),
    "fools_gold": ("event", 1, 1, 0, 0, "all"),
    "patrol": ("event", 1, 1, 0, 0, "move"),
    "gyro_compass": ("object", 5, 1, 0, 0, ""),
    "dire_wolf": ("animal", 2, 2, 3, 0, ""),
    "dragon_hatchling": ("dragon", 2, 2, 2, 0, "dragon"),
    "young_dragon": ("dragon", 2, 2, 4, 0, "dragon"),
    "fire_drake": ("dragon", 2, 1, 5, 0, "dragon"),
    "hoard_dragon": ("dragon", 2, 1, 6, 0, "dragon"),
    "chinese_dragon": ("dragon", 2, 1, 6, 6, "dragon"),
    "shade": ("spirit", 3, 1, 0, 2, "undead"),
    "banshee": ("spirit", 3, 1, 0, 3, "undead"),
    "dragons_egg": ("object", 5, 1, 0, 0, ""),
    "archer": ("follower", 5, 1, 0, 0, "ranged"),
}


def dealt(character, sets=("base", "heroes"), prepare=None):
    """A new game for one, halted as its first turn begins, and the Decisions that it asked."""
    catalogue = content(sets).catalogue
    state = new_game(catalogue, [Seat("Player", character=character)], 0)
    if prepare:
        prepare(state)
    engine, asked = Engine(catalogue, state), []
    while not isinstance(step := engine.step(), events.TurnBegan):
        if step is engine.decision:
            asked.append(step)
            engine.answer(step.options[0].key)
    return engine.game, asked


@rule("X-01", "CH-01", "CH-02", "CH-03", "CH-04", "CH-05", "CH-06", "CH-07", "CH-08", "CH-09")
@rule("CH-10", "CH-11", "CH-12", "CH-13", "CH-14", "CH-15", "CH-16", "CH-17", "CH-18")
@rule("CH-19", "CH-20", "CH-21", "CH-22", "CH-23", "CH-24", "CH-25", "CH-26", "CH-27")
@pytest.mark.parametrize("figures", FIGURES, ids=lambda figures: figures[0])
def test_each_begins_with_the_figures_and_kit_on_their_card(figures):
    character, strength, craft, alignment, start, kit, spells = figures
    game, _ = dealt(character)
    hero = game.mortal(0)
    card = game.character(hero)
    assert (card.strength, card.craft, hero.alignment) == (strength, craft, alignment)
    assert (hero.space, hero.lives, len(hero.spells)) == (f"main/{start}", 4, spells)
    assert ids(hero.objects + hero.followers) == kit.split()
    assert hero.gold == (3 if character in ("merchant", "questing_knight") else 1)


@rule("X-01")
def test_the_set_adds_its_characters_to_the_pool_and_its_cards_to_the_decks(play):
    game, base = play(warrior()), content().catalogue
    added = set(game.game.catalogue.playable) - set(base.playable)
    assert added == {figures[0] for figures in FIGURES}
    deck = [game.game.card(card) for card in pile(game, "adventure")]
    assert (len(deck), sum(face.type == "dragon" for face in deck)) == (121, 10)
    assert sum(face.id in ("wolf", "dire_wolf") for face in deck) == 3
    assert pile(game, "spell").count("spell_turning") == 2


@rule("XC-01", "XC-02", "XC-03", "XC-05", "XC-06", "XC-07", "XC-08", "XC-09", "XC-10")
@rule("XC-11", "XC-12", "XC-13", "XC-14", "XC-15")
@pytest.mark.parametrize("card", CARDS)
def test_each_card_has_its_printed_figures(card):
    face = content(("base", "heroes")).catalogue.cards[card]
    tags = " ".join(face.tags)
    assert (face.type, face.number, face.copies, face.strength, face.craft, tags) == CARDS[card]


@rule("CH-21")
def test_with_the_city_the_knight_has_a_horse_and_no_more_gold():
    knight = dealt("questing_knight", WITH_CITY)[0].mortal(0)
    assert (sorted(ids(knight.objects + knight.followers)), knight.gold) == (["helmet", "horse"], 1)


@rule("X-01")
@pytest.mark.parametrize(("discarded", "kit"), [(True, ["dragon_hatchling"]), (False, [])])
def test_kit_comes_from_the_discards_but_never_from_the_board(discarded, kit):
    def hatch(state):
        deck = state.decks["adventure"]
        for card in ("dragon_hatchling#1", "dragon_hatchling#2"):
            deck.cards.remove(card)
            (deck.discards if discarded else state.board.setdefault(HERE, [])).append(card)

    assert ids(dealt("dragonrider", prepare=hatch)[0].mortal(0).followers) == kit


@rule("CH-19")
def test_the_philosophers_first_spell_is_the_better_of_two():
    def stack(state):
        state.decks["spell"].cards.sort(key=lambda card: card in ("hex#1", "teleport#1"))

    game, (asked,) = dealt("philosopher", prepare=stack)
    assert sorted(ids(option.card for option in asked.options)) == ["hex", "teleport"]
    assert (len(game.mortal(0).spells), len(game.state.decks["spell"].discards)) == (1, 1)


@rule("XC-01")
def test_the_earthquake_rolls_for_each_card_in_the_region_by_space_then_age(draws):
    board = {
        "main/woods_2": ["ape", "sword", "talisman"],
        "main/fields_1": ["wolf", "bear"],
        "main/oasis": ["lion"],
    }
    game = draws("earthquake", warrior(), board=board, gold={RUINS: 2}, dice=[3, 2, 1])
    assert [game.on(space) for space in board] == [["sword", "talisman"], ["wolf"], ["lion"]]
    assert (game.discards(), game.state.loose_gold) == (["bear", "ape", "earthquake"], {RUINS: 2})
    assert len(game.rolls) == 3


@rule("XC-02")
def test_fools_gold_costs_the_drawer_all_gold(draws):
    game = draws("fools_gold", warrior(gold=7), elf(gold=2))
    assert (game.warrior.gold, game.elf.gold, game.discards()) == (0, 2, ["fools_gold"])


@rule("XC-03")
def test_the_patrol_marches_the_drawer_home(draws):
    game = draws("patrol", amazon())
    assert (game.amazon.space, game.discards()) == (VILLAGE, ["patrol"])


@rule("XC-03")
def test_the_patrol_does_nothing_to_one_who_is_at_home(draws):
    game = draws("patrol", centaur())
    assert (game.happened(events.Moved), game.on(HERE), game.discards()) == ([], [], ["patrol"])


@rule("XC-06", "XC-07", "XC-08", "XC-12", "XC-13")
@pytest.mark.parametrize(
    ("card", "totals", "kept"),
    [
        ("dire_wolf", (12, 4), True),
        ("dragon_hatchling", (12, 3), True),
        ("young_dragon", (12, 5), True),
        ("shade", (7, 3), False),
        ("banshee", (7, 4), False),
    ],
)
def test_the_plain_enemies_fight_by_their_figures(draws, card, totals, kept):
    game = draws(card, troll(), dice=WIN)
    assert (scores(game), game.troll.trophies, game.on(HERE)) == (totals, [card] * kept, [])


@rule("XC-09")
@pytest.mark.parametrize("cards", ["fire_drake", "wolf fire_drake"])
@pytest.mark.parametrize("hero", [troll(objects=["armour"]), martial_artist()])
def test_no_roll_saves_a_life_from_the_fire_drake(meets, cards, hero):
    game = meets(cards, hero, dice=[*LOSE, 6])
    assert (game.game.mortal(0).lives, len(game.rolls)) == (3, 2)


@rule("XC-10")
@pytest.mark.parametrize(("dice", "after"), [(WIN, (4, 4)), (LOSE, (1, 3)), ([3, 3], (2, 4))])
def test_the_hoard_dragon_gives_gold_to_a_winner_and_takes_it_from_a_loser(draws, dice, after):
    game = draws("hoard_dragon", troll(gold=2), dice=dice)
    assert (game.troll.gold, game.troll.lives) == after


@rule("XC-11")
@pytest.mark.parametrize(
    ("hero", "stat", "score"),
    [(troll(), "craft", 7), (priest(), "strength", 8), (dwarf(), "strength", 9)],
)
def test_the_chinese_dragon_fights_by_your_lower_figure(draws, hero, stat, score):
    game = draws("chinese_dragon", hero, dice=WIN)
    assert (game.happened(events.FightBegan)[0].stat, scores(game)) == (stat, (score, 7))


@rule("XC-11")
def test_the_chinese_dragon_is_a_trophy_even_when_beaten_by_craft(draws):
    game = draws("chinese_dragon", troll(gained_craft=2, trophies=["boar"]), dice=WIN)
    assert game.troll.trophies == ["boar", "chinese_dragon"]
    assert game.answer("cash").troll.strength == 7


@rule("XC-11")
def test_losing_to_the_chinese_dragon_also_costs_a_magic_object_of_your_choice(draws):
    game = draws("chinese_dragon", troll(objects=["amulet", "ring", "sword"]), dice=LOSE)
    assert game.choices == ["lose:amulet", "lose:ring"]
    game.answer("lose:ring")
    assert (game.troll.lives, game.troll.objects) == (3, ["amulet", "sword"])
    assert game.discards() == ["ring"]


@rule("XC-11")
def test_the_chinese_dragon_fights_alone(meets):
    game = meets("wolf chinese_dragon", dwarf(), dice=WIN + WIN).answer("choose:wolf")
    assert [event.scores for event in game.happened(events.FightDecided)] == [(9, 3), (9, 7)]


@rule("XC-14")
def test_the_egg_buys_off_one_dragon_card(meets):
    game = meets("dragon young_dragon wolf", troll(objects=["dragons_egg"]), dice=WIN)
    assert "use:egg:wolf" not in game.options
    game.answer("use:egg:dragon")
    assert (scores(game), game.on(HERE), game.discards()) == ((12, 7), ["dragon"], ["dragons_egg"])


@rule("XC-14")
@pytest.mark.parametrize("at", [VILLAGE, "main/castle"])
def test_the_egg_fetches_three_gold_at_the_village_or_castle(lands, at):
    game = lands(troll(at=at, objects=["dragons_egg"])).answer("choose:sell")
    assert (game.troll.gold, game.troll.objects, game.discards()) == (4, [], ["dragons_egg"])
