"""Help after a refusal: the misreading behind it, and the "What would fix it?" button."""

from collections.abc import Callable

from tutor.engine.position import AnyPosition
from tutor.engine.procedure import Pick
from tutor.engine.question import Question
from tutor.engine.ruling import Ruling
from tutor.teaching.controllers.screen import Button, Feedback, Row
from tutor.teaching.diagnosis import diagnose_pick, question_for
from tutor.teaching.fixes import fixes


def likely_misreading(position: AnyPosition, pick: Pick, refused: Ruling[bool]) -> tuple[str, ...]:
    """Names the misreading that would have allowed a pick, if just one would and it is about a rule cited."""
    cited = {reason.rule for reason in refused.reasons}
    suspects = [s for s in diagnose_pick(position, pick) if all(m.rule in cited for m in s.misreadings)]
    return (suspects[0].told,) if len(suspects) == 1 else ()


class Remedies:
    def __init__(
        self,
        position: AnyPosition,
        question: Question,
        say: Callable[[Feedback], object],
        label: str = "What would fix it?",
    ) -> None:
        self._position, self._question, self._say, self._label = position, question, say, label

    @classmethod
    def for_pick(cls, position: AnyPosition, pick: Pick, say: Callable[[Feedback], object]) -> "Remedies | None":
        question = question_for(position, pick)
        return cls(position, question, say) if question else None

    def rows(self) -> tuple[Row, ...]:
        return (Row((Button("fix", self._label, self._suggest),)),)

    def _suggest(self) -> None:
        found = fixes(self._position, self._question)[:3]
        if found:
            self._say(Feedback("info", "This would work", tuple(fix.text for fix in found), marks=found[0].marks))
        else:
            self._say(Feedback("info", "No small change would do it"))
