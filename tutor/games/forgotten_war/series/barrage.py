"""OCS 10: barrages by artillery, ships and planes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from tutor.engine.deeds import Deed
from tutor.engine.grid import Hex
from tutor.engine.look import Line, Marks
from tutor.engine.position import ids
from tutor.engine.procedure import TWO_DICE, Note, Pick, Roll, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.sketches import tinted
from tutor.engine.words import counted, figure, listed, signed
from tutor.engine.worksheet import Sum, Worksheet
from tutor.games.forgotten_war.components import Pos, Unit, enemy_of, held_by, level_of, troops
from tutor.games.forgotten_war.series import hooks
from tutor.games.forgotten_war.series.charts import BARRAGE_COLUMNS, LINES
from tutor.games.forgotten_war.series.citing import bars, rounded, says
from tutor.games.forgotten_war.series.losses import disorganize, take_losses
from tutor.games.forgotten_war.series.moving import idle_faults, may_act
from tutor.games.forgotten_war.series.offering import acting, offered, told
from tutor.games.forgotten_war.series.paying import one_provider, pay
from tutor.games.forgotten_war.series.strength import barrage_strength
from tutor.games.forgotten_war.series.terrain import combat_line, spelled, terrains

_NAMES = tuple(BARRAGE_COLUMNS)
_LEAST = tuple(int(name.rstrip("+").split("-")[0]) for name in _NAMES)
_FROM_SHIPS = {"[1/2]": "DG", "1/2": "DG", "1": "1/2", "2": "1"}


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
    return [unit for unit in near if not any(hooks.spot_fault(position, unit, firer) for firer in firers)]


@part
def density(position: Pos, targets: Sequence[Unit]) -> Fraction:
    """In RE, of which one division or formation counts 3 at most."""
    sizes: dict[tuple[str, str], Fraction] = {}
    for unit in targets:
        key = (unit.formation, "" if unit.formation else unit.id)
        sizes[key] = sizes.get(key, 0) + hooks.regiments(position, unit)
    return sum((min(size, Fraction(3)) for size in sizes.values()), Fraction(0))


@part
def shelter(position: Pos, line: str) -> int:
    return {"open": 0, "extremely-close": -2}.get(line, -1)


@part
def shifts(position: Pos, firers: Sequence[Unit], target: Hex) -> list[tuple[int, Reason]]:
    targets = troops(position, target, enemy_of(firers[0].side))
    size, strategic = density(position, targets), any(u.is_plane and u.role == "strategic" for u in firers)
    row = max(terrains(position, target), key=lambda row: LINES.index(combat_line(position, row)))
    close = all(u.is_plane and (hooks.air_distance(position, u, target) or 0) <= 10 for u in firers)
    spotted = bool(spotters(position, firers, target))
    found = [
        (-1 if size <= 1 else sum(size > n for n in (3, 4, 5, 6)), "10.0a", f"The target counts {figure(size)} RE"),
        (-bool(level_of(position, "hedgehog", target)), "16.0d", "It is in a hedgehog"),
        (shelter(position, combat_line(position, row)), "10.0a", f"It shelters in {spelled(row)}"),
        (
            -3 * (strategic or not spotted),
            "10.0b",
            "A strategic bomber takes part" if spotted else "Nobody spots for it",
        ),
        (3 * any(unit.marker == "strat" for unit in targets), "10.0a", "A target is in Strat Mode"),
        (int(close and not strategic), "10.0a", "The planes are within 10 hexes of their base"),
    ]
    shown = (entry for n, entry in enumerate(found) if entry[0] or not n)
    lines = [
        (shift, says(rule, f"{text}: shift {signed(shift)}.", amount=signed(shift))) for shift, rule, text in shown
    ]
    refusals = (hooks.spot_fault(position, u, f) for u in near_units(position, firers[0], target) for f in firers)
    return lines + [
        (0, replace(refusal, fault=False)) for refusal in dict.fromkeys(refusals) if refusal and not spotted
    ]


@part
def effect(position: Pos, cell: str, firers: Sequence[Unit], target: Hex) -> Ruling[str]:
    """What a cell of the table comes to for this barrage."""
    if firers[0].is_ship and cell in _FROM_SHIPS:
        return Ruling(_FROM_SHIPS[cell], (says("18.3b", f"From ships, {cell} is weakened to {_FROM_SHIPS[cell]}."),))
    if cell != "[1/2]":
        return Ruling(cell)
    weak = firers[0].is_plane or not spotters(position, firers, target) or level_of(position, "hedgehog", target) >= 3
    text = "Only spotted artillery, against less than a level 3 hedgehog, makes [1/2] a 1/2: here it is"
    return Ruling("DG" if weak else "1/2", (says("10.0a", f"{text} {'DG' if weak else '1/2'}."),))


def total_strength(position: Pos, firers: Sequence[Unit]) -> Fraction:
    return sum((barrage_strength(position, unit) for unit in firers), Fraction(0))


def _column(strength: int) -> int:
    return max(sum(strength >= least for least in _LEAST) - 1, 0)


@part
def price(position: Pos, unshifted: str, column: str) -> int:
    """What artillery pays, in tokens."""
    return BARRAGE_COLUMNS[unshifted]


def weigh(position: Pos, firers: Sequence[Unit], target: Hex) -> Salvo:
    strength, found = rounded(total_strength(position, firers)), shifts(position, firers, target)
    first, shift = _column(strength), sum(amount for amount, _ in found)
    column, chart = _NAMES[min(max(first + shift, 0), len(_NAMES) - 1)], position.charts["barrage"]
    tokens = price(position, _NAMES[first], column) * firers[0].is_artillery
    each = {unit: figure(barrage_strength(position, unit)) for unit in firers}
    lines = [
        says("10.0", f"{u.id} fires {n}.", units=[u.id], amount=n, caveat=u.caveat("strength")) for u, n in each.items()
    ]
    cost = f"costs {tokens}T" if tokens else "costs planes and ships nothing"
    lines.append(says("10.1", f"That is column {_NAMES[first]}, which {cost}."))
    odds = Counter[str]()
    for roll, chance in TWO_DICE.items():
        odds[effect(position, chart.rows[chart.row_for(roll)][column].value, firers, target).value] += int(chance * 36)
    sums = (Sum("Barrage", str(strength), tuple(lines)), Sum("Column", column, tuple(reason for _, reason in found)))
    chances = {result: Fraction(ways, 36) for result, ways in odds.items()}
    sheet = Worksheet(sums, chances, "Chances", "digest", "barrage", column, tuple(chart.rows))
    return Salvo(strength, tokens, shift, column, bool(spotters(position, firers, target)), sheet)


def target_faults(position: Pos, firers: Sequence[Unit], target: Hex) -> Iterator[Reason]:
    for closure in hooks.closures(position, firers[0].side):
        if closure.to_fire and target in closure.hexes:
            yield fault(closure.rule, closure.text, [target])
    if not troops(position, target, enemy_of(firers[0].side)):
        yield bars("10.0", f"There is no enemy combat unit in {target}.", [target])
    if rounded(total_strength(position, firers)) < 1:
        yield bars("10.0", "A barrage needs a strength of at least 1.", units=ids(firers))


def once_faults(position: Pos, target: Hex) -> Iterator[Reason]:
    if target in position.state.barraged:
        yield bars("10.0e", f"{target} has had its one barrage in this phase.", [target])


def judge_guns(position: Pos, firers: Sequence[Unit], target: Hex) -> Ruling[bool]:
    """Of artillery or ships, whatever the phase."""
    if not firers or not (all(u.is_artillery for u in firers) or all(u.type == "sag" for u in firers)):
        return verdict([bars("10.0", "A barrage is all artillery, all ships or all planes.", units=ids(firers))])
    faults = list(target_faults(position, firers, target))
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
    tokens = BARRAGE_COLUMNS[_NAMES[_column(rounded(total_strength(position, firers)))]]
    if not faults and firers[0].is_artillery and not one_provider(position, firers, tokens):
        text = f"This barrage costs {tokens}T from one dump or one HQ, and never from internal stocks. That much is not in reach."
        faults.append(bars("10.1", text, units=ids(firers)))
    return verdict(faults or [says("10.0", f"Barrage on {target} by {listed(ids(firers))}.", [target], ids(firers))])


def barrage_marks(position: Pos, units: Sequence[str], target: Hex) -> Marks:
    return Marks(
        ((target, "target"),),
        lines=tuple(Line((u.hex, target), "fire") for u in position.named(units) if u.hex != target),
    )


def read_barrage(position: Pos, firers: Sequence[Unit], target: Hex, column: str, roll: int) -> Ruling[str]:
    chart = position.charts["barrage"]
    cell = chart.rows[chart.row_for(roll)][column].value
    result = effect(position, cell, firers, target)
    first = says("10.0a", f"{roll} in column {column} gives {'no effect' if cell == '-' else cell}.", [target])
    return Ruling(result.value, (first, *result.reasons))


def bombard(position: Pos, firers: Sequence[Unit], target: Hex) -> Steps[Pos]:
    """The roll and its result, once the barrage is paid for or flown."""
    salvo, side, marks = weigh(position, firers, target), firers[0].side, barrage_marks(position, ids(firers), target)
    yield Note(position, salvo.sheet.reasons, sheet=salvo.sheet)
    roll = yield Roll(
        position, side, "Roll two dice on the Barrage Table.", "OCS 10.0a", (), TWO_DICE, marks, salvo.sheet
    )
    result = read_barrage(position, firers, target, salvo.column, roll.number)
    yield Note(position, result.reasons, sheet=replace(salvo.sheet, rows=(str(roll.number),)))
    if result.value == "-":
        return position
    if result.value == "1/2":
        steps = int(
            (yield Roll(position, side, "Roll one die: 4 to 6 takes a step.", "OCS 10.0a", marks=marks)).number >= 4
        )
    else:
        steps = 0 if result.value == "DG" else int(result.value)
    position = disorganize(position, target, enemy_of(side))
    yield Note(position, (says("5.10a", f"Every combat unit in {target} is disorganized.", [target]),))
    return (yield from take_losses(position, ids(troops(position, target, enemy_of(side))), steps, "10.0a"))


def _fire(position: Pos, pick: Pick) -> Steps[Pos]:
    firers, target = position.named(pick.units), pick.hexes[0]
    if tokens := weigh(position, firers, target).tokens:
        position = yield from told(
            pay(position, one_provider(position, firers, tokens), tokens, "10.1", "for the barrage")
        )
    position = position.updating(pick.units, fought=True, fired=firers[0].is_ship)
    return (yield from bombard(position.with_state(barraged=(*position.state.barraged, target)), firers, target))


def _has_its_turn(position: Pos, unit: Unit) -> bool:
    return position.phase != ("combat" if unit.is_ship else "movement")


def barrage_offer(position: Pos) -> tuple[Deed, ...]:
    side, distance = acting(position), position.board.distance
    guns = (
        u
        for u in position.of(side)
        if (u.is_artillery or u.type == "sag") and not (u.box or u.aboard or u.fought or u.fired)
    )
    ready = [
        u for u in guns if u.marker not in ("reserve", "strat") and may_act(position, u) and _has_its_turn(position, u)
    ]
    targets = sorted(held_by(position, enemy_of(side)).difference(position.state.barraged)) if ready else []
    covering = {h: found for h in targets if (found := [u for u in ready if distance(u.hex, h) <= u.range])}

    def judge(pick: Pick) -> Iterator[Reason]:
        firers = position.named(pick.units)
        faults = [*idle_faults(position, firers), *once_faults(position, pick.hexes[0])]
        for unit in firers:
            if unit.fought and not unit.fired:
                faults.append(bars("10.0e", f"{unit.id} has fired once in this phase.", units=[unit.id]))
            if not _has_its_turn(position, unit):
                faults.append(
                    bars("2.3", "Ships fire in the Movement Phase, and artillery in the Combat Phase.", units=[unit.id])
                )
        yield from faults or judge_guns(position, firers, pick.hexes[0]).reasons

    def preview(pick: Pick) -> Worksheet | None:
        firers = position.named(pick.units)
        return (
            weigh(position, firers, pick.hexes[0]).sheet
            if pick.hexes and judge_guns(position, firers, pick.hexes[0]).value
            else None
        )

    def guide(pick: Pick) -> Marks:
        if pick.hexes:
            return barrage_marks(position, pick.units, pick.hexes[0])
        return tinted((h for h, units in covering.items() if set(pick.units) <= set(ids(units))), "range")

    return offered(
        position,
        "barrage",
        "Barrage",
        "Click the guns and the enemy hex, then the button.",
        list({unit.id: unit for units in covering.values() for unit in units}.values()),
        judge,
        lambda pick: _fire(position, pick),
        group="any",
        shape="hex",
        preview=preview,
        guide=guide,
        candidates=lambda: (
            Pick("barrage", group, (h,))
            for h, units in covering.items()
            for group in dict.fromkeys((ids(units), *((u.id,) for u in units)))
        ),
    )
