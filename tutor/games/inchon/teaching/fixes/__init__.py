"""Small changes that might mend a move, a supply line or an attack. The teaching layer checks each one."""

from tutor.engine.procedure import Pick
from tutor.engine.question import Question
from tutor.games.inchon.model.state import Pos
from tutor.games.inchon.rules.movement import has_engineer, judge_move
from tutor.games.inchon.teaching.fixes.fire import attack_fixes, bombardment_fixes
from tutor.games.inchon.teaching.fixes.moves import move_fixes, retreat_fixes
from tutor.games.inchon.teaching.fixes.supply import supply_fixes
from tutor.kit.fixes import first_refused, fixes_by_question

candidate_fixes = fixes_by_question(
    {
        "move": move_fixes,
        "retreat": retreat_fixes,
        "supply": supply_fixes,
        "attack": attack_fixes,
        "bombard": bombardment_fixes,
    },
    improving=("attack", "bombard"),
)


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
            return first_refused(position, "retreat", pick.units, path=path)
        case "attack":
            return Question("attack", {"attackers": pick.units, "targets": path})
        case "bombard":
            return Question("bombard", {"target": path[0], "support": pick.units, "air": pick.number})
    return None
