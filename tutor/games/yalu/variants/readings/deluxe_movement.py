"""Other readings of the Deluxe rules for new units, zones, movement and morale."""

from collections.abc import Callable
from dataclasses import replace

from tutor.engine.components import Readings
from tutor.engine.grid import Hex
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import spelled
from tutor.games.yalu.model.control import communists_hold
from tutor.games.yalu.model.counters import DIVISION, Unit
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.model.words import in_words
from tutor.games.yalu.rules import (
    breakdown,
    bug_out,
    conscripts,
    morale,
    rail,
    zones,
)
from tutor.games.yalu.rules.conscripts import PYONGYANG_DRAFT, PYONGYANG_LIMIT
from tutor.games.yalu.variants.readings.wording import yours

READINGS = Readings()
_Refusal = Callable[..., Reason | None]


_DRAFT, _LIMIT = f"Pyongyang gives {in_words(PYONGYANG_DRAFT, 'conscript')} a turn", spelled(PYONGYANG_LIMIT)
TWO_CONSCRIPTS = READINGS.add(
    "two-conscripts",
    "6.1.1.3",
    "Conscripts are drafted, fielded and limited as section 17 says.",
    f"{_DRAFT}, and {_LIMIT} may be on the map.",
)


@TWO_CONSCRIPTS.amends(conscripts.levy)
def _two_for_pyongyang(usual: object, position: Pos) -> Ruling[int]:
    return Ruling(PYONGYANG_DRAFT if communists_hold(position, "pyongyang") else 0, (yours("6.1.1.3", _DRAFT),))


@TWO_CONSCRIPTS.amends(conscripts.ceiling)
def _six_on_the_map(usual: object, position: Pos) -> Ruling[int]:
    return Ruling(PYONGYANG_LIMIT, (yours("6.1.1.3", f"{_LIMIT.capitalize()} conscripts may be on the map"),))


@TWO_CONSCRIPTS.amends(conscripts.intake)
def _any_number_fielded(usual: object, position: Pos) -> Ruling[int]:
    return Ruling(PYONGYANG_LIMIT, (yours("6.1.1.3", f"Any number may be fielded, up to {_LIMIT}"),))


SMALL_GARRISONS = READINGS.add(
    "garrisons-go-by-size",
    "8.1.2",
    "A US or ROK garrison has a zone, whatever its size.",
    "A garrison has a zone only if another unit of its size and nation would.",
)


@SMALL_GARRISONS.amends(zones.too_small)
def _like_infantry(usual: Callable[[Pos, Unit], bool], position: Pos, unit: Unit) -> bool:
    return usual(position, replace(unit, type="infantry", ma=1) if unit.is_garrison else unit)


READINGS.add(
    "small-units-ride-free",
    "9.3.2.4",
    "Smaller units count toward the limit on rail movement, as they do for stacking.",
    "Only divisions count toward the limit on rail movement.",
).add(rail.bulk.amended(lambda usual, position, unit: DIVISION if unit.is_division else 0))

READINGS.add(
    "runners-stop-together",
    "9.4.2",
    "A faster unit follows the path of an earlier bug-out from its hex, and then runs on.",
    "A faster unit follows the path of an earlier bug-out from its hex, and stops where that ended.",
).add(bug_out.outruns_the_first.amended(lambda usual, position: False))

OVER_BRIDGES = READINGS.add(
    "trains-cross-damaged-bridges",
    "13.7.3",
    "A train cannot cross a damaged bridge.",
    "Only a rail break stops a train, and a damaged bridge does not.",
)


@OVER_BRIDGES.amends(rail.track_cut)
def _breaks_only(usual: _Refusal, position: Pos, a: Hex, b: Hex) -> Reason | None:
    return usual(position, a, b) if b in position.marked("rail-break") else None


READINGS.add(
    "reorganise-while-regrouping",
    "15.4.1",
    "A regrouping unit can neither break down nor recombine.",
    "A regrouping unit may break down or recombine where it stands.",
).add(breakdown.too_busy.amended(lambda usual, position, unit: None))

GUNS_CHECK = READINGS.add(
    "isolated-guns-check",
    "15.7",
    "Isolated tanks and artillery make no morale check, since they cannot be neutralized.",
    "Isolated tanks and artillery check morale, and are destroyed if they fail.",
)


@GUNS_CHECK.amends(morale.never_checks)
def _guns_check(usual: _Refusal, position: Pos, unit: Unit) -> Reason | None:
    return None if unit.is_support and not unit.is_ship else usual(position, unit)
