"""Each Event has an animation, which can be drawn, and which stands still for those who ask."""

from dataclasses import replace
from functools import partial

import msgspec
import pygame
import pytest
from pygame import FRect

from game.rules import events as e
from game.rules.city.arrests import Jailed
from game.rules.city.snakebite import SnakebiteDealt
from game.rules.divine.events import Bonded, Declared, DrewToHand, PowerChanged, Smote, Summoning
from game.rules.endings.events import BoxOpened, EndingShown, FoeWounded
from game.rules.lair.dens import DenWon, DragonBreathed, DragonRose
from game.rules.terms import HIDDEN, Alignment, Stat, Travel
from game.session.settings import Settings
from game.ui.canvas import Canvas
from game.ui.table.brush import paint
from game.ui.table.dens import dragon_of
from game.ui.table.flourishes import draw_motion
from game.ui.table.motion import Cue, motion_for
from game.ui.table.motions import UNNOTICED
from tests.ui.positions import with_all

HERE, THERE = "main/plains_1", "main/temple"
BOARD = FRect(224, 44, 670, 670)


def kinds_of(parent):
    for kind in parent.__subclasses__():
        yield kind
        yield from kinds_of(kind)


def test_every_event_is_animated_or_listed_as_unnoticed():
    kinds = {kind for kind in kinds_of(e.Event) if kind.__module__.startswith("game.rules")}
    kinds -= {e.Worded}
    assert {e.Moved, Jailed, DenWon, Smote} < kinds
    assert kinds - motion_for.registry.keys() == set(UNNOTICED)


def samples(view):
    faces = view.catalogue.faces
    dragon = dragon_of(view.catalogue.spaces["lair/red_den"]).source
    breath = next(name for name, face in faces.items() if "breath" in face.tags)
    card, spell = view.me.objects[0], view.me.spells[0]
    return [
        *(e.Moved(0, HERE, (THERE,), by) for by in Travel),
        *(e.Changed(0, stat, by) for stat in (Stat.LIVES, Stat.GOLD) for by in (-2, 9)),
        *(e.FightDecided(0, outcome, (3, 4)) for outcome in e.Outcome),
        *(kind(0) for kind in (e.Toaded, e.CrownReached, e.Withdrew, e.TurnMissed, Jailed)),
        e.TurnBegan(0, 1),
        e.Entered(0, "warrior", HERE),
        e.Rolled(0, (2, 5), words="to move"),
        e.Drew(0, card, HERE),
        e.Met(0, card),
        e.Took(0, card, 1),
        e.Slew(0, card),
        e.Shuffled("adventure"),
        e.Buried(0, "adventure"),
        e.SpellCast(0, spell, 1),
        e.SpellCast(0, spell, target=THERE),
        e.SpellTurned(0, spell),
        e.Aligned(0, Alignment.EVIL),
        e.StatusBegan("warrant", 0),
        e.Died(0, HERE, final=True),
        e.GameEnded((0,)),
        e.GameEnded(()),
        SnakebiteDealt(0, 2),
        DragonRose(0, dragon, 9),
        DragonBreathed(0, dragon, breath),
        DenWon(0, dragon, first=True),
        *(EndingShown(ending) for ending in ("demon_lord", "hidden")),
        *(FoeWounded(0, "printed:demon_lord", left) for left in (0, 3)),
        BoxOpened(0, (card, spell)),
        e.Died(0, HERE, final=True, cause="ending:black_void"),
        Declared(0, "guardian"),
        Bonded(0, 1),
        *(PowerChanged(0, by) for by in (-4, 1)),
        *(DrewToHand(0, "adventure", drawn) for drawn in (card, HIDDEN)),
        Summoning(0, card, 1),
        *(Smote(0, card, HERE, victim) for victim in (None, 1)),
        e.SpellCast(0, spell, 0, by=1),
    ]


@pytest.fixture
def driver(screen):
    return screen(with_all("warrior", HERE, 'objects = ["sword"]\nspells = ["hex"]'))


def picture(driver, motion, progress, anchors):
    canvas = Canvas(pygame.Surface((640, 360), 0, 32), 0.5, Settings(reduced_motion=motion.calm))
    canvas.anchors = dict(anchors)
    moment = replace(motion, elapsed=progress * motion.seconds, landed=progress >= motion.lands)
    draw_motion(canvas, driver.stage.gallery, moment, BOARD)
    assert not canvas.shortened
    return canvas.surface.get_buffer().raw


def each_motion(driver):
    view, anchors = driver.playback.view, driver.canvas.anchors
    anchors |= {f"stand:{space}": anchors[f"space:{space}"] for space in (HERE, THERE)}
    for event in samples(view):
        motion = motion_for(event, Cue(view, view, "So it goes."))
        assert paint.dispatch(type(motion)) is not paint.dispatch(object), event
        yield event, motion, partial(picture, driver, anchors=anchors)


def test_each_one_moves(driver):
    for event, motion, draw in each_motion(driver):
        assert len({draw(motion, progress) for progress in (0.05, 0.3, 0.45, 0.99)}) > 1, event


def test_with_reduced_motion_each_one_is_seen_but_stands_still(driver):
    blank = pygame.Surface((640, 360), 0, 32).get_buffer().raw
    for event, motion, draw in each_motion(driver):
        # It is long, so that its fading is over, and has landed, so that only movement could tell.
        calm = replace(motion, calm=True, seconds=10)
        first = motion.lands if motion.lands < 1 else 0.1
        pictures = {draw(calm, progress) for progress in (first + 0.05, 0.72, 0.9)}
        assert len(pictures) == 1, event
        assert pictures != {blank}, event


def test_a_seat_with_no_piece_on_any_board_can_be_animated(driver):
    view = driver.playback.view
    events = samples(view)
    view.state.seats[0] = msgspec.structs.replace(view.state.seats[0], mortal=None)
    for event in events:
        motion = motion_for(event, Cue(view, view, "So it goes."))
        assert any(picture(driver, motion, 0.45, {})) or isinstance(event, e.Moved | e.TurnBegan)
