"""Section 13, and the movement of ships (12.2.3): the UN Bombardment Phase."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Literal, get_args

from tutor.engine.deeds import Deed, choose
from tutor.engine.grid import Hex, hexside
from tutor.engine.position import ids
from tutor.engine.procedure import Offer, Pick, Roll, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.sketches import tinted
from tutor.engine.words import counted, dice, listed, signed
from tutor.engine.worksheet import Sum, Worksheet
from tutor.games.yalu import attack_supply, support
from tutor.games.yalu.charts import cell
from tutor.games.yalu.components import COMMUNIST, UN, Pos, Unit, guerrilla_hexes, held_by, names, troops
from tutor.games.yalu.conscripts import remove_strays
from tutor.games.yalu.geography import bridge_between, is_sea
from tutor.games.yalu.menu import button, ruled, told
from tutor.games.yalu.neutralization import destroy, neutralize
from tutor.games.yalu.weather import air_left, spelled

Mission = Literal["bombard", "raid", "cut-road", "cut-rail", "cut-bridge"]
_LABELS: Mapping[Mission, str] = {
    "bombard": "Bombard troops",
    "raid": "Attack ASP",
    "cut-road": "Interdict a road",
    "cut-rail": "Break a railroad",
    "cut-bridge": "Bomb a bridge",
}


def _sea(position: Pos, hex_: Hex) -> bool:
    return hex_ in position.board.place("yellow-sea")


@part
def too_late_to_sail(position: Pos, ship: Unit, to: Hex) -> Reason | None:
    if ship.bombarded and _sea(position, to) != _sea(position, ship.hex):
        return fault(
            "12.2.4", f"{ship.id} has fired, so it cannot change seas this turn.", (), [ship.id], "our reading"
        )
    return None


def judge_sailing(position: Pos, ships: Sequence[Unit], to: Hex) -> Iterable[Reason]:
    for ship in ships:
        if not ship.is_ship or not is_sea(position, to) or to == ship.hex:
            yield fault("12.2.3", "Only ships move in this phase, and only to another full sea hex.", [to], [ship.id])
            continue
        yield too_late_to_sail(position, ship, to) or Reason("13.3", f"{ship.id} sails to {to}.", (to,), (ship.id,))
        if _sea(position, to) != _sea(position, ship.hex):
            yield Reason("12.2.4", f"{ship.id} changes seas, and cannot fire in this player-turn.", units=(ship.id,))


def _sail_deed(position: Pos, ships: Sequence[Unit]) -> Deed:
    def sail(pick: Pick) -> Pos:
        to = pick.hexes[0]
        moved = (
            replace(u, hex=to, rounded=u.rounded or _sea(position, to) != _sea(position, u.hex))
            for u in position.named(pick.units)
        )
        return position.with_units(moved)

    def candidates() -> Iterable[Pick]:
        shore = {
            h for held in held_by(position, COMMUNIST) for h in position.board.neighbours[held] if is_sea(position, h)
        }
        near = {h for ship in ships for h in position.board.neighbours[ship.hex]}
        return (Pick("sail", (ship.id,), (h,)) for h in sorted(shore | near) for ship in ships)

    offer = Offer(
        verb="sail",
        label="Sail",
        how="Click a ship, then any full sea hex.",
        group="stack",
        units=ids(ships),
        shape="hex",
        check=lambda pick: verdict(judge_sailing(position, position.named(pick.units), pick.hexes[0])),
        candidates=candidates,
    )
    return Deed(offer, sail)


@part
def can_fly_mission(position: Pos, unit: Unit, mission: Mission, hexes: Sequence[Hex]) -> Reason:
    who = (unit.id,)
    if why := support.spent(position, unit, offensive=True):
        return why
    if unit.type == "tank" or (not unit.is_ship and mission != "bombard"):
        return fault(
            "13.1", f"{unit.id} cannot do that: tanks never bombard, and artillery only shells troops.", units=who
        )
    if mission == "raid":
        return Reason("13.6.1", f"{unit.id} may attack ASP from wherever it is.", units=who)
    if mission != "bombard" and set(hexes) & set(unit.aimed):
        return fault("13.7.2", f"{unit.id} has already attacked a target in {listed(hexes, 'or')}.", hexes, who)
    if unit.is_ship:
        return support.naval_range(position, unit, hexes)
    near = hexes[0] in position.board.neighbours[unit.hex]
    return Reason("13.5.1", f"{unit.id} can shell only a hex next to it.", tuple(hexes), who, fault=not near)


def _judge_target(position: Pos, mission: Mission, hexes: Sequence[Hex]) -> Reason:
    if mission == "raid":
        return Reason("13.6.1", "An attack on ASP has no target hex.", fault=bool(hexes))
    if len(hexes) != 1 + (mission == "cut-bridge"):
        return fault("13.1", "Name one hex, or for a bridge the two that it joins.", hexes)
    if mission == "bombard":
        if not troops(position, hexes[0], COMMUNIST):
            rule = "16.1" if hexes[0] in guerrilla_hexes(position) else "13.5.1"
            return fault(rule, f"{hexes[0]} holds no Communist troops to bombard.", hexes)
        return Reason("13.4", f"{hexes[0]} is bombarded, and may be again in this phase.", tuple(hexes))
    what = mission.removeprefix("cut-")
    there = bridge_between(position, *hexes) if what == "bridge" else hexes[0] in position.board.links(what)
    text = f"The target is the {what} at {listed(hexes)}." if there else f"There is no {what} at {listed(hexes)}."
    return Reason("13.7.1", text, tuple(hexes), fault=not there)


def judge_mission(
    position: Pos, mission: Mission, units: Sequence[Unit], air: int, hexes: Sequence[Hex]
) -> Iterable[Reason]:
    yield (target := _judge_target(position, mission, hexes))
    if not target.fault:
        yield from (can_fly_mission(position, unit, mission, hexes) for unit in units)
    yield from support.judge_air(position, air)
    if not (units or air):
        yield fault("13.1", "Pick artillery or ships, or give a number of air units.")
    elif units:
        yield Reason("13.2", f"Having bombarded, {names(units)} cannot support an attack this turn.", units=ids(units))


@part
def shelter(position: Pos, hex_: Hex) -> Ruling[int]:
    found = cell(position, "terrain", position.board.terrain[hex_], "bombardment")
    text = f"{hex_} is {position.board.terrain[hex_]}."
    return Ruling(
        int(found.value), (Reason("13.5.2", text, (hex_,), caveat=found.caveat, amount=signed(int(found.value))),)
    )


def troop_sheet(position: Pos, hex_: Hex, factors: int) -> Worksheet:
    chart, drm = position.charts["bombardment"], shelter(position, hex_).value
    column = max((name for name in chart.spec.columns if int(name) <= max(factors, 1)), key=int)
    rows = [chart.row_for(die + drm) for die in range(1, 7)]
    results = [chart.rows[row][column].value for row in rows]
    chances = {name: Fraction(results.count(name), 6) for name in ("D", "N", "none") if name in results}
    caveat = max(chart.rows[row][column].caveat for row in rows)
    total = Reason("13.5.2", f"{counted(factors, 'factor')} in all: one die is rolled for each unit in the hex.")
    sums = (Sum("Column", column, (total,)), Sum("Added to the die", signed(drm), shelter(position, hex_).reasons))
    return Worksheet(sums, chances, "For each unit", caveat, "bombardment", column, tuple(dict.fromkeys(rows)))


def _shell(position: Pos, hex_: Hex, factors: int) -> Steps[Pos]:
    sheet, chart = troop_sheet(position, hex_, factors), position.charts["bombardment"]
    for unit in troops(position, hex_, COMMUNIST):
        stop = Roll(
            position, UN, f"Roll against {unit.id}.", "13.5.2", (unit.id,), marks=tinted([hex_], "target"), sheet=sheet
        )
        roll = (yield stop).number
        found = chart.rows[chart.row_for(roll + shelter(position, hex_).value)][sheet.column]
        text = f"{dice([roll])} {unit.id} is {({'D': 'destroyed', 'N': 'hit'}).get(found.value, 'unharmed')}."
        position = destroy(position, [unit]) if found.value == "D" else position
        yield from told(position, Reason("13.5.2", text, (hex_,), caveat=found.caveat))
        if found.value == "N":
            position = yield from ruled(neutralize(position, [unit]))
    return (yield from remove_strays(position))


@part
def raid_number(position: Pos) -> Ruling[int]:
    """The highest roll that destroys an ASP."""
    most = 2 if position.state.weather == "sunny" else 1
    text = f"In {spelled(position.state.weather)} weather each factor destroys an ASP on {most} or less."
    return Ruling(most, (Reason("13.6.2", text),))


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


def wreck(position: Pos, target: str) -> Pos:
    """`target` is a rail hex, or a bridge's hexside."""
    kind = "rail-break" if target in position.board else "damaged-bridge"
    return position.with_markers(kind, {*position.marked(kind), target})


@part
def strike_line(position: Pos, target: str, factors: int) -> Steps[Pos]:
    text = f"The {'railroad' if target in position.board else 'bridge'} at {target} is out until the Communists have next moved."
    return (yield from told(wreck(position, target), Reason("13.7.3", text)))


def _perform(position: Pos, mission: Mission, pick: Pick) -> Steps[Pos]:
    given = yield from support.allot(position, position.named(pick.units))
    factors, aimed = len(given) + pick.number, pick.hexes * mission.startswith("cut")
    position = support.use(position, given, pick.number).with_state(begun=True)
    position = position.with_units(
        replace(u, bombarded=True, aimed=u.aimed + aimed) for u in position.named(pick.units)
    )
    if mission == "bombard":
        return (yield from _shell(position, pick.hexes[0], factors))
    if mission == "raid":
        return (yield from _raid(position, factors))
    if mission != "cut-road":
        return (yield from strike_line(position, hexside(*pick.hexes) if pick.hexes[1:] else pick.hexes[0], factors))
    position = position.with_markers("interdiction", position.marked("interdiction") + pick.hexes * factors)
    text = f"The road in {pick.hexes[0]} will cost the Communists {factors} MP more in their next move."
    return (yield from told(position, Reason("13.7.4", text, pick.hexes)))


def _targets(position: Pos, mission: Mission) -> Iterable[tuple[Hex, ...]]:
    """Those worth listing: the ones at or next to Communist troops."""
    held, around = sorted(held_by(position, COMMUNIST)), position.board.neighbours
    if mission == "cut-bridge":
        return ((a, b) for a in held for b in around[a] if bridge_between(position, a, b))
    if mission in ("cut-road", "cut-rail"):
        route = position.board.links(mission.removeprefix("cut-"))
        return ((h,) for h in dict.fromkeys(b for a in held for b in (a, *around[a])) if h in route)
    return [()] if mission == "raid" else ((h,) for h in held)


def _mission_deed(position: Pos, mission: Mission, guns: Sequence[Unit]) -> Deed:
    def candidates() -> Iterable[Pick]:
        for hexes in _targets(position, mission):
            able = ids(u for u in guns if not can_fly_mission(position, u, mission, hexes).fault)
            yield Pick(mission, able, hexes, air_left(position))

    def preview(pick: Pick) -> Worksheet | None:
        factors = len(support.in_full(position, position.named(pick.units))) + pick.number
        aimed = mission == "bombard" and factors and pick.hexes and troops(position, pick.hexes[0], COMMUNIST)
        return troop_sheet(position, pick.hexes[0], factors) if aimed else None

    offer = Offer(
        verb=mission,
        label=_LABELS[mission],
        how="Click the guns or ships, and give a number of air units."
        + {"raid": "", "cut-bridge": " Then click the bridge's two hexes."}.get(mission, " Then click the target hex."),
        group="any",
        units=ids(guns),
        shape="none" if mission == "raid" else "hexside" if mission == "cut-bridge" else "hex",
        most=air_left(position),
        number_label="Air units",
        check=lambda pick: verdict(
            judge_mission(position, mission, position.named(pick.units), pick.number, pick.hexes)
        ),
        preview=preview,
        candidates=candidates,
    )
    return Deed(offer, lambda pick: _perform(position, mission, pick))


def bombard_once(position: Pos) -> Steps[Pos | None]:
    every = [unit for unit in position.of(UN) if unit.is_ship or unit.type == "artillery"]
    guns, deeds = [unit for unit in every if not support.spent(position, unit, offensive=True)], []
    for mission in get_args(Mission):
        able = [unit for unit in guns if unit.is_ship or mission == "bombard"]
        routed = not mission.startswith("cut") or position.board.routes
        deeds += [_mission_deed(position, mission, able)] if routed and (able or air_left(position)) else []
    if ships := [unit for unit in every if unit.is_ship and not too_late_to_sail(position, unit, unit.hex)]:
        deeds.append(_sail_deed(position, ships))
    if not deeds:
        yield from told(position, Reason("13.1", "The UN has nothing left to bombard with."))
        return None
    prompt = "Bombard now, or keep your guns and aircraft to support this turn's attacks."
    return (yield from choose(position, UN, prompt, "13.1", deeds, button("done", "End bombardment")))
