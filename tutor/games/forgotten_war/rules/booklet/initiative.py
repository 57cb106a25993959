"""2.6 The Communists' bonus on the initiative roll."""

from collections.abc import Callable

from tutor.engine.rules import part
from tutor.engine.ruling import Ruling
from tutor.games.forgotten_war.model.booklet.calendar import today
from tutor.games.forgotten_war.model.booklet.geography import is_north
from tutor.games.forgotten_war.model.booklet.terms import terms
from tutor.games.forgotten_war.model.counters import UN, Unit
from tutor.games.forgotten_war.model.state import Pos
from tutor.games.forgotten_war.rules.booklet.modifiers import modifier, summed
from tutor.games.forgotten_war.rules.booklet.perimeter import ppz_matters

PERIMETER_BONUS, INTERVENTION_BONUS = 2, 2


@part
def keeps_the_un_north(position: Pos, unit: Unit) -> bool:
    """2.6b says "units", which in the series' terms takes in supply, transport and planes."""
    return not unit.box and is_north(position, unit.hex)


def communist_initiative(series: Callable[[Pos, str], Ruling[int]], position: Pos, side: str) -> Ruling[int]:
    if side == UN:
        return series(position, side)
    state, lines = position.state, []
    if bonus := terms(position).initiative:
        lines.append(modifier(state.scenario, "The Communists have this bonus throughout the scenario.", bonus))
    elif state.ppz == "occupied" and ppz_matters(position):
        lines.append(modifier("2.6a", "The Communists occupy the Pusan Perimeter Zone.", PERIMETER_BONUS))
    north = [unit for unit in position.of(UN) if keeps_the_un_north(position, unit)]
    if north and state.china == "intervened" and today(position).year == 1950:
        text = f"China is in the war, and {north[0].id} is north of the 38th Parallel."
        lines.append(modifier("2.6b", text, INTERVENTION_BONUS))
    return summed(*lines)
