"""Every chapter is played by mouse, and what its coach says is so."""

import pytest

from game.content.tips import read_tips
from game.content.tutorial import chapters
from game.rules.burdens import object_limit, spell_limit
from game.rules.terms import Stat
from game.rules.trophies import trophy_points
from game.session.settings import TextSize, load_settings
from game.ui.table.stats import figures
from game.ui.tutorial.coach import PANEL
from game.ui.tutorial.pointing import sights
from tests.ui.tutorial.pupil import Pupil


def facts(pupil):
    playback = pupil.playback
    view, bout = playback.view, playback.bout
    elf, troll = [*sorted(view.mortals(), key=lambda mortal: mortal.seat), None][:2]
    god, scores = view.divinity(0), [getattr(e, "scores", 0) for e in pupil.session.journal]
    return {
        "figures": figures(view, elf),
        "lives": elf.lives,
        "gold": elf.gold,
        "space": elf.space,
        "holds": [view.card(card).id for card in elf.objects + elf.followers + elf.spells],
        "statuses": sorted(lasting.status for lasting in elf.statuses),
        "trophies": trophy_points(view, elf.trophies, Stat.STRENGTH),
        "limits": (object_limit(view, elf), spell_limit(view, elf)),
        "rolled": sum(playback.attention.rolled),
        "sides": bout and tuple(corner.base for corner in bout.corners),
        "scores": next(filter(None, reversed(scores)), None),
        "troll": troll and (troll.lives, troll.gold),
        "power": god and god.power,
        "winners": view.state.winners,
    }


CLAIMS = {
    "first_steps": {
        "A 1. You move": {"rolled": 1},
        "The Troll found some Gold": {"troll": (4, 2), "holds": ["found_sword"]},
        "A 2. Go where": {"rolled": 2},
        "you have 4, to its 3": {"sides": (4, 3)},
        "9 against 5": {"scores": (9, 5), "trophies": 3},
        "an even match": {"figures": (3, 4)},
        "Roll well": {"sides": (4, 4)},
        "make 7 points": {"trophies": 7},
        "from 3 to 4": {"figures": (4, 4), "trophies": 0},
        "the Troll has Strength 6": {"sides": (6, 5), "lives": 4},
        "the Troll took a Life": {"lives": 3},
    },
    "gear": {
        "scraped together 4 Gold": {"gold": 4},
        "you can carry 4": {"holds": ["sword", "armour"], "limits": (4, 2)},
        "Strength 6 to your 5": {"sides": (5, 6), "lives": 3},
        "but no Life": {"scores": (7, 11), "lives": 3},
        "You have 4, to its 3": {"sides": (4, 3), "figures": (4, 4)},
        "adds 1 to both": {"figures": (5, 5)},
        "your 5 allows two": {"figures": (5, 5), "limits": (4, 2)},
        "Back to 4 Lives": {"lives": 4},
        "6 against 9": {"sides": (6, 9)},
        "14 against 13": {"scores": (14, 13)},
    },
    "crown": {
        "you have Strength 10": {"figures": (10, 5)},
        "with Strength 9": {"sides": (11, 9)},
        "You are over": {"space": "main/hills_3"},
        "Just right": {"gold": 3},
        "only wanted 2 Gold": {"gold": 1, "holds": ["sword", "armour", "talisman", "unicorn"]},
        "A 7, and you are through": {"rolled": 7, "space": "main/plain_of_peril"},
        "A 9: just enough": {"rolled": 9, "space": "main/crypt"},
        "has only one left": {"troll": (1, 1), "space": "main/crown_of_command"},
        "Victory": {"winners": [0]},
    },
    "city": {
        "You have 6 Gold": {"gold": 6, "statuses": ["loan"]},
        "your last 2 Gold": {"gold": 2},
        "That makes 4": {"gold": 4},
        "Your debt is paid": {"gold": 0, "statuses": [], "holds": ["warhammer"]},
        "You are in the Donjon": {
            "space": "city/donjon",
            "lives": 4,
            "statuses": ["prisoner", "warrant"],
        },
        "with a clean name": {"gold": 0, "statuses": []},
    },
    "lair": {
        "the die picks the tunnel": {"space": "lair/entrance"},
        "A 3 leads": {"rolled": 3},
        "Two steps on": {"space": "lair/dripping_steps"},
        "Might at 6": {"sides": (6, 6), "figures": (7, 6), "gold": 1, "lives": 4},
        "Unharmed": {"sides": (8, 6), "lives": 4},
        "1 Strength, 2 Gold": {"figures": (8, 6), "gold": 3, "lives": 5},
        "a space that has a card": {"space": "lair/dripping_steps"},
    },
    "divine": {
        "You have 5 Power": {"power": 5},
        "your last 3 Power": {"power": 3, "holds": ["found_sword"], "troll": (4, 1)},
        "a Life the poorer": {"troll": (3, 1)},
        "you have nothing left": {"power": 0},
        "Save up": {"power": 1},
        "down to one Life": {"lives": 1, "power": 6},
        "Saved!": {"lives": 4},
    },
}


@pytest.mark.parametrize("chapter", [chapter.id for chapter in chapters()])
def test_clicking_what_is_ringed_plays_a_chapter_as_its_coach_says(chapter, home):
    pupil, unproved, said = Pupil.of(chapter), dict(CLAIMS[chapter]), {}
    pupil.stage.settings.text_size = TextSize.LARGEST
    pupil.draw()
    for step in pupil.follow():
        said[id(step)], table = step, pupil.table
        assert table.coach.said == step.say
        assert all(sights(pupil.canvas, [name]) for name in step.point), step.say
        marks = table.pointed + [spot.rect for spot in table.ways]
        assert marks
        assert pupil.spot(PANEL).rect.collidelist(marks) < 0
        for words in [words for words in unproved if words in step.say]:
            assert facts(pupil).items() >= unproved.pop(words).items(), (words, facts(pupil))
        assert (chapter in pupil.stage.settings.chapters_done) == pupil.at_the_end
    assert not unproved
    assert list(said.values()) == [s for part in pupil.table.lesson.chapter.part for s in part.step]
    assert not pupil.shortened
    assert load_settings()[0].chapters_done == (chapter,)
    taught = pupil.table.lesson.chapter.teaches
    assert load_settings()[0].tips_seen == taught
    assert set() < set(taught) <= {tip.id for tip in read_tips()}
    assert [file.name for file in home.iterdir()] == ["settings.json"]


@pytest.mark.parametrize(
    ("chapter", "way", "lives"), [("first_steps", -1, 3), ("gear", -1, 4), ("divine", -1, 4)]
)
def test_the_other_ringed_choices_lead_to_the_same_end(chapter, way, lives):
    pupil = Pupil.of(chapter)
    list(pupil.follow(way))
    assert facts(pupil)["lives"] == lives


def test_the_last_chapter_leads_to_a_real_game():
    pupil = Pupil.of(chapters()[-1].id)
    list(pupil.follow())
    pupil.click("coach:next")
    assert pupil.scene == "Setup"
    pupil.click("start")
    assert pupil.stage.session.places
    assert type(pupil.stage.scenes[0]).__name__ == "TableScene"
