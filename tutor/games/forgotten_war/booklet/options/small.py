"""The options that change one rule each: 1.6, 4.5, 4.6 and 4.11 to 4.17 but for 4.14."""

from collections.abc import Callable
from datetime import date

from tutor.engine.game import Outcome
from tutor.engine.grid import Hex
from tutor.engine.procedure import Choice, Note, Steps
from tutor.engine.rules import Overlay
from tutor.engine.ruling import Reason, Ruling, fault
from tutor.games.forgotten_war.booklet.calendar import begins_half_month, turn_of
from tutor.games.forgotten_war.booklet.charts import Repls
from tutor.games.forgotten_war.booklet.geography import titled
from tutor.games.forgotten_war.booklet.overlay import Action, Fault, button
from tutor.games.forgotten_war.booklet.placing import Site, nearest_the_army, place_offer, placed
from tutor.games.forgotten_war.booklet.rebuilds import is_irreplaceable
from tutor.games.forgotten_war.booklet.reinforcement import new_repls
from tutor.games.forgotten_war.booklet.schedule import listings
from tutor.games.forgotten_war.booklet.set_up import adjusted, once
from tutor.games.forgotten_war.booklet.tables import limiting_rolls
from tutor.games.forgotten_war.booklet.terms import terms
from tutor.games.forgotten_war.booklet.victory import campaign_result, grade_by_lines
from tutor.games.forgotten_war.components import COMMUNIST, UN, Pos, Unit, enemy_of, held_by
from tutor.games.forgotten_war.series import hooks
from tutor.games.forgotten_war.series.control import controller
from tutor.games.forgotten_war.series.dumps import add_supply

ENDING_IN_1950 = Overlay("1.6", "Ending in 1950", "option")
ARMOR_REBUILD = Overlay("4.5", "North Korean armor rebuild", "option")
US_NAVY = Overlay("4.6", "US Navy!", "option")
SWEEP_THE_STREETS = Overlay("4.11", "Sweep the streets!", "option")
VICTORY_POINTS = Overlay("4.12", "Victory points", "option")
NO_TRUCK = Overlay("4.13", "The 105th Division", "option")
HIGH_GROUND = Overlay("4.15", "Take the high ground", "option")
LIMITED_FLIGHT = Overlay("4.16", "Limited Flight", "option")
NO_BREAKOUT = Overlay("4.17", "No NKPA breakout", "option")

YEAR_END = date(1950, 12, 29)
CITIES = ("seoul", "taejon", "taegu", "pyongyang")


def list_under(overlay: Overlay, option: str) -> None:
    """Makes an overlay bring on the schedules' lines for an option."""

    @overlay.amends(listings)
    def _(before: Callable[[Pos], frozenset[str]], position: Pos) -> frozenset[str]:
        return before(position) | {option}


def rebuilds_tanks(before: Callable[..., bool], position: Pos, unit: Unit) -> bool:
    return before(position, unit) and not (unit.side == COMMUNIST and unit.type == "tank")


list_under(US_NAVY, "4.6")
ARMOR_REBUILD.amends(is_irreplaceable)(rebuilds_tanks)


@ARMOR_REBUILD.amends(hooks.rebuild_price)
def _tank_price(
    before: Callable[..., Ruling[hooks.Price | None]], position: Pos, unit: Unit
) -> Ruling[hooks.Price | None]:
    price = before(position, unit)
    if unit.no_rebuild and price.value:
        return Ruling(
            price.value, (Reason("4.5", f"{unit.id} may be rebuilt, whatever its counter says."), *price.reasons)
        )
    return price


@ENDING_IN_1950.amends(hooks.last_turn)
def _year_end(before: Callable[[Pos], int], position: Pos) -> int:
    return min(before(position), turn_of(YEAR_END)) if terms(position).first <= YEAR_END else before(position)


@ENDING_IN_1950.amends(campaign_result)
def _ended_early(before: Callable[[Pos], Ruling[Outcome]], position: Pos) -> Ruling[Outcome]:
    result = before(position)
    return Ruling(
        result.value, (Reason("1.6", "By agreement the campaign is judged after 29 Dec 1950."), *result.reasons)
    )


@SWEEP_THE_STREETS.amends(hooks.entered)
def _volunteers(
    inner: Callable[..., Steps[Pos]], position: Pos, before: Pos, units: tuple[str, ...], path: tuple[Hex, ...]
) -> Steps[Pos]:
    position = yield from inner(position, before, units, path)
    for hex_ in dict.fromkeys(h for h in path if any(h in position.board.place(city) for city in CITIES)):
        side = controller(position, hex_)
        if side == controller(before, hex_):
            continue
        repls, limits = new_repls(position, "rok" if side == UN else "communist", Repls(pax=1))
        free = [h for h in hooks.sources(position, side) if h not in held_by(position, enemy_of(side))]
        text = f"Taking {titled(position, hex_)} yields one Pax"
        text += "." if free else ", but there is no friendly supply source to place it in."
        yield Note(position, (Reason("4.11", text, (hex_,)), *limits))
        for repl in repls if free else ():
            site = Site(nearest_the_army(position, repl, free), "4.11", "The Pax goes in any friendly supply source.")
            offers = place_offer(repl, site), button("default", f"Place it in {titled(position, site.hexes[0])}")
            pick = yield Choice(position, side, site.text, offers, "4.11")
            position = placed(position, repl, (pick.hexes or site.hexes)[0], site).value
    return position


def _score(points: int) -> str:
    return f"{UN if points > 0 else COMMUNIST} +{abs(points)}" if points else "level"


@VICTORY_POINTS.amends(hooks.dawn)
def _count_points(before: Action, position: Pos) -> Steps[Pos]:
    position = yield from before(position)
    if begins_half_month(position) and not terms(position).aims:
        lines = grade_by_lines(position)
        position = position.with_state(points=position.state.points + lines.value)
        earned = (
            f"The {UN if lines.value > 0 else COMMUNIST} side scores {abs(lines.value)}"
            if lines.value
            else "Nobody scores"
        )
        yield Note(
            position, (*lines.reasons, Reason("4.12", f"{earned}, which makes it {_score(position.state.points)}."))
        )
    return position


@VICTORY_POINTS.amends(campaign_result)
def _on_points(before: Callable[[Pos], Ruling[Outcome]], position: Pos) -> Ruling[Outcome]:
    points = position.state.points
    if position.state.soviet_response == "none":
        return before(position)
    winner = UN if points > 0 else COMMUNIST if points else "draw"
    outcome = Outcome(winner, f"{winner} Victory" if points else "Draw", points)
    return Ruling(outcome, (Reason("4.12", f"The side with more points wins, and the score is {_score(points)}."),))


@VICTORY_POINTS.amends(hooks.tracks)
def _points_track(before: Callable[..., tuple[tuple[str, str], ...]], position: Pos) -> tuple[tuple[str, str], ...]:
    return (*before(position), ("Points", _score(position.state.points)))


@NO_TRUCK.amends(adjusted)
def _dump_for_truck(before: Callable[[Pos], Pos], position: Pos) -> Pos:
    position = before(position)
    for truck in (unit for unit in position.of(COMMUNIST) if unit.is_organic and "105" in unit.formation):
        position = add_supply(position.without([truck.id]), COMMUNIST, truck.hex, 4)
    return position


@NO_TRUCK.amends(hooks.phase_begins)
def _say_so(before: Action, position: Pos) -> Steps[Pos]:
    if position.state.scenario in ("5.1", "5.2", "5.4") and (noted := once(position, "4.13")):
        position = noted
        yield Note(position, (Reason("4.13", "The 105th has a dump of 1 SP in place of its Organic Truck."),))
    return (yield from before(position))


@HIGH_GROUND.amends(hooks.ground)
def _steeper(before: Callable[..., str], position: Pos, hex_: Hex) -> str:
    ground = before(position, hex_)
    return {"low-hills": "hills", "hills": "rough"}.get(ground, ground)


@HIGH_GROUND.amends(hooks.phase_begins)
def _a_word_on_the_map(before: Action, position: Pos) -> Steps[Pos]:
    if noted := once(position, "4.15"):
        position = noted
        yield Note(
            position, (Reason("4.15", "What the map shows as low hills counts as hills, and hills count as rough."),)
        )
    return (yield from before(position))


@LIMITED_FLIGHT.replaces(limiting_rolls)
def _limiting_rolls(position: Pos, weather: str) -> tuple[int, ...]:
    return (2, 3, 4) if weather == "no-flight" else (2, 3, 4, 10, 11, 12)


@NO_BREAKOUT.amends(hooks.breakout_fault)
def _no_breakout(before: Fault, position: Pos, unit: Unit) -> Reason | None:
    if unit.nationality == "nk":
        return fault("4.17", f"{unit.id} is North Korean, and may not break out.", units=[unit.id])
    return before(position, unit)
