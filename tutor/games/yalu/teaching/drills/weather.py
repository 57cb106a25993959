"""Drills on reading the Weather Effects Charts."""

from collections.abc import Iterator

from tutor.engine.coursework import Brief
from tutor.engine.drafting import Draft, maker
from tutor.games.yalu.model.charts import WEATHERS
from tutor.games.yalu.model.counters import COMMUNIST, UN
from tutor.games.yalu.rules.movement import guerrilla_pace
from tutor.games.yalu.rules.weather import effect, weather_name
from tutor.games.yalu.teaching.drills.front import Front, who


@maker(
    "unit",
    "allowance",
    "one-weather-chart weather-slows-guerrillas",
    "Each side reads its own chart.",
    "One kind of unit takes no notice of the weather.",
    tries=4,
)
def allowance_in_bad_weather(brief: Brief) -> Iterator[Draft]:
    front = Front(brief, 5, 4)
    if brief.aim[0].name == "weather-slows-guerrillas":
        unit = front.put("guerrilla", front.middle, ma=guerrilla_pace(brief.blank))
    else:
        unit = front.regular(front.side(), front.middle)
    front.hills(2)
    weather = front.pick(("rain", "flood", "subfreezing-snow", "blizzard"))
    position = front.position(unit.side, "movement", weather=weather)
    communist, un = (effect(position, f"{side.lower()}-mp-lost").value for side in (COMMUNIST, UN))
    prompt = (
        f"In {weather_name(weather)} weather the Communist chart takes off {communist} MP, and the UN chart {un}. "
        f"{who(unit)} has a movement allowance of {unit.ma}. What is it this turn?"
    )
    yield position, {"unit": unit.id}, prompt


@maker("weather", "defensive-air", "one-air-allowance", "Whose player-turn is it, and so who is defending?", tries=4)
def air_for_the_half(brief: Brief) -> Iterator[Draft]:
    front = Front(brief, 5, 4)
    target = front.regular(UN, front.middle)
    attacker, weather = front.regular(COMMUNIST, front.beside(target.hex)), front.pick(WEATHERS)
    front.hills(2)
    position = front.position(COMMUNIST, "designation", weather=weather)
    figures = front.shuffled(f"{effect(position, f'{kind}-air').value} {kind}" for kind in ("defensive", "offensive"))
    prompt = (
        f"{weather_name(weather)} weather gives the UN {' and '.join(figures)} air units. "
        f"{attacker.id} is about to attack {target.id}. How many can fly in this player-turn?"
    )
    yield position, {}, prompt


MAKERS = (allowance_in_bad_weather, air_for_the_half)
