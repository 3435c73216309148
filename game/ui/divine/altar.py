"""A Divinity's questions, in the panel that asks. Every option has a button here."""

from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.rules.divine.power import gathering
from game.rules.divine.terms import DivineQuestion
from game.rules.flow import Decision, Option, Verb
from game.rules.words import capital, counted
from game.ui import theme
from game.ui.canvas import Canvas, Tip, columns, take_bottom, take_left
from game.ui.divine.aim import Aim
from game.ui.divine.offerings import draw_decks_on_offer
from game.ui.divine.targets import THROUGH, likely, option_tip, spaces, target_tip, targets
from game.ui.gallery import Gallery
from game.ui.lettering import Face
from game.ui.table.portents import portent
from game.ui.widgets.button_list import draw_list
from game.ui.widgets.buttons import Button
from game.ui.widgets.card_words import tip_for
from game.ui.widgets.scroll import Scroll

_CLOSING = (Verb.GATHER, Verb.PASS)


def prompt(aim: Aim, decision: Decision) -> str:
    if aim.asks(DivineQuestion.SERVANT):
        return "Pick your Servant, whose fate you will share."
    if not aim.card:
        return decision.prompt
    name = aim.view.name(aim.card)
    if aim.vessels():
        return f"{name}: pick who will cast it for you."
    if aim.vessel is not None:
        return f"{name}, through the {aim.view.title(aim.vessel)}: pick its target."
    mortals = any(target.click for target in targets(aim)) and not aim.placing
    if mortals and spaces(aim):
        return f"{name}: on a Mortal, or on a space?"
    if mortals or spaces(aim):
        return f"{name}: pick a {'Mortal' if mortals else 'lit space'}."
    return f"{name}…"


@dataclass
class Altar:
    canvas: Canvas
    gallery: Gallery
    aim: Aim
    decision: Decision
    scroll: Scroll

    def draw(self, inside: FRect) -> FRect:
        """Gives the room that is left over."""
        aim, options = self.aim, self.decision.options + self.decision.barred
        if aim.asks(DivineQuestion.DRAW):
            draw_decks_on_offer(self.canvas, self.gallery, aim, options, inside)
            return FRect()
        chips = [
            self._button(option) for option in self.decision.options if option.free and not aim.card
        ]
        footer = [self._button(option) for option in options if option.verb in _CLOSING]
        if aim.asks(DivineQuestion.DISCARD):
            self._draw_afterwards(take_bottom(inside, 28, 6))
            rows = [
                self._discard(option)
                for option in self._in_hand_order()
                if option.verb is Verb.LOSE
            ]
        elif aim.asks(DivineQuestion.ROLE):
            rows = [self._button(option) for option in options]
        elif aim.card or aim.asks(DivineQuestion.SERVANT):
            rows = self._targets()
            footer = [Button("back", "Back", aim.back)] * bool(aim.card)
        else:
            rows = self._cards()
        for button in footer:
            button.primary, button.numbered, button.size = not aim.card, False, 18
            button.draw(self.canvas, take_bottom(inside, 30 if aim.card else 36, 6))
        spare = draw_list(self.canvas, self.scroll, inside, rows, chips, False)
        return FRect() if chips else take_bottom(inside, max(0, spare - 6))

    def _in_hand_order(self) -> list[Option]:
        """The legal options that use a card."""
        cards = self.aim.divinity.cards if self.aim.divinity else []
        return [o for card in cards for o in self.decision.options if o.source == card]

    def _button(self, option: Option, label: str = "", note: str = "") -> Button:
        aim = self.aim
        return Button(
            aim.name_of(option),
            capital(label or option.label),
            None if option.barred else partial(aim.choose, option),
            "" if option.free else option.barred or note,
            None if option.verb in _CLOSING else partial(option_tip, aim, option),
            alarming=bool(option.warnings),
            docked=True,
            numbered=True,
        )

    def _draw_afterwards(self, strip: FRect) -> None:
        """What follows a discard is settled first, so that one click can do both."""
        aim = self.aim
        assert aim.divinity is not None
        caption = take_left(strip, 78, 4)
        self.canvas.text("And then:", caption, 16, theme.BRIGHT_GOLD, Face.BOLD)
        ways = (
            ("gather", gathering(aim.view, aim.divinity).label, "Your discard also ends the turn."),
            ("play", "Play a card", "After your discard you may play cards, or still gather."),
        )
        for (name, label, text), place in zip(ways, columns(strip, 2, 5), strict=True):
            click, on = partial(setattr, aim, "plays_on", name == "play"), name == "play"
            tip = Tip(label, text)
            button = Button(f"then:{name}", label, click, tip=tip, on=on == aim.plays_on, size=15)
            button.draw(self.canvas, place)

    def _discard(self, option: Option) -> Button:
        button = self._button(option, *option.label.split(", ", 1))
        told = tip_for(self.aim.view.catalogue, option.card)
        button.tip = Tip(option.label, told.text, told.source, " ".join(option.warnings))
        button.size, button.numbered = 14.5, False
        return button

    def _cards(self) -> list[Button]:
        """One for each card that can be played, which casts a Spell that has but one way to go."""
        aim, buttons = self.aim, []
        plays = [option for option in self._in_hand_order() if not option.free]
        for card in dict.fromkeys(option.source for option in plays):
            first, *others = [option for option in plays if option.source == card]
            price = f"{first.power} Power" + ", in part" * (first.verb is Verb.SUMMON)
            if others or first.verb is not Verb.CAST:
                tip, click = partial(tip_for, aim.view.catalogue, card), partial(aim.pick, card)
                label = f"{aim.view.name(card)}…"
                buttons.append(
                    Button(f"pick:{card}", label, click, price, tip, docked=True, numbered=True)
                )
            else:
                note = " · ".join(filter(None, [price, aim.said(portent, first)]))
                buttons.append(self._button(first, note=note))
        return buttons

    def _targets(self) -> list[Button]:
        aim, view = self.aim, self.aim.view
        if aim.vessels():
            return [
                Button(
                    f"vessel:{target.seat}",
                    f"{THROUGH} the {view.title(target.seat)}" + "…" * (not target.final),
                    target.click,
                    target.option.barred or likely(aim, target),
                    partial(target_tip, aim, target),
                    docked=True,
                    numbered=True,
                )
                for target in targets(aim)
            ]
        placings = [option for option in aim.options if option.verb is Verb.PLACE and option.space]
        if aim.placing:
            return [self._button(option, view.name(option.space)) for option in placings]
        others = [option for option in aim.options if option.verb is not Verb.PLACE]
        others.sort(key=lambda option: (bool(option.barred), option.seat or 0))
        buttons = [self._aimed(option) for option in others]
        if placings:
            count = len(spaces(aim))
            note = counted(count, "space") if count else placings[0].barred
            click = aim.list_spaces if count else None
            listing = Button("spaces", "Place on a space…", click, note, numbered=True)
            buttons.insert(sum(not option.barred for option in others), listing)
        return buttons

    def _aimed(self, option: Option) -> Button:
        aim, label = self.aim, option.label
        if option.verb is Verb.PLAY and option.seat is not None:
            label = f"Play on the {aim.view.title(option.seat)}"
        elif option.verb is Verb.CAST:
            label = label.partition(", through ")[0].rpartition(": ")[2]
        # A Spell for any space has too many targets to foresee them all at once.
        note = "" if option.space else aim.said(portent, option)
        button = self._button(option, label, note)
        for target in targets(aim):
            if target.option is option:
                button.tip = partial(target_tip, aim, target)
        return button
