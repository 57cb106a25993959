"""The status strip."""

from tutor.games.macarthur.model.campaigns import campaign
from tutor.games.macarthur.model.counters import BLUE, RED
from tutor.games.macarthur.model.state import Pos
from tutor.games.macarthur.model.towns import ZONES
from tutor.games.macarthur.rules import allocation, bataan, movement
from tutor.games.macarthur.rules.deck import face_up
from tutor.games.macarthur.rules.reserves import waiting


def status(position: Pos) -> tuple[tuple[str, str], ...]:
    found = [("Ends after turn", str(campaign(position).turns))]
    for side in (BLUE, RED):
        if (up := face_up(position, side)) is not None:
            found.append((f"{side} card", str(up)))
    if position.phase == "movement":
        left = movement.points_left(position)
        found.append(("Points left", str(left.main)) if left else ("Points spent", str(position.state.spent)))
        if left and bataan.second_allowance(position).value:
            found.append(("For Bataan", str(left.bataan)))
    open_ = allocation.view(position, BLUE)
    for side in (BLUE, RED):
        for zone, name in {0: f"{side} reserves", **{zone: f"Off {name}" for zone, name in ZONES.items()}}.items():
            if (force := waiting(open_, side, zone)).total:
                found.append((name, f"{force.large} Large, {force.small} Small"))
    if bataan.air_control(position).value:
        found.append(("Air control", RED))
    return tuple(found)
