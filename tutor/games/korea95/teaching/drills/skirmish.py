"""An attack laid out for a drill or for a turn to umpire."""

from typing import Any

from tutor.engine.drafting import Draft
from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.words import listed, signed
from tutor.games.korea95.model.counters import Unit, enemy_of
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.rules.odds import chart_type, terrain_line
from tutor.games.korea95.rules.stacking import top_unit
from tutor.games.korea95.teaching.drills.table import DIVISION, Table, supply_words, where


class Skirmish:
    """An attack on a hex by a road, with whatever the brief's misreadings need."""

    def __init__(self, table: Table, *, adrift: bool = False) -> None:
        """`adrift` puts the fight out of reach of the road."""
        self.table = table
        self.target = table.spot((2, 2), (4, 4)) if adrift else table.middle()
        self.road = table.highway(table.spot((7, 7), (4, 4)) if adrift else self.target)
        self.posts = table.behind(table.side, self.target, table.around(self.target))
        self.posts.sort(key=lambda h: h not in self.road)
        self.attackers: list[Unit] = []
        self.arguments: dict[str, Any] = {}
        self.words: list[str] = []

    def attack_with(self, *kinds: str, stacked: bool = False) -> None:
        for n, kind in enumerate(kinds):
            self.attackers.append(self.table.put(self.table.side, kind, self.posts[0 if stacked else n % 2]))

    def defend_with(self, *kinds: str) -> None:
        for kind in kinds:
            self.table.put(self.table.foe, kind, self.target)

    def add_fugitive(self) -> None:
        late = self.table.put(self.table.foe, "tank", self.target, defended=True)
        self.words.append(f"{late.id} retreated there earlier in this phase.")

    def rear(self) -> Hex:
        """Next to an attacker, and not to the target."""
        table = self.table
        return table.pick(
            h for h in table.free(table.around(self.posts[0])) if table.grid.distance(h, self.target) == 2
        )

    def add_support(self) -> Unit:
        gun = self.table.put(self.table.side, "gun", self.rear())
        self.words.append(f"{gun.id} supports them.")
        return gun

    def laid(self, **state: Any) -> tuple[Pos, str]:
        """The position, and the attack in words."""
        self.table.scenery(self.table.ring(self.target, 0, 1), ("broken",))
        position = self.table.position("combat", **state)
        opening = f"The {position.side} attacks {where(position, self.target)} with {listed(ids(self.attackers))}."
        return position, " ".join([opening, *self.words])

    def draft(self, asked: str, **state: Any) -> Draft:
        position, words = self.laid(**state)
        arguments = {"attackers": ids(self.attackers), "targets": (self.target,), **self.arguments}
        fighting = (*self.attackers, *position.named(self.arguments.get("support", ())), *position.at(self.target))
        return position, arguments, f"{words} {supply_words(position, fighting)} {asked}"


def type_words(position: Pos, attackers: list[Unit], target: Hex) -> str:
    """The cells of the unit type chart that might apply."""
    top = top_unit(position, target, enemy_of(position.side))
    ground = "open" if terrain_line(position, target) == "open" else "other"
    rows, against = position.charts["unit-types"].rows, chart_type(position, top)
    arms = sorted({chart_type(position, unit) for unit in attackers})
    cells = listed(f"{name} {signed(rows[f'{ground}-{name}'][against].value)}" for name in arms)
    return f"Against {against} in this terrain, the unit type chart gives {cells}."


def two_divisions(table: Table) -> list[str]:
    """Attackers, with a mechanized brigade as well above the first level."""
    division = DIVISION[table.side]
    return [division, division, "mech"] if table.level > 1 else [division, division]
