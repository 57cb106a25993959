"""One side's plan for a phase: which counter goes for which objective, and how good each hex is for it."""

from collections.abc import Container, Mapping
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any

from tutor.engine.advice import Advice, Objective
from tutor.engine.grid import Hex
from tutor.engine.position import AnyPosition, Side
from tutor.engine.procedure import Pick
from tutor.engine.search import EdgeTable, Tree, explore

FAR = 200
# What a hex gains or loses, on the scale of `Advice.march`, where a step in the open is 2.
ON_OBJECTIVE, CONTACT, OUTNUMBERED, GUN_EXPOSED, GUN_IN_RANGE, COVER = 5, 6, 5, 14, 5, 1.5
SQUATTING = 12
NARROWING = 0.1


@dataclass(frozen=True)
class Task:
    objectives: Mapping[Hex, Objective]
    ways: Tree

    def distance(self, hex_: Hex) -> int:
        return self.ways.costs.get(hex_, FAR)

    def nearest(self, hex_: Hex) -> Objective:
        return self.objectives.get(self.ways.path(hex_)[0]) or next(iter(self.objectives.values()))


def _overmatch(theirs: float, ours: float) -> float:
    """From 0 at even strength to 2 at three to one, or where we have no strength at all."""
    return 2 if theirs >= 3 * ours else max(theirs / ours - 1, 0)


class Plan:
    def __init__(self, position: AnyPosition, side: Side, advice: Advice) -> None:
        self.side, self.advice = side, advice
        self._start = position
        self._supplied = advice.supplied(position, side)
        self._supplied_for: dict[str, Container[Hex]] = {}
        self.tasks: dict[str, Task] = {}
        free = [unit for unit in position.of(side) if advice.worth(position, unit)]
        most = max((advice.worth(position, unit) for unit in free), default=1)
        worths = {unit.id: advice.worth(position, unit) / most for unit in free}
        self._posts: set[Hex] = set()
        objectives = list(advice.objectives(position, side))
        for objective in (objective for objective in objectives if objective.units):
            task = self._task(position, [objective])
            able = (u for u in free if advice.gun_range(position, u) <= 1 and task.distance(u.hex) < FAR)
            able = (u for u in able if objective.only is None or u.id in objective.only)
            # A strong counter is worth waiting a little longer for.
            for unit in sorted(able, key=lambda u: task.distance(u.hex) - 8 * worths[u.id])[: objective.units]:
                self.tasks[unit.id] = task
                free.remove(unit)
                if objective.held and objective.units > 1:
                    self._posts.add(objective.hex)
        main = [objective for objective in objectives if not objective.units] or objectives
        self.main = self._task(position, main) if main else None
        self._seen: AnyPosition | None = None
        self._ranges: dict[Hex, int] = {}
        self._enemies: dict[Hex, float] = {}
        self._facing: dict[Hex, list[Hex]] = {}

    def _task(self, position: AnyPosition, objectives: list[Objective]) -> Task:
        """Searches spread out from the objectives, so each step is priced the other way round."""
        side, hexes = self.side, tuple(objective.hex for objective in objectives)
        key, ground = ("march", side), self.advice.ground(position)
        if key not in position.tables or position.tables[key][0] != ground:
            edges = EdgeTable(position.board, lambda a, b: self.advice.march(position, side, b, a))
            position.tables[key] = ground, edges, lru_cache(64)(partial(explore, edges))
        return Task(dict(zip(hexes, objectives, strict=True)), position.tables[key][2](hexes))

    def supplied(self, unit: Any) -> Container[Hex]:
        if not self.advice.supplied_for:
            return self._supplied
        if unit.id not in self._supplied_for:
            self._supplied_for[unit.id] = self.advice.supplied_for(self._start, unit)
        return self._supplied_for[unit.id]

    def trace_again(self, position: AnyPosition) -> None:
        """After a combat, which may have opened or closed a way."""
        self._supplied = self.advice.supplied(position, self.side)

    def task(self, unit: str) -> Task | None:
        return self.tasks.get(unit, self.main)

    def squats(self, unit: str, hex_: Hex) -> bool:
        """Would the counter take up room that a garrison needs?"""
        return hex_ in self._posts and (unit not in self.tasks or hex_ not in self.tasks[unit].objectives)

    def _look(self, position: AnyPosition) -> None:
        if position is self._seen:
            return
        before = self._enemies.keys()
        self._seen, self._enemies, self._facing = position, {}, {}
        for unit in position.units.values():
            if unit.side != self.side and (worth := self.advice.worth(position, unit)):
                self._enemies[unit.hex] = self._enemies.get(unit.hex, 0) + worth
        if self._enemies.keys() != before:
            self._ranges = {}
        for hex_ in self._enemies:
            for other in position.board.neighbours[hex_]:
                self._facing.setdefault(other, []).append(hex_)

    def _friends(self, position: AnyPosition, hex_: Hex, but: str) -> float:
        ours = (unit for unit in position.at(hex_) if unit.side == self.side and unit.id != but)
        return sum(self.advice.worth(position, u) for u in ours if self.advice.gun_range(position, u) <= 1)

    def in_the_way(self, position: AnyPosition, pick: Pick) -> str:
        """The objective that an attack's target stands on, or on the way to."""
        for unit in position.named(pick.units):
            task = self.task(unit.id)
            if task and any(task.distance(h) < task.distance(unit.hex) for h in pick.hexes):
                goal = task.nearest(unit.hex)
                if not goal.held:
                    return goal.name
        return ""

    def score(self, position: AnyPosition, unit: Any, hex_: Hex) -> float:
        self._look(position)
        advice, task = self.advice, self.task(unit.id)
        distance = task.distance(hex_) if task else 0
        facing, gun_range = self._facing.get(hex_, ()), advice.gun_range(position, unit)
        score: float = -distance
        if hex_ not in self.supplied(unit):
            score -= advice.hunger
        if self.squats(unit.id, hex_):
            score -= SQUATTING
        if gun_range > 1:
            if (nearest := self._ranges.get(hex_)) is None:
                distances = (position.board.distance(hex_, h) for h in self._enemies)
                nearest = self._ranges[hex_] = min(distances, default=FAR)
            alone = not self._friends(position, hex_, unit.id)
            exposure = (1 if facing else 0) + (0.5 if alone and nearest <= 2 else 0)
            score -= GUN_EXPOSED * exposure
            if nearest <= gun_range:
                score += GUN_IN_RANGE
            return score if alone else score + 1
        score += (ON_OBJECTIVE if distance == 0 else 0) + COVER * (advice.cover(position, hex_) - 1)
        if not facing:
            return score
        worth = advice.worth(position, unit)
        ours = (worth + self._friends(position, hex_, unit.id)) * advice.cover(position, hex_)
        if distance:
            score -= OUTNUMBERED * _overmatch(sum(self._enemies[h] for h in facing), ours)
        if task and not task.nearest(hex_).held:
            score += CONTACT * max(self._wanted(position, unit, target) for target in facing)
            if advice.encircling:
                score += advice.encircling * max(self._closes(position, unit, hex_, target) for target in facing)
        return score

    def _closes(self, position: AnyPosition, unit: Any, hex_: Hex, target: Hex) -> float:
        """1 if the counter would close the ring round the target, and less for narrowing its gaps."""
        around = position.board.neighbours
        gaps = set(around[target])
        for post in around[target]:
            if self._friends(position, post, unit.id):
                gaps -= {post, *around[post]}
        left = gaps - {hex_, *around[hex_]}
        if gaps and not left:
            return 1
        return NARROWING * (len(gaps) - len(left))

    def _wanted(self, position: AnyPosition, unit: Any, target: Hex) -> float:
        """How much an attack on the target needs one more counter: most when it is begun but not yet strong enough."""
        needed = self._enemies[target] * self.advice.cover(position, target) * self.advice.good_ratio
        massed = sum(self._friends(position, h, unit.id) for h in position.board.neighbours[target])
        return 0 if massed >= needed * 1.5 else 0.5 + min(massed / needed, 1) / 2

    def why(self, position: AnyPosition, unit: Any, hex_: Hex) -> str:
        self._look(position)
        task, facing = self.task(unit.id), self._facing.get(hex_)
        goal = task.nearest(hex_) if task else None
        if unit.hex not in self.supplied(unit) and hex_ in self.supplied(unit):
            return f"{unit.id} gets back into supply."
        if self.advice.gun_range(position, unit) > 1:
            return f"{unit.id} takes up a place behind the line, to give fire support."
        if goal and goal.hex == hex_:
            return f"{unit.id} {'garrisons' if goal.held else 'takes'} {goal.name}."
        if goal and facing and not goal.held:
            return f"{unit.id} closes with the enemy in {facing[0]}, on the way to {goal.name}."
        if task and goal and task.distance(hex_) < task.distance(unit.hex):
            return f"{unit.id} {'moves to cover' if goal.held else 'advances on'} {goal.name}."
        if self.squats(unit.id, unit.hex) or not self.advice.has_room(position, unit.hex, unit):
            return f"{unit.id} makes room for others."
        return f"{unit.id} finds a safer place."
