"""The chronicle's sentences, and figures as they are shown."""

import re

import pytest
from msgspec.structs import fields

from game.rules import events as e
from game.rules.odds import lead_odds
from game.rules.registry import EVENTS
from game.rules.terms import Alignment, Stat, Travel
from game.session.session import Place, Session
from game.ui.lettering import Face, font
from game.ui.table.chronicle import Chronicle
from game.ui.table.shares import percents
from tests.ui.driver import all_content, city_content
from tests.ui.positions import AT_A_MOVE

RAW = re.compile(r"[_#/{}<>\[\]]|\w:\w|None|  |\.\.| \.")
TELLING = ("words", "foes", "trophy", "space")  # without these, some Events have nothing to say
CARD, SPACE = "holy_lance#1", "main/portal_of_power"
SAMPLES = {
    **dict.fromkeys(
        ("seat", "round", "count", "total", "by", "gold", "stake", "safe", "winnings", "might"), 1
    ),
    **dict.fromkeys(("owner", "partner", "servant"), 0),
    **dict.fromkeys(("card", "source", "foe", "spell", "dragon", "breath"), CARD),
    **dict.fromkeys(("space", "start"), SPACE),
    **dict.fromkeys(("known_to", "winners"), (1,)),
    **dict.fromkeys(("cards", "foes"), (CARD,)),
    **dict.fromkeys(("accepted", "final", "trophy", "first"), True),
    "character": "elf",
    "role": "guardian",
    "left": 1,
    "words": "to move",
    "dice": (3, 4),
    "scores": (3, 4),
    "path": (SPACE,),
    "deck": "adventure",
    "stat": Stat.LIVES,
    "alignment": Alignment.EVIL,
    "outcome": e.Outcome.LOST,
}


@pytest.mark.parametrize("kind", EVENTS, ids=lambda kind: kind.__name__)
def test_every_kind_of_event_has_a_sentence(kind):
    catalogue = all_content().catalogue
    samples = SAMPLES | {"status": next(iter(catalogue.statuses)), "ending": "demon_lord"}
    wanted = [f.name for f in fields(kind) if f.required or f.name in TELLING]
    chronicle = Chronicle(catalogue, ["troll", "monk"])
    chronicle.record(kind(**{name: samples[name] for name in wanted}))
    (line,) = chronicle.lines
    assert str(line)[0].isupper()
    assert not RAW.search(str(line))


@pytest.mark.parametrize("seed", range(2))
def test_no_sentence_of_a_real_game_shows_an_id(seed):
    session = Session.start(all_content(), [Place(f"P{n}", "normal") for n in range(5)], seed)
    chronicle = Chronicle(all_content().catalogue, [""] * 5)
    while session.round < 60 and session.step():
        pass
    for event in session.journal:
        chronicle.record(event.seen_by(None))
    assert not [str(line) for line in chronicle.lines if RAW.search(str(line))]


def test_a_bag_of_gold_is_told_briefly(screen):
    driver = screen(AT_A_MOVE)
    driver.click("go_on", "space:main/fields_1")
    while driver.playback.view.me.gold == 1:
        driver.play_on()
    assert [line.text for line in driver.playback.chronicle.lines if "Gold" in line.text] == [
        "draws the Bag of Gold.",
        "gains 1 Gold from the Bag of Gold.",
    ]


@pytest.mark.parametrize("dice", [(1, 1), (2, 1), (1, 2), (2, 2), (1, 0)])
def test_odds_add_up_and_stay_true(dice):
    for lead in range(-7, 8):
        odds = lead_odds(lead, *dice)
        shown = [int(share.rstrip("%")) for share in percents(odds)]
        assert sum(shown) == 100
        assert all(abs(share - 100 * true) < 1.5 for share, true in zip(shown, odds, strict=True))


@pytest.mark.parametrize("face", [Face.TEXT, Face.BOLD, Face.ITALIC])
def test_a_zero_is_taller_than_the_letter_o(face):
    zero, letter = (font(face, 60).render(c, True, "white").get_bounding_rect() for c in "0o")
    assert zero.h > letter.h * 1.15


@pytest.mark.parametrize(
    ("event", "text"),
    [
        (e.StatusBegan("sheriff", 0), "becomes Sheriff."),
        (e.StatusEnded("sheriff", 0), "is no longer Sheriff."),
        (e.StatusBegan("warrant", 0), "is wanted."),
        (e.StatusBegan("charging", 0), "is charging."),
        (e.Moved(0, "city/bank", ("city/donjon",), Travel.ESCORT), "is marched to the Donjon."),
        (e.Moved(0, "city/bank", ("city/mint_street",)), "moves to Mint Street."),
        (e.Moved(0, "city/wharf", ("city/rookery",)), "moves to the Rookery."),
        (e.Moved(0, "main/crypt", ("main/dice_with_death",)), "moves to Dice with Death."),
        (e.Took(0, "solomons_crown#1"), "gains Solomon's Crown."),
        (
            e.Moved(0, "main/ruins", ("main/temple",), Travel.RAFT),
            "crosses the river to the Temple.",
        ),
        (
            e.FightBegan(0, Stat.STRENGTH, foes=("footpad#1", "footpad#2")),
            "faces the Footpad (2 cards).",
        ),
    ],
)
def test_the_city_is_told_in_plain_english(event, text):
    chronicle = Chronicle(city_content().catalogue, ["troll"])
    chronicle.record(event)
    assert chronicle.lines[0].text == text
