"""A counter in words, for the `unit` question and for the counter's own face."""

from collections.abc import Iterator

from tutor.engine.words import counted
from tutor.games.korea95.model.counters import Unit
from tutor.games.korea95.model.stacks import box_of
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.rules.set_up import AREAS


def set_up_code(unit: Unit) -> str:
    """The letter of 17.11, if it has one."""
    return unit.set_up.upper() if unit.set_up in ("a", "b", "c") else ""


def is_setting_up(position: Pos, unit: Unit) -> bool:
    return position.phase == f"{unit.side.lower()}-set-up"


def _set_up(position: Pos, unit: Unit) -> str:
    """What its code allows is spelt out during the side's own set-up."""
    code = set_up_code(unit)
    if not is_setting_up(position, unit):
        return f"set-up code {code}" if code else ""
    if not unit.set_up:
        return "must start in this hex"
    if not code:
        return f"sets up {AREAS[unit.set_up]}"
    return f"set-up code {code} ({AREAS[unit.set_up]})"


def conditions(unit: Unit) -> list[str]:
    """What has befallen it in play."""
    holds = {
        "Inside": unit.infiltrating,
        "Landing": unit.landing,
        "Unsupplied": unit.fed is False and not unit.supplied_by,
        "Air supply": unit.supplied_by == "air-supply",
        "Displaced": unit.displaced,
    }
    return [condition for condition in holds if holds[condition]]


def _kind(unit: Unit) -> str:
    kind = unit.type.replace("-", " ")
    if unit.is_naval:
        return f"{kind} unit"
    return kind if unit.is_corps else f"{kind} {unit.size}"


def _printed(unit: Unit) -> Iterator[str]:
    yield f"combat value {unit.cf} in parentheses" if unit.is_artillery else f"combat value {unit.cf}"
    if unit.is_naval:
        yield f"range {unit.range}"
        if unit.far_cf:
            yield f"or {unit.far_cf} at range {unit.far_range}"
    else:
        yield f"radius {unit.ma}" if unit.is_helicopter else f"movement {unit.ma}"
    if unit.is_airmobile:
        yield "airmobile"
    if unit.reserve:
        yield "reserve"
    if unit.replacement:
        yield "replacement"
    if unit.is_uw:
        yield "unconventional warfare"


def describe(position: Pos, unit: Unit) -> str:
    facts = list(_printed(unit))
    if unit.is_corps and (box := box_of(position, unit)):
        facts.append(f"holding {counted(len(box), 'unit')}")
    if unit.corps:
        facts.append(f"in the box of {unit.corps}")
    facts += [condition.lower() for condition in conditions(unit)]
    if start := _set_up(position, unit):
        facts.append(start)
    text = f"{unit.id}, {unit.side} {_kind(unit)} in {unit.hex}: {', '.join(facts)}"
    return f"{text} (stand-in values)" if unit.caveat else text
