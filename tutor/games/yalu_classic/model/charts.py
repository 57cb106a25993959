"""The turns and the charts, where Classic differs."""

from dataclasses import replace

from tutor.games.yalu.model import charts as deluxe

TURNS = range(1, 27)

# The example of play fixes these values for Deluxe only.
_TURN_TRACK = replace(deluxe.TURN_TRACK, rows=tuple(map(str, TURNS)), printed=frozenset())
_WEATHER_EFFECTS = replace(
    deluxe.WEATHER_EFFECTS, printed=deluxe.WEATHER_EFFECTS.printed - {("subfreezing-overcast", "offensive-air")}
)

_SHARED = [spec for spec in deluxe.CHARTS.values() if spec is not deluxe.ATTACK_SUPPLY]
CHARTS = {spec.name: spec for spec in (*_SHARED, _TURN_TRACK, _WEATHER_EFFECTS)}
