"""22.4: the Chinese Air Force."""

from collections.abc import Callable

from tutor.engine.position import Side
from tutor.engine.procedure import Roll, Steps
from tutor.engine.rules import Overlay
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import dice
from tutor.games.yalu.model.counters import COMMUNIST
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.play.weather_phase import after_weather
from tutor.games.yalu.rules import weather
from tutor.kit.menu import told

SORTIES = Overlay("22.4", "Chinese Air Force sorties", "option")


def roll_for_sortie(position: Pos, rule: str) -> Steps[Pos]:
    prompt = f"Roll for the Chinese Air Force: a {weather.SORTIE_ROLL} sends it up."
    roll = (yield Roll(position, COMMUNIST, prompt, rule)).number
    flies = roll == weather.SORTIE_ROLL
    text = f"{dice([roll])} The Chinese Air Force {'sorties' if flies else 'stays on the ground'}."
    return (yield from told(position.with_state(sortie=flies), Reason(rule, text)))


@SORTIES.replaces(after_weather)
def _sortie(position: Pos) -> Steps[Pos]:
    return roll_for_sortie(position, "22.4")


@SORTIES.amends(weather.air_allowance)
def _halved(printed: Callable[[Pos, Side], Ruling[int]], position: Pos, player_turn: Side) -> Ruling[int]:
    full = printed(position, player_turn)
    half = weather.left_by_sortie(position, full.value)
    return Ruling(half.value, full.reasons + half.reasons) if position.state.sortie else full
