"""2.3a, 2.4b, 3.3a, 3.3b and the Rebuild Chart: what a rebuild costs, whose Repls pay, and where no HQ is needed."""

from collections.abc import Callable
from dataclasses import replace

from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.games.forgotten_war.model.booklet.charts import label
from tutor.games.forgotten_war.model.booklet.geography import lacks_map_a, titled
from tutor.games.forgotten_war.model.counters import COMMUNIST, UN, Unit
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.booklet.nations import is_chinese_army_hq
from tutor.games.forgotten_war.rules.booklet.sources import chinese_sources
from tutor.games.forgotten_war.rules.series.rebuilds import EQ_PRICE, Price
from tutor.games.forgotten_war.rules.series.sources import supply_sources

_BY_TYPE = {
    "security": "security-brigade",
    "naval-garrison": "naval-garrison",
    "tank": "tank-battalion",
    "armored-car": "armored-car-battalion",
}
_BY_SIZE = {"company": "infantry-battalion", "battalion": "infantry-battalion", "brigade": "infantry-brigade"}


def chart_row(unit: Unit) -> str:
    if unit.is_hq:
        return "chinese-army-hq" if is_chinese_army_hq(unit) else "other-hq"
    if unit.is_artillery:
        return "artillery-battalion" if unit.size == "battalion" else "artillery-regiment"
    if unit.steps > 1:
        return "division-step"
    return _BY_TYPE.get(unit.type) or _BY_SIZE.get(unit.size) or ("fec-regiment" if unit.fec else "regiment")


@part
def is_irreplaceable(position: Pos, unit: Unit) -> bool:
    return unit.no_rebuild


def chart_price(series: Callable[[Pos, Unit], Ruling[Price | None]], position: Pos, unit: Unit) -> Ruling[Price | None]:
    rule = "3.3b" if unit.side == UN else "2.4b"
    if unit.type in ("wagon", "porter"):
        return Ruling(None, (fault("2.8", f"Porters and wagons are never replaced, so {unit.id} is gone for good."),))
    if unit.is_ship or unit.is_repl or unit.is_dump:
        return Ruling(None, (fault(rule, f"The Rebuild Chart has no price for {unit.id}."),))
    allowed = series(position, replace(unit, no_rebuild=is_irreplaceable(position, unit)))
    if allowed.value is None:
        return allowed
    if unit.is_plane or unit.is_transport:
        what = "two steps of aircraft" if unit.is_plane else "one Truck Point"
        return Ruling(EQ_PRICE, (Reason("3.3a" if unit.side == UN else "2.4a", f"{EQ_PRICE.eq} Eq restores {what}."),))
    row = chart_row(unit)
    repls = position.charts["rebuild"].rows[row]["repls"].value
    unlisted = unit.size == "group" or unit.type in ("airborne", "mechanized", "anti-aircraft", "anti-tank")
    text = f"{unit.id} is priced on the Rebuild Chart's {label(row)} row: {repls}."
    reasons = [Reason(rule, text, caveat="our reading" if unlisted else "")]
    if row == "fec-regiment":
        reasons.append(Reason("3.5", f"Until its upgrade, {unit.id} is cheaper than a full-strength regiment."))
    return Ruling(Price(repls.pax, repls.eq), tuple(reasons))


def no_hq_needed(position: Pos, unit: Unit, repl: Unit) -> Reason | None:
    hex_, nation = repl.hex, unit.nationality
    where, place = titled(position, hex_), position.board.place
    if repl.box:
        allowed = repl.box == "japan" and unit.side == UN
        rule = "3.6" if nation == "rok" else "3.3b"
        return Reason(rule, f"Japan has an HQ of its own, so {unit.id} can be rebuilt there.") if allowed else None
    if unit.side == UN:
        allowed = hex_ in place("pusan") or (nation == "rok" and hex_ in place("seoul"))
        return Reason("3.3b", f"{unit.id} can be rebuilt in {where} with no HQ.", (hex_,)) if allowed else None
    if nation != "nk" and lacks_map_a(position):
        return Reason("2.10", f"{where} counts as having a Chinese HQ.", (hex_,)) if hex_ == "B16.34" else None
    if hex_ in (supply_sources(position, COMMUNIST) if nation == "nk" else chinese_sources(position)):
        return Reason("2.4b", f"{unit.id} can be rebuilt with no HQ in the supply source at {where}.", (hex_,))
    return None


def judge_repl(repl: Unit, unit: Unit) -> Reason:
    if repl.side == COMMUNIST:
        return Reason("2.3a", f"Communist Repls rebuild any Communist unit, {unit.id} among them.")
    if repl.nationality == "rok" and unit.nationality != "rok":
        return fault("3.3a", f"{repl.id} is a ROK Repl, and {unit.id} is no ROK unit.", units=[repl.id])
    return Reason("3.3a", f"{repl.id} may go to {unit.id}.")


def national_repl_fault(
    series: Callable[[Pos, Unit, Unit], Reason | None], position: Pos, repl: Unit, unit: Unit
) -> Reason | None:
    reason = judge_repl(repl, unit)
    return reason if reason.fault else series(position, repl, unit)
