"""The buttons of a Decision's options."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.rules.effects.fortunes import Gain
from game.rules.flow import Decision, Option, Question, Verb
from game.rules.house.luck import rerolls_left
from game.ui.canvas import Tip
from game.ui.endings.prospects import is_reroll
from game.ui.table.cautions import alarm
from game.ui.table.hints import option_tip
from game.ui.table.playback import Playback
from game.ui.widgets.buttons import Button

_PASS_IS_USUAL = (Question.FIGHT, Question.MOMENT, Question.SHOP)
_RANKS = {Verb.EXPLORE: -1, Verb.RETREAT: 1}


@dataclass
class OptionButtons:
    playback: Playback
    decision: Decision
    note: Callable[[Option], str]
    open_group: Callable[[str], None]
    whereabouts: Callable[[Option], str]
    """An option's board, or a landmark by its space, where that needs saying."""
    numbered: bool = True

    def arranged(
        self, group: str, main: list[Option], elsewhere: tuple[Verb, ...]
    ) -> tuple[list[Button], list[Button], list[Button]]:
        """The rows, the small buttons of free actions, and the footer. Only `group`'s, if given."""
        decision = self.decision
        options = [o for o in decision.options + decision.barred if o.verb not in elsewhere]
        if not rerolls_left(self.playback.view, decision.seat):
            options = [o for o in options if not (o.barred and is_reroll(o))]
        options.sort(key=lambda option: _RANKS.get(option.verb, 0))
        if group:
            footer = [Button("back", "Back", partial(self.open_group, ""))]
            rows, chips = [self.single(o, short=True) for o in options if o.group == group], []
        else:
            closing = [o for o in options if o.verb in (Verb.PASS, Verb.DONE)]
            if obvious := self.obvious:
                closing = [obvious]
            rows = self.folded([o for o in options if not o.free and o not in closing])
            chips = self.folded([o for o in options if o.free])
            footer = [self.single(option) for option in closing]
            for button, option in zip(footer, closing, strict=True):
                if len(footer) > 1:
                    button.primary = option.verb is Verb.DONE
                else:
                    usual = bool(obvious) or decision.question in _PASS_IS_USUAL
                    button.primary = usual or not (rows or elsewhere)
            if not footer and len(main) == 1 and not (main[0].cost or main[0].warnings):
                for button in rows:
                    button.primary = button.name == f"option:{main[0].key}"
        return rows, chips, footer

    def folded(self, options: list[Option]) -> list[Button]:
        buttons: dict[str, Button] = {}
        view = self.playback.view
        for option in options:
            if not option.group:
                buttons[option.key] = self.single(option)
            elif option.group not in buttons:
                # Legal options come first, so a group that starts barred is barred throughout.
                click = None if option.barred else partial(self.open_group, option.group)
                tip: Tip | Callable[[], Tip] = Tip(option.group, "Pick which.")
                if option.source:
                    tip = partial(option_tip, self.playback.view, option)
                alarms = [alarm(view, o) for o in self.decision.options if o.group == option.group]
                warning = alarms[0] if alarms and all(alarms) else ""
                label = f"{option.group}…" + f" ({warning})" * bool(warning and option.free)
                reason = "" if option.free else option.barred or warning
                buttons[option.group] = Button(
                    f"group:{option.group}",
                    label,
                    click,
                    reason,
                    tip,
                    alarming=bool(warning),
                    docked=True,
                    numbered=self.numbered,
                )
        return list(buttons.values())

    @property
    def obvious(self) -> Option | None:
        """The answer that nearly everyone wants, where passing would throw something away."""
        decision = self.decision
        main = [o for o in decision.options if not o.free and o.verb is not Verb.PASS]
        if decision.question is Question.TROPHIES and decision.occasion:
            return next((o for o in main if o.verb is Verb.DONE), None)
        gifts = [o for o in main if o.verb is Verb.TAKE_ALL] or main
        if len(gifts) != 1 or (gift := gifts[0]).cost or gift.warnings or gift.group:
            return None
        gains = gift.effects and all(isinstance(effect, Gain) for effect in gift.effects)
        taking = gift.verb in (Verb.TAKE, Verb.TAKE_ALL) or (gift.verb is Verb.CHOOSE and gains)
        return gift if taking else None

    def single(self, option: Option, *, short: bool = False) -> Button:
        label = option.label.removeprefix(f"{option.group}: ") if short else option.label
        chip = option.free and not short
        warning = alarm(self.playback.view, option)
        price = f"{option.cost} Gold" * bool(option.cost)
        noted = self.note(option) if chip else ""
        asides = [self.whereabouts(option), *([price, warning] if chip else [])]
        # A small button has no room for a note, but must show a gamble's chance.
        if chip and not option.barred and (is_reroll(option) or "%" in noted):
            asides[1:] = [noted]
        if any(asides):
            label += f" ({' · '.join(filter(None, asides))})"
        explained = option.verb not in (Verb.PASS, Verb.DONE) or option.barred or option.warnings
        return Button(
            f"option:{option.key}",
            label[:1].upper() + label[1:],
            None if option.barred else partial(self.playback.answer, option.key),
            "" if chip else self.note(option),
            partial(option_tip, self.playback.view, option, self.decision) if explained else None,
            alarming=bool(warning),
            docked=True,
            numbered=self.numbered,
        )
