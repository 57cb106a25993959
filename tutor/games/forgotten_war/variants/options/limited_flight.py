"""4.16 A third kind of weather."""

from tutor.engine.rules import Overlay
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.booklet.weather import limiting_rolls

LIMITED_FLIGHT = Overlay("4.16", "Limited Flight", "option")


@LIMITED_FLIGHT.replaces(limiting_rolls)
def _limiting_rolls(position: Pos, weather: str) -> tuple[int, ...]:
    return (2, 3, 4) if weather == "no-flight" else (2, 3, 4, 10, 11, 12)
