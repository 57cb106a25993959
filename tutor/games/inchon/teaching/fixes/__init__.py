"""Small changes that might mend a move, a supply line or an attack. The teaching layer checks each one."""

from collections.abc import Callable, Iterable

from tutor.engine.coursework import Fix
from tutor.engine.procedure import Pick
from tutor.engine.question import Question
from tutor.games.inchon.model.state import Pos
from tutor.games.inchon.rules.movement import has_engineer, judge_move
from tutor.games.inchon.rules.retreat import judge_retreat
from tutor.games.inchon.teaching.fixes.fire import attack_fixes, bombardment_fixes
from tutor.games.inchon.teaching.fixes.moves import move_fixes, retreat_fixes
from tutor.games.inchon.teaching.fixes.supply import supply_fixes

_BY_QUESTION: dict[str, Callable[..., Iterable[Fix]]] = {
    "move": move_fixes,
    "retreat": retreat_fixes,
    "supply": supply_fixes,
    "attack": attack_fixes,
    "bombard": bombardment_fixes,
}


def candidate_fixes(position: Pos, question: Question) -> Iterable[Fix]:
    return _BY_QUESTION[question.ask](position, **question.arguments) if question.ask in _BY_QUESTION else ()


def question_for(position: Pos, pick: Pick) -> Question | None:
    """A stack's move or retreat is asked of the first of its units that cannot make it."""
    stack, path = position.named(pick.units), pick.hexes
    if not path or not (stack or pick.verb == "bombard"):
        return None
    match pick.verb:
        case "move":
            unit = min(stack, key=lambda u: judge_move(position, u, path, has_engineer(stack)).value.legal)
            return Question("move", {"unit": unit.id, "path": path})
        case "retreat":
            unit = min(stack, key=lambda u: judge_retreat(position, (u,), path).value.legal)
            return Question("retreat", {"unit": unit.id, "path": path})
        case "attack":
            return Question("attack", {"attackers": pick.units, "targets": path})
        case "bombard":
            return Question("bombard", {"target": path[0], "support": pick.units, "air": pick.number})
    return None
