"""OCS 10: barrages by artillery, ships and planes."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from tutor.engine.dice import TWO_DICE
from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, as_remarks, fault, verdict
from tutor.engine.words import counted, figure, listed, signed
from tutor.engine.worksheet import Sum, Worksheet
from tutor.games.forgotten_war.model.counters import Unit, enemy_of
from tutor.games.forgotten_war.model.phases import acting
from tutor.games.forgotten_war.model.series.charts import BARRAGE_COLUMNS, LINES, column_for
from tutor.games.forgotten_war.model.state import Pos, level_of, troops
from tutor.games.forgotten_war.rules.series.air import air_distance
from tutor.games.forgotten_war.rules.series.citing import bars, says
from tutor.games.forgotten_war.rules.series.control import closures
from tutor.games.forgotten_war.rules.series.paying import one_provider
from tutor.games.forgotten_war.rules.series.rounding import rounded
from tutor.games.forgotten_war.rules.series.sizes import regiments
from tutor.games.forgotten_war.rules.series.strength import barrage_strength
from tutor.games.forgotten_war.rules.series.terrain import combat_line, spelled, terrains
from tutor.games.forgotten_war.rules.series.turn import idle_faults, may_act

Aim = Callable[[Pos, Sequence[Unit], Hex], Iterable[Reason]]

_NAMES = tuple(BARRAGE_COLUMNS)
_FROM_SHIPS = {"[1/2]": "DG", "1/2": "DG", "1": "1/2", "2": "1"}
MOST_PER_FORMATION = 3
"""The RE that one division or formation counts as a target."""
SPARSE_RE, SPARSE_SHIFT = 1, -1
CROWDED_RE = (3, 4, 5, 6)
"""A target shifts the column once for each of these that it exceeds."""
HEDGEHOG_SHIFT, SHELTER_SHIFT, UNSPOTTED_SHIFT, STRAT_SHIFT, NEAR_BASE_SHIFT = -1, -1, -3, 3, 1
NEAR_BASE = 10
"""In hexes."""
DEEP_HEDGEHOG = 3
"""The level from which a [1/2] takes no step."""
HALF_STEP_ROLL = 4
"""The least roll of one die on which a 1/2 takes a step."""


@part
def spot_fault(position: Pos, spotter: Unit, firer: Unit) -> Reason | None:
    return None


@dataclass(frozen=True)
class Salvo:
    strength: int
    tokens: int
    shift: int
    column: str
    spotted: bool
    sheet: Worksheet


def near_units(position: Pos, firer: Unit, target: Hex) -> list[Unit]:
    return [unit for h in position.board.neighbours[target] for unit in troops(position, h, firer.side)]


@part
def spotters(position: Pos, firers: Sequence[Unit], target: Hex) -> list[Unit]:
    near = near_units(position, firers[0], target)
    return [unit for unit in near if not any(spot_fault(position, unit, firer) for firer in firers)]


@part
def density(position: Pos, targets: Sequence[Unit]) -> Fraction:
    """In RE, of which one division or formation counts only so many."""
    sizes: dict[tuple[str, str], Fraction] = {}
    for unit in targets:
        key = (unit.formation, "" if unit.formation else unit.id)
        sizes[key] = sizes.get(key, 0) + regiments(position, unit)
    return sum((min(size, Fraction(MOST_PER_FORMATION)) for size in sizes.values()), Fraction(0))


@part
def shelter(position: Pos, line: str) -> int:
    return {"open": 0, "extremely-close": -2}.get(line, SHELTER_SHIFT)


def _density_shift(size: Fraction) -> int:
    return SPARSE_SHIFT if size <= SPARSE_RE else sum(size > step for step in CROWDED_RE)


@part
def hedgehog_shift(position: Pos, level: int) -> int:
    return HEDGEHOG_SHIFT


def barrage_shifts(position: Pos, firers: Sequence[Unit], target: Hex) -> list[tuple[int, Reason]]:
    def line(shift: int, rule: str, cause: str) -> tuple[int, Reason]:
        return shift, says(rule, f"{cause}: shift {signed(shift)}.", amount=signed(shift))

    targets = troops(position, target, enemy_of(firers[0].side))
    size, strategic = density(position, targets), any(u.is_plane and u.role == "strategic" for u in firers)
    row = max(terrains(position, target), key=lambda row: LINES.index(combat_line(position, row)))
    spotted = bool(spotters(position, firers, target))
    lines = [line(_density_shift(size), "10.0a", f"The target counts {figure(size)} RE")]
    if level := level_of(position, "hedgehog", target):
        lines.append(line(hedgehog_shift(position, level), "10.0a", "It is in a hedgehog"))
    if cover := shelter(position, combat_line(position, row)):
        lines.append(line(cover, "10.0a", f"It shelters in {spelled(row)}"))
    if strategic or not spotted:
        lines.append(
            line(UNSPOTTED_SHIFT, "10.0b", "A strategic bomber takes part" if spotted else "Nobody spots for it")
        )
    if any(unit.marker == "strat" for unit in targets):
        lines.append(line(STRAT_SHIFT, "10.0a", "A target is in Strat Mode"))
    if not strategic and all(u.is_plane and (air_distance(position, u, target) or 0) <= NEAR_BASE for u in firers):
        lines.append(line(NEAR_BASE_SHIFT, "10.0a", f"The planes are within {NEAR_BASE} hexes of their base"))
    if not spotted:
        refusals = (spot_fault(position, u, f) for u in near_units(position, firers[0], target) for f in firers)
        lines += [(0, remark) for remark in as_remarks(filter(None, dict.fromkeys(refusals)))]
    return lines


@part
def barrage_effect(position: Pos, cell: str, firers: Sequence[Unit], target: Hex) -> Ruling[str]:
    """What a cell of the table comes to for this barrage."""
    if firers[0].is_ship and cell in _FROM_SHIPS:
        return Ruling(_FROM_SHIPS[cell], (says("18.3b", f"From ships, {cell} is weakened to {_FROM_SHIPS[cell]}."),))
    if cell != "[1/2]":
        return Ruling(cell)
    weak = (
        firers[0].is_plane
        or not spotters(position, firers, target)
        or level_of(position, "hedgehog", target) >= DEEP_HEDGEHOG
    )
    text = f"Only spotted artillery, against less than a level {DEEP_HEDGEHOG} hedgehog, makes [1/2] a 1/2: here it is"
    return Ruling("DG" if weak else "1/2", (says("10.0a", f"{text} {'DG' if weak else '1/2'}."),))


def total_strength(position: Pos, firers: Sequence[Unit]) -> Fraction:
    return sum((barrage_strength(position, unit) for unit in firers), Fraction(0))


@part
def barrage_price(position: Pos, unshifted: str, column: str) -> int:
    """What artillery pays, in tokens."""
    return BARRAGE_COLUMNS[unshifted]


def strength_reasons(position: Pos, firers: Sequence[Unit], column: str, tokens: int) -> tuple[Reason, ...]:
    """What each unit fires, and what that comes to on either table."""
    each = {unit: figure(barrage_strength(position, unit)) for unit in firers}
    lines = (
        says("10.0", f"{u.id} fires {n}.", units=[u.id], amount=n, caveat=u.caveat("strength")) for u, n in each.items()
    )
    cost = f"costs {tokens}T" if tokens else "costs planes and ships nothing"
    return (*lines, says("10.1b", f"That is column {column}, which {cost}."))


def weigh_barrage(position: Pos, firers: Sequence[Unit], target: Hex) -> Salvo:
    strength, found = rounded(total_strength(position, firers)), barrage_shifts(position, firers, target)
    first, shift = column_for(BARRAGE_COLUMNS, strength), sum(amount for amount, _ in found)
    column, chart = _NAMES[min(max(first + shift, 0), len(_NAMES) - 1)], position.charts["barrage"]
    tokens = barrage_price(position, _NAMES[first], column) if firers[0].is_artillery else 0
    lines = strength_reasons(position, firers, _NAMES[first], tokens)
    odds = Counter[str]()
    for roll, chance in TWO_DICE.items():
        odds[barrage_effect(position, chart.rows[chart.row_for(roll)][column].value, firers, target).value] += int(
            chance * 36
        )
    sums = (Sum("Barrage", str(strength), lines), Sum("Column", column, tuple(reason for _, reason in found)))
    chances = {result: Fraction(ways, 36) for result, ways in odds.items()}
    sheet = Worksheet(sums, chances, "Chances", "digest", "barrage", column, tuple(chart.rows))
    return Salvo(strength, tokens, shift, column, bool(spotters(position, firers, target)), sheet)


@part
def target_faults(position: Pos, firers: Sequence[Unit], target: Hex) -> Iterator[Reason]:
    """Of a barrage on combat units."""
    yield from fire_faults(position, firers, target)
    if not troops(position, target, enemy_of(firers[0].side)):
        yield bars("10.0a", f"There is no enemy combat unit in {target}.", [target])


def fire_faults(position: Pos, firers: Sequence[Unit], target: Hex) -> Iterator[Reason]:
    """Of a barrage on anything."""
    for closure in closures(position, firers[0].side):
        if closure.to_fire and target in closure.hexes:
            yield fault(closure.rule, closure.text, [target])
    yield from strength_faults(position, firers)


def strength_faults(position: Pos, firers: Sequence[Unit]) -> Iterator[Reason]:
    if rounded(total_strength(position, firers)) < 1:
        yield bars("10.0", "A barrage needs a strength of at least 1.", units=ids(firers))


def once_faults(position: Pos, target: Hex) -> Iterator[Reason]:
    if target in position.state.barraged:
        yield bars("10.0e", f"{target} has had its one barrage in this phase.", [target])


def judge_guns(position: Pos, firers: Sequence[Unit], target: Hex) -> Ruling[bool]:
    """Of artillery or ships against combat units, whatever the phase."""
    tokens = BARRAGE_COLUMNS[_NAMES[column_for(BARRAGE_COLUMNS, rounded(total_strength(position, firers)))]]
    faults = gun_faults(position, firers, target, tokens, target_faults)
    if faults:
        return verdict(faults)
    reasons = [says("10.0", f"Barrage on {target} by {listed(ids(firers))}.", [target], ids(firers))]
    if firers[0].is_ship:
        reasons.append(Reason("3.9", "A Surface Action Group shells the coast from the sea, and pays no supply."))
    return verdict(reasons)


def gun_faults(position: Pos, firers: Sequence[Unit], target: Hex, tokens: int, aim: Aim) -> list[Reason]:
    """`aim` gives the faults of the target, and artillery pays the `tokens`."""
    if not firers or not (all(u.is_artillery for u in firers) or all(u.type == "sag" for u in firers)):
        return [bars("10.0e", "A barrage is all artillery, all ships or all planes.", units=ids(firers))]
    faults = list(aim(position, firers, target))
    for unit in firers:
        if unit.box or unit.aboard or unit.side != firers[0].side:
            faults.append(bars("10.1", f"{unit.id} is in no place to join this barrage.", units=[unit.id]))
        elif unit.marker in ("reserve", "strat"):
            faults.append(
                bars(
                    "5.7" if unit.marker == "reserve" else "5.8",
                    f"In {unit.marker.title()} Mode {unit.id} cannot fire.",
                )
            )
        elif (distance := position.board.distance(unit.hex, target)) > unit.range:
            text = f"{target} is {counted(distance, 'hex')} from {unit.id}, whose range is {unit.range}."
            faults.append(bars("10.1", text, [target], [unit.id]))
        if unit.fired:
            faults.append(bars("18.3", f"{unit.id} has shelled the land once this turn.", units=[unit.id]))
    if not faults and firers[0].is_artillery and not one_provider(position, firers, tokens):
        text = f"This barrage costs {tokens}T from one dump or one HQ, and never from internal stocks. That much is not in reach."
        faults.append(bars("10.1b", text, units=ids(firers)))
    return faults


def read_barrage(position: Pos, firers: Sequence[Unit], target: Hex, column: str, roll: int) -> Ruling[str]:
    chart = position.charts["barrage"]
    cell = chart.rows[chart.row_for(roll)][column].value
    result = barrage_effect(position, cell, firers, target)
    first = says("10.0a", f"{roll} in column {column} gives {'no effect' if cell == '-' else cell}.", [target])
    return Ruling(result.value, (first, *result.reasons))


def fires_in_this_phase(position: Pos, unit: Unit) -> bool:
    return position.phase != ("combat" if unit.is_ship else "movement")


def ready_guns(position: Pos) -> list[Unit]:
    """The acting side's artillery and ships that may still fire in this segment."""
    guns = (u for u in position.of(acting(position)) if (u.is_artillery or u.type == "sag") and not (u.box or u.aboard))
    loaded = (u for u in guns if not (u.fought or u.fired or u.marker in ("reserve", "strat")))
    return [u for u in loaded if may_act(position, u) and fires_in_this_phase(position, u)]


def judge_guns_now(position: Pos, firers: Sequence[Unit], target: Hex) -> Sequence[Reason]:
    return timing_faults(position, firers, target) or judge_guns(position, firers, target).reasons


def timing_faults(position: Pos, firers: Sequence[Unit], target: Hex) -> list[Reason]:
    """Why artillery or ships may not fire on a hex just now."""
    faults = [*idle_faults(position, firers), *once_faults(position, target)]
    for unit in firers:
        if unit.fought and not unit.fired:
            faults.append(bars("10.0e", f"{unit.id} has fired once in this phase.", units=[unit.id]))
        if not fires_in_this_phase(position, unit):
            text = "Ships fire in the Movement Phase, and artillery in the Combat Phase."
            faults.append(bars("2.3", text, units=[unit.id]))
    return faults
