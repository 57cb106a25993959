"""10.1 and 10.2: one fire, from the factors to the result."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import ceil
from typing import Literal

from tutor.engine.grid import Hex
from tutor.engine.look import Line, Marks
from tutor.engine.position import Side, ids
from tutor.engine.procedure import TWO_DICE
from tutor.engine.rules import part
from tutor.engine.ruling import Caveat, Reason, Ruling, fault
from tutor.engine.words import figure, signed
from tutor.engine.worksheet import Sum, Worksheet
from tutor.games.yalu.charts import COLUMNS, cell
from tutor.games.yalu.components import COMMUNIST, UN, Attack, AttackKind, Pos, Unit, enemy_of, names, troops
from tutor.games.yalu.geography import bridge_between, river_between, water_between
from tutor.games.yalu.weather import effect, spelled
from tutor.games.yalu.zones import STEADY

FireKind = Literal[AttackKind, "defensive-fire", "bug-out"]
RESULTS = ("D", "NR", "none")
RATIOS = {column: Fraction(*map(int, column.split(":"))) for column in COLUMNS}


@dataclass(frozen=True)
class Fire:
    firers: tuple[Unit, ...]
    targets: tuple[Unit, ...]
    kind: FireKind = "supplied"
    artillery: int = 0
    """In ASP."""
    support: tuple[str, ...] = ()
    """Each unit is named once for each factor that it gives."""
    air: int = 0

    @property
    def side(self) -> Side:
        return self.firers[0].side

    @property
    def hexes(self) -> tuple[Hex, ...]:
        return tuple(dict.fromkeys(unit.hex for unit in self.targets))

    @property
    def is_assault(self) -> bool:
        return self.kind not in ("defensive-fire", "bug-out")


@dataclass(frozen=True)
class Reckoning:
    attack: Fraction
    defence: Fraction
    odds: str
    column: str
    """Empty when the odds are off the table."""
    drm: int
    sheet: Worksheet


def attack_by(position: Pos, unit: Unit) -> Attack | None:
    return next((attack for attack in position.state.attacks if unit.id in attack.units), None)


@part
def exposed(position: Pos, hex_: Hex, side: Side) -> tuple[Unit, ...]:
    """The units of a side that can be fired at in a hex."""
    stack = troops(position, hex_, side)
    return tuple(unit for unit in stack if unit.is_combat) or stack


def _printed(unit: Unit) -> tuple[Fraction, list[Reason]]:
    rule, factor = ("12.1.6", "support factor") if unit.is_support else ("10.1.1", "combat factor")
    reasons = [
        Reason(rule, f"The {factor} of {unit.id}.", (), (unit.id,), caveat=unit.caveat("cf"), amount=f"+{unit.cf}")
    ]
    return Fraction(unit.cf), reasons


def _times(
    strength: Ruling[Fraction], unit: Unit, by: Fraction, rule: str, why: str, caveat: Caveat = ""
) -> Ruling[Fraction]:
    value = strength.value * by
    text = f"{unit.id} {why}, so it is {'doubled' if by > 1 else 'halved'} to {figure(value)}."
    change = f"{'+' if by > 1 else '−'}{figure(abs(value - strength.value))}"
    return Ruling(value, (*strength.reasons, Reason(rule, text, (), (unit.id,), caveat=caveat, amount=change)))


@part
def own_strength(position: Pos, unit: Unit) -> Ruling[Fraction]:
    value, reasons = _printed(unit)
    if unit.isolated and unit.side == COMMUNIST:
        return _times(Ruling(value, tuple(reasons)), unit, Fraction(1, 2), "5.2.2", "is marked Isolated")
    reasons += [Reason("5.3.3", f"Isolation does not weaken a UN unit such as {unit.id}.")] * unit.isolated
    return Ruling(value, tuple(reasons))


@part
def halved_without_asp(position: Pos) -> bool:
    return True


@part
def firing_strength(position: Pos, unit: Unit, kind: FireKind) -> Ruling[Fraction]:
    strength = own_strength(position, unit)
    if kind == "unsupplied" and halved_without_asp(position):
        return _times(strength, unit, Fraction(1, 2), "11.4.3", "attacks without ASP")
    if kind == "human-wave":
        return _times(strength, unit, Fraction(2), "10.9.2", "is in a human wave")
    if kind == "bug-out":
        return _times(strength, unit, Fraction(2), "9.4.6", "fires at troops who are bugging out")
    return strength


@part
def target_strength(position: Pos, unit: Unit, kind: FireKind) -> Ruling[Fraction]:
    strength = own_strength(position, unit)
    attack = attack_by(position, unit) if kind == "defensive-fire" else None
    if attack and attack.kind == "unsupplied" and halved_without_asp(position):
        return _times(strength, unit, Fraction(1, 2), "11.4.3", "attacks without ASP", "our reading")
    if attack and attack.kind == "human-wave":
        return Ruling(
            strength.value, (*strength.reasons, Reason("10.9.2", f"A wave does not double {unit.id} as a target."))
        )
    return strength


def _total(strengths: Iterable[Ruling[Fraction]]) -> Ruling[Fraction]:
    each = list(strengths)
    return Ruling(sum((one.value for one in each), Fraction(0)), tuple(r for one in each for r in one.reasons))


@part
def firepower(position: Pos, fire: Fire) -> Ruling[Fraction]:
    return _total(firing_strength(position, unit, fire.kind) for unit in fire.firers)


@part
def resistance(position: Pos, fire: Fire) -> Ruling[Fraction]:
    return _total(target_strength(position, unit, fire.kind) for unit in fire.targets)


@part
def odds_of(position: Pos, attack: Fraction, defence: Fraction) -> str:
    if not (attack and defence):
        return COLUMNS[-1] if attack else "0:1"
    ratio = attack / defence
    return "3:2" if Fraction(3, 2) <= ratio < 2 else f"{int(ratio)}:1" if ratio >= 1 else f"1:{ceil(1 / ratio)}"


@part
def column_for(position: Pos, fire: Fire, odds: str) -> Ruling[str]:
    ratio = Fraction(*map(int, odds.split(":")))
    column = next((name for name in reversed(COLUMNS) if RATIOS[name] <= ratio), "")
    if not column:
        return Ruling("", (too_weak(position, odds),))
    if column == odds:
        return Ruling(column)
    caveat: Caveat = "stand-in" if ratio < 1 else ""
    return Ruling(column, (Reason("10.2.1", f"The table has no {odds} column, so {column} is used.", caveat=caveat),))


@part
def too_weak(position: Pos, odds: str) -> Reason:
    return fault("10.2.1", f"{odds} is below {COLUMNS[0]}, the lowest column of the table.", caveat="stand-in")


def _modifier(rule: str, text: str, amount: int, hexes: Iterable[Hex] = (), caveat: Caveat = "") -> Ruling[int]:
    return Ruling(amount, (Reason(rule, text, tuple(hexes), caveat=caveat, amount=signed(amount)),))


def _summed(modifiers: Iterable[Ruling[int]]) -> Ruling[int]:
    each = list(modifiers)
    return Ruling(sum(one.value for one in each), tuple(reason for one in each for reason in one.reasons))


@part
def terrain_column(position: Pos, kind: FireKind) -> str:
    return "defensive-fire" if kind == "defensive-fire" else "assault"


@part
def river_modifier(position: Pos, fire: Fire, hex_: Hex) -> Ruling[int]:
    """A river counts only if all the fire crosses it."""
    banks = {unit.hex for unit in fire.firers}
    if not all(river_between(position, bank, hex_) for bank in banks):
        return Ruling(0)
    row = "bridge" if any(bridge_between(position, bank, hex_) for bank in banks) else "river"
    found = cell(position, "terrain", row, terrain_column(position, fire.kind))
    caveat = found.caveat or ("our reading" if len(banks) > 1 else "")
    return _modifier("10.2.4", f"The fire crosses a {row}.", int(found.value), [hex_], caveat)


@part
def terrain_modifier(position: Pos, fire: Fire, hex_: Hex) -> Ruling[int]:
    terrain, column = position.board.terrain[hex_], terrain_column(position, fire.kind)
    found = cell(position, "terrain", terrain, column)
    text = f"The target is in {terrain} terrain, read in the {column.replace('-', ' ')} column."
    return _summed(
        [_modifier("10.2.4", text, int(found.value), [hex_], found.caveat), river_modifier(position, fire, hex_)]
    )


@part
def cover(position: Pos, fire: Fire) -> Ruling[int]:
    """What the ground adds to the roll, unless the targets were caught unawares."""
    ground = max((terrain_modifier(position, fire, h) for h in fire.hexes), key=lambda found: found.value)
    caught = [unit for unit in fire.targets if unit.surprised and fire.kind in ("supplied", "unsupplied")]
    if len(caught) == len(fire.targets):
        return _modifier("19.1.5", f"Surprised, so the terrain is no help: {names(caught)}.", min(ground.value, 0))
    if caught:
        return Ruling(
            ground.value, (*ground.reasons, Reason("19.1.6", "Not every target is surprised, so terrain counts."))
        )
    return ground


@part
def most_support(position: Pos) -> int:
    return 3


@part
def support_modifier(position: Pos, fire: Fire) -> Ruling[int]:
    given = [
        _modifier("12.1.1", f"Support from {unit.id}.", -fire.support.count(unit.id), caveat=unit.caveat("cf"))
        for unit in position.named(fire.support)
    ]
    given += [_modifier("12.3.3", "Air support, which reaches any hex.", -fire.air)] * bool(fire.air)
    if (wasted := -_summed(given).value - most_support(position)) > 0:
        given.append(
            _modifier("12.1.4", f"No more than {most_support(position)} support factors count on a roll.", wasted)
        )
    if given:
        given.append(Ruling(0, (Reason("10.2.3", "Support changes the roll, and never the odds."),)))
    return _summed(given)


@part
def artillery_modifier(position: Pos, fire: Fire) -> Ruling[int]:
    text = f"{fire.artillery} ASP were spent on artillery."
    return _modifier("11.5.3", text, -(fire.artillery // 2)) if fire.artillery else Ruling(0)


@part
def ridgway_modifier(position: Pos, fire: Fire) -> Ruling[int]:
    if position.state.ridgway == "inspiring" and fire.is_assault and any(u.nation in STEADY for u in fire.targets):
        return _modifier("18.2", "Ridgway has stiffened the US and UK troops under attack.", 1)
    return Ruling(0)


def modifiers(position: Pos, fire: Fire) -> Ruling[int]:
    weather = effect(position, f"{fire.side.lower()}-drm")
    text = f"{spelled(position.state.weather)} weather hampers the fire."
    hampered = [_modifier("4.2", text, weather.value, caveat=weather.caveat)] * bool(weather.value)
    rules = (cover, support_modifier, artillery_modifier, ridgway_modifier)
    return _summed([*(rule(position, fire) for rule in rules), *hampered])


def read_table(position: Pos, column: str, roll: int, drm: int) -> Ruling[str]:
    chart = position.charts["combat"]
    found = chart.rows[chart.row_for(roll + drm)][column]
    modified = f", modified to {roll + drm}," if drm else ""
    text = f"A roll of {roll}{modified} at {column} gives {'no effect' if found.value == 'none' else found.value}."
    return Ruling(found.value, (Reason("10.2.2", text, caveat=found.caveat),))


def chances(position: Pos, column: str, drm: int) -> Mapping[str, Fraction]:
    table: dict[tuple[str, int], dict[str, Fraction]] = position.tables.setdefault("chances", {})
    if (column, drm) not in table:
        chart, found = position.charts["combat"], dict.fromkeys(RESULTS, Fraction(0))
        for roll, chance in TWO_DICE.items():
            found[chart.rows[chart.row_for(roll + drm)][column].value] += chance
        table[column, drm] = {result: chance for result, chance in found.items() if chance}
    return table[column, drm]


def reckon(position: Pos, fire: Fire) -> Reckoning:
    attack, defence = firepower(position, fire), resistance(position, fire)
    odds, drm = odds_of(position, attack.value, defence.value), modifiers(position, fire)
    column, chart = column_for(position, fire, odds), position.charts["combat"]
    text = f"{figure(attack.value)} against {figure(defence.value)} is {odds}, rounded in the target's favour."
    sums = (
        Sum("Firing", figure(attack.value), attack.reasons),
        Sum("Target", figure(defence.value), defence.reasons),
        Sum("Column", column.value or "none", (Reason("10.2.1", text), *column.reasons)),
        Sum("Added to the roll", signed(drm.value), drm.reasons),
    )
    sheet = Worksheet(sums)
    if column.value:
        rows = tuple(dict.fromkeys(chart.row_for(roll + drm.value) for roll in TWO_DICE))
        caveat = max(chart.rows[row][column.value].caveat for row in rows)
        sheet = Worksheet(
            sums, chances(position, column.value, drm.value), "On two dice", caveat, "combat", column.value, rows
        )
    return Reckoning(attack.value, defence.value, odds, column.value, drm.value, sheet)


@part
def one_hex_only(position: Pos) -> bool:
    return True


@part
def out_of_reach(position: Pos, unit: Unit, hex_: Hex) -> Reason | None:
    if hex_ not in position.board.neighbours[unit.hex]:
        return fault("10.1.4", f"{unit.id} is not next to {hex_}.", [hex_], [unit.id])
    if water := water_between(position, unit.hex, hex_):
        return fault("10.2.4", f"{unit.id} cannot fire across the {water}.", [hex_], [unit.id], "stand-in")
    return None


def aim_faults(position: Pos, firers: Sequence[Unit], hexes: Sequence[Hex]) -> list[Reason]:
    """What is wrong with these units firing into these hexes at all."""
    if not (firers and hexes):
        return [fault("10.1.1", "Pick the units that fire, and the hex that they fire at.")]
    if len({unit.side for unit in firers}) > 1:
        return [fault("10.1.4", "Units of opposite sides cannot fire together.", units=ids(firers))]
    if len(hexes) > 1 and one_hex_only(position):
        return [fault("10.1.4", "A fire is aimed at one hex only.", hexes)]
    faults = []
    for hex_ in hexes:
        if not troops(position, hex_, enemy_of(firers[0].side)):
            others = [unit for unit in position.at(hex_) if unit.side != firers[0].side]
            rule = "10.1.4" if not others else "12.1.8" if others[0].side == UN else "16.1"
            text = f"{names(others)} cannot be fired at." if others else f"There is no enemy in {hex_}."
            faults.append(fault(rule, text, [hex_], ids(others)))
        faults += [reason for unit in firers if (reason := out_of_reach(position, unit, hex_))]
    return faults


def judge_targets(position: Pos, fire: Fire, hexes: Sequence[Hex]) -> Iterable[Reason]:
    if not fire.targets:
        yield fault("10.1.3", "Pick at least one unit to fire at.", hexes)
        return
    every = [unit for hex_ in hexes for unit in exposed(position, hex_, enemy_of(fire.side))]
    for unit in fire.targets:
        if unit.hex not in hexes or unit.side == fire.side or unit.is_guerrilla:
            yield fault("10.1.4", f"{unit.id} is not among the enemy troops under fire.", units=[unit.id])
            return
        if unit not in every and fire.kind != "bug-out":
            yield fault("12.1.6", f"{unit.id} cannot be fired at while combat units are with it.", units=[unit.id])
        elif unit.targeted:
            yield fault("10.1.2", f"{unit.id} has been fired at once already.", units=[unit.id])
    if len(fire.targets) < len(every):
        yield Reason(
            "10.1.3", f"The fire singles out {names(fire.targets)}; the rest add nothing.", units=ids(fire.targets)
        )
    yield from (reason for reason in reckon(position, fire).sheet.reasons if reason.fault)


def fire_marks(firers: Iterable[Unit], hexes: Sequence[Hex]) -> Marks:
    lines = (Line((start, to), "attack") for start in dict.fromkeys(unit.hex for unit in firers) for to in hexes)
    return Marks(tuple((h, "target") for h in hexes), lines=tuple(lines))
