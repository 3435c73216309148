"""Where the further Characters meet each other's rules, the Lair's and the City's."""

from functools import partial

import pytest

from game.rules import events
from tests.rules.cards.reading import idle_until, offered, scores
from tests.rules.heroes.land import HERE, LOSE, PERIL, QUIET, WIN, outcome
from tests.rules.lair.caves import DOOR, ENTRANCE, FIELDS, OASIS, STEPS, WHITE, marked
from tests.table import (
    astropath,
    centaur,
    cyborg,
    elf,
    hobbit,
    ids,
    merchant,
    ninja,
    orc,
    troll,
)

rule = pytest.mark.rule

SEND = "use:send_in"


@pytest.fixture
def everywhere(table):
    return partial(table, sets=("base", "city", "heroes", "lair"))


@rule("CH-18")
@pytest.mark.parametrize("dice", [WIN, LOSE, [2, 1]])
def test_the_orcs_pack_is_discarded_after_the_fight_whatever_its_result(meets, dice):
    game = meets("dragon", orc(followers=["goblin", "wolf"]), dice=dice).answer(f"{SEND}:goblin")
    assert (game.orc.followers, game.discards()) == (["goblin", "wolf"], [])
    assert f"{SEND}:goblin" not in game.options
    game.answer("pass")
    assert (game.orc.followers, game.discards()) == (["wolf"], ["goblin"])


@rule("CH-18")
def test_two_goblins_are_each_sent_in_once(meets):
    game = meets("dragon", orc(followers=["goblin", "goblin"]), dice=WIN)
    for _ in range(2):
        game.answer(next(o.key for o in game.decision.options if o.key.startswith(SEND)))
    assert (scores(game), game.orc.followers) == ((14, 8), [])


@rule("CH-18")
def test_the_orc_keeps_his_pack_if_the_fight_is_evaded(meets):
    hero = orc(followers=["goblin"], objects=["dragons_egg"])
    game = meets("dragon", hero).answer(f"{SEND}:goblin", "use:egg:dragon")
    assert game.orc.followers == ["goblin"]


@rule("CH-18")
def test_an_orc_who_is_attacked_spends_his_pack_too(faces):
    game = faces(troll(), orc(followers=["goblin"]), dice=[1, 1])
    game.answer("attack:orc", f"{SEND}:goblin")
    assert (outcome(game), game.orc.followers) == ("stand_off", [])


@rule("CH-18", "X-08")
def test_the_pack_of_an_orc_who_dies_is_discarded_once(meets):
    game = meets("dragon", orc(followers=["goblin"], lives=1), elf(), dice=LOSE)
    assert game.answer(f"{SEND}:goblin").discards() == ["goblin"]


@rule("X-10", "X-16")
@pytest.mark.parametrize("attacker", [0, 1])
def test_the_attacker_decides_first_whether_to_reroll(play, modded, attacker):
    mods = modded(
        "characters",
        """
[character.troll]
traits = [
  { grant = "psychic_attack" },
  { action = "Again", id = "reroll", at = "after_roll", effects = [{ do = "reroll" }] },
]
""",
    )
    seats = [troll(at="main/hills_1"), hobbit(at=HERE, missed_turns=1)]
    game = play(*(seats[::-1] if attacker else seats), mods=mods, dice=[1, 1, 2, 6, 3])
    game.answer(HERE, "psychic:hobbit")
    assert (game.decision.seat, game.decision.prompt) == (attacker, "You rolled 1.")
    game.answer("use:reroll")
    assert (game.decision.seat, game.decision.prompt) == (1 - attacker, "You rolled 2.")
    assert scores(game.answer("use:reroll")) == (7, 6)


@rule("X-11", "L-33", "L-47")
@pytest.mark.parametrize("hero", [astropath(), centaur(), orc(followers=["wolf"])])
def test_no_distance_is_changed_where_the_die_picks_a_direction(everywhere, hero):
    game = everywhere({**hero, "at": ENTRANCE}, top={"lair": ["dragon_bones"]}, dice=[2])
    game.go_on().answer("pass")
    assert [event.path for event in game.happened(events.Moved)] == [(STEPS,)]
    assert "use:change_move" not in offered(game)


@rule("X-15")
@pytest.mark.parametrize(("at", "end"), [(ENTRANCE, STEPS), (PERIL, "main/mines")])
def test_the_curse_ends_if_no_way_leads_to_the_goal(everywhere, at, end):
    hero = elf(at=at, objects=["talisman"], statuses=["cursed_to_chapel"])
    game = everywhere(hero, top={"lair": ["dragon_bones"]}, dice=[2, 1, 1]).go_on()
    if end in game.options:
        game.answer(end)
    assert (game.elf.space, "cursed_to_chapel" in game.elf.statuses) == (end, False)


@rule("L-28", "L-08")
def test_a_dens_mark_lasts_through_an_office(everywhere):
    hero = troll(at="city/magic_emporium", gold=0, objects=["magic_belt"], marks=marked(WHITE))
    game = everywhere(hero, begin="encounter").answer("choose:high_mage")
    assert game.troll.statuses == ["high_mage"]
    assert marked(WHITE).items() <= game.troll.marks.items()
    mage = troll(
        at=ENTRANCE, statuses=["high_mage"], marks=marked(WHITE), notes={"way_in": f"{DOOR}#1"}
    )
    game = everywhere(mage, board={FIELDS: [DOOR], OASIS: [DOOR]}, top=QUIET)
    assert set(game.answer("use:leave_lair").choices) == {FIELDS, OASIS}


@rule("LC-52", "X-15")
def test_a_curse_is_no_shelter_from_a_contract(everywhere):
    victim = elf(at=HERE, statuses=["cursed_to_chapel"])
    game = everywhere(
        troll(at=STEPS, gold=3),
        victim,
        board={STEPS: ["assassins_guild"]},
        begin="encounter",
        dice=LOSE,
    )
    assert game.answer("choose:contract").elf.lives == 3


@rule("LC-08")
@pytest.mark.parametrize("winner", [troll(), ninja()])
def test_a_kept_beetle_is_won_like_any_object(everywhere, winner):
    loser = elf(at=HERE, objects=["fire_beetle"])
    game = everywhere({**winner, "at": HERE}, loser, begin="encounter", dice=WIN)
    game.answer("attack:elf", "take:fire_beetle")
    assert (ids(game.game.mortal(0).objects), game.elf.objects) == (["fire_beetle"], [])


@rule("LC-08", "CH-15")
def test_a_kept_beetle_is_traded_like_any_object(everywhere):
    other = elf(at=HERE, gold=0, objects=["fire_beetle"])
    game = everywhere(merchant(at=HERE), other, begin="encounter").answer("use:trade:elf")
    assert (game.merchant.objects, game.elf.gold) == (["fire_beetle"], 1)


@rule("LC-37")
def test_a_forged_ingot_returns_to_its_deck_only_when_the_sword_is_discarded(everywhere):
    hero = cyborg(at="main/village", lives=3, objects=["ingot_of_mithral"])
    game = everywhere(hero, begin="encounter").answer("choose:forge")
    assert (game.cyborg.objects, game.discards("lair")) == (["mithral_sword"], [])
    idle_until(game, lambda: game.decision and "use:repair:mithral_sword" in game.options)
    game.answer("use:repair:mithral_sword")
    assert game.discards("lair") == ["ingot_of_mithral"]
    assert ids(game.state.decks["lair_extras"].cards) == ["mithral_sword"]
