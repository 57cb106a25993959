"""Units that are not on the map yet: finding them, and bringing them on."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from tutor.engine.grid import Hex
from tutor.engine.look import Marks
from tutor.engine.position import ids
from tutor.engine.procedure import Offer, Pick, Steps
from tutor.engine.ruling import Reason, Ruling, verdict
from tutor.games.inchon import stacking
from tutor.games.inchon.components import Arrival, Pos, Unit
from tutor.games.inchon.control import go


def waiting(position: Pos, *ways: str) -> tuple[Arrival, ...]:
    return tuple(arrival for arrival in position.state.schedule if arrival.by in ways)


def units_of(arrivals: Iterable[Arrival]) -> tuple[Unit, ...]:
    return tuple(unit for arrival in arrivals for unit in arrival.units)


def arrival_of(position: Pos, id_: str) -> Arrival | None:
    return next((arrival for arrival in position.state.schedule if id_ in ids(arrival.units)), None)


def rescheduled(position: Pos, old: Arrival, new: Arrival) -> Pos:
    return position.with_state(schedule=tuple(new if found == old else found for found in position.state.schedule))


def struck_off(position: Pos, names: Sequence[str]) -> Pos:
    kept = (replace(a, units=tuple(u for u in a.units if u.id not in names)) for a in position.state.schedule)
    return position.with_state(schedule=tuple(arrival for arrival in kept if arrival.units))


def embarked(position: Pos, arrival: Arrival) -> Pos:
    """Takes units off the map, to come on again."""
    if not arrival.units:
        return position
    return position.without(ids(arrival.units)).with_state(schedule=(*position.state.schedule, arrival))


def placed(position: Pos, units: Iterable[Unit]) -> Pos:
    """Puts waiting units on the map, each in its own `hex`."""
    new = [replace(unit, arrived=position.turn) for unit in units]
    return struck_off(position, ids(new)).with_units(new)


def enter(position: Pos, units: Sequence[Unit], hex_: Hex) -> Steps[Pos]:
    """Waiting units enter a hex, with all that follows from that."""
    return (yield from go(placed(position, units), ids(units), [hex_]))


def roomiest(position: Pos, units: Sequence[Unit], hexes: Sequence[Hex]) -> Hex:
    """The first of the hexes with room for these waiting units; failing that, the first."""
    table = position.with_units(units)
    return next((h for h in hexes if stacking.has_room(table, h, ids(units))), hexes[0])


def hex_offer(verb: str, label: str, hexes: Sequence[Hex], judge: Callable[[Hex], Iterable[Reason]]) -> Offer:
    """Picks one of `hexes` for something that is not on the map."""

    def check(pick: Pick) -> Ruling[bool]:
        return verdict(judge(pick.hexes[0]))

    return Offer(
        verb=verb,
        label=label,
        how="Click one of the highlighted hexes.",
        shape="hex",
        check=check,
        guide=lambda _: Marks(tuple((h, "reach") for h in hexes)),
        candidates=lambda: (Pick(verb, hexes=(h,)) for h in hexes),
    )


def button(verb: str, label: str, *reasons: Reason) -> Offer:
    return Offer(verb=verb, label=label, check=lambda _: verdict(reasons))
