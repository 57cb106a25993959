"""Landings from the sea, and New Guinea's drops from the air. Both bring one unit from off the board."""

from collections.abc import Iterable, Sequence

from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.engine.rules import part
from tutor.engine.ruling import Caveat, Reason, Ruling, fault, verdict
from tutor.engine.words import counted, listed
from tutor.games.macarthur.model.counters import BLUE, Size, Unit, enemy, new_id
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.model.towns import ZONES, held_by, is_sea, towns_next_to, zone_of
from tutor.games.macarthur.rules import bataan, new_guinea, reserves
from tutor.games.macarthur.rules.movement import Cost, overspent, pay

CAPACITIES = range(1, 11)
LANDING_COST = 1


def landing_areas(position: Pos) -> list[Hex]:
    return [area for area in position.board.terrain if is_sea(position, area) and towns_next_to(position, area)]


def shore(position: Pos, area: Hex) -> Hex:
    """The town that a landing area's arrow points to."""
    return towns_next_to(position, area)[0]


@part
def capacity(position: Pos, area: Hex) -> int:
    """One that bears no number handles a single unit."""
    return next((n for n in CAPACITIES if area in position.board.place(f"lands-{n}")), 1)


@part
def landing_cost(position: Pos, size: Size) -> int:
    return LANDING_COST


@part
def drop_cost(position: Pos) -> Ruling[int]:
    text = f"Like a landing, that costs {counted(LANDING_COST, 'point')}."
    return Ruling(landing_cost(position, "large"), (Reason("landings", text, caveat="our reading"),))


@part
def drop_ends_move(position: Pos) -> Ruling[bool]:
    return Ruling(
        True, (Reason("landings", "Like a unit that lands, it takes no road this turn.", caveat="our reading"),)
    )


def room(position: Pos, area: Hex) -> int:
    return capacity(position, area) - position.state.arrivals.get(area, 0)


def pool_for(position: Pos, side: Side, size: Size, area: Hex) -> int | None:
    """Units that lie off the area's own zone go first, then those tied to none."""
    zones = (0,) if bataan.on_bataan(position, shore(position, area)) else (zone_of(position, area), 0)
    return next((zone for zone in zones if getattr(reserves.waiting(position, side, zone), size)), None)


def area_meant(position: Pos, side: Side, size: Size, place: Hex) -> Hex:
    """A coastal town stands for its landing area."""
    areas = [area for area in position.board.neighbours[place] if is_sea(position, area)]
    if is_sea(position, place) or not areas:
        return place
    return max(areas, key=lambda area: judge_landing(position, side, size, area).value)


def _landing_faults(position: Pos, side: Side, size: Size, area: Hex) -> Iterable[Reason]:
    town, name = shore(position, area), position.state.campaign
    if (name, side) not in reserves.DRAFTS:
        yield fault(reserves.rule(position), f"{side} has no reserves in this campaign, and so makes no landings.")
    elif name == "new-guinea" and (closed := new_guinea.closed_beach(position, side, area, town)):
        yield closed
    elif not getattr(reserves.waiting(position, side), size):
        yield fault(reserves.rule(position), f"{side} has no {size.title()} unit waiting to land.")
    elif pool_for(position, side, size, area) is None:
        if bataan.on_bataan(position, town):
            yield fault("bataan.reserves", f"{town} is on Bataan, where only the late reserves may land.", [area])
        else:
            zone = ZONES.get(zone_of(position, area), town)
            yield fault(
                "bataan.setup",
                f"No {size.title()} unit lies off {zone}, and units land only in their own zone.",
                [area],
            )
    if room(position, area) <= 0:
        caveat: Caveat = "stand-in" if position.board.name or position.board.cut_from else ""
        text = f"{area} handles {counted(capacity(position, area), 'unit')} a turn, and is full."
        yield fault("landings", text, [area], caveat=caveat)


def judge_landing(position: Pos, side: Side, size: Size, area: Hex) -> Ruling[bool]:
    if not is_sea(position, area) or not towns_next_to(position, area):
        return verdict([fault("landings", f"No landing area points to {area}.", [area])])
    cost, town = landing_cost(position, size), shore(position, area)
    if faults := [*_landing_faults(position, side, size, area), *overspent(position, Cost(cost))]:
        return verdict(faults)
    then = "must fight for it" if town in held_by(position, enemy(side)) else "goes in at no further cost"
    text = f"A {size.title()} {side} unit lands at {town} for {counted(cost, 'point')}, and {then}."
    reasons = [Reason("landings", text, path=(area, town))]
    if sinks := new_guinea.storm_sinks(position, area):
        reasons.append(
            Reason(
                new_guinea.RULE,
                f"In Zone II it must first get past a storm, which sinks it on a {listed(sinks, 'or')}.",
            )
        )
    return verdict(reasons)


def judge_drop(position: Pos, side: Side, town: Hex) -> Ruling[bool]:
    rule = new_guinea.RULE
    if position.state.campaign != "new-guinea" or side != BLUE:
        return verdict([fault(rule, "Only the Allies in New Guinea have airborne units.")])
    if not reserves.waiting(position, side, 0).large:
        return verdict([fault(rule, "Only a Large, airborne unit can be dropped, and none is in reserve.")])
    if town not in position.board.place("airfield"):
        return verdict([fault(rule, f"{town} has no air strip.", [town])])
    if closed := new_guinea.closed_strip(position, town):
        return verdict([closed])
    if faults := list(overspent(position, Cost(drop_cost(position).value))):
        return verdict(faults)
    return verdict(
        [
            Reason(rule, f"An airborne unit is dropped on the air strip at {town}.", (town,)),
            *drop_cost(position).reasons,
            *drop_ends_move(position).reasons,
        ]
    )


def launched(position: Pos, size: Size, place: Hex, zone: int) -> Pos:
    arrivals = {**position.state.arrivals, place: position.state.arrivals.get(place, 0) + 1}
    position = reserves.added(position, position.side, size, -1, zone).with_state(arrivals=arrivals)
    return pay(position, Cost(landing_cost(position, size) if is_sea(position, place) else drop_cost(position).value))


def arrived(
    position: Pos, size: Size, place: Hex, attacking: Hex | None = None, *, late: bool = False, landed: bool = True
) -> Pos:
    side, taken = position.side, {id_.upper() for id_ in position.units}
    id_ = new_id(side, size, taken)
    return position.with_units(
        [Unit(id=id_, side=side, size=size, hex=place, attacking=attacking, landed=landed, late=late)]
    )


def drop(position: Pos, town: Hex) -> Pos:
    return arrived(launched(position, "large", town, 0), "large", town, landed=drop_ends_move(position).value)


def turned_back(position: Pos, units: Sequence[Unit]) -> Pos:
    """Units whose landing is called off wait again where they did before."""
    for unit in units:
        tied = position.state.campaign == "bataan" and not unit.late
        position = reserves.added(position, unit.side, unit.size, 1, zone_of(position, unit.hex) if tied else 0)
    return position.without(ids(units))
