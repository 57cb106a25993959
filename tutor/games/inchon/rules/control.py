"""Rule 3.4, hex control, and all else that happens the instant a ground unit enters a hex."""

from collections.abc import Sequence

from tutor.engine.grid import Hex, Hexside, banks
from tutor.engine.position import Side
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.games.inchon.model.counters import NKPA, UN
from tutor.games.inchon.model.landmarks import airfields
from tutor.games.inchon.model.state import Pos
from tutor.games.inchon.model.terrain import BEGUN, BUILT, FERRY, is_sea

_WORTH_A_NOTE = ("inchon", "airfield", "kimpo-airfield", "suwon-airfield", "seoul-station", "seoul", "objective")


@part
def controller(position: Pos, hex_: Hex) -> Side:
    return position.control.get(hex_, NKPA)


@part
def airfields_grounded(position: Pos, taken: Sequence[Hex]) -> tuple[Hex, ...]:
    """Those of the hexes just taken whose air points come off this turn's track (12.3C)."""
    return tuple(h for h in position.state.airfields_flying or () if h in taken and h in airfields(position))


def points_today(position: Pos, hex_: Hex) -> int:
    """An airfield's share of this turn's air points."""
    points = airfields(position)[hex_].air_points
    return points // 2 if position.state.weather == "bad" else points


@part
def airfield_retaken(position: Pos, hex_: Hex) -> Ruling[Pos]:
    """The UN has won back an airfield that it had lost."""
    text = f"{airfields(position)[hex_].name} airfield's air points come back from the next turn, as after its capture."
    return Ruling(position, (Reason("12.3C", text, (hex_,), caveat="our reading"),))


@part
def beside_ferry(position: Pos, ferry: Hexside) -> frozenset[Hex]:
    """Where UN troops put an end to an NKPA ferry (9.7B)."""
    return frozenset(banks(ferry))


def take_control(position: Pos, side: Side, hexes: Sequence[Hex]) -> Ruling[Pos]:
    """A side's ground units have entered these hexes."""
    board, reasons = position.board, []
    taken = [h for h in hexes if position.control.get(h, NKPA) != side and not is_sea(position, h)]
    retaken = [h for h in taken if side == UN and h in position.control and h in airfields(position)]
    for hex_ in taken:
        if any(hex_ in board.place(place) for place in _WORTH_A_NOTE):
            name = f"{board.labels[hex_]} ({hex_})" if hex_ in board.labels else hex_
            reasons.append(Reason("3.4A", f"The {side} now controls {name}.", (hex_,)))
    if taken:
        position = position.but(control={**position.control, **dict.fromkeys(taken, side)})
    if side == UN and not position.state.station_lost and (station := board.place("seoul-station") & set(hexes)):
        position = position.with_state(station_lost=True)
        reasons.append(Reason("6.3.2C", "Seoul station has lost its own stock of supplies for good.", tuple(station)))
    if side == UN and position.state.schedule and not position.state.inchon_taken and board.place("inchon") & {*taken}:
        position = position.with_state(inchon_taken=position.turn)
        reasons.append(
            Reason("7.3A", f"The UN's reinforcements count their turns from this one, turn {position.turn}.")
        )
    for hex_ in airfields_grounded(position, taken):
        name, points = airfields(position)[hex_].name, points_today(position, hex_)
        flying = tuple(h for h in position.state.airfields_flying or () if h != hex_)
        position = position.with_state(
            air_points=max((position.state.air_points or 0) - points, 0), airfields_flying=flying
        )
        text = f"{name} airfield has fallen, and its {points} air points come off the track at once."
        reasons.append(Reason("12.3C", text, (hex_,), caveat="our reading"))
    for hex_ in retaken:
        back = airfield_retaken(position, hex_)
        position = back.value
        reasons += back.reasons
    for kind in (BUILT, BEGUN):
        if overrun := tuple(h for h in position.marked(kind) if h in taken):
            position = position.with_markers(kind, (h for h in position.marked(kind) if h not in taken))
            reasons.append(Reason("13.2D", "An improved position cannot be captured: its marker goes.", overrun))
    if side == UN:
        for ferry in position.marked(FERRY[NKPA]):
            if not beside_ferry(position, ferry).isdisjoint(hexes):
                position = position.with_markers(FERRY[NKPA], (f for f in position.marked(FERRY[NKPA]) if f != ferry))
                position = position.with_state(ferries_lost=(*position.state.ferries_lost, ferry))
                text = f"UN troops have reached the NKPA ferry at {ferry}, so it is gone for the rest of the game."
                reasons.append(Reason("9.7B", text, banks(ferry)))
    elif position.side != UN or position.phase not in ("movement", "combat"):
        chased = chase_off_ferries(position, hexes)
        position = chased.value
        reasons += chased.reasons
    return Ruling(position, tuple(reasons))


def chase_off_ferries(position: Pos, nkpa_hexes: Sequence[Hex]) -> Ruling[Pos]:
    chased = [ferry for ferry in position.marked(FERRY[UN]) if not set(banks(ferry)).isdisjoint(nkpa_hexes)]
    reasons = (
        Reason(
            "9.8E", f"An NKPA unit is at the UN ferry {ferry}: the marker comes off, to be placed anew.", banks(ferry)
        )
        for ferry in dict.fromkeys(chased)
    )
    left = (ferry for ferry in position.marked(FERRY[UN]) if ferry not in chased)
    return Ruling(position.with_markers(FERRY[UN], left) if chased else position, tuple(reasons))
