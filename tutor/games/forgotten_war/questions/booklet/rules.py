"""Questions on the booklet's rules, about the position as it stands."""

from dataclasses import replace
from fractions import Fraction
from typing import Annotated, TypeAlias

from tutor.engine.grid import Hex
from tutor.engine.position import Between, Side, UnitId, ids
from tutor.engine.question import Answer, Dial, QuestionKind
from tutor.engine.ruling import Reason, fault, verdict
from tutor.engine.sketches import tinted
from tutor.engine.words import counted, listed
from tutor.engine.worksheet import Sum, Worksheet
from tutor.games.forgotten_war.model.booklet.calendar import TurnDate, spoken, today
from tutor.games.forgotten_war.model.booklet.geography import is_north
from tutor.games.forgotten_war.model.booklet.roster import as_owned, every_counter, roster
from tutor.games.forgotten_war.model.counters import COMMUNIST, UN, Unit
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.questions.booklet.tables import Points
from tutor.games.forgotten_war.rules.booklet.air import judge_flight
from tutor.games.forgotten_war.rules.booklet.arrivals import lines_until
from tutor.games.forgotten_war.rules.booklet.entry import site_for
from tutor.games.forgotten_war.rules.booklet.intervention import (
    flexibility,
    infiltration_area,
    intervention_force,
    judge_infiltration,
)
from tutor.games.forgotten_war.rules.booklet.landing_table import landing_modifiers
from tutor.games.forgotten_war.rules.booklet.landings import judge_landing, landing_preview, picked_craft, wave_approach
from tutor.games.forgotten_war.rules.booklet.nations import judge_engineer, judge_lead, judge_service, judge_spotter
from tutor.games.forgotten_war.rules.booklet.perimeter import DIVISIONS_NEEDED, divisions_inside
from tutor.games.forgotten_war.rules.booklet.rebuilds import chart_row, judge_repl
from tutor.games.forgotten_war.rules.booklet.schedule import arrives_in_japan
from tutor.games.forgotten_war.rules.booklet.sea_box import judge_sailing
from tutor.games.forgotten_war.rules.booklet.shipping import as_cargo, judge_shipment, shipping_cost
from tutor.games.forgotten_war.rules.booklet.victory import LEVELS, LINE_NAMES, line_holder, standing
from tutor.games.forgotten_war.rules.series.air import Mission, air_distance
from tutor.games.forgotten_war.rules.series.rebuilds import rebuild_price, rebuild_waiver
from tutor.games.forgotten_war.rules.series.turn import initiative_modifier
from tutor.kit.questions import CHANCES, LEGAL, legality, may_question

AnyUnit: TypeAlias = Annotated[str, "any-unit"]
Reach: TypeAlias = Annotated[int, Between(0, 20)]


def _counter(position: Pos, name: str) -> Unit | None:
    """One that is in the game, dead or alive, or else on a schedule."""
    units = (*every_counter(position), *(as_owned(position, unit) for unit in roster().values()))
    return next((unit for unit in units if unit.id.casefold() == name.casefold()), None)


def _unknown(name: str) -> Answer:
    return legality([fault("1.4", f"There is no counter called {name}.")])


def ask_victory(position: Pos) -> Answer:
    result = standing(position)
    values: dict[str, object] = {"level": result.value.level, "winner": result.value.winner}
    values |= {} if result.value.points is None else {"points": result.value.points}
    for side in (UN, COMMUNIST):
        values[f"{side.lower()}-lines"] = sum(line_holder(position, line) == side for line in LINE_NAMES)
    return Answer(values, result.reasons)


def ask_perimeter(position: Pos) -> Answer:
    count = divisions_inside(position)
    return Answer(
        {"divisions": count.value, "occupied": count.value >= DIVISIONS_NEEDED},
        count.reasons,
        tinted(position.board.place("ppz"), "range"),
    )


def ask_initiative_bonus(position: Pos) -> Answer:
    bonus = initiative_modifier(position, COMMUNIST)
    neither = (
        Reason("2.6a", "The perimeter adds nothing unless its latest count, from 5 August on, found it occupied."),
        Reason("2.6b", "China's entry adds nothing unless it is still 1950 and the UN is north of the 38th Parallel."),
    )
    return Answer({"drm": bonus.value}, bonus.reasons or neither)


def ask_infiltration(position: Pos, hex: Hex | None = None, reach: Reach | None = None) -> Answer:
    delay = flexibility(position)
    depth = delay.value if reach is None else reach
    hexes = frozenset(h for h, steps in infiltration_area(position, depth).items() if steps)
    values: dict[str, object] = {"reach": depth, "hexes": hexes, "counters": len(intervention_force(position))}
    reasons = delay.reasons if reach is None else ()
    if hex:
        ruling = judge_infiltration(position, hex, depth)
        return Answer(values | {"legal": ruling.value}, reasons + ruling.reasons)
    text = (
        f"Beside China itself, {counted(len(hexes), 'hex')} can be reached within {depth} without crossing open ground."
    )
    return Answer(values, (*reasons, Reason("2.5c", text)), tinted(hexes))


def ask_north(position: Pos, hex: Hex) -> Answer:
    found = is_north(position, hex)
    return Answer(
        {"north": found},
        (Reason("1.1c", f"{hex} is {'north' if found else 'not north'} of the 38th Parallel.", (hex,)),),
    )


def ask_serves(position: Pos, hq: UnitId, unit: UnitId) -> Answer:
    giver, taker = position.named([hq]) + position.named([unit])
    return legality([judge_service(position, giver, taker)])


def ask_spots(position: Pos, unit: UnitId, firer: UnitId, hip_shoot: bool = False) -> Answer:
    return legality([judge_spotter(position, position.units[unit], position.units[firer], hip_shoot)])


def ask_may_fly(position: Pos, unit: UnitId, hex: Hex, mission: Mission = "barrage") -> Answer:
    plane = position.units[unit]
    if not plane.is_plane:
        return legality([fault("1.2", f"{unit} is no plane.", units=[unit])])
    return legality(judge_flight(position, plane, mission, hex).reasons, range=air_distance(position, plane, hex))


def ask_rebuild_price(position: Pos, unit: AnyUnit, repl: UnitId | None = None) -> Answer:
    counter = _counter(position, unit)
    if counter is None:
        return _unknown(unit)
    price = rebuild_price(position, counter)
    reasons, values = list(price.reasons), dict[str, object](price.value._asdict() if price.value else {})
    if repl:
        waiver = rebuild_waiver(position, counter, position.units[repl])
        reasons += [judge_repl(position.units[repl], counter), *filter(None, [waiver])]
        values["needs-hq"] = not waiver
    ruling = verdict(reasons)
    rows = (chart_row(counter),) if price.value and counter.is_combat else ()
    sheet = Worksheet((Sum(counter.id, "", ruling.reasons),), chart="rebuild", column="repls", rows=rows)
    return Answer({"legal": ruling.value, **values}, ruling.reasons, sheet=sheet)


def _on_the_map(position: Pos, **_: object) -> tuple[Dial, ...]:
    names = ids(unit for unit in (*position.state.dead, *position.units.values()) if unit.is_combat)
    return (Dial("unit", "Unit", words=names[:20]),)


def ask_entry_hexes(position: Pos, unit: AnyUnit) -> Answer:
    counter = _counter(position, unit)
    if counter is None:
        return _unknown(unit)
    if arrives_in_japan(counter):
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


def ask_arrivals(position: Pos, side: Side, to: TurnDate | None = None) -> Answer:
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


def ask_ship(position: Pos, units: tuple[UnitId, ...], to: Hex, tokens: Points = 0) -> Answer:
    picked = position.named(units)
    cost = shipping_cost(position, as_cargo(picked, tokens), to)
    return legality(judge_shipment(position, picked, to, tokens), cost=cost)


def ask_put_to_sea(position: Pos, units: tuple[UnitId, ...], to: Hex, tokens: Points = 0) -> Answer:
    moving = position.but(side=UN, phase="movement").with_state(segment=None)
    return legality(judge_sailing(moving, position.named(units), to, tokens))


def ask_land(position: Pos, units: tuple[UnitId, ...], as_port: bool = False) -> Answer:
    picked = position.named(units)
    ruling, sheet = verdict(judge_landing(position, picked, as_port)), landing_preview(position, picked, as_port)
    values: dict[str, object] = {"legal": ruling.value}
    if sheet:
        way = wave_approach(position, picked_craft(position, picked), as_port)
        values |= {"drm": landing_modifiers(position, way).value, "chances": sheet.chances}
    elif ruling.value:
        values |= {"drm": 0, "chances": {"success": Fraction(1)}}
    return Answer(values, ruling.reasons, sheet=sheet)


RULE_QUESTIONS = {
    "victory": QuestionKind(
        ask_victory,
        {"level": str, "winner": str, "points": int, "un-lines": int, "communist-lines": int},
        choices={"level": LEVELS, "winner": (UN, COMMUNIST, "draw")},
    ),
    "perimeter": QuestionKind(ask_perimeter, {"divisions": int, "occupied": bool}),
    "initiative-bonus": QuestionKind(ask_initiative_bonus, {"drm": int}),
    "infiltration": QuestionKind(ask_infiltration, {"reach": int, "hexes": frozenset[Hex], "counters": int, **LEGAL}),
    "north": QuestionKind(ask_north, {"north": bool}),
    "serves": QuestionKind(ask_serves, LEGAL),
    "spots": QuestionKind(ask_spots, LEGAL),
    "leads": may_question(judge_lead),
    "engineer": may_question(judge_engineer),
    "may-fly": QuestionKind(ask_may_fly, {"range": int, **LEGAL}),
    "rebuild-price": QuestionKind(
        ask_rebuild_price, {"pax": int, "eq": int, "needs-hq": bool, **LEGAL}, dials=_on_the_map
    ),
    "entry-hexes": QuestionKind(ask_entry_hexes, {"hexes": frozenset[Hex], **LEGAL}),
    "arrivals": QuestionKind(ask_arrivals, dict.fromkeys(("units", "upgrades", "removals"), tuple[str, ...])),
    "ship": QuestionKind(ask_ship, {"cost": Fraction, **LEGAL}),
    "put-to-sea": QuestionKind(ask_put_to_sea, LEGAL),
    "land": QuestionKind(ask_land, {"drm": int, "chances": CHANCES, **LEGAL}),
}
