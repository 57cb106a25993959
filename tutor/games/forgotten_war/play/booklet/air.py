"""3.6 Flying to Japan."""

from dataclasses import replace
from functools import partial

from tutor.engine.deeds import Deed
from tutor.engine.position import ids
from tutor.engine.procedure import Note, Offer, Pick, Steps
from tutor.engine.ruling import Reason
from tutor.engine.words import listed
from tutor.games.forgotten_war.model.booklet.geography import boxed
from tutor.games.forgotten_war.model.counters import UN
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.booklet.air import judge_flight_home


def _fly_home(position: Pos, pick: Pick) -> Steps[Pos]:
    planes = (replace(plane, aboard="", active=False) for plane in position.named(pick.units))
    position = position.with_units(boxed(position, plane, "japan") for plane in planes)
    yield Note(position, (Reason("3.6", f"Now based in Japan, and Inactive: {listed(pick.units)}.", units=pick.units),))
    return position


def japan_flight_actions(position: Pos) -> tuple[Deed, ...]:
    planes = ids(unit for unit in position.of(UN) if unit.is_plane and unit.active and not unit.box)
    if not planes or position.state.weather == "no-flight" or not position.board.place("aep"):
        return ()
    offer = Offer(
        verb="to-japan",
        label="Fly to Japan",
        how="Pick planes at one base.",
        units=planes,
        group="stack",
        check=lambda pick: judge_flight_home(position, position.named(pick.units)),
        candidates=lambda: (Pick("to-japan", (plane,)) for plane in planes),
    )
    return (Deed(offer, partial(_fly_home, position)),)
