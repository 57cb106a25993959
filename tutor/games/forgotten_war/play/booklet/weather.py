"""1.2 Rolling for the weather."""

from tutor.engine.dice import TWO_DICE
from tutor.engine.procedure import Roll, Steps
from tutor.engine.ruling import Reason
from tutor.games.forgotten_war.model.booklet.calendar import today
from tutor.games.forgotten_war.model.counters import UN
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.booklet.weather import (
    FREEZE,
    THAW,
    WEATHER_NAMES,
    checked_weather,
    ice,
    limiting_rolls,
    weather_for,
    weather_sheet,
)
from tutor.kit.menu import told


def roll_weather(position: Pos) -> Steps[Pos]:
    die = yield Roll(position, UN, "Roll for the weather.", "1.2", sheet=weather_sheet(position))
    weather = weather_for(position, die.number)
    reasons = [Reason("1.2", f"A {die.number} gives {WEATHER_NAMES[weather]}.")]
    if limiting_rolls(position, weather):
        dice = yield Roll(position, UN, "Roll two dice for Limited Flight.", "4.16", outcomes=TWO_DICE)
        weather = checked_weather(position, weather, dice.number)
        reasons.append(Reason("4.16", f"After the {dice.number}, the weather is {WEATHER_NAMES[weather]}."))
    position = position.with_state(weather=weather)
    if today(position) in (FREEZE, THAW):
        reasons.append(ice(position))
    return (yield from told(position, *reasons))
