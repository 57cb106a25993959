"""OCS 13.9: consolidating ground units in the Reinforcement Phase, and planes in any."""

from itertools import permutations

from tutor.engine.position import by_hex, ids
from tutor.engine.procedure import Pick, Steps
from tutor.engine.ruling import sound
from tutor.games.forgotten_war.model.counters import Unit
from tutor.games.forgotten_war.model.phases import acting
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.play.choices import one_of
from tutor.games.forgotten_war.rules.series.consolidation import (
    judge_merger,
    judge_plane_merger,
    judge_reassignment,
    merge,
    merge_planes,
    reassign,
    vacancies,
)
from tutor.kit.actions import Details, unit_action, units_action
from tutor.kit.menu import Action, Menu, logged


def _merge_action(position: Pos) -> Action:
    stacks = by_hex(unit for unit in position.of(position.side) if unit.steps > 1).values()
    pairs = (pair for stack in stacks for pair in permutations(stack, 2) if pair[0].lost)
    tries = [Pick("consolidate", ids(pair)) for pair in pairs if sound(judge_merger(position, pair))]
    able = dict.fromkeys(id_ for pick in tries for id_ in pick.units)
    how = "Click a reduced division, then a twin in its hex to break up for it."
    details = Details(candidates=tries.copy)
    return units_action(position, "consolidate", "Consolidate", how, able, judge_merger, merge, **details)


def plane_merger_action(position: Pos) -> Action:
    stacks = by_hex(unit for unit in position.of(acting(position)) if unit.is_plane and unit.lost).values()
    pairs = (pair for stack in stacks for pair in permutations(stack, 2))
    tries = [Pick("combine-planes", ids(pair)) for pair in pairs if sound(judge_plane_merger(position, pair))]
    able = dict.fromkeys(id_ for pick in tries for id_ in pick.units)
    label, how = "Combine planes", "Click two reduced planes of one type, at one base."
    details = Details(candidates=tries.copy)
    return units_action(position, "combine-planes", label, how, able, judge_plane_merger, merge_planes, **details)


def _reassign(position: Pos, unit: Unit) -> Steps[Pos]:
    found = {f"become-{number}": dead for number, dead in enumerate(vacancies(position, unit), 1)}
    labels = {verb: dead.id for verb, dead in found.items()}
    verb = yield from one_of(position, unit.side, f"Pick the counter that {unit.id} becomes.", "13.9", labels)
    return (yield from logged(reassign(position, unit, found[verb])))


def consolidation_actions(position: Pos) -> Menu:
    able = [unit for unit in position.of(position.side) if sound(judge_reassignment(position, unit))]
    how = "Click a unit, to swap it for its twin from another formation in the dead pile."
    swap = unit_action(position, "reassign", "Fill a formation", how, able, judge_reassignment, _reassign)
    return _merge_action(position), swap
