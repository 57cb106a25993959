"""Drills on morale numbers, and on who may regroup."""

from collections.abc import Iterator

from tutor.engine.coursework import Brief
from tutor.engine.drafting import Draft, maker
from tutor.engine.words import counted, figure
from tutor.games.yalu.model.charts import cell
from tutor.games.yalu.model.counters import COMMUNIST, UN
from tutor.games.yalu.rules.morale import basic_morale
from tutor.games.yalu.rules.movement import cost_column
from tutor.games.yalu.rules.supply import LINE_LENGTH
from tutor.games.yalu.rules.weather import air_allowance, weather_name
from tutor.games.yalu.teaching.drills.front import TERRAINS, Front, who
from tutor.games.yalu.teaching.drills.supply import Peninsula

_COMMUNIST = "terrain-shakes-communists air-spares-communists"


@maker(
    "morale",
    "number",
    f"terrain-steadies-the-un terrain-counts-on-roads only-unflown-air-counts {_COMMUNIST}",
    "Start from the chart's number. Air is good for the UN, and hard ground is bad for it.",
    "A road, a railroad or a coast makes the ground count 0. Air counts whether or not it has flown.",
    tries=6,
)
def morale_number(brief: Brief) -> Iterator[Draft]:
    front = Front(brief, 6, 5)
    side = front.side("terrain-steadies-the-un", _COMMUNIST) if front.knows(*_COMMUNIST.split()) else UN
    shore, hex_ = front.coast(), front.spot((4, 5))
    front.hills(2)
    if front.needs("terrain-counts-on-roads", otherwise=0.15):
        kind = front.pick(("road", "rail", "coast"))
        hex_ = front.pick(shore if kind == "coast" else front.way_across(kind))
    front.terrain[hex_] = terrain = front.pick(TERRAINS[1:])
    unit = front.regular(
        side, hex_, **({"isolated": True} if side == UN else {"neutralized": True, "regrouping": True})
    )
    position = front.position(side, "morale", weather=front.pick(("sunny", "overcast", "subfreezing-overcast")))
    allowed = air_allowance(position, side).value
    flown = front.random.randint(1, allowed) if allowed and front.needs("only-unflown-air-counts", otherwise=0.3) else 0
    cost = figure(cell(position, "terrain", terrain, cost_column(position, unit)).value)
    flew = f", of which {flown} flew" if flown else ""
    prompt = (
        f"{who(unit)} checks morale. Its number on the chart is {basic_morale(position, unit).value}, and {terrain} "
        f"costs it {cost} MP. The weather gave the UN {counted(allowed, 'air unit')} this player-turn"
        f"{flew}. What is the highest roll that passes?"
    )
    yield position.with_state(air=allowed - flown), {"unit": unit.id}, prompt


@maker(
    "regroup",
    "legal",
    "isolated-regroup blizzard-stops-all-regrouping isolation-stops-communists-regrouping",
    "Check the unit's side, its supply and the weather.",
    "A blizzard matters only to UN units north of the Weather Line.",
)
def may_it_regroup(brief: Brief) -> Iterator[Draft]:
    first = brief.aim[0].name
    front = Peninsula(brief, COMMUNIST if first == "isolation-stops-communists-regrouping" else "")
    cut_off = first != "blizzard-stops-all-regrouping"
    front.routes["weather-line"] = (tuple(front.at(column, 3) for column in range(1, front.columns + 1)),)
    south = (h for h in front.terrain if front.is_land(h) and front.grid.east_south(h)[1] > 3)
    front.places["south-of-weather-line"] = frozenset(south)
    hex_ = front.deep(LINE_LENGTH + 1, LINE_LENGTH + 3) if cut_off else front.deep(LINE_LENGTH - 3, LINE_LENGTH)
    unit = front.regular(front.own, hex_, neutralized=True, isolated=cut_off and front.own == COMMUNIST)
    weather = "blizzard" if front.needs("blizzard-stops-all-regrouping", otherwise=0.2) else "subfreezing-snow"
    front.hills(3)
    marked = ", marked Isolated," if unit.isolated else ""
    prompt = (
        f"The weather is {weather_name(weather)}, and the Weather Line runs along row 03. Supply comes from the "
        f"{front.edge} edge. May {who(unit)}{marked} regroup?"
    )
    yield front.position(front.own, "movement", weather=weather), {"unit": unit.id}, prompt


MAKERS = (morale_number, may_it_regroup)
