"""A person's visit to a den, from the Dragon's first stirring to the last of the spoils."""

from functools import partial

from pygame import FRect

from game.rules.flow import Question
from game.rules.lair.dens import Dragon
from game.rules.wording import phrase, rules_text
from game.rules.words import capital
from game.ui import theme
from game.ui.book.linking import linked
from game.ui.canvas import Canvas, Spot, Tip, around, columns, take_bottom, take_top
from game.ui.lettering import Face
from game.ui.scenes.over_table import OverTable
from game.ui.table.dens import den_outlook, dragon_of
from game.ui.table.flourishes import draw_motion
from game.ui.table.tableau import draw_tableau
from game.ui.table.visit import Act
from game.ui.widgets.card_words import split_text, tip_for
from game.ui.widgets.cards import tile
from game.ui.widgets.corners import draw_sides

_ACTS = {
    Act.MIGHT: "A die is added to the Dragon's base. That is its Strength and Craft in this visit.",
    Act.BREATH: "A Psychic Combat against its Might. However it ends, the Combat follows.",
    Act.ARMOUR: "If a breath strikes you, armour may save the Life and stop its special effect.",
    Act.COMBAT: "One Combat against its Might. Only a win earns the rewards.",
    Act.TROPHY: "Its Might counts as trophy points, but only now.",
    Act.GOLD: "The mightier the Dragon, the more Gold.",
    Act.OBJECT: "After a mighty Dragon, a low roll finds an Object.",
    Act.HOARD: "Take what you like of all that lies in the den.",
    Act.PRIZE: "For your first win in this den, along with its mark.",
}
_FIGHTING, _TILE = 4, (78, 104)


class DenScene(OverTable):
    def draw(self, canvas: Canvas) -> None:
        board, playback = self.table.draw_panels(canvas), self.playback
        dragon, bout = dragon_of(playback.den) if playback.den else None, playback.bout
        if dragon and not self.aiming_at_board:
            inside = self.cover(canvas, board, 660).inflate(12, 6)
            board = take_top(inside, 330, 7)
            draw_tableau(canvas, self.stage.gallery, playback, dragon, board)
            acts = list(_ACTS)
            self._draw_acts(canvas, take_top(inside, 46, 7), acts[:_FIGHTING], dragon)
            self._draw_acts(canvas, take_bottom(inside, 62, 8), acts[_FIGHTING:], dragon)
            with linked(canvas, self.stage):
                if bout:
                    draw_sides(canvas, inside, playback, bout, ", from its Might")
                else:
                    self._draw_story(canvas, inside, dragon)
        fighting = bool(bout and bout.rolling)
        draw_motion(canvas, self.stage.gallery, playback.motion, board, dice=not fighting)

    @property
    def act(self) -> Act:
        """The act in hand, which a question may reach before any Event does."""
        visit, decision = self.playback.visit, self.playback.decision
        taking = decision and decision.question is Question.TAKE and decision.source != visit.found
        return max(visit.act, Act.HOARD) if taking else visit.act

    def _draw_acts(self, canvas: Canvas, row: FRect, acts: list[Act], dragon: Dragon) -> None:
        visit, now = self.playback.visit, self.act
        for act, cell in zip(acts, columns(row, len(acts), 6), strict=True):
            name, lit = act.name.title(), act is now
            done = act in visit.notes or act < now
            canvas.spot(Spot(f"act:{name.lower()}", cell, tip=Tip(name, _ACTS[act]), docked=True))
            edge = theme.BRIGHT_GOLD if lit else theme.GOLD if act in visit.notes else theme.EDGE
            canvas.box(cell, theme.GOLD if lit else theme.RAISED if done else theme.NIGHT, edge)
            ink = theme.INK if lit else theme.PAPER if done else theme.DIM
            words = cell.inflate(-10, -6)
            canvas.text(name, take_top(words, 20), 14, ink, Face.TITLE, "centre")
            note = visit.note(act) or "None" * (done and not lit)
            if act is Act.HOARD and len(visit.notes.get(act, ())) > 2:
                note = f"{len(visit.notes[act])} things"
            if act is Act.PRIZE:
                prize = capital(phrase(visit.catalogue, dragon.prize).replace("gain ", ""))
                note = "Won before" if visit.won and not visit.first else prize
            canvas.prose(note, words, 15, ink, Face.BOLD, "centre")

    def _draw_story(self, canvas: Canvas, room: FRect, dragon: Dragon) -> None:
        """Between the fights: what is happening, over the cards that lie in the den."""
        view, visit, den = self.playback.view, self.playback.visit, self.playback.den
        cards = view.cards_on(den.id) if den else []
        if cards and not visit.breath:
            row = take_bottom(room, _TILE[1], 2)
            step = min(_TILE[0] + 6, (row.w - _TILE[0]) / max(1, len(cards) - 1))
            for number, card in enumerate(cards):
                place = around(
                    (row.centerx + (number - (len(cards) - 1) / 2) * step, row.centery), *_TILE
                )
                tip, look = partial(tip_for, view.catalogue, card), partial(self.table.look, card)
                canvas.spot(Spot(f"hoard:{card}", place, tip=tip, look=look, docked=True))
                canvas.blit(tile(canvas, self.stage.gallery, card, place), place)
        text = self._story(dragon)
        if den and not visit.breath and (gold := view.state.loose_gold.get(den.id)):
            text += f" {gold} Gold lies here."
        take_top(room, max(0, (room.h - canvas.height(text, room.w, 19)) / 2))
        canvas.prose(text, room, 19, align="centre")

    def _story(self, dragon: Dragon) -> str:
        view, visit, den = self.playback.view, self.playback.visit, self.playback.den
        visitor = view.mortal(view.state.turn.seat)
        if not (visitor and den):
            return "The den keeps all that you carried."
        if visit.breath:
            text = split_text(rules_text(view.catalogue, view.card(visit.breath)))[0]
            return f"{view.name(visit.breath)}! {text}"
        if self.playback.leaving_den:
            if visit.won:
                return (
                    f"The {den.name} is won. Its Dragon will be whole again for the next visitor."
                )
            if visit.might:
                return f"The {view.name(dragon.source)} keeps its hoard."
            return "You slip away, and the Dragon never stirs."
        if self.act is Act.APPROACH:
            return den_outlook(view, visitor, den.id)
        return _ACTS[self.act]
