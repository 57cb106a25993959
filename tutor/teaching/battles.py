"""The attacks that a position offers, for a worksheet that has been given none."""

from tutor.engine.position import AnyPosition, Side, ids
from tutor.engine.question import Dial, Question


def dials_of(question: Question, position: AnyPosition) -> list[Dial]:
    """Those that can be turned."""
    dials = position.game.questions[question.ask].dials(position, **question.arguments)
    return [dial for dial in dials if dial.units or dial.most or dial.words or dial.switch]


def possible_attacks(position: AnyPosition) -> list[Question]:
    """One on each enemy hex that the phasing side stands beside, legal ones first."""
    if "attack" not in position.game.questions:
        return []
    attacks = (_attack_on(position, position.side, hex_) for hex_ in sorted(position.stacks))
    found = [attack for attack in attacks if attack and dials_of(attack, position)]
    return sorted(found, key=lambda attack: not _is_legal(attack, position))


def _attack_on(position: AnyPosition, side: Side, hex_: str) -> Question | None:
    """By all who could make it alone, or by all beside the hex if none could."""
    if all(unit.side == side for unit in position.at(hex_)):
        return None
    beside = ids(unit for near in position.board.neighbours[hex_] for unit in position.at(near) if unit.side == side)
    able = tuple(unit for unit in beside if _is_legal(_attack((unit,), hex_), position))
    return _attack(able or beside, hex_) if beside else None


def _attack(attackers: tuple[str, ...], hex_: str) -> Question:
    return Question("attack", {"attackers": attackers, "targets": (hex_,)})


def _is_legal(attack: Question, position: AnyPosition) -> bool:
    return bool(attack.answer(position)["legal"])
