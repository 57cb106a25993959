"""Section 11: Communist attack supply points."""

from collections.abc import Iterable

from tutor.engine.grid import Hex
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.games.yalu.model.charts import cell
from tutor.games.yalu.model.counters import UN, Unit
from tutor.games.yalu.model.dates import since
from tutor.games.yalu.model.geography import on_or_south_of_parallel, south_of_weather_line
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.rules.fire import Fire

MOST = 999


def asp_left(position: Pos) -> int:
    first: int = cell(position, "turn-track", "1", "asp").value
    return first if position.state.asp is None else position.state.asp


def gain(position: Pos, points: int) -> Pos:
    return position.with_state(asp=min(max(asp_left(position) + points, 0), MOST)) if points else position


@part
def rolled_for(position: Pos) -> bool:
    return since(position, "dec", 3)


@part
def hex_price(position: Pos, hex_: Hex) -> Ruling[int]:
    points, where = 1, "on or north of the Weather Line"
    if on_or_south_of_parallel(position, hex_):
        points, where = 3, "on or south of the 38th Parallel"
    elif south_of_weather_line(position, hex_):
        points, where = 2, "between the Weather Line and the 38th Parallel"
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
    wave = [Reason("10.9.3", "A human wave must be supplied with ASP.")] * (fire.kind == "human-wave")
    return Ruling(found.value, (*wave, *found.reasons))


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
        yield from [fault("10.6.3", "It is never given to defensive fire.")] * (fire.kind == "defensive-fire")
    elif fire.kind == "unsupplied":
        yield fault("11.5.1", "Artillery can be added only to an attack that is supplied.")
    elif fire.artillery not in (2, 4):
        yield fault("11.5.3", f"Artillery costs 2 ASP for −1 or 4 ASP for −2, not {fire.artillery}.")
    else:
        yield Reason(
            "11.6", f"An artillery marker worth −{fire.artillery // 2} is placed; there is always one to hand."
        )


@part
def booty(position: Pos, unit: Unit) -> int:
    """The ASP to be had from a destroyed unit."""
    return {"US": 2, "ROK": 1}.get(unit.nation or "", 0) * unit.is_division
