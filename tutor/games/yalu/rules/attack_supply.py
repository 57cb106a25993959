"""Section 11: Communist attack supply points."""

from collections.abc import Iterable
from typing import Literal

from tutor.engine.grid import Hex
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.engine.words import listed
from tutor.games.yalu.model.charts import cell
from tutor.games.yalu.model.counters import UN, Unit
from tutor.games.yalu.model.dates import since
from tutor.games.yalu.model.geography import on_or_south_of_parallel, south_of_weather_line
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.rules.fire import Fire

MOST_ASP = 999
"""What a file can hold. The rules set no limit."""
ROLLED_FROM = ("dec", 3)
NORTH_PRICE, MIDDLE_PRICE, SOUTH_PRICE = 1, 2, 3
"""In ASP, for an attack as far south as the Weather Line, beyond it, and from the 38th Parallel on."""
ASP_PER_POINT = 2
"""What artillery costs for each 1 off the roll."""
ARTILLERY_ASP: tuple[Literal[2], Literal[4]] = (2, 4)
"""What may be spent on it."""
CAPTURED_ASP = {"US": 2, "ROK": 1}
"""From a destroyed division."""


def asp_left(position: Pos) -> int:
    first: int = cell(position, "turn-track", "1", "asp").value
    return first if position.state.asp is None else position.state.asp


def gain(position: Pos, points: int) -> Pos:
    return position.with_state(asp=min(max(asp_left(position) + points, 0), MOST_ASP)) if points else position


@part
def rolled_for(position: Pos) -> bool:
    return since(position, *ROLLED_FROM)


@part
def hex_price(position: Pos, hex_: Hex) -> Ruling[int]:
    points, where = NORTH_PRICE, "on or north of the Weather Line"
    if on_or_south_of_parallel(position, hex_):
        points, where = SOUTH_PRICE, "on or south of the 38th Parallel"
    elif south_of_weather_line(position, hex_):
        points, where = MIDDLE_PRICE, "between the Weather Line and the 38th Parallel"
    return Ruling(
        points, (Reason("11.4.2", f"{hex_} is {where}: supplying an attack there costs {points} ASP.", (hex_,)),)
    )


@part
def price(position: Pos, fire: Fire) -> Ruling[int]:
    """What it costs to supply an attack, artillery aside."""
    if fire.side == UN:
        return Ruling(0, (Reason("10.5.3", "UN attacks need no attack supply."),))
    if not fire.is_assault:
        return Ruling(0, (Reason("11.4.1", "Only attacks use ASP: this fire is free."),))
    if fire.kind == "unsupplied":
        return Ruling(0, (Reason("10.5.5", "An unsupplied attack costs no ASP, and is made at half strength."),))
    found = hex_price(position, fire.hexes[0])
    if fire.kind == "human-wave":
        return Ruling(found.value, (Reason("10.9.3", "A human wave must be supplied with ASP."), *found.reasons))
    return found


def payment(position: Pos, points: int) -> Reason:
    if points > (left := asp_left(position)):
        return fault("11.4.1", f"That needs {points} ASP, and the Communists have {left}.")
    return Reason("10.5.4", f"{points} ASP paid at once, which leaves {left - points}.")


@part
def judge_artillery(position: Pos, fire: Fire) -> Iterable[Reason]:
    if not fire.artillery:
        return
    if fire.side == UN:
        yield fault("11.1", "Only the Communists have ASP to spend on artillery.")
    elif not fire.is_assault:
        yield fault("11.5.2", "Communist artillery helps attacks only.")
        if fire.kind == "defensive-fire":
            yield fault("10.6.3", "It is never given to defensive fire.")
    elif fire.kind == "unsupplied":
        yield fault("11.5.1", "Artillery can be added only to an attack that is supplied.")
    elif fire.artillery not in ARTILLERY_ASP:
        prices = listed((f"{asp} ASP for −{asp // ASP_PER_POINT}" for asp in ARTILLERY_ASP), "or")
        yield fault("11.5.3", f"Artillery costs {prices}, not {fire.artillery}.")
    else:
        worth = fire.artillery // ASP_PER_POINT
        yield Reason("11.6", f"An artillery marker worth −{worth} is placed; there is always one to hand.")


@part
def booty(position: Pos, unit: Unit) -> int:
    """The ASP to be had from a destroyed unit."""
    return CAPTURED_ASP.get(unit.nation or "", 0) if unit.is_division else 0
