"""1.5 Victory by the lines, and the short scenarios' own conditions."""

from collections.abc import Iterable
from itertools import takewhile

from tutor.engine.game import Outcome
from tutor.engine.grid import Hex
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import listed
from tutor.games.forgotten_war.model.booklet.calendar import turn_of
from tutor.games.forgotten_war.model.booklet.geography import titled, town_name
from tutor.games.forgotten_war.model.booklet.terms import terms
from tutor.games.forgotten_war.model.counters import COMMUNIST, UN, enemy_of
from tutor.games.forgotten_war.model.figures import in_words
from tutor.games.forgotten_war.model.map import VICTORY_LINES
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.series.control import controller

LINE_NAMES = tuple(VICTORY_LINES)
"""From north to south. The 38th Parallel runs between the fourth and the fifth."""
GRADES = ("Minor", "Major", "Massive")
LEVELS = (
    "Draw",
    *(f"{side} {grade}" for side in (UN, COMMUNIST) for grade in (*GRADES, "Automatic", "Victory")),
)
HOME_LINES = len(LINE_NAMES) // 2
"""Those on each side's own side of the 38th Parallel."""


@part
def line_holder(position: Pos, line: str) -> str | None:
    """The side that has every hex of it. A line off the map belongs to the side whose rear it lies in."""
    if hexes := position.board.place(line):
        sides = {controller(position, h) for h in hexes}
        return sides.pop() if len(sides) == 1 else None
    drawn = [LINE_NAMES.index(other) for other in LINE_NAMES if position.board.place(other)]
    return COMMUNIST if LINE_NAMES.index(line) < min(drawn, default=HOME_LINES) else UN


def from_the_rear(side: str) -> tuple[str, ...]:
    return LINE_NAMES[::-1] if side == UN else LINE_NAMES


@part
def lines_held(position: Pos, side: str) -> int:
    """Counted from its own rear, up to the first that it lacks."""
    return len(list(takewhile(lambda line: line_holder(position, line) == side, from_the_rear(side))))


def _progress(position: Pos, side: str) -> Reason:
    held = lines_held(position, side)
    if held == len(LINE_NAMES):
        return Reason("1.5", f"The {side} side holds all {in_words(len(LINE_NAMES))} lines.")
    line = from_the_rear(side)[held]
    lacking = tuple(h for h in sorted(position.board.place(line)) if controller(position, h) != side)
    why = f"it lacks {listed(titled(position, h) for h in lacking)}" if lacking else "that lies off this map"
    return Reason(
        "1.5b",
        f"From its rear the {side} side holds {held} of the lines. Next comes {VICTORY_LINES[line]}, and {why}.",
        lacking,
    )


def grade_by_lines(position: Pos) -> Ruling[int]:
    """From 3, a Massive UN victory, to -3."""
    un, communist = (min(max(lines_held(position, side) - HOME_LINES, 0), len(GRADES)) for side in (UN, COMMUNIST))
    return Ruling(un - communist, (_progress(position, UN), _progress(position, COMMUNIST)))


@part
def level_shifts(position: Pos) -> Ruling[int]:
    """What options add to the level: above 0 favours the UN."""
    return Ruling(0)


@part
def campaign_result(position: Pos) -> Ruling[Outcome]:
    lines, shifts = grade_by_lines(position), level_shifts(position)
    grade = min(max(lines.value + shifts.value, -len(GRADES)), len(GRADES))
    if not grade:
        text = "With that it is a draw." if lines.value else "Neither side holds a line beyond the 38th Parallel."
        return Ruling(Outcome("draw", "Draw"), (*lines.reasons, *shifts.reasons, Reason("1.5b", text)))
    winner = UN if grade > 0 else COMMUNIST
    level = f"{winner} {GRADES[abs(grade) - 1]}"
    return Ruling(
        Outcome(winner, level), (*lines.reasons, *shifts.reasons, Reason("1.5b", f"That is a {level} victory."))
    )


def aim_met(position: Pos, side: str, aim: str) -> Ruling[bool]:
    town = aim.removeprefix("any ")
    hexes = sorted(position.board.place(town))
    ours = [h for h in hexes if controller(position, h) == side]
    met = bool(ours) and (aim != town or ours == hexes)
    share = "" if len(hexes) == 1 else f": it has {len(ours)} of its {len(hexes)} hexes"
    what = town_name(town) if aim == town else f"a hex of {town_name(town)}"
    text = f"The {side} side {'holds' if met else 'does not hold'} {what}{share}."
    return Ruling(met, (Reason(position.state.scenario, text, tuple(hexes)),))


def _scenario_result(position: Pos) -> Ruling[Outcome]:
    reasons: list[Reason] = []
    for side, aims in terms(position).aims.items():
        checks = [aim_met(position, side, aim) for aim in aims]
        found = [reason for check in checks for reason in check.reasons]
        if all(check.value for check in checks):
            return Ruling(Outcome(side, f"{side} Victory"), tuple(found))
        reasons += found
    return Ruling(
        Outcome("draw", "Draw"), (*reasons, Reason(position.state.scenario, "Neither side has all that it needs."))
    )


def conqueror(position: Pos) -> str | None:
    sides = (UN, COMMUNIST) if terms(position).sudden_death else ()
    return next((side for side in sides if lines_held(position, side) == len(LINE_NAMES)), None)


def automatic_victory(side: str) -> Ruling[Outcome]:
    text = f"The {side} side holds all {in_words(len(LINE_NAMES))} victory lines, and wins outright."
    return Ruling(Outcome(side, f"{side} Automatic"), (Reason("1.5a", text),))


def final_result(position: Pos) -> Ruling[Outcome]:
    if terms(position).aims:
        return _scenario_result(position)
    result, number = campaign_result(position), position.state.scenario
    if number == "none":
        return result
    campaign = Reason(number, f"Scenario {number} is a campaign, so the Victory Lines decide it, and no town does.")
    return Ruling(result.value, (campaign, *result.reasons))


def standing(position: Pos) -> Ruling[Outcome]:
    """How the game would end if it stopped here."""
    side = position.state.conqueror or (None if position.state.over else conqueror(position))
    return automatic_victory(side) if side else final_result(position)


def booklet_outcome(position: Pos) -> Ruling[Outcome] | None:
    return standing(position) if position.state.conqueror or position.state.over else None


def scenario_last_turn(position: Pos) -> int:
    return turn_of(terms(position).last)


def _named(position: Pos, place: str, name: str) -> Iterable[tuple[Hex, str]]:
    return ((h, position.board.labels.get(h) or name) for h in sorted(position.board.place(place)))


def victory_hexes(position: Pos, side: str) -> tuple[tuple[Hex, str], ...]:
    if aims := terms(position).aims:
        towns = dict.fromkeys(aim.removeprefix("any ") for aim in (*aims[side], *aims[enemy_of(side)]))
        return tuple(pair for town in towns for pair in _named(position, town, town_name(town)))
    held = lines_held(position, side)
    lines = from_the_rear(side)[max(held - 1, 0) : held + 1][::-1]
    return tuple(pair for line in lines for pair in _named(position, line, f"the {VICTORY_LINES[line]} line"))
