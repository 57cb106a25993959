"""Other readings of air points, helicopters, shipping, infiltration and arrivals."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial

from tutor.engine.grid import Hex
from tutor.engine.position import Side
from tutor.engine.procedure import Steps
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import listed
from tutor.games.korea95.model.counters import NORTH, SOUTH, Journey, Size, Unit
from tutor.games.korea95.model.stacks import ground_units
from tutor.games.korea95.model.state import Arrival, Pos
from tutor.games.korea95.model.terrain import country, helicopter_may_stop, towns
from tutor.games.korea95.play.elimination import eliminate
from tutor.games.korea95.play.naval import strand
from tutor.games.korea95.rules.air_points import judge_allocation, split_for_south_turn, strikes_carried_over
from tutor.games.korea95.rules.control import control_at_phase_end, take
from tutor.games.korea95.rules.helicopters import after_reaction, judge_flight
from tutor.games.korea95.rules.infiltration import after_descent, after_follow_up, militia_after_crossing
from tutor.games.korea95.rules.interdiction import fresh_limit_remarks
from tutor.games.korea95.rules.landings import all_shipped, capacity_faults
from tutor.games.korea95.rules.militia import militia, remove_militia
from tutor.games.korea95.rules.moves import judge_lift
from tutor.games.korea95.rules.naval import second_journey_faults
from tutor.games.korea95.rules.reinforcements import holding_back, mebs_due_after, mebs_with_the_third, way_in
from tutor.games.korea95.variants.readings.making import reading


@judge_allocation.amended
def _for_now(usual: Callable[[Pos, int], Ruling[bool]], position: Pos, interdiction: int) -> Ruling[bool]:
    ruling = usual(position, interdiction)
    text = f"Until the North's player turn ends, {interdiction} are for interdiction (your reading)."
    return Ruling(True, (Reason("8.2", text),)) if ruling.value else ruling


SHORT_SPLIT = reading(
    "air-split-ends-with-north-turn",
    "8.2",
    "The split of air points holds for the whole game turn.",
    "In its own player turn the South uses its remaining air points as it likes.",
    _for_now | split_for_south_turn.replaced(lambda position: position.with_state(interdiction=None)),
)


TURN_LIMIT = reading(
    "strike-limit-lasts-the-turn",
    "8.21",
    "The limit on interdicting a hex starts afresh in each phase.",
    "The limit on interdicting a hex is for the whole game turn.",
    fresh_limit_remarks.replaced(lambda position, target: [])
    | strikes_carried_over.replaced(lambda position: position.state.struck),
)

HOVERING = reading(
    "helicopters-stop-at-sea",
    "9.1",
    "A helicopter may cross the sea, but not stop there.",
    "A helicopter with no passenger may stop in a sea hex.",
    helicopter_may_stop.replaced(lambda position, hex_: True),
)


@judge_lift.amended
def _no_move_later(
    usual: Callable[[Pos, Unit, Unit, Sequence[Hex]], Ruling[bool]],
    position: Pos,
    helicopter: Unit,
    passenger: Unit,
    path: Sequence[Hex],
) -> Ruling[bool]:
    ruling = usual(position, helicopter, passenger, path)
    if not ruling.value or position.phase != "reaction":
        return ruling
    stays = Reason("9.3", f"{passenger.id} is carried, and spends no MP in this whole turn (your reading).")
    return Ruling(True, (*judge_flight(position, helicopter, path).reasons, stays))


PASSENGER_STAYS = reading(
    "passenger-stays-all-turn",
    "9.3",
    "A unit carried in the Reaction Phase may move in its own Movement Phase.",
    "A unit carried in the Reaction Phase spends no MP for the rest of the turn.",
    _no_move_later | after_reaction.replaced(lambda position: position),
)


@take.amended
def _in_passing(
    usual: Callable[[Pos, Side, Iterable[Hex]], Ruling[Pos]], position: Pos, side: Side, hexes: Iterable[Hex]
) -> Ruling[Pos]:
    """Militia still goes at once, and 6.22 still counts passing through a North Korean port."""
    ports = position.board.place("port")
    return usual(
        position, side, [h for h in hexes if h in towns(position) or (h in ports and country(position, h) == NORTH)]
    )


@control_at_phase_end.replaced
def _by_staying(position: Pos) -> Ruling[Pos]:
    reasons: list[Reason] = []
    for side in (NORTH, SOUTH):
        stayed = {unit.hex for unit in ground_units(position, side) if not unit.infiltrating}
        taken = take.printed(position, side, sorted(stayed))
        position = taken.value
        reasons += taken.reasons
    return Ruling(position, tuple(reasons))


STAYING = reading(
    "control-needs-a-stop",
    "10",
    "A unit takes a port or air base by passing through it.",
    "A unit takes an air base or a South Korean port only by ending a phase in it.",
    _in_passing | _by_staying,
)


@capacity_faults.amended
def _one_fleet(
    usual: Callable[[Pos, Unit, Sequence[Size], bool], list[Reason]],
    position: Pos,
    unit: Unit,
    aboard: Sequence[Size],
    marines_only: bool,
) -> list[Reason]:
    return usual(position, unit, all_shipped(position), marines_only)


SHARED_SHIPPING = reading(
    "shipping-is-shared",
    "11.5",
    "Embarkations, arrivals from the sea and evacuations each have the whole shipping limit.",
    "A turn's embarkations, arrivals from the sea and evacuations share one shipping limit.",
    _one_fleet,
)

QUICK_EXIT = reading(
    "evacuate-after-a-journey",
    "11.41",
    "A unit is not evacuated in a turn when it has travelled by air or sea.",
    "A unit may be evacuated after a journey by air or sea in the same turn.",
    second_journey_faults.replaced(lambda position, unit: []),
)


@strand.replaced
def _lost_offshore(position: Pos, unit: Unit) -> Steps[Pos]:
    text = f"{unit.id} has not got ashore, and is eliminated (your reading)."
    return eliminate(position, [unit], [Reason("11.352", text, units=(unit.id,))])


STRANDED = reading(
    "stranded-marines-are-lost",
    "11.352",
    "Marines that neither take their beach nor retreat go back to the At Sea box.",
    "Marines that neither take their beach nor retreat are eliminated.",
    _lost_offshore,
)


@militia_after_crossing.replaced
def _nullified(position: Pos, hex_: Hex) -> Ruling[Pos]:
    if not militia(position, hex_, SOUTH):
        return Ruling(position)
    text = f"An enemy has entered {hex_}, so its militia is gone (your reading)."
    return Ruling(remove_militia(position, hex_), (Reason("13.1", text, (hex_,)),))


MILITIA_SCATTERS = reading(
    "infiltrator-removes-militia",
    "13.1",
    "A tunnel or river infiltrator must fight the militia of its hex.",
    "A tunnel or river infiltrator removes the militia by entering its hex.",
    _nullified,
)


def _stays_put(journey: Journey, rule: str, position: Pos, unit: Unit) -> Ruling[Unit]:
    text = f"{unit.id} spends no MP in this turn (your reading)."
    return Ruling(replace(unit, limit=Fraction(0), journey=journey), (Reason(rule, text, units=(unit.id,)),))


FOLLOW_UP_STAYS = reading(
    "no-move-after-follow-up",
    "12.32",
    "A follow-up unit has the MP of a seaborne infiltrator.",
    "A follow-up unit spends no MP in that turn.",
    after_follow_up.replaced(partial(_stays_put, "follow-up", "12.32")),
)


GROUNDED = reading(
    "no-move-after-airborne-infiltration",
    "12.4",
    "A unit moves as usual after airborne infiltration.",
    "A unit spends no MP after airborne infiltration.",
    after_descent.replaced(partial(_stays_put, "airborne", "12.4")),
)


@holding_back.replaced
def _for_either_way(position: Pos, paratroops: Iterable[Arrival]) -> Reason:
    names = listed(a.unit.id for a in paratroops)
    return Reason("16.1", f"Held in the At Sea box, for an airborne assault or a port (your reading): {names}.")


PARATROOPS_SAIL = reading(
    "held-paratroops-may-sail",
    "16.1",
    "Paratroops held in the At Sea box enter only by airborne assault.",
    "Paratroops held in the At Sea box may also come into a port by sea transport.",
    _for_either_way | way_in.replaced(lambda position, arrival: "sea" if arrival.by == "held" else arrival.by),
)


@mebs_with_the_third.replaced
def _brought_forward(position: Pos, turn: int) -> Ruling[Pos]:
    if not (later := mebs_due_after(position, turn)):
        return Ruling(position)
    waiting = tuple(replace(a, by="marines", turn=turn) if a in later else a for a in position.state.waiting)
    text = f"With it, ahead of schedule (your reading): {listed(a.unit.id for a in later)}."
    return Ruling(position.with_state(waiting=waiting), (Reason("16.22", text),))


EARLY_MEBS = reading(
    "mebs-come-early",
    "16.22",
    "Only an MEB that found no depot on its own turn comes with the 3rd Marine Division.",
    "Every MEB that has not yet entered comes with the 3rd Marine Division.",
    _brought_forward,
)


READINGS = (
    SHORT_SPLIT,
    TURN_LIMIT,
    HOVERING,
    PASSENGER_STAYS,
    STAYING,
    SHARED_SHIPPING,
    QUICK_EXIT,
    STRANDED,
    MILITIA_SCATTERS,
    FOLLOW_UP_STAYS,
    GROUNDED,
    PARATROOPS_SAIL,
    EARLY_MEBS,
)
