"""15.3 and section 16: units that come onto the map, from the Turn Record Track or the At Sea box."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from fractions import Fraction

from tutor.engine.deeds import Deed
from tutor.engine.grid import Hex
from tutor.engine.position import Side
from tutor.engine.procedure import Note, Offer, Pick, Roll, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, fault
from tutor.engine.sketches import tinted
from tutor.engine.words import listed
from tutor.games.korea95.air_transport import airlift_spent, judge_assault, jump
from tutor.games.korea95.components import LAST_TURN, NORTH, SOUTH, Arrival, Pos, using
from tutor.games.korea95.control import friendly, go
from tutor.games.korea95.landings import capacity_faults, judge_landing, land, transport_faults
from tutor.games.korea95.militia import enemy_occupied
from tutor.games.korea95.naval import ASHORE
from tutor.games.korea95.orders import allowed, at_once, button, sound
from tutor.games.korea95.stacking import crowding
from tutor.games.korea95.supply import line_to_ports
from tutor.games.korea95.terrain import country, is_sea, named, navigable

DEPOTS = ("1928", "3111")
_AIR_BASE = "16.1", "at a friendly air base in South Korea"
ENTRIES = {
    "north-edge": ("16.3", "at its road hex on the north edge, or the nearest free hex there if that is held"),
    "air-base": _AIR_BASE,
    "airborne": _AIR_BASE,
    "held": ("10.2", "only by airborne assault"),
    "prepositioned": ("16.1", "at 1928 or 3111, if the air base beside it is friendly"),
    "fleet": ("16.21", "in any deep sea or coastal hex that the enemy does not hold"),
    "marines": ("16.2", "at a friendly port"),
    "replacement": ("15.3", "at a free urban hex of South Korea with a supply line to a South Korean port"),
    "sea": ("11.5", "at a friendly port, with 2 MP to spend"),
    "evacuated": ("11.41", "at a friendly port, and does nothing more this turn"),
}
_WHERE = dict.fromkeys(("marines", "sea", "evacuated"), " at a port")
_WHERE |= dict.fromkeys(("air-base", "airborne"), " at an air base")
OPTIONAL = ("airborne", "held", "sea", "evacuated")


def due(position: Pos, side: Side) -> list[Arrival]:
    return [a for a in position.state.waiting if a.unit.side == side and 0 < a.turn <= position.turn]


@part
def entry_hexes(position: Pos, arrival: Arrival) -> list[Hex]:
    board, usual, closed = position.board, arrival.unit.hex, enemy_occupied(position, arrival.unit.side)
    match arrival.by:
        case "north-edge":
            free = [h for h in sorted(board.edges["north"] | {usual}) if h not in closed and not is_sea(position, h)]
            nearest = min((board.distance(usual, h) for h in free), default=0)
            return [h for h in free if board.distance(usual, h) == nearest]
        case "air-base" | "airborne":
            return [h for h in friendly(position, "air-base", SOUTH) if country(position, h) == SOUTH]
        case "prepositioned":
            bases = set(friendly(position, "air-base", SOUTH))
            return [h for h in DEPOTS if h in board and h not in closed and bases.intersection(board.neighbours[h])]
        case "fleet":
            return sorted(navigable(position) - closed)
        case "replacement":
            ports = frozenset(h for h in board.place("port") if country(position, h) == SOUTH)
            return [h for h in sorted(board.place("south-urban") - closed) if line_to_ports(position, h, ports)]
        case "held":
            return []
    return friendly(position, "port", SOUTH)


def judge_entry(position: Pos, arrival: Arrival, to: Hex) -> Iterable[Reason]:
    rule, where = ENTRIES[arrival.by]
    yield Reason(rule, f"{arrival.unit.id} enters {where}.", (to,), fault=to not in entry_hexes(position, arrival))
    if arrival.by == "sea":
        yield from (*transport_faults(position), *capacity_faults(position, arrival.unit, position.state.ashore, False))


def _taken(position: Pos, arrival: Arrival) -> Pos:
    position = position.with_state(waiting=tuple(a for a in position.state.waiting if a != arrival))
    if arrival.unit.formation == "5-meb" and "5-meb" not in position.state.arrived:
        return position.with_state(arrived=(*position.state.arrived, "5-meb"))
    return position


def bring_on(position: Pos, arrival: Arrival, to: Hex) -> Steps[Pos]:
    position, unit = _taken(position, arrival), replace(arrival.unit, moved=True)
    if arrival.by == "sea":
        position = using(position, "sea-transport").with_state(ashore=(*position.state.ashore, unit.size))
        unit = replace(unit, limit=ASHORE)
    elif arrival.by == "evacuated":
        unit = replace(unit, idle=True, limit=Fraction(0))
    return go(position, [unit], [to], fed=True)


def usual_hex(position: Pos, arrival: Arrival) -> Hex | None:
    """The nearest to its own `hex`, among those with room if any has."""
    unit, hexes = arrival.unit, entry_hexes(position, arrival)
    if unit.hex in hexes and not crowding(position, unit.hex, [unit]):
        return unit.hex
    return min(
        hexes, key=lambda h: (bool(crowding(position, h, [unit])), position.board.distance(h, unit.hex)), default=None
    )


def _owed(position: Pos, side: Side) -> list[Arrival]:
    return [a for a in due(position, side) if a.by not in OPTIONAL and entry_hexes(position, a)]


def still_to_enter(position: Pos, side: Side) -> Iterable[Reason]:
    for arrival in _owed(position, side):
        rule = "15.3" if arrival.by == "replacement" else "16"
        yield fault(rule, f"{arrival.unit.id} is due and has a hex to enter at, so it may not be delayed.")


def _usual(position: Pos, side: Side) -> list[Arrival]:
    return [a for a in due(position, side) if a.by not in ("held", "sea") and entry_hexes(position, a)]


def _enter_all(position: Pos, side: Side) -> Steps[Pos]:
    for arrival in _usual(position, side):
        if to := usual_hex(position, arrival):
            position = yield from bring_on(position, arrival, to)
            text = f"{arrival.unit.id} enters at {named(position, to)}."
            yield Note(position, (Reason(ENTRIES[arrival.by][0], text, (to,), (arrival.unit.id,)),))
    return position


def _hex_order(
    verb: str,
    label: str,
    hexes: Callable[[], Iterable[Hex]],
    judge: Callable[[Hex], Iterable[Reason]],
    perform: Callable[[Hex], Steps[Pos]],
) -> Deed:
    offer = Offer(
        verb=verb,
        label=label,
        how="Click a lit hex.",
        shape="hex",
        check=lambda pick: allowed(judge(pick.hexes[0])),
        guide=lambda _: tinted(hexes()),
        candidates=lambda: (Pick(verb, hexes=(h,)) for h in hexes()),
    )
    return Deed(offer, lambda pick: perform(pick.hexes[0]))


def judge_landing_of(position: Pos, arrival: Arrival, to: Hex) -> Iterable[Reason]:
    if arrival.by not in ("marines", "sea"):
        return [fault(ENTRIES[arrival.by][0], f"{arrival.unit.id} enters {ENTRIES[arrival.by][1]}.")]
    return judge_landing(_taken(position, arrival), arrival.unit, to)


def judge_drop(position: Pos, arrival: Arrival, to: Hex) -> Iterable[Reason]:
    if arrival.by not in ("airborne", "held"):
        return [fault("10.2", f"{arrival.unit.id} cannot enter by airborne assault.")]
    return [*airlift_spent(position), *judge_assault(position, arrival.unit, to)]


def arrival_orders(position: Pos, side: Side) -> list[Deed]:
    """For the first unit that is due; `skip` turns to the next."""
    if not (queue := due(position, side)):
        return []
    first, unit, orders = queue[0], queue[0].unit, []

    def legal(hexes: Iterable[Hex], judge: Callable[[Pos, Arrival, Hex], Iterable[Reason]]) -> Iterable[Hex]:
        return (h for h in sorted(hexes) if sound(judge(position, first, h)))

    if first.by != "held":
        orders.append(
            _hex_order(
                "enter",
                f"Bring on {unit.id}{_WHERE.get(first.by, '')}",
                lambda: entry_hexes(position, first),
                lambda to: judge_entry(position, first, to),
                lambda to: bring_on(position, first, to),
            )
        )
    if unit.is_marine and first.by in ("marines", "sea"):
        orders.append(
            _hex_order(
                "land",
                f"Land {unit.id} by assault",
                lambda: legal(position.board.place("landing-area"), judge_landing_of),
                lambda to: judge_landing_of(position, first, to),
                lambda to: land(_taken(position, first), unit, to),
            )
        )
    if first.by in ("airborne", "held"):
        orders.append(
            _hex_order(
                "drop",
                f"Drop {unit.id}",
                lambda: legal(position.board.terrain if sound(airlift_spent(position)) else (), judge_drop),
                lambda to: judge_drop(position, first, to),
                lambda to: jump(_taken(position, first), unit, to),
            )
        )
    if queue[1:]:
        turned = (*(a for a in position.state.waiting if a != first), first)
        skip = button("skip", f"Turn to {queue[1].unit.id}")
        orders.append(Deed(skip, lambda _: at_once(position.with_state(waiting=turned))))
    if any(entry_hexes(position, a) for a in queue if a.by not in ("held", "sea")):
        orders.append(Deed(button("default", "Bring all on as usual"), lambda _: _enter_all(position, side)))
    return orders


def _dated(position: Pos, late: Callable[[Arrival], bool], turn: int) -> Pos:
    return position.with_state(waiting=tuple(replace(a, turn=turn) if late(a) else a for a in position.state.waiting))


def _with_the_ninth(arrival: Arrival) -> bool:
    return arrival.by == "fleet" or (arrival.by == "marines" and arrival.unit.formation == "9-meb")


def _third_marines_turn(position: Pos) -> int:
    return next(
        (a.turn for a in position.state.waiting if a.unit.formation == "3-marine" and a.by == "marines"), position.turn
    )


def before_south_moves(position: Pos) -> Steps[Pos]:
    """Rolls for variable reinforcements, and notes the shipping that has come."""
    for arrival in (a for a in due(position, SOUTH) if a.by == "prepositioned" and not entry_hexes(position, a)):
        late = replace(arrival, by="marines", turn=_third_marines_turn(position))
        position = position.with_state(waiting=tuple(late if a == arrival else a for a in position.state.waiting))
        text = f"Neither 1928 nor 3111 has a friendly air base, so {late.unit.id} comes with the 3rd Marine Division."
        yield Note(position, (Reason("16.1", text),))
    if any(_with_the_ninth(a) and not a.turn for a in position.state.waiting):
        roll = yield Roll(position, SOUTH, "Roll for the 9th MEB and the naval unit.", "16.21")
        position = _dated(position, _with_the_ninth, roll.number + 1)
        text = f"{roll.number} plus one: the 9th MEB and the naval unit arrive on turn {roll.number + 1}."
        yield Note(position, (Reason("17.24", "The first variable roll is made on turn 1."), Reason("16.21", text)))
    come = {a.unit.formation for a in due(position, SOUTH) if a.by == "marines"}
    if "9-meb" in come and any(not a.turn for a in position.state.waiting):
        roll = yield Roll(position, SOUTH, "Roll for the 3rd Marine Division.", "16.22")
        turn = position.turn + roll.number + 1
        position = _dated(position, lambda a: not a.turn, turn)
        text = f"{roll.number} plus one: the 3rd Marine Division arrives in {roll.number + 1} turns, on turn {turn}"
        yield Note(position, (Reason("16.22", text + (": too late." if turn > LAST_TURN else ".")),))
    arrived = position.state.arrived
    return position.with_state(
        arrived=(*arrived, *(f for f in ("9-meb", "3-marine", "5-meb") if f in come - set(arrived)))
    )


def after_movement(position: Pos, side: Side) -> Steps[Pos]:
    """Of those that have not come on, paratroops and replacements wait, and other reinforcements are forfeited."""
    left, reasons = due(position, side), []
    held = [a for a in left if a.by == "airborne"]
    lost = [a for a in left if a.by not in (*OPTIONAL, "replacement")]
    for arrivals, rule, text in (
        (held, "10.2", "Held in the At Sea box for a later airborne assault"),
        (lost, "16", "Forfeited, with no hex to enter at"),
        ([a for a in left if a.by == "replacement"], "15.3", "Delayed until there is a hex to enter at"),
    ):
        reasons += [Reason(rule, f"{text}: {listed(a.unit.id for a in arrivals)}.")] * bool(arrivals)
    if reasons:
        waiting = (replace(a, by="held") if a in held else a for a in position.state.waiting if a not in lost)
        position = position.with_state(waiting=tuple(waiting))
        yield Note(position, tuple(reasons))
    return position


def misfiled(arrival: Arrival) -> bool:
    return (arrival.unit.side == NORTH) != (arrival.by == "north-edge") or arrival.unit.is_naval != (
        arrival.by == "fleet"
    )
