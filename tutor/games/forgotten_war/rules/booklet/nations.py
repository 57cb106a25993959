"""1.3, 1.9, 2.3, 2.8, 2.9 and 3.4: what each nation's HQs, spotters, Repls and transport may do."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction

from tutor.engine.position import ids
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.engine.words import figure, listed
from tutor.games.forgotten_war.model.counters import COMMUNIST, UN, Unit
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.series.action_ratings import lead_fault
from tutor.games.forgotten_war.rules.series.air_missions import hip_shoot_fault
from tutor.games.forgotten_war.rules.series.barrage import spot_fault
from tutor.games.forgotten_war.rules.series.headquarters import engineer_fault, serve_fault

_SERVICE_RULES = {"china": "2.9", "nk": "2.3b", "soviet": "2.3b"}
REPL_CARGO = Fraction(1, 2)


def is_chinese_army_hq(unit: Unit) -> bool:
    return unit.is_hq and unit.nationality == "china" and unit.size == "army"


def national_serve_fault(
    series: Callable[[Pos, Unit, Unit], Reason | None], position: Pos, hq: Unit, unit: Unit
) -> Reason | None:
    both = (hq.id, unit.id)
    if hq.nationality == "nk" and unit.nationality != "nk":
        return fault("2.3b", f"{hq.id} is North Korean and serves only North Koreans, so not {unit.id}.", units=both)
    if hq.nationality == "rok" and unit.nationality != "rok":
        return fault("3.4", f"{hq.id} is a ROK HQ and serves only ROK units, so not {unit.id}.", units=both)
    if hq.nationality == unit.nationality == "china" and unit.group not in ("", hq.group):
        text = f"{unit.id} belongs to Army Group {unit.group}, and {hq.id} does not, so it cannot serve it."
        return fault("2.9", text, units=both)
    return series(position, hq, unit)


def hq_engineer_fault(series: Callable[[Pos, Unit], Reason | None], position: Pos, unit: Unit) -> Reason | None:
    if is_chinese_army_hq(unit):
        return fault("1.3", f"{unit.id} is a Chinese Army HQ, and those are no engineers.", units=[unit.id])
    if not unit.is_hq:
        return fault("1.3", f"Only HQs are engineers in this game, and {unit.id} is none.", units=[unit.id])
    return series(position, unit)


def national_spot_fault(
    series: Callable[[Pos, Unit, Unit], Reason | None], position: Pos, spotter: Unit, firer: Unit
) -> Reason | None:
    if firer.nationality in ("nk", "rok") and spotter.nationality != firer.nationality:
        rule, nation = ("2.3c", "North Korean") if firer.nationality == "nk" else ("3.4", "ROK")
        text = f"Only a {nation} unit can spot for {firer.id}, and {spotter.id} is not one."
        return fault(rule, text, units=[spotter.id, firer.id])
    return series(position, spotter, firer)


def rok_lead_fault(
    series: Callable[[Pos, Unit, Sequence[Unit]], Reason | None], position: Pos, unit: Unit, stack: Sequence[Unit]
) -> Reason | None:
    roks = ids(other for other in stack if other.nationality == "rok" and other.is_combat)
    if roks and unit.nationality != "rok":
        text = f"{unit.id} is stacked with ROK troops, so the action rating must come from {listed(roks, 'or')}."
        return fault("3.4a", text, units=[unit.id, *roks])
    return series(position, unit, stack)


def repl_cargo_size(series: Callable[[Pos, Unit], Ruling[Fraction]], position: Pos, unit: Unit) -> Ruling[Fraction]:
    if unit.is_repl:
        return Ruling(
            REPL_CARGO, (Reason("1.9", f"As cargo, {unit.id} takes up {figure(REPL_CARGO)} RE.", units=(unit.id,)),)
        )
    return series(position, unit)


def un_keep_fault(
    series: Callable[[Pos, str, Unit], Reason | None], position: Pos, side: str, transport: Unit
) -> Reason | None:
    if side == UN and transport.type in ("wagon", "porter"):
        return fault(
            "2.8",
            f"The UN has no {transport.type}s: it keeps the load, and what it takes of {transport.id} is destroyed.",
        )
    return series(position, side, transport)


def judge_service(position: Pos, hq: Unit, unit: Unit) -> Reason:
    if not hq.is_hq or hq.side != unit.side:
        return fault(
            "2.3b" if unit.side == COMMUNIST else "3.4", f"{hq.id} is not an HQ of {unit.id}'s side.", units=[hq.id]
        )
    rule = _SERVICE_RULES.get(hq.nationality, "3.4")
    return serve_fault(position, hq, unit) or Reason(
        rule, f"{hq.id} may supply and rebuild {unit.id}.", units=(hq.id, unit.id)
    )


def judge_spotter(position: Pos, spotter: Unit, firer: Unit, hip_shoot: bool) -> Reason:
    if hip_shoot:
        rule, barred = "3.1b", hip_shoot_fault(position, firer, spotter)
    else:
        rule, barred = "3.4" if firer.side == UN else "2.3c", spot_fault(position, spotter, firer)
    if spotter.side != firer.side or not spotter.is_combat:
        return fault(rule, f"{spotter.id} is not a combat unit of {firer.id}'s side.", units=[spotter.id])
    return barred or Reason(rule, f"{spotter.id} may spot for {firer.id}.", units=(spotter.id, firer.id))


def judge_lead(position: Pos, unit: Unit) -> Iterator[Reason]:
    stack = [other for other in position.at(unit.hex) if other.side == unit.side and other.is_combat]
    yield lead_fault(position, unit, stack) or Reason(
        "3.4a", f"{unit.id} may give its stack its action rating.", units=(unit.id,)
    )


def judge_engineer(position: Pos, unit: Unit) -> Iterator[Reason]:
    yield engineer_fault(position, unit) or Reason("1.3", f"{unit.id} is an engineer.", units=(unit.id,))
