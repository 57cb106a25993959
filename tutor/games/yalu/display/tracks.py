"""The tracks beside the map."""

from tutor.games.yalu.model.counters import COMMUNIST
from tutor.games.yalu.model.dates import date
from tutor.games.yalu.model.state import Pos, forces
from tutor.games.yalu.rules.attack_supply import asp_left
from tutor.games.yalu.rules.victory import counting_hexes, standing
from tutor.games.yalu.rules.weather import air_left, weather_name


def status(position: Pos) -> tuple[tuple[str, str], ...]:
    state = position.state
    found = [("Date", date(position)), ("Weather", weather_name(state.weather))]
    found += [("ASP", str(asp_left(position))), ("UN air", str(air_left(position)))]
    if state.conscripts:
        found.append(("Conscripts waiting", str(state.conscripts)))
    if state.ridgway != "waiting":
        found.append(("Ridgway", state.ridgway.replace("-", " ")))
    if any(unit.hex in counting_hexes(position) for unit in forces(position, COMMUNIST)):
        found.append(("Factors south of the 38th", str(standing(position).value.points)))
    return tuple(found)
