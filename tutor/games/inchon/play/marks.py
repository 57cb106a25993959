"""Battles, bombardments and supply lines, as marks on the map."""

from functools import partial

from tutor.engine.look import Line, Marks, Tint
from tutor.engine.ruling import Ruling
from tutor.engine.words import counted
from tutor.games.inchon.model.state import Pos
from tutor.games.inchon.rules.attack import Battle
from tutor.games.inchon.rules.shock import Bombardment


def battle_marks(position: Pos, battle: Battle) -> Marks:
    """Arrows from the attackers, and lines of fire from both sides' guns."""
    if not battle.targets:
        return Marks()
    distance, guns = position.board.distance, (*battle.guns(position), *position.named(battle.defence_support))
    lines = [Line((unit.hex, h), "attack") for unit in battle.assault(position) for h in battle.targets]
    for gun in guns:
        target = min(battle.targets, key=partial(distance, gun.hex))
        if target != gun.hex:
            lines.append(Line((gun.hex, target), "fire", counted(distance(gun.hex, target), "hex")))
    return Marks(tuple((h, "target") for h in battle.targets), lines=tuple(dict.fromkeys(lines)))


def bombardment_marks(position: Pos, plan: Bombardment) -> Marks:
    lines = (Line((gun.hex, plan.target), "fire") for gun in position.named(plan.guns) if gun.hex != plan.target)
    return Marks(((plan.target, "target"),), lines=tuple(dict.fromkeys(lines)))


def line_marks(traced: Ruling[bool]) -> Marks:
    """A traced line with its length, or where it is cut."""
    lines, cuts = [], list[tuple[str, Tint]]()
    for reason in traced.reasons:
        if len(reason.path) > 1:
            label = reason.label or counted(len(reason.path) - 1, "hex")
            lines.append(Line(reason.path, "supply" if traced.value else "cut", label))
        if reason.fault and reason.label:
            cuts += [(h, "fault") for h in reason.hexes]
    return Marks(tuple(cuts), lines=tuple(lines))
