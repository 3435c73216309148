"""A person meets the ending: its foe, its table, its Box or its duel."""

from functools import partial

from pygame import FRect

from game.rules.flow import Decision, Option, Question, Verb
from game.rules.game import Context
from game.rules.state import Mortal
from game.rules.table_odds import TableOdds, table_ahead
from game.rules.terms import Card
from game.rules.wording import rules_text
from game.ui import theme
from game.ui.book.linking import linked
from game.ui.canvas import Canvas, TableRow, around, columns, take_bottom, take_top
from game.ui.endings.audience import Audience
from game.ui.endings.prospects import prospect, waning
from game.ui.endings.summit import draw_summit
from game.ui.endings.victims import ONE_ROW, draw_box, draw_rivals, uses_of
from game.ui.lettering import Face
from game.ui.scenes.over_table import OverTable
from game.ui.table.chances import chance_of, table_rows
from game.ui.table.flourishes import draw_motion
from game.ui.table.focus import row_of
from game.ui.widgets.buttons import Button
from game.ui.widgets.corners import draw_sides
from game.ui.widgets.tables import draw_table

_ALONE, _OVER_A_FIGHT, _OVER_A_TABLE, _OVER_TWO_ROWS = 440, 350, 300, 200


class CrownScene(OverTable):
    _picked: tuple[Decision | None, Card] = None, ""

    @property
    def picked(self) -> Card:
        """The card of the Box that is being aimed, for as long as the question stands."""
        asked, card = self._picked
        uses = uses_of(self.playback.view, self.playback.decision, card)
        live = asked is self.playback.decision and uses
        return card if live and uses[0].group == self.table.question.group else ""

    def _pick(self, card: Card) -> None:
        card = "" if card == self.picked else card
        uses = uses_of(self.playback.view, self.playback.decision, card)
        self._picked = self.playback.decision, card
        self.table.question.open_group(uses[0].group if uses else "")
        self.playback.attention.focus = card or self.playback.attention.focus

    def draw(self, canvas: Canvas) -> None:
        board, playback = self.table.draw_panels(canvas), self.playback
        to_the_board = any(o.space and o.seat is None for o in self.table.question.offered())
        if (audience := playback.audience) and not to_the_board:
            self._draw_audience(canvas, self.cover(canvas, board, 660).inflate(12, 6), audience)
        fighting = bool(playback.bout and playback.bout.rolling)
        draw_motion(canvas, self.stage.gallery, playback.motion, board, dice=not fighting)

    def _draw_audience(self, canvas: Canvas, room: FRect, audience: Audience) -> None:
        playback, view, decision = self.playback, self.playback.view, self.playback.decision
        mortal, source = view.mortal(audience.seat), f"ending:{audience.ending.id}"
        fighting = audience.siege or audience.rival is not None
        table = None
        if mortal and not fighting:
            table = table_ahead(view, Context.of(mortal, source), audience.ending.on_visit)
        hunting = bool(decision and decision.question is Question.QUARRY)
        tall = _OVER_A_FIGHT if fighting or hunting else _OVER_A_TABLE if table else _ALONE
        if view.state.box:
            tall = _OVER_TWO_ROWS if len(view.state.box) > ONE_ROW else _OVER_A_TABLE
        draw_summit(canvas, self.stage.gallery, playback, audience, take_top(room, tall, 10))
        if bout := playback.bout:
            # The whole fight is reckoned from plain bouts, and this one may no longer be one.
            fight = view.state.fight
            boosted = fight and (fight.first.boosts or fight.second.boosts)
            begun = bout.scores or bout.rolling or boosted
            words = "" if begun else prospect(view, audience, bout.stat)
            canvas.text(bout.title, take_top(room, 26, 4), 19, theme.GOLD, Face.TITLE, "centre")
            canvas.text(words, take_bottom(room, 24, 6), 17, theme.BRIGHT_GOLD, Face.BOLD, "centre")
            with linked(canvas, self.stage):
                draw_sides(canvas, room, playback, bout)
        elif mortal and view.state.box:
            self._draw_box(canvas, room, mortal)
        elif mortal and decision and hunting:
            _say(canvas, take_top(room, 50, 6), "Click a rival. The duel ends only with a death.")
            self._draw_rivals(canvas, room.inflate(0, -20), mortal, list(decision.options))
        elif mortal and table:
            self._draw_table(canvas, room, Context.of(mortal, source), table)
        else:
            if decision and decision.question is Question.FLIGHT:
                self._draw_flight(canvas, take_bottom(room, 56, 10), decision)
            _say(canvas, room, self._story(audience))

    def _story(self, audience: Audience) -> str:
        view = self.playback.view
        for seat in (audience.seat, audience.rival):
            if seat is not None and not view.mortal(seat):
                name = view.name(audience.shape if seat == audience.seat else audience.rival_shape)
                return f"The {name} is no more."
        if audience.siege and not audience.left:
            return f"The {view.name(audience.picture)} is slain."
        if outlook := prospect(view, audience):
            return f"{waning(view, audience)}\n{outlook}".strip()
        return rules_text(view.catalogue, audience.ending)

    def _draw_flight(self, canvas: Canvas, row: FRect, decision: Decision) -> None:
        cells = columns(row, len(decision.options), 12)
        for option, cell in zip(decision.options, cells, strict=True):
            click, note = (
                partial(self.playback.answer, option.key),
                self.table.question.note(option),
            )
            deadly = option.verb is Verb.ATTACK and bool(option.warnings)
            button = Button(
                f"crown:{option.key}", option.label, click, note, alarming=deadly, size=20
            )
            button.primary = option.verb is Verb.ATTACK
            button.draw(canvas, cell)

    def _draw_table(self, canvas: Canvas, room: FRect, context: Context, table: TableOdds) -> None:
        view, rows = self.playback.view, []
        for line, row in zip(table_rows(view, table), table.roll.table, strict=False):
            chance = chance_of(view, context, row.effects)
            rows.append(
                TableRow(line.roll, line.result + f" ({chance})" * bool(chance), line.chance)
            )
        read = self.playback.attention.result
        lit = row_of(rows, read[1]) if read and read[0] == context.source else ""
        canvas.prose(
            view.catalogue.things[context.source].text,
            take_top(room, 26, 8),
            18,
            theme.GOLD,
            align="centre",
        )
        draw_table(canvas, room.inflate(-16, 0), rows, lit, 18)

    def _draw_box(self, canvas: Canvas, room: FRect, opener: Mortal) -> None:
        playback, picked = self.playback, self.picked
        uses = uses_of(playback.view, playback.decision, picked)
        self._draw_rivals(canvas, take_bottom(room, 150, 6), opener, uses)
        line = take_bottom(room, 32, 6)
        legal = [option for option in uses if not option.barred]
        if len(legal) == 1 and legal[0].seat is None:
            use = partial(playback.answer, legal[0].key)
            Button("box:use", legal[0].label, use, size=17).draw(
                canvas, around(line.center, 420, 32)
            )
        elif playback.decision:
            canvas.text(_way_to_loose(legal), line, 18, theme.BRIGHT_GOLD, Face.BOLD, "centre")
        draw_box(canvas, self.stage.gallery, playback, room, picked, self._pick, self.table.look)

    def _draw_rivals(
        self, canvas: Canvas, row: FRect, mortal: Mortal, options: list[Option]
    ) -> None:
        playback, note = self.playback, self.table.question.note
        rivals = playback.view.rivals(mortal)
        draw_rivals(canvas, self.stage.gallery, playback, row, rivals, options, note)


def _way_to_loose(uses: list[Option]) -> str:
    if not uses:
        return "Click a card, then the rival to loose it on."
    seats = [option.seat for option in uses]
    plain = None not in seats and len(set(seats)) == len(seats)
    return "Now click a rival." if plain else "Pick its target from the list on the right."


def _say(canvas: Canvas, room: FRect, text: str) -> None:
    take_top(room, max(0, (room.h - canvas.room_for(text, room.w - 30, 20)) / 2))
    canvas.prose(text, room.inflate(-30, 0), 20, align="centre")
