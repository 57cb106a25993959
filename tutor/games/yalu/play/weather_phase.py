"""The Weather Phase."""

from tutor.engine.procedure import Roll, Steps
from tutor.engine.rules import part
from tutor.engine.ruling import Reason
from tutor.games.yalu.model.counters import COMMUNIST, UN
from tutor.games.yalu.model.dates import date
from tutor.games.yalu.model.state import FIRST_WEATHER, FIRST_WEATHER_ROLL, Pos
from tutor.games.yalu.rules.weather import air_allowance, read_weather, weather_name
from tutor.kit.menu import told


@part
def after_weather(position: Pos) -> Steps[Pos]:
    """Whatever is rolled for once the weather is known."""
    yield from ()
    return position


def weather_phase(position: Pos) -> Steps[Pos]:
    if position.turn == 1:
        position = position.with_state(weather=FIRST_WEATHER, weather_roll=FIRST_WEATHER_ROLL)
        reasons = [
            Reason("4.3", f"Nobody rolls on the first turn: the weather is {weather_name(FIRST_WEATHER)}."),
            Reason("19.3", f"The weather roll counts as a {FIRST_WEATHER_ROLL}."),
        ]
    else:
        roll = (yield Roll(position, COMMUNIST, f"Roll for the weather of {date(position)}.", "4.1.1")).number
        found = read_weather(position, roll)
        position = position.with_state(weather=found.value, weather_roll=roll)
        reasons = [*found.reasons, Reason("4.1.2", f"The {roll} is kept: evacuations and airdrops must beat it.")]
    position = yield from after_weather((yield from told(position.with_state(sortie=False, air=None), *reasons)))
    air = (reason for side in (COMMUNIST, UN) for reason in air_allowance(position, side).reasons)
    return (yield from told(position, *dict.fromkeys(air)))
