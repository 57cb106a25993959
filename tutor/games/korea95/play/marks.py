"""What to draw for a unit's reach and for a battle."""

from collections.abc import Mapping
from fractions import Fraction

from tutor.engine.grid import Hex
from tutor.engine.look import Line, Marks
from tutor.engine.sketches import reach_marks
from tutor.games.korea95.model.charts import PARTS
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.rules.attack import Battle


def cost_marks(costs: Mapping[Hex, int]) -> Marks:
    """A reach whose costs are in `PARTS`. The naval unit's has none to show."""
    return reach_marks({h: Fraction(cost, PARTS) for h, cost in costs.items()}, priced=any(costs.values()))


def battle_marks(position: Pos, battle: Battle) -> Marks:
    guns = (*battle.support, *battle.defence_support, *filter(None, [battle.chemical]))
    lines = [Line((unit.hex, battle.target), "attack") for unit in position.named(battle.attackers)]
    lines += [Line((gun.hex, battle.target), "fire") for gun in position.named(guns)]
    drawn = (line for line in dict.fromkeys(lines) if line.hexes[0] != battle.target)
    return Marks(((battle.target, "target"),), lines=tuple(drawn))
