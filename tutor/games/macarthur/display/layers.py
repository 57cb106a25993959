"""Map overlays: each town's dice, the traffic on the roads, Red's supply and the ways out."""

from tutor.engine.grid import banks
from tutor.engine.look import Line, MapLayer, Marks
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.model.towns import garrison
from tutor.games.macarthur.model.words import die_count
from tutor.games.macarthur.play.marks import supply_marks
from tutor.games.macarthur.rules import movement
from tutor.games.macarthur.rules.battles import battle_for, count_dice
from tutor.games.macarthur.rules.retreating import clear_roads


def dice_marks(position: Pos, picked: tuple[str, ...]) -> Marks:
    towns = [town for town in position.stacks if garrison(position, town)]
    return Marks(notes={t: die_count(count_dice(position, battle_for(position, t), "defender").value) for t in towns})


def traffic_marks(position: Pos, picked: tuple[str, ...]) -> Marks:
    limit, counts = movement.road_limit(position), sorted(movement.traffic(position).items())
    return Marks(
        lines=tuple(Line(banks(road), "cut" if n >= limit else "move", f"{n} of {limit}") for road, n in counts)
    )


def retreat_marks(position: Pos, picked: tuple[str, ...]) -> Marks:
    """For the picked units; with none picked, for every town under attack."""
    targets = {unit.attacking for unit in position.units.values()}
    units = position.named(picked) or [unit for unit in position.units.values() if unit.hex in targets]
    ways = {(unit.hex, to) for unit in units if not unit.attacking for to in clear_roads(position, unit)}
    return Marks(lines=tuple(Line(way, "move") for way in sorted(ways)))


LAYERS = {
    "dice": MapLayer("Dice in defence", dice_marks),
    "traffic": MapLayer("Roads used", traffic_marks),
    "supply": MapLayer("Red supply (Korea)", supply_marks),
    "retreats": MapLayer("Ways out", retreat_marks),
}
