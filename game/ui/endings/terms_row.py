"""The row of set-up that offers the game's length, its ending and the other house rules."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.content.lengths import Length, Lengths
from game.rules.words import capital, counted, spaced
from game.ui import art, theme
from game.ui.canvas import Canvas, Spot, Tip, columns, take_left
from game.ui.endings.agreement import PRESET, Agreement
from game.ui.endings.ending_picker import EndingPickerScene, goals
from game.ui.lettering import Face
from game.ui.stage import Stage
from game.ui.widgets.buttons import Button


def summary(agreement: Agreement) -> str:
    """The preset, and whatever differs from it."""
    preset, departures = capital(spaced(agreement.values.get(PRESET, ""))), agreement.departures
    return f"{preset}, but {'; '.join(departures)}" if departures else f"{preset} rules"


def preset_tip(agreement: Agreement, preset: str, length: Length | None) -> Tip:
    first = agreement.offered[PRESET].values[0]
    changes = agreement.changes(agreement.of_preset(preset), agreement.of_preset(first))
    lines = ["A shorter game, with these house rules:", *changes] if changes else []
    lines = lines or ["The rulebook's game, with no house rule."]
    if length:
        lines.append(
            f"Of {counted(length.games, 'game')} between computers, with every set and just these "
            f"rules, half took no more than {counted(length.rounds, 'round')}."
        )
    return Tip(capital(spaced(preset)), "\n".join(lines))


def draw_presets(
    canvas: Canvas, row: FRect, agreement: Agreement, lengths: Lengths, mortals: int
) -> None:
    if not (rule := agreement.offered.get(PRESET)):
        return
    canvas.text(rule.name, take_left(row, 74, 4), 16, theme.GOLD, Face.TITLE)
    for preset, cell in zip(rule.values, columns(row, len(rule.values), 4), strict=True):
        length = lengths.get((preset, mortals))
        Button(
            f"rule:{PRESET}:{preset}",
            capital(spaced(preset)),
            partial(agreement.set, PRESET, preset),
            f"about {counted(length.rounds, 'round')}" if length else "",
            partial(preset_tip, agreement, preset, length),
            on=agreement.values[PRESET] == preset,
            size=17,
        ).draw(canvas, cell)


def draw_ending(canvas: Canvas, row: FRect, stage: Stage, agreement: Agreement) -> None:
    chosen = next((goal for goal in goals(stage.content, agreement) if goal.chosen), None)
    if not chosen:
        return
    canvas.text("Ending", take_left(row, 70, 4), 16, theme.GOLD, Face.TITLE)
    pick = partial(stage.push, EndingPickerScene(stage, agreement))
    tip = Tip(chosen.name, f"{chosen.text}\nClick to pick another.", chosen.picture)
    frame = take_left(row, row.h * 1.36, 4)
    canvas.spot(Spot("ending:picture", frame, pick, tip))
    size = canvas.pixels(frame).size
    canvas.blit(art.masked(stage.gallery.picture(chosen.picture, size), canvas.px(6)), frame)
    Button("ending", f"{chosen.name}…", pick, tip=tip, size=17).draw(canvas, row)


def draw_others(
    canvas: Canvas, row: FRect, agreement: Agreement, open_them: Callable[[], None]
) -> None:
    click = open_them if agreement.offered else None
    Button("house_rules", "House rules…", click, size=17).draw(canvas, take_left(row, 140, 10))
    text, departures = summary(agreement), agreement.departures
    canvas.spot(Spot("summary", row.copy(), tip=Tip("House rules", f"{text}.")))
    if not canvas.fits(text, row.w, 15):
        text = f"{text.partition(',')[0]}, with {counted(len(departures), 'change')}"
    canvas.text(text, row, 15, theme.GOLD if departures else theme.MUTED)
