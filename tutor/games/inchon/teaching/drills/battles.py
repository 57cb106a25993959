"""A battle about to be fought, for the drills that need one."""

from dataclasses import dataclass
from typing import Any

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.words import agreeing, listed
from tutor.games.inchon.model.counters import Unit, enemy_of, oos_marker
from tutor.games.inchon.teaching.drills.table import Table


@dataclass
class Battlefield:
    table: Table
    side: str
    """The attacker."""
    target: Hex
    posts: list[Hex]
    """Two hexes to attack from."""

    @classmethod
    def on(cls, table: Table, side: str, ground: str = "rural", road: bool = True) -> "Battlefield":
        target = table.spot((table.columns // 2, table.columns // 2 + 1), (2, table.rows - 2))
        post = table.toward(side, target, table.around(target))
        flank = table.toward(side, target, (h for h in table.around(target) if h != post))
        if road:
            table.way("road", table.spot((1, 1)), target, table.spot((table.columns,) * 2))
        if ground != "rural":
            table.patch(ground, target, 2, (post, flank))
        table.scenery(table.ring(target, 0, 1), towns=int(ground != "urban"))
        return cls(table, side, target, [post, flank])

    def attacker(self, kind: str = "foot", post: int = 0, **changes: Any) -> Unit:
        return self.table.put(self.side, kind, self.posts[post], **changes)

    def defender(self, kind: str = "foot", **changes: Any) -> Unit:
        return self.table.put(enemy_of(self.side), kind, self.target, **changes)

    def behind(self, side: str, nearest: int = 2, furthest: int = 4) -> Hex:
        """A hex in a side's rear, out of touch with its enemy."""
        enemies = {unit.hex for unit in self.table.units.values() if unit.side != side}
        clear = (h for h in self.table.ring(self.target, nearest, furthest) if enemies.isdisjoint(self.table.around(h)))
        return self.table.toward(side, self.target, clear)

    @property
    def attackers(self) -> tuple[str, ...]:
        return ids(u for u in self.table.units.values() if u.hex in self.posts and u.side == self.side and not u.is_gun)

    def arguments(self, **more: Any) -> dict[str, Any]:
        return {"attackers": self.attackers, "targets": (self.target,), **{k: v for k, v in more.items() if v}}

    def story(self, factors: bool = False) -> str:
        """A closed stack shows only its top counter, so a sum needs the `factors` spelled out."""
        called = _with_factors if factors else lambda unit: unit.id
        attackers = listed(called(self.table.units[id_]) for id_ in self.attackers)
        defenders = listed(called(unit) for unit in self.table.units.values() if unit.hex == self.target)
        return f"{attackers} {agreeing(len(self.attackers), 'attack')} {defenders} in {self.target}."


def _with_factors(unit: Unit) -> str:
    notes = [f"{unit.cf}-{unit.pr}-{unit.ma}"]
    if unit.type in ("armor", "artillery"):
        notes.insert(0, unit.type)
    if unit.oos:
        notes.append(oos_marker(unit.oos))
    if unit.shocked:
        notes.append("shocked")
    return f"{unit.id} ({', '.join(notes)})"
