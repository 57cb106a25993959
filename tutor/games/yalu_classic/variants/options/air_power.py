"""Rule 32: the Chinese Air Force."""

from collections.abc import Callable

from tutor.engine.position import Side
from tutor.engine.procedure import Steps
from tutor.engine.rules import Overlay
from tutor.engine.ruling import Reason, Ruling
from tutor.games.yalu.model.state import Pos
from tutor.games.yalu.model.words import in_words
from tutor.games.yalu.play.weather_phase import after_weather
from tutor.games.yalu.rules import weather
from tutor.games.yalu.variants.options.sorties import roll_for_sortie
from tutor.games.yalu_classic.model.figures import SORTIE_FACTORS

AIR_POWER = Overlay("32", "Communist airpower", "option")


@AIR_POWER.replaces(after_weather)
def _sortie(position: Pos) -> Steps[Pos]:
    return roll_for_sortie(position, "32")


@AIR_POWER.amends(weather.air_allowance)
def _one_factor_fewer(usual: Callable[[Pos, Side], Ruling[int]], position: Pos, player_turn: Side) -> Ruling[int]:
    full = usual(position, player_turn)
    busy = Reason("32", f"{in_words(SORTIE_FACTORS, 'factor').capitalize()} is busy with the Chinese Air Force.")
    return Ruling(max(full.value - SORTIE_FACTORS, 0), (*full.reasons, busy)) if position.state.sortie else full
