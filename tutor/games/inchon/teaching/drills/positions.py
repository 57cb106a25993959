"""Drills on improved positions."""

from collections.abc import Iterator

from tutor.engine.coursework import Brief, Topic
from tutor.engine.drafting import Draft, maker
from tutor.games.inchon.model.counters import NKPA, UN, enemy_of
from tutor.games.inchon.model.terrain import BUILT
from tutor.games.inchon.rules.factors import DEFENCE_HALVED_FROM, POSITION_PR_BONUS
from tutor.games.inchon.rules.strength import POSITION_BONUS
from tutor.games.inchon.teaching.drills.battles import Battlefield
from tutor.games.inchon.teaching.drills.table import Table

_DIGGING = (
    "anyone-digs only-zones-stop-digging digging-stopped-across-han shaken-units-cannot-dig",
    "Armor and artillery never build. Shock and supply do not matter.",
    "An enemy next door stops the work, unless the Han or the sea lies between.",
)
"""What its drills catch, and their hints."""


@maker("build", "legal", *_DIGGING, tries=1)
def may_it_dig(brief: Brief) -> Iterator[Draft]:
    table, aim = Table(brief, 7, 5), brief.aim[0].name
    side = table.side()
    west, east = table.river_down("han" if aim == "digging-stopped-across-han" else "minor-river", (3, 4))
    site, opposite = (west, east) if side == UN else (east, west)
    if aim == "only-zones-stop-digging" or table.needs(otherwise=0.3):
        table.patch("urban", site, 2)
    table.scenery([site], towns=0)
    close = aim in ("only-zones-stop-digging", "digging-stopped-across-han")
    table.put(enemy_of(side), "foot", opposite if close else table.toward(enemy_of(side), site, table.ring(site, 2, 3)))
    worn = table.pick(("shocked", "oos")) if table.needs("shaken-units-cannot-dig", otherwise=0.3) else ""
    kind = table.pick(("tank", "gun")) if aim == "anyone-digs" else "foot"
    unit = table.put(side, kind, site, shocked=worn == "shocked", oos=2 if worn == "oos" else 0)
    yield (
        table.position(side),
        {"unit": unit.id},
        f"{unit.id} has not moved. May it start an improved position in {site}?",
    )


@maker("builders", "hexes", *_DIGGING, tries=4)
def who_may_dig(brief: Brief) -> Iterator[Draft]:
    table = Table(brief)
    west, east = table.river_down("han", (5, 6))
    table.put(UN, "foot", west)
    table.put(NKPA, "foot", east)
    town = table.pick(table.empty(h for h in table.around(table.spot((2, 2))) if table.column(h) <= 2))
    table.terrain[town] = "urban"
    table.put(UN, "foot", town)
    table.put(NKPA, "foot", table.pick(table.empty(table.around(town))))
    watched = {h for unit in table.units.values() if unit.side == NKPA for h in table.around(unit.hex)}
    rear = [h for h in table.terrain if table.column(h) <= 4 and h not in watched]
    table.put(UN, table.pick(("tank", "gun")), table.pick(table.empty(rear)))
    shocked = table.chance(0.5)
    table.put(UN, "foot", table.pick(table.empty(rear)), shocked=shocked, oos=0 if shocked else 2)
    table.scenery(towns=0)
    prompt = "No UN unit has moved. Pick the hex of every one that may start an improved position."
    yield table.position(UN), {"side": UN}, prompt


def _dug_in(brief: Brief, oos: int) -> Battlefield:
    field = Battlefield.on(Table(brief, 7, 5), UN)
    field.table.markers[BUILT] = (field.target,)
    for post in (0, 1, 0)[: brief.level]:
        field.attacker(post=post)
        field.table.put(NKPA, "foot", field.target, oos=oos)
    return field


@maker(
    "attack",
    "defence",
    "position-is-halved",
    f"Add the defenders up, and halve them if they are OOS {DEFENCE_HALVED_FROM} or worse.",
    f"Then add {POSITION_BONUS} for the position, once.",
    tries=1,
)
def strength_behind_cover(brief: Brief) -> Iterator[Draft]:
    field = _dug_in(brief, brief.random.choice((2, 3)))
    prompt = f"{field.story(factors=True)} The hex has a finished position. What is the defence strength?"
    yield field.table.position(UN, "combat"), field.arguments(), prompt


@maker(
    "attack",
    "drm",
    "position-spares-proficiency",
    "Take the attacker's best PR from the defender's.",
    f"A finished position adds {POSITION_PR_BONUS} to each defender's PR.",
    tries=1,
)
def die_against_cover(brief: Brief) -> Iterator[Draft]:
    field = _dug_in(brief, 0)
    prompt = f"{field.story(factors=True)} The hex has a finished position. What is the die modifier?"
    yield field.table.position(UN, "combat"), field.arguments(), prompt


TOPIC = Topic("positions", "Improved positions", (may_it_dig, who_may_dig, strength_behind_cover, die_against_cover))
