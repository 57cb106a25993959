"""1.1b and 3.7b: the UN's shipping points, and both sides' Rail Caps."""

from fractions import Fraction

from tutor.engine.position import AnyPosition
from tutor.engine.rules import part
from tutor.engine.ruling import Reason, Ruling
from tutor.engine.words import counted, figure
from tutor.games.forgotten_war.model.booklet.calendar import today
from tutor.games.forgotten_war.model.booklet.terms import terms
from tutor.games.forgotten_war.model.counters import COMMUNIST
from tutor.games.forgotten_war.rules.booklet.perimeter import PPZ_TO, ppz_abandoned
from tutor.games.forgotten_war.rules.booklet.supply_table import supply_column


@part
def shipping_row(position: AnyPosition) -> Ruling[str]:
    day = today(position)
    if day.year == 1950 and day.month < 9:
        if ppz_abandoned(position):
            return Ruling("sept-1950", (Reason("1.10", "With the perimeter abandoned, September's row is read."),))
        return Ruling("june-aug-1950", (Reason("3.7b", "Until September 1950 the first row is read."),))
    if day <= PPZ_TO:
        return Ruling("sept-1950", (Reason("3.7b", "September 1950 has a row of its own."),))
    if position.state.china == "intervened":
        return Ruling("later-with-china", (Reason("3.7b", "China has intervened in full."),))
    return Ruling("later-without-china", (Reason("3.7b", "China has not intervened in full."),))


def shipping_capacity(position: AnyPosition) -> Ruling[Fraction]:
    if (fixed := terms(position).shipping) is not None:
        text = f"This scenario gives the UN {counted(fixed, 'shipping point')} a turn."
        return Ruling(fixed, (Reason(position.state.scenario, text),))
    row = shipping_row(position)
    points = position.charts["un-shipping"].rows[row.value]["shipping"].value
    return Ruling(points, (*row.reasons, Reason("3.7b", f"The UN has {counted(points, 'shipping point')} a turn.")))


@part
def rail_capacity(position: AnyPosition, side: str) -> Ruling[Fraction]:
    if (fixed := terms(position).rail.get(side)) is not None:
        text = f"This scenario sets the {side} Rail Cap at {fixed}."
        return Ruling(Fraction(fixed), (Reason(position.state.scenario, text),))
    if side == COMMUNIST:
        found = supply_column(position)
        points = position.charts["communist-supply"].rows["rail-cap"][found.value].value
    else:
        found = shipping_row(position)
        points = position.charts["un-shipping"].rows[found.value]["rail"].value
    return Ruling(points, (*found.reasons, Reason("1.1b", f"The {side} Rail Cap is {figure(points)}.")))
