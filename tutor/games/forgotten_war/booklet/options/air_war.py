"""4.3, 4.4 and 4.10: breaking the sanctuary, dedicated air support, and the air war that could have been."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import partial

from tutor.engine.deeds import Deed
from tutor.engine.grid import Hex
from tutor.engine.procedure import Note, Offer, Pick, Steps
from tutor.engine.rules import Overlay
from tutor.engine.ruling import Reason, fault, verdict
from tutor.engine.sketches import tinted
from tutor.games.forgotten_war.booklet import schedule
from tutor.games.forgotten_war.booklet.air import hip_shooter_fault
from tutor.games.forgotten_war.booklet.calendar import begins_half_month, today
from tutor.games.forgotten_war.booklet.charts import Repls
from tutor.games.forgotten_war.booklet.geography import boxed, titled
from tutor.games.forgotten_war.booklet.options.powers import with_soviet_support
from tutor.games.forgotten_war.booklet.options.small import US_NAVY
from tutor.games.forgotten_war.booklet.overlay import Action, Extras, Fault, button
from tutor.games.forgotten_war.booklet.placing import ARRIVING, bases_of, place_next
from tutor.games.forgotten_war.booklet.reinforcement import bring_on, new_repls
from tutor.games.forgotten_war.booklet.roster import newcomers, roster
from tutor.games.forgotten_war.booklet.sanctuary import air_sanctuary
from tutor.games.forgotten_war.booklet.set_up import adjusted, nearest_side, once, set_up_extras
from tutor.games.forgotten_war.booklet.terms import terms
from tutor.games.forgotten_war.components import COMMUNIST, UN, Pos, Unit, level_of, troops, with_level
from tutor.games.forgotten_war.series import hooks
from tutor.games.forgotten_war.series.control import take
from tutor.games.forgotten_war.series.hooks import Mission
from tutor.games.forgotten_war.series.offering import offered

NO_SANCTUARY = Overlay("4.3", "No sanctuary", "option")
DEDICATED = Overlay("4.4", "UN dedicated air support", "option")
AIR_WAR = Overlay("4.10", "The air war that could have been", "option")

NEW_YEAR = date(1951, 1, 1)


def break_sanctuary(position: Pos, rule: str) -> Steps[Pos]:
    position = position.under(NO_SANCTUARY).with_state(sanctuary_broken=True)
    text = "The air sanctuary is over: both sides' planes may fly and be based anywhere. China's ground stays closed to the UN."
    yield Note(position, (Reason(rule, text),), pause=True)
    return position


def sanctuary_breaker(position: Pos, rule: str) -> tuple[Deed, ...]:
    offer = button("break-sanctuary", "Break the air sanctuary")
    return (Deed(offer, lambda _: break_sanctuary(position, rule)),) if air_sanctuary(position) else ()


@NO_SANCTUARY.amends(hooks.extras)
def _may_break(before: Extras, position: Pos, side: str) -> tuple[Deed, ...]:
    return before(position, side) + (sanctuary_breaker(position, "4.3") if side == COMMUNIST else ())


@NO_SANCTUARY.amends(hooks.builds_unaided)
def _no_engineer_needed(before: Callable[..., bool], position: Pos, base: Hex) -> bool:
    return before(position, base) or (not air_sanctuary(position) and level_of(position, "air-base", base) > 0)


def supported(position: Pos, plane: Unit) -> str:
    """The division that a plane is dedicated to, if any."""
    able = plane.is_plane and plane.side == UN and plane.role in ("fighter", "tactical") and plane.is_ashore
    return position.state.dedicated.get(plane.hex, "") if able else ""


def _is_dedication_day(position: Pos) -> bool:
    return (
        (position.phase, position.side) == ("refit", UN) and today(position) >= NEW_YEAR and begins_half_month(position)
    )


@DEDICATED.amends(hooks.phase_begins)
def _assignments_lapse(before: Action, position: Pos) -> Steps[Pos]:
    return before(position.with_state(dedicated={}) if _is_dedication_day(position) else position)


def _is_in_us_division(unit: Unit) -> bool:
    return bool(unit.formation) and unit.nationality in ("us", "usmc") and unit.is_combat


def _judge_dedication(position: Pos, pick: Pick) -> Iterator[Reason]:
    unit, base, dedicated = position.units[pick.units[0]], pick.hexes[0], position.state.dedicated
    if not _is_in_us_division(unit):
        yield fault("4.4", f"Planes are dedicated only to US divisions, and {unit.id} is in none.", units=[unit.id])
    elif base not in bases_of(position, UN):
        yield fault("4.4", f"There is no UN air base in {base}.", [base])
    elif base in dedicated or unit.formation in dedicated.values():
        yield fault("4.4", "One base serves one division, and this base or this division is taken.", [base])
    else:
        yield Reason(
            "4.4", f"The planes at {titled(position, base)} support {unit.formation} for this half-month.", (base,)
        )


@DEDICATED.amends(hooks.extras)
def _dedications(before: Extras, position: Pos, side: str) -> tuple[Deed, ...]:
    if not _is_dedication_day(position):
        return before(position, side)
    dedicated = position.state.dedicated
    bases = [h for h in bases_of(position, UN) if h not in dedicated]
    units = [u for u in position.of(UN) if bases and _is_in_us_division(u) and u.formation not in dedicated.values()]

    def dedicate(pick: Pick) -> Steps[Pos]:
        yield from ()
        return position.with_state(dedicated={**dedicated, pick.hexes[0]: position.units[pick.units[0]].formation})

    return before(position, side) + offered(
        position,
        "dedicate",
        "Dedicate an air base",
        "Pick a unit of a US division, then the air base.",
        units,
        partial(_judge_dedication, position),
        dedicate,
        group="one",
        shape="hex",
        candidates=lambda: (Pick("dedicate", (unit.id,), (base,)) for unit in units for base in bases),
        guide=lambda _: tinted(bases),
    )


def _spotter_fault(position: Pos, plane: Unit, spotter: Unit) -> Reason | None:
    if spotter.formation == supported(position, plane):
        return None
    return fault("4.4", f"Only {supported(position, plane)} can spot for {plane.id}.", units=[plane.id, spotter.id])


@DEDICATED.amends(hip_shooter_fault)
def _any_plane_hip_shoots(before: Fault, position: Pos, plane: Unit) -> Reason | None:
    return None if supported(position, plane) else before(position, plane)


@DEDICATED.amends(hooks.hip_shoot_fault)
def _hip_shoots_for_its_division(before: Fault, position: Pos, plane: Unit, spotter: Unit) -> Reason | None:
    return _spotter_fault(position, plane, spotter) if supported(position, plane) else before(position, plane, spotter)


@DEDICATED.amends(hooks.spot_fault)
def _spotted_by_its_division(before: Fault, position: Pos, spotter: Unit, firer: Unit) -> Reason | None:
    return _spotter_fault(position, firer, spotter) if supported(position, firer) else before(position, spotter, firer)


@DEDICATED.amends(hooks.flight_fault)
def _stays_with_its_division(before: Fault, position: Pos, plane: Unit, mission: Mission, target: Hex) -> Reason | None:
    division = supported(position, plane)
    if division and mission == "transfer":
        return fault("4.4", f"{plane.id} is dedicated to {division}, and must return to its base.", units=[plane.id])
    if division and mission == "barrage" and target != plane.hex:
        near = (unit for h in position.board.neighbours[target] for unit in troops(position, h, UN))
        if all(unit.formation != division for unit in near):
            return fault("4.4", f"{plane.id} barrages only what {division} spots.", [target], [plane.id])
    return before(position, plane, mission, target)


def _escalate(position: Pos) -> Steps[Pos]:
    noted = once(position, "4.10") if today(position) >= schedule.AIR_WAR else None
    if not noted:
        return position
    position = yield from break_sanctuary(with_soviet_support(noted).under(US_NAVY), "4.10")
    planes = ["F-86e", "F-86e"]
    if "4.1" in schedule.listings(position):
        position = position.with_units(boxed(position, u, "japan") for u in new_repls(position, "un", Repls(eq=3))[0])
    else:
        planes += ["F-80c", "F4U", "B-26"]
    arrivals = newcomers(position, (roster()[model] for model in planes))
    position = position.with_state(arriving=(*position.state.arriving, *arrivals))
    for side in (COMMUNIST, UN):
        position = yield from bring_on(position, side)
    return position


@AIR_WAR.amends(hooks.dawn)
def _at_dawn(before: Action, position: Pos) -> Steps[Pos]:
    position = yield from _escalate((yield from before(position)))
    while position.state.arriving:
        position = yield from place_next(position, ARRIVING)
    return position


@AIR_WAR.amends(hooks.phase_begins)
def _in_a_turn_begun_without_dawn(before: Action, position: Pos) -> Steps[Pos]:
    return (yield from before((yield from _escalate(position))))


@AIR_WAR.amends(adjusted)
def _forward_bases(before: Callable[[Pos], Pos], position: Pos) -> Pos:
    position = before(position)
    noted = once(position, "4.10 bases") if terms(position).first >= NEW_YEAR else None
    return noted.with_state(base_levels={COMMUNIST: 4, UN: 2}) if noted else position


@AIR_WAR.amends(set_up_extras)
def _base_levels(before: Extras, position: Pos, side: str) -> tuple[Deed, ...]:
    left = position.state.base_levels.get(side, 0)
    if not left:
        return before(position, side)
    ours = {h for h, holder in nearest_side(position).items() if holder == side}

    def judge(hex_: Hex) -> Iterator[Reason]:
        level = level_of(position, "air-base", hex_)
        if hex_ not in ours:
            yield fault("4.10", f"{hex_} is not land on or behind the {side} front line.", [hex_], caveat="our reading")
        elif level == 3:
            yield fault("4.10", f"The base in {hex_} is at the highest level already.", [hex_])
        elif not level and hex_ in position.board.place("minor-city"):
            yield fault("4.10", "A new base cannot go in a city hex.", [hex_])
        else:
            yield Reason("4.10", f"The base in {titled(position, hex_)} starts at level {level + 1}.", (hex_,))

    def build(pick: Pick) -> Steps[Pos]:
        yield from ()
        built = with_level(position, "air-base", pick.hexes[0], level_of(position, "air-base", pick.hexes[0]) + 1)
        return take(built, side, pick.hexes).with_state(base_levels={**position.state.base_levels, side: left - 1})

    offer = Offer(
        verb="build-up",
        label=f"Add an air base level ({left} left)",
        how="Click an air base, or a hex for a new one.",
        shape="hex",
        check=lambda pick: verdict(judge(pick.hexes[0])),
        candidates=lambda: (Pick("build-up", hexes=(h,)) for h in (*bases_of(position, side), *sorted(ours)[:20])),
    )
    return (*before(position, side), Deed(offer, build))
