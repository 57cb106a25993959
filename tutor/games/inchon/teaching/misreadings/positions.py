"""Misreadings of section 13."""

from collections.abc import Callable, Sequence

from tutor.engine.coursework import Misreading
from tutor.engine.grid import Hex
from tutor.engine.ruling import Ruling
from tutor.games.inchon.model.counters import Unit
from tutor.games.inchon.model.state import Pos
from tutor.games.inchon.model.terrain import BUILT
from tutor.games.inchon.rules.factors import POSITION_PR_BONUS, halvings, proficiency
from tutor.games.inchon.rules.improved_positions import can_dig, interferes, judge_building
from tutor.games.inchon.rules.strength import POSITION_BONUS, position_bonus


def _halved_with_the_stack(usual: Callable[..., int], position: Pos, hex_: Hex, stack: Sequence[Unit]) -> int:
    return usual(position, hex_, stack) // (2 if all(halvings(position, unit, "defence") for unit in stack) else 1)


MISREADINGS = (
    Misreading(
        "anyone-digs",
        "Tanks and guns can build positions",
        "13.1",
        ("positions",),
        "You let armor or artillery dig; 13.1 bars both.",
        "Any ground unit but armor and artillery can build. Those two can still use a finished position.",
        can_dig.amended(lambda usual, p, unit: not unit.is_ship),
    ),
    Misreading(
        "only-zones-stop-digging",
        "Only an enemy zone stops the digging",
        "13.3A",
        ("positions",),
        "You let a unit dig in a town beside the enemy; 13.3A asks only whether he is adjacent.",
        "An enemy next door stops the work, zone or no zone. A town is no shelter from that.",
        interferes.amended(
            lambda usual, p, enemy_hex, site: usual(p, enemy_hex, site) and p.board.terrain[site] != "urban"
        ),
    ),
    Misreading(
        "digging-stopped-across-han",
        "An enemy across the Han stops the digging",
        "13.3A",
        ("positions",),
        "You let an enemy interfere across the Han; 13.3A makes an exception.",
        "An enemy beyond the Han, the sea or a ferry does not interfere. One beyond a minor river does.",
        interferes.amended(lambda usual, p, enemy_hex, site: enemy_hex in p.board.neighbours[site]),
    ),
    Misreading(
        "shaken-units-cannot-dig",
        "Shock or lack of supply stops the digging",
        "13.3E",
        ("positions",),
        "You stopped a shocked or hungry unit from digging; 13.3E lets it.",
        "Shock, bombardment and supply make no difference to building. Only moving, or an enemy next door, does.",
        judge_building.amended(lambda usual, p, unit: Ruling(False) if unit.shocked or unit.oos else usual(p, unit)),
    ),
    Misreading(
        "position-is-halved",
        f"A position's {POSITION_BONUS} is added before halving",
        "13.2A",
        ("positions",),
        "You halved the position along with its defenders; 13.2A adds it afterwards.",
        f"Halve the units first. The position then adds its full {POSITION_BONUS}.",
        position_bonus.amended(_halved_with_the_stack),
    ),
    Misreading(
        "position-spares-proficiency",
        "A position adds only to the defence strength",
        "13.2B",
        ("positions",),
        f"You left the defender's PR alone; 13.2B raises it by {POSITION_PR_BONUS}.",
        f"A finished position adds {POSITION_BONUS} to the defence and {POSITION_PR_BONUS} to each defender's PR. "
        "So it changes the die modifier too.",
        proficiency.amended(lambda usual, p, unit, defending: usual(p.with_markers(BUILT, ()), unit, defending)),
    ),
)
