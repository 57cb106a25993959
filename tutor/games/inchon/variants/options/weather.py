"""Rule 16.3: weather."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from tutor.engine.procedure import Roll, Steps
from tutor.engine.rules import Overlay, part
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.games.inchon.model.counters import UN
from tutor.games.inchon.model.schedule import rescheduled, waiting
from tutor.games.inchon.model.state import Arrival, Pos
from tutor.games.inchon.play.sequence import start_of_turn
from tutor.games.inchon.play.status import Status, status
from tutor.games.inchon.rules.air_power import air_today
from tutor.games.inchon.rules.nkpa_reinforcements import reinforcement_number
from tutor.games.inchon.rules.supply import is_105th
from tutor.games.inchon.rules.un_reinforcements import due_at_inchon, grounded
from tutor.kit.menu import told

WEATHER = Overlay("16.3", "Weather", "option")


BAD_WEATHER_ROLL = 6


def _bad(position: Pos) -> bool:
    return position.state.weather == "bad"


@part
def bad_from(position: Pos) -> Ruling[int]:
    """The lowest roll that brings bad weather to the turn after the one whose weather is on the track."""
    plain = Reason("16.3C", f"The weather is bad on a {BAD_WEATHER_ROLL}.")
    if _bad(position):
        return Ruling(
            BAD_WEATHER_ROLL - 1, (plain, Reason("16.3D", "After a bad turn the roll is at +1, and never more."))
        )
    return Ruling(BAD_WEATHER_ROLL, (plain,))


def hastened(position: Pos, arrivals: Iterable[Arrival]) -> Pos:
    """These NKPA groups come a turn sooner, but for the 105th."""
    for arrival in arrivals:
        if not is_105th(arrival.units[0]):
            position = rescheduled(position, arrival, replace(arrival, turn=max(arrival.turn - 1, 0)))
    return position


@part
def schedules_upset(position: Pos) -> Ruling[Pos]:
    """What a turn of bad weather does to the reinforcements."""
    if position.state.inchon_taken and waiting(position, "inchon"):
        position = position.with_state(delay=position.state.delay + 1)
    text = "Every arrival still due at Inchon slips a turn, and every NKPA one but the 105th gains a turn."
    return Ruling(hastened(position, waiting(position, "edge")), (Reason("16.3E", text, caveat="our reading"),))


@WEATHER.amends(start_of_turn)
def _roll_for_weather(usual: Callable[[Pos], Steps[Pos]], position: Pos) -> Steps[Pos]:
    position = yield from usual(position)
    least = bad_from(position)
    roll = (yield Roll(position, UN, f"Weather: bad on a roll of {least.value} or more.", "16.3C")).number
    position = position.with_state(weather="bad" if roll >= least.value else "good")
    reasons = [Reason("16.3C", f"A roll of {roll}: the weather is {position.state.weather}."), *least.reasons[1:]]
    if _bad(position):
        upset = schedules_upset(position)
        position = upset.value
        reasons += upset.reasons
    return (yield from told(position, *reasons, pause=_bad(position)))


@part
def storm_delay_note(position: Pos) -> tuple[Reason, ...]:
    """Goes with any delay at Inchon."""
    return (Reason("16.3E", "Each turn of bad weather counts toward that delay."),)


@WEATHER.amends(due_at_inchon)
def _storms_count(
    usual: Callable[[Pos, Arrival], Ruling[int | None]], position: Pos, arrival: Arrival
) -> Ruling[int | None]:
    due = usual(position, arrival)
    if due.value and position.state.delay:
        return Ruling(due.value, due.reasons + storm_delay_note(position))
    return due


@WEATHER.amends(air_today)
def _half_the_air(usual: Callable[[Pos], Ruling[int]], position: Pos) -> Ruling[int]:
    air = usual(position)
    if not _bad(position):
        return air
    halved = Reason("16.3E", f"Bad weather halves {air.value} air points to {air.value // 2}.")
    return Ruling(air.value // 2, (*air.reasons, halved))


@WEATHER.amends(grounded)
def _no_flying(usual: Callable[[Pos], Reason | None], position: Pos) -> Reason | None:
    return fault("16.3E", "The 187th does not come in bad weather.") if _bad(position) else usual(position)


@WEATHER.amends(reinforcement_number)
def _cover_for_the_105th(usual: Callable[[Pos], Ruling[int]], position: Pos) -> Ruling[int]:
    number = usual(position)
    cover = Reason("16.3E", "Bad weather raises the number by 1.")
    return Ruling(number.value + 1, (*number.reasons, cover)) if _bad(position) else number


@WEATHER.amends(status)
def _show_the_weather(usual: Callable[[Pos], Status], position: Pos) -> Status:
    return (*usual(position), ("Weather", position.state.weather))
