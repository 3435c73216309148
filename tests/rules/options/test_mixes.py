import pytest

from game.rules.flow import Question
from game.rules.invariants import verify
from game.session.saves import load
from game.session.session import Session
from game.session.writing import write_whole
from tests.rules.options.mixes import from_the_start, near_the_crown, play, rules_for
from tests.rules.options.summit import CROWN, LOSE, VALLEY, WIN, ruled
from tests.session.playing import moment
from tests.table import content, elf, thief, troll


@pytest.mark.parametrize("number", range(16))
def test_random_play_keeps_the_invariants(number):
    loaded, reached = rules_for(number), []
    for seed in range(number * 10, number * 10 + 5):
        state = near_the_crown(loaded, seed)
        play(loaded, state, seed, 4, verify)
        reached.append(state.crown_reached)
    assert any(reached)
    play(loaded, from_the_start(loaded, number), number, 3, verify)


@pytest.mark.parametrize(
    ("options", "dice", "question"),
    [
        ("ending=crown_of_command command_spell=sweeping", [], Question.MOMENT),
        ("ending=demon_lord preset=evening", WIN, Question.FLIGHT),
        ("ending=pandoras_box one_spell_at_a_time", [3, 3], Question.BOX),
        ("ending=belt_of_hercules mule_capacity=8", [], Question.QUARRY),
        ("ending=black_void", [4, 3, 3], None),
        ("ending=dragon_king rerolls=1", [3, *WIN, *LOSE], Question.MOMENT),
        ("ending=hidden death=inherit", [3, 3], None),
    ],
)
def test_a_save_resumes_in_the_middle_of_each_ending(tmp_path, options, dice, question):
    rivals = elf(spells=["counterspell"], missed_turns=9), troll(missed_turns=9)
    first = thief(at=VALLEY, gained_strength=9, gained_craft=9, objects=["talisman"])
    game = ruled(options, first, *rivals, dice=dice, sets=["base"])
    loaded = content(("base",), (), tuple(options.split()))
    session = Session(loaded, game.engine.position().start, ["person"] * 3, 0)
    state = session.engine.game.state
    session.advance()
    while not (state.crown_reached and question in (None, session.decision.question)):
        keys = [option.key for option in session.decision.options]
        session.answer(CROWN if CROWN in keys else "pass")
        session.advance()
    write_whole(tmp_path / "game.talisman", session)
    resumed = load(tmp_path / "game.talisman")
    assert (moment(resumed.session), resumed.notice) == (moment(session), "")
    assert resumed.session.content.catalogue.options == loaded.catalogue.options
