"""What to draw for a unit's reach and for a battle."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cache

from tutor.engine.grid import Hex
from tutor.engine.look import Line, Marks
from tutor.engine.words import figure
from tutor.games.korea95.model.charts import PARTS
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.rules.attack import Battle


@cache
def _shown(cost: int) -> str:
    return figure(Fraction(cost, PARTS))


def reach_marks(costs: Mapping[Hex, int]) -> Marks:
    return Marks(tuple((h, "reach") for h in costs), {h: _shown(cost) for h, cost in costs.items() if cost})


def battle_marks(position: Pos, battle: Battle) -> Marks:
    guns = (*battle.support, *battle.defence_support, *filter(None, [battle.chemical]))
    lines = [Line((unit.hex, battle.target), "attack") for unit in position.named(battle.attackers)]
    lines += [Line((gun.hex, battle.target), "fire") for gun in position.named(guns)]
    drawn = (line for line in dict.fromkeys(lines) if line.hexes[0] != battle.target)
    return Marks(((battle.target, "target"),), lines=tuple(drawn))
