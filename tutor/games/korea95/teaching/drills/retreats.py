"""Drills on where a retreat may end."""

from collections.abc import Iterator

from tutor.engine.coursework import Brief, Topic
from tutor.engine.drafting import Draft, maker, route_words
from tutor.engine.position import ids
from tutor.engine.words import counted, listed
from tutor.games.korea95.model.counters import Unit
from tutor.games.korea95.model.state import Pos
from tutor.games.korea95.rules.costs import column
from tutor.games.korea95.rules.retreat import legal_paths, retreat_for
from tutor.games.korea95.rules.supply import FIRST_SEGMENT
from tutor.games.korea95.teaching.drills.table import DIVISION, Table, prices

_FAR = FIRST_SEGMENT + 1
_CATCHES = (
    "zones-bar-retreat retreat-over-rivers bridges-bar-retreat retreat-may-sidestep retreat-beside-attackers "
    "retreat-shuns-every-enemy retreat-ignores-supply retreat-ignores-cost cheapest-retreat-first empty-town-is-open"
)
_HINTS = (
    "First strike out what is closed: the enemy, militia and unbridged rivers. Each step must lead further away.",
    "Then keep the hexes away from the attackers, if there are any. Of those, keep the ones with a supply line, if any.",
    "Last, keep the ways that would cost the fewest MP.",
)


def _rout(brief: Brief) -> tuple[Table, Pos, Unit, tuple[str, ...], int, str]:
    """The unit that must retreat, its attackers and the length, in words too."""
    table = Table(brief)
    start, side, foe = table.middle(), table.foe, table.side
    aside = table.needs("retreat-ignores-supply", otherwise=0.2)
    # With the road far off, one who ignores supply ends where one who only stretches the line does not.
    far = aside and table.chance(0.5)
    gap = _FAR if far else FIRST_SEGMENT
    offset = gap if table.column(start) + gap < table.columns else -gap
    road = table.highway(table.at(table.column(start) + offset, table.row(start)) if aside else start)
    unit = table.put(side, table.pick(("foot", DIVISION[side])), start)
    front, back = table.behind(foe, start, table.around(start)), table.behind(side, start, table.around(start))
    flanks = [h for h in table.around(start) if h not in (*front, *back)]
    ahead, flank = table.pick(front), table.pick(flanks)
    posts = [ahead, flank] if table.chance(0.25 * table.level) else [ahead]
    attackers = ids([table.put(foe, DIVISION[foe], h) for h in posts])
    if table.needs("retreat-over-rivers", "bridges-bar-retreat", otherwise=0.2):
        table.river("river", start, table.pick([h for h in back if h in road] or back))
    if table.needs("empty-town-is-open", otherwise=0.1):
        table.town(foe, "city", table.pick(back))
    if table.needs("zones-bar-retreat", "retreat-shuns-every-enemy", otherwise=0.2):
        table.put(
            foe,
            "commando",
            table.pick(h for h in table.free(table.behind(side, start, table.ring(start, 2, 2))) if h not in road),
        )
    if table.needs("retreat-ignores-cost", "cheapest-retreat-first", otherwise=0.3):
        table.patch("broken", table.pick(table.free(back)), 3, [start, *posts])
    table.scenery(kinds=("broken",))
    length = 2 if far or brief.wants("retreat-may-sidestep") or table.chance(0.25 * (table.level - 1)) else 1
    position = table.position("combat")
    chart = prices(position, [column(position, unit)])
    words = f"Attacked by {listed(attackers)}, {unit.id} must retreat {counted(length, 'hex')}. {chart}"
    return table, position, unit, attackers, length, words


@maker("retreats", "hexes", _CATCHES, *_HINTS, tries=5)
def where_must_it_go(brief: Brief) -> Iterator[Draft]:
    _, position, unit, attackers, length, words = _rout(brief)
    if legal_paths(position, retreat_for(position, unit.id, length, attackers)):
        arguments = {"unit": unit.id, "length": length, "attackers": attackers}
        yield position, arguments, f"{words} Pick every hex where {unit.id} may end."


@maker("retreat", "legal", _CATCHES, *_HINTS, tries=5)
def may_it_go_there(brief: Brief) -> Iterator[Draft]:
    table, position, unit, attackers, length, words = _rout(brief)
    retreat = retreat_for(position, unit.id, length, attackers)
    true, believed = (set(legal_paths(p, retreat)) for p in (position, position.under(brief.aim[0].overlay)))
    for path in table.random.sample(sorted(true ^ believed), min(len(true ^ believed), 2)):
        arguments = {"unit": unit.id, "path": path, "attackers": attackers, "length": length}
        yield position, arguments, f"{words} May {unit.id} go {route_words((unit.hex, *path))}?"


TOPIC = Topic("retreats", "Retreats", (where_must_it_go, may_it_go_there))
