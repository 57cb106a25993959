"""Rule 16.6: bombing the road south of Suwon."""

from collections.abc import Callable

from tutor.engine.rules import Overlay, part
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.engine.words import counted
from tutor.games.inchon.model.charts import FIRST_105TH_TURN
from tutor.games.inchon.model.counters import UN
from tutor.games.inchon.model.schedule import waiting
from tutor.games.inchon.model.state import Pos
from tutor.games.inchon.play.combat_phase import optional_combat_actions
from tutor.games.inchon.rules.air_power import air_faults, air_left, spend_air
from tutor.games.inchon.rules.nkpa_reinforcements import reinforcement_number
from tutor.kit.actions import Judgement, number_action
from tutor.kit.menu import Action

SUWON_ROAD = Overlay("16.6", "Suwon road bombardment (best with weather)", "option")
STEP = 10


@part
def reduction(position: Pos, points: int) -> int:
    return points // STEP


def _judge(position: Pos, points: int) -> Judgement:
    if not points:
        return [fault("16.6C", "Choose how many air points go; to send none, leave the road alone.")]
    total = position.state.road_air + points
    text = f"With {counted(total, 'air point')} on the road, the 105th's number falls by {reduction(position, total)}."
    return [*air_faults(position, UN, points)] or [Reason("16.6B", text)]


def _bomb(position: Pos, points: int) -> Pos:
    return spend_air(position, points).with_state(road_air=position.state.road_air + points)


@SUWON_ROAD.amends(optional_combat_actions)
def _offer_the_road(usual: Callable[[Pos], tuple[Action, ...]], position: Pos) -> tuple[Action, ...]:
    air = air_left(position, position.side)
    if not air or position.turn < FIRST_105TH_TURN or not waiting(position, "roll"):
        return usual(position)
    label, how = "Bomb the Suwon road", f"Each full {STEP} air points lowers the 105th's number by 1 this turn."
    tries = range(STEP, air + 1, STEP) or [air]
    bomb = number_action(position, "interdict", label, how, tries, _judge, _bomb, most=air, number_label="Air points")
    return (*usual(position), bomb)


@SUWON_ROAD.amends(reinforcement_number)
def _road_cut(usual: Callable[[Pos], Ruling[int]], position: Pos) -> Ruling[int]:
    number, points = usual(position), position.state.road_air
    if not points:
        return number
    cut = reduction(position, points)
    text = f"The {counted(points, 'air point')} on the road lower the number by {cut}."
    return Ruling(number.value - cut, (*number.reasons, Reason("16.6C", text)))
