"""3.6 Flying to Japan."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.engine.position import ids
from tutor.engine.procedure import Steps
from tutor.engine.ruling import Reason
from tutor.engine.words import listed
from tutor.games.forgotten_war.model.booklet.geography import boxed
from tutor.games.forgotten_war.model.counters import UN, Unit
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.booklet.air import judge_flight_home
from tutor.kit.actions import units_action
from tutor.kit.menu import Menu, told


def _fly_home(position: Pos, planes: Sequence[Unit]) -> Steps[Pos]:
    position = position.with_units(boxed(position, replace(u, aboard="", active=False), "japan") for u in planes)
    return told(position, Reason("3.6", f"Now based in Japan, and Inactive: {listed(ids(planes))}.", units=ids(planes)))


def japan_flight_action(position: Pos) -> Menu:
    planes = ids(unit for unit in position.of(UN) if unit.is_plane and unit.active and not unit.box)
    if not planes or position.state.weather == "no-flight" or not position.board.place("aep"):
        return ()
    how = "Pick planes at one base."
    return units_action(position, "to-japan", "Fly to Japan", how, planes, judge_flight_home, _fly_home, group="stack")
