"""Section 4: the weather, and the airpower that it allows (12.3)."""

from tutor.engine.chart import Cell
from tutor.engine.grid import Hex
from tutor.engine.position import Side
from tutor.engine.procedure import Roll, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import counted, dice
from tutor.games.yalu.charts import cell
from tutor.games.yalu.components import COMMUNIST, UN, Pos, Weather
from tutor.games.yalu.dates import date, month
from tutor.games.yalu.geography import north_of_weather_line
from tutor.games.yalu.menu import told


def spelled(weather: str) -> str:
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
    text = f"{spelled(position.state.weather)} weather gives the UN {counted(found.value, f'{kind} air unit')}."
    return Ruling(found.value, (Reason("12.3.1", text, caveat=found.caveat),))


def air_left(position: Pos) -> int:
    return air_allowance(position, position.side).value if position.state.air is None else position.state.air


def fly(position: Pos, air: int) -> Pos:
    return position.with_state(air=air_left(position) - air) if air else position


def read_weather(position: Pos, roll: int) -> Ruling[Weather]:
    found = cell(position, "weather", month(position), str(roll))
    text = f"{dice([roll])} in {month(position).title()} brings {spelled(found.value)} weather for the whole turn."
    return Ruling(found.value, (Reason("4.1.1", text, caveat=found.caveat),))


@part
def after_weather(position: Pos) -> Steps[Pos]:
    """Whatever is rolled for once the weather is known."""
    yield from ()
    return position


def weather_phase(position: Pos) -> Steps[Pos]:
    if position.turn == 1:
        position = position.with_state(weather="subfreezing-overcast", weather_roll=3)
        reasons = [
            Reason("4.3", "Nobody rolls on the first turn: the weather is Subfreezing Overcast."),
            Reason("19.3", "The weather roll counts as a 3."),
        ]
    else:
        roll = (yield Roll(position, COMMUNIST, f"Roll for the weather of {date(position)}.", "4.1.1")).number
        found = read_weather(position, roll)
        position = position.with_state(weather=found.value, weather_roll=roll)
        reasons = [*found.reasons, Reason("4.1.2", f"The {roll} is kept: evacuations and airdrops must beat it.")]
    position = yield from after_weather((yield from told(position.with_state(sortie=False, air=None), *reasons)))
    air = (reason for side in (COMMUNIST, UN) for reason in air_allowance(position, side).reasons)
    return (yield from told(position, *dict.fromkeys(air)))
