"""One part of a tutorial chapter being played: its game, and how far the coach has got."""

from game.content.tutorial import GO_ON, Chapter, Part, Step, lay_out_part
from game.rules.engine import without_copies
from game.rules.flow import Decision, Option
from game.session.session import Session


def _among(decision: Decision, keys: tuple[str, ...]) -> list[Option]:
    return [o for key in keys for o in decision.options if key in (o.key, without_copies(o.key))]


class _Staged(Session):
    """Rivals follow the script, so that a cleverer computer player cannot spoil a lesson."""

    rivals: tuple[str, ...] = ()

    def computer_choice(self, decision: Decision) -> Option:
        return [*_among(decision, (*self.rivals, "pass")), *decision.options][0]


class Lesson:
    def __init__(self, chapter: Chapter, part: Part) -> None:
        self.chapter, self.part = chapter, part
        self.session = _Staged.from_scenario(lay_out_part(chapter, part))
        self.session.rivals = part.rivals
        self.at = 0
        self._asked_at: dict[int, int] = {}
        """The step at which each of the person's answers was given, by the answers before it."""

    @property
    def step(self) -> Step:
        return self.part.step[self.at]

    @property
    def ended(self) -> bool:
        return self.at == len(self.part.step) - 1

    @property
    def following(self) -> Part | None:
        parts = self.chapter.part
        return dict(zip(map(id, parts), parts[1:], strict=False)).get(id(self.part))

    @property
    def completed(self) -> bool:
        """Whether the whole chapter has ended, and not only this part."""
        return self.ended and not self.following

    @property
    def progress(self) -> float:
        """The share of the chapter's steps that are behind."""
        steps = [step for part in self.chapter.part for step in part.step]
        return [id(step) for step in steps].index(id(self.step)) / max(1, len(steps) - 1)

    def wanted(self, decision: Decision) -> list[Option]:
        return _among(decision, self.step.answer)

    def read(self) -> None:
        if not (self.step.answer or self.ended):
            self.at += 1

    def allows(self, key: str) -> bool:
        """Gives whether the step asks for that answer, and if so moves on. Ask before giving it."""
        decision = self.session.decision
        if key == GO_ON:
            allowed = GO_ON in self.step.answer
        elif allowed := bool(decision and key in [option.key for option in self.wanted(decision)]):
            self._asked_at[len(self.session.answers)] = self.at
        self.at += allowed
        return allowed

    def rewind(self) -> None:
        """After an undo, go back to the step that asked for what was taken back."""
        self.at = self._asked_at[len(self.session.answers)]
