from itertools import pairwise

from tutor.engine.grid import Hex
from tutor.engine.position import UnitId
from tutor.engine.question import Answer, QuestionKind
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, fault, verdict
from tutor.engine.search import EdgeTable, explore


@part
def cost(position, hex_):
    return 2 if position.board.terrain[hex_] == "rough" else 1


def may_move(position, unit, path):
    spent = sum(cost(position, hex_) for hex_ in path)
    reasons = [Reason("1.1", f"{unit.id} spends {spent} of {unit.ma}.", path, fault=spent > unit.ma)]
    for here, there in pairwise((unit.hex, *path)):
        if there not in position.board.neighbours[here] or position.at(there):
            reasons.append(fault("1.2", f"{there} is not an empty hex next to {here}.", [there]))
    return verdict(reasons)


def reach(position, unit):
    edges = EdgeTable(position.board, lambda _, there: cost(position, there))
    return explore(edges, [unit.hex], limit=unit.ma, barred=position.stacks)


def move(position, unit: UnitId, path: tuple[Hex, ...]):
    ruling = may_move(position, position.units[unit], path)
    return Answer({"legal": ruling.value, "cost": sum(cost(position, hex_) for hex_ in path)}, ruling.reasons)


QUESTIONS = {"move": QuestionKind(move, {"legal": bool, "cost": int})}
