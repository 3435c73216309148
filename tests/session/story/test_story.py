import pytest

from game.content.scenarios import read_scenario
from game.rules import events as e
from game.rules.queries import own, total
from game.rules.terms import Stat
from game.session.recording import Recording
from game.session.session import Place, Session
from game.session.story.rise import Rise, Yardstick
from game.session.story.story import Story
from game.session.story.turning import MOST
from tests.session.playing import from_scenario
from tests.session.story.games import bloody_game, recorded, to_the_end, whole_game
from tests.table import content, seat

PLAINS = "main/plains_1"


def meeting(cards, dice=(), rival="troll", **plan):
    seats = [seat("elf", at=PLAINS, **plan), seat(rival)]
    return from_scenario(seats=seats, begin="encounter", board={PLAINS: cards}, dice=list(dice))


def told(session):
    return [point.text for point in Story(session).turning_points]


def test_the_chart_has_each_rounds_totals_with_gear():
    session, true = recorded([Place(name, "normal") for name in "AB"], 4), {}
    game, geared = session.engine.game, False
    while session.round < 26:
        if isinstance(step := session.step(), e.TurnBegan) and step.round - 1 not in true:
            true[step.round - 1] = {
                m.seat: [total(game, m, s) for s in Stat] for m in game.mortals()
            }
            geared |= any(
                total(game, m, s) > own(game, m, s)
                for m in game.mortals()
                for s in (Stat.STRENGTH, Stat.CRAFT)
            )
    heroes = Story(session).rise.heroes
    for number in range(24):
        alive = [h for h in heroes if h.in_round(number) and h.in_round(number + 1)]
        charted = {hero.seat: list(hero.in_round(number).totals) for hero in alive}
        assert charted == true[number]
    assert geared


def test_each_character_has_a_line_that_ends_where_it_dies():
    session = bloody_game()
    heroes = Story(session).rise.heroes
    entered = [event for event in session.journal if isinstance(event, e.Entered)]
    deaths = [at for at, event in enumerate(session.journal) if isinstance(event, e.Died)]
    assert [(h.seat, h.figure) for h in heroes] == [
        (x.seat, f"character:{x.character}") for x in entered
    ]
    assert sorted(hero.fall for hero in heroes if hero.fall) == deaths
    assert len(deaths) > 4
    for hero in (hero for hero in heroes if hero.fall):
        assert hero.line(Yardstick.LIVES)[-1] == (hero.last_round, 0)
        assert hero.in_round(hero.last_round + 1) is None


@pytest.mark.parametrize("options", [(), ("starting_bonus=2",)])
def test_with_no_frames_the_events_alone_give_each_characters_own_points(options):
    session = recorded([Place(name, "random") for name in "ABC"], 3, options)
    game, true = session.engine.game, []
    while session.round < 80 and (step := session.step()):
        for m in game.mortals() if isinstance(step, e.TurnBegan) else ():
            if not m.toad_turns:
                points = own(game, m, Stat.STRENGTH), own(game, m, Stat.CRAFT)
                true.append((m.seat, len(session.journal), points))
    rise = Rise(game.catalogue, game.state.seats, session.journal, Recording(len(session.journal)))
    assert len(rise.heroes) > 3
    for number, at, points in true:
        assert rise.hero_at(number, at - 1).before(at).totals == points


def test_a_divinity_is_charted_by_its_power():
    session = whole_game()
    story = Story(session)
    god = next(hero for hero in story.rise.heroes if hero.figure == "divinity:destroyer")
    assert god.line(Yardstick.POWER)[-1][1] == session.engine.game.divinity(5).power
    assert god.line(Yardstick.BOTH) == []
    assert Yardstick.POWER in story.yardsticks
    assert Yardstick.POWER not in Story(bloody_game()).yardsticks


def test_a_whole_game_turns_on_a_few_moments_and_one_is_the_crown():
    session = whole_game()
    points = Story(session).turning_points
    crown = next(n for n, event in enumerate(session.journal) if isinstance(event, e.CrownReached))
    assert 3 <= len(points) <= MOST
    assert [point.at for point in points] == sorted(point.at for point in points)
    assert "is the first to reach the Crown" in next(p.text for p in points if p.at == crown)


def test_the_death_of_a_leader_is_a_turning_point_and_that_of_a_beginner_is_not():
    leader = to_the_end(meeting(["dragon"], [1, 6], lives=1, gained_craft=6))
    beginner = to_the_end(meeting(["dragon"], [1, 6], lives=1))
    assert "The Elf falls to the Dragon while in the lead, with 13 in Strength and Craft." in told(
        leader
    )
    assert any(isinstance(event, e.Died) and not event.resigned for event in beginner.journal)
    assert not any("Dragon" in text for text in told(beginner))


def test_a_leap_names_its_cause_and_wins_the_lead():
    session = meeting(["magic_belt", "solomons_crown"])
    session.advance()
    while session.engine.game.state.turn.seat == 0:
        session.players[0] = "normal"
        session.answer(session.computer_choice(session.decision).key)
        session.advance()
    texts = told(to_the_end(session))
    leap = next(text for text in texts if text.startswith("The Elf leaps from 7 to 10"))
    assert "thanks to" in leap
    assert "Magic Belt" in leap
    assert "The Elf takes the lead in Strength and Craft, and never loses it." in texts
    assert texts[-1] == "The Troll gives up the game."


def test_a_lone_seat_that_gives_up_at_once_has_a_story():
    story = Story(to_the_end(recorded([Place("A", "random", "warrior")])))
    assert [point.text for point in story.turning_points] == ["The Warrior gives up the game."]
    assert story.rise.heroes[0].line(Yardstick.BOTH) == [(0, 7), (1, 7)]


def test_the_roll_that_takes_the_crown_is_a_turning_point_and_so_is_the_way_there():
    laid = {"seats": [seat("elf", at="main/valley_of_fire", objects=["talisman"]), seat("troll")]}
    laid |= {"dice": [6], "sets": ["base"], "options": ["ending=dragon_king"]}
    crowned = content(options=("ending=dragon_king",))
    session = to_the_end(Session.from_scenario(read_scenario(laid, crowned, "the test")), 1)
    assert told(session) == [
        "The Elf is the first to reach the Crown.",
        "The Elf wins the Crown from the Dragon King.",
    ]
