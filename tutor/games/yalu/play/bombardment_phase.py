"""The UN Bombardment Phase, in which ships also move."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from tutor.engine.grid import Hex, hexside
from tutor.engine.position import ids
from tutor.engine.procedure import Pick, Roll, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason
from tutor.engine.sketches import tinted
from tutor.engine.words import dice
from tutor.engine.worksheet import Worksheet
from tutor.games.yalu.model.counters import COMMUNIST, UN, Unit
from tutor.games.yalu.model.geography import bridge_between, is_sea
from tutor.games.yalu.model.state import Pos, held_by
from tutor.games.yalu.play.conscription import remove_strays
from tutor.games.yalu.play.supporting import allot
from tutor.games.yalu.rules import attack_supply, support
from tutor.games.yalu.rules.bombardment import (
    INTERDICTIONS,
    Mission,
    can_fly_mission,
    judge_mission,
    raid_number,
    shelter,
    troop_sheet,
    under_bombs,
    wreck,
)
from tutor.games.yalu.rules.neutralization import destroy, neutralize
from tutor.games.yalu.rules.sailing import judge_sailing, sail, too_late_to_sail
from tutor.games.yalu.rules.weather import air_left
from tutor.kit.actions import button, shaped, stack_to_hex_action
from tutor.kit.menu import Action, choose, logged, on_offer, told


class _Wording(NamedTuple):
    label: str
    shape: Literal["none", "hex", "hexside"] = "hex"
    then: str = " Then click the target hex."


_MISSIONS: Mapping[Mission, _Wording] = {
    "bombard": _Wording("Bombard troops"),
    "raid": _Wording("Attack ASP", "none", ""),
    "cut-road": _Wording("Interdict a road"),
    "cut-rail": _Wording("Break a railroad"),
    "cut-bridge": _Wording("Bomb a bridge", "hexside", " Then click the bridge's two hexes."),
}
_FATES = {"D": "destroyed", "N": "hit", "none": "unharmed"}


def _shell(position: Pos, hex_: Hex, factors: int) -> Steps[Pos]:
    sheet, chart = troop_sheet(position, hex_, factors), position.charts["bombardment"]
    for unit in under_bombs(position, hex_):
        stop = Roll(
            position, UN, f"Roll against {unit.id}.", "13.5.2", (unit.id,), marks=tinted([hex_], "target"), sheet=sheet
        )
        roll = (yield stop).number
        found = chart.rows[chart.row_for(roll + shelter(position, hex_).value)][sheet.column]
        text = f"{dice([roll])} {unit.id} is {_FATES[found.value]}."
        position = destroy(position, [unit]) if found.value == "D" else position
        yield from told(position, Reason("13.5.2", text, (hex_,), caveat=found.caveat))
        if found.value == "N":
            position = yield from logged(neutralize(position, [unit]))
    return (yield from remove_strays(position))


def _raid(position: Pos, factors: int) -> Steps[Pos]:
    number = raid_number(position)
    for _ in range(factors):
        roll = (yield Roll(position, UN, number.reasons[0].text, "13.6.2")).number
        if roll <= number.value:
            position = attack_supply.gain(position, -1)
            reason = Reason(
                "11.3", f"{dice([roll])} A hit. The Communists have {attack_supply.asp_left(position)} ASP."
            )
        else:
            reason = Reason("13.6.2", f"{dice([roll])} A miss.")
        yield from told(position, reason)
    return position


@part
def strike_line(position: Pos, target: str, factors: int) -> Steps[Pos]:
    what = "railroad" if target in position.board else "bridge"
    text = f"With no roll, the {what} at {target} is out until the Communists have next moved."
    return (yield from told(wreck(position, target), Reason("13.7.3", text, caveat="our reading")))


def _perform(position: Pos, mission: Mission, units: Sequence[Unit], air: int, hexes: tuple[Hex, ...]) -> Steps[Pos]:
    given = yield from allot(position, units)
    factors, aimed = len(given) + air, hexes if mission in INTERDICTIONS else ()
    position = support.use(position, given, air).with_state(begun=True)
    position = position.with_units(replace(u, bombarded=True, aimed=u.aimed + aimed) for u in position.named(given))
    if mission == "bombard":
        position = position.with_state(shelled=tuple(dict.fromkeys(position.state.shelled + hexes)))
        return (yield from _shell(position, hexes[0], factors))
    if mission == "raid":
        return (yield from _raid(position, factors))
    if mission != "cut-road":
        return (yield from strike_line(position, hexside(*hexes) if hexes[1:] else hexes[0], factors))
    position = position.with_markers("interdiction", position.marked("interdiction") + hexes * factors)
    text = f"The road in {hexes[0]} will cost the Communists {factors} MP more in their next move."
    return (yield from told(position, Reason("13.7.4", text, hexes)))


def _targets(position: Pos, mission: Mission) -> Iterable[tuple[Hex, ...]]:
    """Those worth listing: the ones at or next to Communist troops."""
    held, around = sorted(held_by(position, COMMUNIST)), position.board.neighbours
    if mission == "cut-bridge":
        return ((a, b) for a in held for b in around[a] if bridge_between(position, a, b))
    if mission in ("cut-road", "cut-rail"):
        route = position.board.links(mission.removeprefix("cut-"))
        return ((h,) for h in dict.fromkeys(b for a in held for b in (a, *around[a])) if h in route)
    return [()] if mission == "raid" else ((h,) for h in held)


def _sail_action(position: Pos, ships: Sequence[Unit]) -> Action:
    def candidates() -> Iterable[Pick]:
        around = position.board.neighbours
        shore = {h for held in held_by(position, COMMUNIST) for h in around[held] if is_sea(position, h)}
        near = {h for ship in ships for h in around[ship.hex]}
        return (Pick("sail", (ship.id,), (h,)) for h in sorted(shore | near) for ship in ships)

    how = "Click a ship, then any full sea hex."
    return stack_to_hex_action(
        position, "sail", "Sail", how, ships, lambda *_: (), judge_sailing, sail, candidates=candidates
    )


def _mission_action(position: Pos, mission: Mission, guns: Sequence[Unit]) -> Action:
    def candidates() -> Iterable[Pick]:
        for hexes in _targets(position, mission):
            able = ids(u for u in guns if not can_fly_mission(position, u, mission, hexes).fault)
            yield Pick(mission, able, hexes, air_left(position))

    def preview(pick: Pick) -> Worksheet | None:
        factors = len(support.in_full(position, position.named(pick.units))) + pick.number
        aimed = mission == "bombard" and factors and pick.hexes and under_bombs(position, pick.hexes[0])
        return troop_sheet(position, pick.hexes[0], factors) if aimed else None

    wording, routed = _MISSIONS[mission], mission not in INTERDICTIONS or position.board.routes
    return shaped(
        mission,
        wording.label,
        f"Click the guns or ships, and give a number of air units.{wording.then}",
        lambda pick: (position, mission, position.named(pick.units), pick.number, pick.hexes),
        judge_mission,
        _perform,
        when=bool(routed and (guns or air_left(position))),
        group="any",
        units=ids(guns),
        shape=wording.shape,
        most=air_left(position),
        number_label="Air units",
        preview=preview,
        candidates=candidates,
    )


def bombard_once(position: Pos) -> Steps[Pos | None]:
    every = [unit for unit in position.of(UN) if unit.is_ship or unit.type == "artillery"]
    guns = [unit for unit in every if not support.spent(position, unit, offensive=True)]
    missions = [_mission_action(position, m, [u for u in guns if u.is_ship or m == "bombard"]) for m in _MISSIONS]
    ships = [unit for unit in every if unit.is_ship and not too_late_to_sail(position, unit, unit.hex)]
    if not (menu := list(on_offer([missions, _sail_action(position, ships)]))):
        yield from told(position, Reason("13.1", "The UN has nothing left to bombard with."))
        return None
    prompt = "Bombard now, or keep your guns and aircraft to support this turn's attacks."
    return (yield from choose(position, UN, prompt, "13.1", menu, button("done", "End bombardment")))
