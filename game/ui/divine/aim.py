"""How far a person has got in answering as a Divinity: a card, then a vessel, then a target."""

from collections.abc import Callable

from game.rules.divine.power import is_talisman
from game.rules.divine.terms import MOST_POWER, DivineQuestion
from game.rules.flow import Decision, Option, Question, Verb
from game.rules.state import Divinity
from game.rules.terms import Card
from game.rules.view import View
from game.ui.spots import Drag
from game.ui.table.playback import Playback

_DROP_ZONES = ("piece:", "seat:", "space:", "card:", "fan:")


class Aim:
    """All of it is forgotten as the question changes."""

    def __init__(self, playback: Playback) -> None:
        self.playback = playback
        self._asked: Decision | None = None
        self._card: Card = ""
        self._said: dict[tuple[object, str], str] = {}
        self._sorted: dict[Card, list[Option]] = {}
        self.vessel: int | None = None
        self.placing = False
        """Whether the spaces are listed as buttons."""
        self.plays_on = False
        """Whether a discard leaves the turn open, and does not gather Power."""

    @property
    def view(self) -> View:
        return self.playback.view

    @property
    def divinity(self) -> Divinity | None:
        """The one whose hand is on the screen."""
        return self.view.divinity(self.view.seat)

    @property
    def decision(self) -> Decision | None:
        """The open question, unless it is one that a Mortal could as well be asked."""
        pause, divinity = self.playback.pause, self.divinity
        asked = self.playback.decision or (pause.formality if pause else None)
        kind = asked.question if asked and divinity else None
        asked = asked if isinstance(kind, DivineQuestion) or kind is Question.MOMENT else None
        if asked is not self._asked:
            self._asked, self._said, self._sorted = asked, {}, {}
            self.plays_on = bool(divinity and divinity.power == MOST_POWER)
            self.pick("")
        return asked

    @property
    def card(self) -> Card:
        """The card that has been picked up."""
        return self._card if self.decision else ""

    def asks(self, question: DivineQuestion) -> bool:
        return bool(self.decision and self.decision.question is question)

    def options_of(self, card: Card) -> list[Option]:
        """The legal ones first. Of two copies of a card, the rules offer only one."""
        decision, divinity = self.decision, self.divinity
        if not (decision and divinity and card):
            return []

        def likeness(held: Card) -> tuple[str, int]:
            return self.view.card(held).id, divinity.paid.get(held, 0)

        if card not in self._sorted:
            twins = {held for held in divinity.cards if likeness(held) == likeness(card)}
            options = decision.options + decision.barred
            self._sorted[card] = [option for option in options if option.source in twins]
        return self._sorted[card]

    def usable(self, card: Card) -> bool:
        return any(not option.barred for option in self.options_of(card))

    def refusal(self, card: Card) -> str:
        """Why nothing can be done with a card of the hand."""
        options = self.options_of(card)
        return options[0].barred if options else ""

    @property
    def options(self) -> list[Option]:
        """Those that are left, legal or not."""
        if self.decision and self.asks(DivineQuestion.SERVANT):
            return list(self.decision.options + self.decision.barred)
        options = self.options_of(self.card)
        return options if self.vessel is None else [o for o in options if o.vessel == self.vessel]

    def vessels(self) -> dict[int, list[Option]]:
        """The ways to cast the picked Spell through each Mortal, while one is still to pick."""
        found: dict[int, list[Option]] = {}
        for option in self.options if self.vessel is None else ():
            if option.vessel is not None:
                found.setdefault(option.vessel, []).append(option)
        return dict(sorted(found.items()))

    def _lone_vessel(self) -> int | None:
        able = {option.vessel for option in self.options_of(self._card) if not option.barred}
        return able.pop() if len(able) == 1 else None

    def pick(self, card: Card) -> None:
        self._card, self.placing = card, False
        self.vessel = self._lone_vessel()

    def pick_vessel(self, seat: int) -> None:
        legal = [option for option in self.vessels()[seat] if not option.barred]
        if len(legal) == 1:
            self.choose(legal[0])
        else:
            self.vessel = seat

    def list_spaces(self) -> None:
        self.placing = True

    def back(self) -> bool:
        """Undo the last step. Gives whether there was one."""
        card = self.card
        self.pick(card if self.placing or self.vessel != self._lone_vessel() else "")
        return bool(card)

    def touch(self, card: Card) -> None:
        """A click on a card of the hand."""
        if self.asks(DivineQuestion.DISCARD):
            self.choose(next(o for o in self.options_of(card) if o.verb is Verb.LOSE))
        else:
            self.pick("" if card == self.card else card)

    def carry(self, card: Card, drag: Drag) -> None:
        """Dropped on a target it is as good as clicked there, and over a tab it turns the board."""
        if card != self.card:
            self.pick(card)
        over = drag.over
        if not drag.dropped:
            if over and over.click and over.name.startswith("board:"):
                over.click()
        elif over and over.click and over.name.startswith(_DROP_ZONES):
            over.click()
        else:
            self.pick("")

    def gathers_after(self, option: Option) -> bool:
        """A Talisman leaves nothing to gather, and Power to spend."""
        discarding = option.verb is Verb.LOSE and not self.plays_on
        return discarding and not is_talisman(self.view, option.card)

    def choose(self, option: Option) -> None:
        if self.playback.pause:
            self.playback.go_on()
        else:
            self.playback.answer(option.key, then_gather=self.gathers_after(option))

    def name_of(self, option: Option) -> str:
        """Of its Spot. A formality is a pause like any other."""
        return "go_on" if self.playback.pause and not option.barred else f"option:{option.key}"

    def said(self, teller: Callable[[View, Option], str], option: Option) -> str:
        """A portent is slow to work out, so each is kept while the question is open."""
        if (teller, option.key) not in self._said:
            self._said[teller, option.key] = teller(self.view, option)
        return self._said[teller, option.key]
