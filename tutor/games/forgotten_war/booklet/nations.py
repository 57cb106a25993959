"""1.3, 1.9, 2.3, 2.8, 2.9 and 3.4: what each nation's HQs, spotters, Repls and transport may do."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from tutor.engine.position import ids
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.engine.words import listed
from tutor.games.forgotten_war.booklet.overlay import BOOKLET, Fault
from tutor.games.forgotten_war.components import UN, Pos, Unit
from tutor.games.forgotten_war.series import hooks


def is_chinese_army_hq(unit: Unit) -> bool:
    return unit.is_hq and unit.nationality == "china" and unit.size == "army"


@BOOKLET.amends(hooks.serve_fault)
def _serve_fault(series: Fault, position: Pos, hq: Unit, unit: Unit) -> Reason | None:
    both = (hq.id, unit.id)
    if hq.nationality == "nk" and unit.nationality != "nk":
        return fault("2.3b", f"{hq.id} is North Korean and serves only North Koreans, so not {unit.id}.", units=both)
    if hq.nationality == "rok" and unit.nationality != "rok":
        return fault("3.4", f"{hq.id} is a ROK HQ and serves only ROK units, so not {unit.id}.", units=both)
    if hq.nationality == unit.nationality == "china" and unit.group not in ("", hq.group):
        text = f"{unit.id} belongs to Army Group {unit.group}, and {hq.id} does not, so it cannot serve it."
        return fault("2.9", text, units=both)
    return series(position, hq, unit)


@BOOKLET.amends(hooks.engineer_fault)
def _engineer_fault(series: Fault, position: Pos, unit: Unit) -> Reason | None:
    if is_chinese_army_hq(unit):
        return fault("1.3", f"{unit.id} is a Chinese Army HQ, and those are no engineers.", units=[unit.id])
    if not unit.is_hq:
        return fault("1.3", f"Only HQs are engineers in this game, and {unit.id} is none.", units=[unit.id])
    return series(position, unit)


@BOOKLET.amends(hooks.spot_fault)
def _spot_fault(series: Fault, position: Pos, spotter: Unit, firer: Unit) -> Reason | None:
    if firer.nationality in ("nk", "rok") and spotter.nationality != firer.nationality:
        rule, nation = ("2.3c", "North Korean") if firer.nationality == "nk" else ("3.4", "ROK")
        text = f"Only a {nation} unit can spot for {firer.id}, and {spotter.id} is not one."
        return fault(rule, text, units=[spotter.id, firer.id])
    return series(position, spotter, firer)


@BOOKLET.amends(hooks.lead_fault)
def _lead_fault(series: Fault, position: Pos, unit: Unit, stack: Sequence[Unit]) -> Reason | None:
    roks = ids(other for other in stack if other.nationality == "rok" and other.is_combat)
    if roks and unit.nationality != "rok":
        text = f"{unit.id} is stacked with ROK troops, so the action rating must come from {listed(roks, 'or')}."
        return fault("3.4a", text, units=[unit.id, *roks])
    return series(position, unit, stack)


@BOOKLET.amends(hooks.cargo_size)
def _cargo_size(series: Callable[..., Ruling[Fraction]], position: Pos, unit: Unit) -> Ruling[Fraction]:
    if unit.is_repl:
        return Ruling(Fraction(1, 2), (Reason("1.9", f"As cargo, {unit.id} takes up ½ RE.", units=(unit.id,)),))
    return series(position, unit)


@BOOKLET.amends(hooks.keep_fault)
def _keep_fault(series: Fault, position: Pos, side: str, transport: Unit) -> Reason | None:
    if side == UN and transport.type in ("wagon", "porter"):
        return fault(
            "2.8",
            f"The UN has no {transport.type}s: it keeps the load, and what it takes of {transport.id} is destroyed.",
        )
    return series(position, side, transport)
