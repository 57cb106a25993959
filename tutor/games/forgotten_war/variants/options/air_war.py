"""4.10 The air war that could have been."""

from collections.abc import Callable, Iterator

from tutor.engine.grid import Hex
from tutor.engine.procedure import Steps
from tutor.engine.rules import Overlay, part
from tutor.engine.ruling import Reason, fault
from tutor.games.forgotten_war.model.booklet.calendar import today
from tutor.games.forgotten_war.model.booklet.charts import Repls
from tutor.games.forgotten_war.model.booklet.geography import boxed, titled
from tutor.games.forgotten_war.model.booklet.roster import newcomers, roster
from tutor.games.forgotten_war.model.booklet.terms import terms
from tutor.games.forgotten_war.model.counters import COMMUNIST, UN
from tutor.games.forgotten_war.model.state import AIR_BASE_LEVELS, Pos, level_of, with_level
from tutor.games.forgotten_war.play.booklet.entry import place_next
from tutor.games.forgotten_war.play.booklet.reinforcement import bring_on
from tutor.games.forgotten_war.play.booklet.set_up import further_set_up_actions
from tutor.games.forgotten_war.play.series.booklet_steps import Actions, Step, phase_begins, weather_segment
from tutor.games.forgotten_war.rules.booklet.entry import ARRIVING, bases_of
from tutor.games.forgotten_war.rules.booklet.repls import new_repls
from tutor.games.forgotten_war.rules.booklet.schedule import AIR_WAR_BEGINS, listings
from tutor.games.forgotten_war.rules.booklet.set_up import adjusted, nearest_side, once
from tutor.games.forgotten_war.rules.series.control import take
from tutor.games.forgotten_war.variants.options.dedicated_air_support import NEW_YEAR
from tutor.games.forgotten_war.variants.options.no_sanctuary import break_sanctuary
from tutor.games.forgotten_war.variants.options.soviet_support import with_soviet_support
from tutor.games.forgotten_war.variants.options.us_navy import US_NAVY
from tutor.kit.actions import hex_action, no_guide
from tutor.kit.menu import Menu

AIR_WAR = Overlay("4.10", "The air war that could have been", "option")


@part
def apply_no_sanctuary(position: Pos) -> Steps[Pos]:
    return break_sanctuary(position, "4.10")


def _escalate(position: Pos) -> Steps[Pos]:
    noted = once(position, "4.10") if today(position) >= AIR_WAR_BEGINS else None
    if not noted:
        return position
    position = yield from apply_no_sanctuary(with_soviet_support(noted).under(US_NAVY))
    planes = ["F-86e", "F-86e"]
    if "4.1" in listings(position):
        position = position.with_units(boxed(position, u, "japan") for u in new_repls(position, "un", Repls(eq=3))[0])
    else:
        planes += ["F-80c", "F4U", "B-26"]
    arrivals = newcomers(position, (roster()[model] for model in planes))
    position = position.with_state(arriving=(*position.state.arriving, *arrivals))
    for side in (COMMUNIST, UN):
        position = yield from bring_on(position, side)
    return position


@AIR_WAR.amends(weather_segment)
def _at_dawn(before: Step, position: Pos) -> Steps[Pos]:
    position = yield from _escalate((yield from before(position)))
    while position.state.arriving:
        position = yield from place_next(position, ARRIVING)
    return position


@AIR_WAR.amends(phase_begins)
def _in_a_turn_begun_without_dawn(before: Step, position: Pos) -> Steps[Pos]:
    return (yield from before((yield from _escalate(position))))


@AIR_WAR.amends(adjusted)
def _forward_bases(before: Callable[[Pos], Pos], position: Pos) -> Pos:
    position = before(position)
    noted = once(position, "4.10 bases") if terms(position).first >= NEW_YEAR else None
    return noted.with_state(base_levels={COMMUNIST: 4, UN: 2}) if noted else position


@AIR_WAR.amends(further_set_up_actions)
def _base_levels(before: Actions, position: Pos, side: str) -> Menu:
    left = position.state.base_levels.get(side, 0)
    if not left:
        return before(position, side)
    ours = {h for h, holder in nearest_side(position).items() if holder == side}

    def judge(position: Pos, hex_: Hex) -> Iterator[Reason]:
        level = level_of(position, "air-base", hex_)
        if hex_ not in ours:
            yield fault("4.10", f"{hex_} is not land on or behind the {side} front line.", [hex_], caveat="our reading")
        elif level == max(AIR_BASE_LEVELS):
            yield fault("4.10", f"The base in {hex_} is at the highest level already.", [hex_])
        elif not level and hex_ in position.board.place("minor-city"):
            yield fault("4.10", "A new base cannot go in a city hex.", [hex_])
        else:
            yield Reason("4.10", f"The base in {titled(position, hex_)} starts at level {level + 1}.", (hex_,))

    def build(position: Pos, hex_: Hex) -> Pos:
        built = with_level(position, "air-base", hex_, level_of(position, "air-base", hex_) + 1)
        return take(built, side, [hex_]).with_state(base_levels={**position.state.base_levels, side: left - 1})

    label, how = f"Add an air base level ({left} left)", "Click an air base, or a hex for a new one."
    hexes = (*bases_of(position, side), *sorted(ours)[:20])
    return before(position, side), hex_action(position, "build-up", label, how, hexes, judge, build, guide=no_guide)
