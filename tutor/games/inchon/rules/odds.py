"""Rules 10.5 and 10.18-10.23: from two totals to a column, a die modifier and the chance of each result."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from tutor.engine.chart import Cell
from tutor.engine.dice import ONE_DIE, chances_of
from tutor.engine.grid import Hex
from tutor.engine.position import Side, ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import listed, signed, spelled
from tutor.engine.worksheet import Sum, Worksheet
from tutor.games.inchon.model.counters import INFANTRY, UN, Unit
from tutor.games.inchon.model.state import Pos
from tutor.games.inchon.rules.attack import Battle, judge_attack
from tutor.games.inchon.rules.factors import proficiency
from tutor.games.inchon.rules.knowledge import view
from tutor.games.inchon.rules.shock import enough_to_shock
from tutor.games.inchon.rules.strength import attack_fire, attack_total, defence_total

# Odds are counted in columns from 1:1, so 3:1 is 2 and 1:4 is -3.
WORST_ODDS, BEST_ODDS = -3, 6
URBAN_SHIFT, HILL_SHIFT = 2, 1
"""Columns toward the defender."""
ARMS_SHIFT, INVASION_SHIFT = 1, 1
RIVER_DRM = 1
_TERRAIN_SHIFTS = {"urban": (-URBAN_SHIFT, "10.19.2"), "hill": (-HILL_SHIFT, "10.19.3"), "rural": (0, "10.19.1")}


def odds_name(odds: int) -> str:
    return f"{odds + 1}:1" if odds >= 0 else f"1:{1 - odds}"


def on_the_table(odds: int) -> bool:
    return WORST_ODDS <= odds <= BEST_ODDS


def _shift_name(shift: int) -> str:
    if not shift:
        return ""
    return f"{shift} right" if shift > 0 else f"{-shift} left"


@part
def raw_odds(position: Pos, attack: int, defence: int) -> int:
    """Any remainder goes to the defender (10.5C)."""
    return attack // defence - 1 if attack >= defence else 1 + defence // -attack


@part
def final_odds(position: Pos, odds: int, shift: int) -> int:
    """Shift first, and only then hold to the table's ends (10.5H-I)."""
    return min(max(odds + shift, WORST_ODDS), BEST_ODDS)


@part
def terrain_shift(position: Pos, battle: Battle) -> Ruling[int]:
    hex_ = min(battle.targets, key=lambda h: _TERRAIN_SHIFTS[position.board.terrain[h]])
    terrain = position.board.terrain[hex_]
    shift, rule = _TERRAIN_SHIFTS[terrain]
    reasons = [Reason(rule, f"{hex_} is {terrain}{'' if shift else ': no shift'}.", (hex_,), amount=_shift_name(shift))]
    if len({position.board.terrain[h] for h in battle.targets}) > 1:
        reasons.append(Reason("10.4E", "Of the hexes attacked, the one best for the defender counts.", battle.targets))
    return Ruling(shift, tuple(reasons))


@part
def armor_for_combined_arms(position: Pos, own: Sequence[Unit], enemies: Sequence[Unit]) -> Ruling[tuple[Unit, ...]]:
    armor = [unit for unit in own if unit.type == "armor"]
    reasons = (
        Reason("11.7C", f"{u.id} is shocked, so it gives no combined arms.", units=(u.id,)) for u in armor if u.shocked
    )
    return Ruling(tuple(unit for unit in armor if not unit.shocked), tuple(reasons))


@part
def combined_arms(position: Pos, own: Sequence[Unit], enemies: Sequence[Unit]) -> Ruling[tuple[str, ...]]:
    """One tank unit and one infantry unit that fight from the same hex, if the side has such a pair."""
    armor = armor_for_combined_arms(position, own, enemies)
    pairs = ((tank, foot) for tank in armor.value for foot in own if foot.type in INFANTRY and foot.hex == tank.hex)
    pair = ids(next(pairs, ()))
    if armor.value and not pair:
        text = f"No infantry fights from the same hex as {listed(ids(armor.value))}, so no combined arms."
        return Ruling((), (*armor.reasons, Reason("10.21A", text, units=ids(armor.value))))
    return Ruling(pair, armor.reasons)


@part
def arms_shift(position: Pos, battle: Battle) -> Ruling[int]:
    attackers, defenders = battle.assault(position), battle.defenders(position)
    steps, reasons = list[int](), list[Reason]()
    for rule, step, own, enemies in (
        ("10.21A", ARMS_SHIFT, attackers, defenders),
        ("10.21B", -ARMS_SHIFT, defenders, attackers),
    ):
        pair = combined_arms(position, own, enemies)
        reasons += pair.reasons
        if pair.value:
            steps.append(step)
            text = f"Combined arms: {listed(pair.value)} {'attack' if step > 0 else 'defend'} together."
            reasons.append(Reason(rule, text, units=pair.value, amount=_shift_name(step)))
    if len(steps) == 2:
        reasons.append(Reason("10.21C", "Both sides have combined arms, so the two shifts cancel."))
    return Ruling(sum(steps), tuple(reasons))


@part
def invasion_shift(position: Pos, battle: Battle) -> Ruling[int]:
    if position.turn != 1:
        return Ruling(0)
    shift = INVASION_SHIFT if battle.side(position) == UN else -INVASION_SHIFT
    favour = Reason("10.22", "On the Invasion Turn every battle favours the UN.", amount=_shift_name(shift))
    return Ruling(
        shift, (favour, Reason("14.10", f"It is {spelled(INVASION_SHIFT)} column, whether the UN attacks or defends."))
    )


@part
def best_rating(position: Pos, units: Sequence[Unit], defending: bool) -> Ruling[int]:
    ratings = {unit: proficiency(position, unit, defending) for unit in units}
    best = max(ratings.values(), key=lambda rating: rating.value)
    fallen = (r for unit, rating in ratings.items() if unit.pr > best.value for r in rating.reasons)
    return Ruling(best.value, tuple(dict.fromkeys((*fallen, *best.reasons))))


@part
def proficiency_modifier(position: Pos, battle: Battle) -> Ruling[int]:
    if position.turn == 1 and battle.side(position) != UN:
        return Ruling(0, (Reason("14.4", "When the NKPA attacks on the Invasion Turn, neither side's PR counts."),))
    mine = best_rating(position, battle.assault(position), False)
    theirs = best_rating(position, battle.defenders(position), True)
    drm = theirs.value - mine.value
    text = f"Best PR: attacker {mine.value}, defender {theirs.value}."
    caveat = max(unit.caveat("pr") for unit in (*battle.assault(position), *battle.defenders(position)))
    return Ruling(drm, (*mine.reasons, *theirs.reasons, Reason("10.23A", text, caveat=caveat, amount=signed(drm))))


def crosses_river(position: Pos, unit: Unit, target: Hex) -> bool:
    return "minor-river" in position.board.between(unit.hex, target)


@part
def river_modifier(position: Pos, battle: Battle) -> Ruling[int]:
    crossings = [[crosses_river(position, u, h) for u in battle.assault(position)] for h in battle.targets]
    if any(map(all, crossings)):
        wet = Reason("10.19.5", "Every attacker crosses a minor river.", battle.targets, amount=signed(RIVER_DRM))
        if len({position.board.terrain[h] for h in battle.targets}) > 1 and not all(map(all, crossings)):
            wet = replace(wet, caveat="our reading")
        return Ruling(RIVER_DRM, (wet,))
    if any(map(any, crossings)):
        return Ruling(0, (Reason("10.19.5", "Not every attacker crosses the river, so it does not count."),))
    return Ruling(0)


@part
def die_modifier(position: Pos, battle: Battle) -> Ruling[int]:
    return _added(proficiency_modifier(position, battle), river_modifier(position, battle))


def _added(*rulings: Ruling[int]) -> Ruling[int]:
    return Ruling(sum(ruling.value for ruling in rulings), tuple(r for ruling in rulings for r in ruling.reasons))


@dataclass(frozen=True)
class BattleOdds:
    """A battle worked out up to the die roll."""

    attack: int
    defence: int
    odds: str
    column: str
    drm: int
    sheet: Worksheet


@part
def explain_odds(position: Pos, attack: int, defence: int) -> Reason:
    odds = raw_odds(position, max(attack, 1), max(defence, 1))
    unclear = odds < 0 and attack > 0 and defence % attack > 0
    text = f"{attack} against {defence}, rounded for the defender."
    return Reason("10.5C", text, amount=odds_name(odds), caveat="our reading" if unclear else "")


@part
def explain_column(position: Pos, odds: int, shift: Ruling[int]) -> tuple[Reason, ...]:
    """How the odds become a column."""
    shifted = odds + shift.value
    if not on_the_table(shifted):
        text = f"{odds_name(shifted)} is off the table, so it is played at its end."
        column = odds_name(final_odds(position, odds, shift.value))
        return (*shift.reasons, Reason("10.5H" if shifted > BEST_ODDS else "10.5I", text, amount=column))
    if not on_the_table(odds):
        text = "Shifts start from the true odds, even beyond the table's end."
        return (*shift.reasons, Reason("10.5D", text, caveat="our reading"))
    return shift.reasons


def column_shift(position: Pos, battle: Battle) -> Ruling[int]:
    return _added(terrain_shift(position, battle), arms_shift(position, battle), invasion_shift(position, battle))


def _shock_warning(position: Pos, battle: Battle) -> Iterable[Reason]:
    support = attack_fire(position, battle).value
    if enough_to_shock(position, support):
        yield Reason("11.6", f"{support} factors of support will also force a shock check after the battle.")


def battle_odds(position: Pos, battle: Battle) -> BattleOdds:
    attack, defence = attack_total(position, battle), defence_total(position, battle)
    odds = raw_odds(position, max(attack.value, 1), max(defence.value, 1))
    shift, drm = column_shift(position, battle), die_modifier(position, battle)
    column = odds_name(final_odds(position, odds, shift.value))
    ratio = explain_odds(position, attack.value, defence.value)
    sums = (
        Sum("Attack", str(attack.value), (*attack.reasons, *_shock_warning(position, battle))),
        Sum("Defence", str(defence.value), defence.reasons),
        Sum("Column", column, (ratio, *explain_column(position, odds, shift))),
        Sum("Die modifier", signed(drm.value), drm.reasons),
    )
    chart = position.charts["combat"]
    rows = {roll: chart.row_for(roll + drm.value) for roll in ONE_DIE}
    cells = {roll: chart.rows[row][column] for roll, row in rows.items()}
    chances = chances_of(lambda roll: str(cells[roll].value))
    caveat = max(cell.caveat for cell in cells.values())
    reached = tuple(dict.fromkeys(rows.values()))
    sheet = Worksheet(sums, chances, "Result (attacker/defender)", caveat, "combat", column, reached)
    return BattleOdds(attack.value, defence.value, odds_name(odds), column, drm.value, sheet)


def read_table(position: Pos, odds: BattleOdds, roll: int) -> tuple[Cell, Reason, Worksheet]:
    """The cell that a roll reads, why, and the worksheet with that row alone lit."""
    chart, drm = position.charts["combat"], odds.drm
    row = chart.row_for(roll + drm)
    cell = chart.rows[row][odds.column]
    total = f"{roll} {signed(drm)[0]} {abs(drm)} = {roll + drm}" if drm else str(roll)
    edge = "" if row == str(roll + drm) else f", read on row {row},"
    text = f"A roll of {total}{edge} at {odds.column} gives {cell.value}: attacker's share first, then defender's."
    return cell, Reason("10.5G", text, caveat=cell.caveat), replace(odds.sheet, rows=(row,))


def unseen_defenders(battle: Battle) -> tuple[Reason, ...]:
    return (
        Reason("16.8A", "The defenders are shown only once the attack is committed.", battle.targets),
        Reason("16.8B", "After that, it cannot be called off."),
    )


def visible_worksheet(position: Pos, battle: Battle, side: Side = "") -> Worksheet | None:
    """A legal battle worked out as far as one side, by default the attacker, can see."""
    if not judge_attack(position, battle).value:
        return None
    known = view(position, side or battle.side(position))
    if not any(unit.hidden for unit in battle.occupants(known)):
        return battle_odds(known, battle).sheet
    attack = attack_total(known, battle)
    return Worksheet((Sum("Attack", str(attack.value), attack.reasons), Sum("Defence", "?", unseen_defenders(battle))))
