"""What a mod can add, change and remove."""

import re
from random import Random

import pytest

from game.content.problems import BadFile
from game.paths import data_root
from game.rules.engine import Engine
from game.rules.events import FightDecided
from game.rules.setup import new_game
from game.rules.state import Seat
from game.rules.view import freeze
from tests.content.modding import BOG_LURKER, complaint, load, write_mod
from tests.table import content, elf, priest, thief, troll

HERE = "main/plains_1"


@pytest.fixture
def meets(table, tmp_path):
    """The first seat draws `card`, in a game with these cards added."""

    def meets(cards, card, first, *others, **scenario):
        mods = [write_mod(tmp_path / "mine", cards)]
        return table(
            {"at": HERE, **first}, *others, mods=mods, begin="encounter", top=[card], **scenario
        )

    return meets


def test_the_bog_lurker_costs_the_loser_a_life_and_a_turn(meets):
    game = meets(BOG_LURKER, "bog_lurker", thief(), dice=[2, 1])
    assert (game.thief.lives, game.thief.missed_turns, game.on(HERE)) == (3, 1, ["bog_lurker"])
    assert game.game.card("bog_lurker#2").art.endswith("bog-lurker.svg")


@pytest.mark.parametrize(("die", "trophies"), [(3, []), (4, ["bog_lurker"])])
def test_the_bog_lurker_costs_nobody_else_anything(meets, die, trophies):
    game = meets(BOG_LURKER, "bog_lurker", thief(), dice=[die, 1])
    assert (game.thief.lives, game.thief.missed_turns, game.thief.trophies) == (4, 0, trophies)


def test_the_holy_lance_knows_a_mods_dragon_by_its_type(meets):
    cards = BOG_LURKER.replace('"monster"', '"dragon"')
    game = meets(cards, "bog_lurker", thief(objects=["holy_lance"]), dice=[1, 1])
    assert game.happened(FightDecided)[0].scores == (7, 6)


def event(effects):
    return f'[card.omen]\nname = "Omen"\ntype = "event"\ndeck = "adventure"\non_meet = {effects}'


@pytest.mark.parametrize(
    ("answer", "gold", "spells"), [("lose:gold", 0, ["teleport"]), ("lose:teleport", 1, [])]
)
def test_gold_and_spells_can_be_given_up(meets, answer, gold, spells):
    game = meets(
        event('{ do = "give_up", of = ["gold", "spells"] }'), "omen", elf(spells=["teleport"])
    )
    game.answer(answer)
    assert (game.elf.gold, game.elf.spells) == (gold, spells)


def test_the_victim_of_a_spell_picks_what_to_give_up(table, tmp_path):
    cards = """[[card.nullify.cast]]
        action = "Cast"
        at = "own_decision"
        target = "rival"
        effects = { do = "give_up", of = "spells" }"""
    mod = write_mod(tmp_path / "mine", cards)
    game = table(priest(spells=["nullify"]), elf(spells=["hex", "teleport"]), mods=[mod])
    assert game.answer("cast:nullify:elf").decision.seat == 1


def test_only_the_one_who_is_drawing_can_draw_an_extra_card(meets):
    cards = """[[card.hex.cast]]
        action = "Cast"
        at = "before_draw"
        target = "character"
        effects = { do = "draw_extra" }"""
    game = meets(cards, "ring", elf(spells=["hex"]), troll())
    assert game.options == ["cast:hex:elf", "pass"]


def test_a_card_that_joins_brings_the_limits_up_to_date(meets):
    cards = event('{ do = "join" }') + '\ntraits = { modify = "craft", by = -1 }'
    assert meets(cards, "omen", thief(spells=["teleport"])).thief.spells == []


def test_a_later_mod_changes_only_the_fields_that_it_gives(tmp_path):
    first = write_mod(tmp_path / "first", BOG_LURKER)
    change = '[card.bog_lurker]\nstrength = 6\non_loss = [{ do = "lose", gold = 1 }]'
    lurker = load(first, write_mod(tmp_path / "second", change)).cards["bog_lurker"]
    assert (lurker.name, lurker.copies, lurker.strength) == ("Bog Lurker", 2, 6)
    assert [effect.word for effect in lurker.on_loss] == ["lose"]
    assert lurker.art == str(first / "art" / "bog-lurker.svg")


def test_remove_takes_a_card_out_and_a_later_mod_may_put_another_in(tmp_path):
    remover = write_mod(tmp_path / "first", "[card.dragon]\nremove = true")
    catalogue = load(remover)
    assert set(content().catalogue.cards) - set(catalogue.cards) == {"dragon"}
    assert "dragon#1" not in catalogue.copies
    again = write_mod(tmp_path / "second", BOG_LURKER.replace("bog_lurker", "dragon"))
    assert load(remover, again).cards["dragon"].tags == ()


@pytest.mark.parametrize("removed", ["card.maze", "card.helmet"])
def test_removing_what_others_need_names_the_mod(tmp_path, removed):
    mod = write_mod(tmp_path / "mine", f"[{removed}]\nremove = true")
    with pytest.raises(BadFile) as caught:
        load(mod)
    for problem in caught.value.problems:
        assert f"which {mod / 'cards' / 'mine.toml'} removes" in problem.message


def test_like_fills_in_all_but_the_copies(tmp_path):
    mod = write_mod(tmp_path / "mine", '[card.wyrm]\nlike = "dragon"\nname = "Wyrm"\nstrength = 9')
    cards = load(mod).cards
    wyrm = cards["wyrm"]
    assert (wyrm.name, wyrm.type, wyrm.strength, wyrm.copies) == ("Wyrm", "dragon", 9, 1)
    assert (wyrm.art, cards["dragon"].strength) == (cards["dragon"].art, 7)


def test_a_change_reaches_the_cards_that_are_like_it(tmp_path):
    mod = write_mod(tmp_path / "mine", "[card.helmet]\nsaves_on = 3")
    assert load(mod).cards["found_helmet"].saves_on == 3


def relinked(target):
    """The shipped map, with the road from the second Plains leading to object `target`."""
    maps = data_root() / "maps"
    text = (maps / "main.tmx").read_text("utf-8")
    text = re.sub(
        r'(name="plains_2".*?name="road" type="object" value=")\d+',
        rf"\g<1>{target}",
        text,
        count=1,
        flags=re.S,
    )
    shipped = {
        f"maps/{p.relative_to(maps)}": p.read_bytes() for p in maps.rglob("*") if p.is_file()
    }
    return shipped | {"maps/main.tmx": text}


def object_id(name):
    return content().boards["main"].objects()[name].id


def test_a_mods_map_replaces_the_board_and_its_links_decide_the_moves(table, tmp_path):
    walker = troll(at="main/plains_2")
    assert table(walker, dice=[1]).choices == ["main/tavern", "main/woods_1"]
    mod = write_mod(tmp_path / "mine", files=relinked(object_id("main/chapel")))
    assert table(walker, mods=[mod], dice=[1]).choices == ["main/chapel", "main/woods_1"]


def test_a_broken_link_names_the_map_and_the_space(tmp_path):
    mod = write_mod(tmp_path / "mine", files=relinked(9999))
    message = complaint(load, mod)
    assert str(mod / "maps" / "main.tmx") in message
    assert "plains_2" in message
    assert "road" in message


def played(catalogue):
    engine, luck = Engine(catalogue, new_game(catalogue, [Seat("A"), Seat("B")], 3)), Random(3)
    events = engine.advance()
    while engine.decision and len(events) < 1500:
        engine.answer(luck.choice(engine.decision.options).key)
        events += engine.advance()
    return events, freeze(engine.game.state)


def test_the_order_of_tables_changes_no_game(tmp_path):
    tables = [
        BOG_LURKER.replace("copies = 2", "copies = 20"),
        '[card.adder]\nlike = "bog_lurker"\nname = "Adder"\ncopies = 20',
        '[character.scout]\nlike = "elf"\nname = "Scout"',
        '[character.bard]\nlike = "minstrel"\nname = "Bard"',
    ]
    forwards = load(write_mod(tmp_path / "a", "\n".join(tables)))
    backwards = load(write_mod(tmp_path / "b", "\n".join(reversed(tables))))
    assert played(forwards) == played(backwards)
    assert played(forwards) != played(content().catalogue)
