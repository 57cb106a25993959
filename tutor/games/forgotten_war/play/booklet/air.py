"""3.6 Flying to Japan."""

from collections.abc import Sequence

from tutor.engine.position import ids
from tutor.engine.ruling import Reason, Ruling
from tutor.games.forgotten_war.model.counters import UN, Unit
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.booklet.air import from_japan, japan_field, judge_flight_home
from tutor.games.forgotten_war.rules.series.air import ready_planes
from tutor.games.forgotten_war.rules.series.air_missions import settle_in
from tutor.kit.actions import units_action
from tutor.kit.menu import Menu


def _fly_home(position: Pos, planes: Sequence[Unit]) -> Ruling[Pos]:
    position, reasons = position.with_state(moving=()), list[Reason]()
    for plane in planes:
        settled = settle_in(position, plane, japan_field(position), from_japan(position, plane.hex).value or 0)
        position = settled.value
        reasons += settled.reasons
    return Ruling(position, (Reason("3.6", "Japan is an air base, with supply without limit."), *reasons))


def japan_flight_action(position: Pos) -> Menu:
    if not position.board.place("aep"):
        return ()
    planes = ids(plane for plane in ready_planes(position, UN, "transfer") if not plane.box)
    how = "Pick planes at one base."
    return units_action(position, "to-japan", "Fly to Japan", how, planes, judge_flight_home, _fly_home, group="stack")
