"""Rule 16.6: bombing the road south of Suwon."""

from collections.abc import Callable

from tutor.engine.deeds import Deed
from tutor.engine.procedure import Offer, Pick, Steps
from tutor.engine.rules import Overlay, part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.words import counted
from tutor.games.inchon.model.charts import FIRST_105TH_TURN
from tutor.games.inchon.model.counters import UN
from tutor.games.inchon.model.schedule import waiting
from tutor.games.inchon.model.state import Pos
from tutor.games.inchon.play.combat_phase import optional_combat_actions
from tutor.games.inchon.rules.air_power import air_faults, air_left, spend_air
from tutor.games.inchon.rules.nkpa_reinforcements import reinforcement_number

SUWON_ROAD = Overlay("16.6", "Suwon road bombardment (best with weather)", "option")
STEP = 10


@part
def reduction(position: Pos, points: int) -> int:
    return points // STEP


def _bomb(position: Pos, pick: Pick) -> Steps[Pos]:
    yield from ()
    return spend_air(position, pick.number).with_state(road_air=position.state.road_air + pick.number)


@SUWON_ROAD.amends(optional_combat_actions)
def _offer_the_road(usual: Callable[[Pos], tuple[Deed, ...]], position: Pos) -> tuple[Deed, ...]:
    air = air_left(position, position.side)
    if not air or position.turn < FIRST_105TH_TURN or not waiting(position, "roll"):
        return usual(position)

    def check(pick: Pick) -> Ruling[bool]:
        if not pick.number:
            return verdict([fault("16.6C", "Choose how many air points go; to send none, leave the road alone.")])
        total = position.state.road_air + pick.number
        text = (
            f"With {counted(total, 'air point')} on the road, the 105th's number falls by {reduction(position, total)}."
        )
        return verdict([*air_faults(position, UN, pick.number)] or [Reason("16.6B", text)])

    offer = Offer(
        verb="interdict",
        label="Bomb the Suwon road",
        how=f"Each full {STEP} air points lowers the 105th's number by 1 this turn.",
        most=air,
        number_label="Air points",
        check=check,
        candidates=lambda: (Pick("interdict", number=points) for points in range(STEP, air + 1, STEP) or [air]),
    )
    return (*usual(position), Deed(offer, lambda pick: _bomb(position, pick)))


@SUWON_ROAD.amends(reinforcement_number)
def _road_cut(usual: Callable[[Pos], Ruling[int]], position: Pos) -> Ruling[int]:
    number, points = usual(position), position.state.road_air
    cut = reduction(position, points)
    text = f"The {counted(points, 'air point')} on the road lower the number by {cut}."
    return Ruling(number.value - cut, number.reasons + (Reason("16.6C", text),) * bool(points))
