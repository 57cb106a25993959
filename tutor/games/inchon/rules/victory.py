"""Section 15: when the game ends, and who has won."""

from collections.abc import Iterable
from typing import NamedTuple

from tutor.engine.game import Outcome
from tutor.engine.grid import Hex
from tutor.engine.position import Side
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import counted
from tutor.games.inchon.model.counters import LAST_TURN, NKPA, UN
from tutor.games.inchon.model.landmarks import landmark, place_name
from tutor.games.inchon.model.state import Ending, Pos, ground_units
from tutor.games.inchon.rules.control import controller


class Level(NamedTuple):
    name: str
    winner: Side
    least_points: int


UN_STRATEGIC = Level("UN Strategic", UN, 30)
UN_TACTICAL = Level("UN Tactical", UN, 20)
NKPA_TACTICAL = Level("NKPA Tactical", NKPA, 10)
NKPA_STRATEGIC = Level("NKPA Strategic", NKPA, 0)
LEVELS = (UN_STRATEGIC, UN_TACTICAL, NKPA_TACTICAL, NKPA_STRATEGIC)
SEOUL_HEXES_NEEDED = 3
"""Beside the capitol (15.3B)."""
KIMPO_VP, SUWON_VP, SUWON_AIRFIELD_VP, NORTHERN_VP = 5, 3, 2, 2
_PRIZES = {"kimpo-airfield": KIMPO_VP, "suwon": SUWON_VP, "suwon-airfield": SUWON_AIRFIELD_VP}
_NORTHERN_HEXES = frozenset({"1600", "2000"})
_ENDINGS = {
    "last-turn": Reason("15.2A", f"Turn {LAST_TURN} is over, and the game with it."),
    "driven-out": Reason("15.2B", "The turn ends with Inchon in NKPA hands and no UN troops ashore: the game is over."),
    "no-foothold": Reason("14.12", "The Invasion Turn ends with no UN troops ashore: an NKPA strategic victory."),
    "south-cleared": Reason("17.8E", "The turn ends with no NKPA unit south of the Han, so the UN wins."),
}


@part
def seoul_hexes_needed(position: Pos) -> int:
    return SEOUL_HEXES_NEEDED


@part
def holds_seoul(position: Pos) -> Ruling[bool]:
    capitol, needed = position.board.place("capitol"), seoul_hexes_needed(position)
    others = sorted(h for h in position.board.place("seoul") - capitol if controller(position, h) == UN)
    crowned = any(controller(position, h) == UN for h in capitol)
    if not crowned and not others:
        return Ruling(False, (Reason("15.3A", "Seoul is still the NKPA's.", tuple(capitol)),))
    won = crowned and len(others) >= needed
    has = f"{'the capitol and' if crowned else 'not the capitol but'} {counted(len(others), 'other Seoul hex')}"
    text = f"The UN holds {has}" + (", so Seoul is taken." if won else f"; it needs the capitol and {needed} others.")
    return Ruling(won, (Reason("15.3B", text, (*capitol, *others)),))


@part
def objectives(position: Pos) -> dict[Hex, int]:
    """The hexes of 15.4, with their printed points."""
    found = {h: points for place, points in _PRIZES.items() for h in landmark(position, place)}
    northern = position.board.place("objective") or _NORTHERN_HEXES & position.board.terrain.keys()
    return dict.fromkeys(sorted(northern), NORTHERN_VP) | found


@part
def objective_multiple(position: Pos) -> Ruling[int]:
    return Ruling(1)


@part
def seoul_points(position: Pos) -> Ruling[int]:
    cell = position.charts["turn-track"].rows[str(min(position.turn, LAST_TURN))]["seoul"]
    text = f"Seoul is worth {cell.value} on turn {position.turn}."
    return Ruling(cell.value, (Reason("15.5", text, caveat=cell.caveat, amount=f"+{cell.value}"),))


@part
def victory_points(position: Pos) -> Ruling[int]:
    multiple = objective_multiple(position)
    held = {h: points * multiple.value for h, points in objectives(position).items() if controller(position, h) == UN}
    reasons = [Reason("15.4A", f"The UN holds {place_name(position, h)}.", (h,), amount=f"+{held[h]}") for h in held]
    reasons += multiple.reasons if held else ()
    reasons.append(Reason("15.4B", "An objective scores once, and only if the UN holds it at the end."))
    seoul = seoul_points(position) if holds_seoul(position).value else Ruling(0)
    return Ruling(sum(held.values()) + seoul.value, (*reasons, *seoul.reasons))


@part
def level_for(position: Pos, points: int) -> Ruling[Level]:
    level = next(level for level in LEVELS if points >= level.least_points)
    reasons = [Reason("15.6A", f"{counted(points, 'victory point')}: {level.name} on the table of levels.")]
    if holds_seoul(position).value:
        if level.winner == NKPA:
            reasons.append(Reason("15.1B", "Seoul fell too late, with too little else, for the UN to win."))
        return Ruling(level, tuple(reasons))
    if level.winner == UN:
        level = NKPA_TACTICAL
        reasons.append(Reason("15.6B", "Without Seoul no score is enough: it is an NKPA tactical victory."))
    return Ruling(level, (*reasons, Reason("15.1C", "While the NKPA holds Seoul, points only set how big its win is.")))


def standing(position: Pos) -> Ruling[Outcome]:
    """The result if the game ended as things stand."""
    points, seoul = victory_points(position), holds_seoul(position)
    level = level_for(position, points.value)
    if position.state.ended == "no-foothold":
        level = Ruling(NKPA_STRATEGIC)
    elif position.state.ended == "south-cleared":
        win = UN_STRATEGIC if points.value >= UN_STRATEGIC.least_points else UN_TACTICAL
        text = "The level of that win is not given: it is tactical unless the points make it strategic."
        level = Ruling(win, (Reason("17.8E", text, caveat="our reading"),))
    reasons = (*_why_over(position, seoul.value), *seoul.reasons, *points.reasons, *level.reasons)
    return Ruling(Outcome(level.value.winner, level.value.name, points.value), reasons)


def _why_over(position: Pos, seoul_taken: bool) -> Iterable[Reason]:
    if seoul_taken:
        yield Reason("15.3C", "The game ends the instant that the UN controls Seoul.")
    elif position.state.ended:
        yield _ENDINGS[position.state.ended]


def is_over(position: Pos) -> bool:
    return bool(position.state.ended) or position.turn > LAST_TURN or holds_seoul(position).value


def outcome(position: Pos) -> Ruling[Outcome] | None:
    return standing(position) if is_over(position) else None


@part
def ending(position: Pos) -> Ending | None:
    """What ends the game at the close of this game turn, if anything does."""
    port = position.board.place("inchon")
    if port and not ground_units(position, UN) and all(controller(position, h) == NKPA for h in port):
        return "driven-out"
    return "last-turn" if position.turn >= LAST_TURN else None
