"""Rules 14.2 and 14.5: the UN's Landing Phases. While one lasts, the landing force lies offshore on the map."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from tutor.engine.grid import Hex
from tutor.engine.position import ids
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling, fault, verdict
from tutor.engine.words import listed, spelled
from tutor.games.inchon.model.charts import Loss
from tutor.games.inchon.model.counters import NKPA, UN, Unit
from tutor.games.inchon.model.landmarks import BLUE, GREEN, RED, afloat, beaches, storming
from tutor.games.inchon.model.schedule import embarked, placed, units_of, waiting
from tutor.games.inchon.model.state import Arrival, Pos, troops
from tutor.games.inchon.model.terrain import is_sea
from tutor.games.inchon.rules.stacking import limit_for_troops, overstacking_warning, roomiest


class Quota(NamedTuple):
    battalions: int
    rule: str


class LandingPlan(NamedTuple):
    """Where the battalions of one Landing Phase go."""

    rule: str
    text: str
    quotas: Mapping[str, Quota]
    """By the beach's colour."""


_FIRST_WAVE = {GREEN: Quota(1, "14.2A")}
_SECOND_WAVE = {RED: Quota(2, "14.5A"), BLUE: Quota(3, "14.5B")}


@part
def landing_plan(position: Pos) -> LandingPlan:
    if position.phase == "first-landing":
        green = spelled(_FIRST_WAVE[GREEN].battalions)
        return LandingPlan("14.2A", f"The first landing puts {green} battalion on Green Beach.", _FIRST_WAVE)
    red, blue = (spelled(_SECOND_WAVE[colour].battalions) for colour in (RED, BLUE))
    text = f"The second landing puts {red} battalions on Red Beach and {blue} on Blue."
    return LandingPlan("14.5A", text, _SECOND_WAVE)


@part
def must_land(position: Pos) -> bool:
    return True


def aboard(position: Pos) -> tuple[Unit, ...]:
    """Battalions offshore that have not been sent to a beach."""
    return tuple(unit for unit in position.of(UN) if afloat(position, unit) and not storming(position, unit))


def stormers(position: Pos, beach: Hex) -> tuple[str, ...]:
    return ids(unit for unit in position.of(UN) if storming(position, unit) == beach)


def beach_room(position: Pos) -> dict[Hex, int]:
    """How many more battalions each beach takes in this phase."""
    quotas, room = landing_plan(position).quotas, {}
    for beach, (colour, _) in beaches(position).items():
        allowed = quotas[colour].battalions if colour in quotas else 0
        room[beach] = allowed - max(position.state.landings.count(beach), len(stormers(position, beach)))
    return room


def _attacks_begun(position: Pos) -> bool:
    return any(unit.fought for unit in position.units.values())


def judge_landing(position: Pos, units: Sequence[Unit], beach: Hex) -> Ruling[bool]:
    plan, names = landing_plan(position), ids(units)
    if others := ids(unit for unit in units if unit not in aboard(position)):
        text = f"Only battalions still aboard can land, not {listed(others)}."
        return verdict([fault(plan.rule, text, units=others)])
    if beach not in beaches(position):
        return verdict([fault(plan.rule, f"{beach} is not a landing beach. {plan.text}", [beach])])
    if _attacks_begun(position):
        return verdict([fault(plan.rule, "A phase's landings all come before its attacks.", caveat="our reading")])
    (colour, offing), room = beaches(position)[beach], max(beach_room(position)[beach], 0)
    if len(units) > room:
        limit = f"takes {room or 'no'} more now" if colour in plan.quotas else "is not used in this landing"
        return verdict([fault(plan.rule, f"{plan.text} {colour} Beach {limit}.", [beach], names)])
    rule = plan.quotas[colour].rule
    if troops(position, beach, NKPA):
        text = f"The NKPA holds {colour} Beach, so the landing by {listed(names)} starts at sea, in {offing}."
        return verdict([Reason(rule, text, (beach, offing), names), Reason("14.6A", "It must attack the beach.")])
    landed = Reason(rule, f"{colour} Beach ({beach}) is empty, and is taken by {listed(names)}.", (beach,), names)
    return verdict([landed, *overstacking_warning(position, beach, names)])


def usual_landings(position: Pos) -> list[tuple[tuple[str, ...], Hex]]:
    """The battalions go in their order on the schedule, as far as there is room."""
    left, found = ids(aboard(position)), []
    for beach, room in () if _attacks_begun(position) else beach_room(position).items():
        spare = limit_for_troops(position, beach, UN) - len(troops(position, beach, UN))
        count = max(room if must_land(position) else min(room, spare), 0)
        if left and count:
            found.append((left[:count], beach))
        left = left[count:]
    return found


def landing_force_offshore(position: Pos) -> Pos:
    offings = {offing for _, offing in beaches(position).values()}
    water = [h for h in position.board.terrain if is_sea(position, h) and h not in offings]
    for unit in units_of(waiting(position, "landing")) if water else ():
        near = sorted(water, key=lambda h: position.board.distance(h, unit.hex))
        position = placed(position, [replace(unit, hex=roomiest(position, [unit], near))])
    return position


@part
def steps_for_repulse(position: Pos, loss: Loss, combined: bool) -> int:
    """What the landing units lose in all when the beach holds (14.6C, 14.7)."""
    return int((loss.starred or loss.eliminated) and not combined)


def back_to_ships(position: Pos, units: Sequence[Unit]) -> Pos:
    for unit in units:
        fresh = replace(unit, fought=False, shocked=False)
        position = embarked(position, Arrival(name=unit.id, by="repulsed", turn=position.turn + 1, units=(fresh,)))
    return position
