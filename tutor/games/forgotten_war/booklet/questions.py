"""Questions on the booklet's rules, about the position as it stands."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from fractions import Fraction
from typing import Annotated, TypeAlias

from tutor.engine.grid import Hex
from tutor.engine.position import Between, Side, UnitId, ids
from tutor.engine.procedure import Pick
from tutor.engine.question import Answer, Dial, QuestionKind
from tutor.engine.ruling import Reason, fault, verdict
from tutor.engine.sketches import tinted
from tutor.engine.words import counted, listed
from tutor.engine.worksheet import Sum, Worksheet
from tutor.games.forgotten_war.booklet import landings, tables
from tutor.games.forgotten_war.booklet.air import from_japan
from tutor.games.forgotten_war.booklet.arrivals import lines_until
from tutor.games.forgotten_war.booklet.calendar import TurnDate, spoken, today
from tutor.games.forgotten_war.booklet.geography import is_north
from tutor.games.forgotten_war.booklet.intervention import flexibility, force, infiltration_area, judge_infiltration
from tutor.games.forgotten_war.booklet.perimeter import NEEDED, divisions_inside
from tutor.games.forgotten_war.booklet.placing import site_for
from tutor.games.forgotten_war.booklet.rebuilds import chart_row, judge_repl
from tutor.games.forgotten_war.booklet.roster import as_owned, every_counter, roster
from tutor.games.forgotten_war.booklet.sea_box import judge_sailing, load_of
from tutor.games.forgotten_war.booklet.shipping import judge_shipment, shipping_cost
from tutor.games.forgotten_war.booklet.table_questions import Points
from tutor.games.forgotten_war.booklet.victory import LEVELS, LINES, line_holder, standing
from tutor.games.forgotten_war.components import COMMUNIST, UN, Pos, Unit
from tutor.games.forgotten_war.series import hooks
from tutor.games.forgotten_war.series.hooks import Mission

AnyUnit: TypeAlias = Annotated[str, "any-unit"]
Reach: TypeAlias = Annotated[int, Between(0, 20)]


def _legal(reasons: Iterable[Reason], **more: object) -> Answer:
    ruling = verdict(reasons)
    return Answer({"legal": ruling.value, **more}, ruling.reasons)


def _counter(position: Pos, name: str) -> Unit | None:
    """One that is in the game, dead or alive, or else on a schedule."""
    units = (*every_counter(position), *(as_owned(position, unit) for unit in roster().values()))
    return next((unit for unit in units if unit.id.casefold() == name.casefold()), None)


def _unknown(name: str) -> Answer:
    return _legal([fault("1.4", f"There is no counter called {name}.")])


def victory(position: Pos) -> Answer:
    result = standing(position)
    values: dict[str, object] = {"level": result.value.level, "winner": result.value.winner}
    values |= {} if result.value.points is None else {"points": result.value.points}
    for side in (UN, COMMUNIST):
        values[f"{side.lower()}-lines"] = sum(line_holder(position, line) == side for line in LINES)
    return Answer(values, result.reasons)


def perimeter(position: Pos) -> Answer:
    count = divisions_inside(position)
    return Answer(
        {"divisions": count.value, "occupied": count.value >= NEEDED},
        count.reasons,
        tinted(position.board.place("ppz"), "range"),
    )


def initiative_bonus(position: Pos) -> Answer:
    bonus = hooks.initiative_modifier(position, COMMUNIST)
    return Answer(
        {"drm": bonus.value}, bonus.reasons or (Reason("2.6", "Nothing adds to the Communist initiative roll."),)
    )


def infiltration(position: Pos, hex: Hex | None = None, reach: Reach | None = None) -> Answer:
    delay = flexibility(position)
    depth = delay.value if reach is None else reach
    hexes = frozenset(h for h, steps in infiltration_area(position, depth).items() if steps)
    values: dict[str, object] = {"reach": depth, "hexes": hexes, "counters": len(force(position))}
    reasons = delay.reasons * (reach is None)
    if hex:
        ruling = judge_infiltration(position, hex, depth)
        return Answer(values | {"legal": ruling.value}, reasons + ruling.reasons)
    text = (
        f"Beside China itself, {counted(len(hexes), 'hex')} can be reached within {depth} without crossing open ground."
    )
    return Answer(values, (*reasons, Reason("2.5c", text)), tinted(hexes))


def north(position: Pos, hex: Hex) -> Answer:
    found = is_north(position, hex)
    return Answer(
        {"north": found},
        (Reason("1.1c", f"{hex} is {'north' if found else 'not north'} of the 38th Parallel.", (hex,)),),
    )


def serves(position: Pos, hq: UnitId, unit: UnitId) -> Answer:
    giver, taker = position.named([hq]) + position.named([unit])
    if not giver.is_hq or giver.side != taker.side:
        return _legal(
            [fault("2.3b" if taker.side == COMMUNIST else "3.4", f"{hq} is not an HQ of {unit}'s side.", units=[hq])]
        )
    rule = "3.4" if giver.side == UN else "2.9" if giver.nationality == "china" else "2.3b"
    return _legal(
        [
            hooks.serve_fault(position, giver, taker)
            or Reason(rule, f"{hq} may supply and rebuild {unit}.", units=(hq, unit))
        ]
    )


def spots(position: Pos, unit: UnitId, firer: UnitId, hip_shoot: bool = False) -> Answer:
    spotter, gun = position.units[unit], position.units[firer]
    rule = "3.1b" if hip_shoot else "3.4" if gun.side == UN else "2.3c"
    if spotter.side != gun.side or not spotter.is_combat:
        return _legal([fault(rule, f"{unit} is not a combat unit of {firer}'s side.", units=[unit])])
    barred = hooks.hip_shoot_fault(position, gun, spotter) if hip_shoot else hooks.spot_fault(position, spotter, gun)
    return _legal([barred or Reason(rule, f"{unit} may spot for {firer}.", units=(unit, firer))])


def leads(position: Pos, unit: UnitId) -> Answer:
    lead = position.units[unit]
    stack = [other for other in position.at(lead.hex) if other.side == lead.side and other.is_combat]
    return _legal(
        [
            hooks.lead_fault(position, lead, stack)
            or Reason("3.4a", f"{unit} may give its stack its action rating.", units=(unit,))
        ]
    )


def engineer(position: Pos, unit: UnitId) -> Answer:
    return _legal(
        [
            hooks.engineer_fault(position, position.units[unit])
            or Reason("1.3", f"{unit} is an engineer.", units=(unit,))
        ]
    )


def may_fly(position: Pos, unit: UnitId, hex: Hex, mission: Mission = "barrage") -> Answer:
    plane = position.units[unit]
    if not plane.is_plane:
        return _legal([fault("1.2", f"{unit} is no plane.", units=[unit])])
    distance = hooks.air_distance(position, plane, hex)
    reasons = [hooks.flight_fault(position, plane, mission, hex) or Reason("1.2", f"The weather lets {unit} fly.")]
    reasons += from_japan(position, hex).reasons if plane.box == "japan" else ()
    if distance is not None:
        text = f"That is {distance} of the {plane.range} that {unit} can fly."
        reasons.append(Reason("1.1d", text, (hex,), fault=distance > plane.range, caveat=plane.caveat("range")))
    return _legal(reasons, range=distance)


def rebuild_price(position: Pos, unit: AnyUnit, repl: UnitId | None = None) -> Answer:
    counter = _counter(position, unit)
    if counter is None:
        return _unknown(unit)
    price = hooks.rebuild_price(position, counter)
    reasons, values = list(price.reasons), dict[str, object](price.value._asdict() if price.value else {})
    if repl:
        waiver = hooks.rebuild_waiver(position, counter, position.units[repl])
        reasons += [judge_repl(position.units[repl], counter), *filter(None, [waiver])]
        values["needs-hq"] = not waiver
    ruling, rows = verdict(reasons), (chart_row(counter),) * bool(price.value and counter.is_combat)
    sheet = Worksheet((Sum(counter.id, "", ruling.reasons),), chart="rebuild", column="repls", rows=rows)
    return Answer({"legal": ruling.value, **values}, ruling.reasons, sheet=sheet)


def _on_the_map(position: Pos, **_: object) -> tuple[Dial, ...]:
    names = ids(unit for unit in (*position.state.dead, *position.units.values()) if unit.is_combat)
    return (Dial("unit", "Unit", words=names[:20]),)


def entry_hexes(position: Pos, unit: AnyUnit) -> Answer:
    counter = _counter(position, unit)
    if counter is None:
        return _unknown(unit)
    if counter.side == UN and counter.nationality != "rok" and not (counter.is_plane or counter.is_ship):
        return Answer(
            {"legal": True, "hexes": frozenset()},
            (Reason("3.3", f"{counter.id} arrives in Japan, and must be shipped."),),
        )
    site = site_for(position, replace(counter, hex=""))
    return Answer(
        {"legal": bool(site.hexes), "hexes": frozenset(site.hexes)},
        (Reason(site.rule, site.text),),
        tinted(site.hexes[:200]),
    )


def arrivals(position: Pos, side: Side, to: TurnDate | None = None) -> Answer:
    last, rule = to or today(position), "3.3" if side == UN else "2.4"
    lines = [entry for entry in lines_until(position, last) if entry.side == side and entry.counter]
    names = {
        event: [u.id for entry in lines if entry.event == event for u in entry.units]
        for event in ("arrive", "upgrade", "delete")
    }
    reasons = [Reason(rule, f"Due by {spoken(last)}: {listed(names['arrive']) or 'nothing'}.")]
    reasons += [
        Reason("3.5", f"To {event}: {listed(names[event])}.") for event in ("upgrade", "delete") if names[event]
    ]
    return Answer({"units": names["arrive"], "upgrades": names["upgrade"], "removals": names["delete"]}, tuple(reasons))


def ship(position: Pos, units: tuple[UnitId, ...], to: Hex, tokens: Points = 0) -> Answer:
    pick = Pick("ship", units, (to,), tokens)
    return _legal(judge_shipment(position, pick), cost=shipping_cost(position, pick))


def put_to_sea(position: Pos, units: tuple[UnitId, ...], to: Hex, tokens: Points = 0) -> Answer:
    moving = position.but(side=UN, phase="movement").with_state(segment=None)
    return _legal(judge_sailing(moving, Pick("put-to-sea", units, (to,), tokens)))


def land(position: Pos, units: tuple[UnitId, ...], as_port: bool = False) -> Answer:
    pick = Pick("open-port" if as_port else "land", units)
    ruling, sheet = verdict(landings.judge_landing(position, pick)), landings.preview(position, pick)
    values: dict[str, object] = {"legal": ruling.value}
    if sheet:
        craft = landings.picked_craft(position, pick)
        way = landings.approach(position, craft[0].hex, load_of(position, craft))
        values |= {"drm": tables.total(tables.landing_modifiers(position, way)), "chances": sheet.chances}
    elif ruling.value:
        values |= {"drm": 0, "chances": {"success": Fraction(1)}}
    return Answer(values, ruling.reasons, sheet=sheet)


_LEGAL: Mapping[str, object] = {"legal": bool}

RULE_QUESTIONS = {
    "victory": QuestionKind(
        victory,
        {"level": str, "winner": str, "points": int, "un-lines": int, "communist-lines": int},
        choices={"level": LEVELS, "winner": (UN, COMMUNIST, "draw")},
    ),
    "perimeter": QuestionKind(perimeter, {"divisions": int, "occupied": bool}),
    "initiative-bonus": QuestionKind(initiative_bonus, {"drm": int}),
    "infiltration": QuestionKind(infiltration, {"reach": int, "hexes": frozenset[Hex], "counters": int, **_LEGAL}),
    "north": QuestionKind(north, {"north": bool}),
    "serves": QuestionKind(serves, _LEGAL),
    "spots": QuestionKind(spots, _LEGAL),
    "leads": QuestionKind(leads, _LEGAL),
    "engineer": QuestionKind(engineer, _LEGAL),
    "may-fly": QuestionKind(may_fly, {"range": int, **_LEGAL}),
    "rebuild-price": QuestionKind(
        rebuild_price, {"pax": int, "eq": int, "needs-hq": bool, **_LEGAL}, dials=_on_the_map
    ),
    "entry-hexes": QuestionKind(entry_hexes, {"hexes": frozenset[Hex], **_LEGAL}),
    "arrivals": QuestionKind(arrivals, dict.fromkeys(("units", "upgrades", "removals"), tuple[str, ...])),
    "ship": QuestionKind(ship, {"cost": Fraction, **_LEGAL}),
    "put-to-sea": QuestionKind(put_to_sea, _LEGAL),
    "land": QuestionKind(land, {"drm": int, "chances": Mapping[str, Fraction], **_LEGAL}),
}
