"""Leaving by sea, by air or by a road to Pusan, and coming back by road."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.procedure import Roll, Steps
from tutor.engine.ruling import Reason
from tutor.games.yalu.model.counters import COMMUNIST, UN, Unit, halt, names
from tutor.games.yalu.model.geography import cities, is_coastal
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.play.actions import in_place, permitted
from tutor.games.yalu.play.travel import go
from tutor.games.yalu.rules.move_order import begin_move, finished_moving, is_free_to_move
from tutor.games.yalu.rules.movement import kept_still
from tutor.games.yalu.rules.reinforcements import unscheduled
from tutor.games.yalu.rules.transport import (
    TURNS_AT_SEA,
    at_quay,
    drop_zones,
    embark,
    judge_drop,
    judge_embarking,
    judge_evacuation,
    judge_exit,
    landing,
    leave_by_road,
    pusan_toll,
    road_back,
    send_away,
)
from tutor.games.yalu.rules.zones import zone
from tutor.kit.actions import Judgement, no_guide, unit_to_hex_action
from tutor.kit.menu import Action, logged, told


def _risk(position: Pos, unit: Unit, rule: str) -> Steps[Pos]:
    weather = position.state.weather_roll
    prompt = f"Roll for {unit.id}: over {weather} is safe, {weather} neutralizes it, and less destroys it."
    roll = (yield Roll(position, UN, prompt, rule, (unit.id,))).number
    return (yield from logged(landing(position, unit, roll, rule)))


def evacuate(position: Pos, units: Sequence[Unit]) -> Steps[Pos]:
    for unit in units:
        position = yield from _risk(position, unit, "9.3.6.1")
        position = send_away(position, position.named([unit.id]), "evacuation", TURNS_AT_SEA)
    return position


def drop(position: Pos, unit: Unit, to: Hex) -> Steps[Pos]:
    unit = halt(replace(unit, hex=to, moved=True, dropped=True), "drop")
    position = yield from _risk(begin_move(position.with_units([unit]), [unit]), unit, "9.3.7.1")
    return (yield from go(position, [unit.id], [to]))


def come_back(position: Pos) -> Steps[Pos]:
    """Brings on the units that are due back by a road from Pusan."""
    for arrival in position.state.schedule:
        if to := road_back(position, arrival):
            toll = pusan_toll(position)
            units = [replace(unit, spent=unit.spent + toll, entered=True) for unit in arrival.units]
            if to in zone(position, COMMUNIST):
                units = [halt(unit, "zone") for unit in units]
            position = yield from go(unscheduled(position, arrival).with_units(units), ids(units), [to])
            price = f", for {toll} MP" if toll else ""
            text = f"Entering at {to}{price}: {names(units)}."
            yield from told(position, Reason("9.3.8", text, (to,)))
    return position


def drop_action(position: Pos, units: Sequence[Unit]) -> Action:
    def some_zones(position: Pos, _: Unit) -> list[Hex]:
        return sorted(drop_zones(position))[::25]

    def judge(position: Pos, unit: Unit, to: Hex) -> Judgement:
        return finished_moving(position, [unit]) or judge_drop(position, unit, to)

    ready = (u for u in units if u.type == "airborne" and not u.moved and u.hex in cities(position))
    how = "Click the airborne regiment, then the hex to drop on."
    return unit_to_hex_action(position, "airdrop", "Airdrop", how, ready, some_zones, judge, drop, guide=no_guide)


def leaving_actions(position: Pos, units: Sequence[Unit]) -> Iterator[Action]:
    free, checked = [unit for unit in units if is_free_to_move(position, unit)], partial(permitted, finished_moving)
    in_port = (u for u in free if at_quay(position, u))
    yield in_place(position, "embark", "Embark", "9.3.5", in_port, checked(judge_embarking), embark)
    on_coast = (u for u in free if not u.moved and is_coastal(position, u.hex) and not kept_still(position, u))
    yield in_place(position, "evacuate", "Evacuate", "9.3.6", on_coast, checked(judge_evacuation), evacuate)
    on_road = (u for u in free if u.hex in position.board.place("to-pusan"))
    yield in_place(position, "exit", "Leave for Pusan", "9.3.8", on_road, checked(judge_exit), leave_by_road)
