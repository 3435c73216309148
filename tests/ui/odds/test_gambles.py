"""Each figure on a button or in its tip is the engine's own tally over all dice."""

import pytest

from game.rules import events as e
from game.rules.city.arrests import Jailed
from game.rules.forecast import standing_on
from game.rules.gambles.options import hurdles, of_an_option
from game.rules.lair.dens import DenWon
from game.rules.lair.exact_odds import exact_visit
from game.rules.lair.odds import visit_odds
from game.ui.table.bout import bout_in
from game.ui.table.hints import note, option_tip
from tests.ui.odds.tallying import agrees, figures, game, moving_to, nth, option, reach, tally

HERE = "main/plains_1"
DEEDS = {e.Outcome.WON: "win", e.Outcome.STAND_OFF: "stand-off", e.Outcome.LOST: "lose"}
fought = nth(e.FightDecided, lambda event: DEEDS[event.outcome])
tried = nth(e.Resulted, lambda event: "pass" if event.words == "passed" else event.words)
diced = nth(
    e.Resulted, lambda event: {"won": "win", "los": "lose"}.get(event.words[:3], "stand-off")
)


def all_fought(bouts):
    """`bouts` says from the Events how many must be won."""

    def judge(happened):
        deeds = [DEEDS[event.outcome] for event in happened if isinstance(event, e.FightDecided)]
        return (
            deeds[-1] if deeds and (deeds[-1] != "win" or len(deeds) == bouts(happened)) else None
        )

    return judge


def check(session, key, judge, answers=(), sources=()):
    view, decision, chosen = session.view(0), session.decision, option(session, key)
    true = tally(session, chosen.key, judge, answers)
    tip, shown = option_tip(view, chosen, decision), figures(note(view, decision, chosen))
    assert shown
    assert all(agrees(share, true[deed]) for deed, share in shown.items()), (shown, true)
    assert shown.items() <= figures(tip.text).items()
    assert all(words in tip.text for words in sources), tip.text
    gamble = of_an_option(view, decision, chosen)
    gamble = gamble or next(hurdles(view, view.me, chosen.space, chosen.path)).gamble
    assert gamble.chances == pytest.approx({deed: true[deed] for deed in gamble.chances})
    assert 0 < gamble.hoped < 1
    return tip, true


@pytest.mark.parametrize(
    ("me", "foes", "judge", "sources"),
    [
        ({"objects": ["sword"], "gained_strength": 1}, ["ogre"], fought, ["Gained +1, Sword +1"]),
        ({"character": "warrior"}, ["wolf", "bear"], fought, ["Wolf 2", "Bear +3", "of 2 dice"]),
        ({"character": "priest"}, ["mummy"], fought, ["Priest's Strength"]),
        ({"objects": ["sword"], "gained_craft": 2}, ["ghost"], fought, ["Craft 5", "Ghost 4"]),
        ({"character": "swashbuckler", "objects": ["sword"]}, ["ogre"], fought, ["wins a tie"]),
        ({"character": "martial_artist"}, ["dragon"], fought, ["a 6 wins outright"]),
        ({"character": "hobbit"}, ["ghost"], fought, []),
        ({"gained_strength": 3}, ["ettin"], fought, ["of 2 dice"]),
        ({}, ["group_of_skeletons"], fought, ["plus 1 die"]),
        ({"gained_strength": 4}, ["umber_hulk"], fought, []),
        ({"gained_strength": 2}, ["trio_of_ghouls"], all_fought(lambda _: 3), ["3 times"]),
    ],
)
def test_a_fight_on_a_destination(me, foes, judge, sources):
    check(moving_to(HERE, me, board={HERE: foes}), HERE, judge, sources=sources)


def test_no_fight_is_promised_to_one_at_peace_with_the_foe():
    session = moving_to(HERE, {"character": "dragon_priest"}, board={HERE: ["dragon"]})
    assert note(session.view(0), session.decision, option(session, HERE)) == "Dragon"


def test_the_sentinel():
    session = game(
        {"at": "main/sentinel", "gained_strength": 5, "objects": ["axe"]}, dice=[1], begin="move"
    )
    over = next(o for o in session.decision.options if "Sentinel" in " ".join(o.warnings))
    check(session, over.key, fought, sources=["Axe +1", "Sentinel 9"])


@pytest.mark.parametrize(
    ("me", "stat", "source"),
    [
        (
            {"gained_strength": 4, "objects": ["sword"]},
            "strength",
            "Strength 7 (Thief 3, Gained +4)",
        ),
        ({"character": "dwarf", "gained_craft": 1}, "craft", "a die fewer for the Dwarf"),
    ],
)
def test_the_portal(me, stat, source):
    session = game({"at": "main/portal_of_power", **me}, dice=[1], begin="move")
    check(session, "main/plain_of_peril", tried, [f"test:{stat}"], [source])
    session.answer("main/plain_of_peril")
    session.advance()
    for each in ("strength", "craft"):
        check(session, f"test:{each}", tried)


@pytest.mark.parametrize(
    ("space", "me", "source"),
    [
        ("main/crypt", {"gained_strength": 5, "followers": ["unicorn"]}, "Unicorn +1"),
        ("main/crypt", {"character": "archaeologist", "gained_strength": 5}, "-2 to the roll"),
        ("main/mines", {"character": "dwarf", "gained_craft": 3}, "2 dice must show"),
    ],
)
def test_the_crypt_and_the_mines_with_where_each_miss_leads(space, me, source):
    session = game({"at": "main/plain_of_peril", **me}, begin="move")
    tip, true = check(session, space, tried, sources=[source])
    over = {int(words.split()[-1]): chance for words, chance in true.items() if "by" in words}
    spans = [[1], [2, 3], [4, 5], range(6, 19)]
    chances = [true["pass"], *(sum(over.get(by, 0) for by in span) for span in spans)]
    assert [row.chance for row in tip.table] == [f"{round(100 * p)}%" for p in chances]


@pytest.mark.parametrize(
    ("start", "space", "judge"),
    [
        ("main/crypt", "main/dice_with_death", diced),
        ("main/dice_with_death", "main/werewolf_den", fought),
        ("main/vampires_tower", "main/pits", all_fought(nth(e.Rolled, lambda roll: roll.dice[0]))),
    ],
)
def test_the_trials_of_the_inner_region(start, space, judge):
    session = game({"at": start, "gained_strength": 2, "objects": ["sword"]}, begin="move")
    check(session, space, judge)


@pytest.mark.parametrize(("me", "stat"), [("warrior", "strength"), ("sorceress", "craft")])
def test_an_attack_on_a_character(me, stat):
    rival = {"at": HERE, "character": "monk", "objects": ["helmet"]}
    session = game({"character": me, "at": HERE, "objects": ["axe"]}, rival, begin="encounter")
    attack = next(o for o in session.decision.options if o.verb == "attack" and o.stat == stat)
    check(session, attack.key, fought, sources=[f"Monk's {stat.title()}"])


def test_the_fight_that_waits_on_an_occupied_crown():
    crown, me = "main/crown_of_command", {"at": "main/valley_of_fire", "objects": ["talisman"]}
    session = game(me, {"at": crown, "character": "monk"}, begin="move")
    reach(session, crown)
    check(session, crown, fought, sources=["Monk's Strength"])


def arrested(happened):
    deed = fought(happened)
    jailed = any(isinstance(event, Jailed) for event in happened)
    return deed if deed != "lose" else "jail" if jailed else None


WANTED = {"statuses": ["warrant"], "objects": ["sword"], "gold": 2}


def test_an_arrest_at_a_destination():
    session = moving_to("city/town_square", WANTED)
    check(session, "city/town_square", arrested, sources=["Sword +1", "Watch 5"])


def test_resisting_in_place_of_a_bribe():
    top = {"city": ["crooked_watchman"]}
    street = next(s.id for s in game({}).content.catalogue.spaces.values() if s.kind.deck == "city")
    session = game(WANTED | {"at": street}, top=top, begin="encounter")
    check(session, "choose:resist", arrested, sources=["Watch 4"])


def test_guards_who_have_been_robbed_before_are_stronger():
    me = {"character": "pirate", "at": "city/surgery", "gained_strength": 1}
    session = game(me | {"marks": {"plundered city/surgery": 2}}, begin="encounter")
    check(session, "use:plunder", fought)


def test_an_illusion_and_a_boost_before_the_dice():
    board = {HERE: ["ogre"]}
    session = game({"character": "astropath", "at": HERE}, board=board, begin="encounter")
    check(session, "use:illusion:ogre", tried)
    session = game({"at": HERE, "objects": ["warhorse"]}, board=board, begin="encounter")
    check(session, "use:charge", fought, sources=["Warhorse +3"])


def test_a_taming_a_shot_and_a_choice_of_weapons():
    def offered(session, start):
        reach(session, start)
        return [o.key for o in session.decision.options if o.key.startswith(start)]

    here = {"board": {HERE: ["bear"]}, "begin": "encounter"}
    session = game({"character": "minstrel", "at": HERE}, **here)
    tamed = nth(e.Resulted, lambda event: "tame" if event.words == "it follows" else "not")
    check(session, offered(session, "use:")[0], tamed, sources=["Bear 3"])

    session = game({"at": HERE, "objects": ["sword", "warhammer"]}, **here)
    first, second = offered(session, "wield:")
    check(session, first, fought)
    check(session, second, fought)

    board = {session.content.catalogue.spaces[HERE].roads[0]: ["bear", "wolf"]}
    session = game({"character": "archaeologist", "at": HERE}, board=board)
    session.answer("use:shoot")
    session.advance()
    check(
        session,
        "shoot:bear",
        nth(e.FightDecided, lambda x: "hit" if x.outcome == "won" else "miss"),
    )


def test_a_reroll_in_a_fight_counts_the_die_that_stands():
    me, board = {"at": HERE, "gained_strength": 1}, {HERE: ["ogre"]}
    session = game(me, options=("rerolls=2",), board=board, begin="encounter", dice=[1, 3])
    check(session, "use:house_reroll", fought)


def test_a_reroll_of_a_test_and_a_fight_fought_again():
    me = {"at": "main/crypt", "gained_strength": 6}
    session = game(me, options=("rerolls=2",), begin="encounter", dice=[6, 6, 6])
    check(session, "use:house_reroll", tried)
    me, board = {"character": "amazon", "at": HERE}, {HERE: ["ogre"]}
    check(game(me, board=board, begin="encounter", dice=[1, 6]), "use:refight", fought)


@pytest.mark.parametrize(
    "attacker", [{}, {"character": "martial_artist"}, {"objects": ["warhammer"]}]
)
def test_the_chance_that_armour_saves_a_life(attacker):
    rival = {"at": HERE, "objects": ["armour"]}
    session = game({"at": HERE, **attacker}, rival, begin="encounter")
    attack = next(o for o in session.decision.options if o.verb == "attack")

    def judge(happened):
        if fought(happened) != "win":
            return fought(happened)
        return nth(e.Spared | e.Changed, lambda event: type(event).__name__)(happened)

    true = tally(session, attack.key, judge, ["take:life"])
    session.answer(attack.key)
    while not isinstance(session.step(), e.FightBegan):
        pass
    saved = true["Spared"] / (true["Spared"] + true["Changed"])
    assert bout_in(session.view(0)).corners[1].save == pytest.approx(saved)


@pytest.mark.parametrize(
    ("space", "me", "answers"),
    [
        ("main/tavern", {}, ()),
        ("main/crags", {}, ()),
        ("main/vampires_tower", {}, ()),
        ("main/warlocks_cave", {"character": "ninja"}, ["choose"]),
    ],
)
def test_a_table_at_a_destination_or_behind_a_choice(space, me, answers):
    session, key = moving_to(space, me, {"at": HERE}), space
    if answers:
        session.answer(space)
        session.advance()
        reach(session, key := "choose:quest")
    table = option_tip(session.view(0), option(session, key), session.decision).table
    read, again = nth(e.Resulted, lambda event: event.total), nth(e.Rolled, lambda _: "again", 2)
    true = tally(session, key, lambda happened: again(happened) or read(happened))
    assert bool(true["again"]) == bool(answers)
    assert table
    for row in table:
        low, _, high = row.roll.partition("–")
        chance = sum(true[total] for total in range(int(low), int(high or low) + 1)) / (
            1 - true["again"]
        )
        assert row.chance == f"{round(100 * chance)}%"


def visited(happened):
    ends = {DenWon: "win", e.Died: "die"}
    combats = [x for x in happened if isinstance(x, e.FightDecided) and "dragon" in x.foes[0]]
    left = combats and isinstance(happened[-1], e.Moved)
    return next((ends[type(x)] for x in happened if type(x) in ends), "neither" if left else None)


@pytest.mark.parametrize(
    ("colour", "gear", "destroys"),
    [
        ("red", {"objects": ["shield"]}, False),
        ("white", {}, False),
        ("black", {"objects": ["sword"]}, True),
        ("green", {"followers": ["unicorn"]}, True),
    ],
)
def test_a_dragon_with_all_that_its_breath_does(colour, gear, destroys):
    den, me = f"lair/{colour}_den", {"gained_strength": 6, "gained_craft": 4, "lives": 2, **gear}
    spaces = game({}).content.catalogue.spaces
    start, face = next((s.id, s.faces.index(den)) for s in spaces.values() if den in s.faces)
    me["objects"] = [*me.get("objects", ()), "torch"]  # or the move would be forced
    session = game({"at": start, **me}, begin="move", dice=[face + 1])
    view, true = session.view(0), tally(session, den, visited, ["lose"])
    shown = figures(note(view, session.decision, option(session, den)))
    assert shown == {deed: round(100 * true[deed]) for deed in ("win", "die")}
    asked = view, standing_on(view.me, den), spaces[den].kind.on_visit[0]
    odds = exact_visit(*asked)
    assert (odds.win, odds.death) == pytest.approx((true["win"], true["die"]))
    assert (visit_odds(*asked).win > odds.win + 1e-9) == destroys
    assert "Gained +6" in option_tip(view, option(session, den), session.decision).text
