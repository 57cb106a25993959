"""What would fix it? The game proposes small changes, and only those that the engine confirms are offered."""

from tutor.engine.coursework import Fix
from tutor.engine.position import AnyPosition
from tutor.engine.procedure import Pick
from tutor.engine.question import Question
from tutor.games import coursework_for
from tutor.teaching.diagnosis import question_for, value_of

__all__ = ["Fix", "fixes", "fixes_for_pick"]


def fixes(position: AnyPosition, question: Question) -> tuple[Fix, ...]:
    """The smallest working fix of each kind, smallest first. None when nothing is amiss, or nothing small helps."""
    found: dict[str, Fix] = {}
    for fix in coursework_for(position.game.name).candidate_fixes(position, question):
        if (fix.kind not in found or fix.size < found[fix.kind].size) and _works(fix):
            found[fix.kind] = fix
    return tuple(sorted(found.values(), key=lambda fix: fix.size))


def fixes_for_pick(position: AnyPosition, pick: Pick) -> tuple[Fix, ...]:
    question = question_for(position, pick)
    return fixes(position, question) if question else ()


def _works(fix: Fix) -> bool:
    return all(value_of(fix.position, fix.question, key) == want for key, want in fix.question.expect.items())
