"""What waits on the Crown and what a death means, for every place that explains them."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.rules.catalogue import Catalogue
from game.rules.death import dies_for_good
from game.rules.definitions import EndingDef
from game.rules.effects.magic import CastPrinted
from game.rules.game import Game
from game.rules.terms import Source
from game.rules.wording import rules_text
from game.ui import theme
from game.ui.canvas import Canvas, Spot, Tip, take_right
from game.ui.gallery import Gallery
from game.ui.lettering import Face

ENDING, SUDDEN_DEATH = "ending", "sudden_death"
_FIRST_THERE = "The first to reach the Crown wins."


def ending_of(catalogue: Catalogue, game: Game | None = None) -> EndingDef | None:
    """As chosen at set-up, or as it now stands in a `game`. With sudden death there is none."""
    if catalogue.switched_on(SUDDEN_DEATH):
        return None
    return game.ending if game else catalogue.endings.get(catalogue.options.get(ENDING, ""))


def goal_words(catalogue: Catalogue, game: Game | None = None) -> str:
    ending = ending_of(catalogue, game)
    return f"{ending.name}: {rules_text(catalogue, ending)}" if ending else _FIRST_THERE


def death_words(catalogue: Catalogue, game: Game | None = None) -> str:
    death, seats = catalogue.options.get("death"), game.standing() if game else []
    final = [seat for seat in seats if game and dies_for_good(game, seat)]
    if death == "permanent" or (final and final == seats):
        return "With no Lives you drop everything, and are out of the game for good."
    words = "With no Lives you drop everything and start again as a new Character."
    if death == "inherit":
        words = (
            "With no Lives you start again as a new Character, who inherits your Objects, Gold, "
            "trophies and half your gains."
        )
    if not catalogue.switched_on(SUDDEN_DEATH):
        words += " But once anyone has reached the Crown, every death is for good."
    return words + " A Servant's death is always for good." * bool(final)


def in_place_of(game: Game, source: Source) -> Source:
    """An ending that does away with the Command Spell is shown for the Crown."""
    space, ending = game.catalogue.spaces.get(source), ending_of(game.catalogue, game)
    if not (ending and space and space.kind.role == "crown"):
        return source
    return f"ending:{ending.id}" if ending.on_visit or ending.on_arrival else source


def last_step(game: Game) -> str:
    if not (ending := ending_of(game.catalogue, game)):
        return "Be the first to reach the Crown."
    if ending.face_down:
        return "Reach the Crown, and turn up the ending."
    if ending.on_visit or ending.on_arrival:
        return f"Reach the Crown. The ending: {ending.name}."
    return "Reach the Crown, and strike your rivals down."


def duty_on_the_crown(game: Game, seat: int) -> str:
    """What its turn holds for a Character who stands there, since no question will ask it."""
    mortal = game.mortal(seat)
    if not (mortal and (space := game.space_of(mortal)).kind.role == "crown"):
        return ""
    if any(rival.space == space.id for rival in game.rivals(mortal)):
        return "You share the Crown, so you must attack."
    spell = next((e.spell for e in space.kind.on_visit if isinstance(e, CastPrinted)), "")
    if not spell or in_place_of(game, space.id) != space.id:
        return ""
    return f"Alone on the Crown, you cast {game.catalogue.the(f'printed:{spell}')}."


def steps_to_win(game: Game, seat: int) -> str:
    """Those that the seat's Character has taken say so."""
    mortal = game.mortal(seat)
    keyed = mortal and any("talisman" in game.card(card).tags for card in mortal.objects)
    space = game.space_of(mortal) if mortal else None
    within = space and (space.onward or space.kind.role == "crown")
    steps = (
        "Grow strong: fight, and gather gear and Followers.",
        "Done: you have a Talisman." if keyed else "Find a Talisman, or earn one from the Warlock.",
        "Done: you are through the Portal."
        if within
        else "Cross the river, and pass the Portal of Power.",
        duty_on_the_crown(game, seat) or last_step(game),
    )
    return "\n".join(f"{number}. {step}" for number, step in enumerate(steps, 1))


def its_table(catalogue: Catalogue, ending: EndingDef | None) -> str:
    """For tips, since a card has no room for it."""
    effects = ending.on_visit if ending else ()
    return "\n".join(line for effect in effects for line in effect.figures(catalogue))


def goal_tip(game: Game) -> Tip:
    if ending := ending_of(game.catalogue, game):
        text = f"{rules_text(game.catalogue, ending)}\n{its_table(game.catalogue, ending)}"
        return Tip(ending.name, text.strip(), f"ending:{ending.id}")
    return Tip("Sudden death", _FIRST_THERE)


def draw_goal(
    canvas: Canvas, gallery: Gallery, game: Game, room: FRect, look: Callable[[Source], None]
) -> None:
    """A reminder at the right of `room`, whichever board is on show."""
    ending, tip = ending_of(game.catalogue, game), goal_tip(game)
    closer = partial(look, tip.source) if ending else None
    canvas.spot(Spot("goal", room.copy(), tip=tip, look=closer))
    if ending:
        frame = take_right(room, room.h * 1.25, 5)
        size = canvas.pixels(frame).size
        picture = gallery.rounded(tip.source, size, canvas.px(5))
        canvas.blit(picture, frame)
        canvas.box(frame, None, theme.GOLD, 5)
    words = tip.title if canvas.fits(tip.title, room.w, 14, Face.ITALIC) else "Ending"
    canvas.text(words, room, 14, theme.MUTED, Face.ITALIC, "right")
