"""Map overlays: each town's dice, the traffic on the roads, Red's supply and the ways out."""

from tutor.engine.grid import banks
from tutor.engine.look import Line, MapLayer, Marks
from tutor.games.macarthur import korea, movement
from tutor.games.macarthur.battles import battle_for, count_dice
from tutor.games.macarthur.components import RED, Pos, die_count, garrison
from tutor.games.macarthur.retreating import clear_roads


def dice_marks(position: Pos, picked: tuple[str, ...]) -> Marks:
    towns = [town for town in position.stacks if garrison(position, town)]
    return Marks(notes={t: die_count(count_dice(position, battle_for(position, t), "defender").value) for t in towns})


def traffic_marks(position: Pos, picked: tuple[str, ...]) -> Marks:
    limit, counts = movement.road_limit(position), sorted(movement.traffic(position).items())
    return Marks(
        lines=tuple(Line(banks(road), "cut" if n >= limit else "move", f"{n} of {limit}") for road, n in counts)
    )


def supply_marks(position: Pos, picked: tuple[str, ...]) -> Marks:
    units = [unit for unit in position.of(RED) if korea.needs_supply(position, unit)]
    if not units:
        return Marks()
    net, drawn = korea.network(position), {unit.hex for unit in units if unit.id in picked or not picked}
    return Marks(
        tuple((town, "road-source" if steps else "source") for town, steps in net.costs.items()),
        {unit.hex: "cut off" for unit in units if unit.hex not in net.costs},
        tuple(Line(net.path(town)[::-1], "supply") for town in sorted(drawn) if net.costs.get(town)),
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
