"""Six Card Snakebite: the stake, the cards to turn, the payouts and the chance of the Snake."""

from collections.abc import Callable
from functools import partial
from math import cos, pi

import pygame
from pygame import FRect

from game.rules.city.snakebite import CARDS, PAYOUTS, SnakebiteQuestion, bite_chance
from game.rules.flow import Verb
from game.rules.words import counted
from game.ui import art, theme
from game.ui.canvas import Canvas, Spot, around, columns, take_bottom, take_top
from game.ui.lettering import Face
from game.ui.scenes.over_table import OverTable
from game.ui.table.flourishes import draw_motion
from game.ui.table.hand import Hand
from game.ui.table.hints import option_tip
from game.ui.table.motion import Flip
from game.ui.table.shares import percent
from game.ui.widgets.buttons import Button
from game.ui.widgets.cards import PROPORTIONS, back

_RULES = "One card in six is the Snake, which loses your stake. Stop in time, and you are paid."


class SnakebiteScene(OverTable):
    def draw(self, canvas: Canvas) -> None:
        board = self.table.draw_panels(canvas, elsewhere=(Verb.BUY,))
        inside = self.cover(canvas, board, 654)
        hand = self.playback.attention.hand
        title = take_top(inside, 34, 2)
        canvas.text("Six Card Snakebite", title, 26, theme.GOLD, Face.TITLE, "centre")
        canvas.text(_RULES, take_top(inside, 20, 8), 15, theme.MUTED, align="centre")
        self._draw_stakes(canvas, take_bottom(inside, 40, 10), hand)
        self._draw_ladder(canvas, take_bottom(inside, 56, 10), hand)
        self._draw_state(canvas, take_bottom(inside, 28, 8), hand)
        tall = (inside.h - 10) / 2
        wide = 3 * tall * PROPORTIONS + 28
        rows = [around(take_top(inside, tall, 10).center, wide, tall) for _ in range(2)]
        for number, place in enumerate(p for row in rows for p in columns(row, CARDS // 2, 14)):
            self._draw_card(canvas, place, number, hand)
        draw_motion(canvas, self.stage.gallery, self.playback.motion, board)

    def _turning(self, number: int, hand: Hand | None) -> Callable[[], None] | None:
        playback = self.playback

        def turn() -> None:
            if hand:
                hand.picked = number
            playback.answer("turn") if playback.decision else playback.go_on()

        return turn if hand and hand.live and playback.waiting else None

    def _draw_card(self, canvas: Canvas, place: FRect, number: int, hand: Hand | None) -> None:
        gallery, motion = self.stage.gallery, self.playback.motion
        up = hand is not None and number in hand.turned
        last = hand is not None and hand.turned[-1:] == [number]
        turn = cos(pi * motion.turned) if last and isinstance(motion, Flip) else -1 if up else 1
        click = None if up else self._turning(number, hand)
        hovered = canvas.spot(Spot(f"snakebite:{number}", place, click)) and click
        size, snake = canvas.pixels(place).size, bool(last and hand and hand.bitten)
        if turn > 0:
            surface = back(canvas, gallery, self._deck(), place)
        else:
            name = "cards/snake.svg" if snake else "cards/safe_card.svg"
            surface = gallery.keep(
                (name, size), lambda: art.masked(gallery.loose_picture(name, size), size[0] // 14)
            )
        rect = around(place.center, max(1, place.w * abs(turn)), place.h)
        canvas.blit(pygame.transform.smoothscale(surface, canvas.pixels(rect).size), rect)
        if turn < 0:
            canvas.box(rect, None, theme.BAD if snake else theme.GOOD, 10, 3)
        elif click:
            canvas.box(rect, None, theme.BRIGHT_GOLD if hovered else theme.EDGE, 10, 3)
        elif not (hand and hand.live):
            canvas.box(rect, (20, 16, 21, 130), radius=10)

    def _deck(self) -> str:
        """The cards have the back of the deck that the street outside draws from."""
        view = self.playback.view
        mover = view.mortal(view.state.turn.seat)
        street = view.catalogue.spaces[view.space_of(mover).outside] if mover else None
        return (street and street.kind.deck) or view.catalogue.spell_deck

    def _draw_state(self, canvas: Canvas, rect: FRect, hand: Hand | None) -> None:
        motion = self.playback.motion
        if isinstance(motion, Flip) and motion.turned < 0.5:
            return
        if not hand:
            words, colour = "Pick your stake.", theme.PAPER
        elif hand.bitten:
            words, colour = f"The Snake! You lose your {hand.stake} Gold.", theme.BAD
        elif hand.live:
            words = f"Chance that the next card is the Snake: {percent(bite_chance(hand.safe))}"
            colour = theme.PAPER
        else:
            words, colour = f"You are paid {hand.winnings} Gold.", theme.GOOD
        canvas.text(words, rect, 20, colour, Face.BOLD, "centre")

    def _draw_ladder(self, canvas: Canvas, rect: FRect, hand: Hand | None) -> None:
        live = hand if hand and hand.live else None
        for (safe, times), cell in zip(
            PAYOUTS.items(), columns(rect, len(PAYOUTS), 8), strict=True
        ):
            reached = live is not None and live.safe == safe
            canvas.box(cell, theme.GOLD if reached else theme.NIGHT, theme.EDGE)
            cell = cell.inflate(-8, -8)
            faint, strong = (theme.INK, theme.INK) if reached else (theme.MUTED, theme.GOLD)
            canvas.text(counted(safe, "safe card"), take_top(cell, 20), 15, faint, align="centre")
            pays = f"{times * live.stake} Gold" if live else f"{times} × the stake"
            canvas.text(pays, cell, 19, strong, Face.BOLD, "centre")

    def _draw_stakes(self, canvas: Canvas, rect: FRect, hand: Hand | None) -> None:
        playback, decision = self.playback, self.playback.decision
        if decision and decision.question is SnakebiteQuestion.STAKE:
            stakes = sorted(
                (o for o in decision.options + decision.barred if o.cost), key=lambda o: o.cost
            )
            for option, cell in zip(stakes, columns(rect, len(stakes), 8), strict=True):
                click = None if option.barred else partial(playback.answer, option.key)
                tip = partial(option_tip, playback.view, option) if option.barred else None
                label = f"Stake {option.cost} Gold"
                Button(f"option:{option.key}", label, click, tip=tip, numbered=True).draw(
                    canvas, cell
                )
        elif hand and hand.live:
            words = f"Your stake is {hand.stake} Gold. Click a card to turn it."
            canvas.text(words, rect, 17, theme.BRIGHT_GOLD, align="centre")
