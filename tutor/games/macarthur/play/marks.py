"""What play and questions both draw: attacks and supply lines."""

from tutor.engine.grid import Hex
from tutor.engine.look import Line, Marks
from tutor.games.macarthur.model.counters import RED
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.rules import korea


def attack_marks(position: Pos, town: Hex = "") -> Marks:
    """An arrow for each stack that stands outside a town, or outside this one."""
    ways = [(u.hex, u.attacking) for u in position.units.values() if u.attacking and town in ("", u.attacking)]
    return Marks(
        tuple((to, "target") for to in sorted({to for _, to in ways})),
        lines=tuple(Line(way, "attack", str(ways.count(way))) for way in sorted(set(ways))),
    )


def supply_marks(position: Pos, picked: tuple[str, ...]) -> Marks:
    units = [unit for unit in position.of(RED) if korea.needs_supply(position, unit)]
    if not units:
        return Marks()
    net, drawn = korea.network(position), {unit.hex for unit in units if unit.id in picked or not picked}
    return Marks(
        tuple((town, "road-source" if steps else "source") for town, steps in net.costs.items()),
        {unit.hex: "cut off" for unit in units if not korea.trace(position, unit).value},
        tuple(Line(net.path(town)[::-1], "supply") for town in sorted(drawn) if net.costs.get(town)),
    )
