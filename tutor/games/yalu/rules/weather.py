"""Section 4: the weather, and the airpower that it allows (12.3)."""

from tutor.engine.chart import Cell
from tutor.engine.grid import Hex
from tutor.engine.position import Side
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import counted, dice
from tutor.games.yalu.model.charts import cell
from tutor.games.yalu.model.counters import UN
from tutor.games.yalu.model.dates import month
from tutor.games.yalu.model.geography import north_of_weather_line
from tutor.games.yalu.model.state import Pos, Weather

SORTIE_ROLL = 6
"""22.4: the roll that sends up the Chinese Air Force."""


def weather_name(weather: str) -> str:
    return weather.replace("-", " ").title()


def effect(position: Pos, column: str) -> Cell:
    return cell(position, "weather-effects", position.state.weather, column)


def snowed_in(position: Pos, hex_: Hex) -> bool:
    return position.state.weather == "blizzard" and north_of_weather_line(position, hex_)


@part
def icebound(position: Pos) -> frozenset[Hex]:
    """Ports that the weather closes to supply and shipping."""
    closed = position.state.weather in ("subfreezing-snow", "subfreezing-overcast", "blizzard")
    return position.board.place("iwon") if closed else frozenset()


@part
def air_allowance(position: Pos, player_turn: Side) -> Ruling[int]:
    kind = "offensive" if player_turn == UN else "defensive"
    found = effect(position, f"{kind}-air")
    text = f"{weather_name(position.state.weather)} weather gives the UN {counted(found.value, f'{kind} air unit')}."
    return Ruling(found.value, (Reason("12.3.1", text, caveat=found.caveat),))


@part
def left_by_sortie(position: Pos, air: int) -> Ruling[int]:
    left = (air + 1) // 2
    return Ruling(left, (Reason("22.4", f"The sortie halves that, rounding up, to {left}.", caveat="our reading"),))


def air_left(position: Pos) -> int:
    return air_allowance(position, position.side).value if position.state.air is None else position.state.air


def fly(position: Pos, air: int) -> Pos:
    return position.with_state(air=air_left(position) - air) if air else position


def read_weather(position: Pos, roll: int) -> Ruling[Weather]:
    found = cell(position, "weather", month(position), str(roll))
    text = f"{dice([roll])} in {month(position).title()} brings {weather_name(found.value)} weather for the whole turn."
    return Ruling(found.value, (Reason("4.1.1", text, caveat=found.caveat),))
