"""4.11 Taking a great city yields a Repl."""

from collections.abc import Callable

from tutor.engine.grid import Hex
from tutor.engine.procedure import Steps
from tutor.engine.rules import Overlay
from tutor.engine.ruling import Reason
from tutor.games.forgotten_war.model.booklet.charts import Repls
from tutor.games.forgotten_war.model.booklet.geography import titled
from tutor.games.forgotten_war.model.counters import UN, Unit, enemy_of
from tutor.games.forgotten_war.model.state import Pos, held_by
from tutor.games.forgotten_war.play.booklet.entry import place_action
from tutor.games.forgotten_war.play.series.booklet_steps import after_entering
from tutor.games.forgotten_war.rules.booklet.entry import Site, arrive_at, nearest_the_army
from tutor.games.forgotten_war.rules.booklet.repls import new_repls
from tutor.games.forgotten_war.rules.series.control import controller
from tutor.games.forgotten_war.rules.series.sources import supply_sources
from tutor.kit.actions import button
from tutor.kit.menu import ask, nothing, told

SWEEP_THE_STREETS = Overlay("4.11", "Sweep the streets!", "option")
CITIES = ("seoul", "taejon", "taegu", "pyongyang")


def _place(position: Pos, repl: Unit, site: Site) -> Steps[Pos]:
    usual = button("default", f"Place it in {titled(position, site.hexes[0])}")
    pick = yield from ask(position, repl.side, site.text, "4.11", place_action(repl, site, nothing), usual)
    return arrive_at(position, repl, (pick.hexes or site.hexes)[0], site).value


@SWEEP_THE_STREETS.amends(after_entering)
def _volunteers(
    inner: Callable[[Pos, Pos, tuple[str, ...], tuple[Hex, ...]], Steps[Pos]],
    position: Pos,
    before: Pos,
    units: tuple[str, ...],
    path: tuple[Hex, ...],
) -> Steps[Pos]:
    position = yield from inner(position, before, units, path)
    for hex_ in dict.fromkeys(h for h in path if any(h in position.board.place(city) for city in CITIES)):
        side = controller(position, hex_)
        if side == controller(before, hex_):
            continue
        repls, limits = new_repls(position, "rok" if side == UN else "communist", Repls(pax=1))
        free = [h for h in supply_sources(position, side) if h not in held_by(position, enemy_of(side))]
        text = f"Taking {titled(position, hex_)} yields one Pax"
        text += "." if free else ", but there is no friendly supply source to place it in."
        yield from told(position, Reason("4.11", text, (hex_,)), *limits)
        for repl in repls if free else ():
            site = Site(nearest_the_army(position, repl, free), "4.11", "The Pax goes in any friendly supply source.")
            position = yield from _place(position, repl, site)
    return position
